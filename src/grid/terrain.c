#include "towerviz/grid/terrain.h"

#include "towerviz/grid/edit.h"

#include <stdlib.h>

enum {
    RANDOM_WALL_PERCENT = 25,
    CAVE_WALL_PERCENT = 45,
    CAVE_SMOOTHINGS = 3,
    ROOM_LEAST_SIDE = 2,
    ROOM_MOST_SIDE = 6,
};

const char *terrain_kind_name(enum terrain_kind kind) {
    static const char *const names[] = {[KIND_OPEN] = "open",
                                        [KIND_RANDOM] = "random",
                                        [KIND_MAZE] = "maze",
                                        [KIND_ROOMS] = "rooms",
                                        [KIND_CAVES] = "caves"};
    return names[kind];
}

static void scatter(struct map *map, uint32_t percent, struct random *random) {
    for (struct point at = {0, 0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++)
            map_set_wall(map, at, random_below(random, 100) < percent);
}

/* A perfect maze, dug depth first between the cells whose x and y are both even. */
static bool dig_maze(struct map *map, struct random *random, struct error *error) {
    struct point *path = memory_array(
        (size_t)divide_up(map->width, 2) * (size_t)divide_up(map->height, 2), sizeof *path, error);
    if (!path)
        return false;
    for (size_t i = 1; i < map_cell_count(map); i++)
        map_set_wall(map, map_point(map, i), true);
    for (size_t length = 1; length > 0;) {
        const struct point at = path[length - 1];
        enum direction ways[DIRECTION_COUNT];
        uint32_t count = 0;
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const struct point next = neighbour_of(neighbour_of(at, way), way);
            if (map_contains(map, next) && map_is_wall(map, next))
                ways[count++] = way;
        }
        if (count == 0) {
            length--;
            continue;
        }
        const enum direction way = ways[random_below(random, count)];
        map_set_wall(map, neighbour_of(at, way), false);
        path[length] = neighbour_of(neighbour_of(at, way), way);
        map_set_wall(map, path[length++], false);
    }
    free(path);
    /* An even size leaves a last row or column of wall, into which dead ends can go. */
    for (int y = 0; map->width % 2 == 0 && y < map->height; y += 2)
        map_set_wall(map, (struct point){map->width - 1, y}, random_below(random, 2) == 0);
    for (int x = 0; map->height % 2 == 0 && x < map->width; x += 2)
        map_set_wall(map, (struct point){x, map->height - 1}, random_below(random, 2) == 0);
    return true;
}

/* The length of the next room. It takes all that is `left` unless a wall and a room fit after. */
static int room_side(int left, struct random *random) {
    const int most = min_int(ROOM_MOST_SIDE, left - 1 - ROOM_LEAST_SIDE);
    return most < ROOM_LEAST_SIDE ? left : random_between(random, ROOM_LEAST_SIDE, most);
}

static void wall_with_door(struct map *map, struct point from, enum direction way, int length,
                           struct random *random) {
    const int door = random_between(random, 0, length - 1);
    for (int i = 0; i < length; i++, from = neighbour_of(from, way))
        map_set_wall(map, from, i != door);
}

/* Bands of rooms. Each room has a door to the right and one below. */
static void build_rooms(struct map *map, struct random *random) {
    for (int y = 0, height = 0; y < map->height; y += height + 1) {
        height = room_side(map->height - y, random);
        const bool has_band_below = y + height < map->height;
        for (int x = 0, width = 0; x < map->width; x += width + 1) {
            width = room_side(map->width - x, random);
            if (x + width < map->width)
                wall_with_door(map, (struct point){x + width, y}, DOWN, height, random);
            if (has_band_below)
                wall_with_door(map, (struct point){x, y + height}, RIGHT, width, random);
            if (has_band_below && x + width < map->width)
                map_set_wall(map, (struct point){x + width, y + height}, true);
        }
    }
}

/* Each cell becomes what most of the cells around it are. */
static bool smooth(struct map *map, struct error *error) {
    struct map *before = map_copy(map, error);
    for (struct point at = {0, 0}; before && at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            int balance = 0;
            for (int i = 0; i < 3 * 3; i++) {
                const struct point near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
                if (map_contains(map, near))
                    balance += map_is_wall(before, near) ? 1 : -1;
            }
            map_set_wall(map, at, balance > 0);
        }
    }
    const bool smoothed = before != NULL;
    map_free(before);
    return smoothed;
}

bool terrain_build(struct map *map, enum terrain_kind kind, struct random *random,
                   struct error *error) {
    bool built = true;
    if (kind == KIND_MAZE)
        built = dig_maze(map, random, error);
    if (kind == KIND_ROOMS)
        build_rooms(map, random);
    if (kind == KIND_RANDOM || kind == KIND_CAVES)
        scatter(map, kind == KIND_RANDOM ? RANDOM_WALL_PERCENT : CAVE_WALL_PERCENT, random);
    for (int i = 0; kind == KIND_CAVES && built && i < CAVE_SMOOTHINGS; i++)
        built = smooth(map, error);
    return built;
}
