/* The frontier of the searches that take out the best node first. */
#include "towerviz/base/memory.h"
#include "towerviz/search/search.h"

#include <stdlib.h>
#include <string.h>

/* A rank as one number of 128 bits, which is compared without a branch. The processor could only
 * guess at such a branch, and a wrong guess costs more than all else in a step. */
struct heap_item {
    uint64_t high, low;
};

/* Floating-point numbers that are not negative have the same order as their bits. */
static struct heap_item item_of(struct rank rank) {
    uint64_t priority = 0;
    uint32_t estimate = 0;
    memcpy(&priority, &rank.priority, sizeof priority);
    memcpy(&estimate, &rank.estimate, sizeof estimate);
    /* The masks are for a minus zero. */
    return (struct heap_item){priority & INT64_MAX,
                              (uint64_t)(estimate & INT32_MAX) << 32 | rank.visit};
}

static bool is_before(struct heap_item a, struct heap_item b) {
    return a.high < b.high + (a.low < b.low);
}

static void sift_up(struct heap_item *items, size_t hole, struct heap_item item) {
    for (; hole > 0 && is_before(item, items[(hole - 1) / 2]); hole = (hole - 1) / 2)
        items[hole] = items[(hole - 1) / 2];
    items[hole] = item;
}

struct heap heap_of_starts(struct trace *trace) {
    struct heap heap = {.trace = trace};
    for (uint32_t visit = 0; visit < trace->visit_count; visit++)
        heap_add(&heap, visit);
    return heap;
}

void heap_add(struct heap *heap, uint32_t visit) {
    struct heap_item *items = heap->items;
    if (heap->count == heap->capacity)
        items =
            memory_grow(items, &heap->capacity, heap->count + 1, sizeof *items, heap->trace->error);
    heap->trace->has_failed |= !items;
    if (!items)
        return;
    heap->items = items;
    sift_up(items, heap->count++, item_of(rank_of(heap->trace, visit)));
}

/* The last item nearly always belongs near the bottom, so the hole goes all the way down first. */
static void remove_first(struct heap *heap) {
    struct heap_item *items = heap->items;
    const size_t count = --heap->count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        /* A large heap is not in the cache, so two levels further down are fetched ahead. */
        __builtin_prefetch(&items[min_size(4 * child + 3, count)]);
        __builtin_prefetch(&items[min_size(4 * child + 7, count)]);
        child += child + 1 < count && is_before(items[child + 1], items[child]);
        items[hole] = items[child];
        hole = child;
    }
    sift_up(items, hole, items[count]);
}

bool heap_take(struct heap *heap, uint32_t *visit) {
    while (heap->count > 0) {
        *visit = (uint32_t)heap->items[0].low;
        remove_first(heap);
        if (!heap->trace->visits[*visit].is_out)
            return true;
    }
    return false;
}

void heap_finish(struct heap *heap) {
    free(heap->items);
}
