/* Small changes that make a map likelier to expose a mistake, each at a random place. None changes
 * the number of towers, and the caller checks whether it worked. */
#pragma once

#include "towerviz/exercises/generate.h"

/* What a map must have for a mistake to show. */
struct trap_needs {
    bool tie, rivals, two_rows;
};

struct trap_needs trap_needs(enum mistake mistake);

void traps_set(struct map *map, enum kind kind, enum mistake mistake, struct random *random);
