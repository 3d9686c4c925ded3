/* Finds things in a pinned drawing. A point here is in the drawing's own columns and rows. */
#pragma once

#include "placement.h"

/* The middle of a character on the screen. */
struct vector drawing_point(const struct drawing *drawing, struct point screen);

/* The position that puts a node's centre there, or as near as the drawing reaches. */
struct position drawing_position(const struct drawing *drawing, struct vector point);

/* NO_NODE or NO_EDGE if there is none. */
uint32_t drawing_node_at(const struct drawing *drawing, struct vector point, uint32_t except);
uint32_t drawing_edge_at(const struct graph_problem *problem, struct vector point);

/* In sight and clear of nodes and edges, if there is such a point, and as near as may be. */
struct vector drawing_free_point(const struct drawing *drawing, struct vector near);
