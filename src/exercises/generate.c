#include "towerviz/exercises/generate.h"

#include "towerviz/grid/edit.h"

enum {
    MOST_DRAWS = 64,
    LONGEST_WALK = 6,
};

/* The search for a map that exposes mistakes stops after so much work, and never by the clock,
 * which would make the result depend on the machine. */
enum {
    CELLS_TO_TRY = 1000000,
    LEAST_ATTEMPTS = 60,
    MOST_ATTEMPTS = 20000,
    ATTEMPTS_PER_TERRAIN = 150,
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

/* A random walk. It never turns straight back, so it mostly ends `steps` away. */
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

/* Moves two towers to the same distance from one cell. */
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

/* What a map must have for a mistake to show. */
static const struct {
    bool tie, rivals, two_rows, wall, sealed_floor;
    bool one_tower_will_do; /* even where it reaches all the floor */
} needs[MISTAKE_COUNT] = {
    [MISTAKE_FIRST_WINS] = {.tie = true, .rivals = true},
    [MISTAKE_SAME_ID] = {.tie = true, .rivals = true},
    [MISTAKE_TIE_BLOCKS] = {.tie = true, .rivals = true, .two_rows = true},
    [MISTAKE_TIE_FORGETS] = {.tie = true, .rivals = true, .two_rows = true},
    [MISTAKE_SELF_TIE] = {.two_rows = true, .one_tower_will_do = true},
    [MISTAKE_DIAGONAL] = {.two_rows = true},
    [MISTAKE_THROUGH_WALLS] = {.wall = true},
    [MISTAKE_STACK] = {.rivals = true},
    [MISTAKE_IN_PLACE] = {.rivals = true},
    [MISTAKE_FILLS_SEALED] = {.sealed_floor = true},
    [MISTAKE_LATE_MARK] = {.one_tower_will_do = true},
    [MISTAKE_SKIPS_EDGE] = {.one_tower_will_do = true},
    [MISTAKE_SWAPPED_BOUNDS] = {.one_tower_will_do = true},
    [MISTAKE_MISSES_DIRECTION] = {.one_tower_will_do = true},
    [MISTAKE_EARLY_BREAK] = {.wall = true, .one_tower_will_do = true},
    [MISTAKE_LETTERS_ONLY] = {.one_tower_will_do = true},
    [MISTAKE_NO_WALL_CHECK] = {.wall = true, .one_tower_will_do = true},
    [MISTAKE_UNTIL_FULL] = {.sealed_floor = true},
};

/* A small change at a random cell that makes the map likelier to expose the mistake. It keeps the
 * number of towers, and the caller checks whether it worked. */
static bool set_trap(struct map *map, enum terrain_kind kind, enum mistake mistake,
                     struct random *random, struct error *error) {
    if (mistake == MISTAKE_LETTERS_ONLY)
        return map_put_tower(map, map->towers[random_below(random, map->tower_count)].at,
                             span_of("1"), error);
    const bool may_build = kind != KIND_OPEN && kind != KIND_MAZE;
    const bool builds =
        needs[mistake].sealed_floor || (!needs[mistake].tie && random_below(random, 3) == 0);
    if (may_build && builds) {
        wall_in(map, random_cell(map, random), kind == KIND_ROOMS);
    } else if (needs[mistake].tie && map->tower_count > 1) {
        set_a_tie(map, mistake == MISTAKE_SAME_ID, random);
    } else if (map->tower_count > 0) {
        struct point to = random_floor(map, random);
        if (mistake == MISTAKE_WRAPS)
            *(random_below(random, 2) ? &to.x : &to.y) = 0;
        move_tower(map, &map->towers[random_below(random, map->tower_count)], to);
    }
    map_sort_towers(map);
    return true;
}

const char *generate_obstacle(const struct recipe *recipe, enum mistake mistake) {
    const bool all_connected = recipe->kind == KIND_OPEN || recipe->kind == KIND_MAZE;
    const bool is_line = recipe->width == 1 || recipe->height == 1;
    const bool needs_sealed_floor = needs[mistake].sealed_floor;
    if (!mistake_is_search(mistake))
        return "it is no fault of the search, and 'towerviz grade' finds it on any map";
    if (recipe->towers == 0)
        return needs_sealed_floor ? NULL : "it needs a tower";
    if (recipe->kind == KIND_OPEN && needs[mistake].wall)
        return "this kind has no walls";
    if (all_connected && needs_sealed_floor)
        return "this kind has no sealed floor";
    if (recipe->kind == KIND_MAZE && mistake == MISTAKE_SELF_TIE)
        return "a maze has only one way to each cell";
    if (recipe->towers == 1 &&
        (needs[mistake].rivals || (all_connected && !needs[mistake].one_tower_will_do)))
        return "it needs two towers";
    if (recipe->width == recipe->height && mistake == MISTAKE_SWAPPED_BOUNDS)
        return "it needs a --size that is not square";
    if (is_line && needs[mistake].two_rows)
        return "it needs two rows and two columns";
    return NULL;
}

/* Chance may leave too little floor for the towers, and that should not depend on the seed. */
static void make_room(struct map *map, size_t towers, struct random *random) {
    size_t floor = map_cell_count(map) - map_count_walls(map);
    while (floor < min_size(max_size(towers, 1), map_cell_count(map))) {
        const struct point at = random_cell(map, random);
        floor += map_is_wall(map, at);
        map_set_wall(map, at, false);
    }
}

static struct map *fresh_map(const struct recipe *recipe, struct random *random,
                             struct error *error) {
    struct map *map = map_new(recipe->width, recipe->height, error);
    if (map && terrain_build(map, recipe->kind, random, error)) {
        if (recipe->kind != KIND_MAZE)
            make_room(map, (size_t)recipe->towers, random);
        if (map_place_random_towers(map, (size_t)recipe->towers, random, error))
            return map;
    }
    map_free(map);
    return NULL;
}

struct candidate {
    struct map *map;
    struct mistake_set missing;
};

/* Takes over `map`, which may be null. The candidate's map is null on failure. */
static struct candidate appraise(struct map *map, struct mistake_set wanted, struct error *error) {
    struct candidate candidate = {.map = map};
    struct record *right = map ? search_map(map, NULL, error) : NULL;
    bool examined = right != NULL;
    for (enum mistake mistake = 0; examined && mistake < MISTAKE_COUNT; mistake++) {
        bool shows = true;
        examined = !wanted.has[mistake] || mistake_shows(right, mistake, &shows, error);
        candidate.missing.has[mistake] = !shows;
    }
    record_free(right);
    if (examined)
        return candidate;
    map_free(map);
    return (struct candidate){0};
}

static struct map *with_a_trap(const struct candidate *candidate, enum terrain_kind kind,
                               struct random *random, struct error *error) {
    enum mistake aim = random_below(random, MISTAKES_IN_SEEDS);
    while (!candidate->missing.has[aim])
        aim = (aim + 1) % MISTAKE_COUNT;
    struct map *map = map_copy(candidate->map, error);
    if (map && set_trap(map, kind, aim, random, error))
        return map;
    map_free(map);
    return NULL;
}

/* Leaves in `kept` whichever misses fewer, and frees the other. `next` wins a draw. */
static void keep_better(struct candidate *kept, struct candidate next) {
    const bool better =
        !kept->map || mistake_set_size(next.missing) <= mistake_set_size(kept->missing);
    map_free(better ? kept->map : next.map);
    if (better)
        *kept = next;
}

/* Climbs by one trap at a time, and starts on new terrain when that has gone on for long. */
static struct candidate hill_climb(const struct recipe *recipe, struct mistake_set wanted,
                                   struct random *random, struct error *error) {
    const size_t cells = max_size(1, (size_t)(recipe->width * recipe->height));
    const size_t attempts = max_size(LEAST_ATTEMPTS, min_size(CELLS_TO_TRY / cells, MOST_ATTEMPTS));
    struct candidate best = {0};
    struct candidate current = {0};
    for (size_t attempt = 0; attempt < attempts; attempt++) {
        if (current.map && attempt % ATTEMPTS_PER_TERRAIN == 0) {
            keep_better(&best, current);
            current = (struct candidate){0};
        }
        const struct candidate next =
            appraise(current.map ? with_a_trap(&current, recipe->kind, random, error)
                                 : fresh_map(recipe, random, error),
                     wanted, error);
        if (!next.map) {
            map_free(best.map);
            map_free(current.map);
            return next;
        }
        keep_better(&current, next);
        if (mistake_set_size(current.missing) == 0)
            break;
    }
    keep_better(&best, current);
    return best;
}

struct map *generate(const struct recipe *recipe, struct mistake_set *unexposed,
                     struct error *error) {
    struct random random = random_from_seed(recipe->seed);
    struct mistake_set wanted = recipe->exposes;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        wanted.has[mistake] &= !generate_obstacle(recipe, mistake);
    const struct candidate found =
        mistake_set_size(wanted) > 0 ? hill_climb(recipe, wanted, &random, error)
                                     : (struct candidate){.map = fresh_map(recipe, &random, error)};
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        unexposed->has[mistake] =
            found.missing.has[mistake] || (recipe->exposes.has[mistake] && !wanted.has[mistake]);
    return found.map;
}
