/* Paints a scene as real shapes. */
#pragma once

#include "canvas.h"

/* As large as fits the box, from its top left corner. Returns whether every grid had room for the
 * marks on its tiles. */
bool shapes_paint(const struct canvas *canvas, const struct scene *scene, struct box box);

/* Its part for grids. One unit of `box` is `scale` units of the canvas. */
bool shapes_paint_grid(const struct canvas *canvas, struct box box, const struct grid *grid,
                       double scale);
