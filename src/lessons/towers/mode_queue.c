/* The queue, one dequeue at a time. */
#include "modes.h"
#include "queue_panels.h"

struct queue_mode {
    struct mode mode;
    struct dequeue dequeue;
};

static const struct key_row keys[] = {
    {{{'l', ACTION_NEXT_CHOICE}}, .help = "mark late (on dequeue)", .hint = "mark late"},
    {{{'u', ACTION_LEAVE}}, .help = "back to whole ticks", .hint = "ticks"},
};

static const struct dequeue *dequeue_at(struct mode *mode, struct moment moment) {
    struct dequeue *dequeue = &((struct queue_mode *)mode)->dequeue;
    dequeue_seek(dequeue, moment.position);
    return dequeue;
}

static struct reply start(struct mode *mode, enum marking marking, uint32_t tick) {
    struct dequeue *dequeue = &((struct queue_mode *)mode)->dequeue;
    struct dequeue fresh;
    struct error error;
    if (!dequeue_init(&fresh, board_of(mode->problem)->record, marking, mode->progress, &error)) {
        dequeue_finish(&fresh);
        return reply_text(REPLY_FAIL, error.message);
    }
    dequeue_finish(dequeue);
    *dequeue = fresh;
    mode->keys = (struct key_table)KEY_TABLE(keys);
    mode->title = phrase_of(marking == MARK_ON_ENQUEUE ? "The queue" : "Marked on dequeue");
    mode->counts_steps = true;
    mode->last_position = dequeue->steps;
    return reply_seek(tick == 0 ? 0 : dequeue_step_of(dequeue, tick));
}

static struct reply act(struct mode *mode, struct order order) {
    const struct dequeue *dequeue = &((struct queue_mode *)mode)->dequeue;
    if (order.action == ACTION_ENTER)
        return start(mode, MARK_ON_ENQUEUE, order.moment.position);
    if (order.action == ACTION_NEXT_CHOICE)
        return start(mode, dequeue->marking == MARK_ON_ENQUEUE ? MARK_ON_DEQUEUE : MARK_ON_ENQUEUE,
                     dequeue_tick_of(dequeue, order.moment.position));
    return reply_of(REPLY_PASS);
}

/* Waiting cells are bright. One that is not marked yet shows how often it is in the queue. */
static void draw_waiting(const struct board *board, const struct dequeue *dequeue,
                         const struct view *view, const struct grid *grid, struct scene *scene) {

    const bool late = dequeue->marking == MARK_ON_DEQUEUE;
    for (uint32_t i = dequeue->step; i < dequeue->tail; i++) {
        const struct queue_entry entry = dequeue_entry(dequeue, i);
        struct tile *tile = view_tile(view, grid, entry.at);
        if (!tile || (late && tile->badge == BADGE_FRESH))
            continue;
        *tile = board_tile(board, entry.troops, entry.troops.tick);
        if (!late || entry.troops.tick == 0)
            continue;
        size_t copies = 0;
        for (uint32_t other = i; other < min_size(dequeue->tail, i + MARK_LATE_MAX_WAITING);
             other++)
            copies += point_equals(dequeue_entry(dequeue, other).at, entry.at);
        const struct phrase many = phrase_of("%zu", copies);
        const bool fits = (int)many.length <= view->shape.tile_width;
        tile->label = fits ? scene_keep(scene, span_of(many.text)) : "*";
    }
}

static void draw_figure(struct mode *mode, struct moment moment, const struct view *view,
                        struct scene *scene) {
    const struct dequeue *dequeue = dequeue_at(mode, moment);
    const struct board *board = board_of(mode->problem);
    const struct grid grid =
        board_draw(board, dequeue_tick_of(dequeue, dequeue->step), view, scene);
    if (grid.tiles && view->scale == 1) {
        for (struct point at = {0, 0}; at.y < grid.rows; at.y++)
            for (at.x = 0; at.x < grid.columns; at.x++)
                *grid_tile(&grid, at) = board_tile(
                    board, record_cell(dequeue->grid, view_cell_of(view, at)), TICK_NEVER - 1);
        draw_waiting(board, dequeue, view, &grid, scene);
    }
    if (dequeue->step > 0)
        view_outline(view, &grid, dequeue_entry(dequeue, dequeue->step - 1).at, OUTLINE_CURSOR);
}

static void draw_panels(struct mode *mode, struct moment moment, const struct view *view,
                        struct rect area, struct scene *scene) {
    (void)view;
    queue_panels_draw(board_of(mode->problem), dequeue_at(mode, moment), area, scene);
}

static struct phrase narrate_end(const struct dequeue *dequeue) {
    if (dequeue->capped)
        return phrase_of("Cut off with %u waiting. Marked on enqueue, the whole search takes %u "
                         "steps.",
                         dequeue->tail - dequeue->step, dequeue->record->queued);
    if (dequeue->marking == MARK_ON_DEQUEUE)
        return phrase_of("The queue is empty after %u steps. Marked on enqueue, it takes %u.",
                         dequeue->steps, dequeue->record->queued);
    return phrase_of("The queue is empty, so the search is over. Each cell was in it once.");
}

static struct phrase narrate(struct mode *mode, struct moment moment) {
    const struct dequeue *dequeue = dequeue_at(mode, moment);
    if (dequeue->step == dequeue->steps)
        return narrate_end(dequeue);
    if (dequeue->step == 0)
        return mode->shows_notes && mode->problem->notes
                   ? phrase_of("%s", mode->problem->notes)
                   : phrase_of("The towers are in the queue, in reading order.");
    size_t counts[FATE_QUEUED + 1] = {0};
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        counts[dequeue->fates[direction]]++;
    const struct point at = dequeue_entry(dequeue, dequeue->step - 1).at;
    const size_t joined = counts[FATE_CLAIMED] + counts[FATE_QUEUED];
    struct phrase text = phrase_of("%d,%d leaves the queue, and ", at.x, at.y);
    if (joined == 0)
        phrase_add(&text, "no cell joins it.");
    else
        phrase_add(&text, "%zu cell%s join%s it.", joined, plural(joined), joined == 1 ? "s" : "");
    if (counts[FATE_TIE] > 0)
        phrase_add(&text, " A rival came in the same tick: a tie.");
    else if (dequeue->marking == MARK_ON_DEQUEUE)
        phrase_add(&text, " Numbers count a cell's copies in the queue.");
    return text;
}

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    return dequeue_tick_of(&((const struct queue_mode *)mode)->dequeue, position);
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    return dequeue_step_of(&((const struct queue_mode *)mode)->dequeue, tick);
}

static void finish(struct mode *mode) {
    dequeue_finish(&((struct queue_mode *)mode)->dequeue);
}

const struct mode_type queue_mode = {
    .name = "queue",
    .opener = {{{'u', ACTION_ENTER}}, .help = "the queue, step by step"},
    .panel_rows = 8,
    .size = sizeof(struct queue_mode),
    .act = act,
    .draw_figure = draw_figure,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
    .finish = finish,
};
