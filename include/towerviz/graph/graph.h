/* The problem: named nodes, edges between them, and the nodes to start from and to look for. */
#pragma once

#include "towerviz/base/names.h"

enum {
    GRAPH_MAX_EDGES = 2000000, /* and as many starts, and as many goals */
    GRAPH_MAX_NODES = 3 * GRAPH_MAX_EDGES,
    GRAPH_MAX_NAME_BYTES = 255,
};

/* Of a cost, an estimate or a coordinate, so that no sum of them overflows. */
#define GRAPH_MAX_NUMBER 1e100

#define NO_NODE UINT32_MAX
#define NO_EDGE UINT32_MAX

struct edge {
    uint32_t from, to;
    bool both_ways;
    uint32_t label; /* one more than its number among the graph's labels, or 0 */
    double cost;    /* the readers make it 1 where the file gives none */
};

/* An edge, seen from a node that it leads away from. */
struct arc {
    uint32_t to, edge;
    double cost;
};

/* A node's arcs go from arcs[first[node]] to just before first[node + 1], in the order of their
 * edges. */
struct adjacency {
    uint32_t *first;
    struct arc *arcs;
};

/* How a one-way edge is followed. */
enum way {
    FORWARDS,
    BACKWARDS,
    EITHER_WAY,
};

/* y grows downwards, as on a grid. */
struct position {
    double x, y;
};

struct node_list {
    uint32_t *nodes;
    size_t count, capacity;
};

/* It starts out zeroed. */
struct graph {
    struct names names; /* a node is its name's number */
    struct names labels;
    struct edge *edges;
    size_t edge_count, edge_capacity;
    bool is_weighted;      /* some cost is not 1 */
    bool start_is_assumed; /* the file names none */
    bool
        is_other_form; /* its file has another form than write_graph's, or comments that it drops */
    uint32_t *starts, *goals;
    size_t start_count, start_capacity;
    size_t goal_count, goal_capacity;
    /* The file's own, while others stand in for them. Unless empty, these are the ones written. */
    struct node_list replaced_starts, replaced_goals;

    /* By node, with NaN for a node that has none. Null if no node has one. */
    struct position *positions;
    double *estimates;
    size_t position_capacity, estimate_capacity;

    /* A node's arcs come in the order of their edges, except that those named here go first, and
     * in this order. No order of edges can do that for lists such as `a: b c`, `b: c a`, `c: a b`.
     */
    struct edge *order;
    size_t order_count, order_capacity;

    /* The adjacency forwards. As read from adjacency lists, it has the order of each node's list.
     */
    uint32_t *first_arc;
    struct arc *arcs;
};

/* Finds the node of that name, or adds it. */
bool graph_add_node(struct graph *graph, struct span name, uint32_t *node, struct error *error);
bool graph_add_edge(struct graph *graph, struct edge edge, struct error *error);
bool graph_label_edge(struct graph *graph, struct edge *edge, struct span label,
                      struct error *error);
bool graph_add_to_order(struct graph *graph, uint32_t node, uint32_t neighbour,
                        struct error *error);
bool graph_add_start(struct graph *graph, uint32_t node, struct error *error);
bool graph_add_goal(struct graph *graph, uint32_t node, struct error *error);
bool node_list_add(struct node_list *list, uint32_t node, struct error *error);
bool graph_set_position(struct graph *graph, uint32_t node, struct position position,
                        struct error *error);
bool graph_set_estimate(struct graph *graph, uint32_t node, double estimate, struct error *error);

/* Makes the arcs, once all nodes and edges are there, and again after a change. */
bool graph_link(struct graph *graph, struct error *error);

/* Whether a node's arcs are in another order than their edges. */
bool graph_has_own_order(const struct graph *graph, uint32_t node);

void graph_finish(struct graph *graph);

/* Whatever this returns, adjacency_finish must follow. */
bool graph_adjacency(const struct graph *graph, enum way way, struct adjacency *adjacency,
                     struct error *error);
void adjacency_finish(struct adjacency *adjacency);

static inline const char *graph_name(const struct graph *graph, uint32_t node) {
    return names_get(&graph->names, node);
}

static inline const char *graph_label(const struct graph *graph, struct edge edge) {
    return edge.label > 0 ? names_get(&graph->labels, edge.label - 1) : "";
}

/* In double quotes if it has a blank, and then with its own double quotes doubled. */
struct phrase graph_quoted_name(const struct graph *graph, uint32_t node);
