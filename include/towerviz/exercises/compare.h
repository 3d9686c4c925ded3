/* Where two records of one map differ. Cells are compared as they are written, so two towers with
 * one ID count as the same. */
#pragma once

#include "towerviz/towers/record.h"

bool compare_cell_differs(const struct record *a, const struct record *b, struct point at,
                          uint32_t tick);

bool compare_answers_agree(const struct record *a, const struct record *b);

struct differences {
    uint32_t last_tick;  /* of the longer search */
    uint32_t first_tick; /* at which they differ, or TICK_NEVER */
    struct point first;  /* a cell that differs then */
    uint32_t *counts;    /* of differing cells, by tick */
};

bool differences_init(struct differences *comparison, const struct record *a,
                      const struct record *b, struct progress *progress, struct error *error);
void differences_finish(struct differences *comparison);
