/* All that the core asks of the operating system: paths, folders, reading and writing. */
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

/* From the root and through any links, to be freed. Null if there is no such file. */
char *path_absolute(const char *path);

bool path_is_folder(const char *path);

/* Whether they lead to one file, which need not exist yet. */
bool path_is_same(const char *a, const char *b);

/* Makes the folder and any that are missing above it. */
bool path_make_folders(const char *path, struct error *error);

struct folder_entry {
    char *name;
    bool is_folder;
};

/* A folder's files and folders, in the order in which 2 comes before 10. */
struct listing {
    struct folder_entry *entries;
    size_t count;
};

/* Leaves out hidden entries, and devices and pipes, which could block. */
bool listing_read(struct listing *listing, const char *folder, struct error *error);
void listing_finish(struct listing *listing);

/* Enough to tell whether a file has changed. All zero if there is none. */
struct file_stamp {
    bool exists, is_folder, is_plain;
    uint64_t identity, size, modified;
};

struct file_stamp file_stamp(const char *path);
bool file_stamp_equals(struct file_stamp a, struct file_stamp b);

void file_remove(const char *path);

/* Makes an empty, private file, and puts its name in `pattern`, which has XXXXXX before its last
 * `suffix_length` bytes. */
bool file_create_unique(char *pattern, size_t suffix_length, struct error *error);

struct source; /* in input.h */

enum read_result {
    READ_DONE,
    READ_NOTHING_YET,
    READ_FAILED,
};

/* Whatever this returns, source_close must follow. */
bool source_open(struct source *source, const char *path, struct error *error);

/* Reads up to `*count` bytes, and sets it to how many came: 0 at the end. A negative `wait_ms`
 * waits without limit. */
enum read_result source_read(const struct source *source, char *bytes, size_t *count, int wait_ms,
                             struct error *error);
void source_close(struct source *source);

/* A file is written beside its target and renamed, so a failed write leaves the old one whole. */
struct output {
    FILE *file;
    char *target;
    char *temporary; /* null for a device or a pipe, which is written directly */
};

/* If this succeeds, output_commit or output_abandon must follow. */
bool output_open(struct output *output, const char *path, struct error *error);

/* The same, but only its owner can read a new file. */
bool output_open_private(struct output *output, const char *path, struct error *error);

/* Both fail if any write to the file did. */
bool output_flush(const struct output *output, struct error *error);
bool output_commit(struct output *output, struct error *error);
/* Does nothing to an output that is zeroed or committed. */
void output_abandon(struct output *output);
