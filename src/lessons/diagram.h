/* What the lessons that draw a diagram have in common. */
#pragma once

#include "towerviz/base/reader.h"
#include "towerviz/lessons/mode.h"

/* Such a lesson's own struct starts with this one. */
struct diagram_problem {
    struct problem problem;
    struct heading heading;
};

/* Allocates `size` zeroed bytes for the lesson's struct, and has `fill` read and search. Null on
 * failure. */
struct problem *diagram_solve(const struct lesson *lesson, size_t size, struct input *input,
                              struct loading *loading,
                              bool (*fill)(struct problem *problem, struct reader *reader,
                                           struct loading *loading));

/* Where a window starts: at `followed`, moved by `*shift` steps, and kept from 0 to `last`. Steps
 * that would lead past an end are taken back. */
int diagram_window(int followed, int *shift, int step, int last);

/* For a diagram in which Up and Down do what the shifted arrows do. */
int *diagram_shift_down(const struct view *view);

/* Cuts a side panel off the pane, unless that would leave less than `least` columns. */
struct rect diagram_cut_side(struct rect *pane, int least);

/* At the bottom of the side panel, from which their rows are cut. */
void diagram_draw_notes(const struct problem *problem, struct rect *side, struct scene *scene);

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
