/* Reads an adjacency matrix, with or without names above and beside it. */
#include "forms.h"

#include <string.h>

static bool is_no_edge(struct span cell) {
    double number = 0;
    if (span_to_real(cell, &number))
        return number == 0;
    return cell.length == 0 ||
           place_among(cell, "- – — . ∞ inf infinity math.inf np.inf oo none null nan false") > 0;
}

static struct span weight_of(struct span cell) {
    return cell.length > 0 && cell.start[0] > '9' && place_among(cell, "true x") ? span_of("1")
                                                                                 : cell;
}

static bool is_cell(struct span text) {
    return is_no_edge(text) || is_number(weight_of(text)) ||
           (text.length > 2 && span_trim(text, "0123456789,").length == 0);
}

void square_add_cell(struct square *square, size_t column, struct span cell) {
    double weight = 0;
    square->has_text |= !is_cell(cell);
    if (is_no_edge(cell)) {
        square->has_gap = true;
        return;
    }
    span_to_real(weight_of(cell), &weight);
    square->has_loop |= column == square->rows;
    square->has_weight |= weight != 1;
    square->has_long_weight |= cell.length > 1;
    square->imbalance += pair_imbalance(square->rows, column) * (span_hash(cell) | 1);
}

void square_end_row(struct square *square, size_t columns) {
    square->is_ragged |= square->rows++ > 0 && columns != square->columns;
    square->columns = max_size(square->columns, columns);
}

/* A square of 0 and 1 may be a grid, one of digits a maze, and a narrow one an edge list. */
enum certainty square_certainty(const struct square *square, bool is_whole) {
    const size_t size = square->columns;
    const bool is_symmetric = square->imbalance == 0 && is_whole;
    if (square->has_text || square->is_ragged || size < 2 ||
        (is_whole ? square->rows != size : square->rows > size))
        return UNFIT;
    if (size <= 3 && (square->has_loop || size == 2) && !is_symmetric)
        return UNFIT;
    if (size == 2 || !(square->has_weight || square->has_long_weight))
        return IF_ASKED;
    if (!square->has_loop)
        return size > 3 || is_symmetric ? CERTAIN : LIKELY;
    return size > 3 && (square->has_long_weight || (is_symmetric && square->has_gap)) ? LIKELY
                                                                                      : IF_ASKED;
}

bool take_matrix_cell(struct graph_reading *reading, uint32_t from, uint32_t to, struct span cell) {
    struct edge edge = {from, to, .cost = 1};
    if (from != to && span_is(cell, "-1") && reading->minus_one_line == 0)
        reading->minus_one_line = reading->reader->number;
    reading->has_other_mark |= from != to && is_no_edge(cell);
    return is_no_edge(cell) ||
           ((weight_of(cell).start != cell.start ||
             take_number(reading->reader, cell, "the weight", true, &edge.cost)) &&
            add_edge(reading->reader, reading->graph, edge));
}

struct layout {
    char separator;
    size_t size;
    size_t count_rows;
    bool has_header, has_corner, has_row_names;
};

/* A row's name may end in a colon, or stand before a bar. */
static bool take_cell(struct span *line, char separator, struct field *cell) {
    bool taken = take_field(line, separator, cell);
    if (taken && span_is(cell->text, "|"))
        taken = take_field(line, separator, cell);
    if (taken && !cell->is_quoted)
        cell->text = span_trim_end(cell->text, ":");
    return taken;
}

struct row_shape {
    size_t width;
    struct span first;
    bool has_text; /* after the first cell */
};

static struct row_shape shape_of(struct lines *lines, char separator) {
    struct row_shape shape = {.first = span_of("")};
    struct span line = shape.first;
    next_filled_line(lines, &line);
    for (struct field cell; take_cell(&line, separator, &cell); shape.width++) {
        shape.first = shape.width == 0 ? cell.text : shape.first;
        shape.has_text |= shape.width > 0 && !is_cell(cell.text);
    }
    return shape;
}

static size_t count_rows(struct lines lines) {
    size_t count = 0;
    for (struct span line; next_filled_line(&lines, &line);)
        count++;
    return count;
}

/* The size may stand first, once or twice, and the names above may be numbers. */
static struct layout layout_of(const struct sample *sample) {
    struct layout layout = {.separator = sample->table.separator};
    struct lines lines = {sample->text, 0};
    struct row_shape top = shape_of(&lines, layout.separator);
    const struct table *table = &sample->table;
    if (table->counts != NO_COUNTS && table->node_count == table->edge_count &&
        table->node_count > 2)
        layout.count_rows = rows_above_edges(table);
    else
        layout.count_rows = top.width == 1 && is_number(top.first);
    for (size_t i = 0; i < layout.count_rows; i++)
        top = shape_of(&lines, layout.separator);
    const bool has_row_too_many = sample->is_whole && top.width > 3 &&
                                  count_rows(lines) == top.width && layout.count_rows == 0;
    const struct row_shape next = shape_of(&lines, layout.separator);
    const bool starts_empty = top.first.length == 0 && next.first.length > 0;
    layout.has_header =
        top.has_text || has_row_too_many || starts_empty || next.width == top.width + 1;
    layout.has_row_names = starts_empty || next.width == top.width + 1 || !is_cell(next.first) ||
                           sample->notation == COLONS;
    layout.has_corner = layout.has_header && layout.has_row_names && next.width <= top.width;
    layout.size = top.width - (layout.has_header ? layout.has_corner : layout.has_row_names);
    return layout;
}

static enum certainty judge_matrix(const struct sample *sample) {
    const struct layout layout = layout_of(sample);
    struct square square = {0};
    struct lines lines = {sample->text, 0};
    struct span header = span_of("");
    struct field cell;
    for (size_t i = 0; i < layout.count_rows + layout.has_header; i++)
        next_filled_line(&lines, &header);
    if (layout.has_corner)
        take_cell(&header, layout.separator, &cell);
    size_t agreeing = 0;
    for (struct span line; next_filled_line(&lines, &line);) {
        struct field title;
        if (layout.has_row_names && take_cell(&line, layout.separator, &cell))
            agreeing += layout.has_header && take_cell(&header, layout.separator, &title) &&
                        span_equals(title.text, cell.text);
        size_t column = 0;
        while (take_cell(&line, layout.separator, &cell))
            square_add_cell(&square, column++, cell.text);
        square_end_row(&square, layout.has_header && layout.separator != ' '
                                    ? max_size(column, layout.size)
                                    : column);
    }
    /* A slip in a cell or a row is then the reader's to point out. */
    if (agreeing > 1 && 2 * agreeing > square.rows && square.columns >= layout.size &&
        !square.has_text)
        return CERTAIN;
    const enum certainty certainty = square_certainty(&square, sample->is_whole);
    const bool has_words = layout.count_rows == 1 || layout.has_header || layout.has_row_names;
    if (sample->notation == COLONS) /* as lists, they would have the same neighbour over and over */
        return certainty != UNFIT && !square.has_loop && layout.size > 2 ? CERTAIN : UNFIT;
    return certainty == IF_ASKED && has_words && !square.has_loop ? CERTAIN : certainty;
}

/* Without a header, the columns' names are known only after the last row. */
static bool name_row(struct graph_reading *reading, const struct layout *layout, struct span *line,
                     uint32_t row, uint32_t *node) {
    struct reader *reader = reading->reader;
    struct field name = bare(*line);
    *node = row;
    if (!layout->has_row_names)
        return true;
    take_cell(line, layout->separator, &name);
    if (!take_listed_node(reader, reading->graph, name, node))
        return false;
    return layout->has_header
               ? *node < layout->size || reader_fail(reader, name.text, "no column has this name")
               : *node == row || reader_fail(reader, name.text, "an earlier row has this name");
}

static bool read_header(struct graph_reading *reading, const struct layout *layout) {
    struct reader *reader = reading->reader;
    struct span line = reader->line;
    struct field name;
    if (layout->has_corner)
        take_cell(&line, layout->separator, &name);
    for (uint32_t column = 0, node = 0; take_cell(&line, layout->separator, &name); column++)
        if (!take_listed_node(reader, reading->graph, name, &node) ||
            (node != column && !reader_fail(reader, name.text, "an earlier column has this name")))
            return false;
    return true;
}

static bool read_row(struct graph_reading *reading, const struct layout *layout, uint32_t row) {
    struct reader *reader = reading->reader;
    struct span line = reader->line;
    struct field cell;
    uint32_t from = 0;
    uint32_t to = 0;
    if (row == layout->size)
        return reader_fail(reader, reader->rest, "an extra row: the matrix has %zu columns",
                           layout->size);
    if (!name_row(reading, layout, &line, row, &from))
        return false;
    for (; take_cell(&line, layout->separator, &cell); to++)
        if (to < layout->size && !take_matrix_cell(reading, from, to, cell.text))
            return false;
    return to == layout->size ||
           (to < layout->size && layout->has_header && layout->separator != ' ') ||
           reader_fail(reader, reader->rest,
                       "this row has %u cell%s, but the matrix has %zu columns", to, plural(to),
                       layout->size);
}

static bool read_matrix(struct graph_reading *reading) {
    const struct layout layout = layout_of(reading->sample);
    struct reader *reader = reading->reader;
    for (size_t i = 0; i < layout.count_rows; i++)
        next_list_line(reading);
    if (layout.has_header ? next_list_line(reading) && !read_header(reading, &layout)
                          : !layout.has_row_names && !add_numbered_nodes(reading, 0, layout.size))
        return false;
    uint32_t rows = 0;
    while (next_list_line(reading))
        if (!read_row(reading, &layout, rows++))
            return false;
    return !reader->failed &&
           (rows == layout.size ||
            error_at(reader->error, reader->number, 0, "the matrix has %zu columns, but %u row%s",
                     layout.size, rows, plural(rows))) &&
           link_twins(reading, LONE_EDGES_STAY);
}

const struct form matrix_form = {"an adjacency matrix", "matrix", FIELDS, judge_matrix,
                                 read_matrix};
const struct form colon_matrix_form = {"an adjacency matrix", "matrix", COLONS, judge_matrix,
                                       read_matrix};
