/* The listing of each search, and where a run stands after any one of its lines. */
#pragma once

#include "shared.h"

#include "towerviz/lessons/code.h"

struct code_listing listing_of(const struct search_problem *problem);

/* The state after one line. */
struct stop {
    enum operation operation;
    uint32_t line_count;  /* of the whole dequeue */
    struct step step;     /* the line's one event, or none */
    uint32_t taken;       /* the visit to u, or NO_VISIT outside the loop */
    uint32_t neighbour;   /* v, or NO_NODE outside the inner loop */
    uint32_t known;       /* the visit that v had before, or NO_VISIT */
    uint32_t made;        /* the visit that v, or a new start, is getting; or NO_VISIT */
    double cost;          /* of the arc to v */
    bool loop_is_over;    /* the test of the outer loop has failed */
    bool ends_the_search; /* the line returns, or its test lets the next one return */
};

/* Dequeue 0 is the set-up. Lines count from 1, and 0 means the last. */
struct stop stop_at(const struct search_problem *problem, uint32_t dequeue, uint32_t line);
