/* Draws the search's layers as columns, with the edges between them. */
#pragma once

#include "study.h"

/* The columns that the layers up to `last` take, or more than `most` if they take more. */
int tree_width(const struct graph_problem *problem, uint32_t last, int most);

void tree_draw(const struct graph_problem *problem, struct step step, const struct view *view,
               struct rect area, struct scene *scene);

/* How a node looks at this step, without its label. */
struct tile tree_node_tile(const struct bfs *bfs, struct step step, uint32_t place);
