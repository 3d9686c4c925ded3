/* Splits the text of a map into cells: a line at a time, or as a program's list. */
#pragma once

#include "legend.h"

enum row_layout {
    LAYOUT_PLAIN,
    LAYOUT_TABS,
    LAYOUT_COMMAS,
    LAYOUT_SEMICOLONS,
    LAYOUT_SPACED,
    LAYOUT_BLANK_FLOOR,
    LAYOUT_LIST, /* not split into lines, but by list_next */
};

/* What stands between two cells; empty where each character is a cell. */
const char *layout_separator(enum row_layout layout);

/* Whether it is a spreadsheet's, where a cell can be empty or in quotes. */
bool layout_has_fields(enum row_layout layout);

struct cells {
    enum row_layout layout;
    struct span rest;
    bool ended;
};

/* Blanks after the row are left out. */
struct cells cells_of(struct span line, enum row_layout layout);

/* Between separators there may be nothing, or more than a character. */
bool cells_next(struct cells *cells, struct span *cell);

/* Whether it is the line above the notes, with any quotes and separators that a spreadsheet adds.
 */
bool is_padded_rule(struct span line);

/* A grid as programs write it: `[[2,1],[0,1]]`, `{{'A','.'}}` or `["A.B", "..."]`. */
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
    struct span string; /* what is left of the current row, if it is a string */
};

/* Whether a list starts near the top of the text, to judge by its first row. */
bool list_find(struct span text, struct list *list);

/* `cell` comes without its quotes. After LIST_END, `rest` is the text below the list. */
enum list_token list_next(struct list *list, struct span *cell);
