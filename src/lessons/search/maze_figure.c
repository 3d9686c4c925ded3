/* Draws a search on a maze as a grid of tiles. */
#include "maze.h"

#include <ctype.h>
#include <math.h>

enum {
    DEAR_GROUND_HUE = 0,   /* brown, or sand in the light theme */
    MOST_MARKED = 1 << 18, /* of a longer path or frontier, far out, only a sample is marked */
    MOST_MARKED_WAITING = 1 << 14,
};

const char *arrow_between(const struct space *space, uint32_t from, uint32_t to) {
    static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "·", "→"}, {"↙", "↓", "↘"}};
    const struct point a = maze_point(space, from);
    const struct point b = maze_point(space, to);
    return arrows[clamp_int(b.y - a.y, -1, 1) + 1][clamp_int(b.x - a.x, -1, 1) + 1];
}

/* With a plus where there is room, so that nobody takes it for a distance. */
static const char *cost_label(int cost, const struct view *view) {
    static const char *const costs[] = {"", "·", "+2", "+3", "+4", "+5", "+6", "+7", "+8", "+9"};
    return costs[cost] + (cost > 1 && view->shape.tile_width < 2);
}

/* What it is chosen by, if there is room. Otherwise the way to its parent, once it is taken out. */
static const char *label_of(struct step step, uint32_t node, const struct node_state *state,
                            const struct view *view, struct scene *scene) {
    const struct space *space = step.trace->space;
    const double own = uses_estimate(step.trace->algorithm)
                           ? rank_at(step.trace, node, state->values[DISTANCE])
                           : state->values[DISTANCE];
    if (view_has_pixels(view))
        return "x";
    const struct phrase number = phrase_of(own == floor(own) ? "%.0f" : "%.1f", own);
    const bool all_fit = scene->is_picture || view->figure.label_width < view->shape.tile_width;
    if (all_fit && has_value(state, DISTANCE) &&
        (int)number.length < max_int(view->shape.tile_width, scene->is_picture ? 5 : 0))
        return scene_keep(scene, span_of(number.text));
    if (parent_in(state) == NO_NODE || state->standing == WAITING)
        return "o";
    return arrow_between(space, node, parent_in(state));
}

static struct tile tile_of(struct frame frame, uint32_t node, const struct view *view,
                           struct scene *scene) {
    const struct space *space = frame.step.trace->space;
    const int cost = maze_cost(space, node);
    if (cost == 0)
        return (struct tile){.style = style_of(ROLE_WALL)};
    const struct node_state state = step_node(frame.step, node);
    if (state.standing == UNSEEN)
        return (struct tile){.style = style_of(cost > 1 ? ROLE_MIXED : ROLE_FLOOR),
                             .label = cost_label(cost, view)};
    struct tile tile = node_tile(frame.step, &state);
    if (cost > 1 && tile.style.role == ROLE_TERRITORY &&
        !frame.step.trace->algorithm->picks_its_starts)
        tile.style.tint = diagram_style(ROLE_TERRITORY, DEAR_GROUND_HUE).tint;
    tile.badge = tile.badge == BADGE_SOURCE ? BADGE_NONE : tile.badge;
    tile.label = label_of(frame.step, node, &state, view, scene);
    tile.corner = cost > 1 ? cost_label(cost, view) : NULL;
    tile.has_large_label = scene->is_in_window && view->shape.tile_height == 1 && !tile.corner;
    return tile;
}

/* Far out, the first floor among the four cells at a pixel's corner speaks for it. In a maze one
 * cell alone might be a wall in every pixel. */
static struct tile pixel_of(struct frame frame, struct point corner, const struct view *view,
                            struct scene *scene) {
    const struct space *space = frame.step.trace->space;
    for (int i = 0; i < 4; i++) {
        const struct point at = point_plus(corner, (struct point){i % 2, i / 2});
        if (map_contains(as_maze(space)->map, at) && maze_cost(space, maze_node(space, at)) > 0)
            return tile_of(frame, maze_node(space, at), view, scene);
    }
    return (struct tile){.style = style_of(ROLE_WALL)};
}

static struct tile *tile_at(struct frame frame, uint32_t node, const struct view *view,
                            const struct grid *grid) {
    return view_tile(view, grid, maze_point(frame.step.trace->space, node));
}

static void mark_frontier(struct frame frame, const struct view *view, const struct grid *grid) {
    const struct trace *trace = frame.step.trace;
    const size_t waiting = step_waiting(frame.step, FRONTIER, NULL, 0);
    const struct node_list *puts = &trace->stores[FRONTIER].puts;
    /* Those in a stack are spread over all puts, and other frontiers lie among the newest. */
    const enum container_kind kind = frontier_of(trace->algorithm);
    const size_t spread = kind == STACK || kind == CALLS ? puts->count : waiting;
    const size_t stride = waiting > MOST_MARKED_WAITING ? spread / MOST_MARKED_WAITING : 1;
    for (size_t i = step_next_waiting(frame.step, 0); i != SIZE_MAX;
         i = step_next_waiting(frame.step, i + stride)) {
        const uint32_t node = trace->events[puts->nodes[i]].node;
        struct tile *tile = tile_at(frame, node, view, grid);
        if (tile && tile->style.role != ROLE_FRONTIER)
            *tile = node_tile(frame.step, (struct node_state[]){step_node(frame.step, node)});
    }
}

/* A cell's cost explains the path, so where only one of the two has room, that stays. */
static void put_on_path(struct tile *tile, const char *arrow, const struct view *view,
                        bool is_picture) {
    const bool has_number = tile->label && isdigit((unsigned char)*tile->label);
    const bool has_corner = is_picture || view->shape.tile_height > 1;
    tile->badge = BADGE_NONE;
    if (view->scale > 1)
        tile->label = "*";
    else if (!has_corner || !has_number)
        tile->label = tile->corner && !has_corner ? tile->corner : arrow;
}

static void mark_path(struct frame frame, const struct view *view, const struct grid *grid,
                      bool is_picture) {
    const struct trace *trace = frame.step.trace;
    const uint32_t stride =
        (uint32_t)min_size(trace->path.count / MOST_MARKED + 1, (size_t)view->scale);
    /* Nodes are numbered row by row, which rules out most of a long path cheaply. */
    const uint32_t top = maze_node(trace->space, view_cell_of(view, (struct point){0, 0}));
    const uint32_t width = (uint32_t)view->figure.width;
    const uint32_t span = (uint32_t)(grid->rows * view->scale) * width;
    for (uint32_t i = 0; i < trace->path.count; i += stride) {
        if (trace->path.nodes[i] - top + width >= span + 2 * width)
            continue;
        const uint32_t next = trace->path.nodes[i + 1 < trace->path.count ? i + 1 : i];
        struct tile *tile = tile_at(frame, trace->path.nodes[i], view, grid);
        if (tile)
            put_on_path(tile, arrow_between(trace->space, trace->path.nodes[i], next), view,
                        is_picture);
        if (tile && (i == 0 || i + 1 == trace->path.count) && !trace->algorithm->picks_its_starts)
            tile->style = style_bold(ROLE_TIE);
        view_link(view, grid, maze_point(trace->space, trace->path.nodes[i]),
                  maze_point(trace->space, next));
    }
}

/* A goal that has not been reached is red, and in round brackets. */
static void mark_ends(struct frame frame, const struct view *view, const struct grid *grid) {
    const struct space *space = frame.step.trace->space;
    const struct map *map = as_maze(space)->map;
    for (uint32_t i = 0; i < min_size(map->tower_count, MOST_MARKED); i++) {
        struct tile *tile = view_tile(view, grid, map->towers[i].at);
        if (!tile)
            continue;
        const bool is_start = as_maze(space)->rules.starts_at_towers || maze_is_start(map, i);
        tile->label = map_id(map, i);
        tile->badge = is_start || view_has_pixels(view) ? BADGE_SOURCE : BADGE_GUESS;
        if (tile->style.role < ROLE_TERRITORY && !is_start)
            tile->style = goal_style();
        tile->style.bold = true;
    }
}

struct grid maze_draw(struct frame frame, const struct view *view, struct scene *scene) {
    const struct space *space = frame.step.trace->space;
    const struct grid grid = view_draw_grid(view, scene);
    if (!grid.tiles)
        return grid;
    for (struct point at = {0, 0}; at.y < grid.rows; at.y++) {
        for (at.x = 0; at.x < grid.columns; at.x++) {
            const struct point cell = view_cell_of(view, at);
            *grid_tile(&grid, at) = view->scale > 1
                                        ? pixel_of(frame, cell, view, scene)
                                        : tile_of(frame, maze_node(space, cell), view, scene);
        }
    }
    if (view->scale > 1)
        mark_frontier(frame, view, &grid);
    if (step_shows_path(frame.step))
        mark_path(frame, view, &grid, scene->is_picture);
    if (!frame.step.trace->algorithm->picks_its_starts)
        mark_ends(frame, view, &grid);
    if (frame.tried != NO_NODE) /* its question mark */
        view_outline(view, &grid, maze_point(space, frame.tried), OUTLINE_MISSED);
    for (size_t i = 0; i < frame.overlay_count; i++) {
        struct tile *tile = tile_at(frame, frame.overlays[i].id, view, &grid);
        if (tile)
            overlay_tile(&frame.overlays[i], tile);
    }
    if (frame.cursor != NO_NODE)
        view_outline(view, &grid, maze_point(space, frame.cursor), OUTLINE_CURSOR);
    return grid;
}

void maze_add_key(const struct trace *trace, struct panels *panels) {
    const bool has_costs = as_maze(trace->space)->map->costs != NULL;
    const struct algorithm *algorithm = trace->algorithm;
    const char *number = !uses_estimate(algorithm) ? "d" : may_reopen(algorithm) ? "f" : "h";
    const struct panel_cell entries[] = {
        {"waiting", .swatch = {diagram_style(ROLE_FRONTIER, GOLD), BADGE_FRESH, .label = number}},
        {"taken out", .swatch = {diagram_style(ROLE_TERRITORY, TEAL), .label = number}},
        {"wall", .swatch = {style_of(ROLE_WALL), .label = " "}},
        {"path", .swatch = {style_bold(ROLE_TIE), .label = "→"}},
        {has_costs ? "costs 1" : "floor", .swatch = {style_of(ROLE_FLOOR), .label = "·"}},
        {"costs n", .swatch = {style_of(ROLE_MIXED), .label = "+n"}},
        {"+n, taken", .swatch = {diagram_style(ROLE_TERRITORY, DEAR_GROUND_HUE), .label = number}},
    };
    panels_add(panels, (struct panel){PANEL_KEY, .rank = 4});
    const size_t count = COUNT_OF(entries) - (has_costs ? 0 : 2);
    for (size_t i = 0; i < count && !algorithm->picks_its_starts; i++)
        panels_add_cell(panels, entries[i]);
}
