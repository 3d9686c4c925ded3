#include "towerviz/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static mode_t usual_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return DEFFILEMODE & ~mask;
}

static FILE *open_beside(struct output *output, mode_t mode) {
    char *folder = path_folder(output->target);
    char *name = folder ? path_join(folder, ".towerviz-XXXXXX") : NULL;
    free(folder);
    const int descriptor = name ? mkostemp(name, O_CLOEXEC) : -1;
    if (descriptor < 0) {
        free(name);
        return NULL;
    }
    output->temporary = name;
    fchmod(descriptor, mode); /* a USB stick has no modes, and is no worse for it */
    FILE *file = fdopen(descriptor, "w");
    if (!file)
        close(descriptor);
    return file;
}

/* As /dev/stdout is. Replacing that file would cut off all that is printed after. */
static bool is_standard_output(const struct stat *status) {
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == status->st_dev &&
           out.st_ino == status->st_ino;
}

bool output_open(struct output *output, const char *path, struct error *error) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const bool regular = exists && S_ISREG(status.st_mode);
    /* The file behind a link is what is meant, and the link should stay. */
    *output = (struct output){.target = regular ? realpath(path, NULL) : strdup(path)};
    if (regular && is_standard_output(&status))
        output->file = fdopen(dup(STDOUT_FILENO), "w");
    else if (exists && !regular)
        output->file = fopen(path, "we");
    else if (output->target && (!exists || access(path, W_OK) == 0))
        output->file = open_beside(output, exists ? status.st_mode & ACCESSPERMS : usual_mode());
    if (output->file)
        return true;
    error_from_errno(error, "cannot write it");
    output_abandon(output);
    return false;
}

bool output_flush(const struct output *output, struct error *error) {
    FILE *file = output->file;
    return (fflush(file) == 0 && !ferror(file) &&
            (!output->temporary || fsync(fileno(file)) == 0 || errno == EINVAL)) ||
           error_from_errno(error, "cannot write it");
}

bool output_commit(struct output *output, struct error *error) {
    FILE *file = output->file;
    bool written = output_flush(output, error);
    if (written) {
        output->file = NULL;
        written = (fclose(file) == 0 &&
                   (!output->temporary || rename(output->temporary, output->target) == 0)) ||
                  error_from_errno(error, "cannot write it");
    }
    if (written) {
        free(output->temporary);
        output->temporary = NULL;
    }
    output_abandon(output);
    return written;
}

void output_abandon(struct output *output) {
    if (output->file)
        fclose(output->file);
    if (output->temporary)
        unlink(output->temporary);
    free(output->temporary);
    free(output->target);
    *output = (struct output){0};
}
