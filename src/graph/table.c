#include "table.h"

#include <ctype.h>
#include <string.h>

enum {
    SAMPLE_LINES = 40,
    MOST_TITLE_ROWS = 5,
};

#define SOURCE_WORDS "source from src origin start tail parent"
#define TARGET_WORDS "target to dst dest destination end head child"
#define WEIGHT_WORDS "weight cost distance dist length w wt km miles minutes price"
#define OTHER_WORDS "id key type label year date timestamp"

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

bool is_filler(struct span line) {
    if (line.length > 0 && line.start[0] >= '0' && line.start[0] <= '9')
        return false;
    const struct span text = span_trim(line, BLANKS LIST_MARKS);
    const struct span start = span_trim_start(line, BLANKS);
    return text.length == 0 || start.start[0] == '#' || start.start[0] == '%' ||
           span_is(text, "sep="); /* which tells Excel the separator */
}

bool next_filled_line(struct lines *lines, struct span *line) {
    while (lines_next(lines, line))
        if (!is_filler(*line)) {
            *line = span_trim_start(*line, " ");
            return true;
        }
    return false;
}

static const char *skip_padding(const char *at, const char *end, char separator) {
    while (at < end && is_blank(*at) && (*at == ' ' || separator != '\t'))
        at++;
    return at;
}

/* A `#` needs blanks round it to start a comment, since a name may be `Gate #4`. */
static bool is_comment(const char *at, const char *end) {
    return *at == '#' && (at + 1 == end || is_blank(at[1]));
}

static bool take_quoted_field(struct span *rest, char separator, struct field *field) {
    struct span after = *rest;
    if (!take_quoted(&after, field))
        return false;
    const char *end = after.start + after.length;
    const char *at = skip_padding(after.start, end, separator);
    if (at < end && *at == separator)
        at++;
    else if (at < end && !is_comment(at, end) && (separator != ' ' || at == after.start))
        return false;
    *rest = (struct span){at, (size_t)(end - at)};
    return true;
}

bool take_field(struct span *rest, char separator, struct field *field) {
    const char *end = rest->start + rest->length;
    const char *start = skip_padding(rest->start, end, separator);
    *rest = (struct span){start, (size_t)(end - start)};
    if (start == end || is_comment(start, end))
        return false;
    if (*start == '"' && take_quoted_field(rest, separator, field))
        return true;
    const char *at = start;
    if (*start == '{' && end[-1] == '}') /* networkx's attributes */
        at = end;
    const char *bracket = *start == '(' ? memchr(start, ')', (size_t)(end - start)) : NULL;
    if (bracket) /* a tuple, such as `(0, 1)` */
        at = bracket;
    while (at < end && *at != separator && !(separator == ' ' && *at == '\t') &&
           !(is_comment(at, end) && is_blank(at[-1])))
        at++;
    const char *next = at < end && *at != '#' ? at + 1 : at;
    while (at > start && is_blank(at[-1]))
        at--;
    *field = bare((struct span){start, (size_t)(at - start)});
    *rest = (struct span){next, (size_t)(end - next)};
    return true;
}

static void split_at_dash(struct span line, struct row *row) {
    const char *marks = BLANKS LIST_MARKS ":=()";
    const struct span whole = line;
    size_t dash = 0;
    for (; line.length > 0 && dash == 0; line = span_after(line, max_size(dash, 1)))
        dash = line.start[0] == '-' ? 1 : span_starts_with(line, span_of("–")) ? strlen("–") : 0;
    row->fields[0] =
        bare(span_trim((struct span){whole.start, whole.length - line.length - dash}, BLANKS));
    for (row->count = 1; row->count < MOST_COLUMNS; row->count++) {
        row->fields[row->count] = bare(span_take_word(&line, marks));
        if (row->fields[row->count].text.length == 0 || span_is(row->fields[row->count].text, "#"))
            break;
    }
}

void split_row(const struct table *table, struct span line, struct row *row) {
    row->count = 0;
    if (table->has_dashes) {
        split_at_dash(line, row);
        return;
    }
    for (size_t i = 0; i < MOST_COLUMNS && take_field(&line, table->separator, &row->fields[i]);)
        if (row->fields[i].text.length > 0)
            row->count = ++i;
        else if (table->separator != '\t' || table->keeps_empty_cells)
            i++;
    /* A line that was typed into a file of tabs. */
    if (row->count == 1 && table->separator == '\t' && !row->fields[0].is_quoted &&
        !table->has_blank_in_name)
        for (line = row->fields[0].text, row->count = 0;
             row->count < MOST_COLUMNS && take_field(&line, ' ', &row->fields[row->count]);)
            row->count++;
}

/* Of digits, with any points and commas. */
static bool is_figure(struct span word) {
    return word.length > 0 && span_trim_start(word, "0123456789.,-()").length == 0;
}

/* In `a b 0,5`, `0,0 0,1` and `(0, 0) (0, 1)` the comma is part of a word. */
static bool blanks_fit_better(struct span line, const struct row *row) {
    struct row words;
    split_row(&(struct table){.separator = ' '}, line, &words);
    if (words.count >= 2 && line.start[0] == '(' && words.fields[1].text.start[0] == '(' &&
        words.fields[0].text.start[words.fields[0].text.length - 1] == ')')
        return true;
    if (words.count >= 2 && span_find_last(span_trim(words.fields[0].text, ","), ',') &&
        is_figure(words.fields[0].text) && is_figure(words.fields[1].text))
        return true;
    return row->count == 2 && words.count == 3 && !row->fields[0].is_quoted &&
           is_number(row->fields[1].text) && is_figure(words.fields[2].text) &&
           row->fields[0].text.start + row->fields[0].text.length > words.fields[1].text.start;
}

static bool separates(char separator, struct lines lines, bool *has_blank_in_name) {
    size_t count = 0;
    size_t split = 0;
    bool has_blank = false;
    for (struct span line; count < SAMPLE_LINES && next_filled_line(&lines, &line); count++) {
        const char *brace = memchr(line.start, '{', line.length);
        if (brace)
            line.length = (size_t)(brace - line.start);
        struct row row;
        split_row(&(struct table){.separator = separator, .has_blank_in_name = true}, line, &row);
        if (row.count < 2 || has_stray_quote(row.fields[0]) || blanks_fit_better(line, &row))
            continue;
        split++;
        for (size_t i = 0; i < row.count; i++)
            has_blank |= span_find_last(row.fields[i].text, ' ') != NULL;
    }
    *has_blank_in_name = has_blank;
    if (separator == '\t' && split < count && !has_blank)
        return false; /* tabs on some lines and blanks on others */
    return split > 0 && 2 * split >= count;
}

/* Every line must have the dash, since a name may have one too. */
static bool has_dashes(struct lines lines) {
    size_t count = 0;
    for (struct span line; count < SAMPLE_LINES && next_filled_line(&lines, &line); count++) {
        struct row row;
        split_at_dash(line, &row);
        struct span first = row.fields[0].text;
        if (row.count < 2 || row.count > 3 || span_trim_start(line, BLANKS).start[0] == '-' ||
            span_take_word(&first, BLANKS LIST_MARKS ":").length < row.fields[0].text.length ||
            span_find_last(row.fields[1].text, '-') || row.fields[1].text.start[0] == '>' ||
            (row.count == 3 && !is_number(row.fields[2].text)))
            return false;
    }
    return count > 0;
}

static void find_separator(struct table *table, struct lines lines) {
    table->has_dashes = has_dashes(lines);
    table->separator = ' ';
    for (const char *separator = "\t;,"; *separator && table->separator == ' '; separator++)
        if (separates(*separator, lines, &table->has_blank_in_name))
            table->separator = *separator;
}

/* Whether the next line is just that many whole numbers, with no zeros before them. */
static bool take_numbers(struct lines *lines, uint64_t *numbers, size_t count) {
    struct span line;
    if (!next_filled_line(lines, &line))
        return false;
    for (size_t i = 0; i < count; i++) {
        const struct span word = span_take_word(&line, BLANKS LIST_MARKS "\"");
        if (!span_to_number(word, &numbers[i]) || numbers[i] == UINT64_MAX ||
            (word.start[0] == '0' && word.length > 1))
            return false;
    }
    const struct span more = span_take_word(&line, BLANKS LIST_MARKS "\"");
    return more.length == 0 || span_is(more, "#");
}

static bool next_row(const struct table *table, struct lines *lines, struct row *row) {
    struct span line;
    if (!next_filled_line(lines, &line))
        return false;
    split_row(table, line, row);
    return true;
}

/* Two numbers are no edge above rows that all have weights, or that have no number for a name. */
static enum counts counts_or_edge(const struct table *table, struct lines lines) {
    struct row row;
    size_t weighted = 0;
    size_t named = 0;
    size_t count = 0;
    for (; count < SAMPLE_LINES && next_row(table, &lines, &row); count++) {
        weighted += row.count > 2;
        named += row.count > 1 && !is_number(row.fields[0].text) && !is_number(row.fields[1].text);
    }
    return count > 0 && (weighted == count || named == count) ? COUNTS_ON_ONE_LINE : COUNTS_OR_EDGE;
}

bool has_word(struct span title, const char *list) {
    while (title.length > 0) {
        const unsigned char *bytes = (const unsigned char *)title.start;
        size_t length = 1;
        while (length < title.length && isalpha(bytes[0]) && isalpha(bytes[length]) &&
               !(islower(bytes[length - 1]) && isupper(bytes[length])))
            length++;
        if (place_among((struct span){title.start, length}, list) > 0)
            return true;
        title = span_after(title, length);
    }
    return false;
}

/* The shortest title wins, so that `Source` does over `Source type`. */
static size_t find_column(const struct row *header, const char *words, size_t taken,
                          size_t also_taken) {
    size_t found = NO_COLUMN;
    for (size_t i = 0; i < header->count; i++)
        if (i != taken && i != also_taken && has_word(header->fields[i].text, words) &&
            (found == NO_COLUMN ||
             header->fields[i].text.length < header->fields[found].text.length))
            found = i;
    return found;
}

/* As `node1` and `node2` are, or `Person A` and `Person B`. Then it gives what they share. */
static struct span shared_stem(struct span a, struct span b) {
    const struct span stem = {a.start, a.length - 1};
    const char ends[] = {a.start[a.length - 1], b.start[b.length - 1], '\0'};
    const bool is_pair = strstr("12 AB ab", ends) && !strchr(ends, ' ') &&
                         span_equals(stem, (struct span){b.start, b.length - 1});
    return is_pair ? stem : (struct span){a.start, 0};
}

/* For titles in no known words: they must be unlike what stands below them. */
static bool stands_out(const struct table *table, const struct row *first, struct lines below) {
    const struct span from = first->fields[0].text;
    const struct span to = first->fields[1].text;
    if (from.length == 0 || to.length == 0)
        return false;
    const struct span stem = shared_stem(from, to);
    bool is_pair = stem.length > 0;
    bool names_are_numbers = true;
    bool has_weights = first->count > 2 && first->fields[2].text.length > 0 &&
                       !strchr("{-0123456789", first->fields[2].text.start[0]);
    size_t count = 0;
    for (struct row row; next_row(table, &below, &row) && row.count >= 2; count++) {
        for (size_t i = 0; i < 2; i++) {
            const struct span name = row.fields[i].text;
            if (span_equals(name, from) || span_equals(name, to))
                return false;
            names_are_numbers &= is_number(name);
            is_pair &= !span_contains(name, stem);
        }
        has_weights &= count > 0 || (row.count > 2 && is_figure(row.fields[2].text));
    }
    return count > 0 && (is_pair || names_are_numbers || has_weights);
}

/* As in `id,u,v` or `weight,node1,node2`. */
static bool has_later_pair(const struct row *header) {
    if (header->count < 3)
        return false;
    const struct span first = header->fields[0].text;
    const struct span from = header->fields[1].text;
    const struct span to = header->fields[2].text;
    const bool is_pair = (place_among(from, "u") > 0 && place_among(to, "v") > 0) ||
                         (from.length > 0 && to.length > 0 && shared_stem(from, to).length > 0);
    return is_pair && (first.length == 0 || from.length > strlen("v1") ||
                       has_word(first, "id edge index " WEIGHT_WORDS));
}

static bool find_header(struct table *table, const struct row *row, struct lines below,
                        bool is_told) {
    for (size_t i = 0; i < row->count && !is_told; i++)
        if (is_figure(row->fields[i].text))
            return false;
    size_t from = find_column(row, SOURCE_WORDS, NO_COLUMN, NO_COLUMN);
    size_t to = find_column(row, TARGET_WORDS, from, NO_COLUMN);
    if ((from == NO_COLUMN || to == NO_COLUMN) && has_later_pair(row)) {
        from = 1;
        to = 2;
    } else if (from == NO_COLUMN || to == NO_COLUMN) {
        if (!is_told && (row->count < 2 || table->title_rows > 0 || !stands_out(table, row, below)))
            return false;
        from = 0;
        to = 1;
    }
    table->from = from;
    table->to = to;
    table->columns = row->count;
    table->type = find_column(row, "type", from, to);
    table->weight = find_column(row, WEIGHT_WORDS, from, to);
    struct row next;
    if (table->weight == NO_COLUMN && row->count == 3 && from + to == 1 &&
        !has_word(row->fields[2].text, OTHER_WORDS) && next_row(table, &below, &next) &&
        next.count == 3 && is_figure(next.fields[2].text))
        table->weight = 2;
    /* Two columns of names, and a third that has no title. */
    if (row->count <= 2) {
        table->weight = 2;
        table->columns = 3;
    }
    return true;
}

/* Only a row that is no edge can be a title. */
static void look_for_header(struct table *table, struct lines lines, bool is_told) {
    struct row row;
    struct table trial = *table;
    for (; trial.title_rows <= MOST_TITLE_ROWS; trial.title_rows++) {
        struct lines again = lines;
        trial.keeps_empty_cells = false;
        if (!next_row(&trial, &lines, &row))
            return;
        trial.keeps_empty_cells = row.count > 3;
        next_row(&trial, &again, &row);
        trial.has_header = find_header(&trial, &row, lines, is_told);
        if (trial.has_header)
            *table = trial;
        if (trial.has_header || row.count == 2 || (row.count > 2 && is_figure(row.fields[2].text)))
            return;
    }
}

struct table table_of(struct span head, enum first_row first_row) {
    struct table table = {.to = 1, .weight = 2, .type = NO_COLUMN, .columns = 3};
    const struct lines top = {head, 0};
    struct lines two_down = top;
    struct lines one_down = top;
    struct lines past_three = top;
    uint64_t counts[3] = {0};
    if (first_row == FIRST_ROW_EDGE) {
        find_separator(&table, top);
    } else if (take_numbers(&two_down, &counts[0], 1) && take_numbers(&two_down, &counts[1], 1)) {
        find_separator(&table, two_down);
        table.counts = COUNTS_ON_TWO_LINES;
    } else if (take_numbers(&one_down, counts, 2)) {
        find_separator(&table, one_down);
        table.counts =
            first_row == FIRST_ROW_HEADER ? COUNTS_ON_ONE_LINE : counts_or_edge(&table, one_down);
    } else if (first_row == FIRST_ROW_HEADER && take_numbers(&past_three, counts, 3)) {
        find_separator(&table, past_three);
        table.counts = COUNTS_ON_ONE_LINE;
    } else {
        find_separator(&table, top);
        if (!table.has_dashes)
            look_for_header(&table, top, first_row == FIRST_ROW_HEADER);
    }
    table.node_count = counts[0];
    table.edge_count = counts[1];
    return table;
}

size_t rows_above_edges(const struct table *table) {
    if (table->counts == NO_COUNTS)
        return table->title_rows + table->has_header;
    return table->counts == COUNTS_ON_TWO_LINES ? 2 : 1;
}
