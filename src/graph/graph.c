#include "towerviz/graph/graph.h"

#include "towerviz/graph/typos.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TYPED_NAMES = 500 /* a file with more was written by a program */,
};

bool graph_add_edge(struct graph *graph, struct edge edge, struct error *error) {
    struct edge *edges =
        memory_grow(graph->edges, &graph->edge_capacity, graph->edge_count + 1, sizeof edge, error);
    if (!edges)
        return false;
    edge.both_ways &= edge.from != edge.to; /* a loop is one neighbour, not two */
    graph->edges = edges;
    edges[graph->edge_count++] = edge;
    return true;
}

bool graph_add_start(struct graph *graph, uint32_t node, struct error *error) {
    uint32_t *starts = memory_grow(graph->starts, &graph->start_capacity, graph->start_count + 1,
                                   sizeof node, error);
    if (!starts)
        return false;
    graph->starts = starts;
    starts[graph->start_count++] = node;
    return true;
}

/* A counting sort: each node's counter starts at the end of its arcs, and ends at their start. */
bool graph_link(struct graph *graph, struct error *error) {
    uint32_t *first = graph->first_arc = memory_array(graph->names.count + 1, sizeof *first, error);
    if (!first)
        return false;
    for (size_t i = 0; i < graph->edge_count; i++) {
        first[graph->edges[i].from]++;
        first[graph->edges[i].to] += graph->edges[i].both_ways;
    }
    for (uint32_t node = 1; node <= graph->names.count; node++)
        first[node] += first[node - 1];
    graph->arcs = memory_array(first[graph->names.count], sizeof *graph->arcs, error);
    if (!graph->arcs)
        return false;
    for (uint32_t i = (uint32_t)graph->edge_count; i-- > 0;) {
        const struct edge edge = graph->edges[i];
        graph->arcs[--first[edge.from]] = (struct arc){edge.to, i};
        if (edge.both_ways)
            graph->arcs[--first[edge.to]] = (struct arc){edge.from, i};
    }
    return true;
}

void graph_finish(struct graph *graph) {
    names_finish(&graph->names);
    free(graph->edges);
    free(graph->starts);
    free(graph->first_arc);
    free(graph->arcs);
}

/* Wikipedia's titles have `,_` where a comma is meant, as in `Paris,_Texas`. */
static const char *find_comma(const char *name) {
    const char *mark = strpbrk(name, ",;");
    return mark && mark[1] != '_' ? mark : NULL;
}

void warn_of_commas(const struct graph *graph, struct warnings *warnings) {
    uint32_t count = 0;
    uint32_t first = 0;
    for (uint32_t node = 0; node < graph->names.count; node++)
        if (find_comma(graph_name(graph, node)) && count++ == 0)
            first = node;
    /* Where every name has one, they are coordinates such as `2,3`. */
    if (count > 0 && count < graph->names.count)
        warnings_add(warnings,
                     "'%s' is read as one name, with its %s; only blanks stand between names",
                     graph_name(graph, first),
                     *find_comma(graph_name(graph, first)) == ',' ? "comma" : "semicolon");
}

bool warn_if_alone(const struct graph *graph, uint32_t node, const char *edge_noun,
                   struct warnings *warnings) {
    size_t last = 0; /* names after it are in no edge either */
    for (size_t i = 0; i < graph->edge_count; i++) {
        const struct edge edge = graph->edges[i];
        if (edge.from == node || edge.to == node)
            return false;
        last = max_size(last, max_size(edge.from, edge.to));
    }
    if (graph->edge_count == 0)
        return false;
    struct phrase text = phrase_of("'%s' is in no %s", graph_name(graph, node), edge_noun);
    uint32_t alike = 0;
    if (names_find_alike(&graph->names, node, (uint32_t)last + 1, &alike))
        phrase_add(&text, ", but '%s' is", graph_name(graph, alike));
    warnings_add(warnings, "%s", text.text);
    return true;
}

void warn_of_alike_names(const struct graph *graph, struct warnings *warnings) {
    if (graph->names.count > MOST_TYPED_NAMES)
        return;
    uint32_t alike = 0;
    for (uint32_t node = 0; node < graph->names.count; node++)
        if (names_find_alike(&graph->names, node, node, &alike)) {
            warnings_add(warnings, "'%s' and '%s' are read as two different names",
                         graph_name(graph, alike), graph_name(graph, node));
            return;
        }
}
