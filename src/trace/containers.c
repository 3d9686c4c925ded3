/* The queue, the stack and the heap, and the steps that taking from them makes. */
#include "working.h"

#include <math.h>
#include <string.h>

double rank_at(const struct trace *trace, uint32_t node, double distance) {
    const struct container *heap = &trace->algorithm->containers[FRONTIER];
    return heap->of_distance * distance +
           (heap->of_estimate > 0 ? heap->of_estimate * space_estimate(trace->space, node) : 0);
}

/* For a guide, 0.1 + 0.2 must tie with 0.3, so the last few bits are rounded off. */
static double rank_in_heap(const struct trace *t, uint32_t node) {
    const double rank = rank_at(t, node, get(t, DISTANCE, node));
    const double spare = rank * 0x1p13;
    return t->work->options.guide && t->work->options.guide->place ? (rank + spare) - spare : rank;
}

/* Floats that are not negative have the same order as their bits. */
uint32_t tie_in_heap(const struct trace *t, uint32_t node) {
    struct guide *guide = t->work ? t->work->options.guide : NULL;
    if (guide && guide->place)
        return guide->place(guide, node, NO_NODE);
    if (t->space->ranks)
        return t->space->ranks[node];
    const float estimate = uses_estimate(t->algorithm) ? (float)space_estimate(t->space, node) : 0;
    uint32_t bits = 0;
    memcpy(&bits, &estimate, sizeof bits);
    return bits & INT32_MAX;
}

/* Notes in its put that the node leaves now, and returns the time of that. Of a node that is in a
 * queue twice, the older leaves. */
static uint32_t record_leaving(struct trace *t, unsigned container, uint32_t node) {
    uint32_t found = NO_TIME;
    for (uint32_t next = t->latest[node]; next > 0; next = t->events[next - 1].other) {
        const struct trace_event *event = &t->events[next - 1];
        if (event->deed != DEED_PUT || event->which != container)
            continue;
        if (event->put.left != NO_TIME && t->algorithm->containers[container].kind == QUEUE)
            break;
        found = event->put.left == NO_TIME ? next - 1 : found;
        if (found != NO_TIME && t->algorithm->containers[container].kind != QUEUE)
            break;
    }
    if (found != NO_TIME && work_append(t, &t->stores[container].leavings, t->event_count))
        t->events[found].put.left = t->event_count;
    return found;
}

void put(struct trace *t, int line, unsigned container, uint32_t node) {
    struct store *store = &t->stores[container];
    const bool is_heap = t->algorithm->containers[container].kind == HEAP;
    const bool replaces = is_heap && t->slots[node] & SLOT_IS_WAITING;
    t->work->put_count++;
    if (!work_append(t, &store->items, node))
        return;
    store->waiting += !replaces;
    if (is_heap) {
        t->slots[node] |= SLOT_IS_WAITING;
        heap_add(t, store,
                 heap_item_of(rank_in_heap(t, node), tie_in_heap(t, node),
                              (uint32_t)store->items.count - 1));
    }
    if (!t->is_recorded)
        return;
    if (replaces)
        record_leaving(t, container, node);
    if (work_append(t, &store->puts, t->event_count))
        record_deed(t, line, DEED_PUT, container, node, 0);
}

/* Nodes that wait together lie far apart in memory, and the processor would wait for each. */
static void fetch_ahead(const struct trace *t, uint32_t node) {
    __builtin_prefetch(&t->slots[node]);
    if (t->space->arc_bytes)
        __builtin_prefetch(&t->space->arc_bytes[node]);
}

/* A node that moves to a new rank leaves its old item behind, which is passed over here. */
static uint32_t take_from_heap(struct trace *t, struct store *store) {
    for (;;) {
        const struct heap_item item = heap_take(store);
        const uint32_t node = store->items.nodes[(uint32_t)item.low];
        fetch_ahead(t, store->items.nodes[(uint32_t)store->heap[0].low]);
        if (t->slots[node] & SLOT_IS_WAITING &&
            ((t->algorithm->promise == LEAST_COST &&
              !t->is_recorded) || /* the newest item is the lowest */
             item.high == heap_item_of(rank_in_heap(t, node), 0, 0).high)) {
            t->slots[node] &= ~(uint32_t)SLOT_IS_WAITING;
            return node;
        }
    }
}

static uint32_t take_from_queue(const struct trace *t, struct store *store) {
    const size_t ahead = 8;
    fetch_ahead(t, store->items.nodes[min_size(store->head + ahead, store->items.count - 1)]);
    return store->items.nodes[store->head++];
}

/* Where a node waits in a queue, or past the end. */
static size_t place_in_queue(const struct store *store, uint32_t node) {
    size_t place = store->head;
    while (place < store->items.count && store->items.nodes[place] != node)
        place++;
    return place;
}

bool is_waiting(const struct trace *t, uint32_t node) {
    const struct store *store = &t->stores[FRONTIER];
    return frontier_of(t->algorithm) == HEAP ? t->slots[node] & SLOT_IS_WAITING
                                             : place_in_queue(store, node) < store->items.count;
}

void withdraw(struct trace *t, uint32_t node) {
    struct store *store = &t->stores[FRONTIER];
    const size_t place = place_in_queue(store, node);
    if (frontier_of(t->algorithm) == HEAP)
        t->slots[node] &= ~(uint32_t)SLOT_IS_WAITING;
    else
        memmove(store->items.nodes + place, store->items.nodes + place + 1,
                (--store->items.count - place) * sizeof node);
    store->waiting--;
    record_leaving(t, FRONTIER, node);
}

/* Where the guide chooses another node, the one that was due goes back to the front. */
static uint32_t let_guide_choose(struct trace *t, uint32_t due) {
    struct guide *guide = t->work->options.guide;
    struct store *store = &t->stores[FRONTIER];
    const uint32_t node = guide && guide->choose ? guide->choose(guide, t, due) : due;
    if (node != due && frontier_of(t->algorithm) == HEAP) {
        t->slots[due] |= SLOT_IS_WAITING;
        t->slots[node] &= ~(uint32_t)SLOT_IS_WAITING;
        heap_add(t, store,
                 heap_item_of(rank_in_heap(t, due), 0, (uint32_t)place_in_queue(store, due)));
    } else if (node != due) {
        uint32_t *front = store->items.nodes + store->head - 1;
        memmove(front + 1, front, (place_in_queue(store, node) + 1 - store->head) * sizeof node);
        *front = node;
    }
    return node;
}

static inline uint32_t note_taken(struct trace *t, int line, unsigned container, uint32_t node) {
    struct store *store = &t->stores[container];
    const enum container_kind kind = t->algorithm->containers[container].kind;
    const uint32_t time = t->event_count;
    uint32_t joined = 0;
    if (t->is_recorded && container == FRONTIER)
        node = let_guide_choose(t, node);
    store->waiting--;
    t->work->node = container == FRONTIER ? node : NO_NODE;
    t->work->arc_time = time;
    if (t->is_recorded) {
        joined = record_leaving(t, container, node);
        record_deed(t, line, DEED_TAKE, container, node, joined);
    }
    if (kind == CALLS) {
        t->work->arranged_count = t->work->frames[store->items.count].first;
        t->work->of_call = (struct arcs){0};
    } else if (container == FRONTIER) {
        count_step(t, node, time, joined);
    }
    return node;
}

uint32_t take(struct trace *t, int line, unsigned container) {
    struct store *store = &t->stores[container];
    const enum container_kind kind = t->algorithm->containers[container].kind;
    return note_taken(t, line, container,
                      kind == QUEUE  ? take_from_queue(t, store)
                      : kind == HEAP ? take_from_heap(t, store)
                                     : store->items.nodes[--store->items.count]);
}

uint32_t take_out_of_turn(struct trace *t, int line, uint32_t node) {
    t->slots[node] &= ~(uint32_t)SLOT_IS_WAITING;
    return note_taken(t, line, FRONTIER, node);
}
