/* Reads an edge on each line, below a header, counts or nothing. */
#include "forms.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define IF_AN_EDGE "if it is an edge, pass --no-header"

enum {
    MOST_DIGITS = 7, /* of a number up to GRAPH_MAX_NODES */
    LONGEST_WEIGHT = 40,
};

struct list {
    struct graph_reading *reading;
    struct reader *reader;
    struct graph *graph;
    struct table table;
    size_t counts_line;
    struct phrase header;

    /* As long as all names are small numbers, the edges hold those, and no name is looked up. */
    bool is_numbered;
    uint32_t highest;
    size_t highest_line, zero_line;

    bool has_attributes;
    /* The first line of each kind. */
    size_t first_line, weighted_line, unweighted_line, directed_line, thousands_line, comma_line;
};

static void note_line(const struct list *list, size_t *first) {
    if (*first == 0)
        *first = list->reader->number;
}

static bool has_counts(const struct list *list) {
    return list->table.counts == COUNTS_ON_TWO_LINES || list->table.counts == COUNTS_ON_ONE_LINE;
}

/* Turns the numbers in the edges into nodes, in the order of their first mention. */
static bool name_numbers(struct list *list) {
    list->is_numbered = false;
    uint32_t *nodes = memory_array(list->highest + 1, sizeof *nodes, list->reader->error);
    bool named = nodes != NULL;
    for (size_t i = 0; named && i < 2 * list->graph->edge_count; i++) {
        struct edge *edge = &list->graph->edges[i / 2];
        uint32_t *end = i % 2 ? &edge->to : &edge->from;
        uint32_t *node_plus_one = &nodes[*end];
        if (*node_plus_one == 0) {
            named = add_numbered_node(list->reading, *end, node_plus_one);
            ++*node_plus_one;
        }
        *end = *node_plus_one - 1;
    }
    free(nodes);
    return named;
}

/* For a first line that turned out not to be counts. */
static bool put_first_edge_back(struct list *list) {
    struct graph *graph = list->graph;
    struct edge edge = {.both_ways = !list->reading->options.directed, .cost = 1};
    list->table.counts = NO_COUNTS;
    list->unweighted_line = list->counts_line;
    if (graph->edge_count == GRAPH_MAX_EDGES)
        return error_at(list->reader->error, list->reader->number, 0, "the limit is %d edges",
                        GRAPH_MAX_EDGES);
    if (!add_numbered_node(list->reading, list->table.node_count, &edge.from) ||
        !add_numbered_node(list->reading, list->table.edge_count, &edge.to) ||
        !name_numbers(list) || !graph_add_edge(graph, edge, list->reader->error))
        return false;
    edge = graph->edges[graph->edge_count - 1];
    memmove(graph->edges + 1, graph->edges, (graph->edge_count - 1) * sizeof edge);
    graph->edges[0] = edge;
    return true;
}

/* `007` is another name than `7`, except below counts. */
static bool is_small_number(const struct list *list, struct span name, uint32_t *number) {
    if (name.length == 0 || name.length > MOST_DIGITS ||
        (name.start[0] == '0' && name.length > 1 && !has_counts(list)))
        return false;
    *number = 0;
    for (size_t i = 0; i < name.length; i++) {
        if (name.start[i] < '0' || name.start[i] > '9')
            return false;
        *number = *number * 10 + (uint32_t)(name.start[i] - '0');
    }
    return *number <= GRAPH_MAX_NODES - 1 || has_counts(list);
}

static bool note_number(struct list *list, struct span name, uint32_t number) {
    if (number > list->highest) {
        list->highest = number;
        list->highest_line = list->reader->number;
    }
    if (number == 0)
        note_line(list, &list->zero_line);
    return !has_counts(list) || number <= list->table.node_count ||
           reader_fail(list->reader, name, "there is no node %u: line %zu counts %" PRIu64 " nodes",
                       number, list->counts_line, list->table.node_count);
}

static bool take_ends(struct list *list, struct field from, struct field to, struct edge *edge) {
    if (list->is_numbered && is_small_number(list, from.text, &edge->from) &&
        is_small_number(list, to.text, &edge->to))
        return note_number(list, from.text, edge->from) && note_number(list, to.text, edge->to);
    if (list->is_numbered &&
        !(list->table.counts == COUNTS_OR_EDGE ? put_first_edge_back(list) : name_numbers(list)))
        return false;
    return take_listed_node(list->reader, list->graph, from, &edge->from) &&
           take_listed_node(list->reader, list->graph, to, &edge->to);
}

/* As in networkx's `{'weight': 3}`. */
static bool take_attributes(struct list *list, struct span text, double *cost) {
    list->has_attributes = true;
    struct weight weight = {0};
    struct literal key;
    struct literal value;
    text = (struct span){text.start + 1, text.length - 2};
    while (literal_next(&text, &key) && literal_next(&text, &value))
        offer_weight(list->reading, &weight, key.text, value.text);
    return take_weight(list->reading, weight, cost);
}

/* Where semicolons or tabs stand between cells, a comma is the decimal mark. But `1,500` may be
 * either. */
static bool has_decimal_comma(struct span word, double *cost) {
    const char *comma = span_find_last(word, ',');
    if (!comma || word.length > LONGEST_WEIGHT ||
        (word.start + word.length - comma == 4 && word.start[0] != '0'))
        return false;
    char text[LONGEST_WEIGHT];
    memcpy(text, word.start, word.length);
    text[comma - word.start] = '.';
    return !parse_number((struct span){text, word.length}, true, cost);
}

/* Beside a decimal comma, the point in `1.200` is no decimal mark. */
static bool check_decimal_marks(struct list *list, struct span word) {
    const char *point = span_find_last(word, '.');
    if (point && word.start + word.length - point == sizeof ".200" - 1 && word.start[0] != '0')
        note_line(list, &list->thousands_line);
    if (span_find_last(word, ','))
        note_line(list, &list->comma_line);
    return !list->thousands_line || !list->comma_line ||
           error_at(list->reader->error, list->thousands_line, 0,
                    "this weight has a point, and that of line %zu a decimal comma; write "
                    "thousands without a point, and all decimals alike",
                    list->comma_line);
}

static bool take_cost(struct list *list, const struct row *row, double *cost) {
    const size_t column = list->table.weight;
    const struct span word = column < row->count ? row->fields[column].text : span_of("");
    if (word.length > 1 && word.start[0] == '{' && word.start[word.length - 1] == '}')
        return take_attributes(list, word, cost);
    note_line(list, word.length > 0 ? &list->weighted_line : &list->unweighted_line);
    const bool has_commas = list->table.separator == ';' || list->table.separator == '\t';
    if (has_commas && !check_decimal_marks(list, word))
        return false;
    if (word.length == 0 || (has_commas && has_decimal_comma(word, cost)) ||
        take_number(list->reader, word, "the weight", true, cost))
        return true;
    if (list->table.separator == ' ' && span_trim_start(word, "+-.0123456789").start == word.start)
        phrase_add(&list->reader->error->message, "; a name with a blank needs double quotes");
    return false;
}

static bool refuse_row(const struct list *list, const struct row *row) {
    struct reader *reader = list->reader;
    const struct table *table = &list->table;
    if (row->count == 1 && list->graph->edge_count == 0 && is_number(row->fields[0].text))
        return reader_fail(
            reader, reader->rest,
            "one count alone is not read; give those of nodes and edges, or neither");
    const char *mark = table->has_dashes          ? "-"
                       : table->separator == '\t' ? " "
                                                  : (const char[]){table->separator, '\0'};
    if (row->count > table->columns && table->has_header)
        return reader_fail(reader, row->fields[table->columns].text,
                           "this row has more columns than the header");
    return reader_fail(
        reader, row->count > table->columns ? row->fields[table->columns].text : reader->rest,
        "expected an edge, as 'a%sb' or 'a%sb%s4'%s, not '%s'", mark, mark, mark,
        table->separator == '\t' ? " with tabs" : "", reader_quote(reader->rest).text);
}

static bool read_row(struct list *list) {
    const struct table *table = &list->table;
    struct reader *reader = list->reader;
    struct row row;
    note_line(list, &list->first_line);
    split_row(table, table->keeps_empty_cells ? reader->line : reader->rest, &row);
    for (size_t i = 0; i < row.count; i++)
        if (has_stray_quote(row.fields[i]))
            return reader_fail(reader, row.fields[i].text, STRAY_QUOTE);
    if (row.count <= max_size(table->from, table->to) || row.count > table->columns)
        return refuse_row(list, &row);
    if (table->type < row.count &&
        span_equals_ignoring_case(row.fields[table->type].text, span_of("directed")))
        note_line(list, &list->directed_line);
    struct edge edge = {.both_ways = !list->reading->options.directed, .cost = 1};
    return take_ends(list, row.fields[table->from], row.fields[table->to], &edge) &&
           take_cost(list, &row, &edge.cost) && add_edge(reader, list->graph, edge);
}

static void describe_header(struct list *list) {
    const struct table *table = &list->table;
    struct phrase *details = &list->reading->details;
    struct row row;
    split_row(table, list->reader->line, &row);
    list->header = phrase_of("%.*s", SPAN_ARGUMENTS(list->reader->rest));
    phrase_add(details, "; line %zu is the header", list->reader->number);
    if (table->weight < row.count)
        phrase_add(details, ", and '%s' is the cost",
                   reader_quote(row.fields[table->weight].text).text);
    else if (row.count > 2)
        phrase_add(details, ", and no column is called 'weight', so every edge costs 1");
}

static bool read_top(struct list *list) {
    const struct table *table = &list->table;
    struct reader *reader = list->reader;
    for (size_t i = 0; i < rows_above_edges(table); i++) {
        if (!next_list_line(list->reading))
            return false;
        note_line(list, &list->counts_line);
        if (has_counts(list) && table->node_count > GRAPH_MAX_NODES)
            return reader_fail(reader, reader->rest, "the limit is %d nodes", GRAPH_MAX_NODES);
    }
    if (has_counts(list) && table->edge_count > GRAPH_MAX_EDGES)
        return reader_fail(reader, reader->rest, "the limit is %d edges", GRAPH_MAX_EDGES);
    if (table->has_header && has_word(reader->line, "neighbours neighbors adjacent"))
        return reader_fail(reader, reader->rest,
                           "a column of neighbours is not read; write each row as 'a: b, c'");
    if (table->has_header)
        describe_header(list);
    return true;
}

static bool read_rows(struct list *list) {
    struct reader *reader = list->reader;
    while (next_list_line(list->reading)) {
        if (has_counts(list) && list->graph->edge_count == list->table.edge_count)
            return reader_fail(reader, reader->rest, "an extra line: the count of edges is %zu",
                               list->graph->edge_count);
        /* Files that were joined repeat their header. */
        if (!span_equals(reader->rest, (struct span){list->header.text, list->header.length}) &&
            !read_row(list))
            return false;
    }
    return !reader->failed;
}

static bool refuse_edge_count(const struct list *list) {
    return error_at(list->reader->error, list->counts_line, 0,
                    "the count of edges is %" PRIu64 ", but the file has %zu",
                    list->table.edge_count, list->graph->edge_count);
}

/* Where the edges do not show it, Sedgewick's nodes count from 0, and those of contests from 1. */
static bool number_nodes(struct list *list) {
    const uint32_t count = (uint32_t)list->table.node_count;
    const bool names_last = list->graph->edge_count > 0 && list->highest == count;
    if (list->zero_line && names_last)
        return error_at(
            list->reader->error, max_size(list->zero_line, list->highest_line), 0,
            "line %zu has node 0 and line %zu has node %u, but the count of nodes is %u",
            list->zero_line, list->highest_line, count, count);
    const uint32_t first =
        names_last || (!list->zero_line && list->table.counts != COUNTS_ON_TWO_LINES);
    if (!add_numbered_nodes(list->reading, first, count))
        return false;
    for (size_t i = 0; i < list->graph->edge_count; i++) {
        list->graph->edges[i].from -= first;
        list->graph->edges[i].to -= first;
    }
    if (!list->zero_line && !names_last)
        phrase_add(&list->reading->details, ", which is a guess, as no edge has 0 or %u", count);
    return true;
}

static bool apply_counts(struct list *list) {
    const uint64_t count = list->table.node_count;
    const uint32_t named = list->graph->names.count;
    list->reading->form = "counts and edges";
    if (list->graph->edge_count != list->table.edge_count)
        return refuse_edge_count(list);
    if (list->is_numbered)
        return number_nodes(list);
    if (named < count)
        warnings_add(&list->reading->doubts,
                     "line %zu counts %" PRIu64 " nodes, but only %u have names", list->counts_line,
                     count, named);
    return named <= count ||
           error_at(list->reader->error, list->counts_line, 0,
                    "the count of nodes is %" PRIu64 ", but the edges name %u", count, named);
}

/* Two numbers on the first line are counts if they fit all that follows. If they fit only half of
 * it, they may be wrong counts, and that is said. */
static bool settle_first_line(struct list *list) {
    const uint64_t nodes = list->table.node_count;
    const uint64_t edges = list->table.edge_count;
    const size_t found = list->graph->edge_count;
    const uint64_t needed = list->highest + (list->zero_line > 0);
    const bool nodes_fit = needed <= nodes && nodes <= GRAPH_MAX_NODES && nodes > 0;
    if (nodes_fit && edges == found) {
        const bool applied = apply_counts(list);
        phrase_add(&list->reading->details, "; line %zu is the counts (" IF_AN_EDGE ")",
                   list->counts_line);
        return applied;
    }
    if (nodes_fit && found > 0 && needed + 1 >= nodes && edges + 1 >= nodes) {
        refuse_edge_count(list);
        phrase_add(&list->reader->error->message, "; " IF_AN_EDGE);
        return false;
    }
    if (nodes_fit && found > 0)
        warnings_add(&list->reading->doubts,
                     "line %zu is read as an edge; as counts it would need %" PRIu64
                     " edge%s below it, not %zu",
                     list->counts_line, edges, plural((size_t)edges), found);
    else if (edges == found && nodes > 2)
        warnings_add(&list->reading->doubts,
                     "line %zu is read as an edge; as counts it would need %" PRIu64
                     " nodes, not %" PRIu64,
                     list->counts_line, needed, nodes);
    return put_first_edge_back(list);
}

static bool settle_nodes(struct list *list) {
    if (list->table.counts == COUNTS_OR_EDGE)
        return settle_first_line(list);
    return has_counts(list) ? apply_counts(list) : !list->is_numbered || name_numbers(list);
}

/* As in `AB 4`, where the edge is one word. */
static bool ends_in_weights(const struct graph *graph) {
    for (size_t i = 0; i < graph->edge_count; i++)
        if (is_number(span_of(graph_name(graph, graph->edges[i].from))) ||
            !is_number(span_of(graph_name(graph, graph->edges[i].to))))
            return false;
    return graph->edge_count > 1;
}

static void add_doubts(const struct list *list) {
    struct warnings *doubts = &list->reading->doubts;
    if (!list->weighted_line && !list->table.has_header && ends_in_weights(list->graph))
        warnings_add(doubts, "each line ends in a number, which is read as a node; if it is a "
                             "weight, write the edge as 'a b 4'");
    if (list->weighted_line && list->unweighted_line)
        warnings_add(doubts, "line %zu has no weight, though line %zu has; such an edge costs 1",
                     list->unweighted_line, list->weighted_line);
    if (list->thousands_line && list->table.separator == ';')
        warnings_add(doubts, "the point in the weight of line %zu is read as a decimal point",
                     list->thousands_line);
    if (list->directed_line && !list->reading->options.directed)
        warnings_add(doubts,
                     "line %zu says Directed, but edges go both ways; pass --directed for one way",
                     list->directed_line);
}

static bool is_named_again(const struct list *list, uint32_t node) {
    const struct graph *graph = list->graph;
    for (size_t i = 1; i < graph->edge_count; i++)
        if (graph->edges[i].from == node || graph->edges[i].to == node)
            return true;
    const struct buffer *statements = &list->reading->statements;
    for (struct span rest = {statements->text, statements->length}; rest.length > 0;)
        if (span_is(span_take_word(&rest, BLANKS "\n"), graph_name(graph, node)))
            return true;
    return false;
}

/* Titles are words, and one letter is none among names of one letter. */
static bool may_be_title(const struct list *list, uint32_t node) {
    const char *name = graph_name(list->graph, node);
    const char *other = graph_name(list->graph, list->graph->names.count - 1);
    const bool is_like_others =
        !name[1] && !other[1] && !isupper((unsigned char)*name) == !isupper((unsigned char)*other);
    return !is_number(span_of(name)) && *name != '(' && !is_like_others &&
           !is_named_again(list, node);
}

/* As `5 4 1` does above four edges among five nodes. */
static bool fits_as_counts(const struct list *list) {
    const struct graph *graph = list->graph;
    const struct edge first = graph->edges[0];
    uint64_t nodes = 0;
    uint64_t edges = 0;
    if (!span_to_number(span_of(graph_name(graph, first.from)), &nodes) ||
        !span_to_number(span_of(graph_name(graph, first.to)), &edges) ||
        edges + 1 != graph->edge_count || list->weighted_line != list->first_line ||
        first.cost != floor(first.cost))
        return false;
    for (size_t i = 2; i < 2 * graph->edge_count; i++) {
        const struct edge edge = graph->edges[i / 2];
        uint64_t number = 0;
        if (span_to_number(span_of(graph_name(graph, i % 2 ? edge.to : edge.from)), &number) &&
            number > nodes)
            return false;
    }
    return true;
}

static bool check_first_row(const struct list *list) {
    const struct graph *graph = list->graph;
    struct error *error = list->reader->error;
    if (list->reading->options.first_row != FIRST_ROW_UNKNOWN || graph->edge_count < 2 ||
        rows_above_edges(&list->reading->sample->table) > 0 || list->table.has_dashes)
        return true;
    const bool is_counts = fits_as_counts(list);
    if (!is_counts &&
        (list->weighted_line == list->first_line || list->has_attributes ||
         !may_be_title(list, graph->edges[0].from) || !may_be_title(list, graph->edges[0].to)))
        return true;
    error_at(error, list->first_line, 0, "%s",
             is_counts ? "this line also fits as the counts of nodes and edges"
                       : "the names in this row never come again");
    return error_offer(error, (struct choice){"header", "", is_counts ? "the counts" : "a header"},
                       (struct choice){"no-header", "", "an edge"});
}

static bool read_edge_list(struct graph_reading *reading) {
    struct list list = {.reading = reading,
                        .reader = reading->reader,
                        .graph = reading->graph,
                        .table = reading->sample->table,
                        .is_numbered = true};
    reading->takes_directed = true;
    if (!read_top(&list) || !read_rows(&list) || !settle_nodes(&list) || !check_first_row(&list))
        return false;
    add_doubts(&list);
    return graph_link(list.graph, list.reader->error);
}

const struct form edge_list_form = {"an edge list", "edges", FIELDS, judge_edge_list,
                                    read_edge_list};
