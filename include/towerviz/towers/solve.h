/* The answer alone, for `towerviz solve`. On a large map most of the engine's time goes into the
 * memory for its record, so this search keeps none: it takes two bytes a cell, and not twelve. */
#pragma once

#include "towerviz/grid/map.h"

/* Whether the map has few enough towers, all with IDs of one byte. */
bool solve_can_take(const struct map *map);
bool solve_and_write(FILE *out, const struct map *map, struct error *error);
