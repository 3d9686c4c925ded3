#include "dot_size.h"

#include "parts.h"

#include <string.h>

#define SIGNS "{}[];,=:"

enum {
    MOST_DEPTH = 32,
    MOST_CHAIN = 2000, /* cgraph's parser has a stack of fixed size */
    MOST_MIB = 2048,
    OBJECT_BYTES = 400, /* of a node or an edge, in each subgraph that it lies in */
    ATTRIBUTE_BYTES = 16,
};

static bool starts_with(struct span text, const char *start) {
    return span_starts_with(text, span_of(start));
}

static void skip_past(struct span *text, size_t opening, const char *end) {
    *text = span_after(*text, opening);
    while (text->length > 0 && !starts_with(*text, end))
        *text =
            span_after(*text, *end == '"' && text->start[0] == '\\' && text->length > 1 ? 2 : 1);
    *text = span_after(*text, min_size(text->length, strlen(end)));
}

static bool is_arrow(struct span text) {
    return starts_with(text, "--") || starts_with(text, "->");
}

/* A name, an arrow or a sign, after any comments. Empty at the end. */
static struct span take_token(struct span *rest) {
    for (*rest = span_trim_start(*rest, BLANKS "\n");
         starts_with(*rest, "/*") || starts_with(*rest, "//") || starts_with(*rest, "#");
         *rest = span_trim_start(*rest, BLANKS "\n"))
        skip_past(rest, 1, starts_with(*rest, "/*") ? "*/" : "\n");
    const struct span all = *rest;
    if (all.length == 0 || strchr(SIGNS, all.start[0]) || is_arrow(all)) {
        *rest = span_after(all, min_size(all.length, is_arrow(all) ? 2 : 1));
    } else if (all.start[0] == '"') {
        skip_past(rest, 1, "\"");
    } else {
        size_t depth = 0; /* of an HTML label's angle brackets */
        do {
            depth += rest->start[0] == '<';
            depth -= rest->start[0] == '>' && depth > 0;
            *rest = span_after(*rest, 1);
        } while (rest->length > 0 &&
                 (depth > 0 || (!strchr(BLANKS "\n\"<#/" SIGNS, rest->start[0]) &&
                                !is_arrow(*rest) && rest->start[-1] != '>')));
    }
    return (struct span){all.start, all.length - rest->length};
}

bool dot_recognise(struct span text) {
    struct span word = take_token(&text);
    if (place_among(word, "strict"))
        word = take_token(&text);
    if (!place_among(word, "graph digraph"))
        return false;
    word = take_token(&text);
    return span_is(word, "{") ||
           (!is_arrow(word) && !span_is(word, "=") && span_is(take_token(&text), "{"));
}

/* The statement in hand, in a graph or a subgraph. The counts are of nodes. */
struct level {
    uint64_t before_arrow, after_arrow, all;
    size_t arrows;
    bool is_named; /* so it may have had nodes before */
};

struct measure {
    struct level levels[MOST_DEPTH + 1];
    size_t depth;
    uint64_t nodes, edges, objects;
    struct names keys;
};

/* `joins` is set for one more of a list, or the first after an arrow. */
static void add_nodes(struct measure *measure, uint64_t count, bool joins) {
    struct level *level = &measure->levels[measure->depth];
    if (!joins)
        *level = (struct level){.all = level->all, .is_named = level->is_named};
    level->after_arrow += count;
    level->all += count;
    measure->edges += level->before_arrow * count;
    measure->objects += level->before_arrow * count * measure->depth;
}

static bool take_next(struct measure *measure, struct reader *reader, struct span token,
                      const struct span earlier[2]) {
    struct level *level = &measure->levels[measure->depth];
    const bool joins = is_arrow(earlier[0]) || span_is(earlier[0], ",") ||
                       (level->arrows > 0 && level->after_arrow == 0);
    if (is_arrow(token)) {
        level->before_arrow = level->after_arrow;
        level->after_arrow = 0;
        return ++level->arrows <= MOST_CHAIN ||
               reader_fail(reader, token, "the limit for one statement of DOT is %d edges in a row",
                           MOST_CHAIN);
    }
    if (span_is(token, "{")) {
        if (measure->depth == MOST_DEPTH)
            return reader_fail(reader, token, "subgraphs may lie at most %d deep", MOST_DEPTH);
        add_nodes(measure, 0, joins);
        measure->levels[++measure->depth] =
            (struct level){.is_named = place_among(earlier[1], "subgraph") > 0};
    } else if (span_is(token, "}") && measure->depth > 0) {
        measure->depth--;
        add_nodes(measure,
                  level->is_named || level->all > measure->nodes ? measure->nodes : level->all,
                  true);
    } else if (span_is(token, "=")) {
        return names_number(&measure->keys, earlier[0], &(uint32_t){0}, reader->error);
    } else if (!strchr(SIGNS, token.start[0]) && !place_among(earlier[0], ": = subgraph") &&
               !place_among(token, "subgraph") &&
               !starts_with(span_trim_start(reader->rest, BLANKS), "=")) {
        measure->nodes++;
        measure->objects += measure->depth;
        add_nodes(measure, 1, joins);
    }
    return true;
}

bool dot_measure(struct reader *reader, size_t *bytes) {
    struct measure measure = {0};
    struct span earlier[2] = {span_of(""), span_of("")};
    bool fits = true;
    for (struct span token; fits && (token = take_token(&reader->rest)).length > 0;) {
        fits = take_next(&measure, reader, token, earlier) &&
               (measure.edges <= GRAPH_MAX_EDGES ||
                reader_fail(reader, token, "the limit is %d edges", GRAPH_MAX_EDGES));
        const uint64_t needed = measure.objects * OBJECT_BYTES + (measure.nodes + measure.edges) *
                                                                     measure.keys.count *
                                                                     ATTRIBUTE_BYTES;
        fits = fits &&
               (needed >> 20 < MOST_MIB ||
                reader_fail(reader, token,
                            "Graphviz would need over %d MiB for this; an edge list may be larger",
                            MOST_MIB));
        *bytes = (size_t)needed + 1;
        earlier[1] = earlier[0];
        earlier[0] = token;
    }
    names_finish(&measure.keys);
    return fits;
}
