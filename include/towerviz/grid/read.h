/* Turns a file into a map. towerviz(5) describes the forms that a file may have. */
#pragma once

#include "towerviz/base/input.h"
#include "towerviz/grid/map.h"

/* Characters that mean wall or floor, besides `#` and `.`. Either may be null. */
struct legend_choice {
    const char *wall, *floor;
};

/* Null on failure. Whatever had to be inferred is said in `warnings`. */
struct map *read_map(struct input *input, struct legend_choice legend, struct warnings *warnings,
                     struct progress *progress, struct error *error);

/* From the start of a text: whether it has sizes that its rows fit, or else shows floor and walls.
 * `has_costs` counts digits as floor, as they are in a maze. */
bool text_looks_like_map(struct span head, bool has_costs);

/* For a map that is already in memory, in the usual legend. */
struct map *read_map_text(const char *text, struct error *error);
