#include "cells.h"

#include "towerviz/base/text.h"

#include <string.h>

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
