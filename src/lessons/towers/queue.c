/* The towers as an algorithm on a maze, for the modes that follow the queue: the code, and a
 * student's program. */
#include "towers.h"

#include "lessons/search/maze.h"

static uint32_t owner_of(const struct map *map, double value) {
    return value == NO_NODE
               ? OWNER_TIE
               : (uint32_t)(map_tower_at(map, map_point(map, (size_t)value)) - map->towers);
}

static struct phrase name_owner(const void *record, uint32_t node, double value) {
    (void)node;
    return phrase_of("%s",
                     record_mark(record, owner_of(((const struct record *)record)->map, value)));
}

const struct algorithm *towers_stand_in(struct problem *problem, enum run_use use,
                                        struct error *error) {
    const struct record *record = board_in(problem)->record;
    const struct maze_rules rules = {.starts_at_towers = true, .leads_into_walls = use != TO_WATCH};
    /* A mode's old trace still has the space, so that is kept if it will do. */
    if (!problem->space ||
        as_maze(problem->space)->rules.leads_into_walls != rules.leads_into_walls) {
        space_free(problem->space);
        problem->space = space_of_maze(record->map, rules, error);
    }
    if (!problem->space)
        return NULL;
    problem->space->carried = name_owner;
    problem->space->lesson = record;
    return use == TO_WATCH       ? &towers_in_any_way
           : use == TO_SHOW_CODE ? &towers_search
                                 : &towers_search_marking_late;
}

static struct cell cell_of(struct frame frame, const struct node_state *state) {
    const struct map *map = board_in(frame.problem)->record->map;
    return (struct cell){(uint32_t)state->values[DISTANCE],
                         owner_of(map, state->values[OWN_COLUMN])};
}

/* A cell that is marked late has no owner while it waits, so it looks like the one that pushed it.
 */
struct tile look_of_waiting(struct frame frame, uint32_t time) {
    const struct trace_event *put = &frame.step.trace->events[time];
    const struct board *board = board_in(frame.problem);
    const struct node_state state = step_node(frame.step, put->node);
    if (frame.step.trace->column_count == OWN_COLUMN)
        return node_tile(frame.step, &state);
    struct cell cell = {0, 0};
    if (put->put.from == NO_NODE)
        cell.owner = owner_of(board->record->map, put->node);
    else
        cell = (struct cell){
            1, cell_of(frame, has_value(&state, DISTANCE)
                                  ? &state
                                  : (struct node_state[]){step_node(frame.step, put->put.from)})
                   .owner};
    return board_tile(board, cell, cell.tick);
}

/* Waiting cells are bright. One that is not marked yet shows how often it is in the queue. */
static void draw_waiting(struct frame frame, const struct view *view, const struct grid *grid,
                         struct scene *scene) {
    const struct trace *trace = frame.step.trace;
    for (size_t i = step_next_waiting(frame.step, 0); i != SIZE_MAX;
         i = step_next_waiting(frame.step, i + 1)) {
        const uint32_t time = trace->stores[FRONTIER].puts.nodes[i];
        struct tile *tile =
            view_tile(view, grid, maze_point(trace->space, trace->events[time].node));
        uint64_t copies = 0;
        if (!tile)
            continue;
        if (tile->badge == BADGE_FRESH && !span_to_number(span_of(tile->label), &copies))
            continue;
        *tile = look_of_waiting(frame, time);
        const struct phrase many = phrase_of("%u", (unsigned)copies + 1);
        if (trace->algorithm == &towers_search_marking_late && tile->badge == BADGE_FRESH)
            tile->label = (int)many.length <= view->shape.tile_width
                              ? scene_keep(scene, span_of(many.text))
                              : "*";
    }
}

struct grid draw_stand_in(struct frame frame, const struct view *view, struct scene *scene) {
    const struct board *board = board_in(frame.problem);
    const struct trace *trace = frame.step.trace;
    if (trace->column_count == OWN_COLUMN) /* a student's run has no owners */
        return maze_draw(frame, view, scene);
    const struct grid grid =
        board_draw(board, view->scale > 1 ? trace_ticks_by(trace, frame.step.to) : 0, view, scene);
    if (!grid.tiles || view->scale > 1)
        return grid;
    for (struct point at = {0, 0}; at.y < grid.rows; at.y++) {
        for (at.x = 0; at.x < grid.columns; at.x++) {
            const struct node_state state =
                step_node(frame.step, maze_node(trace->space, view_cell_of(view, at)));
            if (has_value(&state, DISTANCE) && has_value(&state, OWN_COLUMN))
                *grid_tile(&grid, at) = board_tile(board, cell_of(frame, &state), TICK_NEVER - 1);
        }
    }
    draw_waiting(frame, view, &grid, scene);
    return grid;
}
