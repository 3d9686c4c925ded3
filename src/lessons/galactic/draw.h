/* Draws the clusters as trees. */
#pragma once

#include "galaxy.h"
#include "towerviz/scene/diagram.h"

enum {
    FOREST_LEAST_WIDTH = 44
};

/* Returns how many clusters there was no room for. */
uint32_t forest_draw(const struct forest *forest, uint32_t tick, struct view *view,
                     struct rect area, struct scene *scene);
