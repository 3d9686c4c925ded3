#include "towerviz/exercises/alike.h"

#include <math.h>
#include <stdlib.h>

/* Counts and not the clock end the search, so that a student's map is the same on every machine. */
enum {
    SAMPLES = 21,
    CELLS_TO_DRAW = 200000,
    LEAST_DRAWS = 8,
    MOST_DRAWS = 300,
    COST_OF_UNEXPOSED = 1000,
};

/* How far from the usual a map may be, as a share of it. One more or less is always near. */
static const double tolerances[MEASURE_COUNT] = {
    [MEASURE_TIES] = 0.1, [MEASURE_CELLS] = 0.1, [MEASURE_TICKS] = 0.25};

struct drawn {
    struct map *map; /* null on failure */
    struct mistake_set unexposed;
    struct difficulty difficulty;
};

static struct drawn draw(struct recipe recipe, const char *student, size_t number,
                         struct error *error) {
    const struct phrase seed = phrase_of("%zu/%s/%s", number, student, recipe.seed);
    struct drawn drawn = {0};
    recipe.seed = seed.text;
    drawn.map = generate(&recipe, &drawn.unexposed, error);
    struct record *record = drawn.map ? search_map(drawn.map, NULL, error) : NULL;
    if (!record) {
        map_free(drawn.map);
        return (struct drawn){0};
    }
    for (uint32_t i = 0; i < record->queued; i++)
        drawn.difficulty.of[MEASURE_TIES] += record->cells[record->queue[i]].owner == OWNER_TIE;
    drawn.difficulty.of[MEASURE_CELLS] = record->queued - drawn.map->tower_count;
    drawn.difficulty.of[MEASURE_TICKS] = record->last_tick;
    record_free(record);
    return drawn;
}

bool difficulty_usual(const struct recipe *recipe, struct difficulty *usual, struct error *error) {
    uint32_t samples[MEASURE_COUNT][SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++) {
        const struct drawn drawn = draw(*recipe, "", i, error);
        if (!drawn.map)
            return false;
        for (enum measure measure = 0; measure < MEASURE_COUNT; measure++)
            samples[measure][i] = drawn.difficulty.of[measure];
        map_free(drawn.map);
    }
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        qsort(samples[measure], SAMPLES, sizeof(uint32_t), compare_uint32);
        usual->of[measure] = samples[measure][SAMPLES / 2];
    }
    return true;
}

/* Of the measure that is furthest off, in its tolerance: at most 1 for a map that is near. */
static double distance(struct difficulty found, struct difficulty usual) {
    double furthest = 0;
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++)
        furthest = fmax(furthest, fabs((double)found.of[measure] - usual.of[measure]) /
                                      fmax(1, tolerances[measure] * usual.of[measure]));
    return furthest;
}

struct map *generate_alike(const struct recipe *recipe, const char *student,
                           struct difficulty usual, struct difficulty *found,
                           struct mistake_set *unexposed, struct error *error) {
    const size_t cells = max_size(1, (size_t)(recipe->width * recipe->height));
    const size_t draws = max_size(LEAST_DRAWS, min_size(CELLS_TO_DRAW / cells, MOST_DRAWS));
    struct drawn best = {0};
    double least_cost = INFINITY;
    for (size_t i = 0; i < draws && (!best.map || distance(best.difficulty, usual) > 1); i++) {
        const struct drawn next = draw(*recipe, student, i, error);
        if (!next.map) {
            map_free(best.map);
            return NULL;
        }
        const double cost = distance(next.difficulty, usual) +
                            COST_OF_UNEXPOSED * (double)mistake_set_size(next.unexposed);
        map_free(cost < least_cost ? best.map : next.map);
        best = cost < least_cost ? next : best;
        least_cost = fmin(least_cost, cost);
    }
    *found = best.difficulty;
    *unexposed = best.unexposed;
    return best.map;
}
