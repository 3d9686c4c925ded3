/* Which mistake a student made. Their code is not ours, so every variant of every mistake is
 * possible until it fails to give one of their answers exactly. */
#pragma once

#include "towerviz/exercises/mistakes.h"

enum {
    DIAGNOSIS_MAX_VARIANTS = 1536, /* a test sees to it that they all fit */
    /* On a larger map, only the common variants are tried. */
    DIAGNOSE_THOROUGH_CELLS = 256 * 256,
};

struct suspect {
    struct variant variant;
    bool is_common;
    bool is_confirmed; /* it has foretold a failure, and not only right answers */
    size_t explained;  /* the clues that it accounts for */
};

/* The variants that are still possible. */
struct diagnosis {
    struct suspect suspects[DIAGNOSIS_MAX_VARIANTS];
    size_t count;
    bool overlooks_ties; /* where a variant has a tie, any mark will do */
};

/* With the variants of each mistake that changes an answer. */
void diagnosis_init(struct diagnosis *diagnosis);

/* What a program did with one map. */
struct clue {
    const struct map *map;
    uint32_t tick;
    const char *answer; /* null if it crashed */
    bool is_right;
};

/* Drops the variants that would have done otherwise. */
bool diagnosis_weigh(struct diagnosis *diagnosis, const struct clue *clue, struct error *error);

/* The same for a wrong answer at `tick`, when that is all there is to go by. */
bool diagnosis_narrow(struct diagnosis *diagnosis, const struct map *map, uint32_t tick,
                      const char *answer, struct error *error);

/* Those with a confirmed variant that accounts for at least so many clues. */
struct mistake_set diagnosis_explaining(const struct diagnosis *diagnosis, size_t clues);
struct mistake_set diagnosis_mistakes(const struct diagnosis *diagnosis);

/* The line `mistake: NAME, ...`, and what each of them is. */
void diagnosis_write(FILE *out, struct mistake_set mistakes_made);

/* All that `towerviz check` says of an answer at `tick`. `made` gets the mistakes that fit. */
bool answer_report(FILE *out, const char *answer, const struct record *right, uint32_t tick,
                   struct mistake_set *made, struct error *error);

#define SWAPPED "width and height swapped"
#define SWAPPED_HINT "hint: width and height look swapped; the first line of a map is its width"
