/* The search's tree: each arrival at a node is a child of the one that it came from. */
#pragma once

#include "towerviz/trace/trace.h"

#include <stdlib.h>

#define NO_SLOT UINT32_MAX

/* They lie layer by layer, so that the children of each stand together. A "slot" is an index. */
struct branch {
    uint32_t time;   /* of the arrival */
    uint32_t parent; /* a slot, or NO_SLOT */
    /* Totals over the slots before it, so that the next slot has those that include it. */
    uint32_t first_child, first_skip, first_row;
};

struct tree {
    uint32_t count;
    struct branch *slots;  /* with one more at the end, for the totals */
    uint32_t *times;       /* of the arrivals, in their order */
    uint32_t *slot_of;     /* by that order */
    uint32_t *skips;       /* the times of the skips, except those straight back */
    uint32_t *layer_start; /* up to last_layer + 1 */
    uint32_t last_layer;
};

/* Of a recorded trace. Null if memory runs out. */
const struct tree *trace_tree(const struct trace *trace);

/* Of the last arrival at or before that time. */
static inline uint32_t tree_slot_at(const struct tree *tree, uint32_t time) {
    return tree->slot_of[max_size(count_up_to(tree->times, tree->count, time), 1) - 1];
}

static inline void tree_free(struct tree *tree) {
    if (!tree)
        return;
    free(tree->slots);
    free(tree->times);
    free(tree->slot_of);
    free(tree->skips);
    free(tree->layer_start);
    free(tree);
}
