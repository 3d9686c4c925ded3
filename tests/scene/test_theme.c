#include "suites.h"
#include "support/support.h"
#include "towerviz/scene/theme.h"

#include <math.h>

static double linear(uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

struct triple {
    double at[3];
};

struct matrix {
    struct triple rows[3];
};

static struct triple product(const struct matrix *matrix, struct triple vector) {
    struct triple result = {0};
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 3; i++)
            result.at[row] += matrix->rows[row].at[i] * vector.at[i];
    return result;
}

enum sight {
    NORMAL,
    PROTANOPIA,
    DEUTERANOPIA,
    TRITANOPIA,
    SIGHT_COUNT,
};

/* CIE XYZ as shares of white. The simulations are those of Machado, Oliveira and Fernandes (2009)
 * at full severity, and work on linear RGB. */
static struct triple seen(rgb colour, enum sight sight) {
    static const struct matrix simulations[SIGHT_COUNT] = {
        [NORMAL] = {{{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}},
        [PROTANOPIA] = {{{{0.152286, 1.052583, -0.204868}},
                         {{0.114503, 0.786281, 0.099216}},
                         {{-0.003882, -0.048116, 1.051998}}}},
        [DEUTERANOPIA] = {{{{0.367322, 0.860646, -0.227968}},
                           {{0.280085, 0.672501, 0.047413}},
                           {{-0.011820, 0.042940, 0.968881}}}},
        [TRITANOPIA] = {{{{1.255528, -0.076749, -0.178779}},
                         {{-0.078411, 0.930809, 0.147602}},
                         {{0.004733, 0.691367, 0.303900}}}},
    };
    static const struct matrix to_xyz = {
        {{{0.4339, 0.3762, 0.1899}}, {{0.2126, 0.7152, 0.0722}}, {{0.0177, 0.1095, 0.8728}}}};
    struct triple light = {
        {linear(rgb_red(colour)), linear(rgb_green(colour)), linear(rgb_blue(colour))}};
    light = product(&simulations[sight], light);
    for (int i = 0; i < 3; i++)
        light.at[i] = fmin(fmax(light.at[i], 0), 1);
    return product(&to_xyz, light);
}

/* As WCAG defines it. */
static double contrast(rgb a, rgb b) {
    const double ratio = (seen(a, NORMAL).at[1] + 0.05) / (seen(b, NORMAL).at[1] + 0.05);
    return fmax(ratio, 1 / ratio);
}

struct lab {
    double l, a, b;
};

static struct lab lab_of(rgb colour, enum sight sight) {
    struct triple f = seen(colour, sight);
    for (int i = 0; i < 3; i++)
        f.at[i] = f.at[i] > 0.008856 ? cbrt(f.at[i]) : 7.787 * f.at[i] + 16.0 / 116;
    return (struct lab){116 * f.at[1] - 16, 500 * (f.at[0] - f.at[1]), 200 * (f.at[1] - f.at[2])};
}

static const double degree = 3.14159265358979323846 / 180;

static double vividness(double chroma) {
    return sqrt(pow(chroma, 7) / (pow(chroma, 7) + pow(25, 7)));
}

static double ciede2000(struct lab p, struct lab q) {
    const double stretch = 1.5 - vividness((hypot(p.a, p.b) + hypot(q.a, q.b)) / 2) / 2;
    const double chromas[] = {hypot(stretch * p.a, p.b), hypot(stretch * q.a, q.b)};
    const double hues[] = {atan2(p.b, stretch * p.a) / degree, atan2(q.b, stretch * q.a) / degree};
    const double turn = remainder(hues[1] - hues[0], 360);
    const double hue = fmod(hues[0] + turn / 2 + 360, 360);
    const double chroma = (chromas[0] + chromas[1]) / 2;
    const double off_middle = pow((p.l + q.l) / 2 - 50, 2);
    const double weight = 1 - 0.17 * cos((hue - 30) * degree) + 0.24 * cos(2 * hue * degree) +
                          0.32 * cos((3 * hue + 6) * degree) - 0.20 * cos((4 * hue - 63) * degree);
    const double l = (q.l - p.l) / (1 + 0.015 * off_middle / sqrt(20 + off_middle));
    const double c = (chromas[1] - chromas[0]) / (1 + 0.045 * chroma);
    const double h =
        2 * sqrt(chromas[0] * chromas[1]) * sin(turn / 2 * degree) / (1 + 0.015 * chroma * weight);
    const double rotation =
        -2 * vividness(chroma) * sin(60 * exp(-pow((hue - 275) / 25, 2)) * degree);
    return sqrt(l * l + c * c + h * h + rotation * c * h);
}

static double distance(rgb a, rgb b, enum sight sight) {
    return ciede2000(lab_of(a, sight), lab_of(b, sight));
}

/* From the test data of Sharma, Wu and Dalal (2005). */
START_TEST(the_distance_is_that_of_the_published_pairs) {
    static const struct {
        struct lab one, other;
        double distance;
    } pairs[] = {
        {{50, 2.6772, -79.7751}, {50, 0, -82.7485}, 2.0425},
        {{50, -1.3802, -84.2814}, {50, 0, -82.7485}, 1.0000},
        {{50, 0, 0}, {50, -1, 2}, 2.3669},
        {{50, 2.49, -0.001}, {50, -2.49, 0.0009}, 7.1792},
        {{50, 2.49, -0.001}, {50, -2.49, 0.0011}, 7.2195},
        {{50, 2.5, 0}, {50, 0, -2.5}, 4.3065},
        {{50, 2.5, 0}, {73, 25, -18}, 27.1492},
        {{50, 2.5, 0}, {61, -5, 29}, 22.8977},
        {{50, 2.5, 0}, {56, -27, -3}, 31.9030},
        {{60.2574, -34.0099, 36.2677}, {60.4626, -34.1751, 39.4387}, 1.2644},
        {{22.7233, 20.0904, -46.694}, {23.0331, 14.973, -42.5619}, 2.0373},
        {{2.0776, 0.0795, -1.135}, {0.9033, -0.0636, -0.5514}, 0.9082},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        ck_assert_double_eq_tol(ciede2000(pairs[i].one, pairs[i].other), pairs[i].distance, 1e-4);
        ck_assert_double_eq_tol(ciede2000(pairs[i].other, pairs[i].one), pairs[i].distance, 1e-4);
    }
}
END_TEST

START_TEST(the_simulation_confuses_dark_red_with_brown_and_leaves_grey_alone) {
    ck_assert_double_gt(distance(0xAF0000, 0x875F00, NORMAL), 25);
    ck_assert_double_eq_tol(distance(0xAF0000, 0x875F00, DEUTERANOPIA), 3.4, 0.05);
    for (enum sight sight = 0; sight < SIGHT_COUNT; sight++)
        ck_assert_double_lt(ciede2000(lab_of(0x808080, NORMAL), lab_of(0x808080, sight)), 0.01);
}
END_TEST

static struct style style_in(enum role role, int hue) {
    return (struct style){role, {(uint8_t)hue, (uint8_t)(hue % HUES_BASIC)}, false};
}

static struct colours ink_of(int theme, enum role role, int hue) {
    return theme_colours((enum theme)theme, style_in(role, hue));
}

static rgb ground_of(int theme, enum role role, int hue) {
    return ink_of(theme, role, hue).ground;
}

static void expect_legible(struct colours ink) {
    ck_assert_msg(contrast(ink.text, ink.ground) >= 4.5, "%06X on %06X", ink.text, ink.ground);
}

START_TEST(all_text_is_legible) {
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        for (int hue = 0; hue < HUES_RICH; hue++) {
            expect_legible(ink_of(_i, role, hue));
            for (enum depth depth = DEPTH_BASIC; depth <= DEPTH_RICH; depth++)
                expect_legible(
                    theme_reversed_ink((enum theme)_i, depth, style_in(role, hue)).colours);
        }
    }
}
END_TEST

/* Any two of them, in every kind of sight. */
static void expect_apart(const rgb *colours, size_t count, double least) {
    for (enum sight sight = 0; sight < SIGHT_COUNT; sight++)
        for (size_t a = 0; a < count; a++)
            for (size_t b = 0; b < a; b++)
                ck_assert_msg(distance(colours[a], colours[b], sight) >= least,
                              "%06X and %06X are %.1f apart in sight %d", colours[a], colours[b],
                              distance(colours[a], colours[b], sight), sight);
}

START_TEST(cells_stay_apart_for_the_colour_blind) {
    const rgb wall = ground_of(_i, ROLE_WALL, 0);
    const rgb floor = ground_of(_i, ROLE_FLOOR, 0);
    const rgb tie = ground_of(_i, ROLE_TIE, 0);
    rgb cells[HUES_RICH + 3] = {[HUES_RICH] = wall, floor, tie};
    rgb frontiers[HUES_RICH];
    for (int hue = 0; hue < HUES_RICH; hue++) {
        cells[hue] = ground_of(_i, ROLE_TERRITORY, hue);
        frontiers[hue] = ground_of(_i, ROLE_FRONTIER, hue);
        expect_apart((rgb[]){frontiers[hue], cells[hue], wall, floor, tie}, 5, 10);
    }
    expect_apart(cells, COUNT_OF(cells), 10);
    expect_apart(frontiers, COUNT_OF(frontiers), 6);
    expect_apart((rgb[]){ground_of(_i, ROLE_MIXED, 0), wall, floor}, 3, 9);
}
END_TEST

START_TEST(marks_stay_apart_for_the_colour_blind) {
    const rgb marks[] = {ground_of(_i, ROLE_RIGHT, 0), ground_of(_i, ROLE_MISSED, 0),
                         ground_of(_i, ROLE_WRONG, 0)};
    expect_apart(marks, COUNT_OF(marks), 15);
}
END_TEST

/* How far its lightness is from the page's. */
static double loudness(int theme, enum role role, int hue) {
    return fabs(lab_of(ground_of(theme, role, hue), NORMAL).l -
                lab_of(ground_of(theme, ROLE_PLAIN, 0), NORMAL).l);
}

START_TEST(a_frontier_is_louder_than_its_territory_and_a_tie_is_loudest) {
    for (int hue = 0; hue < HUES_RICH; hue++) {
        const double frontier = loudness(_i, ROLE_FRONTIER, hue);
        ck_assert_double_ge(frontier, loudness(_i, ROLE_TERRITORY, hue) + 20);
        ck_assert_double_gt(loudness(_i, ROLE_TIE, 0), frontier);
        /* A path is a line in the colour of a tie. */
        ck_assert_double_ge(
            contrast(ground_of(_i, ROLE_TIE, 0), ground_of(_i, ROLE_TERRITORY, hue)), 3);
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
    tcase_add_test(tests, the_distance_is_that_of_the_published_pairs);
    tcase_add_test(tests, the_simulation_confuses_dark_red_with_brown_and_leaves_grey_alone);
    tcase_add_loop_test(tests, all_text_is_legible, THEME_DARK, THEME_MONO);
    tcase_add_loop_test(tests, cells_stay_apart_for_the_colour_blind, THEME_DARK, THEME_MONO);
    tcase_add_loop_test(tests, marks_stay_apart_for_the_colour_blind, THEME_DARK, THEME_MONO);
    tcase_add_loop_test(tests, a_frontier_is_louder_than_its_territory_and_a_tie_is_loudest,
                        THEME_DARK, THEME_MONO);
}
