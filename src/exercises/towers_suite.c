/* The maps that a program is tried on: a trap for each mistake, the corners of the puzzle's limits,
 * and random maps for each skill. Few have sealed floor or ties outside their own skill, so that
 * one slip costs the points of one skill. */
#include "map_cases.h"
#include "towers_exercise.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/terrain.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDE = PUZZLE_MOST_SIDE,
    MOST_DRAWS = 100000,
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

/* One corridor of 552 steps. Staircases need fewer walls between them than straight rows do. */
static const char corridor[] = "30\n30\n"
                               "A#....##....##....##...##....#\n"
                               ".#.##..#.##.##.##.##.#..#.##.#\n"
                               ".#...#...#..#..#..#..##.#..#.#\n"
                               "..##..###..#..#..#..###..#.#..\n"
                               "#.###.##..#..#..#..#...#...##.\n"
                               "..#...#..#..#..#..#..#.####...\n"
                               ".#..##..#..#..#..#..#..####.##\n"
                               ".#.##..#..#..#..#..#..#...#..#\n"
                               "...#..#..#..#..#..#..#..#..#..\n"
                               "###..#..#..#..#..#..#..###..#.\n"
                               "#...#..#..#..#..#..#..#...#...\n"
                               "#.##..#..#..#..#..#..#..#.####\n"
                               "..#..#..#..#..#..#..#..#..#...\n"
                               ".#..#..#..#..#..#..#..#..#..#.\n"
                               "...#..#..#..#..#..#..#..#..#..\n"
                               "###..#..#..#..#..#..#..#..##.#\n"
                               "#...#..#..#..#..#..#..#..###..\n"
                               "..##..#..#..#..#..#..#..#...#.\n"
                               ".#...#..#..#..#..#..#..#..#.#.\n"
                               ".#.##..#..#..#..#..#..#..#..#.\n"
                               ".#....#..#..#..#..#..#..#..##.\n"
                               "..####..#..#..#..#..#..#..#...\n"
                               "#...#..#..#..#..#..#..#..#..##\n"
                               "###...#..#..#..#..#..#..##.###\n"
                               "...###..#..#..#..#..#..###....\n"
                               ".#.#...#..#..#..#..#..#...###.\n"
                               ".#...##..#..#..#..##.#..#.###.\n"
                               ".#####..#..#..#..#...#.#..###.\n"
                               ".#...#.##.#..##.##.###.#.###..\n"
                               "...#...##...#...##.....#.....#\n";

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

static char *draw(const struct plan *plan, struct random *random, bool *fits, struct error *error) {
    struct map *map = map_new((uint64_t)plan->width, (uint64_t)plan->height, error);
    bool made = map && terrain_build(map, plan->kind, random, error);
    *fits = made && map_cell_count(map) - map_count_walls(map) > plan->towers;
    if (*fits)
        made = map_place_random_towers(map, plan->towers, random, error) &&
               (plan->towers < SIDE || give_every_id(map, error)) &&
               meets_demand(map, plan->demand, fits, error);
    if (made)
        return map_into_case(map, error);
    map_free(map);
    return NULL;
}

static char *random_case(const struct plan *plan, struct random *random, struct error *error) {
    for (int i = 0; i < MOST_DRAWS; i++) {
        bool fits = false;
        size_t skill = 0;
        char *input = draw(plan, random, &fits, error);
        const bool made = input && towers_skill_of(input, &skill, error);
        if (made && fits && skill == plan->skill)
            return input;
        free(input);
        if (!made)
            return NULL;
    }
    error_set(error, "this seed gives no suite; try another");
    return NULL;
}

bool towers_make_suite(struct suite *suite, const char *seed, struct error *error) {
    struct random random = random_from_seed(seed);
    bool made = suite_add_copy(suite, corridor, error);
    for (size_t i = 0; made && i < MISTAKES_IN_SEEDS; i++)
        made = suite_add_copy(suite, mistakes[i].trap, error);
    for (size_t i = 0; made && i < COUNT_OF(edge_cases); i++)
        made = suite_add_copy(suite, edge_cases[i], error);
    for (size_t i = 0; made && i < COUNT_OF(open_fields); i++) {
        struct map *field = open_field(open_fields[i].side, open_fields[i].has_rival, error);
        made = suite_add(suite, map_into_case(field, error), error);
    }
    for (size_t i = 0; made && i < COUNT_OF(plans); i++)
        made = suite_add(suite, random_case(&plans[i], &random, error), error);
    return made;
}
