/* Splits a row of a map into cells, be it text, a CSV or a list in code. */
#include "cells.h"

#include "towerviz/base/literal.h"

#include <string.h>

#define QUOTES "\"'"
#define SPACES BLANKS "\n"

bool is_padded_rule(struct span line) {
    return span_is(span_trim(line, SEPARATORS "\""), NOTES_RULE);
}

const char *layout_separator(enum row_layout layout) {
    static const char *const separators[] = {
        [LAYOUT_PLAIN] = "",       [LAYOUT_TABS] = "\t",  [LAYOUT_COMMAS] = ",",
        [LAYOUT_SEMICOLONS] = ";", [LAYOUT_SPACED] = " ", [LAYOUT_BLANK_FLOOR] = "",
        [LAYOUT_LIST] = "",
    };
    return separators[layout];
}

bool layout_has_fields(enum row_layout layout) {
    return layout == LAYOUT_TABS || layout == LAYOUT_COMMAS || layout == LAYOUT_SEMICOLONS;
}

static const char *padding_of(enum row_layout layout) {
    return layout == LAYOUT_TABS ? " " : BLANKS;
}

struct cells cells_of(struct span line, enum row_layout layout) {
    return (struct cells){.layout = layout, .rest = span_trim_end(line, padding_of(layout))};
}

/* A spreadsheet writes the tower `,` as `","`, and the tower `"` as `""""`. */
static struct span take_cell(struct cells *cells) {
    const char separator = layout_separator(cells->layout)[0];
    const char *padding = padding_of(cells->layout);
    const struct span rest = span_trim_start(cells->rest, padding);
    struct span after_quotes = rest;
    struct field field;
    const bool is_quoted = take_quoted(&after_quotes, &field);
    after_quotes = span_trim_start(after_quotes, padding);
    const bool in_quotes =
        is_quoted && (after_quotes.length == 0 || after_quotes.start[0] == separator);
    const struct span from = in_quotes ? after_quotes : rest;
    const char *end = memchr(from.start, separator, from.length);
    const size_t length = end ? (size_t)(end - rest.start) : rest.length;
    cells->ended = !end;
    cells->rest = span_after(rest, length + (end ? 1 : 0));
    if (!in_quotes)
        return span_trim_end((struct span){rest.start, length}, padding);
    return span_is(field.text, "\"\"") ? span_after(field.text, 1) : field.text;
}

bool cells_next(struct cells *cells, struct span *cell) {
    if (layout_has_fields(cells->layout)) {
        if (cells->ended)
            return false;
        *cell = take_cell(cells);
        return true;
    }
    if (cells->rest.length == 0)
        return false;
    *cell = cells->layout == LAYOUT_SPACED ? span_take_word(&cells->rest, BLANKS)
                                           : text_take_character(&cells->rest);
    return true;
}

/* Moves the count of lines up to `place`. */
static void count_lines(struct list *list, const char *from, const char *place) {
    for (; from < place; from++)
        if (*from == '\n') {
            list->line++;
            list->line_start = from + 1;
        }
}

static struct token next_token(struct list *list) {
    const char *from = list->rest.start;
    const struct token token = literal_token(&list->rest, list->is_in_row ? AS_CELLS : AS_CODE);
    count_lines(list, from, token.text.start);
    return token;
}

static enum list_token end_list(struct list *list) {
    const char *from = list->rest.start;
    list->rest = span_trim_start(list->rest, SPACES ",;)}");
    count_lines(list, from, list->rest.start);
    return LIST_END;
}

static enum list_token break_off(struct list *list, struct token token) {
    list->rest.length += (size_t)(list->rest.start - token.text.start);
    list->rest.start = token.text.start;
    return LIST_BROKEN;
}

static struct token next_item(struct list *list) {
    const struct token token = next_token(list);
    return token.kind == TOKEN_COMMA ? next_token(list) : token;
}

enum list_token list_next(struct list *list, struct span *cell) {
    if (!list->is_in_row) {
        const struct list before = *list;
        const struct token token = next_item(list);
        list->is_in_row =
            token.kind == TOKEN_STRING || (token.kind == TOKEN_OPEN && token.text.start[0] != '(');
        list->string = token.kind == TOKEN_STRING ? token.text : (struct span){0};
        if (!list->is_in_row && list->has_outer_brackets)
            return token.kind == TOKEN_CLOSE ? end_list(list) : break_off(list, token);
        if (!list->is_in_row) {
            *list = before;
            return end_list(list);
        }
    }
    if (list->string.start) {
        list->is_in_row = list->string.length > 0;
        *cell = list->is_in_row ? literal_take_character(&list->string) : list->string;
        return list->is_in_row ? LIST_CELL : LIST_ROW_END;
    }
    const struct token token = next_item(list);
    *cell = token.text;
    if (token.kind == TOKEN_STRING && cell->length == 2 && cell->start[0] == '\\')
        *cell = literal_take_character(cell);
    list->is_in_row = token.kind == TOKEN_WORD || token.kind == TOKEN_STRING;
    if (list->is_in_row)
        return LIST_CELL;
    return token.kind == TOKEN_CLOSE ? LIST_ROW_END : break_off(list, token);
}

/* Brackets can be towers, so `[[.]]` or `[A B]` is not enough. */
static bool starts_with_row(struct list list) {
    struct span row = list.rest;
    struct span cell;
    enum list_token token = LIST_CELL;
    while ((token = list_next(&list, &cell)) == LIST_CELL)
        /* `["A.B", "..."]` is two rows, and `['A', '.']` is one. */
        if (!list.has_outer_brackets && text_count_characters(cell) > 1)
            return false;
    row.length -= list.rest.length;
    bool has_sign = false;
    for (const char *sign = list.has_outer_brackets ? "," QUOTES DIGITS : ","; *sign; sign++)
        has_sign |= memchr(row.start, *sign, row.length) != NULL;
    const struct span after = span_trim_start(list.rest, BLANKS);
    return token == LIST_ROW_END && has_sign &&
           (after.length == 0 || strchr(",\n]}", after.start[0]));
}

static bool has_rule(struct span text) {
    struct lines lines = {text, 0};
    for (struct span line; lines_next(&lines, &line);)
        if (is_padded_rule(line))
            return true;
    return false;
}

bool list_find(struct span text, struct list *list) {
    for (struct span rest = text; literal_seek(text, &rest); rest = span_after(rest, 1)) {
        const struct span before = {text.start, text.length - rest.length};
        if (has_rule(before))
            return false;
        *list = (struct list){.rest = rest, .line_start = text.start, .line = 1};
        count_lines(list, text.start, rest.start);
        list->above = (struct span){text.start, (size_t)(list->line_start - text.start)};
        if (span_trim(before, SPACES).length == 0 && starts_with_row(*list))
            return true;
        list->rest = span_after(rest, 1);
        list->has_outer_brackets = true;
        if (starts_with_row(*list))
            return true;
    }
    return false;
}
