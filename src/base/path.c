#include "towerviz/base/files.h"

#include "towerviz/base/memory.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
    return length == 0 ? strdup(".") : strndup(path, max_size(length - 1, 1));
}

char *path_join(const char *folder, const char *name) {
    if (name[0] == '/' || strcmp(folder, ".") == 0)
        return strdup(name);
    char *path = NULL;
    return asprintf(&path, "%s%s%s", folder, *path_name(folder) ? "/" : "", name) < 0 ? NULL : path;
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
        mkdir(partial, ACCESSPERMS); /* if this matters, the last one fails too */
        *slash = '/';
    }
    free(partial);
    return path_is_folder(path) || mkdir(path, ACCESSPERMS) == 0 ||
           error_from_errno(error, "cannot make the folder");
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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

static int compare_entries(const void *left, const void *right) {
    const struct entry *a = left;
    const struct entry *b = right;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : strverscmp(a->name, b->name);
}

static bool collect(struct listing *listing, DIR *folder, struct error *error) {
    size_t capacity = 0;
    for (const struct dirent *found; (found = readdir(folder));) {
        struct stat status;
        if (found->d_name[0] == '.' || fstatat(dirfd(folder), found->d_name, &status, 0) != 0 ||
            !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode)))
            continue;
        struct entry *entries =
            memory_grow(listing->entries, &capacity, listing->count + 1, sizeof *entries, error);
        if (!entries)
            return false;
        listing->entries = entries;
        entries[listing->count] = (struct entry){strdup(found->d_name), S_ISDIR(status.st_mode)};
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
