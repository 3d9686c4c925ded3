/* What several forms have in common: statements among the rows, numbered nodes, the weight among an
 * edge's attributes, and labels. */
#include "forms.h"
#include "statements.h"

#include "towerviz/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool next_list_line(struct graph_reading *reading) {
    struct reader *reader = reading->reader;
    while (reader_next_line(reader)) {
        if (is_filler(reader->line))
            continue;
        if (!(reading->sample->keywords & keyword_bit(reader->rest)))
            return true;
        reader->failed =
            !buffer_add(&reading->statements, span_of(phrase_of("%zu ", reader->number).text),
                        reader->error) ||
            !buffer_add(&reading->statements, reader->line, reader->error) ||
            !buffer_add(&reading->statements, span_of("\n"), reader->error);
        const size_t length = reader->line.length;
        if (!reader->failed)
            tidy_statement(reading->statements.text + reading->statements.length - length - 1,
                           length);
    }
    return false;
}

/* They wait until the nodes are known, so that a slip in a name makes no node. */
static bool apply_statements(struct graph_reading *reading) {
    struct reader *reader = reading->reader;
    const uint32_t count = reading->graph->names.count;
    struct lines lines = {{reading->statements.text, reading->statements.length}, 0};
    for (struct span line; lines_next(&lines, &line);) {
        uint64_t number = 0;
        span_to_number(span_take_word(&line, " "), &number);
        reader->number = (size_t)number;
        reader->line = span_after(line, 1);
        reader->rest = line = span_trim(line, BLANKS);
        const struct span keyword = span_take_word(&line, BLANKS);
        if (names_find(&reading->graph->names, keyword, &(uint32_t){0}))
            return reader_fail(reader, keyword,
                               "a node is called '%.*s' too; if it is meant here, put it in "
                               "double quotes",
                               SPAN_ARGUMENTS(keyword));
        if (!read_statement(reader, reading->graph))
            return false;
        if (reading->graph->names.count > count)
            return reader_fail(reader, keyword, "no edge has the node '%s'",
                               graph_name(reading->graph, count));
        if (span_is(keyword, "start") || span_is(keyword, "goal"))
            phrase_add(&reading->details, "; line %zu names the %.*s", reader->number,
                       SPAN_ARGUMENTS(keyword));
    }
    return true;
}

bool add_numbered_node(struct graph_reading *reading, uint64_t number, uint32_t *node) {
    char digits[sizeof "18446744073709551615"];
    char *start = digits + sizeof digits;
    do
        *--start = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    const struct span name = {start, (size_t)(digits + sizeof digits - start)};
    return graph_add_node(reading->graph, name, node, reading->reader->error);
}

bool add_numbered_nodes(struct graph_reading *reading, uint64_t first, uint64_t count) {
    struct reader *reader = reading->reader;
    for (uint32_t i = 0, node = 0; i < count; i++)
        if (!progress_step(reader->progress, "Naming nodes", i, (size_t)count, reader->error) ||
            !add_numbered_node(reading, first + i, &node))
            return false;
    phrase_add(&reading->details, "; nodes count from %u", (unsigned)first);
    return true;
}

/* Splits `4 km`. False if it does not start with a number, or goes on with more than a word. */
static bool split_quantity(struct span text, struct span *number, struct span *unit) {
    *unit = span_trim_start(text, "+-.0123456789");
    *number = (struct span){text.start, text.length - unit->length};
    if (span_to_real(text, &(double){0})) {
        *number = text;
        unit->length = 0;
    }
    const bool is_apart = span_starts_with(*unit, span_of(" "));
    *unit = span_trim(*unit, BLANKS);
    for (size_t i = 0; i < unit->length; i++)
        if (is_ascii(unit->start[i]) && !isalpha((unsigned char)unit->start[i]))
            return false;
    return span_to_real(*number, &(double){0}) &&
           (is_apart || unit->length == 0 || place_among(*unit, "km m mi min h s ms") > 0);
}

void offer_weight(struct graph_reading *reading, struct weight *best, struct span key,
                  struct span value) {
    value = span_trim(value, BLANKS "\n");
    size_t rank = place_among(key, "value w wt dist length distance cost label weight");
    struct span number;
    struct span unit;
    if (value.length == 0 ||
        (rank > 0 && !span_is(key, "weight") && !split_quantity(value, &number, &unit)))
        rank = 0;
    if (rank > best->rank)
        *best = (struct weight){key, value, rank};
    const bool has_digit =
        span_take_word(&(struct span){value.start, value.length}, "0123456789").length <
        value.length;
    if (rank == 0 && has_digit && reading->unused_key.length == 0 &&
        place_among(key, "id key index source target from to u v src dst color colour") == 0)
        reading->unused_key =
            phrase_of("%s '%s'", reader_quote(key).text, reader_quote(value).text);
}

bool take_weight(struct graph_reading *reading, struct weight weight, double *cost) {
    struct span number;
    struct span unit;
    if (weight.rank == 0)
        return true;
    if (!split_quantity(weight.value, &number, &unit)) {
        number = weight.value;
        unit.length = 0;
    }
    if (reading->weighted_count++ == 0)
        reading->weight_key = reader_quote(weight.key);
    if (unit.length > 0 && reading->unit.length == 0)
        reading->unit = reader_quote(unit);
    if (unit.length > 0 && strcmp(reader_quote(unit).text, reading->unit.text) != 0)
        return reader_fail(reading->reader, unit, "this weight is in '%s', and another in '%s'",
                           reader_quote(unit).text, reading->unit.text);
    return take_number(reading->reader, number, "the weight", true, cost);
}

static void describe_weights(struct graph_reading *reading) {
    const size_t count = reading->graph->edge_count;
    const size_t missing = count - min_size(count, reading->weighted_count);
    if (reading->weighted_count > 0)
        phrase_add(&reading->details, "; '%s' is the cost", reading->weight_key.text);
    if (missing > 0 && reading->unused_key.length > 0)
        warnings_add(&reading->doubts,
                     "an edge's %s is not read as a cost, which must be a number called 'weight'",
                     reading->unused_key.text);
    if (missing > 0 && reading->weighted_count > 0)
        warnings_add(&reading->doubts, "the cost is 1 for %zu edge%s with no weight", missing,
                     plural(missing));
}

bool take_decoded_node(struct graph_reading *reading, struct span name, struct span place,
                       uint32_t *node) {
    struct error error = {0};
    struct reader inner = {.error = &error, .line = span_trim(name, BLANKS)};
    return take_node(&inner, reading->graph, bare(inner.line), node) ||
           reader_fail(reading->reader, place, "%s", error.message.text);
}

void label_node(struct graph_reading *reading, uint32_t node, struct span label) {
    struct error ignored;
    struct reader inner = {.error = &ignored, .line = span_trim(label, BLANKS "\n")};
    uint32_t number = 0;
    reading->has_bad_label |= !take_node(&inner, &reading->labels, bare(inner.line), &number) ||
                              number != reading->labelled.count ||
                              !node_list_add(&reading->labelled, node, &ignored);
}

static bool apply_labels(struct graph_reading *reading) {
    struct graph *graph = reading->graph;
    struct error *error = reading->reader->error;
    if (reading->labelled.count == 0 && !reading->has_bad_label)
        return true;
    uint32_t *label_plus_one = memory_array(graph->names.count, sizeof *label_plus_one, error);
    if (!label_plus_one)
        return false;
    for (uint32_t label = 0; label < reading->labelled.count; label++)
        label_plus_one[reading->labelled.nodes[label]] = label + 1;
    struct names names = {0};
    bool named = true;
    for (uint32_t node = 0; named && node < graph->names.count && label_plus_one[node]; node++)
        named =
            names_number(&names, span_of(graph_name(&reading->labels, label_plus_one[node] - 1)),
                         &(uint32_t){0}, error);
    free(label_plus_one);
    if (names.count == graph->names.count) {
        names_finish(&graph->names);
        graph->names = names;
        return true;
    }
    names_finish(&names);
    warnings_add(&reading->doubts,
                 "not every node has a label of its own, so the IDs are the names");
    return named;
}

bool reading_conclude(struct graph_reading *reading) {
    if (reading->minus_one_line > 0 && !reading->has_other_mark)
        return error_at(reading->reader->error, reading->minus_one_line, 0,
                        "-1 may be a weight, or mean that there is no edge; write -1.0 for the "
                        "first, and 0 for the second");
    describe_weights(reading);
    return apply_labels(reading) && apply_statements(reading);
}

void reading_finish(struct graph_reading *reading) {
    free(reading->statements.text);
    free(reading->labelled.nodes);
    graph_finish(&reading->labels);
}
