/* Reads names, numbers and edges, for every form of graph. */
#include "parts.h"

#include "towerviz/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_plain(struct span name) {
    for (size_t i = 0; i < name.length; i++)
        if (name.start[i] < ' ' || name.start[i] > '~' || name.start[i] == '"')
            return false;
    return true;
}

static bool ends_in_mark(struct span name) {
    return name.start[name.length - 1] == ',' || name.start[name.length - 1] == ';';
}

/* As in `start a, b` or Graphviz's `a -> b;`, where it would silently make another node. */
bool check_ending(struct reader *reader, struct span name) {
    const struct span last = span_after(name, name.length - 1);
    return !ends_in_mark(name) ||
           reader_fail(reader, last, "a name cannot end in '%c'; only blanks stand between names",
                       last.start[0]);
}

/* Two names that look the same are the same node. */
static bool take_unusual_node(struct reader *reader, struct graph *graph, struct field name,
                              uint32_t *node) {
    if (!memchr(name.text.start, '"', name.text.length) &&
        names_find(&graph->names, name.text, node))
        return true;
    for (struct span rest = name.text; rest.length > 0;) {
        const struct span character = text_take_character(&rest);
        if (!text_is_visible(character) && !span_is(character, " "))
            return reader_fail(reader, character, "a name has the invisible character U+%04X",
                               (unsigned)text_first_point(character));
    }
    char *composed = text_compose(name.text);
    if (!composed)
        return error_no_memory(reader->error);
    if (name.is_quoted)
        undouble_quotes(composed);
    const bool taken = graph_add_node(graph, span_of(composed), node, reader->error);
    free(composed);
    return taken;
}

static size_t bytes_in(struct field name) {
    size_t quotes = 0;
    for (size_t i = 0; name.is_quoted && i < name.text.length; i++)
        quotes += name.text.start[i] == '"';
    return name.text.length - quotes / 2;
}

bool take_node(struct reader *reader, struct graph *graph, struct field name, uint32_t *node) {
    const struct span text = name.text;
    if (text.length == 0)
        return reader_fail(reader, text, "a name is missing");
    if (bytes_in(name) > GRAPH_MAX_NAME_BYTES)
        return reader_fail(reader, text, "the limit for a name is %d bytes", GRAPH_MAX_NAME_BYTES);
    /* A page may be called `Yes,`, but not in a file that also has `Yes`. */
    if (ends_in_mark(text) && !name.is_quoted &&
        names_find(&graph->names, span_trim_end(text, LIST_MARKS), node))
        return check_ending(reader, text);
    if (is_plain(text) ? !graph_add_node(graph, text, node, reader->error)
                       : !take_unusual_node(reader, graph, name, node))
        return false;
    return *node < GRAPH_MAX_NODES ||
           reader_fail(reader, text, "the limit is %d nodes", GRAPH_MAX_NODES);
}

static bool has_lone_bracket(struct span name) {
    int depth = 0;
    for (size_t i = 0; i < name.length; i++) {
        const char byte = name.start[i];
        depth += (byte == '(' || byte == '[' || byte == '{') -
                 (byte == ')' || byte == ']' || byte == '}');
    }
    return depth != 0;
}

bool take_listed_node(struct reader *reader, struct graph *graph, struct field name,
                      uint32_t *node) {
    const struct span text = name.text;
    const uint32_t known = graph->names.count;
    if (!take_node(reader, graph, name, node))
        return false;
    if (*node < known || name.is_quoted)
        return true;
    if (text.start[0] == '"')
        return reader_fail(reader, text, STRAY_QUOTE);
    if (text.start[0] == '#' || text.start[0] == '%')
        return reader_fail(
            reader, text,
            "'%s' needs double quotes, since a line that starts with '%c' is a comment",
            reader_quote(text).text, text.start[0]);
    if (span_trim(text, "-<>=:").length == 0 || text.start[0] == '{' || has_lone_bracket(text) ||
        ends_in_mark(text))
        return reader_fail(reader, text,
                           "expected a name, not '%s'; if it is one, put it in double quotes",
                           reader_quote(text).text);
    return true;
}

bool take_start(struct reader *reader, struct graph *graph, struct field name) {
    uint32_t node = 0;
    if (graph->start_count == GRAPH_MAX_EDGES)
        return reader_fail(reader, name.text, "the limit is %d starts", GRAPH_MAX_EDGES);
    return take_node(reader, graph, name, &node) && graph_add_start(graph, node, reader->error);
}

bool take_goal(struct reader *reader, struct graph *graph, struct field name) {
    uint32_t node = 0;
    if (graph->goal_count == GRAPH_MAX_EDGES)
        return reader_fail(reader, name.text, "the limit is %d goals", GRAPH_MAX_EDGES);
    return take_node(reader, graph, name, &node) && graph_add_goal(graph, node, reader->error);
}

bool add_edge(struct reader *reader, struct graph *graph, struct edge edge) {
    if (graph->edge_count == GRAPH_MAX_EDGES)
        return reader_fail(reader, span_trim(reader->line, BLANKS), "the limit is %d edges",
                           GRAPH_MAX_EDGES);
    return graph_add_edge(graph, edge, reader->error);
}

bool take_edge(struct reader *reader, struct graph *graph, struct field from, struct field to,
               struct edge edge) {
    return take_node(reader, graph, from, &edge.from) && take_node(reader, graph, to, &edge.to) &&
           add_edge(reader, graph, edge);
}

const char *parse_number(struct span word, bool may_be_negative, double *number) {
    if (!span_to_real(word, number))
        return span_find_last(word, ',') ? "must have a point for its decimals, and no comma"
                                         : "must be a number such as 4 or 0.5";
    if (*number < 0 && !may_be_negative)
        return "cannot be negative";
    return fabs(*number) > GRAPH_MAX_NUMBER ? "must be within the limit of 1e100" : NULL;
}

bool take_number(struct reader *reader, struct span word, const char *what, bool may_be_negative,
                 double *number) {
    const char *fault = parse_number(word, may_be_negative, number);
    return !fault ||
           reader_fail(reader, word, "%s %s, but is '%s'", what, fault, reader_quote(word).text);
}

size_t place_among(struct span word, const char *words) {
    struct span rest = span_of(words);
    for (size_t place = 1; rest.length > 0; place++)
        if (span_equals_ignoring_case(span_take_word(&rest, " "), word))
            return place;
    return 0;
}
