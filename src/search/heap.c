/* The frontier of the searches that take out the best node first. */
#include "towerviz/base/memory.h"
#include "towerviz/search/search.h"

#include <stdlib.h>

struct heap heap_of_starts(struct trace *trace) {
    struct heap heap = {.trace = trace};
    for (uint32_t visit = 0; visit < trace->visit_count; visit++)
        heap_add(&heap, visit);
    return heap;
}

void heap_add(struct heap *heap, uint32_t visit) {
    struct rank *items = heap->items;
    if (heap->count == heap->capacity)
        items =
            memory_grow(items, &heap->capacity, heap->count + 1, sizeof *items, heap->trace->error);
    heap->trace->has_failed |= !items;
    if (!items)
        return;
    heap->items = items;
    const struct rank rank = rank_of(heap->trace, visit);
    size_t hole = heap->count++;
    for (; hole > 0 && rank_is_before(rank, items[(hole - 1) / 2]); hole = (hole - 1) / 2)
        items[hole] = items[(hole - 1) / 2];
    items[hole] = rank;
}

static void remove_first(struct heap *heap) {
    struct rank *items = heap->items;
    const struct rank last = items[--heap->count];
    size_t hole = 0;
    for (size_t child = 1; child < heap->count; child = 2 * hole + 1) {
        child += child + 1 < heap->count && rank_is_before(items[child + 1], items[child]);
        if (!rank_is_before(items[child], last))
            break;
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
}

bool heap_take(struct heap *heap, uint32_t *visit) {
    while (heap->count > 0) {
        *visit = heap->items[0].visit;
        remove_first(heap);
        if (!heap->trace->visits[*visit].is_out)
            return true;
    }
    return false;
}

void heap_finish(struct heap *heap) {
    free(heap->items);
}
