/* The maps that `]` and `[` walk through. */
#pragma once

#include "towerviz/base/error.h"

struct playlist {
    char **paths;
    size_t count, capacity;
    bool is_course; /* a folder was named */
    size_t current; /* the last one tried, whether or not it loaded */
};

/* Of the files named, and of the maps in the folders named. One file alone brings in the other
 * maps of its folder. On failure the error's message names the folder. */
bool playlist_init(struct playlist *playlist, const char *const *paths, size_t count,
                   struct error *error);
bool playlist_add(struct playlist *playlist, const char *path, struct error *error);
/* A file, or the maps of a folder, which an error names. */
bool playlist_add_named(struct playlist *playlist, const char *path, struct error *error);
bool playlist_has(const struct playlist *playlist, const char *path);
void playlist_finish(struct playlist *playlist);
