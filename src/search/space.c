#include "towerviz/search/space.h"

#include "towerviz/base/memory.h"
#include "towerviz/grid/maze.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_GOALS_TRIED = 32 /* among more, an estimate is only to the box round them */
};

/* The square root of 2, rounded to 40 binary places. Sums of it are then exact, so that paths of
 * one cost tie in whatever order their steps were added. */
static const double diagonal = 0x1.6a09e667f4p0;

static bool set_ends(struct space *space, size_t most, struct error *error) {
    space->starts = memory_array(most, sizeof *space->starts, error);
    space->goals = memory_array(most, sizeof *space->goals, error);
    space->goal_bits = memory_array(space->node_count / CHAR_BIT + 1, 1, error);
    return space->starts && space->goals && space->goal_bits;
}

static void add_goal(struct space *space, uint32_t node) {
    if (!space_is_goal(space, node))
        space->goals[space->goal_count++] = node;
    space->goal_bits[node / CHAR_BIT] |= (uint8_t)(1U << node % CHAR_BIT);
}

static struct arcs arcs_of_graph(const struct space *space, uint32_t node, enum way way,
                                 struct arc room[MAZE_MOST_ARCS]) {
    const struct adjacency lists = space->lists[way];
    (void)room;
    return (struct arcs){lists.arcs + lists.first[node], lists.arcs + lists.first[node + 1]};
}

/* A node without one counts as 0, which is never too high. */
static double estimate_from_file(const struct space *space, uint32_t node) {
    const double estimate = space->graph->estimates[node];
    return isnan(estimate) ? 0 : estimate;
}

static double straight_line(const struct graph *graph, uint32_t a, uint32_t b) {
    return hypot(graph->positions[a].x - graph->positions[b].x,
                 graph->positions[a].y - graph->positions[b].y);
}

static double estimate_from_positions(const struct space *space, uint32_t node) {
    double least = space->goal_count > MOST_GOALS_TRIED ? 0 : INFINITY;
    for (size_t i = 0; least > 0 && i < space->goal_count; i++)
        least = fmin(least, straight_line(space->graph, node, space->goals[i]));
    return space->cost_of_length * least;
}

/* Where edges cost less than their length, the straight line is scaled down to stay below them. */
static void choose_estimate(struct space *space) {
    const struct graph *graph = space->graph;
    bool has_positions = graph->positions != NULL;
    for (uint32_t node = 0; has_positions && node < space->node_count; node++)
        has_positions = !isnan(graph->positions[node].x);
    space->cost_of_length = 1;
    for (size_t i = 0; has_positions && i < graph->edge_count; i++) {
        const struct edge *edge = &graph->edges[i];
        space->cost_of_length =
            fmin(space->cost_of_length, edge->cost / straight_line(graph, edge->from, edge->to));
    }
    if (graph->estimates)
        space->estimate = estimate_from_file;
    else if (has_positions)
        space->estimate = estimate_from_positions;
}

bool space_of_graph(struct space *space, const struct graph *graph, struct error *error) {
    *space = (struct space){.node_count = graph->names.count,
                            .is_weighted = graph->is_weighted,
                            .arcs = arcs_of_graph,
                            .graph = graph,
                            .lists = {[FORWARDS] = {graph->first_arc, graph->arcs}}};
    if (!set_ends(space, max_size(graph->start_count, graph->goal_count), error))
        return false;
    for (size_t i = 0; i < graph->start_count; i++)
        space->starts[space->start_count++] = graph->starts[i];
    for (size_t i = 0; i < graph->goal_count; i++)
        add_goal(space, graph->goals[i]);
    if (space->goal_count > 0)
        choose_estimate(space);
    return true;
}

bool space_prepare(struct space *space, enum way way, struct error *error) {
    return !space->graph || space->lists[way].first ||
           graph_adjacency(space->graph, way, &space->lists[way], error);
}

/* The diagonals come last, and cut no corner. */
static struct arcs arcs_of_maze(const struct space *space, uint32_t node, enum way way,
                                struct arc room[MAZE_MOST_ARCS]) {
    const uint8_t *costs = space->costs;
    const bool backwards = way == BACKWARDS;
    const uint32_t near[] = {[UP] = node - space->stride,
                             [DOWN] = node + space->stride,
                             [LEFT] = node - 1,
                             [RIGHT] = node + 1};
    struct arc *end = room + (maze_straight_arcs(space, costs, node, way, room).end - room);
    for (enum direction row = UP; space->has_diagonals && row <= DOWN; row++) {
        for (enum direction column = LEFT; column <= RIGHT; column++) {
            const uint32_t corner = near[row] + near[column] - node;
            if (costs[near[row]] && costs[near[column]] && costs[corner])
                *end++ =
                    (struct arc){.to = corner, .cost = diagonal * costs[backwards ? node : corner]};
        }
    }
    return (struct arcs){room, end};
}

/* Over open floor that costs 1, to the nearest cell of a box. */
static double distance_to_box(const struct space *space, struct point at, struct point from,
                              struct point to) {
    const int across = abs(at.x - clamp_int(at.x, from.x, to.x));
    const int down = abs(at.y - clamp_int(at.y, from.y, to.y));
    return across + down - (space->has_diagonals ? (2 - diagonal) * min_int(across, down) : 0);
}

static double estimate_in_maze(const struct space *space, uint32_t node) {
    const struct point at = maze_point(space, node);
    if (space->goal_count == 1 || space->goal_count > MOST_GOALS_TRIED)
        return distance_to_box(space, at, space->goals_from, space->goals_to);
    double least = INFINITY;
    for (size_t i = 0; i < space->goal_count; i++) {
        const struct point goal = maze_point(space, space->goals[i]);
        least = fmin(least, distance_to_box(space, at, goal, goal));
    }
    return least;
}

/* A row at a time, and then the walls, of which a word holds many. */
static void copy_costs(struct space *space) {
    const struct map *map = space->map;
    const size_t width = (size_t)map->width;
    space->is_weighted = space->has_diagonals;
    for (int y = 0; y < map->height; y++) {
        uint8_t *row = &space->costs[maze_node(space, (struct point){0, y})];
        const size_t first = map_index(map, (struct point){0, y});
        if (map->costs)
            memcpy(row, &map->costs[first], width);
        else
            memset(row, 1, width);
        for (size_t x = 0; x < width; x += WALLS_PER_WORD - (first + x) % WALLS_PER_WORD) {
            uint64_t walls =
                map->walls[(first + x) / WALLS_PER_WORD] >> (first + x) % WALLS_PER_WORD;
            if (width - x < WALLS_PER_WORD)
                walls &= (UINT64_C(1) << (width - x)) - 1;
            for (; walls; walls &= walls - 1)
                row[x + (size_t)__builtin_ctzll(walls)] = 0;
        }
        for (size_t x = 0; map->costs && !space->is_weighted && x < width; x++)
            space->is_weighted = row[x] > 1;
    }
}

bool space_of_maze(struct space *space, const struct map *map, bool has_diagonals,
                   struct error *error) {
    const uint32_t stride = map_stride(map);
    *space = (struct space){
        .node_count = stride * ((uint32_t)map->height + 2),
        .arcs = arcs_of_maze,
        .map = map,
        .stride = stride,
        .has_diagonals = has_diagonals,
        .goals_from = {map->width, map->height},
    };
    space->costs = memory_array(space->node_count, 1, error);
    if (!space->costs || !set_ends(space, map->tower_count, error))
        return false;
    copy_costs(space);
    for (uint32_t i = 0; i < map->tower_count; i++) {
        const struct point at = map->towers[i].at;
        if (maze_is_start(map, i)) {
            space->starts[space->start_count++] = maze_node(space, at);
            continue;
        }
        add_goal(space, maze_node(space, at));
        space->goals_from =
            (struct point){min_int(space->goals_from.x, at.x), min_int(space->goals_from.y, at.y)};
        space->goals_to =
            (struct point){max_int(space->goals_to.x, at.x), max_int(space->goals_to.y, at.y)};
        space->estimate = estimate_in_maze;
    }
    return true;
}

void space_finish(struct space *space) {
    free(space->starts);
    free(space->goals);
    free(space->goal_bits);
    free(space->costs);
    adjacency_finish(&space->lists[BACKWARDS]);
    adjacency_finish(&space->lists[EITHER_WAY]);
    *space = (struct space){0};
}

double space_cost(const struct space *space, uint32_t from, uint32_t to) {
    struct arc room[MAZE_MOST_ARCS];
    if (space->costs && !space->has_diagonals)
        return space->costs[to];
    const struct arcs arcs = space->arcs(space, from, FORWARDS, room);
    double least = INFINITY;
    for (const struct arc *arc = arcs.first; arc < arcs.end; arc++)
        if (arc->to == to && arc->cost < least)
            least = arc->cost;
    return least;
}

struct phrase space_name(const struct space *space, uint32_t node) {
    if (space->graph)
        return phrase_of("%s", graph_name(space->graph, node));
    return phrase_of("%d,%d", maze_point(space, node).x, maze_point(space, node).y);
}
