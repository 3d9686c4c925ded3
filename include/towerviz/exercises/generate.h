/* Makes maps. What a recipe gives is the same in every release, so the order of the random draws
 * here and in terrain.c may never change. */
#pragma once

#include "towerviz/exercises/mistakes.h"
#include "towerviz/grid/terrain.h"

struct recipe {
    enum terrain_kind kind;
    uint64_t width, height, towers;
    const char *seed;
    struct mistake_set exposes;
};

/* Sets `unexposed` to those of the mistakes asked for that give the right answer on the map all
 * the same. Null on failure. */
struct map *generate(const struct recipe *recipe, struct mistake_set *unexposed,
                     struct error *error);

/* Why no map of this recipe can show the mistake, or null if one might. */
const char *generate_obstacle(const struct recipe *recipe, enum mistake mistake);
