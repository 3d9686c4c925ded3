/* The shapes of a scene, through a painter that only records what it is asked to draw. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/scene/painter.h"

#include <math.h>
#include <string.h>

struct shape {
    struct vector points[32];
    size_t point_count;
    struct box box, clip;
    double radius, size, dash;
    rgb colour;
    char kind; /* 'f'ill, 's'troke, 't'ext or 'p'ixels */
    char text[16];
};

static struct shape shapes[64];
static size_t count;
static struct box clipped_to;
static struct scene scene;

static void path_line(struct painter *painter, const struct vector *points, size_t length) {
    (void)painter;
    for (size_t i = 0; i < length; i++)
        shapes[count].points[shapes[count].point_count++] = points[i];
}

static void path_box(struct painter *painter, struct box box, double radius) {
    (void)painter;
    shapes[count].box = box;
    shapes[count].radius = radius;
}

static struct shape *record(char kind, rgb colour, double size) {
    ck_assert_uint_lt(count + 1, COUNT_OF(shapes));
    shapes[count].kind = kind;
    shapes[count].colour = colour;
    shapes[count].size = size;
    shapes[count].clip = clipped_to;
    return &shapes[count++];
}

static void fill(struct painter *painter, rgb colour) {
    (void)painter;
    record('f', colour, 0);
}

static void stroke(struct painter *painter, rgb colour, double width, double dash) {
    (void)painter;
    record('s', colour, width)->dash = dash;
}

static double width_of(struct painter *painter, struct span words, enum font font) {
    (void)painter, (void)font;
    return 0.6 * (double)words.length;
}

static void text(struct painter *painter, struct vector start, struct span words, double size,
                 enum font font, rgb colour) {
    struct shape *shape = record('t', colour, size);
    shape->box =
        (struct box){start.x, start.y - size / 2, size * width_of(painter, words, font), size};
    memcpy(shape->text, words.start, words.length);
}

static void pixels(struct painter *painter, struct box box, const rgb *image, int columns,
                   int rows) {
    (void)painter;
    record('p', image[columns * rows - 1], columns)->box = box;
}

static void clip(struct painter *painter, const struct box *box) {
    (void)painter;
    clipped_to = box ? *box : (struct box){0};
}

static void begin(void) {
    scene_reset(&scene, 20, 10);
    memset(shapes, 0, sizeof shapes);
    count = 0;
}

/* With columns of 10 and rows of 20. Returns the kinds of the shapes, in order. */
static const char *paint(enum theme theme) {
    struct painter painter = {path_line, path_box, fill, stroke,        text,
                              width_of,  pixels,   clip, .theme = theme};
    char *kinds = keep(calloc(COUNT_OF(shapes), 1));
    paint_scene(&painter, &scene, (struct box){0, 0, 200, 900});
    scene_finish(&scene);
    ck_assert(!painter.incomplete && clipped_to.width == 0);
    for (size_t i = 0; i < count; i++)
        kinds[i] = shapes[i].kind;
    return kinds;
}

static const char *describe(struct box box) {
    return format("%g,%g %gx%g", box.x, box.y, box.width, box.height);
}

START_TEST(a_placement_moves_and_enlarges_text) {
    begin();
    scene.placement = (struct placement){{1.5, 0.5}, 2};
    scene_print(&scene, &(struct rect){1, 1, 9, 1}, style_of(ROLE_PLAIN), "abc");
    ck_assert_str_eq(paint(THEME_DARK), "t");
    ck_assert_double_eq_tol(shapes[0].box.x, 35, 0.01);
    ck_assert_double_eq_tol(shapes[0].box.y + shapes[0].box.height / 2, 70, 0.01);
    ck_assert_double_eq_tol(shapes[0].box.width, 60, 6); /* three columns of twice the size */
    ck_assert_uint_eq(shapes[0].colour, 0xE4E4E4);
}
END_TEST

START_TEST(a_polygon_is_shaded_and_has_a_closed_edge) {
    begin();
    struct polygon *faces = scene_polygons(&scene, scene.area, 2, true);
    faces[0] = (struct polygon){{{1, 1}, {3, 1}, {3, 2}, {1, 2}}, style_of(ROLE_WALL), IN_SHADOW};
    faces[1] = faces[0];
    faces[1].lighting = FULLY_LIT;
    ck_assert_str_eq(paint(THEME_LIGHT), "fsfs");
    ck_assert(shapes[0].points[2].x == 30 && shapes[0].points[2].y == 40);
    ck_assert(shapes[1].point_count == 5 && shapes[1].points[4].x == 10);
    ck_assert(shapes[0].colour == 0x606060 && shapes[2].colour == 0x9F9F9F);
}
END_TEST

static const char *paint_node(enum badge badge, enum outline outline) {
    begin();
    const struct tile tile = {style_of(ROLE_TERRITORY), badge, outline, .label = "Ann"};
    scene_node(&scene, (struct rect){2, 2, 5, 1}, (struct node){tile, .id = 0});
    return paint(THEME_DARK);
}

START_TEST(a_node_is_a_rounded_box_and_its_badges_differ_in_shape) {
    ck_assert_str_eq(paint_node(BADGE_NONE, OUTLINE_NONE), "fst");
    ck_assert(shapes[0].radius > 0 && shapes[0].box.x == 20 && shapes[0].box.width == 50);
    ck_assert_str_eq(shapes[2].text, "Ann");
    ck_assert_str_eq(paint_node(BADGE_SOURCE, OUTLINE_NONE), "fsts");
    const double ring_of_source = shapes[3].size;
    ck_assert(shapes[1].dash == 0 && shapes[3].box.width < shapes[1].box.width);
    ck_assert_str_eq(paint_node(BADGE_GUESS, OUTLINE_NONE), "fsts");
    ck_assert_double_lt(2 * shapes[3].size, ring_of_source);
    ck_assert_str_eq(paint_node(BADGE_FRESH, OUTLINE_NONE), "fst");
    ck_assert_double_gt(shapes[1].dash, 0);
}
END_TEST

START_TEST(outlines_differ_by_their_signs) {
    const char *const signs[] = {
        [OUTLINE_RIGHT] = "✓", [OUTLINE_MISSED] = "?", [OUTLINE_WRONG] = "✗"};
    ck_assert_str_eq(paint_node(BADGE_NONE, OUTLINE_CURSOR), "fstss");
    ck_assert_double_gt(shapes[4].box.width, shapes[0].box.width);
    for (enum outline outline = OUTLINE_RIGHT; outline <= OUTLINE_WRONG; outline++) {
        ck_assert_str_eq(paint_node(BADGE_NONE, outline), "fstssft");
        ck_assert_str_eq(shapes[6].text, signs[outline]);
    }
}
END_TEST

/* To 100,100 at this angle. The last point is there twice. */
static const char *paint_edge(double angle, enum tip tip) {
    begin();
    const struct vector points[] = {{10 - 6 * cos(angle), 5 - 3 * sin(angle)}, {10, 5}, {10, 5}};
    scene_line(&scene, (struct rect){1, 1, 18, 8},
               (struct line){points, 3, TONE_PLAIN, .tip = tip});
    return paint(THEME_DARK);
}

/* As seen from the edge's end: x is along the edge, and y across it. */
static struct vector from_end(struct vector point, double angle) {
    const double x = point.x - 100;
    const double y = point.y - 100;
    return (struct vector){x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)};
}

START_TEST(a_tip_follows_its_line_at_any_angle) {
    const double angle = _i * M_PI / 6;
    ck_assert_str_eq(paint_edge(angle, TIP_NONE), "s");
    ck_assert_str_eq(describe(shapes[0].clip), "10,20 180x160");

    ck_assert_str_eq(paint_edge(angle, TIP_ARROW), "sf");
    const struct vector left = from_end(shapes[1].points[1], angle);
    const struct vector right = from_end(shapes[1].points[2], angle);
    ck_assert(shapes[1].points[0].x == 100 && shapes[1].points[0].y == 100);
    ck_assert(left.x < -5 && fabs(left.y) > 2 * shapes[0].size);
    ck_assert_double_eq_tol(left.x, right.x, 1e-6);
    ck_assert_double_eq_tol(left.y, -right.y, 1e-6);
    ck_assert_double_gt(from_end(shapes[0].points[1], angle).x, left.x); /* no gap */

    ck_assert_str_eq(paint_edge(angle, TIP_CROSS), "ss");
    ck_assert_uint_eq(shapes[1].point_count, 4);
    for (int i = 0; i < 4; i++) {
        const struct vector end = from_end(shapes[1].points[i], angle);
        ck_assert(end.x < 0 && fabs(end.y) > 2);
    }
}
END_TEST

START_TEST(a_lit_line_lies_over_a_faint_one_and_under_a_node) {
    const struct vector points[] = {{1, 1}, {5, 1}};
    begin();
    scene_node(&scene, (struct rect){4, 1, 3, 1},
               (struct node){{style_of(ROLE_TIE), .label = "a"}, .id = 0});
    scene_line(&scene, scene.area, (struct line){points, 2, TONE_LIT, .tip = TIP_NONE});
    scene_line(&scene, scene.area, (struct line){points, 2, TONE_FAINT, .tip = TIP_NONE});
    scene_line(&scene, scene.area,
               (struct line){points, 1, TONE_PLAIN, .tip = TIP_ARROW}); /* no length */
    ck_assert_str_eq(paint(THEME_DARK), "ssfst");
    ck_assert_double_gt(shapes[1].size, shapes[0].size);
}
END_TEST

START_TEST(a_grid_is_boxes_or_one_image) {
    begin();
    scene_grid(&scene, (struct point){0, 0}, (struct grid){2, 1, 4, 2, .tiles = NULL}).tiles[1] =
        (struct tile){style_of(ROLE_TERRITORY), BADGE_SOURCE, .label = "A"};
    ck_assert_str_eq(paint(THEME_DARK), "ffsts");
    ck_assert_str_eq(describe(shapes[1].box), "40,0 40x40");
    ck_assert_double_eq(2 * shapes[4].radius, shapes[4].box.width); /* a circle */

    begin();
    scene_grid(&scene, (struct point){0, 0}, (struct grid){4, 3, 1, 0, .tiles = NULL})
        .tiles[11]
        .style = style_of(ROLE_TERRITORY);
    ck_assert_str_eq(paint(THEME_MONO), "p");
    ck_assert_str_eq(describe(shapes[0].box), "0,0 40x30");
    ck_assert_uint_eq(shapes[0].colour, 0xE1E1E1);
}
END_TEST

void add_painter_tests(TCase *tests) {
    tcase_add_test(tests, a_polygon_is_shaded_and_has_a_closed_edge);
    tcase_add_test(tests, a_placement_moves_and_enlarges_text);
    tcase_add_test(tests, a_node_is_a_rounded_box_and_its_badges_differ_in_shape);
    tcase_add_test(tests, outlines_differ_by_their_signs);
    tcase_add_loop_test(tests, a_tip_follows_its_line_at_any_angle, 0, 12);
    tcase_add_test(tests, a_lit_line_lies_over_a_faint_one_and_under_a_node);
    tcase_add_test(tests, a_grid_is_boxes_or_one_image);
}
