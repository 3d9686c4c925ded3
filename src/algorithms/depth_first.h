/* The recursive search, for the algorithms that are built on it. */
#pragma once

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/trace/work.h"

enum {
    DISCOVERED = OWN_COLUMN,
    FINISHED_AT,
};

enum edge_kind {
    TREE_EDGE,
    BACK_EDGE,
    FORWARD_EDGE,
    CROSS_EDGE,
};

/* In the order of the listings. */
enum depth_first_line {
    DEFINE = FIRST_LINE,
    DISCOVER,
    AT_GOAL,
    FOR_EACH_NEIGHBOUR,
    IS_UNDISCOVERED,
    ADOPT,
    RECURSE,
    CLASSIFY,
    FINISH,
    FOR_EACH_ROOT,
    CALL_ROOT,
    END_WITHOUT_PATH,
    END,
};

/* Searches from a root that has its distance, and keeps the clock in `time`. */
void search_depth_first(struct trace *t, uint32_t root, double *time);
