/* Splits one line of a map file into cells. */
#pragma once

#include "towerviz/base/span.h"

enum layout {
    LAYOUT_PLAIN,
    LAYOUT_TABS,
    LAYOUT_COMMAS,
    LAYOUT_SEMICOLONS,
    LAYOUT_SPACED,
    LAYOUT_BLANK_FLOOR,
    LAYOUT_LIST, /* not split into lines, but by list.h */
};

/* What stands between two cells; empty where each character is a cell. */
const char *layout_separator(enum layout layout);

/* Whether it is a spreadsheet's, where a cell can be empty or in quotes. */
bool layout_has_fields(enum layout layout);

struct cells {
    enum layout layout;
    struct span rest;
    bool ended;
};

/* Blanks after the row are left out. */
struct cells cells_of(struct span line, enum layout layout);

/* Between separators there may be nothing, or more than a character. */
bool cells_next(struct cells *cells, struct span *cell);
