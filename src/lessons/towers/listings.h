/* The listing of the towers' search, and where it stands after any one of its lines. */
#pragma once

#include "towers.h"

#include "towerviz/lessons/code.h"
#include "towerviz/towers/dequeue.h"

struct code_listing towers_listing(const struct dequeue *dequeue);

/* The state after one line. The dequeue itself has run to the end of its step. */
struct towers_stop {
    const struct dequeue *dequeue;
    enum operation operation;
    uint32_t line_count;      /* of the whole step */
    enum direction direction; /* in which v lies; DIRECTION_COUNT outside the inner loop */
    enum direction changed;   /* the neighbours before this one have had their turn */
    uint32_t tail;            /* of the queue */
};

/* Lines count from 1, and 0 means the last. */
struct towers_stop towers_stop_at(const struct dequeue *dequeue, uint32_t line);

struct cell towers_stop_cell(const struct towers_stop *stop, struct point at);
struct queue_entry towers_stop_entry(const struct towers_stop *stop, uint32_t index);

struct phrase towers_stop_sentence(const struct towers_stop *stop);
void towers_stop_draw_values(const struct towers_stop *stop, struct values *values,
                             struct scene *scene);
