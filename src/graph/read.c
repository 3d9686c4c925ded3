#include "towerviz/graph/read.h"

#include "forms.h"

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
    graph->start_is_assumed = true;
    return graph_add_start(graph, start, error);
}

bool graph_settle_starts(struct graph *graph, struct warnings *warnings, struct error *error) {
    if (graph->start_count == 0 && !assume_start(graph, warnings, error))
        return false;
    for (size_t i = 0; i < graph->start_count && graph->edge_count > 0; i++)
        if (graph->first_arc[graph->starts[i]] == graph->first_arc[graph->starts[i] + 1])
            warnings_add(warnings, "no edge leaves the start '%s'",
                         graph_name(graph, graph->starts[i]));
    return true;
}

/* The start of the file below its heading. The reader is left before the first of those lines. */
static bool look_ahead(struct graph_reading *reading, const char *ending, struct sample *sample) {
    struct reader *reader = reading->reader;
    struct input *input = reader->input;
    if (reader_next_line(reader)) {
        reader->next = (size_t)(reader->line.start - input_text(input).start);
        reader->number--;
    }
    if (reader->failed ||
        !input_read(input, input->bytes_read + GRAPH_HEAD_BYTES, reader->progress, reader->error))
        return false;
    sample_take(sample, span_after(input_text(input), reader->next), input->ended, ending,
                reading->options.first_row);
    return true;
}

static void say_what_was_read(const struct graph_reading *reading, bool is_own_form,
                              bool may_be_map, struct warnings *warnings) {
    const struct graph *graph = reading->graph;
    size_t one_way = 0;
    size_t both_ways = 0;
    for (size_t i = 0; i < graph->edge_count; i++) {
        both_ways += graph->edges[i].both_ways;
        one_way += !graph->edges[i].both_ways && graph->edges[i].from != graph->edges[i].to;
    }
    const char *ways = reading->takes_directed
                           ? ", both ways" FOR_COMMAND_LINE(" unless --directed")
                           : ", both ways";
    if (one_way > 0)
        ways = both_ways > 0 ? ", some of them one way" : ", one way";
    if (!is_own_form)
        warnings_add(warnings, "read as %s: %u node%s and %zu %sedge%s%s%s%s", reading->form,
                     graph->names.count, plural(graph->names.count), graph->edge_count,
                     graph->is_weighted ? "weighted " : "", plural(graph->edge_count), ways,
                     reading->details.text, may_be_map ? "; for a map, pass --lesson towers" : "");
    for (size_t i = 0; i < reading->doubts.count; i++)
        warnings_add(warnings, "%s", reading->doubts.items[i].text);
    if (reading->options.directed && both_ways > 0)
        warnings_add(warnings, "--directed is for lists; this file says which way its edges go");
}

bool read_graph(struct reader *reader, const char *ending, struct graph_options options,
                struct graph *graph, struct warnings *warnings) {
    struct sample sample;
    struct graph_reading reading = {reader, graph, &sample, .options = options};
    const struct form *form = look_ahead(&reading, ending, &sample)
                                  ? form_choose(&sample, options.form, reader->error)
                                  : NULL;
    if (!form)
        return false;
    const bool is_own_form = form->notation == STATEMENTS;
    const bool may_be_map = form == &edge_list_form && could_be_cells(&sample) &&
                            !span_equals_ignoring_case(span_of(ending), span_of(".graph"));
    reading.form = form->title;
    const bool is_read = form->read(&reading) && reading_conclude(&reading);
    reading_finish(&reading);
    if (!is_read && may_be_map && reader->error->line > 0 && !reader->error->choices->option)
        phrase_add(&reader->error->message, "; for a map, pass --lesson towers");
    if (!is_read)
        return false;
    if (graph->names.count == 0)
        return error_at(reader->error, 1, 0, "%s",
                        is_own_form ? "there is no line 'start NAME...', and no edge"
                                    : "the graph has no nodes");
    graph->is_other_form = !is_own_form || reader->has_other_comments;
    say_what_was_read(&reading, is_own_form, may_be_map, warnings);
    return options.has_start || graph_settle_starts(graph, warnings, reader->error);
}
