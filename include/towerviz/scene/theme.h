/* What each role looks like. Drawing code names roles, and only this module knows colours. */
#pragma once

#include "towerviz/base/basics.h"

enum role {
    ROLE_PLAIN,
    ROLE_FAINT,
    ROLE_ACCENT,
    ROLE_BAR,
    ROLE_SELECTED,
    ROLE_NOTICE,
    ROLE_ERROR,
    ROLE_CURSOR,
    ROLE_RIGHT,
    ROLE_MISSED,
    ROLE_WRONG,
    /* Cells, from the quietest to the loudest. */
    ROLE_FLOOR,
    ROLE_MIXED, /* floor and walls, too far off to tell apart */
    ROLE_WALL,
    ROLE_SHADE, /* a step on a scale, from near to far */
    ROLE_TERRITORY,
    ROLE_FRONTIER,
    ROLE_TIE,
    ROLE_COUNT,
};

enum {
    HUES_RICH = 8,  /* with 256 colours */
    HUES_BASIC = 6, /* with 8, of which black and white are spoken for */
};

/* A hue for each size of palette, since neighbours must differ in both. */
struct tint {
    uint8_t rich, basic;
};

struct style {
    enum role role;
    struct tint tint; /* of a territory or a frontier; or which shade, below HUES_RICH */
    bool bold;
};

static inline struct style style_of(enum role role) {
    return (struct style){.role = role};
}

static inline struct style style_bold(enum role role) {
    return (struct style){.role = role, .bold = true};
}

enum theme {
    THEME_DARK,
    THEME_LIGHT,
    THEME_MONO,
    THEME_COUNT,
};

const char *theme_name(enum theme theme);
bool theme_from_name(const char *name, enum theme *theme);

enum depth {
    DEPTH_NONE,
    DEPTH_BASIC,
    DEPTH_RICH,
};

enum {
    COLOUR_DEFAULT = -1
};

/* Stands in for a shade where the palette has none. */
enum texture {
    TEXTURE_NONE,
    TEXTURE_FRONTIER,
    TEXTURE_WALL,
};

/* Colours are numbers in xterm's palette. */
struct ink {
    int text, ground;
    enum texture texture;
    bool bold, reverse, underline;
};

struct ink theme_ink(enum theme theme, enum depth depth, struct style style);

struct rgb {
    uint8_t red, green, blue;
};

/* For the colours of DEPTH_RICH, which are the same in every terminal. */
struct rgb theme_rgb(int colour);
