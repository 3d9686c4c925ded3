/* The walls of each kind of map. */
#pragma once

#include "towerviz/base/random.h"
#include "towerviz/grid/map.h"

enum terrain_kind {
    KIND_OPEN,
    KIND_RANDOM,
    KIND_MAZE,
    KIND_ROOMS,
    KIND_CAVES,
    KIND_COUNT,
};

const char *terrain_kind_name(enum terrain_kind kind);

/* The map starts as all floor. */
bool terrain_build(struct map *map, enum terrain_kind kind, struct random *random,
                   struct error *error);
