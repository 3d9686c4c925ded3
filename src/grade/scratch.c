#include "scratch.h"

#include "towerviz/base/files.h"

#include <dirent.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_OPEN_FOLDERS = 16
};

static size_t count_climbs(char *const *command) {
    size_t most = 0;
    for (; *command; command++) {
        size_t climbs = 0;
        for (const char *at = *command; (at = strstr(at, "..")); at += 2)
            climbs++;
        most = max_size(most, climbs);
    }
    return most;
}

/* A name that `mirror` has already stays as it is, which is also what becomes of `.` and `..`. */
static bool link_entries(const char *original, const char *mirror) {
    DIR *entries = opendir(original);
    bool linked = entries != NULL;
    for (const struct dirent *entry; linked && (entry = readdir(entries));) {
        char *target = path_join(original, entry->d_name);
        char *link = path_join(mirror, entry->d_name);
        linked = target && link && (symlink(target, link) == 0 || access(link, F_OK) == 0);
        free(target);
        free(link);
    }
    if (entries)
        closedir(entries);
    return linked;
}

/* Cuts the last name off an absolute path. False if it is the root. */
static bool go_up(char *path) {
    char *slash = strrchr(path, '/');
    const bool has_parent = slash[1] != '\0';
    slash[slash == path] = '\0';
    return has_parent;
}

bool scratch_make_root(struct scratch *scratch, struct error *error) {
    const char *temporary = getenv("TMPDIR");
    *scratch = (struct scratch){
        .root = path_join(temporary && *temporary == '/' ? temporary : "/tmp", "towerviz-XXXXXX")};
    return (scratch->root && mkdtemp(scratch->root)) ||
           error_from_errno(error, "cannot make a scratch folder");
}

bool scratch_make(struct scratch *scratch, char *const *command, struct error *error) {
    if (!scratch_make_root(scratch, error))
        return false;
    char *original = path_absolute(".");
    scratch->folder = original ? path_join(scratch->root, original + 1) : NULL;
    char *mirror = scratch->folder ? strdup(scratch->folder) : NULL;
    bool made = mirror && path_make_folders(mirror, error) && link_entries(original, mirror);
    for (size_t climbs = count_climbs(command); made && climbs > 0 && go_up(original); climbs--)
        made = go_up(mirror) && link_entries(original, mirror);
    if (!made)
        error_from_errno(error, "cannot make a scratch folder");
    free(mirror);
    free(original);
    return made;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void scratch_remove_tree(const char *folder) {
    /* FTW_PHYS removes a link and never what it leads to. */
    nftw(folder, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

void scratch_remove(struct scratch *scratch) {
    if (scratch->root)
        scratch_remove_tree(scratch->root);
    free(scratch->root);
    free(scratch->folder);
    *scratch = (struct scratch){0};
}
