/* Reads two forms that count their nodes from 1: DIMACS and Matrix Market. */
#include "forms.h"

#include <inttypes.h>

#define MATRIX_MARKET "%%MatrixMarket"

static bool take_count(struct reader *reader, const char *what, uint64_t most, uint64_t *count) {
    return reader_number(reader, reader_word(reader), what, 0, most, count);
}

static bool take_end(struct graph_reading *reading, uint32_t *node) {
    uint64_t number = 0;
    const bool taken = reader_number(reading->reader, reader_word(reading->reader), "a node", 1,
                                     reading->graph->names.count, &number);
    *node = (uint32_t)number - 1;
    return taken;
}

/* The rest of the line is the weight, if there is one. */
static bool finish_edge(struct graph_reading *reading, struct edge edge) {
    struct reader *reader = reading->reader;
    const struct span weight = span_trim(reader->rest, BLANKS);
    return (weight.length == 0 || take_number(reader, weight, "the weight", true, &edge.cost)) &&
           add_edge(reader, reading->graph, edge);
}

static bool read_edge(struct graph_reading *reading, bool both_ways) {
    struct edge edge = {.both_ways = both_ways, .cost = 1};
    return take_end(reading, &edge.from) && take_end(reading, &edge.to) &&
           finish_edge(reading, edge);
}

/* A file that was cut off must not pass for a smaller graph. */
static bool check_count(struct graph_reading *reading, uint64_t stated, uint64_t found,
                        size_t counts_line) {
    struct reader *reader = reading->reader;
    return !reader->failed &&
           (stated == found ||
            error_at(reader->error, counts_line, 0,
                     "the count of edges is %" PRIu64 ", but the file has %" PRIu64, stated,
                     found)) &&
           graph_link(reading->graph, reader->error);
}

static enum certainty judge_dimacs(const struct sample *sample) {
    struct lines lines = {sample->text, 0};
    struct span line = span_of("");
    struct span word = line;
    while (next_filled_line(&lines, &line) && span_is(word = span_take_word(&line, BLANKS), "c"))
        continue;
    const bool is_problem = span_is(word, "p") && place_among(span_take_word(&line, BLANKS),
                                                              "sp edge edges col max min") > 0;
    return is_problem && is_number(span_take_word(&line, BLANKS)) &&
                   is_number(span_take_word(&line, BLANKS))
               ? CERTAIN
               : UNFIT;
}

static bool read_dimacs(struct graph_reading *reading) {
    struct reader *reader = reading->reader;
    uint64_t nodes = 0;
    uint64_t edges = 0;
    size_t counts_line = 0;
    bool is_read = true;
    bool has_e = false;
    while (is_read && next_list_line(reading)) {
        const struct span kind = reader_word(reader);
        has_e |= span_is(kind, "e");
        if (span_is(kind, "a") || span_is(kind, "e")) {
            is_read = read_edge(reading, kind.start[0] == 'e');
        } else if (span_is(kind, "p") && counts_line == 0) {
            counts_line = reader->number;
            reader_word(reader);
            is_read = take_count(reader, "the count of nodes", GRAPH_MAX_NODES, &nodes) &&
                      take_count(reader, "the count of edges", GRAPH_MAX_EDGES, &edges) &&
                      add_numbered_nodes(reading, 1, nodes);
        } else if (!span_is(kind, "c") && !span_is(kind, "n")) {
            is_read = reader_fail(reader, kind, "a line of DIMACS starts with a, e, c or n");
        }
    }
    /* Some files for colouring count each edge at both its ends. */
    const uint64_t found = reading->graph->edge_count;
    return is_read &&
           check_count(reading, edges, has_e && edges == 2 * found ? edges : found, counts_line);
}

static enum certainty judge_matrix_market(const struct sample *sample) {
    struct span text = sample->text;
    const struct span banner = span_take_word(&text, BLANKS "\n");
    return place_among(banner, MATRIX_MARKET " %MatrixMarket") > 0 ? CERTAIN : UNFIT;
}

/* Column by column. A symmetric one has only its lower half. */
static bool read_array(struct graph_reading *reading, bool is_symmetric, size_t counts_line) {
    const uint32_t size = reading->graph->names.count;
    uint32_t row = 0;
    uint32_t column = 0;
    while (column < size && next_list_line(reading)) {
        const size_t before = reading->graph->edge_count;
        if (!take_matrix_cell(reading, row, column, reading->reader->rest))
            return false;
        if (reading->graph->edge_count > before)
            reading->graph->edges[before].both_ways = is_symmetric;
        if (++row == size) {
            column++;
            row = is_symmetric ? column : 0;
        }
    }
    struct reader *reader = reading->reader;
    if (column < size && !reader->failed)
        return error_at(reader->error, counts_line, 0, "the file ends in column %u of %u",
                        column + 1, size);
    return reader_need_end(reader, "the last column") && graph_link(reading->graph, reader->error);
}

static bool read_matrix_market(struct graph_reading *reading) {
    struct reader *reader = reading->reader;
    if (!reader_need_line(reader, "its first line"))
        return false;
    const bool is_array = span_contains_ignoring_case(reader->line, span_of(" array"));
    const bool is_symmetric = span_contains_ignoring_case(reader->line, span_of(" symmetric"));
    if (!is_symmetric && !span_contains_ignoring_case(reader->line, span_of(" general")))
        return reader_fail(reader, reader->rest, "only a general or a symmetric matrix is a graph");
    uint64_t rows = 0;
    uint64_t columns = 0;
    uint64_t entries = 0;
    if (!next_list_line(reading))
        return !reader->failed &&
               error_at(reader->error, reader->number, 0, "the sizes are missing");
    const size_t counts_line = reader->number;
    if (!take_count(reader, "the count of rows", GRAPH_MAX_NODES, &rows) ||
        !take_count(reader, "the count of columns", GRAPH_MAX_NODES, &columns) ||
        (!is_array && !take_count(reader, "the count of entries", GRAPH_MAX_EDGES, &entries)) ||
        (rows != columns &&
         !reader_fail(reader, reader->line, "a graph's matrix must be square")) ||
        !add_numbered_nodes(reading, 1, rows))
        return false;
    if (is_array)
        return read_array(reading, is_symmetric, counts_line);
    while (next_list_line(reading))
        if (!read_edge(reading, is_symmetric))
            return false;
    return check_count(reading, entries, reading->graph->edge_count, counts_line);
}

const struct form dimacs_form = {"DIMACS", NULL, SIGNED, judge_dimacs, read_dimacs};
const struct form matrix_market_form = {"Matrix Market", NULL, SIGNED, judge_matrix_market,
                                        read_matrix_market};
