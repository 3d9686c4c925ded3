#include "files.h"

#include "modal.h"
#include "picker.h"
#include "recovery.h"
#include "towerviz/base/files.h"

#include <stdlib.h>
#include <string.h>

static void show_outcome(struct player *player, const char *path, const struct loading *loading,
                         bool loaded) {
    struct phrase text = {0};
    for (size_t i = 0; loaded && i < loading->warnings.count; i++)
        phrase_add(&text, "%s%s", i > 0 ? "\n" : "", loading->warnings.items[i].text);
    if (!loaded)
        text = error_describe(&loading->error, path_name(input_name(path)));
    player_say(player, loaded || loading->error.cancelled ? ROLE_NOTICE : ROLE_ERROR, text);
}

/* The command line goes before the notes. A mode that the notes ask for starts at the start, like
 * any other page of a course. */
static void enter_opening_mode(struct player *player) {
    struct player_setup *setup = &player->setup;
    const struct mode_type *asked =
        setup->mode ? lesson_find_mode(player->problem->lesson, span_of(setup->mode)) : NULL;
    if (asked) {
        player_seek(player, setup->first_tick);
        modal_enter(player, (struct opening){asked, setup->mode_argument});
        if (setup->mode_is_for_first_map)
            setup->mode = NULL;
    } else if (setup->mode) {
        player_say(player, ROLE_NOTICE,
                   phrase_of("The lesson %s has no mode called %s.", player->problem->lesson->name,
                             setup->mode));
    } else if (player->problem->opening.mode) {
        modal_enter(player, player->problem->opening);
        player_seek(player, 0);
    }
}

static bool open_map(struct player *player, const char *path, struct loading *loading) {
    const struct read_options as_saved = {.lesson = player->setup.options->lesson};
    *loading = (struct loading){
        .options = playlist_has(&player->written, path) ? &as_saved : player->setup.options,
        .progress = &player->wait.progress};
    player_begin_wait(player, phrase_of("Loading %s", path_name(input_name(path))));
    struct stat file = {0};
    stat(path, &file); /* before reading, so that a change during it counts as one */
    char *copy = strdup(path);
    struct problem *problem = copy ? problem_load(path, FOR_DRAWING, loading) : NULL;
    if (!copy)
        error_no_memory(&loading->error);
    loading->progress = NULL;
    player_end_wait(player);
    show_outcome(player, path, loading, problem != NULL);
    if (!problem) {
        free(copy);
        return false;
    }
    modal_leave(player);
    free(player->path);
    problem_free(player->problem);
    player->path = copy;
    player->file = file;
    player->problem = problem;
    player->saved = problem->edition;
    player->cursor = (struct point){problem->figure.width / 2, problem->figure.height / 2};
    player->viewport = (struct viewport){0};
    player->scroll = (struct scroll){0};
    player->shift = (struct shift){0};
    player->drag.kind = DRAG_NONE;
    player_seek(player, 0);
    enter_opening_mode(player);
    return true;
}

static void keep_warnings(struct player *player, const struct loading *loading) {
    for (size_t i = 0; i < loading->warnings.count; i++)
        warnings_add(&player->start_warnings, "%s: %s", input_name(player->path),
                     loading->warnings.items[i].text);
}

bool player_start_for_pictures(struct player *player, struct error *error) {
    const char *path = player->setup.paths[0];
    struct loading loading;
    if (!open_map(player, path, &loading)) {
        *error = loading.error;
        return error_name_file(error, input_name(path));
    }
    keep_warnings(player, &loading);
    if (!player->setup.mode)
        modal_leave(player);
    return !player->setup.mode || player->mode || error_set(error, "%s", player->banner.text.text);
}

/* Where several were named, one bad file should not keep the class from the others. */
static bool open_first(struct player *player, bool try_others, struct error *error) {
    struct playlist *playlist = &player->playlist;
    struct phrase first_failure = {0};
    for (;; playlist->current++) {
        const char *path = playlist->paths[playlist->current];
        struct loading loading;
        if (open_map(player, path, &loading)) {
            keep_warnings(player, &loading);
            if (first_failure.length > 0)
                player_say(player, ROLE_ERROR, first_failure);
            return true;
        }
        if (first_failure.length == 0)
            first_failure = error_describe(&loading.error, input_name(path));
        if (!try_others || loading.error.cancelled || playlist->current + 1 == playlist->count) {
            *error = (struct error){.cancelled = loading.error.cancelled, .message = first_failure};
            return false;
        }
    }
}

bool player_start(struct player *player, struct player_host host, struct error *error) {
    const struct player_setup *setup = &player->setup;
    player->host = host;
    if (setup->path_count == 0) {
        files_show_picker(player);
        if (!player->picker)
            return error_no_memory(error);
    } else if (!playlist_init(&player->playlist, setup->paths, setup->path_count, error) ||
               !open_first(player, setup->path_count > 1 || player->playlist.is_course, error)) {
        return false;
    }
    recovery_mention(player);
    return true;
}

/* Standard input can be read only once. */
static bool can_read_again(struct player *player, const char *path) {
    if (strcmp(path, STANDARD_INPUT) != 0)
        return true;
    player_say(player, ROLE_NOTICE, phrase_of("Standard input cannot be read a second time."));
    return false;
}

void files_open_neighbour(struct player *player, int step) {
    struct playlist *playlist = &player->playlist;
    if (playlist->count < 2) {
        player_say(player, ROLE_NOTICE,
                   phrase_of("There is no other map here. Press o to open one."));
        return;
    }
    playlist->current = (playlist->current + playlist->count + (size_t)step) % playlist->count;
    struct loading loading;
    if (can_read_again(player, playlist->paths[playlist->current]))
        open_map(player, playlist->paths[playlist->current], &loading);
}

void files_turn_page(struct player *player, int step) {
    struct playlist *playlist = &player->playlist;
    struct loading loading;
    if (playlist->current + (size_t)step >= playlist->count) {
        player_say(player, ROLE_NOTICE,
                   phrase_of("This is the %s map.", step > 0 ? "last" : "first"));
        return;
    }
    playlist->current += (size_t)step;
    const char *path = playlist->paths[playlist->current];
    if (can_read_again(player, path) && open_map(player, path, &loading) && step < 0)
        player_seek(player, UINT64_MAX);
}

void files_reload(struct player *player) {
    const uint32_t tick = player_tick(player);
    const struct viewport viewport = player->viewport;
    struct loading loading;
    if (!can_read_again(player, player->path) || !open_map(player, player->path, &loading))
        return;
    player_seek_tick(player, tick);
    player->viewport = viewport;
    if (loading.warnings.count == 0)
        player_say(player, ROLE_NOTICE, phrase_of("Reloaded."));
}

void files_show_picker(struct player *player) {
    char *folder = player->path ? path_folder(player->path) : NULL;
    struct error error;
    player->picker =
        picker_new(folder ? folder : player->setup.bundled_maps,
                   player->path ? path_name(player->path) : "", player->setup.options, &error);
    free(folder);
    if (player->picker)
        player_show(player, OVERLAY_PICKER);
    else
        player_say(player, ROLE_ERROR, error.message);
}

void files_close_picker(struct player *player) {
    picker_free(player->picker);
    player->picker = NULL;
    player->overlay = OVERLAY_NONE;
    player->has_quit |= !player->problem;
}

void files_handle_picker(struct player *player, struct event event) {
    char *chosen = picker_handle(player->picker, event);
    struct loading loading;
    if (chosen && open_map(player, chosen, &loading)) {
        files_close_picker(player);
        playlist_finish(&player->playlist);
        if (!playlist_init(&player->playlist, (const char *const[]){chosen}, 1, &loading.error))
            player_say(player, ROLE_ERROR, loading.error.message);
    }
    free(chosen);
}
