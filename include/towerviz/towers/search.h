/* The engine: one breadth-first search that starts from all towers at once. */
#pragma once

#include "towerviz/base/progress.h"
#include "towerviz/towers/record.h"

enum arrival {
    ARRIVAL_CLAIMS,
    ARRIVAL_TIES,
    ARRIVAL_CHANGES_NOTHING,
};

/* The whole rule of the puzzle: what becomes of `cell` when `troops` arrive. Troops that come
 * from a tie have OWNER_TIE for their owner, which is all it takes to make ties spread. */
static inline enum arrival search_arrive(struct cell *cell, struct cell troops) {
    if (cell->tick == TICK_NEVER) {
        *cell = troops;
        return ARRIVAL_CLAIMS;
    }
    if (cell->tick == troops.tick && cell->owner != troops.owner) {
        cell->owner = OWNER_TIE;
        return ARRIVAL_TIES;
    }
    return ARRIVAL_CHANGES_NOTHING;
}

enum search_status {
    SEARCH_ADVANCED,
    SEARCH_FINISHED, /* no cell was reached, and the record is as it was */
    SEARCH_FAILED,
};

/* Adds one tick to the record. */
enum search_status search_tick(struct record *record, struct error *error);

/* A new record with every tick in it. */
struct record *search_map(const struct map *map, struct progress *progress, struct error *error);
