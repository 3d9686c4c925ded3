/* Why is this cell so? */
#include "towers.h"

#include "towerviz/towers/why.h"

enum {
    MOST_PATHS = 64,
    MOST_TOWERS_LISTED = 6,
};

static const struct why *why_of(const struct problem *problem) {
    return &((const struct towers_problem *)problem)->why;
}

bool towers_ask(struct problem *problem, uint32_t id, struct progress *progress,
                struct error *error) {
    struct why *why = &((struct towers_problem *)problem)->why;
    const struct record *record = board_in(problem)->record;
    if ((why->record || why_init(why, record, progress, error)) &&
        why_ask(why, map_point(record->map, id), progress, error))
        return true;
    why_finish(why);
    *why = (struct why){0};
    return false;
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

void draw_ways(const struct problem *problem, const struct view *view, const struct grid *grid) {
    const struct why *why = why_of(problem);
    board_calm(grid); /* so that the paths stand out */
    for (size_t i = 0; i < min_size(why->nearest_count, MOST_PATHS); i++)
        draw_path(board_in(problem), why, why->nearest[i], view, grid);
}

static void add_distance(const struct board *board, uint32_t tower, uint32_t distance,
                         struct panels *panels) {
    add_tower(board, tower, NULL, phrase_of(", %u step%s", distance, plural(distance)).text,
              panels);
}

void add_reasons(const struct problem *problem, struct panels *panels) {
    const struct why *why = why_of(problem);
    const struct board *board = board_in(problem);
    const bool has_others = has_rivals(board->record->map);
    if (!why->record)
        return;
    panels_add(panels, (struct panel){PANEL_PROSE, .rank = 0});
    panels_add_text(panels, style_bold(ROLE_PLAIN), why_verdict(why).text);
    if (why->nearest_count == 0)
        return;
    const struct phrase heading =
        phrase_of(why->nearest_count > 1 ? "Nearest: %zu towers" : "Nearest", why->nearest_count);
    panels_add(panels, (struct panel){PANEL_FACTS, 1, .heading = has_others ? heading.text : NULL});
    for (size_t i = 0; i < min_size(why->nearest_count, MOST_TOWERS_LISTED); i++)
        add_distance(board, why->nearest[i], record_cell(board->record, why->at).tick, panels);
    if (!has_others)
        return;
    panels_add(panels, (struct panel){PANEL_FACTS, 2, .heading = "Runner-up"});
    if (why->runner_up == OWNER_NOBODY)
        panels_add_text(panels, style_of(ROLE_PLAIN), "no other tower can get here");
    else
        add_distance(board, why->runner_up, why->runner_up_distance, panels);
}

struct phrase explain_asked(const struct problem *problem) {
    const struct record *record = board_in(problem)->record;
    const struct origin origin = origin_of(record, why_of(problem)->at);
    struct phrase text = explain_cell(record, origin.at, TICK_NEVER);
    if (origin.inherits && origin.second != OWNER_NOBODY)
        phrase_add(&text, " It also inherits one from %d,%d.", origin.tie.x, origin.tie.y);
    return text;
}
