/* Shares out the room beside a figure among panels that each want some rows. */
#pragma once

#include "towerviz/scene/scene.h"

enum {
    PANEL_MIN_WIDTH = 30
};

struct panel {
    int least, wanted; /* rows; a panel that wants none is left out */
    int rank;          /* from 0; the lowest is served first */
    struct rect area;  /* the result: empty if it got no room */
};

/* A wide area is split into columns of this width. */
int panels_width(struct rect area);
int panels_rows(struct rect area); /* of all those columns together */

/* Within a column, panels stand in the order given. */
void panels_place(struct panel *panels, int count, struct rect area);

/* The line under a list that shows only `count` rows of `total`. */
void panel_draw_pager(struct scene *scene, struct rect line, size_t first, size_t count,
                      size_t total);

/* For panels that need no haggling: hands out rows in order, column after column. */
struct flow {
    struct rect column, rest;
};

struct flow flow_in(struct rect area);

/* Fewer rows than asked for if the room runs out. */
struct rect flow_take(struct flow *flow, int rows);
void flow_paragraph(struct flow *flow, struct scene *scene, struct style style, const char *text);

enum {
    MENU_MOST_ITEMS = 32
};

struct menu_item {
    const char *name, *summary;
    const char *remark; /* at the right edge; may be null */
};

struct menu {
    const char *heading;
    struct menu_item items[MENU_MOST_ITEMS];
    int count, chosen;
    int first; /* the items before it are left out */
};

/* Past one end it comes to the other. */
void menu_move(struct menu *menu, int step);

/* In a box in the middle of `area`. Returns a few rows below the items, to describe the chosen. */
struct rect menu_draw(const struct menu *menu, struct rect area, struct scene *scene);
