/* Which mistake a student made. Their code is not ours, so every variant of every mistake is a
 * suspect until it fails to give one of their answers exactly. */
#pragma once

#include "towerviz/exercises/mistakes.h"

enum {
    SUSPECTS_CAPACITY = 1024, /* a test sees to it that they all fit */
    /* On a larger map, only the usual neighbour order is tried. */
    DIAGNOSE_THOROUGH_CELLS = 256 * 256,
};

struct suspects {
    struct variant variants[SUSPECTS_CAPACITY];
    size_t count;
};

void suspects_init(struct suspects *suspects);

/* Drops the variants whose rows at `tick` are not `answer`. */
bool suspects_narrow(struct suspects *suspects, const struct map *map, uint32_t tick,
                     const char *answer, struct error *error);

struct mistake_set suspects_left(const struct suspects *suspects);

/* The line `mistake: NAME, ...`, and what each of them is. */
void diagnosis_write(FILE *out, struct mistake_set mistakes_made);

#define SWAPPED_HINT "hint: width and height look swapped; the first line of a map is its width"
