/* A binary heap. An item is one number of 128 bits, which is compared without a branch: the
 * processor could only guess at such a branch, and a wrong guess costs more than all else. */
#include "working.h"

#include <string.h>

/* With the sign turned round, and a negative number's other bits too, floating-point numbers have
 * the same order as their bits. */
struct heap_item heap_item_of(double rank, uint32_t tie, uint32_t index) {
    const uint64_t sign = UINT64_C(1) << 63;
    uint64_t bits = 0;
    rank += 0; /* a minus zero becomes 0 */
    memcpy(&bits, &rank, sizeof bits);
    return (struct heap_item){bits & sign ? ~bits : bits | sign, (uint64_t)tie << 32 | index};
}

static bool is_before(struct heap_item a, struct heap_item b) {
    return a.high < b.high + (a.low < b.low);
}

static void sift_up(struct heap_item *items, size_t hole, struct heap_item item) {
    for (; hole > 0 && is_before(item, items[(hole - 1) / 2]); hole = (hole - 1) / 2)
        items[hole] = items[(hole - 1) / 2];
    items[hole] = item;
}

void heap_add(struct trace *t, struct store *store, struct heap_item item) {
    struct heap_item *items = store->heap;
    if (store->heap_count == store->heap_room)
        items = work_grow(t, items, &store->heap_room, store->heap_count, sizeof *items);
    if (!items)
        return;
    store->heap = items;
    sift_up(items, store->heap_count++, item);
}

/* The last item nearly always belongs near the bottom, so the hole goes all the way down first. */
struct heap_item heap_take(struct store *store) {
    struct heap_item *items = store->heap;
    const struct heap_item first = items[0];
    const size_t count = --store->heap_count;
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
    return first;
}
