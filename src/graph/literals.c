/* Reads a graph that is written as a literal of Python, JavaScript or JSON: a dictionary of
 * neighbours, node-link data, or a list of edges, of neighbours or of a matrix's rows. */
#include "forms.h"

#include <stdlib.h>
#include <string.h>

static bool first_item(struct literal container, struct literal *item) {
    return literal_has_items(container) && literal_next(&container.text, item);
}

static bool is_dictionary(struct literal value) {
    struct literal item;
    return value.kind == LITERAL_BRACES && first_item(value, &item) && item.is_key;
}

/* Under the first of these keys that it has. */
static bool find_any(struct literal dictionary, const char *keys, struct literal *value) {
    for (struct span rest = span_of(keys); rest.length > 0;)
        if (literal_find(dictionary, span_take_word(&rest, " "), value))
            return true;
    return false;
}

/* In a program it is the one that is called a graph, wherever it stands. */
static bool find_named_literal(struct span *text, struct literal *literal) {
    const struct span all = *text;
    for (struct span rest = all; literal_seek(all, &rest);) {
        const struct span before = {all.start, all.length - rest.length};
        const char *line_end = span_find_last(before, '\n');
        struct span line = span_after(before, line_end ? (size_t)(line_end + 1 - all.start) : 0);
        const struct span name = span_take_word(&line, "=");
        struct literal item;
        literal_next(&rest, literal);
        if (line.length > 0 && has_word(name, "graph adj adjacency edges matrix") &&
            first_item(*literal, &item) && (item.is_key || literal_has_items(item))) {
            *text = rest;
            return true;
        }
    }
    return false;
}

bool find_literal(struct span *text, struct literal *literal) {
    const struct span all = *text;
    if (find_named_literal(text, literal))
        return true;
    while (literal_seek(all, text)) {
        const struct span before =
            span_trim_end((struct span){all.start, all.length - text->length}, BLANKS);
        if (before.length > 0 && before.start[before.length - 1] == ':')
            return false; /* as in `a: [b, c]` */
        const struct span from = *text;
        struct literal item;
        literal_next(text, literal);
        if (!first_item(*literal, &item))
            continue;
        if (item.is_key || literal_has_items(item))
            return true;
        /* Rows that were printed one by one have no outer brackets. */
        *literal = (struct literal){LITERAL_LIST, .text = from};
        const bool has_more = span_starts_with(span_trim_start(*text, BLANKS "\n,"), span_of("["));
        *text = span_after(*text, text->length);
        return has_more;
    }
    return false;
}

/* The same literal as the sample's, but whole. */
static bool take_literal(struct graph_reading *reading, struct literal *literal) {
    struct reader *reader = reading->reader;
    if (!reader_take_rest(reader, WHOLE_TEXT_MOST_MIB, "a literal"))
        return false;
    if (!find_literal(&reader->rest, literal))
        return reader_fail(reader, reader->line, "there is no dictionary or list here");
    /* From its opening bracket, unless it is rows without one. */
    struct span rest = span_after(reader->line, (size_t)(literal->text.start - reader->line.start));
    const bool is_in_brackets = rest.start > reader->line.start && strchr("[{", rest.start[-1]);
    rest = (struct span){rest.start - is_in_brackets, rest.length + is_in_brackets};
    do
        if (!literal_check(&rest))
            return reader_fail(reader, rest,
                               "the literal breaks off here; check its brackets and quotes");
    while (!is_in_brackets && span_trim_start(rest, BLANKS "\n,").length > 0);
    struct span more = span_trim_start(reader->rest, BLANKS "\n;)");
    if (literal_token(&more, AS_CODE).kind != TOKEN_END)
        warnings_add(&reading->doubts, "only one literal is read, and not the text after it");
    return true;
}

/* A tuple is called as Python prints it. */
static bool spell(struct literal value, struct buffer *name, struct error *error) {
    if (!literal_has_items(value))
        return literal_add_string(name, value.text, error);
    bool spelt = buffer_add(name, span_of("("), error);
    for (struct literal part;
         spelt && name->length <= GRAPH_MAX_NAME_BYTES && literal_next(&value.text, &part);)
        spelt = buffer_add(name, span_of(name->length > 1 ? ", " : ""), error) &&
                literal_add_string(name, part.text, error);
    return spelt && buffer_add(name, span_of(")"), error);
}

static bool take_value(struct graph_reading *reading, struct literal value, uint32_t *node) {
    struct reader *reader = reading->reader;
    if (value.kind == LITERAL_BRACES ||
        (value.kind == LITERAL_WORD && !looks_like_name(bare(value.text))))
        return reader_fail(reader, value.text, "expected a name, not '%s'",
                           reader_quote(value.text).text);
    if (!literal_has_items(value) && !memchr(value.text.start, '\\', value.text.length))
        return take_node(reader, reading->graph,
                         (struct field){span_trim(value.text, BLANKS), false}, node);
    struct buffer name = {0};
    const bool taken = spell(value, &name, reader->error) &&
                       take_decoded_node(reading, span_of(name.text), value.text, node);
    free(name.text);
    return taken;
}

/* A number, or a dictionary of attributes. */
static bool take_cost(struct graph_reading *reading, struct literal value, double *cost) {
    if (!literal_has_items(value))
        return take_number(reading->reader, value.text, "the weight", true, cost);
    if (value.kind != LITERAL_BRACES)
        return reader_fail(reading->reader, value.text, "the weight must be one number");
    struct weight weight = {0};
    for (struct literal key, item;
         literal_next(&value.text, &key) && literal_next(&value.text, &item);)
        offer_weight(reading, &weight, key.text, item.text);
    return take_weight(reading, weight, cost);
}

/* Up to four items. Returns how many there are, or 5 for more. */
static size_t take_parts(struct literal container, struct literal parts[4]) {
    size_t count = 0;
    for (struct literal item; count <= 4 && literal_next(&container.text, &item); count++)
        if (count < 4)
            parts[count] = item;
    return count;
}

static bool add_neighbour(struct graph_reading *reading, uint32_t from, struct literal name,
                          const struct literal *weight) {
    struct edge edge = {from, .cost = 1};
    return take_value(reading, name, &edge.to) &&
           (!weight || take_cost(reading, *weight, &edge.cost)) &&
           add_edge(reading->reader, reading->graph, edge);
}

/* `'b'`, `('b', 4)`, `(4, 'b')`, `{'b': 4}` or `{node: 'b', weight: 4}`. */
static bool read_neighbour(struct graph_reading *reading, uint32_t from, struct literal item,
                           bool has_tuple_names) {
    struct literal parts[4];
    const size_t count = literal_has_items(item) ? take_parts(item, parts) : 0;
    if (!literal_has_items(item) ||
        (has_tuple_names && count > 0 && !literal_has_items(parts[0]) &&
         item.kind != LITERAL_BRACES && (count != 2 || !literal_has_items(parts[1]))))
        return add_neighbour(reading, from, item, NULL);
    if (find_any(item, "id node to target name vertex neighbor neighbour", &parts[2]))
        return add_neighbour(reading, from, parts[2], &item);
    if (count != 2)
        return reader_fail(reading->reader, item.text,
                           "expected a neighbour, or one with its weight");
    const bool is_turned = parts[0].kind == LITERAL_WORD && is_number(parts[0].text) &&
                           !parts[0].is_key && parts[1].kind != LITERAL_BRACES &&
                           (parts[1].kind != LITERAL_WORD || !is_number(parts[1].text));
    return add_neighbour(reading, from, parts[is_turned], &parts[!is_turned]);
}

static bool read_neighbours(struct graph_reading *reading, uint32_t from, struct literal list,
                            bool has_tuple_names) {
    if (!literal_has_items(list))
        return place_among(list.text, "none null") > 0 ||
               reader_fail(reading->reader, list.text, "expected the neighbours, in brackets");
    for (struct literal item; literal_next(&list.text, &item);) {
        struct literal weight;
        if (item.is_key && !literal_next(&list.text, &weight))
            return reader_fail(reading->reader, item.text, "the weight is missing");
        if (item.is_key ? !add_neighbour(reading, from, item, &weight)
                        : !read_neighbour(reading, from, item, has_tuple_names))
            return false;
    }
    return true;
}

/* Among numbers, only the keys can show that a pair is (weight, neighbour). */
static bool has_turned_pairs(const struct graph *graph, uint32_t key_count) {
    for (size_t i = 0; i < graph->edge_count && graph->names.count > key_count; i++) {
        uint32_t node = 0;
        if (!names_find(&graph->names, span_of(phrase_of("%g", graph->edges[i].cost).text),
                        &node) ||
            node >= key_count)
            return false;
    }
    return graph->is_weighted && graph->names.count > key_count;
}

/* The keys come first, so that the nodes have their order. */
static bool read_entries(struct graph_reading *reading, struct literal dictionary) {
    bool has_tuple_names = false;
    uint32_t key_count = 0;
    for (int pass = 0; pass < 2; pass++) {
        key_count = reading->graph->names.count;
        struct span rest = dictionary.text;
        for (struct literal key, value; literal_next(&rest, &key);) {
            uint32_t node = 0;
            has_tuple_names |= literal_has_items(key);
            if (!key.is_key || !literal_next(&rest, &value) || value.is_key)
                return reader_fail(reading->reader, key.text,
                                   "expected a node, a colon and its neighbours");
            if (!take_value(reading, key, &node) ||
                (pass == 1 && !read_neighbours(reading, node, value, has_tuple_names)))
                return false;
        }
    }
    if (has_turned_pairs(reading->graph, key_count))
        return error_set(reading->reader->error,
                         "the neighbour '%s' is no key, while each weight is; write pairs as "
                         "(neighbour, weight), and give each node a list",
                         graph_name(reading->graph, key_count));
    return link_twins(reading, LONE_EDGES_STAY);
}

/* `{"graph": {...}}` holds it. */
static struct literal unwrap(struct literal dictionary) {
    struct literal inner;
    return find_any(dictionary, "graph edges", &inner) && is_dictionary(inner) ? inner : dictionary;
}

static bool read_dictionary(struct graph_reading *reading) {
    struct literal dictionary;
    return take_literal(reading, &dictionary) && read_entries(reading, unwrap(dictionary));
}

static enum certainty judge_dictionary(const struct sample *sample) {
    struct literal parts[4];
    const struct literal dictionary = unwrap(sample->literal);
    const size_t count = is_dictionary(dictionary) ? take_parts(dictionary, parts) : 0;
    if (count < 2 || !literal_has_items(parts[1]))
        return UNFIT;
    const bool has_name = first_item(parts[1], &parts[2]) && !literal_has_items(parts[2]) &&
                          looks_like_name(bare(parts[2].text)) &&
                          !span_find_last(parts[2].text, '.');
    return count > 2 || has_name ? LIKELY : POSSIBLE; /* as `{"grid": [...]}` is */
}

/* The nodes that node-link data lists before its links. */
struct listed {
    uint32_t count;
    bool has_numbers; /* for IDs, so that a number cannot mean a node's place */
};

/* D3 gives the ends by their places among the nodes. */
static bool take_end(struct graph_reading *reading, struct literal end, struct listed listed,
                     uint32_t *node) {
    uint64_t place = 0;
    if (end.kind == LITERAL_BRACES)
        find_any(end, "id name", &end);
    if (!listed.has_numbers && span_to_number(end.text, &place) && place < listed.count &&
        !names_find(&reading->graph->names, end.text, node)) {
        *node = (uint32_t)place;
        return true;
    }
    return take_value(reading, end, node) &&
           (listed.count == 0 || *node < listed.count ||
            reader_fail(reading->reader, end.text, "'%s' is not among the nodes",
                        reader_quote(end.text).text));
}

static bool read_edges(struct graph_reading *reading, struct literal list, struct listed listed,
                       bool both_ways) {
    for (struct literal item; literal_next(&list.text, &item);) {
        struct literal parts[4];
        struct edge edge = {.both_ways = both_ways, .cost = 1};
        size_t count = literal_has_items(item) ? take_parts(item, parts) : 0;
        if (count > 0 && parts[0].is_key) {
            parts[2] = item;
            count = find_any(item, "source from src u", &parts[0]) &&
                            find_any(item, "target to dst v", &parts[1])
                        ? 3
                        : 0;
        }
        if (count != 2 && count != 3)
            return reader_fail(reading->reader, item.text,
                               "expected an edge, with its two ends and perhaps a weight");
        if (!take_end(reading, parts[0], listed, &edge.from) ||
            !take_end(reading, parts[1], listed, &edge.to) ||
            (count == 3 && !take_cost(reading, parts[2], &edge.cost)) ||
            !add_edge(reading->reader, reading->graph, edge))
            return false;
    }
    return graph_link(reading->graph, reading->reader->error);
}

static bool read_nodes(struct graph_reading *reading, struct literal list, struct listed *listed) {
    for (struct literal item; literal_has_items(list) && literal_next(&list.text, &item);) {
        struct literal id = item;
        struct literal label;
        uint32_t node = 0;
        const bool is_named =
            item.kind != LITERAL_BRACES || find_any(item, "id key name label", &id);
        if (is_named ? !take_value(reading, id, &node)
                     : !add_numbered_node(reading, reading->graph->names.count, &node))
            return false;
        listed->count = reading->graph->names.count;
        listed->has_numbers |= id.kind == LITERAL_WORD;
        struct buffer text = {0};
        if (find_any(item, "label name", &label) && label.text.start != id.text.start &&
            spell(label, &text, reading->reader->error))
            label_node(reading, node, span_of(text.text));
        free(text.text);
    }
    return true;
}

static bool read_by_place(struct graph_reading *reading, struct literal list, uint32_t count) {
    uint32_t node = 0;
    for (struct literal row; literal_next(&list.text, &row); node++)
        if (node == count
                ? !reader_fail(reading->reader, row.text, "there are only %u nodes", count)
                : !read_neighbours(reading, node, row, false))
            return false;
    return reading->graph->names.count == count
               ? link_twins(reading, LONE_EDGES_STAY)
               : error_set(reading->reader->error, "the neighbour '%s' is none of the %u nodes",
                           graph_name(reading->graph, count), count);
}

static bool read_node_link(struct graph_reading *reading) {
    struct literal data;
    struct literal part;
    struct listed listed = {0};
    if (!take_literal(reading, &data) ||
        (find_any(data, "nodes vertices", &part) && !read_nodes(reading, part, &listed)))
        return false;
    reading->takes_directed = !find_any(data, "directed", &part);
    const bool is_directed =
        reading->takes_directed ? reading->options.directed : place_among(part.text, "true 1") > 0;
    if (find_any(data, "links edges", &part))
        return read_edges(reading, part, listed, !is_directed);
    return find_any(data, "adjacency", &part)
               ? read_by_place(reading, part, listed.count)
               : error_set(reading->reader->error, "it has nodes, but no links or edges");
}

/* Its nodes may fill the whole sample. */
static enum certainty judge_node_link(const struct sample *sample) {
    struct literal part;
    struct literal item;
    if (find_any(sample->literal, "links edges", &part) && part.kind == LITERAL_LIST &&
        (!first_item(part, &item) || literal_has_items(item)))
        return CERTAIN;
    return find_any(sample->literal, "nodes", &part) && first_item(part, &item) &&
                   item.kind == LITERAL_BRACES
               ? CERTAIN
               : UNFIT;
}

/* What the items of a list are like. */
struct rows {
    struct square square;
    size_t shortest;
    uint64_t highest;   /* of the numbers */
    uint64_t imbalance; /* 0 if, as neighbours, each edge is listed at both its ends */
    bool has_links, has_tuples, has_nested, has_strings, has_long_name, has_misfit, has_loop;
    bool has_key; /* before a list, as in the entries of a JavaScript Map */
};

static void survey_row(struct rows *rows, struct literal row) {
    size_t column = 0;
    struct span first = {0};
    rows->has_tuples |= row.kind == LITERAL_TUPLE;
    for (struct literal item; literal_next(&row.text, &item); column++) {
        uint64_t number = 0;
        rows->has_nested |= literal_has_items(item) || item.is_key;
        rows->has_key |= column == 1 && item.kind == LITERAL_LIST && is_number(first);
        rows->has_strings |= item.kind == LITERAL_STRING;
        rows->has_long_name |= item.text.length > 1;
        rows->has_misfit |=
            !literal_has_items(item) &&
            (column < 2 ? !looks_like_name(bare(item.text)) : !is_number(item.text));
        rows->has_loop |= column == 1 && span_equals(item.text, first);
        first = column == 0 ? item.text : first;
        if (!literal_has_items(item) && !span_to_number(item.text, &number))
            number = UINT64_MAX;
        rows->highest = number > rows->highest ? number : rows->highest;
        rows->imbalance += pair_imbalance(rows->square.rows, number);
        square_add_cell(&rows->square, column, literal_has_items(item) ? span_of("?") : item.text);
    }
    rows->shortest = rows->square.rows == 0 ? column : min_size(rows->shortest, column);
    square_end_row(&rows->square, column);
}

/* The last row of a sample may be cut off. */
static struct rows survey_list(const struct sample *sample) {
    struct rows rows = {0};
    struct span rest = is_dictionary(sample->literal) ? span_of("") : sample->literal.text;
    for (struct literal row, end; literal_next(&rest, &row) && literal_has_items(row) &&
                                  (sample->is_whole || rest.length > 0);) {
        rows.has_links |= find_any(row, "source from src u", &end);
        survey_row(&rows, row);
    }
    return rows;
}

static enum certainty judge_edges(const struct sample *sample) {
    const struct rows rows = survey_list(sample);
    if (rows.has_links)
        return CERTAIN;
    if (rows.shortest < 2 || rows.square.columns > 3 || rows.has_misfit ||
        (rows.has_nested && !rows.has_tuples))
        return UNFIT;
    if (rows.has_tuples || rows.has_long_name)
        return LIKELY;
    return rows.has_loop || rows.highest <= 2 ? IF_ASKED : POSSIBLE; /* it may be a grid */
}

static bool read_listed_edges(struct graph_reading *reading) {
    struct literal list;
    reading->takes_directed = true;
    return take_literal(reading, &list) &&
           read_edges(reading, list, (struct listed){0}, !reading->options.directed);
}

static enum certainty judge_neighbours(const struct sample *sample) {
    const struct rows rows = survey_list(sample);
    const struct square *square = &rows.square;
    if (square->rows == 0 || rows.has_strings || rows.has_links || rows.has_tuples || rows.has_key)
        return UNFIT;
    if (rows.has_nested)
        return LIKELY;
    if (sample->is_whole ? rows.highest >= square->rows : rows.highest == UINT64_MAX)
        return UNFIT;
    if (square->is_ragged)
        return rows.shortest < 2 || square->columns > 3 ? CERTAIN : LIKELY;
    if (rows.imbalance != 0 || !sample->is_whole)
        return square->columns > 3 && rows.has_long_name ? POSSIBLE : IF_ASKED;
    return rows.has_long_name ? LIKELY : POSSIBLE;
}

static bool count_rows(struct graph_reading *reading, struct literal *list, uint32_t *count) {
    if (!take_literal(reading, list))
        return false;
    struct span rest = list->text;
    for (struct literal row; literal_next(&rest, &row);)
        if (++*count > GRAPH_MAX_NODES)
            return reader_fail(reading->reader, row.text, "the limit is %d nodes", GRAPH_MAX_NODES);
    return add_numbered_nodes(reading, 0, *count);
}

static bool read_listed_neighbours(struct graph_reading *reading) {
    struct literal list;
    uint32_t count = 0;
    return count_rows(reading, &list, &count) && read_by_place(reading, list, count);
}

static enum certainty judge_matrix(const struct sample *sample) {
    const struct rows rows = survey_list(sample);
    return square_certainty(&rows.square, sample->is_whole);
}

static bool read_listed_matrix(struct graph_reading *reading) {
    struct literal list;
    uint32_t count = 0;
    uint32_t from = 0;
    if (!count_rows(reading, &list, &count))
        return false;
    for (struct literal row; literal_next(&list.text, &row); from++) {
        const struct span place = row.text;
        uint32_t to = 0;
        for (struct literal cell; literal_has_items(row) && literal_next(&row.text, &cell); to++)
            if (to < count && !take_matrix_cell(reading, from, to, cell.text))
                return false;
        if (to != count)
            return reader_fail(reading->reader, place,
                               "this row has %u cell%s, but the matrix has %u rows", to, plural(to),
                               count);
    }
    return link_twins(reading, LONE_EDGES_STAY);
}

const struct form node_link_form = {"nodes and links", NULL, BRACKETS, judge_node_link,
                                    read_node_link};
const struct form dictionary_form = {"a dictionary of neighbours", NULL, BRACKETS, judge_dictionary,
                                     read_dictionary};
const struct form listed_edges_form = {"a list of edges", "edges", BRACKETS, judge_edges,
                                       read_listed_edges};
const struct form listed_neighbours_form = {"a list of each node's neighbours", "neighbours",
                                            BRACKETS, judge_neighbours, read_listed_neighbours};
const struct form listed_matrix_form = {"an adjacency matrix", "matrix", BRACKETS, judge_matrix,
                                        read_listed_matrix};
