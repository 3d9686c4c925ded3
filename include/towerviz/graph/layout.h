/* Finds places for a graph's nodes, for drawing it. */
#pragma once

#include "towerviz/graph/graph.h"

enum {
    LAYOUT_MAX_NODES = 300,
    LAYOUT_MAX_EDGES = 1500,
};

/* Fills in a position for each node of a linked graph, the same ones each time. Nodes that have
 * positions keep them. If none has, an edge is about 1 long, the drawing is wider than high, and
 * the first start is towards its left. False past the limits, in a build without Graphviz, and
 * when memory runs out. */
bool graph_lay_out(const struct graph *graph, struct position *positions);
