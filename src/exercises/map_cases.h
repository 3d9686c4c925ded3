/* Maps as the cases of an exercise. */
#pragma once

#include "towerviz/exercises/exercise.h"
#include "towerviz/grid/map.h"

enum {
    PUZZLE_MOST_SIDE = 30,
    LARGE_MAP_CELLS = 20 * 20,
};

/* 552 steps from S to E, on a map of the largest size. */
extern const char long_corridor[];

/* The width, the height and the rows. It takes over `map`, which may be null. To be freed; null on
 * failure. */
char *map_into_case(struct map *map, struct error *error);

/* Cuts rows and columns, and clears cells. In a maze the start and the goal stay. */
bool shrink_map(const char *input, bool keeps_towers, const struct shrinker *shrinker,
                struct error *error);

/* Whether a program passes an oblong map that it has failed, once it is given the height first. */
bool reads_height_first(const struct evidence *evidence, bool *does, struct error *error);
