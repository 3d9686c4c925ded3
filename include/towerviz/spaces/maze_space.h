/* A maze as a space. A cell's node is its index in reading order. */
#pragma once

#include "towerviz/grid/map.h"
#include "towerviz/spaces/space.h"

struct maze_rules {
    bool has_diagonals;
    bool starts_at_towers; /* at all of them, whatever their IDs */
    bool leads_into_walls; /* for an algorithm that tests for them itself */
};

struct maze_space {
    struct space space;
    const struct map *map;
    struct maze_rules rules;
    uint8_t *memory;
    uint8_t *cells;                  /* the cost of entering each, and its open sides */
    uint32_t steps[DIRECTION_COUNT]; /* what each direction adds to a node */
    enum direction order[DIRECTION_COUNT];
    struct point goals_from, goals_to; /* the corners of a box round all goals */
};

/* The map must outlive the space. Null on failure. */
struct space *space_of_maze(const struct map *map, struct maze_rules rules, struct error *error);

static inline const struct maze_space *as_maze(const struct space *space) {
    return (const struct maze_space *)space;
}

static inline uint32_t maze_node(const struct space *space, struct point at) {
    return (uint32_t)map_index(as_maze(space)->map, at);
}

static inline struct point maze_point(const struct space *space, uint32_t node) {
    return map_point(as_maze(space)->map, node);
}

/* Of entering a cell; 0 for a wall. */
int maze_cost(const struct space *space, uint32_t node);
