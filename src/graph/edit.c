#include "towerviz/graph/edit.h"

#include "parts.h"
#include "towerviz/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool copy_node(struct graph *copy, const struct graph *graph, uint32_t node,
                      const char *name, struct error *error) {
    uint32_t added = 0;
    return graph_add_node(copy, span_of(name), &added, error) &&
           (!graph->positions || graph_set_position(copy, added, graph->positions[node], error)) &&
           (!graph->estimates || isnan(graph->estimates[node]) ||
            graph_set_estimate(copy, added, graph->estimates[node], error));
}

static uint32_t renumbered(uint32_t node, uint32_t removed) {
    return node > removed ? node - 1 : node;
}

static bool copy_order(struct graph *copy, const struct graph *graph, uint32_t node,
                       uint32_t removed, struct error *error) {
    if (node == removed || !graph_has_own_order(graph, node))
        return true;
    bool copied = true;
    for (uint32_t i = graph->first_arc[node]; copied && i < graph->first_arc[node + 1]; i++)
        copied = graph->arcs[i].to == removed ||
                 graph_add_to_order(copy, renumbered(node, removed),
                                    renumbered(graph->arcs[i].to, removed), error);
    return copied;
}

static bool copy_list(struct node_list *copy, struct node_list list, uint32_t removed,
                      struct error *error) {
    bool copied = true;
    for (size_t i = 0; copied && i < list.count; i++)
        copied = list.nodes[i] == removed ||
                 node_list_add(copy, renumbered(list.nodes[i], removed), error);
    return copied;
}

/* Node `changed` gets the name, or is left out if that is null. */
static bool copy_changed(struct graph *copy, const struct graph *graph, uint32_t changed,
                         const char *name, struct error *error) {
    const uint32_t removed = name ? NO_NODE : changed;
    bool copied = true;
    for (uint32_t node = 0; copied && node < graph->names.count; node++)
        copied =
            node == removed ||
            copy_node(copy, graph, node, node == changed ? name : graph_name(graph, node), error);
    for (size_t i = 0; copied && i < graph->edge_count; i++) {
        struct edge edge = graph->edges[i];
        if (edge.from == removed || edge.to == removed)
            continue;
        edge.from = renumbered(edge.from, removed);
        edge.to = renumbered(edge.to, removed);
        copied = graph_label_edge(copy, &edge, span_of(graph_label(graph, edge)), error) &&
                 graph_add_edge(copy, edge, error);
    }
    for (uint32_t node = 0; copied && node < graph->names.count; node++)
        copied = copy_order(copy, graph, node, removed, error);
    for (size_t i = 0; copied && i < graph->start_count; i++)
        copied = graph->starts[i] == removed ||
                 graph_add_start(copy, renumbered(graph->starts[i], removed), error);
    for (size_t i = 0; copied && i < graph->goal_count; i++)
        copied = graph->goals[i] == removed ||
                 graph_add_goal(copy, renumbered(graph->goals[i], removed), error);
    return copied && copy_list(&copy->replaced_starts, graph->replaced_starts, removed, error) &&
           copy_list(&copy->replaced_goals, graph->replaced_goals, removed, error);
}

bool graph_copy(struct graph *copy, const struct graph *graph, struct error *error) {
    return copy_changed(copy, graph, NO_NODE, NULL, error);
}

bool graph_copy_without(struct graph *copy, const struct graph *graph, uint32_t node,
                        struct error *error) {
    return copy_changed(copy, graph, node, NULL, error);
}

/* The same rules as for a name in a file. */
static bool name_is_free(const struct graph *graph, uint32_t node, struct span name,
                         struct error *error) {
    uint32_t other = 0;
    if (name.length == 0 || name.length > GRAPH_MAX_NAME_BYTES)
        return error_set(error, "A name has from 1 to %d bytes.", GRAPH_MAX_NAME_BYTES);
    for (struct span rest = name; rest.length > 0;) {
        const struct span character = text_take_character(&rest);
        if (!text_is_visible(character) && !span_is(character, " "))
            return error_set(error, "A name cannot have the invisible character U+%04X.",
                             (unsigned)text_first_point(character));
    }
    return !names_find(&graph->names, name, &other) || other == node ||
           error_set(error, "Another node is called %s.", graph_name(graph, other));
}

bool graph_copy_renamed(struct graph *copy, const struct graph *graph, uint32_t node,
                        const char *name, struct error *error) {
    char *composed = text_compose(span_trim(span_of(name), BLANKS));
    if (!composed)
        return error_no_memory(error);
    const bool copied = name_is_free(graph, node, span_of(composed), error) &&
                        copy_changed(copy, graph, node, composed, error);
    free(composed);
    return copied;
}

void graph_remove_edge(struct graph *graph, uint32_t edge) {
    memmove(&graph->edges[edge], &graph->edges[edge + 1],
            (--graph->edge_count - edge) * sizeof *graph->edges);
}

uint32_t graph_find_edge(const struct graph *graph, uint32_t from, uint32_t to) {
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        const struct edge edge = graph->edges[i];
        if ((edge.from == from && edge.to == to) ||
            (edge.both_ways && edge.from == to && edge.to == from))
            return i;
    }
    return NO_EDGE;
}

static bool has_name(const struct graph *graph, struct phrase name) {
    return names_find(&graph->names, span_of(name.text), &(uint32_t){0});
}

struct phrase graph_unused_name(const struct graph *graph) {
    const char *last = graph->names.count > 0 ? graph_name(graph, graph->names.count - 1) : "";
    const bool is_capital = *last >= 'A' && *last <= 'Z';
    uint64_t number = 0;
    const bool is_number = span_to_number(span_of(last), &number);
    for (int letter = 0; !is_number && letter <= 'z' - 'a'; letter++) {
        const struct phrase name = phrase_of("%c", (is_capital ? 'A' : 'a') + letter);
        if (!has_name(graph, name))
            return name;
    }
    number = is_number ? number : 0;
    while (has_name(graph, phrase_of("%" PRIu64, ++number)))
        continue;
    return phrase_of("%" PRIu64, number);
}

bool graph_parse_cost(const char *text, const char *what, bool may_be_negative, double *cost,
                      struct error *error) {
    const char *fault = parse_number(span_of(text), may_be_negative, cost);
    return !fault ||
           error_set(error, "%s %s, but is '%s'.", what, fault, reader_quote(span_of(text)).text);
}
