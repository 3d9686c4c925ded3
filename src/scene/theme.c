#include "towerviz/scene/theme.h"

#include <string.h>

enum {
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    TRUE_BLACK = 16,
    TRUE_WHITE = 231,
};

#define INK(text_colour, ground_colour)                                                            \
    { .text = (text_colour), .ground = (ground_colour) }
#define ON_DARK(ground_colour) INK(TRUE_WHITE, ground_colour)
#define ON_PALE(ground_colour) INK(TRUE_BLACK, ground_colour)

struct hue {
    struct ink territory, frontier;
};

struct scheme {
    struct ink roles[ROLE_COUNT];
    struct hue hues[HUES_RICH];
};

/* A tie is pure white on the dark theme and pure black on the light one, and the hues keep well
 * away from it. tests/scene holds them to that, and all text to a contrast of 4.5. */
static const struct scheme
    rich_schemes[] =
        {
            [THEME_DARK] =
                {
                    .roles =
                        {
                            [ROLE_PLAIN] = INK(254, 233),
                            [ROLE_FAINT] = INK(247, 233),
                            [ROLE_ACCENT] = INK(75, 233),
                            [ROLE_BAR] = INK(254, 237),
                            [ROLE_SELECTED] = ON_DARK(25),
                            [ROLE_NOTICE] = ON_DARK(24),
                            [ROLE_ERROR] = ON_DARK(88),
                            [ROLE_CURSOR] = ON_PALE(51),
                            [ROLE_RIGHT] = ON_PALE(46),
                            [ROLE_MISSED] = INK(226, TRUE_BLACK),
                            [ROLE_WRONG] = ON_PALE(196),
                            [ROLE_FLOOR] = INK(246, 235),
                            [ROLE_MIXED] = ON_DARK(238),
                            [ROLE_WALL] = ON_DARK(242),
                            [ROLE_TIE] = ON_PALE(TRUE_WHITE),
                        },
                    .hues =
                        {
                            {ON_PALE(178), ON_PALE(220)}, /* gold */
                            {ON_DARK(90), ON_DARK(163)},  /* plum */
                            {ON_DARK(23), ON_PALE(37)},   /* teal */
                            {ON_DARK(124), ON_PALE(203)}, /* red */
                            {ON_DARK(27), ON_PALE(39)},   /* blue */
                            {ON_PALE(71), ON_PALE(82)},   /* green */
                            {ON_DARK(94), ON_PALE(208)},  /* brown */
                            {ON_PALE(168), ON_PALE(212)}, /* pink */
                        },
                },
            [THEME_LIGHT] =
                {
                    .roles =
                        {
                            [ROLE_PLAIN] = INK(234, TRUE_WHITE),
                            [ROLE_FAINT] = INK(241, TRUE_WHITE),
                            [ROLE_ACCENT] = INK(26, TRUE_WHITE),
                            [ROLE_BAR] = INK(234, 252),
                            [ROLE_SELECTED] = ON_PALE(153),
                            [ROLE_NOTICE] = ON_PALE(195),
                            [ROLE_ERROR] = ON_DARK(124),
                            [ROLE_CURSOR] = ON_DARK(21),
                            [ROLE_RIGHT] = ON_DARK(28),
                            [ROLE_MISSED] = ON_PALE(208),
                            [ROLE_WRONG] = ON_DARK(160),
                            [ROLE_FLOOR] = INK(241, 255),
                            [ROLE_MIXED] = ON_PALE(251),
                            [ROLE_WALL] = ON_PALE(245),
                            [ROLE_TIE] = ON_DARK(TRUE_BLACK),
                        },
                    .hues =
                        {
                            {ON_PALE(227), ON_PALE(220)}, /* yellow */
                            {ON_PALE(183), ON_PALE(135)}, /* violet */
                            {ON_PALE(122), ON_PALE(37)},  /* teal */
                            {ON_PALE(217), ON_PALE(203)}, /* red */
                            {ON_PALE(153), ON_PALE(33)},  /* blue */
                            {ON_PALE(113), ON_PALE(34)},  /* green */
                            {ON_PALE(215), ON_PALE(202)}, /* orange */
                            {ON_PALE(144), ON_PALE(100)}, /* olive */
                        },
                },
};

static struct ink rich_ink(enum theme theme, struct style style) {
    const struct scheme *scheme = &rich_schemes[theme];
    /* Ever lighter, from violet through blue and green to yellow. */
    static const struct ink shades[HUES_RICH] = {ON_DARK(54),  ON_DARK(20), ON_DARK(26),
                                                 ON_PALE(31),  ON_PALE(36), ON_PALE(41),
                                                 ON_PALE(112), ON_PALE(220)};
    if (style.role == ROLE_SHADE)
        return shades[style.tint.rich];
    if (style.role == ROLE_TERRITORY)
        return scheme->hues[style.tint.rich].territory;
    if (style.role == ROLE_FRONTIER)
        return scheme->hues[style.tint.rich].frontier;
    return scheme->roles[style.role];
}

static struct ink basic_ink(enum theme theme, struct style style) {
    static const struct ink hues[HUES_BASIC] = {
        INK(BLACK, YELLOW), INK(WHITE, MAGENTA), INK(BLACK, CYAN),
        INK(WHITE, RED),    INK(WHITE, BLUE),    INK(BLACK, GREEN),
    };
    static const int shades[HUES_RICH] = {1, 4, 4, 2, 2, 5, 5, 0}; /* of those hues */
    const int paper = theme == THEME_DARK ? BLACK : WHITE;
    const int pen = theme == THEME_DARK ? WHITE : BLACK;
    switch (style.role) {
    case ROLE_ACCENT:
        return (struct ink)INK(theme == THEME_DARK ? CYAN : BLUE, paper);
    case ROLE_BAR:
    case ROLE_SELECTED:
    case ROLE_NOTICE:
    case ROLE_CURSOR:
        return (struct ink)INK(WHITE, BLUE);
    case ROLE_RIGHT:
        return (struct ink)INK(BLACK, GREEN);
    case ROLE_MISSED:
        return (struct ink)INK(BLACK, YELLOW);
    case ROLE_ERROR:
    case ROLE_WRONG:
        return (struct ink)INK(WHITE, RED);
    case ROLE_TERRITORY:
    case ROLE_FRONTIER:
        return hues[style.tint.basic];
    case ROLE_SHADE:
        return hues[shades[style.tint.rich]];
    case ROLE_TIE:
        return (struct ink)INK(paper, pen);
    default:
        return (struct ink)INK(pen, paper);
    }
}

static struct ink mono_ink(enum role role) {
    struct ink ink = INK(COLOUR_DEFAULT, COLOUR_DEFAULT);
    ink.reverse = role == ROLE_TIE || role == ROLE_SELECTED || role == ROLE_ERROR ||
                  role == ROLE_CURSOR || role == ROLE_WRONG;
    ink.bold = role == ROLE_ACCENT || role == ROLE_NOTICE;
    return ink;
}

struct ink theme_ink(enum theme theme, enum depth depth, struct style style) {
    struct ink ink;
    if (theme == THEME_MONO || depth == DEPTH_NONE) {
        ink = mono_ink(style.role);
    } else if (depth == DEPTH_BASIC) {
        ink = basic_ink(theme, style);
        ink.texture = style.role == ROLE_FRONTIER ? TEXTURE_FRONTIER : TEXTURE_NONE;
        style.bold &= ink.text != BLACK; /* many terminals show bold black as grey */
    } else {
        ink = rich_ink(theme, style);
    }
    if (style.role == ROLE_WALL && (theme == THEME_MONO || depth != DEPTH_RICH))
        ink.texture = TEXTURE_WALL;
    ink.bold |= style.bold;
    return ink;
}

const char *theme_name(enum theme theme) {
    static const char *const names[] = {
        [THEME_DARK] = "dark", [THEME_LIGHT] = "light", [THEME_MONO] = "mono"};
    return names[theme];
}

bool theme_from_name(const char *name, enum theme *theme) {
    for (enum theme candidate = 0; candidate < THEME_COUNT; candidate++) {
        if (strcmp(name, theme_name(candidate)) == 0) {
            *theme = candidate;
            return true;
        }
    }
    return false;
}

/* xterm's palette has a 6x6x6 cube of colours, then a ramp of greys. */
struct rgb theme_rgb(int colour) {
    static const uint8_t levels[] = {0, 95, 135, 175, 215, 255};
    const int side = COUNT_OF(levels);
    if (colour > TRUE_WHITE) {
        const uint8_t grey = (uint8_t)(8 + 10 * (colour - TRUE_WHITE - 1));
        return (struct rgb){grey, grey, grey};
    }
    const int cube = colour - TRUE_BLACK;
    return (struct rgb){levels[cube / side / side], levels[cube / side % side],
                        levels[cube % side]};
}
