/* The walls of each kind of map. */
#pragma once

#include "towerviz/base/random.h"
#include "towerviz/grid/map.h"

enum kind {
    KIND_OPEN,
    KIND_RANDOM,
    KIND_MAZE,
    KIND_ROOMS,
    KIND_CAVES,
    KIND_COUNT,
};

const char *kind_name(enum kind kind);

/* The map starts as all floor. */
bool terrain_build(struct map *map, enum kind kind, struct random *random, struct error *error);
