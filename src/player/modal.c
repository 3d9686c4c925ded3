#include "modal.h"

static void carry_out(struct player *player, enum action action, const struct reply *reply) {
    switch (reply->kind) {
    case REPLY_SEEK:
        player_seek(player, reply->position);
        break;
    case REPLY_ASK:
        player_ask(player, action, reply->text, "");
        break;
    case REPLY_SAY:
    case REPLY_FAIL:
        player_say(player, reply->kind == REPLY_SAY ? ROLE_NOTICE : ROLE_ERROR, reply->text);
        break;
    case REPLY_LEAVE:
        modal_leave(player);
        break;
    case REPLY_PASS:
    case REPLY_DONE:
        break;
    }
}

void modal_leave(struct player *player) {
    if (!player->mode)
        return;
    const uint32_t tick = player_tick(player);
    mode_free(player->mode);
    player->mode = NULL;
    player->drag.kind = DRAG_NONE;
    player_seek(player, tick);
}

/* A cursor that was left out of sight comes to where the user is looking. */
static void fetch_cursor(struct player *player) {
    const struct view view = player_view(player);
    if (player->viewport.zoomed && !rect_contains(view_cells(&view), player->cursor))
        player->cursor = view.centre;
}

static struct reply ask_mode(struct player *player, struct mode *mode, struct order order) {
    mode->progress = &player->wait.progress;
    player_begin_wait(player, phrase_of("Working"));
    const struct reply reply = mode->type->act(mode, order);
    player_end_wait(player);
    return reply;
}

void modal_enter(struct player *player, struct opening opening) {
    modal_leave(player);
    fetch_cursor(player);
    playback_set_playing(&player->playback, false);
    struct error error;
    struct mode *mode = mode_new(opening.mode, player->problem, &error);
    const struct order order = {ACTION_ENTER, player_moment(player), opening.argument};
    const struct reply reply =
        mode ? ask_mode(player, mode, order) : reply_text(REPLY_FAIL, error.message);
    if (reply.kind == REPLY_FAIL) {
        mode_free(mode);
    } else if (mode) {
        mode->shows_notes = opening.mode == player->problem->opening.mode;
        player->mode = mode;
    }
    carry_out(player, ACTION_ENTER, &reply);
}

bool modal_offer(struct player *player, struct request request) {
    if (!player->mode)
        return false;
    const struct order order = {request.action, player_moment(player), request.text};
    const struct reply reply = ask_mode(player, player->mode, order);
    carry_out(player, request.action, &reply);
    return reply.kind != REPLY_PASS;
}

const struct mode_type *modal_opened_by(const struct player *player, enum key key) {
    const struct lesson *lesson = player->problem->lesson;
    for (size_t i = 0; i < lesson->mode_count; i++)
        if (lesson->modes[i]->opener.bindings[0].key == key)
            return lesson->modes[i];
    return NULL;
}

void modal_point_at(struct player *player, struct point cell) {
    player->cursor = cell;
    player->cursor = player_moment(player).cursor;
    const struct view view = player_view(player);
    player->viewport = view_showing(&view, player->cursor);
    modal_offer(player, (struct request){.action = ACTION_POINT});
}

void modal_move_cursor(struct player *player, enum action action) {
    const int step = player_view(player).scale;
    struct point cell = player_moment(player).cursor;
    cell.x += step * ((action == ACTION_CURSOR_RIGHT) - (action == ACTION_CURSOR_LEFT));
    cell.y += step * ((action == ACTION_CURSOR_DOWN) - (action == ACTION_CURSOR_UP));
    modal_point_at(player, cell);
}
