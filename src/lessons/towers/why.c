/* Why is this cell so? */
#include "towers.h"

#include "towerviz/towers/why.h"

enum {
    MOST_PATHS = 64,
    MOST_TOWERS_LISTED = 6,
};

struct why_mode {
    struct mode mode;
    struct why why;
};

static const struct key_row keys[] = {CURSOR_KEY_ROW};

static struct reply point(struct mode *mode, enum gesture gesture) {
    struct why *why = &((struct why_mode *)mode)->why;
    struct error error;
    (void)gesture;
    if (why_ask(why, cursor_cell(mode), mode->progress, &error))
        return reply_of(REPLY_DONE);
    why->nearest_count = 0;
    return reply_error(&error);
}

static bool accepts(const struct problem *problem, struct span cell, struct error *error) {
    return map_parse_point(((const struct towers_problem *)problem)->map, cell, &(struct point){0},
                           error);
}

static struct reply enter(struct mode *mode, const char *cell) {
    const struct map *map = board_of(mode)->record->map;
    struct error error;
    struct point at;
    if (cell && map_parse_point(map, span_of(cell), &at, &error))
        mode->cursor = (uint32_t)map_index(map, at);
    return why_init(&((struct why_mode *)mode)->why, board_of(mode)->record, mode->progress, &error)
               ? point(mode, GESTURE_MOVE)
               : reply_error(&error);
}

static void draw_path(const struct board *board, const struct why *why, uint32_t tower,
                      const struct view *view, const struct grid *grid) {
    for (struct point at = board->record->map->towers[tower].at; !point_equals(at, why->at);) {
        const enum direction way = why_way_on(why, at);
        struct tile *tile = view_tile(view, grid, at);
        if (tile && record_cell(board->record, at).tick > 0)
            tile->label = arrow_of(way);
        view_link(view, grid, at, neighbour_of(at, way));
        at = neighbour_of(at, way);
    }
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct why *why = &((struct why_mode *)mode)->why;
    const struct board *board = board_of(mode);
    const struct grid grid = board_draw(board, mode->position, view, scene);
    board_calm(&grid); /* so that the paths stand out */
    for (size_t i = 0; i < min_size(why->nearest_count, MOST_PATHS); i++)
        draw_path(board, why, why->nearest[i], view, &grid);
    view_outline(view, &grid, cursor_cell(mode), OUTLINE_CURSOR);
}

static void draw_distance(const struct board *board, uint32_t tower, uint32_t distance,
                          struct rect line, struct scene *scene) {
    line = draw_tower_line(board, tower, line, scene);
    scene_print(scene, &line, style_of(ROLE_PLAIN), ", %u step%s", distance, plural(distance));
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    const struct why *why = &((struct why_mode *)mode)->why;
    const struct board *board = board_of(mode);
    struct flow flow = flow_in(area);
    flow_paragraph(&flow, scene, style_bold(ROLE_PLAIN), why_verdict(why).text);
    if (why->nearest_count > 0 && !has_rivals(board->record->map)) {
        draw_distance(board, 0, record_cell(board->record, cursor_cell(mode)).tick,
                      flow_take(&flow, 1), scene);
    } else if (why->nearest_count > 0) {
        const int listed = (int)min_size(why->nearest_count, MOST_TOWERS_LISTED);
        struct rect list = flow_take(&flow, 1 + listed);
        struct rect line = rect_cut_top(&list, 1);
        scene_print(scene, &line, style_of(ROLE_FAINT), "Nearest");
        if (why->nearest_count > 1)
            scene_print(scene, &line, style_of(ROLE_FAINT), ": %zu towers", why->nearest_count);
        for (int i = 0; i < listed; i++)
            draw_distance(board, why->nearest[i],
                          record_cell(board->record, cursor_cell(mode)).tick,
                          rect_cut_top(&list, 1), scene);

        list = flow_take(&flow, 2);
        line = rect_cut_top(&list, 1);
        scene_print(scene, &line, style_of(ROLE_FAINT), "Runner-up");
        if (why->runner_up == OWNER_NOBODY)
            scene_print(scene, &list, style_of(ROLE_PLAIN), "no other tower can get here");
        else
            draw_distance(board, why->runner_up, why->runner_up_distance, list, scene);
    }
    draw_mode_notes(mode, &flow, scene);
}

static struct phrase narrate(struct mode *mode) {
    const struct record *record = board_of(mode)->record;
    const struct origin origin = origin_of(record, cursor_cell(mode));
    struct phrase text = explain_cell(record, cursor_cell(mode), TICK_NEVER);
    if (origin.inherits && origin.second != OWNER_NOBODY)
        phrase_add(&text, " It also inherits one from %d,%d.", origin.tie.x, origin.tie.y);
    return text;
}

static void finish(struct mode *mode) {
    why_finish(&((struct why_mode *)mode)->why);
}

const struct mode_type why_mode = {
    .name = "why",
    .opener = {{{'i', ACTION_ENTER}}, .help = "why is this cell so?", .hint = "why?"},
    .pointing = POINTS_BY_CURSOR,
    .panel_rows = 6,
    .size = sizeof(struct why_mode),
    .title = "Why?",
    .keys = KEY_TABLE(keys),
    .accepts = accepts,
    .enter = enter,
    .point = point,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .finish = finish,
};
