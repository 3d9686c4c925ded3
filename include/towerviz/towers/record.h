/* What a search leaves behind. Everything that is shown or printed is read from it, so going back
 * a tick is only a matter of asking about an earlier one. */
#pragma once

#include "towerviz/base/progress.h"
#include "towerviz/grid/map.h"

/* An owner is a tower's number, or one of these. */
#define OWNER_TIE (UINT32_MAX - 2)
#define OWNER_NOBODY (UINT32_MAX - 1)
#define OWNER_WALL UINT32_MAX

#define TICK_NEVER UINT32_MAX

struct cell {
    uint32_t tick; /* of the first arrival */
    uint32_t owner;
};

#define FREE_CELL ((struct cell){TICK_NEVER, OWNER_NOBODY})
/* To the search a wall is a cell that was taken from the start, so it needs no test of its own. */
#define WALL_CELL ((struct cell){0, OWNER_WALL})

enum {
    RECORD_MARGIN = 4 /* cells before and after the grid, for the search to look ahead into */
};

struct record {
    const struct map *map;

    /* The grid has a border of walls, so that no step needs a bounds check. A cell is known by its
     * index here, and the one below it is `stride` further on. */
    struct cell *cells;
    uint32_t stride;

    /* The queue. Nothing is ever removed, which makes it a log of all cells in the order
     * reached. Within a tick the towers' cells come in the towers' order, with ties among them. */
    uint32_t *queue;
    uint32_t queued;

    /* Tick t reached the cells from queue[tick_start[t]] to just before tick_start[t + 1]. */
    uint32_t *tick_start;
    size_t tick_capacity;
    uint32_t last_tick;
};

/* The state at tick 0. The map must outlive the record. */
struct record *record_new(const struct map *map, struct progress *progress, struct error *error);
void record_free(struct record *record);

/* Ends a tick: all cells queued since the last one belong to it. */
bool record_close_tick(struct record *record, struct error *error);

/* For cells that were filled in by other means than the engine: makes the queue and ticks agree
 * with them. */
bool record_rebuild_queue(struct record *record, struct progress *progress, struct error *error);

static inline bool owner_is_tower(uint32_t owner) {
    return owner < OWNER_TIE;
}

/* By one tower, or by several together. */
static inline bool owner_is_reached(uint32_t owner) {
    return owner <= OWNER_TIE;
}

static inline uint32_t record_index(const struct record *record, struct point at) {
    return (uint32_t)(at.y + 1) * record->stride + (uint32_t)at.x;
}

/* Indexes from here on are border. */
static inline uint32_t record_index_count(const struct record *record) {
    return record_index(record, (struct point){0, record->map->height});
}

static inline struct point record_point(const struct record *record, uint32_t index) {
    return (struct point){(int)(index % record->stride), (int)(index / record->stride) - 1};
}

/* As the search left it. A step off the map's edge finds a wall. */
static inline struct cell record_cell(const struct record *record, struct point at) {
    return record->cells[record_index(record, at)];
}

static inline uint32_t cell_owner_at(struct cell cell, uint32_t tick) {
    return cell.tick <= tick ? cell.owner : OWNER_NOBODY;
}

/* How an owner is written: an ID, or the mark of a tie, floor or a wall. */
const char *record_mark(const struct record *record, uint32_t owner);

/* How many cells a tick reached. */
static inline uint32_t record_tick_size(const struct record *record, uint32_t tick) {
    return record->tick_start[tick + 1] - record->tick_start[tick];
}

/* Walks the cells that one tower, or OWNER_TIE, gained at one tick. */
struct frontier {
    const struct record *record;
    uint32_t owner;
    uint32_t next, end;
};

struct frontier record_frontier(const struct record *record, uint32_t tick, uint32_t owner);
bool frontier_next(struct frontier *frontier, struct point *at);

/* The rows as they stand at `tick`, and nothing else. A tick past the end gives the answer. */
void write_rows(FILE *out, const struct record *record, uint32_t tick);

/* Hands the same text to `take`, a piece at a time. Stops and fails if that does. */
bool record_send_rows(const struct record *record, uint32_t tick,
                      bool (*take)(void *context, struct span rows), void *context);
