#include "towerviz/player/playlist.h"

#include "towerviz/base/files.h"
#include "towerviz/base/memory.h"
#include "towerviz/lessons/lesson.h"

#include <stdlib.h>
#include <string.h>

/* Takes over `path`, which is null if memory ran out. */
static bool add(struct playlist *playlist, char *path, struct error *error) {
    char **paths = path ? memory_grow(playlist->paths, &playlist->capacity, playlist->count + 1,
                                      sizeof *paths, error)
                        : NULL;
    if (!paths) {
        free(path);
        return error_no_memory(error);
    }
    playlist->paths = paths;
    paths[playlist->count++] = path;
    return true;
}

bool playlist_add(struct playlist *playlist, const char *path, struct error *error) {
    return add(playlist, span_copy(span_of(path)), error);
}

bool playlist_has(const struct playlist *playlist, const char *path) {
    for (size_t i = 0; i < playlist->count; i++)
        if (path_is_same(playlist->paths[i], path))
            return true;
    return false;
}

/* Adds the files that end as maps do, or as `like` does. */
static bool add_folder(struct playlist *playlist, const char *folder, const char *like,
                       struct error *error) {
    struct listing listing;
    bool added = listing_read(&listing, folder, error);
    for (size_t i = 0; added && i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        if (!listing.entries[i].is_folder &&
            (lessons_know_ending(name) || strcmp(path_ending(name), path_ending(like)) == 0))
            added = add(playlist, path_join(folder, name), error);
    }
    listing_finish(&listing);
    return added;
}

static bool add_file_among_others(struct playlist *playlist, const char *path,
                                  struct error *error) {
    char *folder = strcmp(path, STANDARD_INPUT) == 0 ? NULL : path_folder(path);
    if (folder)
        add_folder(playlist, folder, path, error); /* the file may open even if this fails */
    free(folder);
    for (playlist->current = 0; playlist->current < playlist->count; playlist->current++)
        if (strcmp(path_name(playlist->paths[playlist->current]), path_name(path)) == 0)
            return true;
    return playlist_add(playlist, path, error);
}

bool playlist_add_named(struct playlist *playlist, const char *path, struct error *error) {
    if (!path_is_folder(path))
        return playlist_add(playlist, path, error);
    const size_t before = playlist->count;
    playlist->is_course = true;
    if (add_folder(playlist, path, "", error)) {
        if (playlist->count > before)
            return true;
        error_set(error, "there is no map in this folder");
    }
    return error_name_file(error, path);
}

bool playlist_init(struct playlist *playlist, const char *const *paths, size_t count,
                   struct error *error) {
    *playlist = (struct playlist){0};
    bool added = true;
    if (count == 1 && !path_is_folder(paths[0]))
        added = add_file_among_others(playlist, paths[0], error);
    else
        for (size_t i = 0; added && i < count; i++)
            added = playlist_add_named(playlist, paths[i], error);
    if (!added)
        playlist_finish(playlist);
    return added;
}

void playlist_finish(struct playlist *playlist) {
    for (size_t i = 0; i < playlist->count; i++)
        free(playlist->paths[i]);
    free(playlist->paths);
    *playlist = (struct playlist){0};
}
