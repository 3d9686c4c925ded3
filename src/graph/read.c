#include "towerviz/graph/read.h"

#include "forms.h"
#include "statements.h"

/* The lowest number if all names are numbers, and otherwise the first name. */
static bool assume_start(struct graph *graph, struct warnings *warnings, struct error *error) {
    uint32_t start = 0;
    uint64_t lowest = UINT64_MAX;
    bool all_numbers = true;
    for (uint32_t node = 0; all_numbers && node < graph->names.count; node++) {
        uint64_t number = 0;
        all_numbers = span_to_number(span_of(graph_name(graph, node)), &number);
        if (number < lowest) {
            lowest = number;
            start = node;
        }
    }
    start = all_numbers ? start : 0;
    warnings_add(warnings, "no start: the search starts at '%s', the %s; --from names another",
                 graph_name(graph, start), all_numbers ? "lowest number" : "first name");
    return graph_add_start(graph, start, error);
}

static bool settle_starts(struct graph *graph, struct warnings *warnings, struct error *error) {
    if (graph->start_count == 0 && !assume_start(graph, warnings, error))
        return false;
    for (size_t i = 0; i < graph->start_count && graph->edge_count > 0; i++)
        if (graph->first_arc[graph->starts[i]] == graph->first_arc[graph->starts[i] + 1])
            warnings_add(warnings, "no edge leaves the start '%s'",
                         graph_name(graph, graph->starts[i]));
    return true;
}

/* The start of the file below its heading. The reader is left before the first of those lines. */
static bool look_ahead(struct reader *reader, struct span *head) {
    struct input *input = reader->input;
    if (reader_next_line(reader)) {
        reader->next = (size_t)(reader->line.start - input_text(input).start);
        reader->number--;
    }
    if (reader->failed ||
        !input_read(input, input->bytes_read + GRAPH_HEAD_BYTES, reader->progress, reader->error))
        return false;
    *head = head_of(span_after(input_text(input), reader->next), input->ended);
    return true;
}

static bool read_form(struct graph_reading *reading, enum graph_form form, struct span head) {
    switch (form) {
    case EDGE_LIST_FORM:
        return read_edge_list(reading, head);
    case ADJACENCY_FORM:
        return read_adjacency(reading, head);
    case DOT_FORM:
        return read_dot(reading);
    default:
        return read_statements(reading->reader, reading->graph) &&
               graph_link(reading->graph, reading->reader->error);
    }
}

static void say_what_was_read(const struct graph_reading *reading, enum graph_form form,
                              bool may_be_map, struct warnings *warnings) {
    const struct graph *graph = reading->graph;
    const bool is_list = form == EDGE_LIST_FORM || form == ADJACENCY_FORM;
    const char *ways = reading->is_directed ? ", one way" : ", both ways unless --directed";
    if (form != STATEMENTS_FORM)
        warnings_add(warnings, "read as %s: %u node%s and %zu %sedge%s%s%s%s", reading->form.text,
                     graph->names.count, plural(graph->names.count), graph->edge_count,
                     graph->is_weighted ? "weighted " : "", plural(graph->edge_count),
                     is_list ? ways : "", reading->details.text,
                     may_be_map ? "; for a map, pass --lesson towers" : "");
    for (size_t i = 0; i < reading->doubts.count; i++)
        warnings_add(warnings, "%s", reading->doubts.items[i].text);
    bool goes_both_ways = false;
    for (size_t i = 0; !is_list && reading->is_directed && i < graph->edge_count; i++)
        goes_both_ways |= graph->edges[i].both_ways;
    if (goes_both_ways)
        warnings_add(warnings, "--directed is for lists; here only '->' makes an edge go one way");
}

bool read_graph(struct reader *reader, const char *ending, struct graph_options options,
                struct graph *graph, struct warnings *warnings) {
    struct span head;
    if (!look_ahead(reader, &head))
        return false;
    const enum graph_form form = form_of(head, ending);
    const bool may_be_map = form == EDGE_LIST_FORM && could_be_cells(head) &&
                            !span_equals_ignoring_case(span_of(ending), span_of(".graph"));
    struct graph_reading reading = {reader, graph, .is_directed = options.directed};
    if (!read_form(&reading, form, head)) {
        if (may_be_map && reader->error->line > 0)
            phrase_add(&reader->error->message, "; for a map, pass --lesson towers");
        return false;
    }
    if (graph->names.count == 0)
        return error_at(reader->error, 1, 0, "%s",
                        form == STATEMENTS_FORM ? "there is no line 'start NAME...', and no edge"
                                                : "the graph has no nodes");
    graph->is_other_form = form != STATEMENTS_FORM || reader->has_other_comments;
    say_what_was_read(&reading, form, may_be_map, warnings);
    return options.has_start || settle_starts(graph, warnings, reader->error);
}
