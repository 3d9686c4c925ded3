/* Why a cell has its owner. The record knows only the winner, so this runs the engine once more,
 * outward from the cell, and notes the towers as it comes to them. */
#pragma once

#include "towerviz/towers/search.h"

struct why {
    const struct record *record;
    struct record *probe; /* the search from the cell */
    struct point at;
    uint32_t *nearest; /* in reading order */
    size_t nearest_count, nearest_capacity;
    uint32_t runner_up; /* OWNER_NOBODY if no other tower has a way here */
    uint32_t runner_up_distance;
};

/* Whatever this returns, why_finish must follow. */
bool why_init(struct why *why, const struct record *record, struct progress *progress,
              struct error *error);
void why_finish(struct why *why);

/* Costs only as much as the search out to the runner-up, so it can follow a cursor. */
bool why_ask(struct why *why, struct point at, struct progress *progress, struct error *error);

/* The next step from `from`, which is on a shortest path from a nearest tower to the cell. */
enum direction why_way_on(const struct why *why, struct point from);

/* `5,2: + at tick 4`, `4,0: # is a wall` or `3,0: . is never reached`. */
struct phrase why_verdict(const struct why *why);

void why_write(FILE *out, const struct why *why);

/* How the search came to a cell. */
struct origin {
    struct point at;
    /* Towards the first neighbour that was reached a tick earlier; DIRECTION_COUNT if none was. */
    enum direction nearer;
    uint32_t first, second; /* two towers that own such earlier neighbours, or OWNER_NOBODY */
    bool inherits;          /* one of the earlier neighbours is a tie */
    struct point tie;       /* where that tie is */
};

struct origin origin_of(const struct record *record, struct point at);

/* "A and B arrive together", for an origin with two towers. */
struct phrase origin_meeting(const struct record *record, const struct origin *origin);

/* One sentence on why the cell is as it is at `tick`. It gives away nothing that comes later. */
struct phrase explain_cell(const struct record *record, struct point at, uint32_t tick);

/* Scripts read what a command prints, so its words do not depend on the number of towers. */
struct phrase explain_cell_in_report(const struct record *record, struct point at, uint32_t tick);
