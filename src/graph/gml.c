/* Reads GML: `graph [ node [ id 0 label "a" ] edge [ source 0 target 1 weight 2 ] ]`. */
#include "forms.h"

#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    GRAPH_DEPTH = 1,
    BLOCK_DEPTH = 2,
};

/* A node or an edge, as far as it has been read. */
struct block {
    struct span kind;
    struct span id, label, source, target;
    struct weight weight;
};

/* Resolves `&#233;` and `&amp;`, in which GML writes all that is not plain ASCII. */
static bool decode(struct span text, struct buffer *out, struct error *error) {
    bool added = buffer_add(out, span_of(""), error);
    while (added && text.length > 0) {
        struct span rest = text;
        const struct span entity = span_take_word(&rest, ";");
        const size_t named =
            text.start[0] == '&' ? place_among(entity, "&amp &quot &lt &gt &apos") : 0;
        uint64_t point = named > 0 ? (uint64_t) " &\"<>'"[named] : 0;
        if (rest.length > 0 && text.start[0] == '&' &&
            (named > 0 || (span_starts_with(entity, span_of("&#")) &&
                           span_to_number(span_after(entity, 2), &point) && point <= INT32_MAX))) {
            added = text_add_point(out, (int32_t)point, error);
            text = span_after(rest, 1);
        } else {
            added = buffer_add(out, text_take_character(&text), error);
        }
    }
    return added;
}

static bool take_id(struct graph_reading *reading, const struct block *block, struct span id,
                    const char *key, uint32_t *node) {
    return id.start ? take_node(reading->reader, reading->graph, bare(id), node)
                    : reader_fail(reading->reader, block->kind, "this %.*s has no %s",
                                  SPAN_ARGUMENTS(block->kind), key);
}

static bool finish_block(struct graph_reading *reading, const struct block *block) {
    struct edge edge = {.cost = 1};
    if (span_is(block->kind, "edge"))
        return take_id(reading, block, block->source, "source", &edge.from) &&
               take_id(reading, block, block->target, "target", &edge.to) &&
               take_weight(reading, block->weight, &edge.cost) &&
               add_edge(reading->reader, reading->graph, edge);
    if (!span_is(block->kind, "node"))
        return true;
    struct buffer label = {0};
    const struct span text = {block->label.start, min_size(block->label.length, PHRASE_SIZE)};
    const bool taken = take_id(reading, block, block->id, "id", &edge.from) &&
                       decode(text, &label, reading->reader->error);
    if (taken && label.length > 0)
        label_node(reading, edge.from, span_of(label.text));
    free(label.text);
    return taken;
}

static void note_attribute(struct graph_reading *reading, struct block *block, struct span key,
                           struct span value) {
    if (span_is(key, "id"))
        block->id = value;
    else if (span_is(key, "source"))
        block->source = value;
    else if (span_is(key, "target"))
        block->target = value;
    else if (span_is(block->kind, "edge"))
        offer_weight(reading, &block->weight, key, value);
    else if (span_is(key, "label") || (span_is(key, "name") && !block->label.start))
        block->label = value;
}

/* Passes over the pairs before `graph [`. */
static bool find_graph(struct span *text) {
    for (;;) {
        const struct token key = literal_token(text, AS_CODE);
        const struct token value = literal_token(text, AS_CODE);
        if (key.kind == TOKEN_WORD && span_is(key.text, "graph") && span_is(value.text, "["))
            return value.kind == TOKEN_OPEN;
        if (key.kind != TOKEN_WORD || place_among(key.text, "creator version comment") == 0)
            return false;
    }
}

static bool read_gml(struct graph_reading *reading) {
    struct reader *reader = reading->reader;
    if (!reader_take_rest(reader, WHOLE_TEXT_MOST_MIB, "GML"))
        return false;
    struct block block = {0};
    bool is_directed = false;
    find_graph(&reader->rest);
    for (size_t depth = GRAPH_DEPTH; depth > 0;) {
        const struct token key = literal_token(&reader->rest, AS_CODE);
        if (key.kind == TOKEN_CLOSE) {
            if (depth-- == BLOCK_DEPTH && !finish_block(reading, &block))
                return false;
            continue;
        }
        const struct token value = literal_token(&reader->rest, AS_CODE);
        if (key.kind != TOKEN_WORD ||
            (value.kind != TOKEN_OPEN && value.kind != TOKEN_WORD && value.kind != TOKEN_STRING))
            return reader_fail(
                reader, key.text, "%s",
                key.kind == TOKEN_END
                    ? "the file ends before its last ']'"
                    : "expected a key and its value, with any quote closed on its line");
        if (value.kind == TOKEN_OPEN && ++depth == BLOCK_DEPTH)
            block = (struct block){.kind = key.text};
        else if (depth == BLOCK_DEPTH)
            note_attribute(reading, &block, key.text, value.text);
        else if (depth == GRAPH_DEPTH && span_is(key.text, "directed"))
            is_directed = !span_is(value.text, "0");
    }
    for (size_t i = 0; i < reading->graph->edge_count; i++)
        reading->graph->edges[i].both_ways = !is_directed;
    return graph_link(reading->graph, reader->error);
}

static enum certainty judge_gml(const struct sample *sample) {
    return find_graph(&(struct span){sample->text.start, sample->text.length}) ? CERTAIN : UNFIT;
}

const struct form gml_form = {"GML", NULL, SIGNED, judge_gml, read_gml};
