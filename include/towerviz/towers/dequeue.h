/* The search one dequeue at a time. Step n is the state after n cells have been taken out. */
#pragma once

#include "towerviz/towers/search.h"

enum marking {
    MARK_ON_ENQUEUE,
    MARK_ON_DEQUEUE, /* a mistake: until its turn comes, a cell can join the queue again and again
                      */
};

enum {
    MARK_LATE_MAX_WAITING = 2000, /* where a MARK_ON_DEQUEUE run is cut off */
    MARK_LATE_MAX_STEPS = 100000,
};

/* What came of looking at one neighbour of the cell that left the queue. */
enum visit_result {
    VISIT_WALL,
    VISIT_EDGE,
    VISIT_SEEN,
    VISIT_CLAIMED,
    VISIT_TIE,
    VISIT_QUEUED, /* joined the queue without being marked */
};

struct queue_entry {
    struct point at;
    struct cell troops;
};

struct dequeue {
    const struct record *record;
    enum marking marking;
    uint32_t steps;
    bool capped;

    /* As of the last seek. The queue holds the entries from `step` to just before `tail`. */
    uint32_t step, tail;
    struct record *grid;                        /* only its cells are kept up to date */
    enum visit_result results[DIRECTION_COUNT]; /* of the last step's neighbours */
    struct cell before[DIRECTION_COUNT];        /* those neighbours, as that step found them */
    struct cell taken_before;                   /* and the cell that it took out */

    uint32_t settled;            /* entries whose cells in `grid` are as the record has them */
    struct queue_entry *entries; /* the queue, for MARK_ON_DEQUEUE only */
};

/* Whatever this returns, dequeue_finish must follow. */
bool dequeue_init(struct dequeue *dequeue, const struct record *record, enum marking marking,
                  struct progress *progress, struct error *error);
void dequeue_finish(struct dequeue *dequeue);

void dequeue_seek(struct dequeue *dequeue, uint32_t step);

/* The entry that is taken out by step `index` + 1. */
struct queue_entry dequeue_entry(const struct dequeue *dequeue, uint32_t index);

/* The first entry that arrives at `tick` or later. */
uint32_t dequeue_first_of(const struct dequeue *dequeue, uint32_t tick);

/* The tick that a step works on, and the step that completes a tick. */
uint32_t dequeue_tick_of(const struct dequeue *dequeue, uint32_t step);
uint32_t dequeue_step_of(const struct dequeue *dequeue, uint32_t tick);
