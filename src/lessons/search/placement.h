/* What drawing.c needs of placement.c. */
#pragma once

#include "shared.h"

enum {
    DRAWING_MOST_NODES = 150, /* beyond these there is only the tree */
    DRAWING_MOST_EDGES = 450,
};

/* Cut short where it is long. */
struct phrase name_label(const struct graph *graph, uint32_t node);

/* Its weight, or a ratio that is read along its arrow. Empty if all edges cost 1. */
struct phrase edge_label(const struct search_problem *problem, uint32_t edge);

/* Places the drawing, and returns the part of it that is in sight. The scene is set to show that,
 * until diagram_end. */
struct rect drawing_fit(struct moment moment, struct view *view, struct rect area,
                        struct scene *scene);
