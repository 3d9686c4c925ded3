/* Names of files and folders. */
#pragma once

#include "towerviz/base/error.h"
#include <stdio.h>

/* These two point into `path`. The ending has its dot, and is empty if there is none. */
const char *path_name(const char *path);
const char *path_ending(const char *path);

/* These three are to be freed, and null when memory runs out. */
char *path_folder(const char *path);
char *path_join(const char *folder, const char *name);

/* Like path_join, but a leading `~/` means the home folder. */
char *path_as_typed(const char *folder, const char *typed);

bool path_is_folder(const char *path);

/* Whether they lead to one file, which need not exist yet. */
bool path_is_same(const char *a, const char *b);

/* Makes the folder and any that are missing above it. */
bool path_make_folders(const char *path, struct error *error);

struct entry {
    char *name;
    bool is_folder;
};

/* A folder's files and folders, in the order in which 2 comes before 10. */
struct listing {
    struct entry *entries;
    size_t count;
};

/* Leaves out hidden entries, and devices and pipes, which could block. */
bool listing_read(struct listing *listing, const char *folder, struct error *error);
void listing_finish(struct listing *listing);

struct output {
    FILE *file;
    char *target;
    char *temporary; /* null for a device or a pipe, which is written directly */
};

/* If this succeeds, output_commit or output_abandon must follow. */
bool output_open(struct output *output, const char *path, struct error *error);

/* Both fail if any write to the file did. */
bool output_flush(const struct output *output, struct error *error);
bool output_commit(struct output *output, struct error *error);
/* Does nothing to an output that is zeroed or committed. */
void output_abandon(struct output *output);
