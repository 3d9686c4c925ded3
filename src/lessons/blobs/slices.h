/* Draws the z-slices of the case that a tick belongs to, side by side. It must have a cube. */
#pragma once

#include "flood.h"
#include "rulers.h"
#include "towerviz/scene/diagram.h"

/* Blobs are counted from 1 and lettered from A. */
static inline char blob_letter(uint32_t blob) {
    return (char)('A' + (blob - 1) % ('Z' - 'A' + 1));
}

/* The columns that a tile would get in that area; 0 if the slices do not all fit. */
int slices_tile_width(const struct flood *flood, const struct rulers rulers[AXIS_COUNT],
                      uint32_t tick, struct rect area);

/* Returns which part of space is in sight. */
struct phrase slices_draw(const struct flood *flood, const struct rulers rulers[AXIS_COUNT],
                          uint32_t tick, struct view *view, struct rect area, struct scene *scene);
