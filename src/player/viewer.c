/* One problem in one mode: its position, its view, and what each action does to them. */
#include "viewer.h"

#include <math.h>

int viewer_panel_rows(const struct viewer *viewer) {
    return viewer->mode->type->add_panels ? viewer->mode->panel_rows : WITHOUT_PANELS;
}

struct figures viewer_figures(const struct viewer *viewer) {
    struct figures figures = viewer->mode->figures;
    figures.first.on_paper = figures.second.on_paper = viewer->is_in_window;
    return figures;
}

struct layout viewer_layout(const struct viewer *viewer) {
    if (viewer->is_in_window)
        return (struct layout){.figure = viewer->screen};
    return layout_of(viewer->screen, viewer->mode->figures, viewer_panel_rows(viewer),
                     viewer->figure_alone);
}

/* Of the second figure if that is at `screen`, and otherwise of the first. */
static struct view view_at(const struct viewer *viewer, struct point screen) {
    struct view views[2];
    const int count =
        views_of(viewer_figures(viewer), viewer_layout(viewer).figure, viewer->viewport, views);
    return views[count > 1 && rect_contains(views[1].pane, screen)];
}

struct view viewer_view(const struct viewer *viewer) {
    return view_at(viewer, (struct point){-1, -1});
}

/* The figures as they stand now, to find things in. scene_finish must follow. */
static struct scene drawn_figures(const struct viewer *viewer) {
    struct view views[2];
    struct scene scene = {.is_picture = viewer->is_in_window, .is_in_window = viewer->is_in_window};
    scene_reset(&scene, viewer->screen.width, viewer->screen.height);
    views_of(viewer_figures(viewer), viewer_layout(viewer).figure, viewer->viewport, views);
    viewer->mode->type->draw(viewer->mode, views, &scene);
    return scene;
}

static void settle_position(struct viewer *viewer) {
    struct mode *mode = viewer->mode;
    const uint32_t position = (uint32_t)min_size(viewer->wanted_position, mode->last_position);
    if (position != mode->position && mode->figures.first.type->follows_action)
        viewer->viewport = (struct viewport){.zoom = viewer->viewport.zoom};
    mode->position = position;
}

void viewer_seek(struct viewer *viewer, uint64_t position) {
    playback_set_playing(&viewer->playback, false);
    viewer->wanted_position =
        position > viewer->mode->last_position ? UINT32_MAX : (uint32_t)position;
    settle_position(viewer);
    viewer->mode->line = viewer->mode->by_lines && position == 0 ? 1 : 0;
}

static bool is_at_end(struct mode *mode) {
    return mode->position == mode->last_position &&
           (mode->line == 0 || mode->line == mode->type->count_lines(mode));
}

bool viewer_can_step(const struct viewer *viewer, int action) {
    const struct mode *mode = viewer->mode;
    if (action == ACTION_STEP)
        return !is_at_end(viewer->mode);
    return mode->position > 0 || (mode->by_lines && mode->line != 1);
}

static void next_line(struct viewer *viewer) {
    struct mode *mode = viewer->mode;
    if (is_at_end(mode))
        return;
    if (mode->line == 0 || mode->line == mode->type->count_lines(mode)) {
        viewer->wanted_position = mode->position + 1;
        settle_position(viewer);
        mode->line = 0;
    }
    mode->line++;
}

static void previous_line(struct viewer *viewer) {
    struct mode *mode = viewer->mode;
    const uint32_t line = mode->line > 0 ? mode->line : mode->type->count_lines(mode);
    if (line > 1 || mode->position == 0) {
        mode->line = (uint32_t)max_size(line - 1, 1);
        return;
    }
    viewer_seek(viewer, mode->position - 1);
    mode->line = mode->type->count_lines(mode);
}

/* A whole step on first finishes the position whose lines are being run. */
static void take_step(struct viewer *viewer, bool is_forward, bool by_lines) {
    struct mode *mode = viewer->mode;
    playback_set_playing(&viewer->playback, false);
    if (by_lines) {
        (is_forward ? next_line : previous_line)(viewer);
    } else if (is_forward) {
        const bool is_midway = mode->line > 0 && mode->line < mode->type->count_lines(mode);
        viewer_seek(viewer, min_size(mode->position + (is_midway ? 0 : 1), mode->last_position));
    } else {
        viewer_seek(viewer, max_size(mode->position, 1) - 1);
    }
}

/* Lines are played to be read, however many there are. */
uint32_t viewer_playback_length(const struct viewer *viewer) {
    return viewer->mode->by_lines ? 0 : viewer->mode->last_position;
}

void viewer_seek_tick(struct viewer *viewer, uint64_t tick) {
    const struct mode *mode = viewer->mode;
    if (tick > mode->last_tick)
        viewer_seek(viewer, UINT64_MAX);
    else
        viewer_seek(viewer,
                    mode->type->position_of ? mode->type->position_of(mode, (uint32_t)tick) : tick);
}

uint32_t viewer_tick(const struct viewer *viewer) {
    const struct mode *mode = viewer->mode;
    return mode->type->tick_of ? mode->type->tick_of(mode, mode->position) : mode->position;
}

double viewer_advance(struct viewer *viewer, double now) {
    struct mode *mode = viewer->mode;
    if (!mode || mode->menu) /* a menu hides the figure */
        playback_set_playing(&viewer->playback, false);
    if (!mode || !viewer->playback.playing)
        return -1;
    double wait = 0;
    const size_t due =
        playback_steps_due(&viewer->playback, now, viewer_playback_length(viewer), &wait);
    for (size_t i = 0; mode->by_lines && i < due; i++)
        next_line(viewer);
    if (!mode->by_lines && due > 0) {
        viewer->wanted_position = (uint32_t)min_size(mode->position + due, mode->last_position);
        mode->line = 0;
        settle_position(viewer);
    }
    if (!is_at_end(mode))
        return wait;
    playback_set_playing(&viewer->playback, false);
    return -1;
}

/* A viewport means nothing to another kind of figure. */
static void fit_viewport(struct viewer *viewer, const struct figure_type *before) {
    if (viewer->mode->figures.first.type != before)
        viewer->viewport = (struct viewport){0};
}

static uint64_t version_of(const struct problem *problem) {
    return (uint64_t)problem->revision << 32 | problem->run_count;
}

void viewer_leave(struct viewer *viewer) {
    if (viewer_is_plain(viewer))
        return;
    const uint32_t tick = viewer_tick(viewer);
    const struct figure_type *figure = viewer->mode->figures.first.type;
    /* A mode may have shown another problem, whose IDs mean nothing here. */
    viewer->plain->cursor = viewer->mode->own_problem ? NO_ID : viewer->mode->cursor;
    const bool is_kept = viewer->mode->type->write_work != NULL;
    mode_free(is_kept ? viewer->kept : viewer->mode);
    viewer->kept = is_kept ? viewer->mode : viewer->kept;
    viewer->kept_version = is_kept ? version_of(viewer->plain->problem) : viewer->kept_version;
    viewer->mode = viewer->plain;
    viewer->drag.kind = DRAG_NONE;
    mode_follow_problem(viewer->plain);
    fit_viewport(viewer, figure);
    viewer_seek(viewer, tick);
}

void viewer_close(struct viewer *viewer) {
    if (!viewer_is_plain(viewer))
        mode_free(viewer->mode);
    mode_free(viewer->plain);
    mode_free(viewer->kept);
    viewer->mode = viewer->plain = viewer->kept = NULL;
}

bool viewer_open(struct viewer *viewer, struct problem *problem, struct error *error) {
    struct mode *plain = mode_new(problem->lesson->modes[0], problem, error);
    if (!plain)
        return false;
    viewer_close(viewer);
    viewer->mode = viewer->plain = plain;
    viewer->viewport = (struct viewport){0};
    viewer->drag.kind = DRAG_NONE;
    plain->progress = viewer->progress;
    plain->has_buttons = viewer->is_in_window;
    viewer_seek(viewer, 0);
    return true;
}

static struct reply carry_out(struct viewer *viewer, struct reply reply) {
    if (reply.kind == REPLY_SEEK)
        viewer_seek(viewer, reply.position);
    else if (reply.kind == REPLY_LEAVE)
        viewer_leave(viewer);
    settle_position(viewer);
    return reply;
}

/* A cursor that was left out of sight comes to where the user is looking. */
static void fetch_cursor(struct viewer *viewer) {
    struct scene drawn = drawn_figures(viewer);
    const struct view view = viewer_view(viewer);
    viewer->mode->cursor = view.figure.type->id_in_sight(&view, &drawn, viewer->mode->cursor);
    scene_finish(&drawn);
}

struct reply viewer_enter(struct viewer *viewer, const struct mode_type *type,
                          const char *argument) {
    viewer_leave(viewer);
    playback_set_playing(&viewer->playback, false);
    const struct mode *plain = viewer->plain;
    if (type == plain->type)
        return reply_of(REPLY_DONE);
    if (type->pointing != POINTS_NOWHERE)
        fetch_cursor(viewer);
    struct mode *kept = viewer->kept;
    if (kept && kept->type == type && kept->has_work && !argument &&
        viewer->kept_version == version_of(plain->problem)) {
        viewer->mode = kept;
        viewer->kept = NULL;
        fit_viewport(viewer, plain->figures.first.type);
        return carry_out(viewer, reply_seek(kept->position));
    }
    struct error error;
    struct mode *mode = mode_new(type, plain->problem, &error);
    if (!mode)
        return reply_error(&error);
    mode->progress = viewer->progress;
    mode->position = viewer_tick(viewer);
    mode->has_buttons = mode->is_tapped = viewer->is_in_window;
    mode->cursor = plain->cursor;
    mode->shows_notes = type == plain->problem->first_mode.type;
    const struct reply reply = type->enter ? type->enter(mode, argument) : reply_of(REPLY_DONE);
    if (reply.kind == REPLY_FAIL)
        mode_free(mode);
    else
        viewer->mode = mode;
    fit_viewport(viewer, plain->figures.first.type);
    return carry_out(viewer, reply);
}

static struct reply gesture(struct viewer *viewer, enum gesture kind) {
    struct mode *mode = viewer->mode;
    return mode->type->point ? carry_out(viewer, mode->type->point(mode, kind))
                             : reply_of(REPLY_DONE);
}

/* Puts the cursor on a thing, and pans until that is in sight. */
static struct reply point_at(struct viewer *viewer, uint32_t id) {
    const struct view view = viewer_view(viewer);
    viewer->mode->cursor = id;
    viewer->viewport = view.figure.type->showing(&view, id);
    return gesture(viewer, GESTURE_MOVE);
}

static struct reply move_cursor(struct viewer *viewer, enum direction direction) {
    struct scene drawn = drawn_figures(viewer);
    const struct view view = viewer_view(viewer);
    const uint32_t id =
        view.figure.type->id_towards(&view, &drawn, viewer->mode->cursor, direction);
    scene_finish(&drawn);
    viewer->mode->is_tapped = false;
    return point_at(viewer, id);
}

static void zoom(struct viewer *viewer, int step) {
    struct view view = viewer_view(viewer);
    viewer->viewport = view.figure.type->zoomed(&view, step, NULL);
    view = viewer_view(viewer);
    if (viewer->mode->type->pointing >= POINTS_BY_CURSOR)
        viewer->viewport = view.figure.type->showing(&view, viewer->mode->cursor);
}

/* By a quarter of what is in sight, and at least a tile. */
static void pan(struct viewer *viewer, enum direction direction) {
    const struct view view = viewer_view(viewer);
    const struct point way = neighbour_of((struct point){0, 0}, direction);
    const struct point distance = {
        way.x * max_int(view.area.width / 4, max_int(view.shape.tile_width, 1)),
        way.y * max_int(view.area.height / 4, max_int(view.shape.tile_height, 1))};
    viewer->viewport = view.figure.type->panned(&view, distance);
}

static void toggle_playing(struct viewer *viewer) {
    const bool playing = !viewer->playback.playing;
    if (playing && is_at_end(viewer->mode))
        viewer_seek(viewer, 0);
    playback_set_playing(&viewer->playback, playing);
}

static struct reply change_speed(struct viewer *viewer, int doublings) {
    const uint32_t length = viewer_playback_length(viewer);
    playback_change_speed(&viewer->playback, doublings, length);
    if (viewer->playback.playing)
        return reply_of(REPLY_DONE);
    return reply_text(REPLY_SAY,
                      phrase_of("Speed: %g a second.%s", playback_rate(&viewer->playback, length),
                                mode_hint(viewer->mode, " Space plays.")));
}

static struct reply go_to(struct viewer *viewer, const char *typed) {
    uint64_t tick = 0;
    if (!typed)
        return reply_text(REPLY_ASK, phrase_of("Go to tick:"));
    if (!span_to_number(span_of(typed), &tick))
        return reply_text(REPLY_FAIL, phrase_of("'%s' is not a tick. Type a number from 0 to %u.",
                                                typed, viewer->mode->last_tick));
    viewer_seek_tick(viewer, tick);
    return reply_of(REPLY_DONE);
}

static struct reply act_in_mode(struct viewer *viewer, int action, const char *answer) {
    struct mode *mode = viewer->mode;
    const struct figure_type *figure = mode->figures.first.type;
    const struct reply reply = mode->type->act(mode, action, answer);
    fit_viewport(viewer, figure);
    return carry_out(viewer, reply);
}

struct reply viewer_act(struct viewer *viewer, int action, const char *answer) {
    struct mode *mode = viewer->mode;
    viewer->drag.kind = DRAG_NONE;
    switch (action) {
    case ACTION_STEP:
    case ACTION_REWIND:
        take_step(viewer, action == ACTION_STEP, mode->by_lines);
        break;
    case ACTION_NEXT_LINE:
    case ACTION_PREVIOUS_LINE:
        take_step(viewer, action == ACTION_NEXT_LINE, true);
        break;
    case ACTION_SWITCH_STEP:
        mode->by_lines = !mode->by_lines;
        mode->keys.rows = (mode->by_lines ? mode->type->keys_by_lines : mode->type->keys).rows;
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        return carry_out(viewer, reply_seek(action == ACTION_FIRST ? 0 : UINT32_MAX));
    case ACTION_GO_TO:
        return go_to(viewer, answer);
    case ACTION_SLOWER:
    case ACTION_FASTER:
        return change_speed(viewer, action == ACTION_FASTER ? 1 : -1);
    case ACTION_OF_LESSON:
        viewer->viewport = (struct viewport){0};
        return mode->problem->lesson->act(mode->problem, viewer->progress);
    case ACTION_PRESS:
        return answer ? act_in_mode(viewer, action, answer) : gesture(viewer, GESTURE_PRESS);
    case ACTION_PLAY:
        toggle_playing(viewer);
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        zoom(viewer, action == ACTION_ZOOM_IN ? 1 : -1);
        break;
    case ACTION_SCROLL_UP:
    case ACTION_SCROLL_DOWN:
        viewer->viewport.page += action == ACTION_SCROLL_DOWN ? 1 : -1;
        break;
    case ACTION_MAP_ALONE:
        viewer->figure_alone = !viewer->figure_alone;
        break;
    case ACTION_LEAVE:
        viewer->figure_alone &= !viewer_is_plain(viewer);
        viewer_leave(viewer);
        break;
    default:
        if (action >= ACTION_OF_MODE)
            return act_in_mode(viewer, action, answer);
        if (action >= ACTION_CURSOR && action < ACTION_CURSOR + DIRECTION_COUNT)
            return move_cursor(viewer, (enum direction)(action - ACTION_CURSOR));
        if (action >= ACTION_PAN && action < ACTION_PAN + DIRECTION_COUNT)
            pan(viewer, (enum direction)(action - ACTION_PAN));
    }
    return reply_of(REPLY_DONE);
}

static uint32_t id_at(const struct viewer *viewer, struct point screen) {
    struct scene drawn = drawn_figures(viewer);
    const struct view view = view_at(viewer, screen);
    const uint32_t id = view.figure.type->id_at(&view, &drawn, screen);
    scene_finish(&drawn);
    return id;
}

static struct reply paint_at(struct viewer *viewer, struct point at, enum gesture kind) {
    const uint32_t id = id_at(viewer, at); /* which also brings the mode's drawing up to date */
    viewer->mode->pointer = at;
    viewer->mode->is_tapped = viewer->is_in_window;
    if (viewer->mode->type->pointing == PAINTS_BY_POINTER)
        return gesture(viewer, kind);
    if (id == NO_ID || (kind == GESTURE_DRAG && id == viewer->mode->cursor))
        return reply_of(REPLY_DONE);
    point_at(viewer, id);
    return gesture(viewer, kind);
}

static struct reply drag_to(struct viewer *viewer, struct point at) {
    struct drag *drag = &viewer->drag;
    drag->moved |= !point_equals(at, drag->start);
    if (drag->kind == DRAG_PAINT)
        return paint_at(viewer, at, GESTURE_DRAG);
    if (drag->kind == DRAG_FIGURE) {
        viewer->viewport = drag->view.figure.type->panned(
            &drag->view, (struct point){drag->start.x - at.x, drag->start.y - at.y});
    } else if (drag->kind == DRAG_TIMELINE) {
        const uint32_t last = viewer->mode->last_position;
        const struct rect track = layout_track(viewer_layout(viewer), last);
        const double share = (double)max_int(at.x - track.x, 0) / max_int(track.width - 1, 1);
        viewer_seek(viewer, (uint64_t)llround(share * last));
    }
    return reply_of(REPLY_DONE);
}

static struct reply press(struct viewer *viewer, struct point at) {
    const struct layout layout = viewer_layout(viewer);
    struct drag *drag = &viewer->drag;
    *drag = (struct drag){.start = at, .view = view_at(viewer, at)};
    if (viewer->mode->type->pointing >= PAINTS_BY_CURSOR && rect_contains(drag->view.area, at)) {
        drag->kind = DRAG_PAINT;
        return paint_at(viewer, at, GESTURE_PRESS);
    }
    if (rect_contains(layout.timeline, at))
        drag->kind = DRAG_TIMELINE;
    else if (rect_contains(layout.figure, at))
        drag->kind = DRAG_FIGURE;
    return drag_to(viewer, at);
}

/* In the plain view it enters the lesson's next mode, if that has a cursor. */
static struct reply click(struct viewer *viewer, struct point at) {
    const struct mode_type *next = viewer->mode->problem->lesson->modes[1];
    const uint32_t id = id_at(viewer, at);
    if (id != NO_ID && viewer_is_plain(viewer) && next && next->pointing == POINTS_BY_CURSOR) {
        viewer->plain->cursor = id;
        return viewer_enter(viewer, next, NULL);
    }
    return id != NO_ID && viewer->mode->type->pointing != POINTS_NOWHERE ? point_at(viewer, id)
                                                                         : reply_of(REPLY_DONE);
}

static void turn_wheel(struct viewer *viewer, struct point at, int step) {
    const struct view view = view_at(viewer, at);
    if (rect_contains(view.pane, at) && !view.figure.type->follows_action)
        viewer->viewport = view.figure.type->zoomed(&view, step, &at);
    else
        viewer->viewport.page -= step;
}

struct reply viewer_handle_mouse(struct viewer *viewer, struct event event) {
    if (viewer->mode->menu)
        return reply_of(REPLY_DONE);
    if (event.kind == EVENT_PRESS)
        return press(viewer, event.at);
    if (event.kind == EVENT_WHEEL_UP || event.kind == EVENT_WHEEL_DOWN) {
        turn_wheel(viewer, event.at, event.kind == EVENT_WHEEL_UP ? 1 : -1);
        return reply_of(REPLY_DONE);
    }
    const struct reply reply = drag_to(viewer, event.at);
    const bool is_click = viewer->drag.kind == DRAG_FIGURE && !viewer->drag.moved;
    if (event.kind != EVENT_RELEASE)
        return reply;
    viewer->drag.kind = DRAG_NONE;
    return is_click ? click(viewer, event.at) : reply;
}
