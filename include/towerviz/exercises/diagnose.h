/* Which mistake a student made. Their code is not ours, so every variant of every mistake is
 * possible until it fails to give one of their answers exactly. */
#pragma once

#include "towerviz/exercises/mistakes.h"

enum {
    DIAGNOSIS_MAX_VARIANTS = 1024, /* a test sees to it that they all fit */
    /* On a larger map, only the usual neighbour order is tried. */
    DIAGNOSE_THOROUGH_CELLS = 256 * 256,
};

/* The variants that are still possible. */
struct diagnosis {
    struct variant variants[DIAGNOSIS_MAX_VARIANTS];
    size_t count;
};

void diagnosis_init(struct diagnosis *diagnosis);

/* Drops the variants whose rows at `tick` are not `answer`. */
bool diagnosis_narrow(struct diagnosis *diagnosis, const struct map *map, uint32_t tick,
                      const char *answer, struct error *error);

struct mistake_set diagnosis_mistakes(const struct diagnosis *diagnosis);

/* The line `mistake: NAME, ...`, and what each of them is. */
void diagnosis_write(FILE *out, struct mistake_set mistakes_made);

#define SWAPPED_HINT "hint: width and height look swapped; the first line of a map is its width"
