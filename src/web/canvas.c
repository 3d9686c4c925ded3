/* The painter of shapes, on a browser's canvas. */
#include "browser.h"

static void path_line(struct painter *painter, const struct vector *points, size_t count) {
    (void)painter;
    for (size_t i = 0; i < count; i++)
        (i == 0 ? canvas_move : canvas_line)(points[i].x, points[i].y);
}

static void path_box(struct painter *painter, struct box box, double radius) {
    (void)painter;
    canvas_box(box.x, box.y, box.width, box.height, radius);
}

static void fill(struct painter *painter, rgb colour) {
    (void)painter;
    canvas_fill(colour);
}

static void stroke(struct painter *painter, rgb colour, double width, double dash) {
    (void)painter;
    canvas_stroke(colour, width, dash);
}

static void draw_text(struct painter *painter, struct vector start, struct span text, double size,
                      enum font font, rgb colour) {
    (void)painter;
    canvas_text(text.start, text.length, start.x, start.y, size, font, colour);
}

static double measure_text(struct painter *painter, struct span text, enum font font) {
    (void)painter;
    return canvas_text_width(text.start, text.length, font);
}

static void draw_pixels(struct painter *painter, struct box box, const rgb *pixels, int columns,
                        int rows) {
    (void)painter;
    canvas_pixels(pixels, columns, rows, box.x, box.y, box.width, box.height);
}

static void clip(struct painter *painter, const struct box *box) {
    if (box)
        path_box(painter, *box, 0);
    canvas_clip(box != NULL);
}

struct painter canvas_painter(enum theme theme) {
    const double least_marked_cell = 7; /* in the page's pixels */
    return (struct painter){
        path_line,    path_box,    fill, stroke,         draw_text,
        measure_text, draw_pixels, clip, .theme = theme, .min_marked_cell = least_marked_cell};
}
