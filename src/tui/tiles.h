/* Paints a scene's grids. */
#pragma once

#include "pen.h"

void tiles_paint(const struct pen *pen, struct rect area, const struct tile *tile);
void tiles_paint_grid(const struct pen *pen, struct rect area, const struct grid *grid);
