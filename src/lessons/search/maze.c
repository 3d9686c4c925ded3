/* Draws a search on a maze as a grid of tiles. */
#include "shared.h"

#include "towerviz/grid/maze.h"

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

static const char *cost_digit(uint8_t cost) {
    static const char *const digits[] = {"", "·", "2", "3", "4", "5", "6", "7", "8", "9"};
    return digits[cost];
}

/* Its distance if there is room. Otherwise the way to its parent, once it has been taken out. */
static const char *label_of(struct moment moment, uint32_t visit, const struct view *view,
                            struct scene *scene) {
    const struct trace *trace = moment.step.trace;
    const struct visit own = trace->visits[visit];
    if (view_has_pixels(view))
        return "x";
    const struct phrase distance =
        phrase_of(own.distance == (int)own.distance ? "%.0f" : "%.1f", own.distance);
    const bool all_fit = scene->is_picture || view->figure.label_width < view->shape.tile_width;
    if (all_fit &&
        (int)distance.length < max_int(view->shape.tile_width, scene->is_picture ? 4 : 0))
        return scene_keep(scene, span_of(distance.text));
    if (own.parent == NO_VISIT || step_state_of(moment.step, visit) == NODE_WAITING)
        return "o";
    return arrow_between(trace->space, own.node, trace->visits[own.parent].node);
}

static struct tile tile_of(struct moment moment, uint32_t node, const struct view *view,
                           struct scene *scene) {
    const uint8_t cost = moment.problem->space.costs[node];
    if (cost == 0)
        return (struct tile){.style = style_of(ROLE_WALL)};
    const uint32_t visit = step_visit_of(moment.step, node);
    if (visit == NO_VISIT)
        return (struct tile){.style = style_of(cost > 1 ? ROLE_MIXED : ROLE_FLOOR),
                             .label = cost_digit(cost)};
    struct tile tile = visit_tile(moment.run, moment.step, visit);
    if (cost > 1 && tile.style.role == ROLE_TERRITORY &&
        !moment.step.trace->search->picks_its_starts)
        tile.style.tint = diagram_style(ROLE_TERRITORY, DEAR_GROUND_HUE).tint;
    tile.badge = tile.badge == BADGE_SOURCE ? BADGE_NONE : tile.badge;
    tile.label = label_of(moment, visit, view, scene);
    return tile;
}

/* Far out, the first floor among the four cells at a pixel's corner speaks for it. In a maze one
 * cell alone might be a wall in every pixel. */
static struct tile pixel_of(struct moment moment, struct point corner, const struct view *view,
                            struct scene *scene) {
    const struct space *space = &moment.problem->space;
    const uint32_t first = maze_node(space, corner);
    const uint32_t four[] = {first, first + 1, first + space->stride, first + space->stride + 1};
    for (size_t i = 0; i < COUNT_OF(four); i++)
        if (space_has_node(space, four[i]))
            return tile_of(moment, four[i], view, scene);
    return (struct tile){.style = style_of(ROLE_WALL)};
}

static struct tile *tile_at(struct moment moment, uint32_t node, const struct view *view,
                            const struct grid *grid) {
    return view_tile(view, grid, maze_point(&moment.problem->space, node));
}

static void mark_frontier(struct moment moment, const struct view *view, const struct grid *grid) {
    const struct trace *trace = moment.step.trace;
    const uint32_t waiting = step_frontier(moment.step, NULL, 0);
    /* Those in a stack are spread over all visits, and other frontiers lie among the newest. */
    const uint32_t spread =
        trace->search->frontier == FRONTIER_STACK ? trace->visit_count : waiting;
    const uint32_t stride = waiting > MOST_MARKED_WAITING ? spread / MOST_MARKED_WAITING : 1;
    for (uint32_t visit = step_next_waiting(moment.step, 0); visit != NO_VISIT;
         visit = step_next_waiting(moment.step, visit + stride)) {
        struct tile *tile = tile_at(moment, trace->visits[visit].node, view, grid);
        if (tile && tile->style.role != ROLE_FRONTIER)
            *tile = visit_tile(moment.run, moment.step, visit);
    }
}

static void mark_path(struct moment moment, const struct view *view, const struct grid *grid) {
    const struct trace *trace = moment.step.trace;
    const uint32_t stride =
        (uint32_t)min_size(trace->path_length / MOST_MARKED + 1, (size_t)view->scale);
    /* Nodes are numbered row by row, which rules out most of a long path cheaply. */
    const uint32_t top = maze_node(trace->space, view_cell_of(view, (struct point){0, 0}));
    const uint32_t span = (uint32_t)(grid->rows * view->scale) * trace->space->stride;
    for (uint32_t i = 0; i < trace->path_length; i += stride) {
        if (trace->path[i] - top + trace->space->stride >= span + 2 * trace->space->stride)
            continue;
        const uint32_t next = trace->path[i + 1 < trace->path_length ? i + 1 : i];
        struct tile *tile = tile_at(moment, trace->path[i], view, grid);
        if (tile)
            *tile = (struct tile){
                tile->style,
                .label = view->scale > 1 ? "*" : arrow_between(trace->space, trace->path[i], next),
                .links = tile->links};
        if (tile && (i == 0 || i + 1 == trace->path_length) && !trace->search->picks_its_starts)
            tile->style = style_bold(ROLE_TIE);
        view_link(view, grid, maze_point(trace->space, trace->path[i]),
                  maze_point(trace->space, next));
    }
}

/* A goal that has not been reached is red, and in round brackets. */
static void mark_ends(struct moment moment, const struct view *view, const struct grid *grid) {
    const struct map *map = moment.problem->map;
    for (uint32_t i = 0; i < min_size(map->tower_count, MOST_MARKED); i++) {
        struct tile *tile = view_tile(view, grid, map->towers[i].at);
        if (!tile)
            continue;
        const bool is_start = maze_is_start(map, i);
        tile->label = is_start ? START_MARK : GOAL_MARK;
        tile->badge = is_start || view_has_pixels(view) ? BADGE_SOURCE : BADGE_GUESS;
        if (tile->style.role < ROLE_TERRITORY)
            tile->style = goal_style();
        tile->style.bold = true;
    }
}

struct grid maze_draw(struct moment moment, const struct view *view, struct scene *scene) {
    const struct space *space = &moment.problem->space;
    const struct grid grid = view_draw_grid(view, scene);
    if (!grid.tiles)
        return grid;
    for (struct point at = {0, 0}; at.y < grid.rows; at.y++) {
        for (at.x = 0; at.x < grid.columns; at.x++) {
            const struct point cell = view_cell_of(view, at);
            *grid_tile(&grid, at) = view->scale > 1
                                        ? pixel_of(moment, cell, view, scene)
                                        : tile_of(moment, maze_node(space, cell), view, scene);
        }
    }
    if (view->scale > 1)
        mark_frontier(moment, view, &grid);
    if (step_shows_path(moment.step))
        mark_path(moment, view, &grid);
    if (!moment.step.trace->search->picks_its_starts)
        mark_ends(moment, view, &grid);
    if (moment.tried != NO_NODE) /* its question mark */
        view_outline(view, &grid, maze_point(space, moment.tried), OUTLINE_MISSED);
    for (size_t i = 0; i < moment.mark_count; i++) {
        struct tile *tile = tile_at(moment, moment.marks[i].node, view, &grid);
        if (tile)
            mark_tile(moment.marks[i], tile);
    }
    if (moment.cursor != NO_NODE)
        view_outline(view, &grid, maze_point(space, moment.cursor), OUTLINE_CURSOR);
    return grid;
}
