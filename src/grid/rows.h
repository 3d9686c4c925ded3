/* Walks the rows of a map file under one reading: first to see whether it fits, then to fill in
 * the map. */
#pragma once

#include "cells.h"

/* One guess at how the rows are written. */
struct reading {
    enum row_layout layout;
    size_t width, height;  /* 0 where the rows are to tell */
    bool drops_empty_rows; /* a row of empty cells is a gap in the file, not floor */
};

struct rows_source {
    struct lines lines;
    const struct legend *legend;
    struct progress *progress;
    struct list list; /* for LAYOUT_LIST */
};

/* What a walk found, as far as it got. */
struct rows_found {
    size_t rows;
    size_t narrowest, widest;                 /* in cells, without the blanks after a row */
    size_t narrowest_typed;                   /* with those blanks */
    bool has_floor, has_blank, has_separator; /* as a cell */
    size_t cells_in_first_row;
    size_t floor_like_towers; /* these two only where blanks stand between cells */
    bool has_uneven_gaps;
    size_t inner_gap; /* the number of an empty line between two rows, or 0 */
    struct span notes;
};

/* With a null `map` it only checks. */
bool rows_walk(const struct rows_source *source, const struct reading *reading, struct map *map,
               struct rows_found *found, struct error *error);
