/* Reads adjacency lists: a node and its neighbours on each line, as `a: b c`, `a -> b, c` or
 * `a b c`, and perhaps a weight after each neighbour. */
#include "forms.h"
#include "statements.h"

#include <stdlib.h>
#include <string.h>

#define WEIGHT_MARKS BLANKS LIST_MARKS ":=()[]{}"

/* How a file writes its lists. */
struct style {
    enum notation notation;
    char separator; /* without colons or arrows, the one between all names */
    bool has_blank_in_name, has_number_for_name, has_comma_in_name;
    bool has_weights;
};

/* As Python prints a name. */
static bool take_in_apostrophes(struct span *rest, struct field *name) {
    const char *end = rest->length > 1 && rest->start[0] == '\''
                          ? memchr(rest->start + 1, '\'', rest->length - 1)
                          : NULL;
    if (!end || (end + 1 < rest->start + rest->length && !strchr(WEIGHT_MARKS, end[1])))
        return false;
    *name = (struct field){
        span_trim((struct span){rest->start + 1, (size_t)(end - rest->start) - 1}, BLANKS), true};
    *rest = span_after(*rest, (size_t)(end + 1 - rest->start));
    return true;
}

static bool take_name(struct span *rest, char separator, struct field *name) {
    *rest = span_trim_start(*rest, " ");
    if (!take_in_apostrophes(rest, name))
        return take_field(rest, separator, name);
    *rest = span_trim_start(*rest, " ");
    *rest = span_after(*rest, rest->length > 0 && rest->start[0] == separator);
    return true;
}

static struct span without_brackets(struct span list) {
    const struct span inside = span_trim_end(span_trim(list, BLANKS), LIST_MARKS);
    if (place_among(inside, "- none null nil ∅") > 0)
        return (struct span){inside.start, 0};
    const bool has_brackets =
        inside.length > 1 && ((inside.start[0] == '[' && inside.start[inside.length - 1] == ']') ||
                              (inside.start[0] == '{' && inside.start[inside.length - 1] == '}'));
    return has_brackets ? (struct span){inside.start + 1, inside.length - 2} : inside;
}

static struct span without_comment(struct span line) {
    for (size_t i = 1; i + 1 < line.length; i++)
        if (line.start[i] == '#' && strchr(BLANKS, line.start[i - 1]) && line.start[i + 1] == ' ' &&
            !memchr(line.start + i, '"', line.length - i))
            line.length = i;
    return line;
}

bool split_adjacency(struct span line, struct field *node, struct span *neighbours) {
    struct span rest = span_trim(line, BLANKS);
    if (!take_name(&rest, ':', node) || rest.start[-1] != ':' || node->text.length == 0)
        return false;
    *neighbours = without_brackets(without_comment(rest));
    if ((rest.length > 0 && strchr(":/", rest.start[0])) ||
        (!node->is_quoted && span_find_last(node->text, '{')))
        return false;
    /* In `a,b 10:30` the colon is part of a later field. */
    return node->is_quoted || rest.length == 0 || strchr(BLANKS, rest.start[0]) ||
           (span_take_word(&(struct span){node->text.start, node->text.length}, BLANKS LIST_MARKS)
                    .length == node->text.length &&
            !span_find_last(rest, ':'));
}

/* The first comma or semicolon outside quotes and tuples, or else `otherwise`. */
static char separator_of(struct span neighbours, char otherwise) {
    bool is_quoted = false;
    for (size_t i = 0; i < neighbours.length; i++) {
        const char byte = neighbours.start[i];
        is_quoted = byte == '"' ? !is_quoted : byte == '(' || (is_quoted && byte != ')');
        if (!is_quoted && strchr(LIST_MARKS, byte) && i + 1 < neighbours.length)
            return byte;
    }
    return otherwise;
}

static bool split_list(const struct style *style, struct span line, struct field *node,
                       struct span *neighbours) {
    if (style->notation == COLONS)
        return split_adjacency(line, node, neighbours);
    *neighbours = line = span_trim(without_comment(line), BLANKS);
    if (style->notation == FIELDS)
        return take_name(neighbours, style->separator, node);
    while (neighbours->length > 0 && !span_starts_with(*neighbours, span_of("->")))
        *neighbours = span_after(*neighbours, 1);
    line.length -= neighbours->length;
    *neighbours = without_brackets(span_after(*neighbours, min_size(neighbours->length, 2)));
    return take_name(&line, '\n', node) && !has_arrow(node->text) && !has_arrow(*neighbours);
}

static char separator_for(const struct style *style, struct span neighbours) {
    if (style->notation == FIELDS)
        return style->separator;
    return separator_of(neighbours, style->has_blank_in_name ? ',' : ' ');
}

/* Takes `b`, or with weights `b 4`, `b(4)`, `b: 4`, `('b', 4)` and the like. */
static bool take_neighbour(const struct style *style, struct span *rest, char separator,
                           struct field *name, struct span *weight) {
    if (!style->has_weights) {
        while (take_name(rest, separator, name))
            if (name->text.length > 0 || style->notation != FIELDS)
                return true;
        return false;
    }
    *rest = span_trim_start(*rest, WEIGHT_MARKS);
    if (rest->length == 0)
        return false;
    const bool is_quoted = take_quoted(rest, name) || take_in_apostrophes(rest, name);
    if (!is_quoted)
        *name = bare(span_take_word(rest, WEIGHT_MARKS));
    *weight = span_take_word(rest, WEIGHT_MARKS);
    while (!is_quoted && style->has_blank_in_name && weight->length > 0 && !is_number(*weight) &&
           weight->start == name->text.start + name->text.length + 1 && weight->start[-1] == ' ') {
        name->text.length += 1 + weight->length;
        *weight = span_take_word(rest, WEIGHT_MARKS);
    }
    return true;
}

/* A sign ties a number to the name before it, or else no node is called by a number. */
static bool shows_weights(const struct style *style, struct span rest) {
    rest = span_trim_start(rest, BLANKS);
    if (style->has_comma_in_name || rest.length == 0)
        return false;
    if (strchr("([", rest.start[0]))
        return true;
    const bool has_commas = /* as in `0: 1 4, 2 8` */
        style->notation != FIELDS && !style->has_blank_in_name && span_find_last(rest, ',');
    for (struct span last = span_take_word(&rest, WEIGHT_MARKS); rest.length > 0;) {
        const char *after_last = rest.start;
        const struct span word = span_take_word(&rest, WEIGHT_MARKS);
        const struct span gap =
            span_trim((struct span){after_last, (size_t)(word.start - after_last)}, BLANKS);
        const struct span next = span_trim_start(rest, BLANKS);
        const bool is_pair = word.start == after_last + 1 && span_is(gap, ",") && next.length > 0 &&
                             next.length < rest.length && next.start[0] != ',';
        if (is_number(word) && (is_pair || (gap.length == 1 && strchr(":=(", gap.start[0])) ||
                                (!is_number(last) && !style->has_number_for_name) ||
                                (has_commas && gap.length == 0 && is_number(last))))
            return true;
        last = word;
    }
    return false;
}

static struct style style_with(const struct sample *sample, char separator) {
    struct style style = {sample->notation, .separator = separator};
    struct field name;
    struct span rest;
    struct lines lines = {sample->text, 0};
    for (struct span line; next_filled_line(&lines, &line);) {
        if (!split_list(&style, line, &name, &rest))
            continue;
        const char *blank = name.is_quoted ? NULL : span_find_last(name.text, ' ');
        style.has_blank_in_name |= blank != NULL && name.text.start[0] != '(';
        style.has_comma_in_name |= !name.is_quoted && span_find_last(name.text, ',');
        style.has_number_for_name |= is_number(
            blank ? span_after(name.text, (size_t)(blank + 1 - name.text.start)) : name.text);
    }
    lines = (struct lines){sample->text, 0};
    bool has_blank = false;
    for (struct span line; next_filled_line(&lines, &line);) {
        if (!split_list(&style, line, &name, &rest))
            continue;
        style.has_weights |= shows_weights(&style, rest);
        const char between = separator_of(rest, ' ');
        while (take_name(&rest, between, &name))
            has_blank |=
                !name.is_quoted && span_find_last(name.text, ' ') && name.text.start[0] != '(';
    }
    style.has_blank_in_name |= has_blank && !style.has_weights; /* then `a: New York` has one */
    return style;
}

/* In `1 2,3 3,9` the commas are no separators. */
static struct style style_of(const struct sample *sample) {
    const struct style with_blanks = style_with(sample, ' ');
    const bool has_pairs = with_blanks.has_weights && !with_blanks.has_comma_in_name;
    return sample->notation != FIELDS || (has_pairs && sample->table.separator == ',')
               ? with_blanks
               : style_with(sample, sample->table.separator);
}

static bool read_list(struct graph_reading *reading, const struct style *style) {
    static const char *const examples[] = {
        [COLONS] = "a: b c", [ARROWS] = "a -> b, c", [FIELDS] = "a b c"};
    struct reader *reader = reading->reader;
    struct field name;
    struct span rest;
    struct span weight = {0};
    struct edge edge = {.cost = 1};
    if (!split_list(style, reader->rest, &name, &rest))
        return reader_fail(reader, reader->rest,
                           "expected a node and its neighbours, as '%s', not '%s'",
                           examples[style->notation], reader_quote(reader->rest).text);
    if (!take_listed_node(reader, reading->graph, name, &edge.from))
        return false;
    const char separator = separator_for(style, rest);
    while (take_neighbour(style, &rest, separator, &name, &weight)) {
        if (style->has_weights && weight.length == 0)
            return reader_fail(reader, name.text, "'%s' has no weight, though others have",
                               reader_quote(name.text).text);
        if (!take_listed_node(reader, reading->graph, name, &edge.to) ||
            (style->has_weights && !take_number(reader, weight, "the weight", true, &edge.cost)) ||
            !add_edge(reader, reading->graph, edge))
            return false;
    }
    return true;
}

/* Whether the first line is the count of the others, as contests have it. */
static bool has_count(const struct sample *sample) {
    struct lines lines = {sample->text, 0};
    struct span line;
    uint64_t count = 0;
    uint64_t rest = 0;
    if (!next_filled_line(&lines, &line) || !span_to_number(span_trim(line, BLANKS), &count))
        return false;
    while (next_filled_line(&lines, &line))
        rest++;
    return sample->is_whole ? rest == count : rest < count;
}

/* A word alone above the lists, such as `Graph:`, would be a start that reaches nothing. */
static bool check_first_row(const struct graph_reading *reading, size_t line) {
    const struct graph *graph = reading->graph;
    if (reading->options.first_row != FIRST_ROW_UNKNOWN || graph->edge_count == 0 ||
        reading->statements.length > 0 || strlen(graph_name(graph, 0)) < sizeof "abc" ||
        is_number(span_of(graph_name(graph, 0))) || graph_name(graph, 0)[0] == '(')
        return true;
    for (size_t i = 0; i < graph->edge_count; i++)
        if (graph->edges[i].from == 0 || graph->edges[i].to == 0)
            return true;
    error_at(reading->reader->error, line, 0, "the name in this row never comes again");
    return error_offer(reading->reader->error, (struct choice){"header", "", "a header"},
                       (struct choice){"no-header", "", "a node"});
}

static bool read_lists(struct graph_reading *reading) {
    const struct style style = style_of(reading->sample);
    if (has_count(reading->sample) && next_list_line(reading))
        phrase_add(&reading->details, "; line %zu is the count of nodes", reading->reader->number);
    else if (reading->options.first_row == FIRST_ROW_HEADER && next_list_line(reading))
        phrase_add(&reading->details, "; line %zu is the header", reading->reader->number);
    size_t first_line = 0;
    size_t rows = 0;
    for (; next_list_line(reading); rows++) {
        first_line = first_line > 0 ? first_line : reading->reader->number;
        if (!read_list(reading, &style))
            return false;
    }
    if (reading->reader->failed || !check_first_row(reading, first_line))
        return false;
    const uint32_t count = reading->graph->names.count;
    if (style.notation == COLONS && rows > 1 && count >= 2 * rows)
        warnings_add(&reading->doubts,
                     "%zu of the nodes have no list of their own; check that neighbours such as "
                     "'%s' are whole names",
                     count - rows, graph_name(reading->graph, 1));
    if (style.notation == ARROWS)
        return graph_link(reading->graph, reading->reader->error);
    /* networkx lists each edge at one end only. */
    return link_twins(reading, style.notation == FIELDS ? LONE_EDGES_GO_BOTH_WAYS
                                                        : LONE_EDGES_GO_BOTH_WAYS_WITH_WARNING);
}

static enum certainty judge_marked_lists(const struct sample *sample) {
    const struct style style = {sample->notation, .separator = ' '};
    size_t count = 0;
    size_t named = 0;
    bool is_spaced = false;
    struct field node;
    struct span rest;
    struct lines lines = {sample->text, 0};
    for (struct span line; next_filled_line(&lines, &line); count++) {
        if (!split_list(&style, line, &node, &rest))
            continue;
        named += looks_like_name(node);
        is_spaced |= span_contains(line, span_of(": ")) || node.text.length > 1 || rest.length > 1;
    }
    if (3 * named < 2 * count)
        return IF_ASKED;
    return is_spaced ? LIKELY : POSSIBLE;
}

/* What the rows of seeming lists without colons are like. */
struct rows {
    size_t count, shortest, longest; /* in neighbours */
    size_t lone;
    size_t heads_mentioned, strangers; /* a stranger has no row of its own */
    bool has_misfit, has_word_for_weight, has_long_name;
    uint64_t imbalance; /* 0 if each edge is listed at both its ends */
};

static void survey_row(struct rows *rows, const struct style *style, struct span line,
                       const struct names *heads, bool *is_mentioned) {
    struct field head;
    struct field name;
    struct span rest;
    struct span weight = span_of("1");
    size_t count = 0;
    if (!split_list(style, line, &head, &rest))
        return;
    for (; take_neighbour(style, &rest, style->separator, &name, &weight); count++) {
        uint32_t node = 0;
        const bool is_head = names_find(heads, name.text, &node);
        rows->strangers += !is_head;
        rows->heads_mentioned += is_head && !is_mentioned[node];
        if (is_head)
            is_mentioned[node] = true;
        rows->has_misfit |= !looks_like_name(name) || !is_number(weight) ||
                            (is_number(name.text) && !style->has_number_for_name);
        rows->has_word_for_weight |= count == 1 && !is_number(name.text);
        rows->imbalance += pair_imbalance(span_hash(head.text), span_hash(name.text));
    }
    rows->has_misfit |=
        !looks_like_name(head) || (count == 0 && span_find_last(head.text, ' ') &&
                                   !is_mentioned[rows->count] && head.text.start[0] != '(');
    rows->lone += count == 0;
    rows->has_long_name |= head.text.length > 1;
    rows->shortest = rows->count++ == 0 ? count : min_size(rows->shortest, count);
    rows->longest = max_size(rows->longest, count);
}

/* No two rows may start with one name. */
static struct rows survey_rows(const struct sample *sample, const struct style *style) {
    struct rows rows = {0};
    struct names heads = {0};
    struct lines top = {sample->text, 0};
    struct span line;
    if (has_count(sample))
        next_filled_line(&top, &line);
    for (struct lines lines = top; !rows.has_misfit && next_filled_line(&lines, &line);) {
        struct field head;
        uint32_t node = 0;
        const uint32_t known = heads.count;
        rows.has_misfit = !split_list(style, line, &head, &line) ||
                          !names_number(&heads, head.text, &node, &(struct error){0}) ||
                          node < known;
    }
    bool *is_mentioned = memory_array(heads.count + 1, sizeof(bool), &(struct error){0});
    while (is_mentioned && !rows.has_misfit && next_filled_line(&top, &line))
        survey_row(&rows, style, line, &heads, is_mentioned);
    free(is_mentioned);
    names_finish(&heads);
    return rows;
}

/* Rows of two or three fields are an edge list too, unless something shows that they are not. */
static enum certainty judge_bare_lists(const struct sample *sample) {
    const struct style style = style_of(sample);
    const struct rows rows = survey_rows(sample, &style);
    const bool is_closed = rows.strangers == 0 || !sample->is_whole;
    if (rows.has_misfit || rows.longest == 0 || sample->table.has_dashes)
        return UNFIT;
    if (sample->table.counts == COUNTS_ON_TWO_LINES && rows.lone <= 2 && rows.longest <= 2)
        return IF_ASKED;
    if (sample->is_whole && !is_closed && 2 * rows.heads_mentioned < rows.count)
        return IF_ASKED;
    const bool is_even = rows.shortest == rows.longest;
    const bool is_no_edge_list = rows.longest > (style.has_weights ? 1U : 2U) ||
                                 rows.has_word_for_weight || (rows.shortest == 0 && is_closed);
    if (is_even && !style.has_weights && !rows.has_word_for_weight &&
        (rows.longest == 1 || rows.imbalance != 0) && (sample->is_whole || rows.longest <= 2))
        return IF_ASKED;
    if (!is_no_edge_list)
        return is_closed && sample->is_whole && rows.longest == 2 ? LIKELY : IF_ASKED;
    if (!is_closed && sample->table.has_header)
        return IF_ASKED;
    return is_closed || rows.has_long_name || style.has_weights || !is_even ? CERTAIN : POSSIBLE;
}

const struct form colon_lists_form = {"adjacency lists", "neighbours", COLONS, judge_marked_lists,
                                      read_lists};
const struct form arrow_lists_form = {"adjacency lists", "neighbours", ARROWS, judge_marked_lists,
                                      read_lists};
const struct form bare_lists_form = {"adjacency lists", "neighbours", FIELDS, judge_bare_lists,
                                     read_lists};
