/* Reads the two puzzles on graphs: .blackhole and .units. */
#include "parts.h"

#include "towerviz/graph/read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MOST_RATIO UINT64_C(10000000000000000000)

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
        !reader_words(reader, words, 1, "the start page") ||
        !take_start(reader, graph, bare(words[0])))
        return false;
    for (uint64_t i = 0; i < count; i++)
        if (!reader_need_item(reader, i, count, "link") ||
            !reader_words(reader, words, 2, "a link, as 'FROM TO'") ||
            !take_edge(reader, graph, bare(words[0]), bare(words[1]), (struct edge){.cost = 1}))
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
           take_edge(reader, graph, bare(words[0]), bare(words[1]),
                     (struct edge){.both_ways = true, .cost = 1});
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
           take_amount(reader, words[0], &units->given) &&
           take_start(reader, graph, bare(words[1])) &&
           take_node(reader, graph, bare(words[2]), &units->target) &&
           reader_need_end(reader, "the question") && graph_link(graph, reader->error);
}
