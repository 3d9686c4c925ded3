#include "suites.h"
#include "support/support.h"
#include "towerviz/scene/theme.h"

#include <math.h>

static double linear(uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double mix(rgb colour, double red, double green, double blue) {
    return red * linear(rgb_red(colour)) + green * linear(rgb_green(colour)) +
           blue * linear(rgb_blue(colour));
}

static double luminance(rgb colour) {
    return mix(colour, 0.2126, 0.7152, 0.0722);
}

/* As WCAG defines it. */
static double contrast(rgb a, rgb b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

static double lab_curve(double value) {
    return value > 0.008856 ? cbrt(value) : 7.787 * value + 16.0 / 116;
}

/* The distance in CIELAB. */
static double distance(rgb a, rgb b) {
    const double x =
        lab_curve(mix(a, 0.4339, 0.3762, 0.1899)) - lab_curve(mix(b, 0.4339, 0.3762, 0.1899));
    const double y = lab_curve(luminance(a)) - lab_curve(luminance(b));
    const double z =
        lab_curve(mix(a, 0.0177, 0.1095, 0.8728)) - lab_curve(mix(b, 0.0177, 0.1095, 0.8728));
    return sqrt(pow(116 * y, 2) + pow(500 * (x - y), 2) + pow(200 * (y - z), 2));
}

static struct colours ink_of(int theme, enum role role, int hue) {
    return theme_colours((enum theme)theme, (struct style){role, {(uint8_t)hue, 0}, false});
}

START_TEST(all_text_is_legible_and_a_tie_is_like_nothing_else) {
    const rgb tie = ink_of(_i, ROLE_TIE, 0).ground;
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        for (int hue = 0; hue < HUES_RICH; hue++) {
            const struct colours ink = ink_of(_i, role, hue);
            ck_assert_msg(contrast(ink.text, ink.ground) >= 4.5, "%06X on %06X", ink.text,
                          ink.ground);
            ck_assert_msg(role == ROLE_TIE || distance(tie, ink.ground) >= 45, "%06X", ink.ground);
        }
    }
}
END_TEST

START_TEST(territories_differ_from_each_other_and_from_their_frontiers) {
    for (int a = 0; a < HUES_RICH; a++) {
        const rgb territory = ink_of(_i, ROLE_TERRITORY, a).ground;
        ck_assert_double_ge(distance(territory, ink_of(_i, ROLE_FRONTIER, a).ground), 15);
        ck_assert_double_ge(distance(territory, ink_of(_i, ROLE_WALL, 0).ground), 20);
        for (int b = 0; b < a; b++)
            ck_assert_double_ge(distance(territory, ink_of(_i, ROLE_TERRITORY, b).ground), 25);
    }
}
END_TEST

START_TEST(every_colour_is_in_the_palette_of_terminals) {
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        for (int hue = 0; hue < HUES_RICH; hue++) {
            const struct colours ink = ink_of(_i, role, hue);
            ck_assert_uint_eq(xterm_colour(xterm_nearest(ink.text)), ink.text);
            ck_assert_uint_eq(xterm_colour(xterm_nearest(ink.ground)), ink.ground);
        }
    }
}
END_TEST

static double rgb_distance(rgb a, rgb b) {
    return pow(rgb_red(a) - rgb_red(b), 2) + pow(rgb_green(a) - rgb_green(b), 2) +
           pow(rgb_blue(a) - rgb_blue(b), 2);
}

START_TEST(no_colour_of_the_palette_is_nearer_than_the_nearest) {
    for (rgb colour = 0; colour <= 0xFFFFFF; colour += 4099) {
        double least = INFINITY;
        for (int number = XTERM_FIRST; number < XTERM_COLOURS; number++)
            least = fmin(least, rgb_distance(colour, xterm_colour(number)));
        ck_assert_double_eq(rgb_distance(colour, xterm_colour(xterm_nearest(colour))), least);
    }
}
END_TEST

void add_theme_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_colour_is_in_the_palette_of_terminals, THEME_DARK, THEME_MONO);
    tcase_add_test(tests, no_colour_of_the_palette_is_nearer_than_the_nearest);
    tcase_add_loop_test(tests, all_text_is_legible_and_a_tie_is_like_nothing_else, THEME_DARK,
                        THEME_MONO);
    tcase_add_loop_test(tests, territories_differ_from_each_other_and_from_their_frontiers,
                        THEME_DARK, THEME_MONO);
}
