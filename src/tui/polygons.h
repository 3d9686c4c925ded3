/* Polygons made of block characters. */
#pragma once

#include "pen.h"

/* It needs 256 colours. The rest of the item's area gets the colour of the
 * page. */
void paint_polygons(const struct pen *pen, const struct item *item);
