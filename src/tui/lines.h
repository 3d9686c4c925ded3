/* Lines made of characters. */
#pragma once

#include "pen.h"

/* What the lines so far have put into one character. */
struct junction {
    uint8_t sides[DIRECTION_COUNT]; /* the tone of the line from its middle to each side */
    uint8_t dots;                   /* of slanted lines, as a braille pattern numbers them */
    uint8_t tone;                   /* the loudest of those */
    bool has_tip;
};

/* `junctions` has one for each character of a screen so many columns wide. */
void paint_line(const struct pen *pen, const struct item *item, struct junction *junctions,
                int columns);
