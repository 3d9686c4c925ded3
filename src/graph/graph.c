#include "towerviz/graph/graph.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Makes an entry for every node. The spare ones are NaN too, ready for nodes to come. */
static bool fit_positions(struct graph *graph, struct error *error) {
    const size_t before = graph->position_capacity;
    struct position *positions = memory_grow(graph->positions, &graph->position_capacity,
                                             graph->names.count, sizeof *positions, error);
    if (!positions)
        return false;
    for (size_t i = before; i < graph->position_capacity; i++)
        positions[i] = (struct position){NAN, NAN};
    graph->positions = positions;
    return true;
}

static bool fit_estimates(struct graph *graph, struct error *error) {
    const size_t before = graph->estimate_capacity;
    double *estimates = memory_grow(graph->estimates, &graph->estimate_capacity, graph->names.count,
                                    sizeof *estimates, error);
    if (!estimates)
        return false;
    for (size_t i = before; i < graph->estimate_capacity; i++)
        estimates[i] = NAN;
    graph->estimates = estimates;
    return true;
}

bool graph_add_node(struct graph *graph, struct span name, uint32_t *node, struct error *error) {
    return names_number(&graph->names, name, node, error) &&
           (!graph->positions || fit_positions(graph, error)) &&
           (!graph->estimates || fit_estimates(graph, error));
}

bool graph_set_position(struct graph *graph, uint32_t node, struct position position,
                        struct error *error) {
    if (!fit_positions(graph, error))
        return false;
    graph->positions[node] = position;
    return true;
}

bool graph_set_estimate(struct graph *graph, uint32_t node, double estimate, struct error *error) {
    if (!fit_estimates(graph, error))
        return false;
    graph->estimates[node] = estimate;
    return true;
}

bool graph_add_edge(struct graph *graph, struct edge edge, struct error *error) {
    struct edge *edges =
        memory_grow(graph->edges, &graph->edge_capacity, graph->edge_count + 1, sizeof edge, error);
    if (!edges)
        return false;
    edge.both_ways &= edge.from != edge.to; /* a loop is one neighbour, not two */
    graph->is_weighted |= edge.cost != 1;
    graph->edges = edges;
    edges[graph->edge_count++] = edge;
    return true;
}

static bool append(uint32_t **list, size_t *count, size_t *capacity, uint32_t node,
                   struct error *error) {
    uint32_t *nodes = memory_grow(*list, capacity, *count + 1, sizeof node, error);
    if (!nodes)
        return false;
    nodes[(*count)++] = node;
    *list = nodes;
    return true;
}

bool graph_add_start(struct graph *graph, uint32_t node, struct error *error) {
    return append(&graph->starts, &graph->start_count, &graph->start_capacity, node, error);
}

bool graph_add_goal(struct graph *graph, uint32_t node, struct error *error) {
    return append(&graph->goals, &graph->goal_count, &graph->goal_capacity, node, error);
}

static bool goes_along(struct edge edge, enum way way) {
    return edge.both_ways || way != BACKWARDS;
}

static bool goes_against(struct edge edge, enum way way) {
    return edge.both_ways || way == BACKWARDS || (way == EITHER_WAY && edge.from != edge.to);
}

/* A counting sort: each node's counter starts at the end of its arcs, and ends at their start. */
bool graph_adjacency(const struct graph *graph, enum way way, struct adjacency *adjacency,
                     struct error *error) {
    uint32_t *first = memory_array(graph->names.count + 1, sizeof *first, error);
    *adjacency = (struct adjacency){.first = first};
    if (!first)
        return false;
    for (size_t i = 0; i < graph->edge_count; i++) {
        const struct edge edge = graph->edges[i];
        first[edge.from] += goes_along(edge, way);
        first[edge.to] += goes_against(edge, way);
    }
    for (uint32_t node = 1; node <= graph->names.count; node++)
        first[node] += first[node - 1];
    struct arc *arcs = memory_array(first[graph->names.count], sizeof *arcs, error);
    if (!arcs)
        return false;
    for (uint32_t i = (uint32_t)graph->edge_count; i-- > 0;) {
        const struct edge edge = graph->edges[i];
        if (goes_along(edge, way))
            arcs[--first[edge.from]] = (struct arc){edge.to, i, edge.cost};
        if (goes_against(edge, way))
            arcs[--first[edge.to]] = (struct arc){edge.from, i, edge.cost};
    }
    adjacency->arcs = arcs;
    return true;
}

void adjacency_finish(struct adjacency *adjacency) {
    free(adjacency->first);
    free(adjacency->arcs);
    *adjacency = (struct adjacency){0};
}

bool graph_link(struct graph *graph, struct error *error) {
    struct adjacency forwards = {graph->first_arc, graph->arcs};
    adjacency_finish(&forwards);
    const bool linked = graph_adjacency(graph, FORWARDS, &forwards, error);
    graph->first_arc = forwards.first;
    graph->arcs = forwards.arcs;
    return linked;
}

void graph_finish(struct graph *graph) {
    names_finish(&graph->names);
    free(graph->edges);
    free(graph->starts);
    free(graph->goals);
    free(graph->positions);
    free(graph->estimates);
    free(graph->first_arc);
    free(graph->arcs);
}

struct phrase graph_quoted_name(const struct graph *graph, uint32_t node) {
    const char *name = graph_name(graph, node);
    if (!strchr(name, ' '))
        return phrase_of("%s", name);
    struct phrase quoted = phrase_of("\"");
    for (const char *quote; (quote = strchr(name, '"')); name = quote + 1)
        phrase_add(&quoted, "%.*s\"\"", (int)(quote - name), name);
    phrase_add(&quoted, "%s\"", name);
    return quoted;
}
