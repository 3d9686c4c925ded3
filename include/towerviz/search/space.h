/* A space is all that a search sees: nodes as small numbers, each one's neighbours with their
 * costs, and an estimate. A maze and a graph are two spaces, and no search knows which it has. */
#pragma once

#include "towerviz/graph/graph.h"
#include "towerviz/grid/map.h"

enum {
    MAZE_MOST_ARCS = 8,
    MAZE_COST_MASK = 0xF, /* the bits of a byte that a cost takes */
};

struct arcs {
    const struct arc *first, *end;
};

struct space {
    uint32_t node_count;
    uint32_t *starts, *goals;
    size_t start_count, goal_count;
    uint8_t *goal_bits; /* by node */
    bool is_weighted;   /* not every arc costs 1 */

    /* Ends the search when an arc leads to a goal, and not when a goal is taken out. A start can
     * then be the goal of a loop. */
    bool stops_at_sight;

    /* Those that leave a node, or those that lead to it. A maze puts them into `room`. */
    struct arcs (*arcs)(const struct space *space, uint32_t node, enum way way,
                        struct arc room[MAZE_MOST_ARCS]);
    /* Of the cost from a node to the nearest goal. Null if there is nothing to estimate from. */
    double (*estimate)(const struct space *space, uint32_t node);

    /* Of a graph. */
    const struct graph *graph;
    struct adjacency lists[EITHER_WAY + 1]; /* by way; the first is the graph's own */
    double cost_of_length; /* the least that any edge costs for its length in the drawing */

    /* Of a maze, whose nodes are the cells of a grid with a border of walls. */
    const struct map *map;
    uint8_t *costs; /* of entering each; 0 for a wall */
    uint32_t stride;
    bool has_diagonals;
    struct point goals_from, goals_to; /* the corners of a box round all goals */
};

/* Whatever these two return, space_finish must follow. The graph or map must outlive the space. */
bool space_of_graph(struct space *space, const struct graph *graph, struct error *error);
bool space_of_maze(struct space *space, const struct map *map, bool has_diagonals,
                   struct error *error);
void space_finish(struct space *space);

/* Before asking for arcs any other way than forwards. */
bool space_prepare(struct space *space, enum way way, struct error *error);

static inline bool space_is_goal(const struct space *space, uint32_t node) {
    return space->goal_bits[node / CHAR_BIT] >> node % CHAR_BIT & 1;
}

/* False for a wall. */
static inline bool space_has_node(const struct space *space, uint32_t node) {
    return !space->costs || space->costs[node] > 0;
}

/* Of the cheapest arc from a node to one of its neighbours. */
double space_cost(const struct space *space, uint32_t from, uint32_t to);

/* A graph's name for it, or `X,Y`. */
struct phrase space_name(const struct space *space, uint32_t node);

static inline uint32_t maze_node(const struct space *space, struct point at) {
    return (uint32_t)(at.y + 1) * space->stride + (uint32_t)at.x;
}

static inline struct point maze_point(const struct space *space, uint32_t node) {
    return (struct point){(int)(node % space->stride), (int)(node / space->stride) - 1};
}

/* Up, down, left and right, to the cells that have a cost in `open`. An arc is always written and
 * counted only if it is open, since among walls a branch would often be guessed wrong. */
static inline struct arcs maze_straight_arcs(const struct space *space, const uint8_t *open,
                                             uint32_t node, enum way way, struct arc *room) {
    const uint32_t near[] = {node - space->stride, node + space->stride, node - 1, node + 1};
    struct arc *end = room;
#pragma GCC unroll 4
    for (size_t side = 0; side < COUNT_OF(near); side++) {
        const uint8_t cost = open[near[side]] & MAZE_COST_MASK;
        *end = (struct arc){.to = near[side], .cost = way == BACKWARDS ? space->costs[node] : cost};
        end += cost > 0;
    }
    return (struct arcs){room, end};
}
