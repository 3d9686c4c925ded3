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

bool graph_label_edge(struct graph *graph, struct edge *edge, struct span label,
                      struct error *error) {
    edge->label = 0;
    if (label.length == 0)
        return true;
    const bool is_known = names_number(&graph->labels, label, &edge->label, error);
    edge->label += is_known;
    return is_known;
}

bool graph_add_to_order(struct graph *graph, uint32_t node, uint32_t neighbour,
                        struct error *error) {
    struct edge *order = memory_grow(graph->order, &graph->order_capacity, graph->order_count + 1,
                                     sizeof *order, error);
    if (!order)
        return false;
    graph->order = order;
    order[graph->order_count++] = (struct edge){.from = node, .to = neighbour};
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

bool node_list_add(struct node_list *list, uint32_t node, struct error *error) {
    return append(&list->nodes, &list->count, &list->capacity, node, error);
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

/* Each mention of a neighbour in `order` takes the next arc that leads there, if one is left. */
static bool apply_order(struct graph *graph, struct error *error) {
    const struct graph lists = {
        .names = graph->names, .edges = graph->order, .edge_count = graph->order_count};
    const uint32_t arc_count = graph->first_arc[graph->names.count];
    struct adjacency wanted = {0};
    struct arc *old = memory_array(arc_count, sizeof *old, error);
    /* For the node in hand, a stack for each neighbour of the arcs that lead there. */
    uint32_t *top = memory_array(graph->names.count, sizeof *top, error);
    uint32_t *below = memory_array(arc_count, sizeof *below, error);
    const bool has_room = old && top && below && graph_adjacency(&lists, FORWARDS, &wanted, error);
    for (uint32_t node = 0; has_room && node < graph->names.count; node++) {
        uint32_t placed = graph->first_arc[node];
        for (uint32_t i = wanted.first[node]; i < wanted.first[node + 1]; i++)
            top[wanted.arcs[i].to] = NO_EDGE;
        for (uint32_t i = graph->first_arc[node + 1]; i-- > placed;) {
            old[i] = graph->arcs[i];
            below[i] = top[old[i].to];
            top[old[i].to] = i;
        }
        for (uint32_t i = wanted.first[node]; i < wanted.first[node + 1]; i++) {
            const uint32_t taken = top[wanted.arcs[i].to];
            if (taken == NO_EDGE)
                continue;
            top[wanted.arcs[i].to] = below[taken];
            graph->arcs[placed++] = old[taken];
            old[taken].to = NO_NODE;
        }
        for (uint32_t i = graph->first_arc[node]; i < graph->first_arc[node + 1]; i++)
            if (old[i].to != NO_NODE)
                graph->arcs[placed++] = old[i];
    }
    adjacency_finish(&wanted);
    free(old);
    free(top);
    free(below);
    return has_room;
}

bool graph_link(struct graph *graph, struct error *error) {
    struct adjacency forwards = {graph->first_arc, graph->arcs};
    adjacency_finish(&forwards);
    const bool linked = graph_adjacency(graph, FORWARDS, &forwards, error);
    graph->first_arc = forwards.first;
    graph->arcs = forwards.arcs;
    return linked && (graph->order_count == 0 || apply_order(graph, error));
}

bool graph_has_own_order(const struct graph *graph, uint32_t node) {
    for (uint32_t i = graph->first_arc[node] + 1; i < graph->first_arc[node + 1]; i++)
        if (graph->arcs[i].edge < graph->arcs[i - 1].edge)
            return true;
    return false;
}

void graph_finish(struct graph *graph) {
    names_finish(&graph->names);
    names_finish(&graph->labels);
    free(graph->edges);
    free(graph->starts);
    free(graph->goals);
    free(graph->replaced_starts.nodes);
    free(graph->replaced_goals.nodes);
    free(graph->positions);
    free(graph->estimates);
    free(graph->order);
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
