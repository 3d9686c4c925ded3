#include "towerviz/towers/search.h"

/* Sends troops from one place to its four neighbours. Returns the new end of the queue. */
static inline uint32_t *expand(struct cell *cells, uint32_t stride, uint32_t place,
                               uint32_t *tail) {
    const struct cell troops = {cells[place].tick + 1, cells[place].owner};
    const uint32_t neighbours[] = {
        [UP] = place - stride, [DOWN] = place + stride, [LEFT] = place - 1, [RIGHT] = place + 1};
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (search_arrive(&cells[neighbours[direction]], troops) == ARRIVAL_CLAIMS)
            *tail++ = neighbours[direction];
    return tail;
}

/* Only for speed. The queue tells which cells will be wanted soon, so the processor can fetch
 * them from memory while it works on others. GCC would drop a call to this as having no effect. */
__attribute__((always_inline)) static inline void
look_ahead(const struct cell *cells, uint32_t stride, const uint32_t *head, const uint32_t *tail) {
    const ptrdiff_t distance = 24;
    if (tail - head <= distance)
        return;
    /* A little to each side, since a frontier in a corridor goes on the way it was going. */
    const struct cell *soon = &cells[head[distance]];
#pragma GCC unroll 3
    for (ptrdiff_t row = -1; row <= 1; row++) {
        __builtin_prefetch(soon + row * stride - RECORD_MARGIN);
        __builtin_prefetch(soon + row * stride + RECORD_MARGIN);
    }
}

enum search_status search_tick(struct record *record, struct error *error) {
    const uint32_t stride = record->stride;
    const uint32_t *head = record->queue + record->tick_start[record->last_tick];
    uint32_t *const border = record->queue + record->queued;
    uint32_t *tail = border;

    /* What is in the queue now is the last tick's frontier. What joins it is the next one's. */
    for (; head < border; head++) {
        look_ahead(record->cells, stride, head, tail);
        tail = expand(record->cells, stride, *head, tail);
    }
    if (tail == border)
        return SEARCH_FINISHED;
    record->queued = (uint32_t)(tail - record->queue);
    return record_close_tick(record, error) ? SEARCH_ADVANCED : SEARCH_FAILED;
}

struct record *search_map(const struct map *map, struct progress *progress, struct error *error) {
    struct record *record = record_new(map, progress, error);
    if (!record)
        return NULL;
    const size_t open_cells = map_cell_count(map) - map_count_walls(map);
    enum search_status status = SEARCH_ADVANCED;
    while (status == SEARCH_ADVANCED &&
           progress_step(progress, "Searching", record->queued, open_cells, error))
        status = search_tick(record, error);
    if (status == SEARCH_FINISHED)
        return record;
    record_free(record);
    return NULL;
}
