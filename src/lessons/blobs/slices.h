/* Draws the z-slices of the case that a tick belongs to, side by side. */
#pragma once

#include "flood.h"
#include "towerviz/scene/diagram.h"

/* Where along one axis each column, row or slice of the drawing lies. There is a mark wherever a
 * cube starts or ends, so no overlap is lost and a long gap takes one mark. */
struct rulers {
    int64_t *marks; /* those of each case in turn */
    size_t count, capacity;
    size_t *first; /* where each case's marks start, then where the last case's end */
};

bool rulers_init(struct rulers *rulers, const struct cubes *cubes, enum axis axis,
                 struct error *error);
void rulers_finish(struct rulers *rulers);

/* Blobs are counted from 1 and lettered from A. */
static inline char blob_letter(uint32_t blob) {
    return (char)('A' + (blob - 1) % ('Z' - 'A' + 1));
}

/* Returns which part of space is in sight. */
struct phrase slices_draw(const struct flood *flood, const struct rulers rulers[AXIS_COUNT],
                          uint32_t tick, struct view *view, struct rect area, struct scene *scene);
