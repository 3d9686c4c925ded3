#include "mouse.h"

#include "actions.h"
#include "bars.h"
#include "modal.h"

#include <math.h>

static void paint_at(struct player *player, struct point at, enum action action) {
    const struct view view = player_view(player);
    struct point cell;
    if (!view_cell_at(&view, at, &cell) ||
        (action == ACTION_MARK_MORE && point_equals(cell, player->cursor)))
        return;
    modal_point_at(player, cell);
    actions_perform(player, (struct request){.action = action});
}

static void drag_to(struct player *player, struct point at) {
    struct drag *drag = &player->drag;
    drag->moved |= !point_equals(at, drag->start);
    if (drag->kind == DRAG_PAINT) {
        paint_at(player, at, ACTION_MARK_MORE);
    } else if (drag->kind == DRAG_FIGURE) {
        player->viewport =
            view_panned(&drag->view, (struct point){drag->start.x - at.x, drag->start.y - at.y});
    } else if (drag->kind == DRAG_TIMELINE) {
        const uint32_t last = player_last_position(player);
        const struct rect track = bars_timeline_track(player_layout(player).timeline, last);
        const double share = (double)max_int(at.x - track.x, 0) / max_int(track.width - 1, 1);
        player_seek(player, (uint64_t)llround(share * last));
    }
}

static void press(struct player *player, struct point at) {
    const struct layout layout = player_layout(player);
    const struct view view = player_view(player);
    const bool paints = player->mode && player->mode->type->pointing == PAINTS_BY_CURSOR;
    player->has_only_arrows = false;
    player->drag = (struct drag){.start = at, .view = view};
    if (paints && rect_contains(view.area, at)) {
        player->drag.kind = DRAG_PAINT;
        paint_at(player, at, ACTION_MARK);
    } else if (rect_contains(layout.timeline, at)) {
        player->drag.kind = DRAG_TIMELINE;
        drag_to(player, at);
    } else if (rect_contains(layout.figure, at) && !view.figure.is_diagram) {
        player->drag.kind = DRAG_FIGURE;
    }
}

/* Outside a mode it enters the lesson's first, if that has a cursor. */
static void click(struct player *player, struct point at) {
    const struct lesson *lesson = player->problem->lesson;
    struct point cell;
    if (!view_cell_at(&player->drag.view, at, &cell))
        return;
    if (!player->mode && lesson->mode_count > 0 && lesson->modes[0]->pointing == POINTS_BY_CURSOR)
        modal_enter(player, (struct opening){.mode = lesson->modes[0]});
    if (player->mode && player->mode->type->pointing != POINTS_NOWHERE)
        modal_point_at(player, cell);
}

static void turn_wheel(struct player *player, struct point at, int step) {
    const struct view view = player_view(player);
    if (rect_contains(view.pane, at) && !view.figure.is_diagram)
        player->viewport = view_zoomed(&view, step, &at);
    else
        player_scroll(player, -step);
}

void mouse_handle(struct player *player, struct event event) {
    switch (event.kind) {
    case EVENT_PRESS:
        press(player, event.at);
        break;
    case EVENT_DRAG:
        drag_to(player, event.at);
        break;
    case EVENT_RELEASE:
        drag_to(player, event.at);
        if (player->drag.kind == DRAG_FIGURE && !player->drag.moved)
            click(player, event.at);
        player->drag.kind = DRAG_NONE;
        break;
    case EVENT_WHEEL_UP:
    case EVENT_WHEEL_DOWN:
        turn_wheel(player, event.at, event.kind == EVENT_WHEEL_UP ? 1 : -1);
        break;
    case EVENT_KEY:
        break;
    }
}
