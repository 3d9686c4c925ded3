/* How a map file is written. It is found first, and then the file is read by it. */
#pragma once

#include "header.h"
#include "rows.h"

struct map_form {
    struct header header;
    struct rows_source source;
    struct reading reading; /* once one fits, it has both sizes */
    struct rows_found found;
};

/* The form keeps `text` and `legend`. A Moving AI map adds its letters to the legend. */
bool form_find(struct map_form *form, struct span text, struct legend *legend,
               struct warnings *warnings, struct progress *progress, struct error *error);

/* The text of the rows alone. */
struct span form_rows(const struct map_form *form);

/* Whether there are short rows to fill out, although blanks are not the only floor. */
bool form_pads_mixed_floor(const struct map_form *form);

struct map *form_read(const struct map_form *form, struct warnings *warnings, struct error *error);
