/* The whole diagram of a search on a graph: the tree, with the queue, a key and the graph itself.
 */
#pragma once

#include "study.h"

void graph_draw_step(const struct graph_problem *problem, struct step step, const struct view *view,
                     struct scene *scene);
