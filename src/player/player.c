/* The player's life, and where each event goes. */
#include "actions.h"
#include "field.h"
#include "files.h"
#include "modal.h"
#include "mouse.h"
#include "picker.h"
#include "towerviz/base/memory.h"

#include <stdlib.h>

struct player *player_new(const struct player_setup *setup, struct error *error) {
    struct player *player = memory_array(1, sizeof *player, error);
    if (player) {
        player->setup = *setup;
        player->theme = setup->theme;
        player->has_only_arrows = true;
    }
    return player;
}

void player_free(struct player *player) {
    if (!player)
        return;
    picker_free(player->picker);
    playlist_finish(&player->playlist);
    playlist_finish(&player->written);
    mode_free(player->mode);
    problem_free(player->problem);
    free(player->path);
    free(player);
}

const struct warnings *player_start_warnings(const struct player *player) {
    return &player->start_warnings;
}

const struct problem *player_problem(const struct player *player) {
    return player->problem;
}

enum theme player_theme(const struct player *player) {
    return player->theme;
}

bool player_has_quit(const struct player *player) {
    return player->has_quit;
}

double player_advance(struct player *player, double now) {
    if (!player->playback.playing)
        return -1;
    const uint32_t last = player_last_position(player);
    double wait = 0;
    const size_t due = playback_steps_due(&player->playback, now, last, &wait);
    player->position = (uint32_t)min_size(player_moment(player).position + due, last);
    if (player->position < last)
        return wait;
    playback_set_playing(&player->playback, false);
    return -1;
}

static void say_key_is_missing(struct player *player, enum key key) {
    struct phrase name = {0};
    if (key > KEY_SPACE && field_edit(&name, key))
        player_say(
            player, ROLE_NOTICE,
            phrase_of("The key %s does nothing %s %s. ? lists the keys.", name.text,
                      player->mode ? "in" : "in the lesson",
                      player->mode ? player->mode->title.text : player->problem->lesson->name));
}

/* A clicker that sends Left and Right must get through a map whose notes open a mode with a cursor.
 * Any other key shows that there is a keyboard, and gives the arrows back to the cursor. */
static bool is_from_clicker(struct player *player, enum key key) {
    player->has_only_arrows &= key == KEY_ARROW_LEFT || key == KEY_ARROW_RIGHT;
    return player->has_only_arrows && player->playlist.is_course;
}

/* A mode's keys come first, then the keys that enter modes, then the player's. */
static void press_key(struct player *player, enum key key) {
    const bool is_clicker = is_from_clicker(player, key);
    enum action action =
        player->mode && !is_clicker ? key_table_find(player->mode->keys, key) : ACTION_NONE;
    const struct mode_type *opened = modal_opened_by(player, key);
    player->drag.kind = DRAG_NONE;
    if (action == ACTION_NONE && opened) {
        if (player->mode && player->mode->type == opened)
            modal_leave(player);
        else
            modal_enter(player, (struct opening){.mode = opened});
        return;
    }
    if (action == ACTION_NONE)
        action = key_table_find(player_keys(), key);
    if (action == ACTION_NONE)
        say_key_is_missing(player, key);
    const size_t map = player->playlist.current;
    actions_perform(player, (struct request){.action = action});
    if (map != player->playlist.current)
        player->has_only_arrows = key == KEY_ARROW_LEFT || key == KEY_ARROW_RIGHT;
}

static void answer(struct player *player, enum key key) {
    const bool confirming = player->overlay == OVERLAY_CONFIRMATION;
    const bool accepts = confirming ? key == 'y' || key == 'Y' : key == KEY_RETURN;
    const bool declines = key == KEY_ESCAPE || (confirming && (key == 'n' || key == 'N'));
    if (!accepts && !declines) {
        if (!confirming)
            field_edit(&player->prompt.typed, key);
        return;
    }
    player->overlay = OVERLAY_NONE;
    /* A copy, since the action may put up another prompt. */
    const struct phrase typed =
        phrase_of("%.*s", SPAN_ARGUMENTS(span_trim(span_of(player->prompt.typed.text), BLANKS)));
    if (accepts && (confirming || typed.length > 0))
        actions_perform(player, (struct request){player->prompt.action,
                                                 typed.length > 0 ? typed.text : NULL, confirming});
}

/* Up and down scroll it. Any other key closes it, so that nobody is stuck in front of a class. */
static void read_sheet(struct player *player, enum action action) {
    if (action == ACTION_SCROLL_UP || action == ACTION_SCROLL_DOWN) {
        scroll_turn_page(&player->sheet, action == ACTION_SCROLL_DOWN ? 1 : -1);
        return;
    }
    player->overlay = OVERLAY_NONE;
    if (action == ACTION_QUIT)
        actions_perform(player, (struct request){.action = action});
}

void player_handle(struct player *player, struct event event) {
    const bool is_key = event.kind == EVENT_KEY;
    if (is_key || event.kind == EVENT_PRESS)
        player->banner.text = (struct phrase){0};
    switch (player->overlay) {
    case OVERLAY_NONE:
        if (is_key)
            press_key(player, event.key);
        else
            mouse_handle(player, event);
        break;
    case OVERLAY_HELP:
    case OVERLAY_NOTES:
        if (is_key || event.kind == EVENT_PRESS)
            read_sheet(player, key_table_find(player_keys(), event.key));
        break;
    case OVERLAY_QUESTION:
    case OVERLAY_CONFIRMATION:
        answer(player, event.key);
        break;
    case OVERLAY_PICKER:
        if (event.key == KEY_ESCAPE)
            files_close_picker(player);
        else
            files_handle_picker(player, event);
        break;
    }
}
