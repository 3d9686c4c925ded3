/* The queue, one dequeue or one line at a time, with the cell taken out and the code. */
#include "listings.h"

enum {
    QUEUE_LEAST_ROWS = 4,
    QUEUE_MOST_ROWS = 12,
};

static void draw_chip(const struct board *board, struct queue_entry entry, struct rect *line,
                      struct scene *scene) {
    const struct tile tile = board_owner_tile(board, entry.troops.owner);
    scene_print(scene, line, tile.style, "%s %d,%d", tile.label, entry.at.x, entry.at.y);
}

static void draw_taken(const struct board *board, const struct dequeue *dequeue, struct rect area,
                       struct scene *scene) {
    static const char *const directions[] = {
        [UP] = "up", [DOWN] = "down", [LEFT] = "left", [RIGHT] = "right"};
    static const char *const results[] = {
        [VISIT_WALL] = "wall",       [VISIT_EDGE] = "edge", [VISIT_SEEN] = "seen",
        [VISIT_CLAIMED] = "claimed", [VISIT_TIE] = "tie",   [VISIT_QUEUED] = "queued"};
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Taken out: %s",
                dequeue->step ? "" : "none yet");
    if (dequeue->step == 0)
        return;
    draw_chip(board, dequeue_entry(dequeue, dequeue->step - 1), &line, scene);
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (direction % 2 == 0)
            line = rect_cut_top(&area, 1);
        const enum visit_result result = dequeue->results[direction];
        struct rect half = rect_cut_left(&line, PANEL_MIN_WIDTH / 2);
        scene_print(scene, &half, style_of(ROLE_FAINT), "%-6s", directions[direction]);
        const struct style style = {result == VISIT_TIE ? ROLE_TIE : ROLE_PLAIN,
                                    .bold = result > VISIT_SEEN};
        scene_print(scene, &half, style, "%s", results[result]);
    }
}

/* Of too many, it shows those at the end where the queue is changing. */
static void draw_entries(const struct board *board, const struct towers_stop *stop, uint32_t from,
                         uint32_t to, bool at_back, struct rect area, struct scene *scene) {
    const struct map *map = board->record->map;
    const int width = map->id_width + digit_count((uint64_t)map->width - 1) +
                      digit_count((uint64_t)map->height - 1) + 3;
    const uint32_t per_row = (uint32_t)max_int((area.width + 1) / width, 1);
    const uint32_t slots = per_row * (uint32_t)area.height;
    const uint32_t hidden = to - from > slots ? to - from - slots + 1 : 0;
    const uint32_t count_slot = at_back ? 0 : slots - 1;
    from += at_back ? hidden : 0;
    for (uint32_t slot = 0; slot < slots && from < to; slot++) {
        struct rect chip = {area.x + (int)(slot % per_row) * width, area.y + (int)(slot / per_row),
                            min_int(width - 1, area.width), 1};
        if (hidden > 0 && slot == count_slot)
            scene_print(scene, &chip, style_of(ROLE_FAINT), "…%u", hidden);
        else
            draw_chip(board, towers_stop_entry(stop, from++), &chip, scene);
    }
}

static void draw_queue(const struct board *board, const struct towers_stop *stop, struct rect area,
                       struct scene *scene) {
    const struct dequeue *dequeue = stop->dequeue;
    const uint32_t waiting = stop->tail - dequeue->step;
    struct rect line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "Queue: %u", waiting);
    if (waiting == 0)
        return;
    const uint32_t tick = dequeue_entry(dequeue, dequeue->step).troops.tick;
    const uint32_t border = (uint32_t)min_size(dequeue_first_of(dequeue, tick + 1), stop->tail);
    scene_print(scene, &line, style_of(ROLE_FAINT), ", tick %u in front", tick);
    if (area.height < QUEUE_LEAST_ROWS - 1) {
        draw_entries(board, stop, dequeue->step, stop->tail, false, area, scene);
        return;
    }
    draw_entries(board, stop, dequeue->step, border, false, rect_cut_top(&area, area.height / 2),
                 scene);
    line = rect_cut_top(&area, 1);
    scene_print(scene, &line, style_of(ROLE_ACCENT), "━━ then tick %u ", tick + 1);
    scene_share(scene, ITEM_EXTENT, line, style_of(ROLE_ACCENT), (struct share){0, 1});
    draw_entries(board, stop, border, stop->tail, true, area, scene);
}

struct queue_mode {
    struct mode mode;
    struct dequeue dequeue;
};

#define QUEUE_KEY_ROWS                                                                             \
    {{{'l', ACTION_OF_MODE}}, .help = "mark late (on dequeue)", .hint = "mark late"}, {            \
        {{'u', ACTION_LEAVE}}, .help = "back to whole ticks", .hint = "ticks"                      \
    }

static const struct key_row keys[] = {CODE_KEY_ROWS("dequeue", "line"), QUEUE_KEY_ROWS};
static const struct key_row keys_by_lines[] = {CODE_KEY_ROWS("line", "dequeue"), QUEUE_KEY_ROWS};

static const struct dequeue *dequeue_at(struct mode *mode) {
    struct dequeue *dequeue = &((struct queue_mode *)mode)->dequeue;
    dequeue_seek(dequeue, mode->position);
    return dequeue;
}

static struct towers_stop stop_of(struct mode *mode) {
    return towers_stop_at(dequeue_at(mode), mode->line);
}

static uint32_t count_lines(struct mode *mode) {
    return stop_of(mode).line_count;
}

static struct reply start(struct mode *mode, enum marking marking, uint32_t tick) {
    struct dequeue *dequeue = &((struct queue_mode *)mode)->dequeue;
    struct dequeue fresh;
    struct error error;
    if (!dequeue_init(&fresh, board_of(mode)->record, marking, mode->progress, &error)) {
        dequeue_finish(&fresh);
        return reply_error(&error);
    }
    dequeue_finish(dequeue);
    *dequeue = fresh;
    mode->title = marking == MARK_ON_ENQUEUE ? "The queue" : "Marked on dequeue";
    mode->last_position = dequeue->steps;
    return reply_seek(tick == 0 ? 0 : dequeue_step_of(dequeue, tick));
}

static bool accepts(const struct problem *problem, struct span argument, struct error *error) {
    (void)problem;
    return span_is(argument, "late") ||
           error_set(error, "the queue takes only 'late', to mark on dequeue, and not '%s'",
                     reader_quote(argument).text);
}

static struct reply enter(struct mode *mode, const char *late) {
    return start(mode, late ? MARK_ON_DEQUEUE : MARK_ON_ENQUEUE, mode->position);
}

static struct reply switch_marking(struct mode *mode, int action, const char *answer) {
    (void)action, (void)answer;
    const struct dequeue *dequeue = &((struct queue_mode *)mode)->dequeue;
    return start(mode, dequeue->marking == MARK_ON_ENQUEUE ? MARK_ON_DEQUEUE : MARK_ON_ENQUEUE,
                 dequeue_tick_of(dequeue, mode->position));
}

/* Waiting cells are bright. One that is not marked yet shows how often it is in the queue. */
static void draw_waiting(const struct board *board, const struct towers_stop *stop,
                         const struct view *view, const struct grid *grid, struct scene *scene) {
    const struct dequeue *dequeue = stop->dequeue;
    const bool late = dequeue->marking == MARK_ON_DEQUEUE;
    for (uint32_t i = dequeue->step; i < stop->tail; i++) {
        const struct queue_entry entry = towers_stop_entry(stop, i);
        struct tile *tile = view_tile(view, grid, entry.at);
        if (!tile || (late && tile->badge == BADGE_FRESH))
            continue;
        *tile = board_tile(board, entry.troops, entry.troops.tick);
        if (!late || entry.troops.tick == 0)
            continue;
        size_t copies = 0;
        for (uint32_t other = i; other < min_size(stop->tail, i + MARK_LATE_MAX_WAITING); other++)
            copies += point_equals(dequeue_entry(dequeue, other).at, entry.at);
        const struct phrase many = phrase_of("%zu", copies);
        const bool fits = (int)many.length <= view->shape.tile_width;
        tile->label = fits ? scene_keep(scene, span_of(many.text)) : "*";
    }
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct towers_stop stop = stop_of(mode);
    const struct dequeue *dequeue = stop.dequeue;
    const struct board *board = board_of(mode);
    const struct grid grid =
        board_draw(board, dequeue_tick_of(dequeue, dequeue->step), view, scene);
    if (grid.tiles && view->scale == 1) {
        for (struct point at = {0, 0}; at.y < grid.rows; at.y++)
            for (at.x = 0; at.x < grid.columns; at.x++)
                *grid_tile(&grid, at) = board_tile(
                    board, towers_stop_cell(&stop, view_cell_of(view, at)), TICK_NEVER - 1);
        draw_waiting(board, &stop, view, &grid, scene);
    }
    if (dequeue->step == 0)
        return;
    const struct point taken = dequeue_entry(dequeue, dequeue->step - 1).at;
    if (stop.direction < DIRECTION_COUNT &&
        dequeue->results[stop.direction] != VISIT_EDGE) /* v gets a question mark */
        view_outline(view, &grid, neighbour_of(taken, stop.direction), OUTLINE_MISSED);
    view_outline(view, &grid, taken, OUTLINE_CURSOR);
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    const struct towers_stop stop = stop_of(mode);
    const struct code_listing listing = towers_listing(stop.dequeue);
    const bool has_notes = mode->shows_notes && mode->position == 0 && mode->line > 0;
    struct code_room room =
        code_draw(&listing, stop.operation, has_notes ? mode->problem->notes : NULL,
                  QUEUE_LEAST_ROWS, area, scene);
    if (mode->line > 0)
        towers_stop_draw_values(&stop, &room.values, scene);
    else
        draw_taken(board_of(mode), stop.dequeue, room.values.rest, scene);
    draw_queue(board_of(mode), &stop, rect_cut_top(&room.rest, QUEUE_MOST_ROWS), scene);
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

static struct phrase narrate(struct mode *mode) {
    const struct towers_stop stop = stop_of(mode);
    const struct dequeue *dequeue = stop.dequeue;
    if (mode->line > 0 && (mode->line < stop.line_count || dequeue->step < dequeue->steps))
        return towers_stop_sentence(&stop);
    if (dequeue->step == dequeue->steps)
        return narrate_end(dequeue);
    if (dequeue->step == 0)
        return mode->shows_notes && mode->problem->notes
                   ? phrase_of("%s", mode->problem->notes)
                   : phrase_of(has_rivals(dequeue->record->map)
                                   ? "The towers are in the queue, in reading order."
                                   : "The tower is in the queue.");
    size_t counts[VISIT_QUEUED + 1] = {0};
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        counts[dequeue->results[direction]]++;
    const struct point at = dequeue_entry(dequeue, dequeue->step - 1).at;
    const size_t joined = counts[VISIT_CLAIMED] + counts[VISIT_QUEUED];
    struct phrase text = phrase_of("%d,%d leaves the queue, and ", at.x, at.y);
    if (joined == 0)
        phrase_add(&text, "no cell joins it.");
    else
        phrase_add(&text, "%zu cell%s join%s it.", joined, plural(joined), joined == 1 ? "s" : "");
    if (counts[VISIT_TIE] > 0)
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
    .other_name = "dequeue",
    .opener = {{{'u', ACTION_ENTER}}, .help = "the queue, step by step"},
    .panel_rows = CODE_PANEL_ROWS,
    .size = sizeof(struct queue_mode),
    .keys = KEY_TABLE(keys),
    .keys_by_lines = KEY_TABLE(keys_by_lines),
    .counts_steps = true,
    .accepts = accepts,
    .enter = enter,
    .act = switch_marking,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
    .count_lines = count_lines,
    .finish = finish,
};
