/* Large letters, made of blocks. A pixel of theirs is two quarters of a character, side by side. */
#pragma once

#include "mosaic.h"

enum face {
    FACE_SMALL, /* five pixels high, and without small letters */
    FACE_LARGE, /* seven */
    FACE_COUNT,
};

struct lettering {
    enum face face;
    int scale; /* 0 for ordinary characters */
};

/* In quarters. The width is 0 if the face lacks one of the characters. */
struct point letters_size(struct span text, struct lettering lettering);

/* The largest in which the text takes no more than `room`, in quarters. */
struct lettering letters_fitting(struct span text, struct point room);

/* In the middle of `quarters`, in the ink's colour of text. */
void letters_draw(struct mosaic *mosaic, struct rect quarters, struct span text,
                  struct lettering lettering, struct ink ink);
