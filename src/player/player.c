/* The player's life, and where each event goes. */
#include "picker.h"
#include "state.h"
#include "towerviz/base/memory.h"

#include <stdlib.h>

static const double seconds_between_showings = 0.05;

static bool report_progress(void *context, const char *stage, size_t done, size_t total) {
    struct player *player = context;
    const double now = player->setup.clock();
    if (now < player->wait.next_showing || !player->host.keep_waiting)
        return true;
    player->wait = (struct slow_work){player->wait.heading, now + seconds_between_showings, stage,
                                      done, total};
    return player->host.keep_waiting(player->host.context);
}

struct player *player_new(const struct player_setup *setup, struct error *error) {
    struct player *player = memory_array(1, sizeof *player, error);
    if (!player)
        return NULL;
    player->setup = *setup;
    player->setup.clock = setup->clock ? setup->clock : clock_seconds;
    player->theme = setup->theme;
    player->has_only_arrows = true;
    player->progress = (struct progress){.report = report_progress, .context = player};
    player->viewer = (struct viewer){.screen = {0, 0, 80, 24}, .progress = &player->progress};
    return player;
}

void player_free(struct player *player) {
    if (!player)
        return;
    picker_free(player->picker);
    playlist_finish(&player->playlist);
    playlist_finish(&player->written);
    viewer_close(&player->viewer);
    document_finish(&player->document);
    free(player);
}

bool player_start(struct player *player, struct player_host host, struct error *error) {
    player->host = host;
    player_begin_wait(player);
    return player_end_wait(player, files_open_first(player, error));
}

bool player_open_text(struct player *player, const char *name, struct span text,
                      struct error *error) {
    player_begin_wait(player);
    return player_end_wait(player, files_open_text(player, name, text, error));
}

const struct warnings *player_start_warnings(const struct player *player) {
    return &player->start_warnings;
}

struct problem *player_problem(const struct player *player) {
    return player->document.problem;
}

enum theme player_theme(const struct player *player) {
    return player->theme;
}

bool player_has_quit(const struct player *player) {
    return player->has_quit;
}

void player_seek_tick(struct player *player, uint64_t tick) {
    viewer_seek_tick(&player->viewer, tick);
}

uint32_t player_last_tick(const struct player *player) {
    return player->viewer.mode->last_tick;
}

double player_advance(struct player *player, double now) {
    return viewer_advance(&player->viewer, now);
}

struct phrase player_rescue(const struct player *player) {
    return !player->has_quit && document_is_unsaved(&player->document)
               ? document_rescue(&player->document)
               : (struct phrase){0};
}

static bool is_course(const struct player *player) {
    return player->is_course || player->playlist.is_course;
}

/* In a folder, steps go on from one map to the next as they would through slides. */
static bool turns_page(const struct player *player, int action) {
    return is_course(player) && (action == ACTION_STEP || action == ACTION_REWIND) &&
           !viewer_can_step(&player->viewer, action);
}

static void perform(struct player *player, struct request request) {
    const bool is_step = request.action == ACTION_STEP || request.action == ACTION_REWIND;
    if (player->host.perform && (!is_step || turns_page(player, request.action)) &&
        player->host.perform(player->host.context, request.action))
        return;
    switch (request.action) {
    case ACTION_THEME:
        player->theme = (player->theme + 1) % THEME_COUNT;
        break;
    case ACTION_NOTES:
    case ACTION_HELP:
        player_show(player, (struct dialog){.kind = request.action == ACTION_HELP ? DIALOG_HELP
                                                                                  : DIALOG_NOTES});
        break;
    case ACTION_OPEN:
        files_show_picker(player);
        break;
    case ACTION_NEXT_MAP:
    case ACTION_PREVIOUS_MAP:
        files_open_neighbour(player, request.action == ACTION_NEXT_MAP ? 1 : -1);
        break;
    case ACTION_RELOAD:
        files_reload(player);
        break;
    case ACTION_SAVE:
    case ACTION_SAVE_AS:
        files_save(player, request);
        break;
    case ACTION_SAVE_PICTURE:
        files_save_picture(player, request);
        break;
    case ACTION_QUIT:
        player->has_quit = true;
        break;
    default:
        if (turns_page(player, request.action))
            files_turn_page(player, request.action == ACTION_STEP ? 1 : -1);
        else
            player_relay(player, request.action,
                         viewer_act(&player->viewer, request.action, request.text));
    }
}

static void perform_key(struct player *player, struct key_table table, enum key key) {
    const struct request request = {.action = key_table_find(table, key)};
    const size_t map = player->playlist.current;
    if (document_is_unsaved(&player->document) &&
        (key_table_row(table, key)->drops_edits || turns_page(player, request.action)))
        player_ask(player, DIALOG_CONFIRMATION, request,
                   phrase_of("The map has unsaved changes. Drop them?"));
    else
        perform(player, request);
    if (map != player->playlist.current)
        player->has_only_arrows = key == KEY_ARROW_LEFT || key == KEY_ARROW_RIGHT;
}

static const struct mode_type *mode_opened_by(const struct lesson *lesson, enum key key) {
    for (const struct mode_type *const *type = lesson->modes; *type; type++)
        if (key != KEY_NONE && (*type)->opener.bindings[0].key == key)
            return *type;
    return NULL;
}

static void say_key_is_missing(struct player *player, enum key key) {
    const struct mode *mode = player->viewer.mode;
    struct phrase name = {0};
    if (key > KEY_SPACE && key < KEY_FIRST_NAMED && field_edit(&name, key))
        player_say(player, ROLE_NOTICE,
                   phrase_of("The key %s does nothing in %s%s. ? lists the keys.", name.text,
                             mode->title ? "" : "the lesson ",
                             mode->title ? mode->title : mode->problem->lesson->name));
}

/* A clicker that sends Left and Right must get through a map whose notes open a mode with a cursor.
 * Any other key shows that there is a keyboard, and gives the arrows back to the cursor. */
static bool is_from_clicker(struct player *player, enum key key) {
    player->has_only_arrows &= key == KEY_ARROW_LEFT || key == KEY_ARROW_RIGHT;
    return player->has_only_arrows && is_course(player);
}

/* A mode's keys come first, then the keys that enter modes, then the player's. */
static void press_key(struct player *player, enum key key) {
    struct viewer *viewer = &player->viewer;
    const struct problem *problem = player->document.problem;
    const struct mode_type *opened = mode_opened_by(problem->lesson, key);
    if (!is_from_clicker(player, key) && key_table_row(viewer->mode->keys, key))
        perform_key(player, viewer->mode->keys, key);
    else if (opened == viewer->mode->type)
        viewer_leave(viewer);
    else if (opened)
        player_relay(player, ACTION_ENTER, viewer_enter(viewer, opened, NULL));
    else if (problem->lesson->own_key && key == problem->lesson->own_key(problem).bindings[0].key)
        perform(player, (struct request){.action = ACTION_OF_LESSON});
    else if (key_table_row(player_keys(), key))
        perform_key(player, player_keys(), key);
    else
        say_key_is_missing(player, key);
}

static void answer(struct player *player, enum key key) {
    struct dialog *dialog = &player->dialog;
    const bool confirming = dialog->kind == DIALOG_CONFIRMATION;
    const bool accepts = confirming ? key == 'y' || key == 'Y' : key == KEY_RETURN;
    const bool declines = key == KEY_ESCAPE || (confirming && (key == 'n' || key == 'N'));
    if (!accepts && !declines) {
        if (!confirming)
            field_edit(&dialog->typed, key);
        return;
    }
    dialog->kind = DIALOG_NONE;
    /* A copy, since the action may put up another prompt. */
    const struct phrase typed =
        phrase_of("%.*s", SPAN_ARGUMENTS(span_trim(span_of(dialog->typed.text), BLANKS)));
    if (accepts && (confirming || typed.length > 0))
        perform(player,
                (struct request){dialog->action, typed.length > 0 ? typed.text : NULL, confirming});
}

/* Up and down scroll it. Any other key closes it, so that nobody is stuck in front of a class. */
static void read_page(struct player *player, enum key key) {
    const int action = key_table_find(player_keys(), key);
    if (action == ACTION_SCROLL_UP || action == ACTION_SCROLL_DOWN) {
        player->dialog.page += action == ACTION_SCROLL_DOWN ? 1 : -1;
        return;
    }
    player->dialog.kind = DIALOG_NONE;
    if (action == ACTION_QUIT)
        perform_key(player, player_keys(), key);
}

void player_handle(struct player *player, struct event event) {
    const bool is_key = event.kind == EVENT_KEY;
    const bool is_press = is_key || event.kind == EVENT_PRESS;
    if (is_press)
        player->banner.text = (struct phrase){0};
    player->has_only_arrows &= event.kind != EVENT_PRESS;
    player_begin_wait(player);
    switch (player->dialog.kind) {
    case DIALOG_NONE:
        if (is_key)
            press_key(player, event.key);
        else
            player_relay(player, ACTION_PRESS, viewer_handle_mouse(&player->viewer, event));
        break;
    case DIALOG_HELP:
    case DIALOG_NOTES:
        if (is_press)
            read_page(player, event.key);
        break;
    case DIALOG_QUESTION:
    case DIALOG_CONFIRMATION:
        answer(player, event.key);
        break;
    case DIALOG_PICKER:
        files_handle_picker(player, event);
        break;
    }
    player_end_wait(player, true);
}
