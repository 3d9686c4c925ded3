/* Fits a drawing of nodes and edges into a rectangle, so that nothing hides anything else. Nodes
 * move a little from where they were wanted, edges bend round strangers, and labels slide along
 * their edges. */
#pragma once

#include "towerviz/scene/rect.h"

enum {
    CURVE_POINTS = 17
};

struct network_node {
    struct vector wanted; /* in any unit, the same both ways */
    struct rect box;      /* its size is given, and its place is the result */
};

struct network_edge {
    uint32_t from, to;
    int label_width; /* 0 for none */

    /* The result. The curve goes from the rim of one node to the rim of the other. */
    struct vector curve[CURVE_POINTS];
    struct vector label; /* its top left corner */
};

struct network {
    struct network_node *nodes;
    struct network_edge *edges;
    size_t node_count, edge_count;
    bool keeps_columns; /* nodes move only up and down, and the drawing may be stretched at will */
    bool is_picture;    /* nodes are round, and labels need not be on whole columns and rows */

    /* For columns and rows of the result: where a wanted 0,0 lies, and how long a unit is. */
    struct vector origin, unit;
};

/* Within 0,0 and `size`, in columns and rows. */
void network_place(struct network *network, struct point size);

/* Only the edges and their labels, for nodes whose boxes are in place already. */
void network_route(struct network *network, struct point size);
