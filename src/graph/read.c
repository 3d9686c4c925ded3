#include "towerviz/graph/read.h"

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

bool read_graph(struct reader *reader, const char *ending, struct graph_options options,
                struct graph *graph, struct warnings *warnings) {
    (void)ending;
    if (!read_statements(reader, graph) || !graph_link(graph, reader->error))
        return false;
    if (graph->names.count == 0)
        return error_at(reader->error, 1, 0, "there is no line 'start NAME...', and no edge");
    return options.has_start || settle_starts(graph, warnings, reader->error);
}

enum likeness graph_recognise(struct span head, bool is_whole_file) {
    (void)is_whole_file;
    struct lines lines = {head, 0};
    struct span line;
    return lines_next(&lines, &line) && statement_of(line).kind == START_STATEMENT &&
                   has_arrow(head)
               ? MAY_BE_A_GRAPH
               : NOT_A_GRAPH;
}
