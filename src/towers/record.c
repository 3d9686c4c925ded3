#include "towerviz/towers/record.h"

#include <stdlib.h>

enum {
    BATCH_SIZE = 1 << 16, /* a call to stdio for each cell would cost as much as the search */
    RUN_CELLS = 256,
    LONGEST_MARK = 3 * MAP_MAX_ID_BYTES, /* composing can triple an ID */
    QUICK_OWNERS = 1 << 12,
};

static bool lay_out_grid(struct record *record, struct progress *progress, struct error *error) {
    /* With a local copy, the compiler need not read the map again after each write to a cell. */
    const struct map copy = *record->map;
    const struct map *map = &copy;
    /* Looking the cell up, instead of branching, is what keeps random walls cheap. */
    const struct cell kinds[] = {[false] = FREE_CELL, [true] = WALL_CELL};
    struct cell *cell = record->cells;
    for (uint32_t x = 0; x < record->stride; x++)
        *cell++ = WALL_CELL;
    for (int y = 0; y < map->height; y++) {
        if (!progress_step(progress, "Setting out", map_index(map, (struct point){0, y}),
                           map_cell_count(map), error))
            return false;
        for (int x = 0; x < map->width; x++)
            *cell++ = kinds[map_is_wall(map, (struct point){x, y})];
        /* To the right of this row, and to the left of the next. */
        for (uint32_t x = (uint32_t)map->width; x < record->stride; x++)
            *cell++ = WALL_CELL;
    }
    for (uint32_t x = 0; x < record->stride; x++)
        *cell++ = WALL_CELL;
    return true;
}

struct record *record_new(const struct map *map, struct progress *progress, struct error *error) {
    struct record *record = memory_array(1, sizeof *record, error);
    if (!record)
        return NULL;
    record->map = map;
    record->stride = map_stride(map);
    const size_t index_count = record->stride * ((size_t)map->height + 2);
    struct cell *cells =
        memory_array(RECORD_MARGIN + index_count + RECORD_MARGIN, sizeof *cells, error);
    record->cells = cells ? cells + RECORD_MARGIN : NULL;
    record->queue =
        memory_array(map_cell_count(map) - map_count_walls(map), sizeof(uint32_t), error);
    record->tick_start = memory_grow(NULL, &record->tick_capacity, 2, sizeof(uint32_t), error);
    if (!record->cells || !record->queue || !record->tick_start ||
        !lay_out_grid(record, progress, error)) {
        record_free(record);
        return NULL;
    }
    for (uint32_t tower = 0; tower < map->tower_count; tower++) {
        const uint32_t index = record_index(record, map->towers[tower].at);
        record->cells[index] = (struct cell){.tick = 0, .owner = tower};
        record->queue[record->queued++] = index;
    }
    record->tick_start[0] = 0;
    record->tick_start[1] = record->queued;
    return record;
}

void record_free(struct record *record) {
    if (!record)
        return;
    if (record->cells)
        free(record->cells - RECORD_MARGIN);
    free(record->queue);
    free(record->tick_start);
    free(record);
}

bool record_close_tick(struct record *record, struct error *error) {
    const uint32_t tick = record->last_tick + 1;
    uint32_t *starts = memory_grow(record->tick_start, &record->tick_capacity, (size_t)tick + 2,
                                   sizeof *starts, error);
    if (!starts)
        return false;
    starts[tick + 1] = record->queued;
    record->tick_start = starts;
    record->last_tick = tick;
    return true;
}

enum sort_key {
    BY_OWNER,
    BY_TICK,
};

static uint32_t key_of(const struct record *record, uint32_t index, enum sort_key key) {
    const struct cell cell = record->cells[index];
    return key == BY_TICK ? cell.tick : (uint32_t)min_size(cell.owner, record->map->tower_count);
}

/* A counting sort of the queue, which keeps equal entries in order. It leaves in `tick_start` where
 * each key starts. */
static bool sort_queue(struct record *record, enum sort_key key, size_t last_key,
                       struct progress *progress, struct error *error) {
    const size_t count = record->queued;
    uint32_t *sorted = memory_array(count, sizeof *sorted, error);
    /* Key k's start is at k + 1 until filling `sorted` has advanced it to the start of key k + 1.
     */
    uint32_t *starts = memory_array(last_key + 3, sizeof *starts, error);
    bool going = sorted && starts;
    for (size_t i = 0; going && i < count; i++) {
        starts[key_of(record, record->queue[i], key) + 2]++;
        going = progress_step(progress, "Sorting", i, 2 * count, error);
    }
    for (size_t i = 2; going && i < last_key + 3; i++)
        starts[i] += starts[i - 1];
    for (size_t i = 0; going && i < count; i++) {
        sorted[starts[key_of(record, record->queue[i], key) + 1]++] = record->queue[i];
        going = progress_step(progress, "Sorting", count + i, 2 * count, error);
    }
    free(record->queue);
    free(record->tick_start);
    record->queue = sorted;
    record->tick_start = starts;
    record->tick_capacity = last_key + 3;
    return going;
}

bool record_rebuild_queue(struct record *record, struct progress *progress, struct error *error) {
    const uint32_t index_count = record_index_count(record);
    free(record->queue); /* it has room only for the floor, and a wrong answer may claim walls */
    record->queue = memory_array(map_cell_count(record->map), sizeof *record->queue, error);
    record->queued = record->last_tick = 0;
    for (uint32_t index = 0; index < index_count; index++) {
        if (!record->queue || !progress_step(progress, "Collecting", index, index_count, error))
            return false;
        if (owner_is_reached(record->cells[index].owner)) {
            record->last_tick = (uint32_t)max_size(record->last_tick, record->cells[index].tick);
            record->queue[record->queued++] = index;
        }
    }
    return sort_queue(record, BY_OWNER, record->map->tower_count, progress, error) &&
           sort_queue(record, BY_TICK, record->last_tick, progress, error);
}

const char *record_mark(const struct record *record, uint32_t owner) {
    switch (owner) {
    case OWNER_TIE:
        return TIE_MARK;
    case OWNER_NOBODY:
        return FLOOR_MARK;
    case OWNER_WALL:
        return WALL_MARK;
    default:
        return map_id(record->map, owner);
    }
}

static uint32_t owner_in_queue(const struct record *record, uint32_t position) {
    return record->cells[record->queue[position]].owner;
}

/* A binary search that steps over ties, since only the towers' cells are in order. */
static uint32_t find_first_of(const struct record *record, uint32_t tower, uint32_t low,
                              uint32_t high) {
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        uint32_t probe = middle;
        while (probe < high && owner_in_queue(record, probe) == OWNER_TIE)
            probe++;
        if (probe < high && owner_in_queue(record, probe) < tower)
            low = probe + 1;
        else
            high = middle;
    }
    return low;
}

struct frontier record_frontier(const struct record *record, uint32_t tick, uint32_t owner) {
    struct frontier frontier = {.record = record, .owner = owner};
    if (tick > record->last_tick)
        return frontier;
    frontier.next = record->tick_start[tick];
    frontier.end = record->tick_start[tick + 1];
    if (owner != OWNER_TIE)
        frontier.next = find_first_of(record, owner, frontier.next, frontier.end);
    return frontier;
}

bool frontier_next(struct frontier *frontier, struct point *at) {
    const struct record *record = frontier->record;
    for (; frontier->next < frontier->end; frontier->next++) {
        const uint32_t owner = owner_in_queue(record, frontier->next);
        if (owner == frontier->owner) {
            *at = record_point(record, record->queue[frontier->next++]);
            return true;
        }
        if (owner != OWNER_TIE && owner > frontier->owner)
            break;
    }
    return false;
}

/* Counts owners from OWNER_TIE, wrapping round, so that the three marks come before tower 0. */
static uint32_t slot_of(uint32_t owner) {
    return owner - OWNER_TIE;
}

/* Nearly every map has few enough owners for a table, each with a mark of one byte. */
static bool list_quick_marks(const struct record *record, char quick[QUICK_OWNERS]) {
    for (uint32_t slot = 0; slot < slot_of(record->map->tower_count); slot++) {
        const char *mark = record_mark(record, slot + OWNER_TIE);
        if (slot == QUICK_OWNERS || mark[1] != '\0')
            return false;
        quick[slot] = mark[0];
    }
    return true;
}

bool record_send_rows(const struct record *record, uint32_t tick,
                      bool (*take)(void *context, struct span rows), void *context) {
    const struct map *map = record->map;
    char quick[QUICK_OWNERS] = {0};
    const bool is_quick = list_quick_marks(record, quick);
    char batch[BATCH_SIZE + RUN_CELLS * LONGEST_MARK + 1];
    char *end = batch;
    for (struct point at = {0, 0}; at.y < map->height;) {
        const struct cell *run = &record->cells[record_index(record, at)];
        const int count = min_int(RUN_CELLS, map->width - at.x);
        if (is_quick)
            for (int i = 0; i < count; i++)
                *end++ = quick[slot_of(cell_owner_at(run[i], tick))];
        else
            for (int i = 0; i < count; i++)
                for (const char *mark = record_mark(record, cell_owner_at(run[i], tick)); *mark;)
                    *end++ = *mark++;
        at.x += count;
        if (at.x == map->width) {
            *end++ = '\n';
            at = (struct point){0, at.y + 1};
        }
        if (end >= batch + BATCH_SIZE || at.y == map->height) {
            if (!take(context, (struct span){batch, (size_t)(end - batch)}))
                return false;
            end = batch;
        }
    }
    return true;
}

static bool write_span(void *out, struct span rows) {
    return fwrite(rows.start, rows.length, 1, out) == 1;
}

void write_rows(FILE *out, const struct record *record, uint32_t tick) {
    record_send_rows(record, tick, write_span, out);
}
