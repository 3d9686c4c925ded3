/* Rectangles on the screen, in columns and rows. */
#pragma once

#include "towerviz/base/basics.h"

struct rect {
    int x, y, width, height;
};

/* A point that need not be on a whole column or row. */
struct vector {
    double x, y;
};

static inline struct vector middle_of(struct point at) {
    return (struct vector){at.x + 0.5, at.y + 0.5};
}

static inline bool rect_is_empty(struct rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_contains(struct rect rect, struct point at) {
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width &&
           at.y < rect.y + rect.height;
}

/* These cut a strip off `rect` and return it. The strip is smaller if `rect` runs out. */
struct rect rect_cut_top(struct rect *rect, int rows);
struct rect rect_cut_bottom(struct rect *rect, int rows);
struct rect rect_cut_left(struct rect *rect, int columns);
struct rect rect_cut_right(struct rect *rect, int columns);

struct rect rect_inset(struct rect rect, int columns, int rows);

/* A rectangle of at most this size, in the middle of `around`. */
struct rect rect_centred(struct rect around, int width, int height);
