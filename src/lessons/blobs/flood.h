/* Flood fill on cubes, and its record. A tick is one layer of one blob: the first has its lowest
 * cube, and when a blob is full the next tick starts another. */
#pragma once

#include "cubes.h"

enum {
    /* With decimals: pairs of cubes whose corners are in the same or touching cells of the grid. */
    FLOOD_MAX_PAIRS = 3000000
};

/* As things stand after a tick. */
struct wave {
    uint32_t queued;
    uint32_t blobs; /* found so far in this case */
    uint32_t case_index;
    uint64_t area; /* so far in this case */
};

/* It starts out zeroed. */
struct flood {
    const struct cubes *cubes;
    uint32_t *queue; /* of cubes, never emptied */
    uint32_t queued;
    uint32_t *ticks;    /* by cube: when it was reached */
    uint64_t *areas;    /* by cube: its share of the surface */
    struct wave *waves; /* by tick */
    uint32_t last_tick;
};

bool flood_run(struct flood *flood, const struct cubes *cubes, struct progress *progress,
               struct error *error);
void flood_finish(struct flood *flood);

static inline bool flood_ends_case(const struct flood *flood, uint32_t tick) {
    return tick > 0 && (tick == flood->last_tick ||
                        flood->waves[tick + 1].case_index != flood->waves[tick].case_index);
}

static inline bool flood_starts_blob(const struct flood *flood, uint32_t tick) {
    const struct wave *wave = &flood->waves[tick];
    return tick > 0 && wave->blobs > 0 &&
           (wave->blobs != wave[-1].blobs || wave->case_index != wave[-1].case_index);
}
