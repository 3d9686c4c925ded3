/* Decides how a map file is written, by trying readings in a fixed order. The first that fits
 * wins. If none does, the one that got furthest explains why. */
#pragma once

#include "header.h"
#include "rows.h"

struct choice {
    struct rows_source source;
    struct reading reading; /* with both sizes known */
    struct rows_found found;
};

/* `choice->source` must be set. */
bool choose_with_sizes(struct choice *choice, const struct header *header, struct error *error);
bool choose_list(struct choice *choice, struct error *error);
bool choose_without_sizes(struct choice *choice, bool allow_ragged, struct error *error);
