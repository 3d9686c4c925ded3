/* Draws the z-slices of the case that a tick belongs to, side by side. */
#pragma once

#include "study.h"

/* Returns which part of space is in sight. */
struct phrase slices_draw(const struct blobs_problem *problem, uint32_t tick, struct shift *shift,
                          struct rect area, struct scene *scene);
