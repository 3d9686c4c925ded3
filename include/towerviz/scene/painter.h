/* Turns a scene into shapes, which cairo or any other drawing library can then draw. */
#pragma once

#include "towerviz/scene/scene.h"

/* In the painter's own units, as are all lengths here. */
struct box {
    double x, y, width, height;
};

enum font {
    FONT_REGULAR,
    FONT_BOLD,
    FONT_CODE, /* the only one in which all characters are as wide */
};

static inline enum font font_of(struct style style) {
    return style.bold ? FONT_BOLD : FONT_REGULAR;
}

/* A drawing library is wrapped in a struct that has this as its first member. */
struct painter {
    /* These two add to the path. A square box with a radius of half its side is a circle. */
    void (*path_line)(struct painter *, const struct vector *points, size_t count);
    void (*path_box)(struct painter *, struct box box, double corner_radius);
    /* These two paint the path and then empty it. A dash of length 0 gives a solid line. */
    void (*fill)(struct painter *, rgb colour);
    void (*stroke)(struct painter *, rgb colour, double width, double dash);
    /* One line, from the middle of its left end; and its width in a font of size 1. */
    void (*text)(struct painter *, struct vector start, struct span text, double size,
                 enum font font, rgb colour);
    double (*text_width)(struct painter *, struct span text, enum font font);
    /* An image, row after row, stretched over the box without blurring. */
    void (*pixels)(struct painter *, struct box box, const rgb *pixels, int columns, int rows);
    /* Nothing is painted outside the box until this is called with null. */
    void (*clip)(struct painter *, const struct box *box);

    enum theme theme;
    bool for_pencil;        /* grids get dark lines, and floor cells are left empty */
    double min_marked_cell; /* a large grid with smaller cells than this is painted as pixels */
    bool omitted_marks;     /* set when a grid is painted as pixels */
    bool incomplete;        /* set when memory runs out */
};

/* As large as fits the box, from its top left corner. */
void paint_scene(struct painter *painter, const struct scene *scene, struct box box);

/* One line in the middle of the box, and smaller where it would not fit otherwise. */
void paint_label(struct painter *painter, struct box box, struct span text, double size,
                 enum font font, rgb colour);
/* Wrapped to the box in rows of this height, or in lower ones where it would not fit otherwise. */
void paint_prose(struct painter *painter, struct box box, double row_height, struct style style,
                 struct span text);

/* The room that prose takes in rows of this height, if it may be `width` wide. */
struct box prose_extent(struct painter *painter, double width, double row_height, bool bold,
                        struct span text);

/* Widens `ink`, which may be empty, to hold all that paint_scene would leave on the page. */
void add_ink_of_scene(struct box *ink, const struct scene *scene, struct box box, enum theme theme);

void paint_box(struct painter *painter, struct box box, double corner_radius, rgb colour);
