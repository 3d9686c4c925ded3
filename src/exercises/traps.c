#include "traps.h"

enum {
    MOST_DRAWS = 64,
    LONGEST_WALK = 6,
};

static struct point random_cell(const struct map *map, struct random *random) {
    return map_point(map, random_below(random, (uint32_t)map_cell_count(map)));
}

static bool is_floor(const struct map *map, struct point at) {
    return map_contains(map, at) && !map_is_wall(map, at);
}

static struct point random_floor(const struct map *map, struct random *random) {
    struct point at = random_cell(map, random);
    for (int i = 0; i < MOST_DRAWS && !is_floor(map, at); i++)
        at = random_cell(map, random);
    return at;
}

static void move_tower(struct map *map, struct tower *tower, struct point to) {
    for (uint32_t i = 0; i < map->tower_count; i++)
        if (point_equals(map->towers[i].at, to))
            return;
    if (is_floor(map, to))
        tower->at = to;
}

/* Never straight back, so that it mostly ends as far off as it has walked. */
static struct point wander(const struct map *map, struct point at, int steps,
                           struct random *random) {
    struct point before = at;
    for (int i = 0; i < MOST_DRAWS && steps > 0; i++) {
        const struct point next = neighbour_of(at, random_below(random, DIRECTION_COUNT));
        if (is_floor(map, next) && !point_equals(next, before)) {
            before = at;
            at = next;
            steps--;
        }
    }
    return at;
}

/* Two towers at the same distance from one cell. */
static void set_a_tie(struct map *map, bool same_id, struct random *random) {
    const uint32_t first = random_below(random, map->tower_count);
    const uint32_t second =
        (first + 1 + random_below(random, map->tower_count - 1)) % map->tower_count;
    const struct point meeting = random_floor(map, random);
    const int steps = random_between(random, 1, LONGEST_WALK);
    move_tower(map, &map->towers[first], wander(map, meeting, steps, random));
    move_tower(map, &map->towers[second], wander(map, meeting, steps, random));
    if (same_id)
        map->towers[second].id = map->towers[first].id;
}

static void wall_in(struct map *map, struct point centre, bool with_corners) {
    for (int i = 0; i < 3 * 3; i++) {
        const struct point at = {centre.x + i % 3 - 1, centre.y + i / 3 - 1};
        const bool is_corner = at.x != centre.x && at.y != centre.y;
        if (map_contains(map, at) && !map_tower_at(map, at) && (with_corners || !is_corner))
            map_set_wall(map, at, !point_equals(at, centre));
    }
}

struct trap_needs trap_needs(enum mistake mistake) {
    static const struct trap_needs needs[MISTAKE_COUNT] = {
        [MISTAKE_FIRST_WINS] = {.tie = true, .rivals = true},
        [MISTAKE_SAME_ID] = {.tie = true, .rivals = true},
        [MISTAKE_TIE_BLOCKS] = {.tie = true, .rivals = true, .two_rows = true},
        [MISTAKE_TIE_FORGETS] = {.tie = true, .rivals = true, .two_rows = true},
        [MISTAKE_SELF_TIE] = {.two_rows = true},
        [MISTAKE_DIAGONAL] = {.two_rows = true},
        [MISTAKE_STACK] = {.rivals = true},
        [MISTAKE_IN_PLACE] = {.rivals = true},
    };
    return needs[mistake];
}

void traps_set(struct map *map, enum kind kind, enum mistake mistake, struct random *random) {
    const bool may_build = kind != KIND_OPEN && kind != KIND_MAZE;
    const bool builds = mistake == MISTAKE_FILLS_SEALED ||
                        (!trap_needs(mistake).tie && random_below(random, 3) == 0);
    if (may_build && builds) {
        wall_in(map, random_cell(map, random), kind == KIND_ROOMS);
    } else if (trap_needs(mistake).tie && map->tower_count > 1) {
        set_a_tie(map, mistake == MISTAKE_SAME_ID, random);
    } else if (map->tower_count > 0) {
        struct point to = random_floor(map, random);
        if (mistake == MISTAKE_WRAPS)
            *(random_below(random, 2) ? &to.x : &to.y) = 0;
        move_tower(map, &map->towers[random_below(random, map->tower_count)], to);
    }
    map_sort_towers(map);
}
