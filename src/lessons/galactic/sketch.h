/* Lays out one cluster's tree from the top down. What does not fit becomes a count, but the ways
 * from the proposal's colonies to their roots stay. */
#pragma once

#include "forest.h"

enum {
    SKETCH_MOST_SPOTS = 256
};

struct spot {
    uint32_t colony;
    uint32_t hidden; /* if above 0, the spot stands for so many colonies */
    int parent;      /* a spot; -1 at the root */
    int depth;
    int x, width; /* of all below it */
    bool is_on_way;
};

struct sketch {
    struct spot spots[SKETCH_MOST_SPOTS]; /* breadth first */
    int count;
    int label_width; /* of a colony, with its brackets */
    int depth;       /* of the lowest spot */
};

struct sketch_limits {
    int width, depth;
    int padding; /* columns around each colony */
};

void sketch_lay_out(struct sketch *sketch, const struct forest *forest, uint32_t root,
                    uint32_t tick, struct sketch_limits limits);
