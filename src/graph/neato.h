/* Graphviz's spring layout, of nodes that are only numbers. */
#pragma once

#include "towerviz/graph/graph.h"

struct segment {
    uint32_t from, to;
};

/* A graph as it is drawn: no loops, and one line for all edges between two nodes. */
struct sketch {
    uint32_t node_count, line_count;
    struct position *at;
    bool *is_pinned;
    struct segment *lines;
};

/* Moves the nodes that are not pinned, so that a line is about 1 long. Each seed gives another
 * drawing. */
bool neato_place(struct sketch *drawing, int seed);
