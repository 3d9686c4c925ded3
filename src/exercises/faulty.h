/* What the faulty searches share. Each starts from the record of tick 0 and fills in its cells. */
#pragma once

#include "towerviz/exercises/mistakes.h"

struct faulty {
    struct record *record;
    const struct variant *variant;
    struct progress *progress;
    struct error *error;
};

/* Every mistake that keeps a list of cells to visit, which is all but in-place. */
bool faulty_worklist(const struct faulty *faulty);

bool faulty_in_place(const struct faulty *faulty);
