/* The maps that a program is graded on, all within the puzzle's limits. The score depends on them,
 * so they are the same in every release. */
#pragma once

#include "towerviz/grid/map.h"

enum {
    SUITE_SIZE = 40
};

/* From the smallest to the largest. */
struct suite {
    struct map *maps[SUITE_SIZE];
};

/* Whatever this returns, suite_finish must follow. */
bool suite_init(struct suite *suite, const char *seed, struct error *error);
void suite_finish(struct suite *suite);
