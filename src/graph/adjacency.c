/* Reads adjacency lists: `a: b c`. */
#include "forms.h"

#include <stdlib.h>
#include <string.h>

#define NO_EDGE UINT32_MAX

bool split_adjacency(struct span line, struct field *node, struct span *neighbours) {
    struct span rest = span_trim(line, BLANKS);
    if (!take_field(&rest, ':', node) || rest.start[-1] != ':' || node->text.length == 0)
        return false;
    *neighbours = span_trim(rest, BLANKS);
    if ((rest.length > 0 && strchr(":/", rest.start[0])) ||
        (!node->is_quoted && span_find_last(node->text, '{')))
        return false;
    const struct span inside = span_trim_end(*neighbours, LIST_MARKS);
    if (inside.length >= 2 && inside.start[0] == '[' && inside.start[inside.length - 1] == ']')
        *neighbours = (struct span){inside.start + 1, inside.length - 2};
    /* In `a,b 10:30` the colon is part of a later field. */
    return node->is_quoted || rest.length == 0 || strchr(BLANKS, rest.start[0]) ||
           (span_take_word(&(struct span){node->text.start, node->text.length}, BLANKS LIST_MARKS)
                    .length == node->text.length &&
            !span_find_last(rest, ':'));
}

/* The first comma or semicolon outside quotes, or else `otherwise`. */
static char separator_of(struct span neighbours, char otherwise) {
    bool is_quoted = false;
    for (size_t i = 0; i < neighbours.length; i++) {
        const char byte = neighbours.start[i];
        is_quoted ^= byte == '"';
        if (!is_quoted && byte == '#')
            break;
        if (!is_quoted && strchr(LIST_MARKS, byte) && i + 1 < neighbours.length)
            return byte;
    }
    return otherwise;
}

static bool has_bare_blank(struct field name) {
    return !name.is_quoted && span_find_last(name.text, ' ');
}

/* Then `a: New York` has one neighbour. */
static bool names_have_blanks(struct span head) {
    struct lines lines = {head, 0};
    struct field name;
    struct span rest;
    for (struct span line; next_filled_line(&lines, &line);) {
        if (!split_adjacency(line, &name, &rest))
            continue;
        const char separator = separator_of(rest, ' ');
        do
            if (has_bare_blank(name))
                return true;
        while (take_field(&rest, separator, &name));
    }
    return false;
}

/* As in `b(4)`, `b:4` and `b=4`, which must not become names. */
static bool has_weight(struct field name) {
    const struct span number_off = span_trim_end(span_trim_end(name.text, ")"), "0123456789. ");
    return !name.is_quoted && number_off.length > 0 && number_off.length < name.text.length &&
           strchr("(:=", number_off.start[number_off.length - 1]);
}

static bool read_list(struct reader *reader, struct graph *graph, char usual_separator) {
    struct field name;
    struct span rest;
    struct edge edge = {.cost = 1};
    if (!split_adjacency(reader->rest, &name, &rest))
        return reader_fail(reader, reader->rest,
                           "expected a node and its neighbours, as 'a: b c', not '%s'",
                           reader_quote(reader->rest).text);
    if (!take_listed_node(reader, graph, name, &edge.from))
        return false;
    const char separator = separator_of(rest, usual_separator);
    rest = span_trim_end(rest, LIST_MARKS);
    while (take_field(&rest, separator, &name)) {
        if (has_weight(name))
            return reader_fail(reader, name.text,
                               "an adjacency list has no weights; write an edge on each line, as "
                               "'a b 4'");
        if (!take_listed_node(reader, graph, name, &edge.to) || !add_edge(reader, graph, edge))
            return false;
    }
    return true;
}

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

/* Makes one edge of each pair of twins, but leaves the arcs where they are, so that a search takes
 * each node's neighbours in the order of its own list. */
static void merge_twins(struct graph *graph, uint32_t *twins) {
    uint32_t *new_number = twins;
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        if (twins[i] < i) {
            new_number[i] = new_number[twins[i]];
            continue;
        }
        graph->edges[count] = graph->edges[i];
        graph->edges[count].both_ways = graph->edges[i].from != graph->edges[i].to;
        new_number[i] = count++;
    }
    graph->edge_count = count;
    for (uint32_t i = 0; i < graph->first_arc[graph->names.count]; i++)
        graph->arcs[i].edge = new_number[graph->arcs[i].edge];
}

static bool make_undirected(struct graph_reading *reading) {
    struct graph *graph = reading->graph;
    struct error *error = reading->reader->error;
    uint32_t *twins = memory_array(graph->edge_count, sizeof *twins, error);
    bool made = twins && find_twins(graph, twins, error);
    size_t single_count = 0;
    for (size_t i = 0; made && i < graph->edge_count; i++) {
        struct edge *edge = &graph->edges[i];
        edge->both_ways = twins[i] == NO_EDGE;
        if (edge->both_ways && single_count++ == 0)
            warnings_add(&reading->doubts,
                         "'%s' lists '%s' but is not listed back; the edge still goes both ways",
                         graph_name(graph, edge->from), graph_name(graph, edge->to));
    }
    made = made && graph_link(graph, error);
    if (made)
        merge_twins(graph, twins);
    free(twins);
    return made;
}

bool read_adjacency(struct graph_reading *reading, struct span head) {
    struct reader *reader = reading->reader;
    const char usual_separator = names_have_blanks(head) ? ',' : ' ';
    reading->form = phrase_of("adjacency lists");
    while (reader_next_line(reader))
        if (!is_filler(reader->line) && !read_list(reader, reading->graph, usual_separator))
            return false;
    return !reader->failed && graph_link(reading->graph, reader->error) &&
           (reading->is_directed || make_undirected(reading));
}
