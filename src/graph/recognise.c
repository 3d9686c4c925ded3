/* Tells from the start of a file which form of graph it has, and whether it is a graph at all. */
#include "forms.h"
#include "statements.h"

#include "towerviz/base/text.h"
#include "towerviz/graph/read.h"

#include <ctype.h>
#include <string.h>

#define SPACE BLANKS "\n"

struct span head_of(struct span text, bool is_whole_file) {
    if (is_whole_file && text.length <= GRAPH_HEAD_BYTES)
        return text;
    text.length = min_size(text.length, GRAPH_HEAD_BYTES);
    const char *end = span_find_last(text, '\n');
    return end ? (struct span){text.start, (size_t)(end - text.start) + 1} : text;
}

static bool starts_with(struct span text, const char *start) {
    return span_is((struct span){text.start, min_size(text.length, strlen(start))}, start);
}

static struct span skip_past(struct span text, const char *end) {
    while (text.length > 0 && !starts_with(text, end))
        text = span_after(text, 1);
    return span_after(text, min_size(text.length, strlen(end)));
}

/* A word, a quoted name or a brace, after any comments. */
static struct span take_dot_token(struct span *rest) {
    for (;;) {
        *rest = span_trim_start(*rest, SPACE);
        if (starts_with(*rest, "/*"))
            *rest = skip_past(span_after(*rest, 2), "*/");
        else if (starts_with(*rest, "//") || starts_with(*rest, "#"))
            *rest = skip_past(*rest, "\n");
        else
            break;
    }
    const struct span all = *rest;
    if (starts_with(all, "\""))
        *rest = skip_past(span_after(all, 1), "\"");
    else if (starts_with(all, "{"))
        *rest = span_after(all, 1);
    else
        span_take_word(rest, SPACE "{\"");
    return (struct span){all.start, all.length - rest->length};
}

static bool is_dot(struct span head) {
    struct span word = take_dot_token(&head);
    if (span_equals_ignoring_case(word, span_of("strict")))
        word = take_dot_token(&head);
    if (!span_equals_ignoring_case(word, span_of("graph")) &&
        !span_equals_ignoring_case(word, span_of("digraph")))
        return false;
    word = take_dot_token(&head);
    return span_is(word, "{") || (!starts_with(word, "-") && span_is(take_dot_token(&head), "{"));
}

/* How many lines are of each kind. */
struct census {
    size_t lines;
    size_t statements; /* but not a lone name that could be a row of a list */
    size_t starts, keywords;
    size_t arrows; /* that are words of their own, even in a faulty edge such as `a <-> b` */
    size_t edges, spaced_edges, named_edges;
    size_t lists, named_lists, spaced_lists; /* of adjacency */
    bool starts_with_statement;
};

static void count_statement(struct census *census, struct span line) {
    const struct statement statement = statement_of(line);
    const struct field *words = statement.words;
    census->arrows += has_arrow(words[1].text) && span_trim(words[1].text, "<->").length == 0;
    if (statement.kind == NO_STATEMENT)
        return;
    census->starts_with_statement |= census->lines == 0;
    census->statements += statement.kind != NAME_STATEMENT || words[0].is_quoted ||
                          span_take_word(&line, LIST_MARKS ":").length == words[0].text.length;
    census->starts += statement.kind == START_STATEMENT;
    if (statement.kind == EDGE_STATEMENT) {
        census->edges++;
        census->spaced_edges += strchr(BLANKS, words[1].text.start[-1]) != NULL;
        census->named_edges += looks_like_name(words[0]) && looks_like_name(words[2]);
    } else if (statement.kind != NAME_STATEMENT) {
        census->keywords++;
    }
}

static struct census census_of(struct span head) {
    struct census census = {0};
    struct lines lines = {head, 0};
    for (struct span line; next_filled_line(&lines, &line); census.lines++) {
        count_statement(&census, span_trim(line, BLANKS));
        struct field node;
        struct span neighbours;
        if (split_adjacency(line, &node, &neighbours)) {
            census.lists++;
            census.named_lists += looks_like_name(node);
            census.spaced_lists +=
                span_contains(line, span_of(": ")) || node.text.length > 1 || neighbours.length > 1;
        }
    }
    return census;
}

static bool is_ending(const char *ending, const char *known) {
    return span_equals_ignoring_case(span_of(ending), span_of(known));
}

enum graph_form form_of(struct span head, const char *ending) {
    const struct census census = census_of(head);
    const bool has_start = census.starts > 0 && census.starts_with_statement;
    if (has_start && (is_ending(ending, ".graph") || census.statements == census.lines))
        return STATEMENTS_FORM;
    if (is_dot(head) || is_ending(ending, ".dot") || is_ending(ending, ".gv"))
        return DOT_FORM;
    const struct table table = table_of(head);
    if (table.counts == COUNTS_ON_TWO_LINES && census.edges + census.keywords == 0)
        return EDGE_LIST_FORM;
    if (census.statements == census.lines || 2 * census.edges > census.lines ||
        (census.arrows > 0 && (!table.has_header || table.separator == ' ')))
        return STATEMENTS_FORM;
    return 2 * census.lists >= census.lines && !(table.has_header && census.lists < census.lines)
               ? ADJACENCY_FORM
               : EDGE_LIST_FORM;
}

static bool is_puzzle(struct span head, bool is_whole_file) {
    struct lines lines = {head, 0};
    struct span line;
    uint64_t sizes[2];
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (!lines_next_filled(&lines, BLANKS, &line) ||
            !span_to_number(span_trim(line, BLANKS), &sizes[i]))
            return false;
    uint64_t rows = 0;
    for (; lines_next_filled(&lines, BLANKS, &line); rows++) {
        const struct span row = span_take_word(&line, BLANKS);
        if (span_trim(line, BLANKS).length > 0 || text_count_characters(row) != sizes[0])
            return false;
    }
    return rows == sizes[1] || !is_whole_file;
}

static bool has_two_letters_in_a_row(struct span line) {
    for (size_t i = 0; i + 1 < line.length; i++)
        if (islower((unsigned char)line.start[i + 1]) ? isalpha((unsigned char)line.start[i])
                                                      : !is_ascii(line.start[i]))
            return true;
    return false;
}

/* The rule above a map's notes; or seeming comments that are all without words, and so walls. */
static bool has_marks_of_map(struct span head) {
    struct lines lines = {head, 0};
    bool has_comment = false;
    bool has_words = false;
    for (struct span line; lines_next_filled(&lines, BLANKS, &line);) {
        line = span_trim(line, BLANKS LIST_MARKS);
        if (span_is(line, "---"))
            return true;
        if (starts_with(line, "#") || starts_with(line, "%")) {
            has_comment = true;
            has_words |= has_two_letters_in_a_row(line) ||
                         (!span_find_last(span_after(line, 1), line.start[0]) &&
                          !span_find_last(line, '.') && line.length > 5 && line.start[1] == ' ');
        }
    }
    return has_comment && !has_words;
}

static enum likeness judge(struct span head, bool is_whole_file) {
    const enum graph_form form = form_of(head, "");
    if (form == DOT_FORM)
        return IS_A_GRAPH;
    if (has_marks_of_map(head))
        return NOT_A_GRAPH;
    if (form == EDGE_LIST_FORM)
        return judge_edge_list(head, is_whole_file);
    const struct census census = census_of(head);
    if (form == ADJACENCY_FORM) {
        if (3 * census.named_lists < 2 * census.lines)
            return NOT_A_GRAPH;
        return census.spaced_lists > 0 ? IS_A_GRAPH : MAY_BE_A_GRAPH;
    }
    if (census.edges == 0 || 2 * (census.named_edges + census.keywords) <= census.lines)
        return NOT_A_GRAPH;
    /* `A--B` is also a row of a map whose floor is `-`. */
    return census.spaced_edges + census.keywords > 0 || span_contains(head, span_of("->"))
               ? IS_A_GRAPH
               : MAY_BE_A_GRAPH;
}

enum likeness graph_recognise(struct span head, bool is_whole_file) {
    const size_t length = head.length;
    head = head_of(head, is_whole_file);
    is_whole_file &= head.length == length;
    const enum likeness likeness = judge(head, is_whole_file);
    return likeness == IS_A_GRAPH && is_puzzle(head, is_whole_file) ? MAY_BE_A_GRAPH : likeness;
}
