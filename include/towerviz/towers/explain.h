/* What a cell's neighbours say about how it was reached. */
#pragma once

#include "towerviz/towers/search.h"

struct origin {
    struct point at;
    /* Towards the first neighbour that was reached a tick earlier; DIRECTION_COUNT if none was. */
    enum direction nearer;
    uint32_t first, second; /* towers among such neighbours, or OWNER_NOBODY */
    bool inherits;          /* one of them is a tie */
    struct point tie;       /* that one */
};

struct origin origin_of(const struct record *record, struct point at);

/* "A and B arrive together", for an origin with two towers. */
struct phrase origin_meeting(const struct record *record, const struct origin *origin);

/* One sentence on why the cell is as it is at `tick`. It gives away nothing that comes later. */
struct phrase explain_cell(const struct record *record, struct point at, uint32_t tick);
