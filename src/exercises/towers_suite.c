/* The maps that a program is tried on. */
#include "map_cases.h"
#include "towers_exercise.h"
#include "towerviz/exercises/generate.h"
#include "towerviz/grid/read.h"

enum {
    SUITE_SIZE = 40,
    MOST_TOWERS = 9,
};

static const char *const edge_cases[] = {
    "1\n1\nA\n",
    "1\n1\n.\n",
    "7\n1\n.A..B#.\n",
    "1\n6\nA\n.\n.\n.\nB\n.\n",
    "2\n3\nA.\n#.\n..\n",
    "3\n3\n..#\n.#.\n...\n",
    "2\n2\nAB\nCD\n",
    "5\n5\nA....\n.###.\n.#.#.\n.###.\n....B\n",
    "4\n4\n1..0\n....\n.#..\n2..3\n",
    "4\n4\na..A\n....\n..#.\n*..@\n",
    "3\n3\n.A.\nB.C\n.D.\n",
};

/* The last few are as large as the puzzle allows. */
static struct map *random_map(size_t index, size_t count, struct random *random,
                              struct error *error) {
    const int most_side = min_int(PUZZLE_MOST_SIDE, 5 + 2 * (int)index);
    const int least_side = index + 2 >= count ? PUZZLE_MOST_SIDE : most_side / 2 + 2;
    const struct phrase seed = phrase_of("%u", random_below(random, UINT32_MAX));
    struct recipe recipe = {.kind = (enum terrain_kind)(index % KIND_COUNT), .seed = seed.text};
    recipe.width = (uint64_t)random_between(random, least_side, most_side);
    recipe.height = (uint64_t)random_between(random, least_side, most_side);
    recipe.towers = (uint64_t)random_between(random, 2, min_int(MOST_TOWERS, least_side));
    recipe.exposes.has[index % 2 ? MISTAKE_SAME_ID : MISTAKE_TIE_FORGETS] = true;
    struct mistake_set unexposed;
    return generate(&recipe, &unexposed, error);
}

bool towers_make_suite(struct suite *suite, const char *seed, struct error *error) {
    const size_t fixed = MISTAKES_IN_SEEDS + COUNT_OF(edge_cases);
    struct random random = random_from_seed(seed);
    for (size_t count = 0; count < SUITE_SIZE; count++) {
        struct map *map = NULL;
        if (count >= fixed)
            map = random_map(count - fixed, SUITE_SIZE - fixed, &random, error);
        else
            map = read_map_text(count < MISTAKES_IN_SEEDS ? mistakes[count].trap
                                                          : edge_cases[count - MISTAKES_IN_SEEDS],
                                error);
        if (!suite_add(suite, map_into_case(map, error), error))
            return false;
    }
    return true;
}
