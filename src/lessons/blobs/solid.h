/* Draws the cubes of a case as a solid, seen from above and from one side. */
#pragma once

#include "flood.h"
#include "rulers.h"
#include "towerviz/scene/scene.h"

enum {
    SOLID_MOST_BLOCKS = 24 /* along each axis */
};

/* A case as a grid of blocks, so that drawing takes the same time for any number of cubes. A block
 * is one part of each ruler, or in a large case several. Unlike cubes, blocks never overlap. */
struct solid {
    uint32_t case_index;
    int counts[AXIS_COUNT];
    int stride; /* the most parts of a ruler that one block spans */
    double edges[AXIS_COUNT]
                [SOLID_MOST_BLOCKS + 1]; /* where blocks meet, in cubes from the first */
    /* When the first cube in each block is flooded; 0 if it has none. */
    uint32_t ticks[SOLID_MOST_BLOCKS][SOLID_MOST_BLOCKS][SOLID_MOST_BLOCKS];
};

void solid_build(struct solid *solid, const struct flood *flood,
                 const struct rulers rulers[AXIS_COUNT], uint32_t case_index);

/* As large as fits the area. */
void solid_draw(const struct solid *solid, const struct flood *flood, uint32_t tick,
                struct rect area, struct scene *scene);
