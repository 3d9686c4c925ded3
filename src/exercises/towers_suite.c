/* The maps that a program is tried on: a trap for each mistake, the corners of the puzzle's limits,
 * and random maps for each skill. Few have sealed floor or ties outside their own skill, so that
 * one slip costs the points of one skill. */
#include "map_cases.h"
#include "towers_exercise.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/read.h"
#include "towerviz/grid/terrain.h"

#include <string.h>

enum {
    SIDE = PUZZLE_MOST_SIDE
};

static const char *const edge_cases[] = {
    "1\n1\nA\n",
    "7\n1\n.A..B#.\n",
    "1\n6\nA\n.\n.\n.\nB\n.\n",
    "2\n3\nA.\n#.\n..\n",
    "3\n3\n..#\n.#.\n...\n",
    "2\n2\nAB\nCD\n",
    "5\n5\nA....\n.###.\n.#.#.\n.#...\n....B\n",
    "4\n4\n1..0\n....\n.#..\n2..3\n",
    "4\n4\na..A\n....\n..#.\n*..@\n",
    "3\n3\n.A.\nB.C\n.D.\n",
};

static const struct {
    int side;
    bool has_rival;
} open_fields[] = {{12, true}, {SIDE, true}, {SIDE, false}};

enum demand {
    ANY_TIES,
    NO_TIES,
    SEALS_FLOOR,
};

static const struct plan {
    enum towers_skill skill;
    enum terrain_kind kind;
    int width, height;
    size_t towers;
    enum demand demand;
} plans[] = {
    {ONE_TOWER, KIND_RANDOM, 9, 13, 1, ANY_TIES},
    {WALLS, KIND_RANDOM, 8, 6, 2, ANY_TIES},
    {WALLS, KIND_MAZE, 9, 13, 3, ANY_TIES},
    {WALLS, KIND_ROOMS, 17, 12, 2, ANY_TIES},
    {WALLS, KIND_MAZE, 19, 15, 4, ANY_TIES},
    {SEALED_FLOOR, KIND_RANDOM, 12, 9, 2, SEALS_FLOOR},
    {SEVERAL_TOWERS, KIND_OPEN, SIDE, 2, 2, ANY_TIES},
    {TIES, KIND_MAZE, 7, SIDE, 4, ANY_TIES},
    {TIES_SPREAD, KIND_RANDOM, 14, 11, 5, ANY_TIES},
    {TIES_SPREAD, KIND_ROOMS, 15, 20, 6, ANY_TIES},
    {LARGE_MAPS, KIND_ROOMS, SIDE, 23, 2, NO_TIES},
    {LARGE_MAPS, KIND_CAVES, 24, SIDE, 7, ANY_TIES},
    {LARGE_MAPS, KIND_RANDOM, SIDE, SIDE, 9, SEALS_FLOOR},
    {LARGE_MAPS, KIND_RANDOM, SIDE, SIDE, 100, ANY_TIES},
    {LARGE_MAPS, KIND_OPEN, SIDE, SIDE, 600, ANY_TIES},
};

/* With a rival, all that lies on the diagonal or beyond both towers is one tie. */
static struct map *open_field(int side, bool has_rival, struct error *error) {
    struct map *map = map_new((uint64_t)side, (uint64_t)side, error);
    if (map && map_put_tower(map, (struct point){1, 0}, span_of("A"), error) &&
        (!has_rival || map_put_tower(map, (struct point){0, 1}, span_of("B"), error)))
        return map;
    map_free(map);
    return NULL;
}

/* A crowd takes every visible ASCII character in turn. */
static bool give_every_id(struct map *map, struct error *error) {
    char id = '~';
    for (uint32_t tower = 0; tower < map->tower_count; tower++) {
        do
            id = (char)(id == '~' ? '!' : id + 1);
        while (strchr(WALL_MARK FLOOR_MARK TIE_MARK, id));
        if (!map_put_tower(map, map->towers[tower].at, (struct span){&id, 1}, error))
            return false;
    }
    return true;
}

static bool meets_demand(struct map *map, enum demand demand, bool *meets, struct error *error) {
    struct record *right = search_map(map, NULL, error);
    bool has_ties = false;
    bool has_sealed_floor = false;
    for (size_t i = 0; right && i < map_cell_count(map); i++) {
        const uint32_t owner = record_cell(right, map_point(map, i)).owner;
        has_ties |= owner == OWNER_TIE;
        has_sealed_floor |= owner == OWNER_NOBODY;
        if (owner == OWNER_NOBODY && demand != SEALS_FLOOR)
            map_set_wall(map, map_point(map, i), true);
    }
    *meets = demand == SEALS_FLOOR ? has_sealed_floor : demand == ANY_TIES || !has_ties;
    const bool searched = right != NULL;
    record_free(right);
    return searched;
}

static char *draw(const void *argument, struct random *random, struct error *error) {
    const struct plan *plan = argument;
    struct map *map = NULL;
    bool made = true;
    for (bool fits = false; made && !fits;) {
        map_free(map);
        map = map_new((uint64_t)plan->width, (uint64_t)plan->height, error);
        made = map && terrain_build(map, plan->kind, random, error);
        if (made && map_cell_count(map) - map_count_walls(map) > plan->towers)
            made = map_place_random_towers(map, plan->towers, random, error) &&
                   (plan->towers < SIDE || give_every_id(map, error)) &&
                   meets_demand(map, plan->demand, &fits, error);
    }
    if (made)
        return map_into_case(map, error);
    map_free(map);
    return NULL;
}

static struct map *corridor_with_one_tower(struct error *error) {
    struct map *map = read_map_text(long_corridor, error);
    if (map)
        map_remove_tower(map, 1);
    return map;
}

bool towers_make_suite(struct suite *suite, const char *seed, struct error *error) {
    struct random random = random_from_seed(seed);
    bool made = suite_add(suite, map_into_case(corridor_with_one_tower(error), error), error);
    for (size_t i = 0; made && i < MISTAKES_IN_SEEDS; i++)
        made = suite_add_copy(suite, mistakes[i].trap, error);
    for (size_t i = 0; made && i < COUNT_OF(edge_cases); i++)
        made = suite_add_copy(suite, edge_cases[i], error);
    for (size_t i = 0; made && i < COUNT_OF(open_fields); i++) {
        struct map *field = open_field(open_fields[i].side, open_fields[i].has_rival, error);
        made = suite_add(suite, map_into_case(field, error), error);
    }
    for (size_t i = 0; made && i < COUNT_OF(plans); i++)
        made = suite_draw(suite, plans[i].skill, draw, &plans[i], &random, error);
    return made;
}
