/* Makes mazes: the walls of a kind of map, two ends far apart, and dearer ground between them. */
#include "towerviz/grid/maze.h"

#include <stdlib.h>

enum {
    LOOP_PERCENT = 15, /* of the walls between two corridors, how many are opened */
    LEAST_PATCH_COST = 2,
    LEAST_ROUTE_COST = 7,
    SCATTERED_PATCHES = 6,
    ROUTE_PATCHES = 2,
    RADII_PER_SIDE = 7,
    UNSEEN = 0,
    SOURCE = DIRECTION_COUNT + 1,
};

/* A breadth-first flood of the floor. */
struct flood {
    const struct map *map;
    uint8_t *entered; /* for each cell UNSEEN, SOURCE, or 1 + the direction that led to it */
    uint32_t *queue;  /* the cells of all floods so far, each from near to far */
    size_t count;
};

static void flood_from(struct flood *flood, struct point source) {
    const struct map *map = flood->map;
    size_t head = flood->count;
    flood->entered[map_index(map, source)] = SOURCE;
    flood->queue[flood->count++] = (uint32_t)map_index(map, source);
    while (head < flood->count) {
        const struct point at = map_point(map, flood->queue[head++]);
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const struct point next = neighbour_of(at, way);
            if (map_contains(map, next) && !map_is_wall(map, next) &&
                flood->entered[map_index(map, next)] == UNSEEN) {
                flood->entered[map_index(map, next)] = (uint8_t)(1 + way);
                flood->queue[flood->count++] = (uint32_t)map_index(map, next);
            }
        }
    }
}

static void flood_anew(struct flood *flood, struct point source) {
    while (flood->count > 0)
        flood->entered[flood->queue[--flood->count]] = UNSEEN;
    flood_from(flood, source);
}

/* One step back towards the source. The source stays where it is. */
static struct point step_back(const struct flood *flood, struct point at) {
    const int entered = flood->entered[map_index(flood->map, at)];
    if (entered == SOURCE)
        return at;
    const struct point step = neighbour_of((struct point){0, 0}, (enum direction)(entered - 1));
    return (struct point){at.x - step.x, at.y - step.y};
}

/* Leaves the flood on the largest stretch of connected floor, or empty if there is none. */
static void flood_largest(struct flood *flood) {
    const struct map *map = flood->map;
    struct point best = {0, 0};
    size_t best_size = 0;
    for (struct point at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const size_t before = flood->count;
            if (!map_is_wall(map, at) && flood->entered[map_index(map, at)] == UNSEEN)
                flood_from(flood, at);
            if (flood->count - before > best_size) {
                best_size = flood->count - before;
                best = at;
            }
        }
    }
    if (best_size > 0)
        flood_anew(flood, best);
}

/* Among the flooded cells from number `first` on. */
static struct point nearest_flooded(const struct flood *flood, size_t first, struct point target) {
    struct point best = map_point(flood->map, flood->queue[0]);
    int best_distance = INT_MAX;
    for (size_t i = first; i < flood->count; i++) {
        const struct point at = map_point(flood->map, flood->queue[i]);
        const int distance = abs(at.x - target.x) + abs(at.y - target.y);
        if (distance < best_distance) {
            best_distance = distance;
            best = at;
        }
    }
    return best;
}

/* In a perfect maze there is only one path, whatever it costs. */
static void open_loops(struct map *map, struct random *random) {
    for (struct point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 1 - at.y % 2; at.x < map->width; at.x += 2)
            if (random_below(random, 100) < LOOP_PERCENT)
                map_set_wall(map, at, false);
}

static void paint_patch(struct map *map, struct point centre, int radius, int cost) {
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            const struct point at = point_plus(centre, (struct point){x, y});
            if (x * x + y * y <= radius * (radius + 1) && map_contains(map, at) &&
                !map_is_wall(map, at))
                map->costs[map_index(map, at)] = (uint8_t)cost;
        }
    }
}

/* Some patches lie anywhere. The dearest lie on the shortest path, so that a detour pays. */
static void paint_costs(struct map *map, const struct flood *flood, struct point goal,
                        struct random *random) {
    const int radius = min_int(map->width, map->height) / RADII_PER_SIDE;
    for (int i = 0; i < SCATTERED_PATCHES; i++) {
        const struct point centre =
            map_point(map, flood->queue[random_below(random, (uint32_t)flood->count)]);
        const int size = random_between(random, radius / 2, radius);
        paint_patch(map, centre, size,
                    random_between(random, LEAST_PATCH_COST, LEAST_ROUTE_COST - 1));
    }
    int steps = 0;
    for (struct point at = goal; !point_equals(at, step_back(flood, at)); at = step_back(flood, at))
        steps++;
    struct point at = goal;
    for (int i = 0; i < ROUTE_PATCHES; i++) {
        for (int step = 0; step < max_int(1, steps / (ROUTE_PATCHES + 1)); step++)
            at = step_back(flood, at);
        paint_patch(map, at, radius, random_between(random, LEAST_ROUTE_COST, MAP_MAX_COST));
    }
}

/* Across open ground the ends face each other. Between two corners, nearly every way round a patch
 * would be a shortest path too. */
static bool add_ends_and_costs(struct map *map, struct flood *flood, bool in_corners,
                               struct random *random, struct error *error) {
    const struct point last = {map->width - 1, map->height - 1};
    struct point from = {0, 0};
    struct point to = last;
    if (!in_corners && map->width >= map->height)
        from.y = to.y = last.y / 2;
    else if (!in_corners)
        from.x = to.x = last.x / 2;
    flood_largest(flood);
    if (flood->count < 2) { /* a tiny map may have come out nearly all wall */
        for (size_t i = 0; i < map_cell_count(map); i++)
            map_set_wall(map, map_point(map, i), false);
        flood_anew(flood, from);
    }
    const struct point start = nearest_flooded(flood, 0, from);
    flood_anew(flood, start);
    const struct point goal = nearest_flooded(flood, 1, to);
    if (map->costs) {
        paint_costs(map, flood, goal, random);
        map->costs[map_index(map, start)] = map->costs[map_index(map, goal)] = 1;
    }
    const bool added = map_add_tower(map, start, span_of(START_MARK), error) &&
                       map_add_tower(map, goal, span_of(GOAL_MARK), error);
    map_sort_towers(map);
    return added;
}

static bool build(struct map *map, enum terrain_kind kind, bool with_costs, struct random *random,
                  struct error *error) {
    if (map_cell_count(map) < 2)
        return error_set(error, "a maze needs two cells, for its start and its goal");
    if (!terrain_build(map, kind, random, error) || (with_costs && !map_allocate_costs(map, error)))
        return false;
    if (with_costs && kind == KIND_MAZE)
        open_loops(map, random);
    struct flood flood = {.map = map};
    flood.entered = memory_array(map_cell_count(map), sizeof *flood.entered, error);
    flood.queue = memory_array(map_cell_count(map), sizeof *flood.queue, error);
    const bool built = flood.entered && flood.queue &&
                       add_ends_and_costs(map, &flood, kind == KIND_MAZE, random, error);
    free(flood.entered);
    free(flood.queue);
    return built;
}

struct map *maze_generate(enum terrain_kind kind, uint64_t width, uint64_t height, bool with_costs,
                          const char *seed, struct error *error) {
    struct random random = random_from_seed(seed);
    struct map *map = map_new(width, height, error);
    if (map && build(map, kind, with_costs, &random, error))
        return map;
    map_free(map);
    return NULL;
}
