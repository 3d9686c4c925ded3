/* A picture made of block characters, each of which has four quarters in two colours. A quarter is
 * half a column wide and half a row high, so two side by side make a square. */
#pragma once

#include "pen.h"

enum {
    MOSAIC_MOST_INKS = 128
};

struct mosaic {
    const struct pen *pen;
    struct rect area;  /* in characters */
    uint8_t *quarters; /* row after row, each the number of an ink whose ground it shows */
    struct ink inks[MOSAIC_MOST_INKS];
    int ink_count;
};

/* All in the colour of the page. If this succeeds, mosaic_finish must follow. */
bool mosaic_init(struct mosaic *mosaic, const struct pen *pen, struct rect area);
void mosaic_finish(struct mosaic *mosaic);

/* The ink whose ground has the colour of this one's text. */
struct ink ink_inverse(struct ink ink);

/* `quarters` counts from the top left of the screen, and may reach beyond the mosaic. */
void mosaic_fill(struct mosaic *mosaic, struct rect quarters, struct ink ink);

/* The ink of a character whose quarters are all alike, or null. */
const struct ink *mosaic_plain_ink(const struct mosaic *mosaic, struct point character);

void mosaic_paint(const struct mosaic *mosaic);
