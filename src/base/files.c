/* The one file of the core that needs POSIX. */
#define _XOPEN_SOURCE 700 /* NOLINT: the name is the standard's */
#ifdef __APPLE__
#define _DARWIN_C_SOURCE
#define st_mtim st_mtimespec
#endif

#include "towerviz/base/files.h"

#include "towerviz/base/input.h"
#include "towerviz/base/memory.h"
#include "towerviz/base/random.h"
#include "towerviz/base/span.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* WebAssembly's system interface has no modes, and cannot resolve a path or copy a descriptor. */
#ifdef __wasi__
#define fchmod(descriptor, mode) (void)0
#define realpath(path, buffer) strdup(path)
#define copy_descriptor(descriptor) (errno = ENOTSUP, -1)
#else
#define copy_descriptor(descriptor) fcntl(descriptor, F_DUPFD_CLOEXEC, 0)
#endif

enum {
    ALL_RIGHTS = 0777,
    SHARED_FILE = 0666, /* less what the user's umask takes away */
    PRIVATE_FILE = 0600,
    UNIQUE_LETTERS = 6,
    UNIQUE_ATTEMPTS = 1000,
    NANOSECONDS = 1000000000,
};

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * NANOSECONDS + (uint64_t)time.tv_nsec;
}

static uint64_t nanoseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return nanoseconds(now);
}

double clock_seconds(void) {
    return (double)nanoseconds_now() / NANOSECONDS;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

char *path_folder(const char *path) {
    const size_t length = (size_t)(path_name(path) - path);
    return length == 0 ? strdup(".") : span_copy((struct span){path, max_size(length - 1, 1)});
}

char *path_join(const char *folder, const char *name) {
    if (name[0] == '/' || strcmp(folder, ".") == 0)
        return strdup(name);
    const size_t size = strlen(folder) + sizeof "/" + strlen(name);
    char *path = malloc(size);
    if (path)
        snprintf(path, size, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
    return path;
}

char *path_absolute(const char *path) {
    return realpath(path, NULL);
}

char *path_as_typed(const char *folder, const char *typed) {
    const char *home = getenv("HOME");
    return home && strncmp(typed, "~/", 2) == 0 ? path_join(home, typed + 2)
                                                : path_join(folder, typed);
}

bool path_make_folders(const char *path, struct error *error) {
    char *partial = strdup(path);
    if (!partial)
        return error_no_memory(error);
    for (char *slash = strchr(partial, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(partial, ALL_RIGHTS); /* if this matters, the last one fails too */
        *slash = '/';
    }
    free(partial);
    return path_is_folder(path) || mkdir(path, ALL_RIGHTS) == 0 ||
           error_from_errno(error, "cannot make the folder");
}

bool path_is_folder(const char *path) {
    return file_stamp(path).is_folder;
}

static bool are_one_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool path_is_same(const char *a, const char *b) {
    char *folders[] = {path_folder(a), path_folder(b)};
    const bool same = are_one_file(a, b) || (strcmp(path_name(a), path_name(b)) == 0 &&
                                             are_one_file(folders[0], folders[1]));
    free(folders[0]);
    free(folders[1]);
    return same;
}

/* Like strcmp, but 2 comes before 10. Digits that start with 0 sort as decimals: 001, 01, 0, 1. */
static int compare_names(const char *a, const char *b) {
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    size_t number = same;
    while (number > 0 && isdigit((unsigned char)a[number - 1]))
        number--;
    const size_t a_digits = strspn(a + number, "0123456789");
    const size_t b_digits = strspn(b + number, "0123456789");
    if (a_digits > 0 && b_digits > 0 && a_digits != b_digits) {
        if (a[number] != '0' && b[number] != '0')
            return a_digits < b_digits ? -1 : 1;
        if (min_size(strspn(a + number, "0"), strspn(b + number, "0")) ==
            min_size(a_digits, b_digits))
            return a_digits < b_digits ? 1 : -1;
    }
    return strcmp(a, b);
}

static int compare_entries(const void *left, const void *right) {
    const struct folder_entry *a = left;
    const struct folder_entry *b = right;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : compare_names(a->name, b->name);
}

static bool collect(struct listing *listing, DIR *folder, struct error *error) {
    size_t capacity = 0;
    for (const struct dirent *found; (found = readdir(folder));) {
        struct stat status;
        if (found->d_name[0] == '.' || fstatat(dirfd(folder), found->d_name, &status, 0) != 0 ||
            !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode)))
            continue;
        struct folder_entry *entries =
            memory_grow(listing->entries, &capacity, listing->count + 1, sizeof *entries, error);
        if (!entries)
            return false;
        listing->entries = entries;
        entries[listing->count] =
            (struct folder_entry){strdup(found->d_name), S_ISDIR(status.st_mode)};
        if (!entries[listing->count].name)
            return error_no_memory(error);
        listing->count++;
    }
    return true;
}

bool listing_read(struct listing *listing, const char *folder, struct error *error) {
    *listing = (struct listing){0};
    DIR *opened = opendir(folder);
    if (!opened)
        return error_from_errno(error, "cannot open the folder");
    const bool collected = collect(listing, opened, error);
    closedir(opened);
    if (!collected)
        listing_finish(listing);
    else if (listing->count > 0)
        qsort(listing->entries, listing->count, sizeof *listing->entries, compare_entries);
    return collected;
}

void listing_finish(struct listing *listing) {
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].name);
    free(listing->entries);
    *listing = (struct listing){0};
}

struct file_stamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (struct file_stamp){0};
    return (struct file_stamp){
        .exists = true,
        .is_folder = S_ISDIR(status.st_mode),
        .is_plain = S_ISREG(status.st_mode),
        .identity = status.st_ino,
        .size = (uint64_t)status.st_size,
        .modified = nanoseconds(status.st_mtim),
    };
}

bool file_stamp_equals(struct file_stamp a, struct file_stamp b) {
    return a.exists == b.exists && a.identity == b.identity && a.size == b.size &&
           a.modified == b.modified;
}

void file_remove(const char *path) {
    unlink(path);
}

/* Returns a descriptor, or -1. O_EXCL refuses a name that is taken, even by a link. */
static int open_unique(char *pattern, size_t suffix_length, mode_t mode) {
    char *letters = pattern + strlen(pattern) - suffix_length - UNIQUE_LETTERS;
    struct random random = {nanoseconds_now()};
    for (int attempt = 0; attempt < UNIQUE_ATTEMPTS; attempt++) {
        for (int i = 0; i < UNIQUE_LETTERS; i++)
            letters[i] = (char)random_between(&random, 'a', 'z');
        const int descriptor = open(pattern, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

bool file_create_unique(char *pattern, size_t suffix_length, struct error *error) {
    const int descriptor = open_unique(pattern, suffix_length, PRIVATE_FILE);
    return (descriptor >= 0 && close(descriptor) == 0) ||
           error_from_errno(error, "cannot write it");
}

bool source_open(struct source *source, const char *path, struct error *error) {
    /* Without O_NONBLOCK, opening a named pipe would wait where nobody can cancel it. */
    const int descriptor = strcmp(path, STANDARD_INPUT) == 0
                               ? copy_descriptor(STDIN_FILENO)
                               : open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    *source = (struct source){.is_open = descriptor >= 0, .descriptor = descriptor};
    struct stat status;
    if (!source->is_open || fstat(descriptor, &status) != 0)
        return error_from_errno(error, "cannot open it");
    if (S_ISDIR(status.st_mode))
        return error_set(error, "this is a folder; name a file in it");
    source->size = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    return true;
}

enum read_result source_read(const struct source *source, char *bytes, size_t *count, int wait_ms,
                             struct error *error) {
    struct pollfd waiting = {.fd = source->descriptor, .events = POLLIN};
    if (poll(&waiting, 1, wait_ms) <= 0)
        return READ_NOTHING_YET;
    const ssize_t received = read(source->descriptor, bytes, *count);
    if (received >= 0) {
        *count = (size_t)received;
        return READ_DONE;
    }
    if (errno == EINTR || errno == EAGAIN)
        return READ_NOTHING_YET;
    error_from_errno(error, "cannot read it");
    return READ_FAILED;
}

void source_close(struct source *source) {
    if (source->is_open)
        close(source->descriptor);
    *source = (struct source){0};
}

/* The new file has the rights of the one that it will `replace`, if any, and else `mode`. */
static FILE *open_beside(struct output *output, const struct stat *replace, mode_t mode) {
    char *folder = path_folder(output->target);
    char *name = folder ? path_join(folder, ".towerviz-XXXXXX") : NULL;
    free(folder);
    const int descriptor = name ? open_unique(name, 0, replace ? PRIVATE_FILE : mode) : -1;
    if (descriptor < 0) {
        free(name);
        return NULL;
    }
    output->temporary = name;
    if (replace) /* This may fail: a USB stick has no modes, and is no worse for it. */
        fchmod(descriptor, replace->st_mode & ALL_RIGHTS);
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

static bool open_output(struct output *output, const char *path, mode_t mode, struct error *error) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const bool regular = exists && S_ISREG(status.st_mode);
    /* The file behind a link is what is meant, and the link should stay. */
    *output = (struct output){.target = regular ? path_absolute(path) : strdup(path)};
    if (regular && is_standard_output(&status))
        output->file = fdopen(copy_descriptor(STDOUT_FILENO), "w");
    else if (exists && !regular)
        output->file = fopen(path, "we");
    else if (output->target && (!exists || access(path, W_OK) == 0))
        output->file = open_beside(output, exists ? &status : NULL, mode);
    if (output->file)
        return true;
    error_from_errno(error, "cannot write it");
    output_abandon(output);
    return false;
}

bool output_open(struct output *output, const char *path, struct error *error) {
    return open_output(output, path, SHARED_FILE, error);
}

bool output_open_private(struct output *output, const char *path, struct error *error) {
    return open_output(output, path, PRIVATE_FILE, error);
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
