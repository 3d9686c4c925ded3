/* A figure of nodes and lines that a lesson lays out anew at each step, and what it draws with. */
#pragma once

#include "towerviz/scene/figure.h"

extern const struct figure_type diagram_figure;

/* What is drawn between these two is enlarged to fill `area`, if `needed` columns and rows hold all
 * of it, or as the user has zoomed. The first returns the room that this leaves to draw in. */
struct rect diagram_begin(struct view *view, struct rect area, struct point needed,
                          struct scene *scene);
void diagram_end(const struct view *view, struct scene *scene);

/* Where a window starts: at `followed`, moved by `*shift` steps, and kept from 0 to `last`. Steps
 * that would lead past an end are taken back. */
int diagram_window(int followed, int *shift, int step, int last);

/* For a diagram in which Up and Down do the same as panning. */
int *diagram_shift_down(struct view *view);

/* Cuts a side panel off the pane, unless that would leave less than `least` columns. */
struct rect diagram_cut_side(struct rect *pane, int least, const struct scene *scene);

/* At the bottom of the side panel, from which their rows are cut. `notes` may be null. */
void diagram_draw_notes(const char *notes, struct rect *side, struct scene *scene);

/* Text at a place, cut off at the edges of `pane`. */
void diagram_put(struct scene *scene, struct rect pane, struct point at, struct style style,
                 const char *text);

/* A node one row high, with a column on each side of its label. Returns the columns that it takes,
 * which end at the edge of `pane`. */
int diagram_node(struct scene *scene, struct rect pane, struct point at, struct node node);

/* One entry of a key, if the line has room for all of it. */
void diagram_key(struct scene *scene, struct rect *line, struct style style, const char *sample,
                 const char *meaning);

/* The colour of the thing with this number, in a territory's or a frontier's shade. */
struct style diagram_style(enum role role, size_t number);
