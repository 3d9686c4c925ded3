/* Notices towers that were probably meant as walls or floor, and names the options for them. */
#pragma once

#include "towerviz/grid/map.h"

/* With `is_doubtful` unset, only a map with no floor at all gets a warning. */
void advise_on_legend(const struct map *map, bool is_doubtful, struct warnings *warnings);
