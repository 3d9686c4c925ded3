/* Divides each axis into the parts that are drawn. */
#pragma once

#include "cubes.h"

/* Where along one axis each column, row or slice of the drawing lies. There is a mark wherever a
 * cube starts or ends, so no overlap is lost and a long gap takes one mark. */
struct rulers {
    int64_t *marks; /* those of each case in turn */
    size_t count, capacity;
    size_t *first; /* where each case's marks start, then where the last case's end */
};

bool rulers_init(struct rulers *rulers, const struct cubes *cubes, enum axis axis,
                 struct error *error);
void rulers_finish(struct rulers *rulers);

/* Part i goes from marks[i] to marks[i + 1]. */
struct ruler {
    const int64_t *marks;
    int parts;
};

/* For a case that has cubes. */
struct ruler rulers_of_case(const struct rulers *rulers, uint32_t index);

/* The part that starts at a cube's corner. */
int ruler_find(struct ruler ruler, int64_t corner);
