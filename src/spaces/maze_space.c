/* A maze behind the table of a space. Its arcs are not stored, but made when they are asked for. */
#include "towerviz/spaces/maze_space.h"

#include "towerviz/grid/maze.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    COST_BITS = 4, /* of a cell's byte; above them is a bit for each open side */
    COST_MASK = (1 << COST_BITS) - 1,
    MOST_GOALS_TRIED = 32, /* among more, an estimate is only to the box round them */
};

/* The square root of 2, rounded to 40 binary places. Sums of it are then exact, so that paths of
 * one cost tie in whatever order their steps were added. */
static const double diagonal = 0x1.6a09e667f4p0;

int maze_cost(const struct space *space, uint32_t node) {
    return as_maze(space)->cells[node] & COST_MASK;
}

static bool is_open(uint8_t cell, enum direction side) {
    return cell >> (COST_BITS + side) & 1;
}

/* Where the way does not matter, as in a spanning tree, the dearer end counts. */
static inline int cost_of_step(const struct space *space, uint32_t from, uint32_t to,
                               enum way way) {
    return max_int(way == FORWARDS ? 0 : maze_cost(space, from),
                   way == BACKWARDS ? 0 : maze_cost(space, to));
}

/* They cut no corner. */
static struct arc *add_diagonals(const struct maze_space *maze, uint32_t node, enum way way,
                                 struct arc *end) {
    for (enum direction row = UP; row <= DOWN; row++) {
        for (enum direction column = LEFT; column <= RIGHT; column++) {
            const uint32_t corner = node + maze->steps[row] + maze->steps[column];
            if (is_open(maze->cells[node], row) && is_open(maze->cells[node], column) &&
                is_open(maze->cells[node + maze->steps[row]], column))
                *end++ = (struct arc){
                    .to = corner, .cost = diagonal * cost_of_step(&maze->space, node, corner, way)};
        }
    }
    return end;
}

/* An arc is always written, and counted only if its side is open, since among walls the processor
 * would often guess a branch wrong. */
static struct arcs arcs(const struct space *space, uint32_t node, enum way way,
                        struct arc room[SPACE_MOST_MADE_ARCS]) {
    const struct maze_space *maze = as_maze(space);
    const uint8_t cell = maze->cells[node];
    const bool has_costs = space->is_weighted;
    struct arc *end = room;
#pragma GCC unroll 4
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const enum direction side = maze->order[i];
        const uint32_t to = node + (maze->steps[side] & -(uint32_t)is_open(cell, side));
        *end = (struct arc){.to = to, .cost = has_costs ? cost_of_step(space, node, to, way) : 1};
        end += is_open(cell, side);
    }
    return (struct arcs){room,
                         maze->rules.has_diagonals ? add_diagonals(maze, node, way, end) : end};
}

/* A maze lists each pair of neighbours once, in reading order. */
static struct edge edge(const struct space *space, uint32_t from, struct arc arc) {
    (void)space;
    return from < arc.to ? (struct edge){from, arc.to, true, .cost = arc.cost}
                         : (struct edge){arc.to, from, true, .cost = arc.cost};
}

/* Over open floor that costs 1, to the nearest cell of a box. */
static double distance_to_box(const struct maze_space *maze, struct point at, struct point from,
                              struct point to) {
    const int across = abs(at.x - clamp_int(at.x, from.x, to.x));
    const int down = abs(at.y - clamp_int(at.y, from.y, to.y));
    return across + down - (maze->rules.has_diagonals ? (2 - diagonal) * min_int(across, down) : 0);
}

static double estimate(const struct space *space, uint32_t node) {
    const struct maze_space *maze = as_maze(space);
    const struct point at = maze_point(space, node);
    if (space->goals.count == 1 || space->goals.count > MOST_GOALS_TRIED)
        return distance_to_box(maze, at, maze->goals_from, maze->goals_to);
    double least = INFINITY;
    for (size_t i = 0; i < space->goals.count; i++) {
        const struct point goal = maze_point(space, space->goals.nodes[i]);
        least = fmin(least, distance_to_box(maze, at, goal, goal));
    }
    return least;
}

static char *spell(const struct space *space, uint32_t node, bool as_one_word, char *text) {
    const struct point at = maze_point(space, node);
    (void)as_one_word;
    text = put_number(text, at.x);
    *text++ = ',';
    return put_number(text, at.y);
}

static bool take_coordinate(struct span *rest, int *coordinate) {
    const struct span word = span_take_word(rest, BLANKS ",()[]");
    const struct span digits = span_trim_start(word, "-");
    uint64_t size = 0;
    if (!span_to_number(digits, &size) || size > INT32_MAX / 2)
        return false;
    *coordinate = digits.length < word.length ? -(int)size : (int)size;
    return true;
}

/* A cell may be in brackets, as languages print a pair. */
static enum lookup find(const struct space *space, struct span name, bool is_turned,
                        uint32_t *node) {
    struct point at;
    if (!take_coordinate(&name, is_turned ? &at.y : &at.x) ||
        !take_coordinate(&name, is_turned ? &at.x : &at.y))
        return LOOKUP_UNKNOWN;
    if (!map_contains(as_maze(space)->map, at))
        return LOOKUP_OUTSIDE;
    *node = maze_node(space, at);
    return LOOKUP_FOUND;
}

static bool has_node(const struct space *space, uint32_t node) {
    return maze_cost(space, node) > 0;
}

static uint32_t follow(const struct space *space, uint32_t node, char letter) {
    const char *letters = "UDLR";
    const char *found = letter ? strchr(letters, letter) : NULL;
    const enum direction side = found ? (enum direction)(found - letters) : DIRECTION_COUNT;
    return is_open(as_maze(space)->cells[node], side) ? node + as_maze(space)->steps[side]
                                                      : NO_NODE;
}

static const char *name_leap(const struct space *space, uint32_t from, uint32_t to) {
    const struct point a = maze_point(space, from);
    const struct point b = maze_point(space, to);
    return abs(a.x - b.x) == 1 && abs(a.y - b.y) == 1 ? "diagonal" : NULL;
}

/* A cell's name is X,Y. */
static bool arrange(struct space *space, struct error *error) {
    static const enum direction orders[ORDER_OF_SIDES][DIRECTION_COUNT] = {
        [ANY_ORDER] = {UP, DOWN, LEFT, RIGHT},
        [FILE_ORDER] = {UP, DOWN, LEFT, RIGHT},
        [NAME_ORDER] = {LEFT, UP, DOWN, RIGHT},
        [REVERSE_ORDER] = {RIGHT, LEFT, DOWN, UP}};
    struct maze_space *maze = (struct maze_space *)space;
    const enum order order = space->conventions.order;
    (void)error;
    memcpy(maze->order, order == ORDER_OF_SIDES ? space->conventions.sides : orders[order],
           sizeof maze->order);
    for (uint32_t node = 0; space->ranks && node < space->node_count; node++) {
        const struct point at = maze_point(space, node);
        space->ranks[node] = (uint32_t)(at.x * maze->map->height + at.y);
    }
    return true;
}

static void finish(struct space *space) {
    free(as_maze(space)->memory);
}

/* All at once, and then the walls, of which a word holds many. */
static void copy_costs(struct maze_space *maze) {
    const struct map *map = maze->map;
    const size_t count = map_cell_count(map);
    if (map->costs)
        memcpy(maze->cells, map->costs, count);
    else
        memset(maze->cells, 1, count);
    for (size_t first = 0; first < count; first += WALLS_PER_WORD)
        for (uint64_t walls = map->walls[first / WALLS_PER_WORD]; walls; walls &= walls - 1)
            maze->cells[min_size(first + (size_t)__builtin_ctzll(walls), count)] = 0;
    for (size_t i = 0; map->costs && !maze->space.is_weighted && i < count; i++)
        maze->space.is_weighted = maze->cells[i] > 1;
}

/* Of eight cells at once, the lowest bit of a side for each that can be entered: adding COST_MASK
 * to a cost carries into the next bit just if the cost is not 0. */
static uint64_t open_bits(const uint8_t *cells, bool even_walls) {
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    uint64_t word = 0;
    memcpy(&word, cells, sizeof word);
    return ((word & ones * COST_MASK) + ones * (COST_MASK + even_walls)) & ones << COST_BITS;
}

static void open_sides(struct maze_space *maze) {
    const size_t width = (size_t)maze->map->width;
    const bool all = maze->rules.leads_into_walls;
    uint8_t *const end = maze->cells + map_cell_count(maze->map);
    uint64_t left = open_bits(maze->cells - 1, all);
    for (uint8_t *at = maze->cells; at < end; at += sizeof left) {
        uint64_t own = 0;
        memcpy(&own, at, sizeof own);
        own |= open_bits(at - width, all) << UP | open_bits(at + width, all) << DOWN |
               left << LEFT | open_bits(at + 1, all) << RIGHT;
        left = open_bits(at + sizeof left - 1, all); /* before the write, which it would wait for */
        memcpy(at, &own, sizeof own);
    }
    for (uint8_t *row = maze->cells; row < end; row += width) {
        row[0] &= (uint8_t) ~(1 << (COST_BITS + LEFT));
        row[width - 1] &= (uint8_t) ~(1 << (COST_BITS + RIGHT));
    }
    for (size_t x = 0; x < width; x++) {
        maze->cells[x] &= (uint8_t) ~(1 << (COST_BITS + UP));
        (end - width)[x] &= (uint8_t) ~(1 << (COST_BITS + DOWN));
    }
}

static bool add_ends(struct maze_space *maze, struct error *error) {
    const struct map *map = maze->map;
    bool added = true;
    maze->goals_from = (struct point){map->width, map->height};
    for (uint32_t i = 0; added && i < map->tower_count; i++) {
        const struct point at = map->towers[i].at;
        const uint32_t node = maze_node(&maze->space, at);
        if (maze->rules.starts_at_towers || maze_is_start(map, i)) {
            added = space_add_start(&maze->space, node, error);
            continue;
        }
        added = space_add_goal(&maze->space, node, error);
        maze->goals_from =
            (struct point){min_int(maze->goals_from.x, at.x), min_int(maze->goals_from.y, at.y)};
        maze->goals_to =
            (struct point){max_int(maze->goals_to.x, at.x), max_int(maze->goals_to.y, at.y)};
        maze->space.has_estimate = true;
    }
    return added;
}

struct space *space_of_maze(const struct map *map, struct maze_rules rules, struct error *error) {
    static const struct space_type type = {arcs,
                                           edge,
                                           estimate,
                                           spell,
                                           find,
                                           arrange,
                                           finish,
                                           "put an E in the maze",
                                           .has_node = has_node,
                                           .place = maze_point,
                                           .entry_cost = maze_cost,
                                           .follow = follow,
                                           .name_leap = name_leap};
    const size_t count = map_cell_count(map);
    const uint32_t width = (uint32_t)map->width;
    struct space *space = space_new(
        sizeof(struct maze_space),
        (struct space){&type,
                       {"cell", "step", "Path"},
                       .node_count = (uint32_t)count,
                       .size = (uint32_t)(count - map_count_walls(map)),
                       .most_arcs = count * DIRECTION_COUNT,
                       .is_weighted = rules.has_diagonals,
                       .degree = rules.has_diagonals ? SPACE_MOST_MADE_ARCS : DIRECTION_COUNT,
                       .is_regular = true},
        error);
    if (!space)
        return NULL;
    struct maze_space *maze = (struct maze_space *)space;
    const size_t margin = width + 2 * sizeof(uint64_t); /* which open_sides reads, at both ends */
    uint8_t *memory = memory_array(count + 2 * margin, 1, error);
    memory_will_fill(memory, count);
    *maze =
        (struct maze_space){*space,
                            map,
                            rules,
                            memory,
                            memory ? memory + margin : NULL,
                            .steps = {[UP] = -width, [DOWN] = width, [LEFT] = -1U, [RIGHT] = 1}};
    if (!maze->cells || !add_ends(maze, error)) {
        space_free(space);
        return NULL;
    }
    space->arc_bytes = maze->cells;
    arrange(space, error);
    copy_costs(maze);
    open_sides(maze);
    return space;
}
