/* Puts characters on the screen, in the colours and the character set that the terminal has. */
#pragma once

#include "towerviz/scene/scene.h"

struct pen {
    enum theme theme;
    enum depth depth;
    bool ascii;
};

/* By the quarters that are filled: 1 and 2 for the upper, and 4 and 8 for the lower. */
extern const wchar_t quarter_blocks[];

struct ink pen_ink(const struct pen *pen, struct style style);

/* The symbol is one column wide. */
void pen_fill(const struct pen *pen, struct rect area, struct ink ink, wchar_t symbol);
void pen_put(const struct pen *pen, struct point at, struct ink ink, wchar_t symbol);

void pen_write(const struct pen *pen, struct point at, struct ink ink, struct span text);

/* What an empty character in this ink shows. */
wchar_t pen_blank(const struct pen *pen, struct ink ink);
