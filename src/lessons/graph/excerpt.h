/* Chooses which part of the search's tree is drawn. Each row ends in one leaf, and a node stands on
 * the row of its first child. An edge to a node already seen is a leaf too, so no two edges cross.
 */
#pragma once

#include "study.h"

enum {
    EXCERPT_MOST_ROWS = 100
};

struct leaf {
    uint32_t place, layer;
    uint32_t repeat; /* if not NO_NODE, the leaf is the edge from `place` to this node */
};

struct excerpt {
    uint32_t first_layer, last_layer;
    int room, count; /* rows */
    struct leaf leaves[EXCERPT_MOST_ROWS];
    bool is_partial; /* only some branches of one layer are in it */
};

/* The layers and the room are set by the caller. */
void excerpt_choose(struct excerpt *excerpt, const struct graph_problem *problem, struct step step,
                    int *shift);

/* The rows that one node's own edges take. */
uint32_t excerpt_rows_of(const struct bfs *bfs, uint32_t place);
