/* What each role looks like. Drawing code names roles, and only this module knows colours. */
#pragma once

#include "towerviz/base/basics.h"

enum role {
    ROLE_PLAIN,
    ROLE_FAINT,
    ROLE_ACCENT,
    ROLE_FRESH, /* text and lines about what has just happened */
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

/* A colour, written 0xRRGGBB. */
typedef uint32_t rgb;

static inline uint8_t rgb_red(rgb colour) {
    return (uint8_t)(colour >> 16);
}

static inline uint8_t rgb_green(rgb colour) {
    return (uint8_t)(colour >> 8);
}

static inline uint8_t rgb_blue(rgb colour) {
    return (uint8_t)colour;
}

struct colours {
    rgb text, ground;
};

/* For pictures, which can have any colour. */
struct colours theme_colours(enum theme theme, struct style style);

/* For a cell too small for a letter. The mono theme then tells territories apart by greys. */
rgb theme_pixel(enum theme theme, struct style style);

/* How a face of a solid is turned. */
enum lighting {
    IN_SHADOW,
    SIDE_LIT,
    FULLY_LIT,
};

/* A ground as it looks on such a face. */
rgb theme_lit(rgb ground, enum lighting lighting);

/* How many colours a terminal has: none, 8 or 256. */
enum depth {
    DEPTH_NONE,
    DEPTH_BASIC,
    DEPTH_RICH,
};

enum {
    COLOUR_DEFAULT = 0x1000000 /* not an RGB value: the terminal's own colour */
};

/* A pattern of characters, for a role that the terminal has no colour for. */
enum texture {
    TEXTURE_NONE,
    TEXTURE_FRONTIER,
    TEXTURE_WALL,
};

/* A style as a terminal can show it. At DEPTH_BASIC each channel is either 0x00 or 0xFF. */
struct ink {
    struct colours colours;
    enum texture texture;
    bool bold, reverse, underline;
};

struct ink theme_ink(enum theme theme, enum depth depth, struct style style);

/* For a tower with no room for brackets: its hue on the page, underlined. Plain reverse video would
 * make it look like a tie. */
struct ink theme_reversed_ink(enum theme theme, enum depth depth, struct style style);

/* xterm's palette, for terminals and GIFs. */
enum {
    XTERM_FIRST = 16, /* the colours below this number differ from terminal to terminal */
    XTERM_COLOURS = 256,
};

rgb xterm_colour(int number);
int xterm_nearest(rgb colour);
