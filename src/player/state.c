#include "state.h"

struct figure player_figure(const struct player *player) {
    return player->mode ? player->mode->figure : player->problem->figure;
}

struct layout player_layout(const struct player *player) {
    return layout_of(player->screen, player_figure(player),
                     player->mode ? player->mode->type->panel_rows : 0, player->figure_alone);
}

struct view player_view(const struct player *player) {
    return view_of(player_figure(player), player_layout(player).figure, player->viewport);
}

uint32_t player_last_position(const struct player *player) {
    return player->mode ? player->mode->last_position : player->problem->last_tick;
}

uint32_t player_last_tick(const struct player *player) {
    return player->mode ? player->mode->last_tick : player->problem->last_tick;
}

struct moment player_moment(const struct player *player) {
    const struct figure figure = player_figure(player);
    return (struct moment){(uint32_t)min_size(player->position, player_last_position(player)),
                           {clamp_int(player->cursor.x, 0, figure.width - 1),
                            clamp_int(player->cursor.y, 0, figure.height - 1)}};
}

uint32_t player_tick(const struct player *player) {
    const struct mode *mode = player->mode;
    const uint32_t position = player_moment(player).position;
    return mode && mode->type->tick_of ? mode->type->tick_of(mode, position) : position;
}

static double now(const struct player *player) {
    return player->setup.clock ? player->setup.clock() : clock_seconds();
}

static bool report_progress(void *context, const char *stage, size_t done, size_t total) {
    const double seconds_between_showings = 0.05;
    struct player *player = context;
    struct wait *wait = &player->wait;
    if (now(player) < wait->next_showing || !player->host.keep_waiting)
        return true;
    wait->next_showing = now(player) + seconds_between_showings;
    wait->stage = stage;
    wait->done = done;
    wait->total = total;
    return player->host.keep_waiting(player->host.context);
}

void player_begin_wait(struct player *player, struct phrase heading) {
    const double seconds_before_progress = 0.2;
    player->wait = (struct wait){heading,
                                 {.report = report_progress, .context = player},
                                 .next_showing = now(player) + seconds_before_progress};
}

void player_end_wait(struct player *player) {
    player->wait = (struct wait){0};
}

struct shift *player_shift(struct player *player) {
    const uint32_t position = player_moment(player).position;
    if (player->shifted_position != position)
        player->shift = (struct shift){0};
    player->shifted_position = position;
    return &player->shift;
}

void player_scroll(struct player *player, int pages) {
    if (player_figure(player).is_diagram)
        player_shift(player)->pages += pages;
    else
        scroll_turn_page(&player->scroll, pages);
}

bool player_has_unsaved_work(const struct player *player) {
    return player->problem && player->problem->edition.revision != player->saved.revision;
}

void player_seek(struct player *player, uint64_t position) {
    playback_set_playing(&player->playback, false);
    player->position = position > player_last_position(player) ? UINT32_MAX : (uint32_t)position;
}

void player_seek_tick(struct player *player, uint64_t tick) {
    const struct mode *mode = player->mode;
    if (tick > player_last_tick(player))
        player_seek(player, UINT64_MAX);
    else
        player_seek(player, mode && mode->type->position_of
                                ? mode->type->position_of(mode, (uint32_t)tick)
                                : tick);
}

void player_say(struct player *player, enum role role, struct phrase text) {
    player->banner = (struct banner){role, text};
}

void player_show(struct player *player, enum overlay overlay) {
    playback_set_playing(&player->playback, false);
    player->drag.kind = DRAG_NONE;
    player->overlay = overlay;
    player->sheet = (struct scroll){0};
}

void player_ask(struct player *player, enum action action, struct phrase question,
                const char *suggestion) {
    player->prompt = (struct prompt){question, phrase_of("%s", suggestion), action};
    player_show(player, OVERLAY_QUESTION);
}

void player_confirm(struct player *player, struct request request, struct phrase question) {
    player_ask(player, request.action, question, request.text ? request.text : "");
    player_show(player, OVERLAY_CONFIRMATION);
}
