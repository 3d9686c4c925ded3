/* What the files that record a trace share while the algorithm runs. */
#pragma once

#include "towerviz/trace/work.h"

enum {
    MOST_WORK_ARRAYS = 6,
    BLOCK_OF_PUTS = 256,
    STEPS_BETWEEN_REPORTS = 1 << 12,
};

/* A call's place among its neighbours. */
struct open_call {
    uint32_t first; /* under a guide, where its arcs are in `arranged` */
    uint32_t left;  /* how many of them it has yet to try */
    uint32_t edge;  /* by which it came */
};

struct placed_edge;

struct work {
    struct run_options options;
    struct error *error;
    bool has_failed;
    size_t put_count, most_puts;
    size_t event_room, visit_room, mark_room;
    void *arrays[MOST_WORK_ARRAYS];

    uint32_t node;     /* in hand, or NO_NODE */
    enum way way;      /* in which its arcs are followed */
    uint32_t edge;     /* of the arc that a call tried last */
    uint32_t arc_time; /* at which the loop over neighbours last went round */
    struct arc room[SPACE_MOST_MADE_ARCS];
    struct arc *arranged; /* copies of arcs, in the guide's order */
    size_t arranged_count, arranged_room;
    uint32_t *starts, *nodes; /* likewise */
    struct placed_edge *edges;
    size_t edge_count;

    struct open_call *frames;
    size_t frame_room;
    struct arcs of_call; /* those that the innermost call has left; null when it has changed */

    double layer;       /* of the latest tick */
    uint32_t pass_time; /* at which a pass began that has had no step yet; or 0 */
    size_t edges_tried;
};

/* Ends the run unless `succeeded`, which it returns. */
static inline bool work_goes_on(struct trace *t, bool succeeded) {
    t->work->has_failed |= !succeeded;
    t->is_over |= !succeeded;
    return succeeded;
}

/* Makes room for one more item. Null on failure, which ends the run. */
void *work_grow(struct trace *t, void *items, size_t *room, size_t count, size_t size);

static inline bool work_append(struct trace *t, struct node_list *list, uint32_t number) {
    if (list->count < list->capacity) {
        list->nodes[list->count++] = number;
        return true;
    }
    return work_goes_on(t, node_list_add(list, number, t->work->error));
}

void note_step(struct trace *t, uint32_t node, uint32_t time, uint32_t joined);

/* Its first event is at `time`, and `joined` is when its node joined the frontier. */
static inline void count_step(struct trace *t, uint32_t node, uint32_t time, uint32_t joined) {
    if (++t->expanded % STEPS_BETWEEN_REPORTS == 0 || t->is_recorded || t->visits)
        note_step(t, node, time, joined);
}

/* heap.c */

struct heap_item {
    uint64_t high, low;
};

/* Lower ranks come first, and among equals the lower `tie` and then the lower `index`. */
struct heap_item heap_item_of(double rank, uint32_t tie, uint32_t index);
void heap_add(struct trace *t, struct store *store, struct heap_item item);
struct heap_item heap_take(struct store *store);
