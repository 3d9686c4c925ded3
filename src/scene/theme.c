#include "towerviz/scene/theme.h"

#include <string.h>

enum {
    BLACK = 0x000000,
    RED = 0xFF0000,
    GREEN = 0x00FF00,
    YELLOW = 0xFFFF00,
    BLUE = 0x0000FF,
    MAGENTA = 0xFF00FF,
    CYAN = 0x00FFFF,
    WHITE = 0xFFFFFF,
};

#define ON_DARK(ground)                                                                            \
    { WHITE, (ground) }
#define ON_PALE(ground)                                                                            \
    { BLACK, (ground) }

struct hue {
    struct colours territory, frontier;
    rgb on_page; /* as text */
};

/* All of these are in xterm's palette, so a terminal and a GIF show them exactly. A tie is pure
 * white on the dark theme and pure black on the light one. Few sets of eight hues stay apart for
 * the colour-blind, so after a change run tests/scene/test_theme.c, which states the rules. */
static const struct colours dark_roles[ROLE_COUNT] = {
    [ROLE_PLAIN] = {0xE4E4E4, 0x121212},  [ROLE_FAINT] = {0x9E9E9E, 0x121212},
    [ROLE_ACCENT] = {0x5FAFFF, 0x121212}, [ROLE_BAR] = {0xE4E4E4, 0x3A3A3A},
    [ROLE_SELECTED] = ON_DARK(0x005FAF),  [ROLE_NOTICE] = ON_DARK(0x005F87),
    [ROLE_ERROR] = ON_DARK(0x870000),     [ROLE_CURSOR] = ON_PALE(0x00FFFF),
    [ROLE_RIGHT] = ON_PALE(0x00D787),     [ROLE_MISSED] = ON_PALE(0xFFFF00),
    [ROLE_WRONG] = ON_DARK(0xD70000),     [ROLE_FLOOR] = {0x949494, 0x262626},
    [ROLE_MIXED] = ON_DARK(0x444444),     [ROLE_WALL] = ON_DARK(0x626262),
    [ROLE_TIE] = ON_PALE(WHITE),          [ROLE_FRESH] = {0xFFAF00, 0x121212},
};

static const struct hue dark_hues[HUES_RICH] = {
    {ON_DARK(0x875F00), ON_PALE(0xFFAF00), 0xFFAF00}, /* gold */
    {ON_DARK(0x5F005F), ON_PALE(0xD75FD7), 0xD75FD7}, /* plum */
    {ON_DARK(0x00875F), ON_PALE(0x00FFAF), 0x00FFAF}, /* teal */
    {ON_DARK(0x005FAF), ON_PALE(0x5FD7FF), 0x5FD7FF}, /* blue */
    {ON_DARK(0x870000), ON_PALE(0xFF8787), 0xFF8787}, /* red */
    {ON_DARK(0x0000AF), ON_PALE(0x8787FF), 0x8787FF}, /* indigo */
    {ON_PALE(0x878700), ON_PALE(0xFFFF00), 0xFFFF00}, /* olive */
    {ON_PALE(0xAF5F87), ON_PALE(0xFFAFD7), 0xFFAFD7}, /* pink */
};

static const struct colours light_roles[ROLE_COUNT] = {
    [ROLE_PLAIN] = {0x1C1C1C, WHITE},    [ROLE_FAINT] = {0x626262, WHITE},
    [ROLE_ACCENT] = {0x005FD7, WHITE},   [ROLE_BAR] = {0x1C1C1C, 0xD0D0D0},
    [ROLE_SELECTED] = ON_PALE(0xAFD7FF), [ROLE_NOTICE] = ON_PALE(0xD7FFFF),
    [ROLE_ERROR] = ON_DARK(0xAF0000),    [ROLE_CURSOR] = ON_DARK(0x0000FF),
    [ROLE_RIGHT] = ON_PALE(0x00AF87),    [ROLE_MISSED] = ON_PALE(0xFFD700),
    [ROLE_WRONG] = ON_DARK(0xD70000),    [ROLE_FLOOR] = {0x626262, 0xEEEEEE},
    [ROLE_MIXED] = ON_PALE(0xC6C6C6),    [ROLE_WALL] = ON_PALE(0x808080),
    [ROLE_TIE] = ON_DARK(BLACK),         [ROLE_FRESH] = {0xAF5F00, WHITE},
};

static const struct hue light_hues[HUES_RICH] = {
    {ON_PALE(0xFFD787), ON_PALE(0xD78700), 0xAF5F00}, /* gold */
    {ON_PALE(0xFFAFFF), ON_DARK(0xD700AF), 0xD700AF}, /* plum */
    {ON_PALE(0x5FD7AF), ON_DARK(0x005F5F), 0x005F5F}, /* teal */
    {ON_PALE(0x8787FF), ON_DARK(0x0000FF), 0x0000FF}, /* blue */
    {ON_PALE(0xFF8787), ON_DARK(0xD70000), 0xD70000}, /* red */
    {ON_PALE(0xD7FFD7), ON_PALE(0x5FAF5F), 0x008700}, /* green */
    {ON_PALE(0xAFAF00), ON_DARK(0x875F00), 0x875F00}, /* olive */
    {ON_PALE(0xAF87AF), ON_DARK(0x870087), 0x870087}, /* mauve */
};

/* Ever lighter, from violet through blue and green to yellow. */
static const struct colours shades[HUES_RICH] = {
    ON_DARK(0x5F0087), ON_DARK(0x0000D7), ON_DARK(0x005FD7), ON_PALE(0x0087AF),
    ON_PALE(0x00AF87), ON_PALE(0x00D75F), ON_PALE(0x87D700), ON_PALE(0xFFD700)};

static bool is_reversed_in_mono(enum role role) {
    return role == ROLE_TIE || role == ROLE_SELECTED || role == ROLE_ERROR || role == ROLE_CURSOR ||
           role == ROLE_WRONG;
}

/* The mono theme of a picture is meant for a printer, which has greys. */
static struct colours paper_colours(enum role role) {
    static const rgb grounds[ROLE_COUNT] = {
        [ROLE_WALL] = 0x828282, [ROLE_MIXED] = 0xCDCDCD, [ROLE_FRONTIER] = 0xD7D7D7};
    const rgb pencil = 0x6E6E6E;
    if (is_reversed_in_mono(role))
        return (struct colours){WHITE, BLACK};
    return (struct colours){role == ROLE_FAINT || role == ROLE_FLOOR ? pencil : BLACK,
                            grounds[role] ? grounds[role] : WHITE};
}

struct colours theme_colours(enum theme theme, struct style style) {
    const struct hue *hues = theme == THEME_DARK ? dark_hues : light_hues;
    if (theme == THEME_MONO)
        return paper_colours(style.role);
    if (style.role == ROLE_SHADE)
        return shades[style.tint.rich];
    if (style.role == ROLE_TERRITORY)
        return hues[style.tint.rich].territory;
    if (style.role == ROLE_FRONTIER)
        return hues[style.tint.rich].frontier;
    return (theme == THEME_DARK ? dark_roles : light_roles)[style.role];
}

rgb theme_pixel(enum theme theme, struct style style) {
    static const rgb paper_territories[HUES_BASIC] = {0xE1E1E1, 0xB4B4B4, 0xD2D2D2,
                                                      0xA5A5A5, 0xC3C3C3, 0xEEEEEE};
    const rgb paper_frontier = 0x464646;
    if (theme == THEME_MONO && style.role == ROLE_TERRITORY)
        return paper_territories[style.tint.basic];
    if (theme == THEME_MONO && style.role == ROLE_FRONTIER)
        return paper_frontier;
    return theme_colours(theme, style).ground;
}

rgb theme_lit(rgb ground, enum lighting lighting) {
    const rgb light = lighting == IN_SHADOW ? BLACK : WHITE;
    const rgb lowest_two_bits = 0x030303;
    if (lighting == SIDE_LIT)
        return ground;
    /* A quarter of the way to the light, in all three channels at once. */
    return ground - (ground & ~lowest_two_bits) / 4 + (light & ~lowest_two_bits) / 4;
}

static struct colours basic_colours(enum theme theme, struct style style) {
    static const struct colours hues[HUES_BASIC] = {
        {BLACK, YELLOW}, {WHITE, MAGENTA}, {BLACK, CYAN},
        {WHITE, BLUE},   {WHITE, RED},     {BLACK, GREEN},
    };
    static const int hue_of_shade[HUES_RICH] = {1, 3, 3, 2, 2, 5, 5, 0};
    const rgb paper = theme == THEME_DARK ? BLACK : WHITE;
    const rgb pen = theme == THEME_DARK ? WHITE : BLACK;
    switch (style.role) {
    case ROLE_ACCENT:
        return (struct colours){theme == THEME_DARK ? CYAN : BLUE, paper};
    case ROLE_FRESH:
        return (struct colours){theme == THEME_DARK ? YELLOW : MAGENTA, paper};
    case ROLE_BAR:
    case ROLE_SELECTED:
    case ROLE_NOTICE:
    case ROLE_CURSOR:
        return (struct colours){WHITE, BLUE};
    case ROLE_RIGHT:
        return (struct colours){BLACK, GREEN};
    case ROLE_MISSED:
        return (struct colours){BLACK, YELLOW};
    case ROLE_ERROR:
    case ROLE_WRONG:
        return (struct colours){WHITE, RED};
    case ROLE_TERRITORY:
    case ROLE_FRONTIER:
        return hues[style.tint.basic];
    case ROLE_SHADE:
        return hues[hue_of_shade[style.tint.rich]];
    case ROLE_TIE:
        return (struct colours){paper, pen};
    default:
        return (struct colours){pen, paper};
    }
}

struct ink theme_ink(enum theme theme, enum depth depth, struct style style) {
    struct ink ink = {.colours = {COLOUR_DEFAULT, COLOUR_DEFAULT}, .bold = style.bold};
    if (theme == THEME_MONO || depth == DEPTH_NONE) {
        ink.reverse = is_reversed_in_mono(style.role);
        ink.bold |= style.role == ROLE_ACCENT || style.role == ROLE_NOTICE;
    } else if (depth == DEPTH_BASIC) {
        ink.colours = basic_colours(theme, style);
        ink.texture = style.role == ROLE_FRONTIER ? TEXTURE_FRONTIER : TEXTURE_NONE;
        ink.bold &= ink.colours.text != BLACK; /* many terminals show bold black as grey */
    } else {
        ink.colours = theme_colours(theme, style);
    }
    if (style.role == ROLE_WALL && (theme == THEME_MONO || depth != DEPTH_RICH))
        ink.texture = TEXTURE_WALL;
    return ink;
}

struct ink theme_reversed_ink(enum theme theme, enum depth depth, struct style style) {
    const struct colours page = theme_ink(theme, depth, style_of(ROLE_PLAIN)).colours;
    const struct hue *hues = theme == THEME_DARK ? dark_hues : light_hues;
    struct ink ink = {.colours = page, .bold = true, .underline = true};
    if (page.ground == COLOUR_DEFAULT || style.role == ROLE_TIE)
        return ink;
    style.role = ROLE_FRONTIER;
    const rgb basic = basic_colours(theme, style).ground;
    /* Of the basic hues, blue alone can be read on white, and blue alone cannot on black. */
    if (depth == DEPTH_RICH)
        ink.colours.text = hues[style.tint.rich].on_page;
    else if ((basic == BLUE) == (page.ground == WHITE))
        ink.colours.text = basic;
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
enum {
    CUBE_SIDE = 6,
    FIRST_GREY = 232,
    DARKEST_GREY = 8,
    GREY_STEP = 10,
};

static const rgb cube_levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};

rgb xterm_colour(int number) {
    const int cube = number - XTERM_FIRST;
    if (number >= FIRST_GREY)
        return (rgb)(DARKEST_GREY + GREY_STEP * (number - FIRST_GREY)) * 0x010101;
    return cube_levels[cube / CUBE_SIDE / CUBE_SIDE] << 16 |
           cube_levels[cube / CUBE_SIDE % CUBE_SIDE] << 8 | cube_levels[cube % CUBE_SIDE];
}

static int nearest_level(uint8_t channel) {
    int level = 0;
    while (level + 1 < CUBE_SIDE && 2U * channel > cube_levels[level] + cube_levels[level + 1])
        level++;
    return level;
}

static int squared_distance(rgb one, rgb other) {
    const int red = rgb_red(one) - rgb_red(other);
    const int green = rgb_green(one) - rgb_green(other);
    const int blue = rgb_blue(one) - rgb_blue(other);
    return red * red + green * green + blue * blue;
}

int xterm_nearest(rgb colour) {
    const int cube = XTERM_FIRST + CUBE_SIDE * CUBE_SIDE * nearest_level(rgb_red(colour)) +
                     CUBE_SIDE * nearest_level(rgb_green(colour)) + nearest_level(rgb_blue(colour));
    const int mean = (rgb_red(colour) + rgb_green(colour) + rgb_blue(colour)) / 3;
    const int grey = clamp_int(FIRST_GREY + (mean - DARKEST_GREY + GREY_STEP / 2) / GREY_STEP,
                               FIRST_GREY, XTERM_COLOURS - 1);
    const int to_grey = squared_distance(colour, xterm_colour(grey));
    return to_grey < squared_distance(colour, xterm_colour(cube)) ? grey : cube;
}
