/* A graph as a space. */
#pragma once

#include "towerviz/spaces/space.h"

struct graph_space {
    struct space space;
    const struct graph *graph;
    struct adjacency lists[EITHER_WAY + 1]; /* by way; the first is the graph's, until arranged */
    struct named_node {
        const char *name;
        uint32_t node;
    } * by_name;
    bool is_arranged;
    double cost_of_length; /* the least that any edge costs for its length in the drawing */
};

/* The graph must outlive the space. Null on failure. */
struct space *space_of_graph(const struct graph *graph, struct error *error);

static inline const struct graph *graph_of_space(const struct space *space) {
    return ((const struct graph_space *)space)->graph;
}
