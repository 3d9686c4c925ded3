/* Divides the screen. The figure is served first, and panels give way to it. */
#pragma once

#include "towerviz/scene/figure.h"

/* Any part may be empty. */
struct layout {
    struct rect title, figure, panels, timeline, sentence, keys;
};

enum {
    WITHOUT_PANELS = -1
};

/* With `panel_rows` above 0 the panels do not give way, if there is any room for them. */
struct layout layout_of(struct rect screen, struct figures figures, int panel_rows,
                        bool figure_alone);

/* It has no bar of keys, and no smallest cell, so the panels always keep their place. */
struct layout layout_of_picture(struct rect screen, struct figures figures, int panel_rows,
                                bool figure_alone);

/* The part of the timeline between its two numbers. */
struct rect layout_track(struct layout layout, uint32_t last);
