/* Reads a grid as programs write it: `[[2,1],[0,1]]`, `{{'A','.'}}` or `["A.B", "..."]`. */
#pragma once

#include "towerviz/base/span.h"

enum list_token {
    LIST_CELL,
    LIST_ROW_END,
    LIST_END,
    LIST_BROKEN,
};

struct list {
    struct span above; /* the lines before it */
    struct span rest;
    const char *line_start; /* of the line that `rest` starts in */
    size_t line;
    bool has_outer_brackets, is_in_row;
    char quote; /* that ends the current row, if it is a string; else 0 */
};

/* Whether a list starts near the top of the text, to judge by its first row. */
bool list_find(struct span text, struct list *list);

/* `cell` comes without its quotes. After LIST_END, `rest` is the text below the list. */
enum list_token list_next(struct list *list, struct span *cell);
