/* Makes different maps from one recipe that are about as much work to fill in. */
#pragma once

#include "towerviz/exercises/generate.h"

enum measure {
    MEASURE_TIES,
    MEASURE_CELLS, /* that the troops reach */
    MEASURE_TICKS,
    MEASURE_COUNT,
};

struct difficulty {
    uint32_t of[MEASURE_COUNT];
};

/* The median of some maps of this recipe. It depends on no student, so one who joins the class
 * later changes nobody's map. */
bool difficulty_usual(const struct recipe *recipe, struct difficulty *usual, struct error *error);

/* Like generate, but it draws maps from the recipe's seed and `student` until one is near `usual`.
 * It gives the nearest if none is, and sets `found` to the difficulty of what it gives. */
struct map *generate_alike(const struct recipe *recipe, const char *student,
                           struct difficulty usual, struct difficulty *found,
                           struct mistake_set *unexposed, struct error *error);
