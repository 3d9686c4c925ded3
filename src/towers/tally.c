#include "towerviz/towers/tally.h"

#include <stdlib.h>

/* Each owner has one running total for every tick until it stops. A tower gains a cell at each of
 * those ticks, so there are about as many totals as cells at the very most. */
struct tally {
    uint32_t tie_row; /* the ties' row, which follows one row for each tower */
    size_t *row_start;
    uint32_t *totals;
    uint32_t largest;
    size_t unreached;
};

static uint32_t row_of(const struct tally *tally, uint32_t owner) {
    return owner == OWNER_TIE ? tally->tie_row : owner;
}

enum pass {
    MEASURE_ROWS,
    COUNT_GAINS,
};

static bool visit_cells(struct tally *tally, const struct record *record, enum pass pass,
                        struct progress *progress, struct error *error) {
    const size_t index_count = record_index_count(record);
    for (size_t index = record->stride; index < index_count; index++) {
        if (!progress_step(progress, "Counting", pass * index_count + index, 2 * index_count,
                           error))
            return false;
        const struct cell cell = record->cells[index];
        if (!owner_is_reached(cell.owner))
            continue;
        size_t *start = &tally->row_start[row_of(tally, cell.owner)];
        if (pass == MEASURE_ROWS)
            start[1] = max_size(start[1], cell.tick);
        else
            tally->totals[start[0] + cell.tick]++;
    }
    return true;
}

static bool count(struct tally *tally, const struct record *record, struct progress *progress,
                  struct error *error) {
    const size_t rows = (size_t)tally->tie_row + 1;
    tally->row_start = memory_array(rows + 1, sizeof *tally->row_start, error);
    if (!tally->row_start || !visit_cells(tally, record, MEASURE_ROWS, progress, error))
        return false;
    /* Turns each row's last tick into the start of the next row. */
    for (size_t row = 0; row < rows; row++)
        tally->row_start[row + 1] += tally->row_start[row] + 1;

    tally->totals = memory_array(tally->row_start[rows], sizeof *tally->totals, error);
    if (!tally->totals || !visit_cells(tally, record, COUNT_GAINS, progress, error))
        return false;
    for (size_t row = 0; row < rows; row++) {
        uint32_t held = 0;
        for (size_t i = tally->row_start[row]; i < tally->row_start[row + 1]; i++) {
            held += tally->totals[i];
            tally->totals[i] = held;
        }
        if (held > tally->largest)
            tally->largest = held;
    }
    return true;
}

struct tally *tally_new(const struct record *record, struct progress *progress,
                        struct error *error) {
    struct tally *tally = memory_array(1, sizeof *tally, error);
    if (!tally)
        return NULL;
    tally->tie_row = record->map->tower_count;
    tally->unreached = map_cell_count(record->map) - map_count_walls(record->map) - record->queued;
    if (count(tally, record, progress, error))
        return tally;
    tally_free(tally);
    return NULL;
}

void tally_free(struct tally *tally) {
    if (!tally)
        return;
    free(tally->row_start);
    free(tally->totals);
    free(tally);
}

uint32_t tally_last_tick(const struct tally *tally, uint32_t owner) {
    const size_t *start = &tally->row_start[row_of(tally, owner)];
    return (uint32_t)(start[1] - start[0] - 1);
}

uint32_t tally_held(const struct tally *tally, uint32_t owner, uint32_t tick) {
    const size_t start = tally->row_start[row_of(tally, owner)];
    return tally->totals[start + min_size(tick, tally_last_tick(tally, owner))];
}

uint32_t tally_gained(const struct tally *tally, uint32_t owner, uint32_t tick) {
    return tally_held(tally, owner, tick) - (tick > 0 ? tally_held(tally, owner, tick - 1) : 0);
}

uint32_t tally_largest(const struct tally *tally) {
    return tally->largest;
}

size_t tally_unreached(const struct tally *tally) {
    return tally->unreached;
}
