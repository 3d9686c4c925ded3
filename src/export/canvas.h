/* Colours and text on a cairo surface. */
#pragma once

#include "towerviz/base/error.h"
#include "towerviz/scene/scene.h"

#include <pango/pangocairo.h>
#include <stdio.h>

/* A scene's column and row, in cairo's units. */
enum {
    COLUMN = 10,
    ROW = 20,
};

struct box {
    double x, y, width, height;
};

struct colours {
    struct rgb text, ground;
};

struct canvas {
    cairo_t *cairo;
    PangoLayout *layout;
    enum theme theme;
    double advance;         /* of a character, as a share of the font's size */
    bool ruled;             /* grids are for a pencil: dark lines, and nothing on the floor */
    double least_lettered;  /* a large grid with smaller cells than this is painted as pixels */
    double image_density;   /* pixels to a unit of length, where the file keeps images as images */
    struct phrase *missing; /* lists the characters that no font has */
};

/* Takes over the surface. canvas_finish says whether anything failed on the way. */
struct canvas canvas_on(cairo_surface_t *surface, enum theme theme, struct phrase *missing);
bool canvas_finish(struct canvas *canvas, struct error *error);

/* Warns of the characters that a canvas has listed, if there are any. */
void canvas_warn_of_missing(const struct phrase *missing, const char *file, struct warnings *notes);

/* For cairo's surfaces that write to a stream; `file` is a FILE. */
cairo_status_t canvas_write(void *file, const unsigned char *bytes, unsigned int length);

struct colours canvas_colours(const struct canvas *canvas, struct style style);
void canvas_use(const struct canvas *canvas, struct rgb colour);
void canvas_fill(const struct canvas *canvas, struct box box, struct rgb colour);

/* In the current colour, centred in the box, with characters `advance` wide. */
void canvas_text(const struct canvas *canvas, struct box box, double advance, bool bold,
                 struct span text);
