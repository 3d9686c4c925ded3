#include "cells.h"

#include <string.h>

#define OPENERS "[{"
#define CLOSERS "]}"
#define QUOTES "\"'"
#define SPACES BLANKS "\n"

enum {
    MOST_BYTES_ABOVE = 4096
};

bool is_padded_rule(struct span line) {
    return span_is(span_trim(line, SEPARATORS "\""), NOTES_RULE);
}

const char *layout_separator(enum layout layout) {
    static const char *const separators[] = {
        [LAYOUT_PLAIN] = "",       [LAYOUT_TABS] = "\t",  [LAYOUT_COMMAS] = ",",
        [LAYOUT_SEMICOLONS] = ";", [LAYOUT_SPACED] = " ", [LAYOUT_BLANK_FLOOR] = "",
        [LAYOUT_LIST] = "",
    };
    return separators[layout];
}

bool layout_has_fields(enum layout layout) {
    return layout == LAYOUT_TABS || layout == LAYOUT_COMMAS || layout == LAYOUT_SEMICOLONS;
}

static const char *padding_of(enum layout layout) {
    return layout == LAYOUT_TABS ? " " : BLANKS;
}

struct cells cells_of(struct span line, enum layout layout) {
    return (struct cells){.layout = layout, .rest = span_trim_end(line, padding_of(layout))};
}

/* A spreadsheet writes the tower `,` as `","`, and the tower `"` as `""""`. */
static size_t quoted_length(struct span field) {
    if (field.length < 2 || field.start[0] != '"')
        return 0;
    if (field.length >= 4 && memcmp(field.start, "\"\"\"\"", 4) == 0)
        return 4;
    const char *close = memchr(field.start + 1, '"', field.length - 1);
    return close ? (size_t)(close - field.start) + 1 : 0;
}

static struct span take_field(struct cells *cells) {
    const char separator = layout_separator(cells->layout)[0];
    const char *padding = padding_of(cells->layout);
    const struct span rest = span_trim_start(cells->rest, padding);
    const size_t quoted = quoted_length(rest);
    const struct span after_quotes = span_trim_start(span_after(rest, quoted), padding);
    const bool in_quotes =
        quoted > 0 && (after_quotes.length == 0 || after_quotes.start[0] == separator);

    const struct span from = in_quotes ? after_quotes : rest;
    const char *end = memchr(from.start, separator, from.length);
    const size_t length = end ? (size_t)(end - rest.start) : rest.length;
    cells->ended = !end;
    cells->rest = span_after(rest, length + (end ? 1 : 0));
    if (!in_quotes)
        return span_trim_end((struct span){rest.start, length}, padding);
    const struct span inside = {rest.start + 1, quoted - 2};
    return span_is(inside, "\"\"") ? span_after(inside, 1) : span_trim(inside, BLANKS);
}

bool cells_next(struct cells *cells, struct span *cell) {
    if (layout_has_fields(cells->layout)) {
        if (cells->ended)
            return false;
        *cell = take_field(cells);
        return true;
    }
    if (cells->rest.length == 0)
        return false;
    *cell = cells->layout == LAYOUT_SPACED ? span_take_word(&cells->rest, BLANKS)
                                           : text_take_character(&cells->rest);
    return true;
}

static bool is_at(const struct list *list, const char *set) {
    return list->rest.length > 0 && strchr(set, list->rest.start[0]);
}

static void advance(struct list *list) {
    if (list->rest.start[0] == '\n') {
        list->line++;
        list->line_start = list->rest.start + 1;
    }
    list->rest = span_after(list->rest, 1);
}

static bool take(struct list *list, const char *set) {
    const bool found = is_at(list, set);
    if (found)
        advance(list);
    return found;
}

static void skip(struct list *list, const char *set) {
    while (take(list, set))
        continue;
}

/* Only a quote or a backslash can be escaped. Others keep the backslash, and so are no cell. */
static struct span take_quoted_character(struct list *list) {
    const char *start = list->rest.start;
    if (list->rest.length > 1 && take(list, "\\") && is_at(list, QUOTES "\\"))
        start++;
    text_take_character(&list->rest);
    return (struct span){start, (size_t)(list->rest.start - start)};
}

static enum list_token next_in_string(struct list *list, char quote, struct span *cell) {
    if (list->rest.length == 0 || is_at(list, "\n"))
        return LIST_BROKEN;
    if (take(list, (const char[]){quote, '\0'}))
        return LIST_ROW_END;
    *cell = take_quoted_character(list);
    return LIST_CELL;
}

static enum list_token next_in_brackets(struct list *list, struct span *cell) {
    if (take(list, CLOSERS))
        return LIST_ROW_END;
    if (list->rest.length == 0 || is_at(list, "," OPENERS))
        return LIST_BROKEN;
    *cell = (struct span){list->rest.start, 0};
    if (!take(list, QUOTES)) {
        *cell = span_take_word(&list->rest, "," SPACES OPENERS CLOSERS);
        return LIST_CELL;
    }
    const char quote = cell->start[0];
    enum list_token token = LIST_CELL;
    for (struct span part; (token = next_in_string(list, quote, &part)) == LIST_CELL;) {
        const char *start = cell->length > 0 ? cell->start : part.start;
        *cell = (struct span){start, (size_t)(list->rest.start - start)};
    }
    return token == LIST_ROW_END ? LIST_CELL : LIST_BROKEN;
}

enum list_token list_next(struct list *list, struct span *cell) {
    if (!list->quote) {
        skip(list, SPACES);
        take(list, ",");
        skip(list, SPACES);
    }
    if (!list->is_in_row) {
        if (is_at(list, QUOTES))
            list->quote = list->rest.start[0];
        if (!take(list, OPENERS QUOTES)) {
            if (list->has_outer_brackets && !take(list, CLOSERS))
                return LIST_BROKEN;
            skip(list, SPACES ",;)}");
            return LIST_END;
        }
        if (!list->quote)
            skip(list, SPACES);
    }
    const enum list_token token =
        list->quote ? next_in_string(list, list->quote, cell) : next_in_brackets(list, cell);
    list->is_in_row = token == LIST_CELL;
    if (!list->is_in_row)
        list->quote = '\0';
    return token;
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
    skip(&list, BLANKS);
    return token == LIST_ROW_END && has_sign &&
           (list.rest.length == 0 || is_at(&list, ",\n" CLOSERS));
}

bool list_find(struct span text, struct list *list) {
    struct list at = {.rest = text, .line_start = text.start, .line = 1};
    for (; at.rest.length > 0 && at.rest.start - text.start < MOST_BYTES_ABOVE; advance(&at)) {
        struct span line = at.rest;
        if (at.rest.start == at.line_start && !is_at(&at, "\n") &&
            is_padded_rule(span_take_word(&line, "\n")))
            return false;
        if (!is_at(&at, OPENERS))
            continue;
        /* Before it on its line may stand `grid =`, `array(`, `"grid":` or `new int[][]`. */
        const struct span before =
            span_trim_end((struct span){text.start, text.length - at.rest.length}, BLANKS);
        if (before.length > 0 && !strchr("\n=(:]", before.start[before.length - 1]))
            continue;
        at.above = (struct span){text.start, (size_t)(at.line_start - text.start)};
        *list = at;
        advance(list);
        skip(list, SPACES);
        list->has_outer_brackets = true;
        if (span_trim(before, SPACES).length == 0 && starts_with_row(at)) {
            *list = at;
            return true;
        }
        if (is_at(list, OPENERS QUOTES) && starts_with_row(*list))
            return true;
    }
    return false;
}
