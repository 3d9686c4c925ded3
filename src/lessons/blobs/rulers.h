/* Where along one axis each column, row or slice of the drawing lies. There is a mark wherever a
 * cube starts or ends, so no overlap is lost and a long gap takes one mark. */
#pragma once

#include "cubes.h"

/* It starts out zeroed. */
struct rulers {
    int64_t *marks; /* those of each case in turn */
    size_t count, capacity;
    size_t *first; /* by case, and one more */
};

/* Part i goes from marks[i] to marks[i + 1]. */
struct ruler {
    const int64_t *marks;
    int parts;
};

bool rulers_init(struct rulers *rulers, const struct cubes *cubes, enum axis axis,
                 struct error *error);
void rulers_finish(struct rulers *rulers);

struct ruler rulers_of_case(const struct rulers *rulers, uint32_t index);

/* The part that starts at a cube's corner. */
int ruler_find(struct ruler ruler, int64_t corner);
