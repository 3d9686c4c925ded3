/* The scan that changes the grid as it goes. Scanning every cell at every tick would take hours on
 * a large maze, so each tick first finds the cells that its scan will change, and visits those. */
#include "faulty.h"

#include <stdlib.h>

static void enqueue_if_free(struct record *record, uint32_t place, uint32_t tick) {
    if (record->cells[place].tick == TICK_NEVER) {
        record->cells[place].tick = tick;
        record->queue[record->queued++] = place;
    }
}

/* The neighbours of the last scan's cells, and whatever lies right of or below one of these. */
static void find_cells(struct record *record, uint32_t last_start, uint32_t tick) {
    const uint32_t start = record->queued;
    for (uint32_t i = last_start; i < record->queued; i++) {
        const uint32_t place = record->queue[i];
        enqueue_if_free(record, place + 1, tick);
        enqueue_if_free(record, place + record->stride, tick);
        if (i < start) {
            enqueue_if_free(record, place - 1, tick);
            enqueue_if_free(record, place - record->stride, tick);
        }
    }
}

static uint32_t owner_from_neighbours(const struct faulty *faulty, struct point at) {
    uint32_t owner = OWNER_NOBODY;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const struct point neighbour = neighbour_of(at, faulty->variant->neighbours[i]);
        const uint32_t other = record_cell(faulty->record, neighbour).owner;
        if (!owner_is_reached(other) || other == owner)
            continue;
        if (owner == OWNER_NOBODY)
            owner = other;
        else if (!faulty->variant->without_ties)
            owner = OWNER_TIE;
    }
    return owner;
}

bool faulty_in_place(const struct faulty *faulty) {
    struct record *record = faulty->record;
    for (uint32_t tick = 1, last_start = 0; last_start < record->queued; tick++) {
        const uint32_t start = record->queued;
        find_cells(record, last_start, tick);
        qsort(record->queue + start, record->queued - start, sizeof *record->queue, compare_uint32);
        for (uint32_t i = start; i < record->queued; i++) {
            const uint32_t place = record->queue[i];
            record->cells[place].owner = owner_from_neighbours(faulty, record_point(record, place));
        }
        last_start = start;
        if (!progress_step(faulty->progress, "Going wrong", start, map_cell_count(record->map),
                           faulty->error))
            return false;
    }
    return true;
}
