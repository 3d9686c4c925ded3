/* Reads Graphviz's DOT language, through its own parser. */
#include "dot_size.h"
#include "forms.h"

#include <cgraph.h>
#include <stdlib.h>
#include <string.h>

enum {
    DOT_MOST_MIB = 16, /* cgraph takes about thirty times the file's size in memory */
};

struct dot {
    struct graph_reading *reading;
    struct lines text;
    Agraph_t *parsed;
};

/* cgraph hands over its messages in pieces, and with no pointer to a place for them. */
static struct phrase complaints;

static int note_complaint(char *piece) { // NOLINT(readability-non-const-parameter)
    phrase_add(&complaints, "%s", piece);
    return 0;
}

/* The channel is two spans, one after the other. Newer versions of cgraph drop what they have read
 * past the end of a graph, so each piece ends at a brace. */
static int read_span(void *channel, char *buffer, int size) {
    struct span *rest = channel;
    rest += rest->length == 0;
    const size_t most = min_size(rest->length, (size_t)size);
    const char *brace = memchr(rest->start, '}', most);
    const size_t count = brace ? (size_t)(brace - rest->start) + 1 : most;
    memcpy(buffer, rest->start, count);
    *rest = span_after(*rest, count);
    return (int)count;
}

/* From `Error: syntax error in line 3 near 'x'`. */
static bool refuse_syntax(const struct dot *dot) {
    const char *error = strstr(complaints.text, "Error: ");
    const char *place = error ? strstr(error, " in line ") : NULL;
    char *rest = NULL;
    const size_t line = place ? strtoul(place + strlen(" in line "), &rest, 10) : 0;
    struct span cause = span_of(rest ? rest : "");
    cause.length = strcspn(cause.start, "\n");
    cause = span_trim(cause, " ");
    struct lines lines = dot->text;
    for (struct span ignored; lines.number < line && lines_next(&lines, &ignored);)
        continue;
    const char *said = "at the end; a closing brace, quote or '*/' may be missing";
    const struct phrase near = reader_quote(cause);
    if (strncmp(cause.start, "near", strlen("near")) == 0)
        said = near.text;
    return error_at(dot->reading->reader->error, max_size(lines.number, 1), 0,
                    "a syntax error in DOT, %s%s", said,
                    span_is(cause, "near '->'") || span_is(cause, "near '--'")
                        ? "; a graph has '--', and a digraph '->'"
                        : "");
}

/* cgraph keeps no line numbers, so this gives the error the first line with both pieces of text. */
static bool place_error(const struct dot *dot, const char *key, const char *value) {
    struct error *error = dot->reading->reader->error;
    struct lines lines = dot->text;
    error->line = error->column = 0;
    for (struct span line; error->line == 0 && lines_next(&lines, &line);)
        if (span_contains(line, span_of(key)) && span_contains(line, span_of(value)))
            error->line = lines.number;
    return false;
}

static const char *attribute(void *object, const char *name) {
    struct phrase key = phrase_of("%s", name); /* agget wants one that it could change */
    const char *value = agget(object, key.text);
    return value ? value : "";
}

/* `x,y`, perhaps with `!` after it. In DOT, y grows upwards. */
static bool take_position(const struct dot *dot, Agnode_t *source, uint32_t node) {
    struct error *error = dot->reading->reader->error;
    const char *text = attribute(source, "pos");
    struct span rest = span_of(text);
    struct position at;
    if (rest.length == 0)
        return true;
    if (parse_number(span_take_word(&rest, ", !"), true, &at.x) ||
        parse_number(span_take_word(&rest, ", !"), true, &at.y)) {
        error_set(error, "pos must be two numbers, as \"1,2\", but is '%s'",
                  reader_quote(span_of(text)).text);
        return place_error(dot, "pos", text);
    }
    return graph_set_position(dot->reading->graph, node, (struct position){at.x, 0 - at.y}, error);
}

static bool take_dot_node(const struct dot *dot, Agnode_t *source, uint32_t *node) {
    struct reader *reader = dot->reading->reader;
    const char *name = agnameof(source);
    reader->line = span_trim(span_of(name), BLANKS);
    return take_node(reader, dot->reading->graph, bare(reader->line), node) ||
           place_error(dot, "", name);
}

static bool take_cost(const struct dot *dot, Agedge_t *source, double *cost) {
    static const char *const keys[] = {"weight", "label",  "cost",      "distance", "length",
                                       "len",    "xlabel", "headlabel", "taillabel"};
    struct weight weight = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        offer_weight(dot->reading, &weight, span_of(keys[i]), span_of(attribute(source, keys[i])));
    dot->reading->reader->line = weight.value;
    return take_weight(dot->reading, weight, cost) ||
           place_error(dot, weight.key.start, attribute(source, weight.key.start));
}

static bool take_dot_edge(struct dot *dot, Agedge_t *source) {
    const char *arrows = attribute(source, "dir");
    struct edge edge = {.both_ways = !agisdirected(dot->parsed) || strcmp(arrows, "none") == 0 ||
                                     strcmp(arrows, "both") == 0,
                        .cost = 1};
    const bool is_turned = !edge.both_ways && strcmp(arrows, "back") == 0;
    return take_dot_node(dot, agtail(source), is_turned ? &edge.to : &edge.from) &&
           take_dot_node(dot, aghead(source), is_turned ? &edge.from : &edge.to) &&
           take_cost(dot, source, &edge.cost) &&
           graph_add_edge(dot->reading->graph, edge, dot->reading->reader->error);
}

struct listed_edge {
    uint32_t place; /* in the file; first, for compare_uint32 */
    Agedge_t *source;
};

/* cgraph lists edges node by node, but a search must meet them in the order of the file. */
static bool take_all(struct dot *dot) {
    struct error *error = dot->reading->reader->error;
    Agraph_t *parsed = dot->parsed;
    const size_t count = (size_t)agnedges(parsed);
    struct listed_edge *edges = memory_array(count, sizeof *edges, error);
    bool taken = edges != NULL;
    size_t listed = 0;
    for (Agnode_t *at = agfstnode(parsed); taken && at; at = agnxtnode(parsed, at)) {
        uint32_t node = 0;
        taken = take_dot_node(dot, at, &node) && take_position(dot, at, node);
        for (Agedge_t *edge = agfstout(parsed, at); edge; edge = agnxtout(parsed, edge))
            edges[listed++] = (struct listed_edge){AGSEQ(edge), edge};
    }
    if (taken)
        qsort(edges, listed, sizeof *edges, compare_uint32);
    for (size_t i = 0; taken && i < listed; i++)
        taken = take_dot_edge(dot, edges[i].source);
    free(edges);
    return taken;
}

static void describe(const struct dot *dot, size_t graph_count) {
    struct graph_reading *reading = dot->reading;
    if (graph_count > 1)
        warnings_add(&reading->doubts, "the file has %zu graphs, and only the first is read",
                     graph_count);
    const char *warning = strstr(complaints.text, "Warning: ");
    if (warning)
        warnings_add(&reading->doubts, "Graphviz says: %.*s", (int)strcspn(warning, "\n"), warning);
}

/* Parses to the end, since cgraph would hand what is left over to the next file's reader. Its
 * versions count lines differently, so it is told the number before each graph. */
static size_t parse(struct dot *dot, Agdisc_t *discipline) {
    struct span rest[] = {{0}, dot->text.rest};
    for (size_t count = 0, number = dot->text.number + 1;; count++) {
        const struct phrase line = phrase_of("\n#line %zu\n", number);
        const char *start = rest[1].start;
        rest[0] = span_of(line.text);
        Agraph_t *next = agread(rest, discipline);
        if (!next)
            return count;
        for (; start < rest[1].start; start++)
            number += *start == '\n';
        if (count == 0)
            dot->parsed = next;
        else
            agclose(next);
    }
}

/* Asking for the memory first is the only way to learn in time that it is not there. */
static bool check_size(struct reader *reader) {
    size_t bytes = 0;
    if (!dot_measure(reader, &bytes))
        return false;
    void *volatile room = malloc(bytes);
    const bool has_room = room != NULL;
    free(room);
    return has_room || error_no_memory(reader->error);
}

bool read_dot(struct graph_reading *reading) {
    struct reader *reader = reading->reader;
    if (!reader_take_rest(reader, DOT_MOST_MIB, "DOT") || !check_size(reader))
        return false;
    struct dot dot = {reading, .text = {reader->line, reader->number - 1}};
    Agiodisc_t from_span = AgIoDisc;
    from_span.afread = read_span;
    Agdisc_t discipline = AgDefaultDisc;
    discipline.io = &from_span;
    complaints = (struct phrase){0};
    const agusererrf before = agseterrf(note_complaint);
    agreseterrors();
    const size_t graph_count = parse(&dot, &discipline);
    const bool is_valid = dot.parsed && agerrors() <= AGWARN;
    const bool taken = is_valid ? take_all(&dot) : refuse_syntax(&dot);
    if (taken)
        describe(&dot, graph_count);
    if (dot.parsed)
        agclose(dot.parsed);
    agseterrf(before);
    return taken && graph_link(reading->graph, reader->error);
}
