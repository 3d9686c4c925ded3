/* Grids and nodes made of characters. */
#pragma once

#include "pen.h"

void paint_grid(const struct pen *pen, struct rect area, const struct grid *grid);
void paint_node(const struct pen *pen, struct rect area, const struct node *node);
