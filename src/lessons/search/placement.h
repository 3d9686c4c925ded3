/* What drawing.c needs of placement.c. */
#pragma once

#include "graph.h"

enum {
    DRAWING_MOST_NODES = 150, /* beyond these there is only the tree */
    DRAWING_MOST_EDGES = 450,
    NAME_MOST_WIDTH = 14,
};

/* Holds a drawing still while its graph is edited. They are set, from the drawing as it stands,
 * when it is first drawn and again for another pane or zoom. */
struct pins {
    bool are_set;
    struct rect area; /* that they were set for */
    int zoom;
    struct fit {
        double scale;      /* of the drawing's columns and rows, on the screen */
        struct point size; /* of the whole drawing */
        struct node_form form;
    } fit;
    struct vector origin, unit; /* as in the network */

    /* Where nodes were put, which is not quite at their positions. */
    struct pin {
        struct position position;
        struct vector centre;
    } nodes[DRAWING_MOST_NODES];
    size_t count;

    /* The window keeps this box in sight. It is the cursor's, unless the mouse is at work. */
    struct rect followed;
    bool ignores_cursor;

    /* As last drawn. */
    struct rect window;
    struct placement placement;
};

/* Shows the drawing itself, held by these pins. A graph without positions gets those of its
 * columns. Fails for one that is too large to draw. */
bool drawing_pin(struct graph_problem *problem, struct pins *pins, struct error *error);

static inline struct vector centre_of_box(struct rect box) {
    return (struct vector){box.x + box.width / 2.0, box.y + box.height / 2.0};
}

/* Cut short where it is longer than that. */
struct phrase name_label(const struct graph *graph, uint32_t node, int most_width);

/* Its weight, or a ratio that is read along its arrow. Empty if all edges cost 1. */
struct phrase edge_label(const struct graph_problem *problem, uint32_t edge);

/* Places the drawing, and returns the part of it that is in sight. The scene is set to show that,
 * until diagram_end. */
struct rect drawing_fit(struct frame frame, struct view *view, struct rect area,
                        struct scene *scene);
