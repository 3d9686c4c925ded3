#include "actions.h"

#include "files.h"
#include "modal.h"
#include "saving.h"

static bool is_at_end(const struct player *player) {
    return player_moment(player).position == player_last_position(player);
}

static void step(struct player *player, int direction) {
    const uint32_t position = player_moment(player).position;
    if (direction > 0)
        player_seek(player, position + (is_at_end(player) ? 0 : 1));
    else
        player_seek(player, position > 0 ? position - 1 : 0);
}

/* In a folder, steps go on from one map to the next as they would through slides. */
static bool turns_map(const struct player *player, enum action action) {
    if (!player->playlist.is_course)
        return false;
    return action == ACTION_STEP ? is_at_end(player)
                                 : action == ACTION_REWIND && player_moment(player).position == 0;
}

static bool drops_the_map(const struct player *player, enum action action) {
    return action == ACTION_QUIT || action == ACTION_OPEN || action == ACTION_RELOAD ||
           action == ACTION_NEXT_MAP || action == ACTION_PREVIOUS_MAP || action == ACTION_NEW_MAP ||
           turns_map(player, action);
}

static void go_to(struct player *player, const char *typed) {
    uint64_t tick = 0;
    if (!typed)
        player_ask(player, ACTION_GO_TO, phrase_of("Go to tick:"), "");
    else if (span_to_number(span_of(typed), &tick))
        player_seek_tick(player, tick);
    else
        player_say(player, ROLE_ERROR,
                   phrase_of("'%s' is not a tick. Type a number from 0 to %u.", typed,
                             player_last_tick(player)));
}

static void toggle_playing(struct player *player) {
    const bool playing = !player->playback.playing;
    if (playing && is_at_end(player))
        player_seek(player, 0);
    playback_set_playing(&player->playback, playing);
}

static void change_speed(struct player *player, int doublings) {
    const uint32_t length = player_last_position(player);
    playback_change_speed(&player->playback, doublings, length);
    if (!player->playback.playing)
        player_say(player, ROLE_NOTICE,
                   phrase_of("Speed: %g a second. Space plays.",
                             playback_rate(&player->playback, length)));
}

static void zoom(struct player *player, int step) {
    if (player_figure(player).is_diagram) {
        player_say(player, ROLE_NOTICE,
                   phrase_of("The lesson %s has no zoom.", player->problem->lesson->name));
        return;
    }
    const struct view view = player_view(player);
    player->viewport = view_zoomed(&view, step, NULL);
    if (player->mode && player->mode->type->pointing >= POINTS_BY_CURSOR)
        player->viewport.centre = player_moment(player).cursor;
}

/* By a quarter of what is in sight. */
static void pan(struct player *player, int across, int down) {
    if (player_figure(player).is_diagram) {
        player_shift(player)->across += across;
        player_shift(player)->down += down;
        return;
    }
    const struct view view = player_view(player);
    const struct point distance = {across * max_int(view.area.width / 4, view.shape.tile_width),
                                   down * max_int(view.area.height / 4, max_int(view.zoom, 1))};
    player->viewport = view_panned(&view, distance);
}

static void leave(struct player *player) {
    if (player->mode)
        modal_leave(player);
    else
        player->figure_alone = false;
}

/* Of two actions that are each other's opposite: 1 for the one named, and -1 for the other. */
static int sign(struct request request, enum action forward) {
    return request.action == forward ? 1 : -1;
}

static void perform_own(struct player *player, struct request request) {
    switch (request.action) {
    case ACTION_STEP:
    case ACTION_REWIND:
        if (turns_map(player, request.action))
            files_turn_page(player, sign(request, ACTION_STEP));
        else
            step(player, sign(request, ACTION_STEP));
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        player_seek(player, request.action == ACTION_FIRST ? 0 : UINT64_MAX);
        break;
    case ACTION_GO_TO:
        go_to(player, request.text);
        break;
    case ACTION_PLAY:
        toggle_playing(player);
        break;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        change_speed(player, sign(request, ACTION_FASTER));
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        zoom(player, sign(request, ACTION_ZOOM_IN));
        break;
    case ACTION_PAN_UP:
    case ACTION_PAN_DOWN:
        pan(player, 0, sign(request, ACTION_PAN_DOWN));
        break;
    case ACTION_PAN_LEFT:
    case ACTION_PAN_RIGHT:
        pan(player, sign(request, ACTION_PAN_RIGHT), 0);
        break;
    case ACTION_SCROLL_UP:
    case ACTION_SCROLL_DOWN:
        player_scroll(player, sign(request, ACTION_SCROLL_DOWN));
        break;
    case ACTION_MAP_ALONE:
        player->figure_alone = !player->figure_alone;
        break;
    case ACTION_THEME:
        player->theme = (player->theme + 1) % THEME_COUNT;
        break;
    case ACTION_NOTES:
    case ACTION_HELP:
        player_show(player, request.action == ACTION_HELP ? OVERLAY_HELP : OVERLAY_NOTES);
        break;
    case ACTION_OPEN:
        files_show_picker(player);
        break;
    case ACTION_NEXT_MAP:
    case ACTION_PREVIOUS_MAP:
        files_open_neighbour(player, sign(request, ACTION_NEXT_MAP));
        break;
    case ACTION_RELOAD:
        files_reload(player);
        break;
    case ACTION_SAVE:
    case ACTION_SAVE_AS:
        saving_save(player, request);
        break;
    case ACTION_SAVE_PICTURE:
        saving_save_picture(player, request);
        break;
    case ACTION_LEAVE:
        leave(player);
        break;
    case ACTION_QUIT:
        player->has_quit = true;
        break;
    default:
        if (action_moves_cursor(request.action))
            modal_move_cursor(player, request.action);
    }
}

void actions_perform(struct player *player, struct request request) {
    if (request.action == ACTION_NONE)
        return;
    if (!request.confirmed && !request.text && player_has_unsaved_work(player) &&
        drops_the_map(player, request.action))
        player_confirm(player, request, phrase_of("The map has unsaved changes. Drop them?"));
    else if (!modal_offer(player, request))
        perform_own(player, request);
}
