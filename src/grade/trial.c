/* Makes the suite of maps, tries a program on one map, and shrinks a map that it fails on. */
#include "trial.h"

#include "towerviz/base/memory.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/generate.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/read.h"

#include <stdlib.h>
#include <string.h>

enum {
    PUZZLE_MOST_SIDE = 30,
    MOST_TOWERS = 9,
    /* Shrinking is limited by counts and not by time, so that a regrade ends on the same map. */
    MOST_RUNS = 150,
    MOST_TIME_OUTS = 2,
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

bool suite_make(struct map *suite[SUITE_SIZE], const char *seed, struct error *error) {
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
        if (!map)
            return false;
        size_t slot = count;
        for (; slot > 0 && map_cell_count(suite[slot - 1]) > map_cell_count(map); slot--)
            suite[slot] = suite[slot - 1];
        suite[slot] = map;
    }
    return true;
}

/* Output that is not text is a wrong answer like any other. */
static char *read_output(const struct trial *trial, struct error *error) {
    struct input input;
    struct error not_text;
    const bool is_text = input_open_text(
        &input, (struct span){trial->run.output, trial->run.output_length}, &not_text);
    char *answer = is_text ? answer_read(&input, trial->map, error) : strdup("(not UTF-8 text)\n");
    input_close(&input);
    return answer;
}

static bool judge(const struct program *program, struct trial *trial, enum sizes sizes,
                  struct error *error) {
    static const enum result results[] = {[RUN_SUCCEEDED] = RESULT_RIGHT,
                                          [RUN_CRASHED] = RESULT_CRASH,
                                          [RUN_TIMED_OUT] = RESULT_TIME_OUT,
                                          [RUN_PRINTED_TOO_MUCH] = RESULT_ENDLESS_OUTPUT,
                                          [RUN_NOT_STARTED] = RESULT_CANNOT_START};
    const struct map *map = trial->map;
    char *rows = answer_of(trial->right, 0, error);
    if (!rows)
        return false;
    snprintf(trial->input, sizeof trial->input, "%d\n%d\n%s",
             sizes == WIDTH_FIRST ? map->width : map->height,
             sizes == WIDTH_FIRST ? map->height : map->width, rows);
    free(rows);
    program_run(program, trial->input, &trial->run);
    if (signals_pending())
        return error_set(error, INTERRUPTED);
    trial->result = results[trial->run.status];
    if (trial->run.status != RUN_SUCCEEDED)
        return true;
    char *expected = answer_of(trial->right, TICK_NEVER, error);
    trial->answer = expected ? read_output(trial, error) : NULL;
    if (trial->answer && strcmp(trial->answer, expected) != 0)
        trial->result = RESULT_WRONG_ANSWER;
    free(expected);
    return trial->answer || error_no_memory(error);
}

struct trial *trial_run(const struct program *program, struct map *map, enum sizes sizes,
                        struct error *error) {
    struct trial *trial = map ? memory_array(1, sizeof *trial, error) : NULL;
    if (!trial) {
        map_free(map);
        return NULL;
    }
    trial->map = map;
    trial->right = search_map(map, NULL, error);
    if (trial->right && judge(program, trial, sizes, error))
        return trial;
    trial_free(trial);
    return NULL;
}

void trial_free(struct trial *trial) {
    if (!trial)
        return;
    free(trial->answer);
    record_free(trial->right);
    map_free(trial->map);
    free(trial);
}

struct shrinking {
    const struct program *program;
    struct trial *best; /* the smallest so far that fails */
    int runs, time_outs;
    bool has_error;
    struct error *error;
};

static bool may_go_on(const struct shrinking *shrinking) {
    return !shrinking->has_error && shrinking->runs < MOST_RUNS &&
           shrinking->time_outs < MOST_TIME_OUTS;
}

/* Takes over `map`. Returns whether it became the best. */
static bool try_map(struct shrinking *shrinking, struct map *map) {
    struct trial *trial = trial_run(shrinking->program, map, WIDTH_FIRST, shrinking->error);
    shrinking->has_error = !trial;
    if (!trial)
        return false;
    shrinking->runs++;
    shrinking->time_outs += trial->result == RESULT_TIME_OUT;
    const bool fails_alike = trial->result == shrinking->best->result;
    trial_free(fails_alike ? shrinking->best : trial);
    if (fails_alike)
        shrinking->best = trial;
    return fails_alike;
}

/* A copy without `size.x` columns from `from.x` on, and `size.y` rows from `from.y` on. */
static struct map *without_strip(const struct map *map, struct point from, struct point size,
                                 struct error *error) {
    struct map *cut =
        map_new((uint64_t)(map->width - size.x), (uint64_t)(map->height - size.y), error);
    for (size_t i = 0; cut && i < map_cell_count(cut); i++) {
        const struct point at = map_point(cut, i);
        const struct point source = {at.x + (at.x >= from.x ? size.x : 0),
                                     at.y + (at.y >= from.y ? size.y : 0)};
        const struct tower *tower = map_tower_at(map, source);
        map_set_wall(cut, at, map_is_wall(map, source));
        if (tower &&
            !map_add_tower(cut, at, span_of(map_id(map, (uint32_t)(tower - map->towers))), error)) {
            map_free(cut);
            return NULL;
        }
    }
    return cut;
}

static int side_of(const struct shrinking *shrinking, bool rows) {
    return rows ? shrinking->best->map->height : shrinking->best->map->width;
}

/* Wide strips first, since each that goes saves many runs. */
static bool cut_strips(struct shrinking *shrinking, bool rows) {
    bool shrank = false;
    for (int size = side_of(shrinking, rows) / 2; size > 0; size /= 2) {
        for (int from = 0; from + size <= side_of(shrinking, rows) &&
                           size < side_of(shrinking, rows) && may_go_on(shrinking);) {
            const struct point extent = {rows ? 0 : size, rows ? size : 0};
            if (try_map(shrinking, without_strip(shrinking->best->map, (struct point){from, from},
                                                 extent, shrinking->error)))
                shrank = true;
            else
                from += size;
        }
    }
    return shrank;
}

static bool clear_cells(struct shrinking *shrinking) {
    bool cleared = false;
    for (size_t i = 0; i < map_cell_count(shrinking->best->map) && may_go_on(shrinking); i++) {
        const struct map *map = shrinking->best->map;
        const struct point at = map_point(map, i);
        if (!map_is_wall(map, at) && !map_tower_at(map, at))
            continue;
        struct map *copy = map_copy(map, shrinking->error);
        if (copy)
            map_put_terrain(copy, at, false);
        cleared |= try_map(shrinking, copy);
    }
    return cleared;
}

bool trial_shrink(const struct program *program, struct trial **trial, struct error *error) {
    struct shrinking shrinking = {.program = program, .best = *trial, .error = error};
    while (may_go_on(&shrinking) && (cut_strips(&shrinking, true) ||
                                     cut_strips(&shrinking, false) || clear_cells(&shrinking)))
        continue;
    *trial = shrinking.best;
    return !shrinking.has_error;
}
