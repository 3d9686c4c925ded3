/* The player's dealings with files: opening, choosing and saving. */
#include "picker.h"
#include "state.h"
#include "towerviz/player/pictures.h"

#include <stdlib.h>
#include <string.h>

#define FROM_FILE ((struct span){0})

/* The command line goes before the notes. A mode that the notes ask for starts at the start, like
 * any other page of a course. */
static void enter_first_mode(struct player *player) {
    struct player_setup *setup = &player->setup;
    struct viewer *viewer = &player->viewer;
    const struct problem *problem = player->document.problem;
    const struct mode_choice *noted = &problem->first_mode;
    const struct mode_type *asked =
        setup->mode ? mode_named(problem->lesson, span_of(setup->mode)) : setup->own_mode;
    if (asked) {
        viewer_seek(viewer, setup->first_tick);
        player_relay(player, ACTION_ENTER, viewer_enter(viewer, asked, setup->mode_argument));
        setup->own_mode = NULL;
        if (setup->mode_is_for_first_map)
            setup->mode = NULL;
    } else if (setup->mode) {
        player_say(
            player, ROLE_NOTICE,
            phrase_of("The lesson %s has no mode called %s.", problem->lesson->name, setup->mode));
    } else if (noted->type) {
        player_relay(player, ACTION_ENTER,
                     viewer_enter(viewer, noted->type,
                                  noted->argument.length > 0 ? noted->argument.text : NULL));
        if (noted->by_lines && !viewer_is_plain(viewer))
            viewer_act(viewer, ACTION_SWITCH_STEP, NULL);
        viewer_seek(viewer, 0);
    }
}

static void add_to_banner(struct player *player, const struct warnings *warnings, size_t first) {
    for (size_t i = first; i < warnings->count; i++)
        phrase_add(&player->banner.text, "%s%s", player->banner.text.length > 0 ? "\n" : "",
                   warnings->items[i].text);
}

bool files_open(struct player *player, const char *path, struct span text, struct error *error) {
    const struct read_options *options = player->setup.options;
    /* What the other options did is in a saved file itself. */
    const struct read_options as_saved = {.lesson = options->lesson,
                                          .search = options->search,
                                          .versus = options->versus,
                                          .moves = options->moves,
                                          .was_edited = true};
    struct loading loading = {playlist_has(&player->written, path) ? &as_saved : options,
                              FOR_DRAWING, .progress = &player->progress};
    const char *name = input_name(path);
    struct document opened;
    player->wait.heading = phrase_of("Loading %s", path_name(name));
    if (!document_load(&opened, path, text, &loading) ||
        !viewer_open(&player->viewer, opened.problem, &loading.error)) {
        player_say(player, loading.error.cancelled ? ROLE_NOTICE : ROLE_ERROR,
                   error_describe(&loading.error, path_name(name)));
        *error = loading.error;
        error_name_file(error, name);
        error->cancelled = loading.error.cancelled;
        document_finish(&opened);
        return false;
    }
    for (size_t i = 0; !player->document.problem && !player->picker && i < loading.warnings.count;
         i++)
        warnings_add(&player->start_warnings, "%s: %s", name, loading.warnings.items[i].text);
    document_finish(&player->document);
    player->document = opened;
    player_say(player, ROLE_NOTICE, (struct phrase){0});
    /* They would hide a verdict, and are printed when the player ends. */
    if (!player->setup.own_mode)
        add_to_banner(player, &loading.warnings, 0);
    enter_first_mode(player);
    return true;
}

/* Where several were named, one bad file should not keep the class from the others. */
static bool open_any(struct player *player, bool try_others, struct error *error) {
    struct playlist *playlist = &player->playlist;
    if (files_open(player, playlist->paths[playlist->current], FROM_FILE, error))
        return true;
    struct error later = *error;
    while (try_others && !later.cancelled && ++playlist->current < playlist->count) {
        if (files_open(player, playlist->paths[playlist->current], FROM_FILE, &later)) {
            player_say(player, ROLE_ERROR, error->message);
            return true;
        }
    }
    error->cancelled = later.cancelled;
    return false;
}

bool files_open_first(struct player *player, struct error *error) {
    const struct player_setup *setup = &player->setup;
    if (setup->text.start)
        return files_open(player, setup->paths[0], setup->text, error);
    if (setup->path_count == 0) {
        files_show_picker(player);
        if (!player->picker)
            return error_no_memory(error);
    } else if (!playlist_init(&player->playlist, setup->paths, setup->path_count, error) ||
               !open_any(player, setup->path_count > 1 || player->playlist.is_course, error)) {
        return false;
    }
    const size_t known = player->start_warnings.count;
    recovery_mention(&player->start_warnings);
    if (player->banner.text.length == 0)
        player->banner.role = ROLE_NOTICE;
    add_to_banner(player, &player->start_warnings, known);
    return true;
}

static bool open_again(struct player *player, const char *path) {
    if (strcmp(path, STANDARD_INPUT) != 0)
        return files_open(player, path, FROM_FILE, &(struct error){0});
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
    open_again(player, playlist->paths[playlist->current]);
}

void files_turn_page(struct player *player, int step) {
    struct playlist *playlist = &player->playlist;
    if (playlist->current + (size_t)step >= playlist->count) {
        player_say(player, ROLE_NOTICE,
                   phrase_of("This is the %s map.", step > 0 ? "last" : "first"));
        return;
    }
    playlist->current += (size_t)step;
    if (open_again(player, playlist->paths[playlist->current]) && step < 0)
        viewer_seek(&player->viewer, UINT64_MAX);
}

void files_reload(struct player *player) {
    struct viewer *viewer = &player->viewer;
    const uint32_t tick = viewer_tick(viewer);
    const struct viewport viewport = viewer->viewport;
    if (!player->document.has_file && strcmp(player->document.path, STANDARD_INPUT) != 0) {
        player_say(player, ROLE_NOTICE, phrase_of("This map has no file to read again."));
        return;
    }
    if (!open_again(player, player->document.path))
        return;
    viewer_seek_tick(viewer, tick);
    viewer->viewport = viewport;
    if (player->banner.text.length == 0)
        player_say(player, ROLE_NOTICE, phrase_of("Reloaded."));
}

void files_show_picker(struct player *player) {
    const char *path = player->document.path;
    char *folder = path ? path_folder(path) : NULL;
    struct error error;
    player->picker = picker_new(folder ? folder : player->setup.bundled_maps,
                                path ? path_name(path) : "", &player->setup, &error);
    free(folder);
    if (player->picker)
        player_show(player, (struct dialog){.kind = DIALOG_PICKER});
    else
        player_say(player, ROLE_ERROR, error.message);
}

static void close_picker(struct player *player) {
    picker_free(player->picker);
    player->picker = NULL;
    player->dialog.kind = DIALOG_NONE;
    player->has_quit |= !player->document.problem;
}

/* Whatever was being asked or listed was about the problem before. */
bool files_open_text(struct player *player, const char *name, struct span text,
                     struct error *error) {
    if (!files_open(player, name, text.start ? text : span_of(""), error))
        return false;
    close_picker(player);
    playlist_finish(&player->playlist);
    return true;
}

void files_handle_picker(struct player *player, struct event event) {
    if (event.key == KEY_ESCAPE) {
        close_picker(player);
        return;
    }
    char *chosen = picker_handle(player->picker, event);
    struct error error;
    struct playlist maps = {0};
    if (chosen && !playlist_init(&maps, (const char *const[]){chosen}, 1, &error)) {
        player_say(player, ROLE_ERROR, error.message);
    } else if (chosen && files_open(player, maps.paths[maps.current], FROM_FILE, &error)) {
        close_picker(player);
        playlist_finish(&player->playlist);
        player->playlist = maps;
    } else {
        playlist_finish(&maps);
    }
    free(chosen);
}

void files_save(struct player *player, struct request request) {
    struct document *document = &player->document;
    if (!request.text &&
        (request.action == ACTION_SAVE_AS || !document->has_file || document_is_new(document))) {
        player_ask(player, DIALOG_QUESTION, (struct request){.action = ACTION_SAVE_AS},
                   phrase_of("Save as:"));
        return;
    }
    if (!request.text && !document_suits_name(document, document->path)) {
        const struct lesson *lesson = document->problem->lesson;
        const int stem = (int)(strlen(document->path) - strlen(path_ending(document->path)));
        const struct phrase name = phrase_of("%.*s%s", stem, document->path, lesson->endings[0]);
        player_ask(player, DIALOG_QUESTION, (struct request){ACTION_SAVE_AS, .text = name.text},
                   phrase_of("It is saved in the %s form. Save as:", lesson->endings[0]));
        return;
    }
    char *path =
        request.text ? path_as_typed(".", request.text) : span_copy(span_of(document->path));
    const char *risk = path && !request.confirmed && document_suits_name(document, path)
                           ? document_risk(document, path)
                           : NULL;
    struct error error;
    if (risk) {
        player_ask(player, DIALOG_CONFIRMATION, request,
                   phrase_of("%s %s. Overwrite it?", path_name(path), risk));
    } else if (path ? document_save(document, path, &error) : error_no_memory(&error)) {
        if (!playlist_has(&player->written, path))
            playlist_add(&player->written, path, &error);
        player_say(player, ROLE_NOTICE, phrase_of("Saved %s", path));
    } else {
        player_say(player, ROLE_ERROR,
                   phrase_of("%s. Your changes are still here; S saves them elsewhere.",
                             error_describe(&error, path).text));
    }
    free(path);
}

static void write_picture(struct player *player, const char *path) {
    struct scene scene = {0};
    struct warnings notes = {0};
    struct error error;
    player_draw_picture(player, &scene);
    if (player->setup.save_picture(&scene, player->theme, path, &notes, &error))
        player_say(player, ROLE_NOTICE, phrase_of("Saved %s", path));
    else
        player_say(player, ROLE_ERROR, error.message);
    add_to_banner(player, &notes, 0);
    scene_finish(&scene);
}

void files_save_picture(struct player *player, struct request request) {
    if (!player->setup.save_picture || player->viewer.mode->menu) {
        player_say(player, ROLE_NOTICE, phrase_of("A picture cannot be saved from here."));
        return;
    }
    if (!request.text) {
        const char *name = player->document.has_file ? path_name(player->document.path) : "map";
        const int stem = (int)(strlen(name) - strlen(path_ending(name)));
        const struct phrase suggestion =
            phrase_of("%.*s-tick%u.png", stem, name, viewer_tick(&player->viewer));
        request.text = suggestion.text;
        player_ask(player, DIALOG_QUESTION, request,
                   phrase_of("Save a picture (.png or .svg) as:"));
        return;
    }
    char *path = path_as_typed(".", request.text);
    if (path && !request.confirmed && file_stamp(path).exists)
        player_ask(player, DIALOG_CONFIRMATION, request,
                   phrase_of("%s exists already. Overwrite it?", path_name(path)));
    else if (path)
        write_picture(player, path);
    free(path);
}
