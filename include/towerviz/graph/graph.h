/* The problem: named nodes, edges between them, and the nodes to start from. */
#pragma once

#include "towerviz/base/names.h"

enum {
    GRAPH_MAX_EDGES = 2000000, /* and as many starts */
    GRAPH_MAX_NAME_BYTES = 255,
};

#define NO_NODE UINT32_MAX

struct edge {
    uint32_t from, to;
    bool both_ways;
};

/* An edge, seen from a node that it leads away from. */
struct arc {
    uint32_t to, edge;
};

/* It starts out zeroed. */
struct graph {
    struct names names; /* a node is its name's number */
    struct edge *edges;
    size_t edge_count, edge_capacity;
    uint32_t *starts;
    size_t start_count, start_capacity;

    /* A node's arcs go from arcs[first_arc[node]] to just before first_arc[node + 1], in the order
     * of their edges. */
    uint32_t *first_arc;
    struct arc *arcs;
};

bool graph_add_edge(struct graph *graph, struct edge edge, struct error *error);
bool graph_add_start(struct graph *graph, uint32_t node, struct error *error);

/* Makes the arcs, once all edges are there. */
bool graph_link(struct graph *graph, struct error *error);

void graph_finish(struct graph *graph);

static inline const char *graph_name(const struct graph *graph, uint32_t node) {
    return names_get(&graph->names, node);
}
