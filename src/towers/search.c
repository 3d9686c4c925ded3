#include "towerviz/towers/search.h"

#include "prefetch.h"

/* Cells are taken out at the head, and join at the tail. */
struct queue {
    uint32_t *head, *tail;
};

/* The cell joins the queue if the troops are the first to reach it. */
static inline void visit(struct queue *queue, struct cell *cells, uint32_t index,
                         struct cell troops) {
    if (search_arrive(&cells[index], troops) == ARRIVAL_CLAIMS)
        *queue->tail++ = index;
}

static void visit_neighbours(struct queue *queue, struct cell *cells, uint32_t stride,
                             uint32_t index) {
    const struct cell troops = {cells[index].tick + 1, cells[index].owner};
    visit(queue, cells, index - stride, troops); /* up */
    visit(queue, cells, index + stride, troops); /* down */
    visit(queue, cells, index - 1, troops);      /* left */
    visit(queue, cells, index + 1, troops);      /* right */
}

enum search_status search_tick(struct record *record, struct error *error) {
    const uint32_t stride = record->stride;
    struct queue queue = {.head = record->queue + record->tick_start[record->last_tick],
                          .tail = record->queue + record->queued};

    /* What is in the queue now is the last tick's frontier. What joins it is the next one's. */
    const uint32_t *frontier_end = queue.tail;
    while (queue.head < frontier_end) {
        prefetch_cells(record->cells, (ptrdiff_t)stride, queue.head, queue.tail);
        visit_neighbours(&queue, record->cells, stride, *queue.head++);
    }
    if (queue.head == queue.tail)
        return SEARCH_FINISHED;
    record->queued = (uint32_t)(queue.tail - record->queue);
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
