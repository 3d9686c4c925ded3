#include "towerviz/graph/read.h"

#include "towerviz/base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MOST_RATIO UINT64_C(10000000000000000000)
#define LIST_MARKS ",;"
#define HASH_RULE "a line that starts with '#' is a comment"
#define EDGE_FORM "an edge, as 'a -- b' or 'a -> b'"

static bool is_plain(struct span name) {
    for (size_t i = 0; i < name.length; i++)
        if (name.start[i] <= ' ' || name.start[i] > '~')
            return false;
    return true;
}

/* As in `start a, b` or Graphviz's `a -> b;`, where it would silently make another node. */
static bool check_ending(struct reader *reader, struct span name) {
    const struct span last = span_after(name, name.length - 1);
    return !strchr(LIST_MARKS, last.start[0]) ||
           reader_fail(reader, last, "a name cannot end in '%c'; only blanks stand between names",
                       last.start[0]);
}

/* Two names that look the same are the same node. */
static bool take_node(struct reader *reader, struct graph *graph, struct span name,
                      uint32_t *node) {
    if (name.length > GRAPH_MAX_NAME_BYTES)
        return reader_fail(reader, name, "the limit for a name is %d bytes", GRAPH_MAX_NAME_BYTES);
    /* A page may be called `Yes,`, but not in a file that also has `Yes`. */
    const struct span bare = span_trim_end(name, LIST_MARKS);
    if (bare.length < name.length && names_find(&graph->names, bare, node))
        return check_ending(reader, name);
    if (is_plain(name))
        return names_number(&graph->names, name, node, reader->error);
    if (names_find(&graph->names, name, node))
        return true;
    for (struct span rest = name; rest.length > 0;) {
        const struct span character = text_take_character(&rest);
        if (!text_is_visible(character))
            return reader_fail(reader, character, "a name has the invisible character U+%04X",
                               (unsigned)text_first_point(character));
    }
    char *composed = text_compose(name);
    const bool taken = composed
                           ? names_number(&graph->names, span_of(composed), node, reader->error)
                           : error_no_memory(reader->error);
    free(composed);
    return taken;
}

static bool take_edge(struct reader *reader, struct graph *graph, struct span from, struct span to,
                      bool both_ways) {
    struct edge edge = {.both_ways = both_ways};
    if (graph->edge_count == GRAPH_MAX_EDGES)
        return reader_fail(reader, from, "the limit is %d edges", GRAPH_MAX_EDGES);
    return take_node(reader, graph, from, &edge.from) && take_node(reader, graph, to, &edge.to) &&
           graph_add_edge(graph, edge, reader->error);
}

static bool take_start(struct reader *reader, struct graph *graph, struct span name) {
    uint32_t node = 0;
    if (graph->start_count == GRAPH_MAX_EDGES)
        return reader_fail(reader, name, "the limit is %d starts", GRAPH_MAX_EDGES);
    return take_node(reader, graph, name, &node) && graph_add_start(graph, node, reader->error);
}

static bool is_arrow(struct span word) {
    return span_is(word, "--") || span_is(word, "->");
}

/* A longer edge from a node called `start`, or a comment, must not become a list of starts. */
static bool check_start(struct reader *reader, struct span name) {
    if (is_arrow(name))
        return reader_fail(reader, name, "expected " EDGE_FORM "; each needs a line of its own");
    if (name.start[0] == '#')
        return reader_fail(reader, name, "a comment needs a line of its own");
    return check_ending(reader, name);
}

/* Splits `a--b`, but not `a<->b` or `a-->b`, whose meaning would be a guess. */
static bool split_tight_edge(struct span line, struct span words[3]) {
    size_t arrows = 0;
    for (size_t i = 0; i + 2 <= line.length; i++) {
        const struct span pair = {line.start + i, 2};
        if (is_arrow(pair) && arrows++ == 0)
            words[1] = pair;
    }
    if (arrows != 1)
        return false;
    struct span left = {line.start, (size_t)(words[1].start - line.start)};
    struct span right = span_after(line, left.length + 2);
    words[0] = span_take_word(&left, BLANKS);
    words[2] = span_take_word(&right, BLANKS);
    return words[0].length > 0 && words[2].length > 0 && span_trim(left, BLANKS).length == 0 &&
           right.length == 0 && words[1].start[-1] != '<' && words[1].start[2] != '>';
}

static bool read_graph_line(struct reader *reader, struct graph *graph) {
    const struct span line = reader->rest;
    struct span words[4];
    for (size_t i = 0; i < COUNT_OF(words); i++)
        words[i] = reader_word(reader);
    const bool is_spaced = is_arrow(words[1]) && words[2].length > 0 && words[3].length == 0;
    if (!is_spaced && span_is(words[0], "start")) {
        reader->rest = span_after(line, words[0].length);
        for (struct span name; (name = reader_word(reader)).length > 0;)
            if (!check_start(reader, name) || !take_start(reader, graph, name))
                return false;
        return words[1].length > 0 ||
               reader_fail(reader, words[1], "'start' needs a name after it");
    }
    if (!is_spaced && !split_tight_edge(line, words))
        return reader_fail(reader, line, "expected 'start NAME...' or " EDGE_FORM ", not '%s'",
                           reader_quote(line).text);
    if (words[2].start[0] == '#')
        return reader_fail(reader, words[2], "'%s' cannot be a name, since " HASH_RULE,
                           reader_quote(words[2]).text);
    return check_ending(reader, words[0]) && check_ending(reader, words[2]) &&
           take_edge(reader, graph, words[0], words[2], span_is(words[1], "--"));
}

bool read_graph(struct reader *reader, struct graph *graph, struct warnings *warnings) {
    while (reader_next_line(reader))
        if (!read_graph_line(reader, graph))
            return false;
    if (reader->failed)
        return false;
    if (graph->start_count == 0)
        return error_at(reader->error, 1, 0, "there is no line 'start NAME...'");
    if (!graph_link(graph, reader->error))
        return false;
    for (size_t i = 0; i < graph->start_count && graph->edge_count > 0; i++)
        if (graph->first_arc[graph->starts[i]] == graph->first_arc[graph->starts[i] + 1])
            warnings_add(warnings, "no edge leaves the start '%s'",
                         graph_name(graph, graph->starts[i]));
    return true;
}

/* In a file with a count, a line that was taken for a comment shows as a wrong count. */
static bool hint_at_comments(const struct graph *graph, struct error *error) {
    for (uint32_t node = 0; node < graph->names.count; node++)
        if (graph_name(graph, node)[0] == '#') {
            phrase_add(&error->message, "; " HASH_RULE ", so rename '%s'", graph_name(graph, node));
            break;
        }
    return false;
}

bool read_links(struct reader *reader, struct graph *graph) {
    uint64_t count = 0;
    struct span words[2];
    if (!reader_count(reader, "the count of links", GRAPH_MAX_EDGES, &count) ||
        !reader_need_line(reader, "the start page") ||
        !reader_words(reader, words, 1, "the start page") || !take_start(reader, graph, words[0]))
        return false;
    for (uint64_t i = 0; i < count; i++)
        if (!reader_need_item(reader, i, count, "link") ||
            !reader_words(reader, words, 2, "a link, as 'FROM TO'") ||
            !take_edge(reader, graph, words[0], words[1], false))
            return hint_at_comments(graph, reader->error);
    return reader_need_end(reader, "as many links as its count says") &&
           graph_link(graph, reader->error);
}

static bool read_ratio(struct reader *reader, struct graph *graph, struct ratio *ratio) {
    struct span words[4];
    ratio->line = reader->number;
    return reader_words(reader, words, 4, "a ratio, as 'LEFT RIGHT m d'") &&
           reader_number(reader, words[2], "m", 1, MOST_RATIO, &ratio->times) &&
           reader_number(reader, words[3], "d", 1, MOST_RATIO, &ratio->over) &&
           take_edge(reader, graph, words[0], words[1], true);
}

static bool take_amount(struct reader *reader, struct span word, struct amount *amount) {
    const struct phrase text = phrase_of("%.*s", SPAN_ARGUMENTS(word));
    char *end = NULL;
    errno = 0;
    const long double value = strtold(text.text, &end);
    if (strspn(text.text, "0123456789.+-eE") < word.length || *end != '\0')
        return reader_fail(reader, word, "the amount must be a number such as 12 or 0.5, not '%s'",
                           reader_quote(word).text);
    *amount = amount_of(value);
    return errno == 0 || reader_fail(reader, word, "the amount is too large or too small");
}

bool read_units(struct reader *reader, struct graph *graph, struct units *units) {
    uint64_t count = 0;
    if (!reader_count(reader, "the count of ratios", GRAPH_MAX_EDGES, &count))
        return false;
    units->ratios = memory_array((size_t)count, sizeof *units->ratios, reader->error);
    if (!units->ratios)
        return false;
    for (uint64_t i = 0; i < count; i++)
        if (!reader_need_item(reader, i, count, "ratio") ||
            !read_ratio(reader, graph, &units->ratios[i]))
            return hint_at_comments(graph, reader->error);
    const char *question = "the question, as 'AMOUNT SOURCE TARGET'";
    struct span words[3];
    if (!reader_need_line(reader, question))
        return false;
    units->question_line = reader->number;
    return reader_words(reader, words, 3, question) &&
           take_amount(reader, words[0], &units->given) && take_start(reader, graph, words[1]) &&
           take_node(reader, graph, words[2], &units->target) &&
           reader_need_end(reader, "the question") && graph_link(graph, reader->error);
}
