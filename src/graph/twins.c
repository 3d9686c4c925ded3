/* Lists of neighbours and matrices have an edge that goes both ways twice, once at each end. */
#include "forms.h"

#include <stdlib.h>

/* Pairs each edge from u to v with one from v to u, its twin. */
static bool find_twins(const struct graph *graph, uint32_t *twins, struct error *error) {
    struct adjacency in = {0};
    /* For the node in hand, a stack for each neighbour of the edges that come from there. */
    uint32_t *top = memory_array(graph->names.count, sizeof *top, error);
    uint32_t *below = memory_array(graph->edge_count, sizeof *below, error);
    const bool has_room = top && below && graph_adjacency(graph, BACKWARDS, &in, error);
    for (uint32_t node = 0; has_room && node < graph->names.count; node++) {
        const struct arc *first_out = graph->arcs + graph->first_arc[node];
        const struct arc *end_out = graph->arcs + graph->first_arc[node + 1];
        for (const struct arc *arc = first_out; arc < end_out; arc++)
            top[arc->to] = NO_EDGE;
        for (uint32_t i = in.first[node + 1]; i-- > in.first[node];) {
            below[in.arcs[i].edge] = top[in.arcs[i].to];
            top[in.arcs[i].to] = in.arcs[i].edge;
        }
        for (const struct arc *arc = first_out; arc < end_out; arc++) {
            twins[arc->edge] = top[arc->to];
            if (top[arc->to] != NO_EDGE)
                top[arc->to] = below[top[arc->to]];
        }
    }
    adjacency_finish(&in);
    free(top);
    free(below);
    return has_room;
}

/* Leaves the arcs where they are. */
static void merge_twins(struct graph *graph, uint32_t *twins) {
    uint32_t *new_number = twins;
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        if (twins[i] < i) {
            new_number[i] = new_number[twins[i]];
            continue;
        }
        graph->edges[count] = graph->edges[i];
        graph->edges[count].both_ways |= twins[i] != NO_EDGE && twins[i] != i;
        new_number[i] = count++;
    }
    graph->edge_count = count;
    for (uint32_t i = 0; i < graph->first_arc[graph->names.count]; i++)
        graph->arcs[i].edge = new_number[graph->arcs[i].edge];
}

bool link_twins(struct graph_reading *reading, enum lone_edges lone) {
    struct graph *graph = reading->graph;
    struct error *error = reading->reader->error;
    reading->takes_directed = lone != LONE_EDGES_STAY;
    if (!graph_link(graph, error))
        return false;
    if (reading->options.directed)
        return true;
    uint32_t *twins = memory_array(graph->edge_count, sizeof *twins, error);
    bool made = twins && find_twins(graph, twins, error);
    size_t turned = 0;
    for (size_t i = 0; made && i < graph->edge_count; i++) {
        struct edge *edge = &graph->edges[i];
        edge->both_ways = twins[i] == NO_EDGE && lone != LONE_EDGES_STAY;
        if (edge->both_ways && turned++ == 0 && lone == LONE_EDGES_GO_BOTH_WAYS_WITH_WARNING)
            warnings_add(&reading->doubts,
                         "'%s' lists '%s' but is not listed back; the edge still goes both ways",
                         graph_name(graph, edge->from), graph_name(graph, edge->to));
        if (twins[i] != NO_EDGE && graph->edges[twins[i]].cost != edge->cost)
            twins[i] = NO_EDGE; /* each way keeps its own cost */
    }
    made = made && (turned == 0 || graph_link(graph, error));
    if (made)
        merge_twins(graph, twins);
    free(twins);
    return made;
}
