/* What exported pictures look like, as other programs draw them. */
#include "exporting.h"
#include "towerviz/scene/theme.h"

#include <math.h>
#include <sys/stat.h>

struct pixel {
    uint8_t red, green, blue;
};

/* A picture's pixels, as other programs draw the file. A slide is 1920 wide. */
struct picture {
    int width, height;
    const struct pixel *pixels;
};

static struct picture look_at(const char *path) {
    const char *command = "pngtopnm %s";
    if (strstr(path, ".svg"))
        command = "rsvg-convert -w 1920 %s | pngtopnm";
    if (strstr(path, ".pdf"))
        command = "pdftoppm -r 300 -singlefile %s";
    need_program("pngtopnm");
    need_program(format("%.*s", (int)strcspn(command, " "), command));
    assert_quiet(RUN_SHELL(format("%s | ppmtoppm > seen.ppm", format(command, path))));
    FILE *file = fopen("seen.ppm", "rb");
    char line[80];
    char *rest = NULL;
    ck_assert(file && fgets(line, sizeof line, file) && fgets(line, sizeof line, file));
    struct picture picture = {.width = (int)strtol(line, &rest, 10)};
    picture.height = (int)strtol(rest, NULL, 10);
    const size_t count = (size_t)picture.width * (size_t)picture.height;
    struct pixel *pixels = keep(calloc(count, sizeof *pixels));
    ck_assert(fgets(line, sizeof line, file) &&
              fread(pixels, sizeof *pixels, count, file) == count);
    fclose(file);
    picture.pixels = pixels;
    return picture;
}

static struct picture picture_of(const char *file, const char *text, const char *path) {
    ck_assert_int_eq(RUN("export", write_file(file, text), "-o", path, "--theme", "dark").status,
                     0);
    return look_at(path);
}

static struct pixel channels_of(rgb colour) {
    return (struct pixel){rgb_red(colour), rgb_green(colour), rgb_blue(colour)};
}

static struct pixel ground_of(enum role role) {
    return channels_of(theme_colours(THEME_DARK, style_of(role)).ground);
}

static struct pixel ink_of(enum role role) {
    return channels_of(theme_colours(THEME_DARK, style_of(role)).text);
}

static struct pixel territory(int hue) {
    const struct style style = {.role = ROLE_TERRITORY, .tint.rich = (uint8_t)hue};
    return channels_of(theme_colours(THEME_DARK, style).ground);
}

static bool alike(struct pixel one, struct pixel other) {
    return abs(one.red - other.red) + abs(one.green - other.green) + abs(one.blue - other.blue) <=
           6;
}

static struct pixel pixel(struct picture picture, double x, double y) {
    return picture.pixels[(int)y * picture.width + (int)x];
}

struct bounds {
    int left, top, right, bottom;
};

/* Shares of a slide: the map is left of the panels, and a diagram above its key. */
static const double map_width = 0.56;
static const double diagram_height = 0.75;

/* Around the solid patches of a colour, in the top left share of a picture. The edge of a letter
 * can have any grey, but is never a patch. */
static struct bounds bounds_of(struct picture picture, struct pixel colour, double across,
                               double down) {
    const int patch = 4;
    struct bounds bounds = {picture.width, picture.height, 0, 0};
    for (int y = 0; y + patch <= picture.height * down; y++) {
        for (int x = 0; x + patch <= picture.width * across; x++) {
            int i = 0;
            while (
                i < patch * patch &&
                alike(pixel(picture, x + i % patch, y + (i - i % patch) / (double)patch), colour))
                i++;
            if (i == patch * patch)
                bounds = (struct bounds){min_int(bounds.left, x), min_int(bounds.top, y),
                                         max_int(bounds.right, x + patch), y + patch};
        }
    }
    ck_assert_msg(bounds.right > 0, "nothing has the colour %d,%d,%d", colour.red, colour.green,
                  colour.blue);
    return bounds;
}

/* A map with walls on all four sides, which show where it is in the picture. */
enum {
    WALLED_WIDTH = 7,
    WALLED_HEIGHT = 5
};
static const char *const walled = "7\n5\n##...##\n.A...B.\n#..#..#\n#######\n#.#####\n";
static const char *const walled_answer[] = {"##A+B##", "AAA+BBB", "#AA#BB#", "#######", "#.#####"};
static const char *const stills[] = {"m.png", "m.svg"};

struct board {
    struct picture picture;
    struct bounds bounds;
};

static struct board walled_board(const char *path) {
    const struct picture picture = picture_of("m", walled, path);
    return (struct board){picture, bounds_of(picture, ground_of(ROLE_WALL), map_width, 1)};
}

/* In cells, from the middle of the first. */
static struct pixel colour_at(struct board board, double x, double y) {
    const struct bounds map = board.bounds;
    return pixel(board.picture, map.left + (x + 0.5) * (map.right - map.left) / WALLED_WIDTH,
                 map.top + (y + 0.5) * (map.bottom - map.top) / WALLED_HEIGHT);
}

static struct pixel corner_of(struct board board, int x, int y) {
    return colour_at(board, x - 0.42, y - 0.42);
}

/* How many of eight rays from a cell's middle meet a mark between two distances. */
static int rays_marked(struct board board, int x, int y, double from, double to) {
    int count = 0;
    for (int ray = 0; ray < 8; ray++) {
        bool marked = false;
        for (int step = 0; step <= 20; step++) {
            const double far = from + (to - from) * step / 20;
            marked |= !alike(corner_of(board, x, y), colour_at(board, x + far * cos(ray * M_PI / 4),
                                                               y + far * sin(ray * M_PI / 4)));
        }
        count += marked;
    }
    return count;
}

START_TEST(each_cell_has_the_colour_of_its_owner) {
    need_export();
    const struct board board = walled_board(stills[_i]);
    const struct pixel colours[] = {['A'] = territory(0),
                                    ['B'] = territory(1),
                                    ['+'] = ground_of(ROLE_TIE),
                                    ['#'] = ground_of(ROLE_WALL),
                                    ['.'] = ground_of(ROLE_FLOOR)};
    for (int y = 0; y < WALLED_HEIGHT; y++)
        for (int x = 0; x < WALLED_WIDTH; x++)
            ck_assert_msg(alike(corner_of(board, x, y), colours[(int)walled_answer[y][x]]),
                          "%d,%d lacks the colour of %c", x, y, walled_answer[y][x]);
    ck_assert_msg(!alike(colour_at(board, 0.5, 3), colours['#']), "no line parts two cells");
}
END_TEST

START_TEST(towers_have_rings_and_their_cells_only_letters) {
    need_export();
    const struct board board = walled_board(stills[_i]);
    ck_assert_int_eq(rays_marked(board, 1, 1, 0.32, 0.46), 8);
    ck_assert_int_eq(rays_marked(board, 5, 1, 0.32, 0.46), 8);
    ck_assert_int_eq(rays_marked(board, 2, 1, 0.32, 0.46), 0);
    ck_assert_int_gt(rays_marked(board, 2, 1, 0, 0.25), 0);
}
END_TEST

START_TEST(a_tie_is_a_cross_and_a_new_one_has_dashes) {
    need_export();
    const struct board board = walled_board(stills[_i]);
    ck_assert(alike(colour_at(board, 3, 1), ink_of(ROLE_TIE)));
    ck_assert_int_eq(rays_marked(board, 3, 1, 0.2, 0.22), 4);
    ck_assert_int_eq(rays_marked(board, 3, 1, 0.32, 0.46), 0);
    ck_assert_int_ge(rays_marked(board, 3, 0, 0.32, 0.46), 3);
}
END_TEST

START_TEST(a_wrong_cell_is_outlined) {
    need_export();
    assert_quiet(
        RUN("export", write_file("m", "3\n1\nA.B\n"), "-o", stills[_i], "--mistake", "first-wins"));
    const struct picture picture = look_at(stills[_i]);
    const struct pixel wrong = ground_of(ROLE_WRONG);
    /* The cell is left of the last B, and as large. */
    const struct bounds last = bounds_of(picture, territory(1), 1, diagram_height);
    const double side = last.bottom - last.top;
    const double x = last.right - 1.53 * side;
    const double y = last.top + side / 2;
    for (int sign = -1; sign <= 1; sign += 2) {
        ck_assert(alike(pixel(picture, x + sign * 0.5 * side, y), wrong));
        ck_assert(alike(pixel(picture, x, y + sign * 0.5 * side), wrong));
    }
    ck_assert(!alike(pixel(picture, x, y + 0.3 * side), wrong));
}
END_TEST

START_TEST(an_edge_joins_its_nodes) {
    need_export();
    const struct picture picture = picture_of("g.graph", "start a\na -- b\n", stills[_i]);
    const struct bounds nodes = bounds_of(picture, territory(2), 1, diagram_height);
    const int third = (nodes.right - nodes.left) / 3;
    for (int x = nodes.left + third; x < nodes.right - third; x++) {
        int inked = 0;
        for (int y = nodes.top; y < nodes.bottom; y++)
            inked += !alike(pixel(picture, x, y), ground_of(ROLE_PLAIN));
        ck_assert_msg(inked > 0 && inked < (nodes.bottom - nodes.top) / 2, "no line at x = %d", x);
    }
}
END_TEST

static const struct point shapes[] = {{13, 11}, {2, 2},  {3, 21}, {9, 22},  {12, 23}, {26, 10},
                                      {31, 31}, {5, 45}, {64, 3}, {64, 64}, {65, 65}, {200, 700}};

START_TEST(a_map_is_whole_and_stays_in_its_pane) {
    need_export();
    const struct point size = shapes[_i];
    const char *row = format("%s\n", repeat("#", (size_t)size.x));
    const struct picture picture = picture_of(
        "m", format("%d\n%d\n%sA%s", size.x, size.y, repeat(row, (size_t)size.y - 1), row + 1),
        "m.png");
    const struct bounds map = bounds_of(picture, ground_of(ROLE_WALL), map_width, 1);
    const struct bounds title = bounds_of(picture, ground_of(ROLE_BAR), 1, 0.1);
    const int timeline = picture.height - 3 * title.bottom; /* the sentence has two rows */
    ck_assert_int_ge(map.top, title.bottom);
    for (int x = map.left; x < map.right; x++)
        ck_assert(alike(pixel(picture, x, timeline + 1), ground_of(ROLE_PLAIN)));
    ck_assert_int_le(map.bottom, timeline);
    ck_assert_double_eq_tol(
        (map.right - map.left) / (double)size.x * size.y / (map.bottom - map.top), 1, 0.04);
}
END_TEST

static const char *const vectors[] = {"m.svg", "m.pdf"};

START_TEST(a_large_map_is_sharp) {
    need_export();
    const char *row = format("%s#\n", repeat("#.", 32));
    const struct picture picture =
        picture_of("m", format("65\n65\n%s", repeat(row, 65)), vectors[_i]);
    const struct bounds map = bounds_of(picture, ground_of(ROLE_WALL), map_width, 1);
    int pure = 0;
    for (int x = map.left; x < map.right; x++) {
        const struct pixel colour = pixel(picture, x, (map.top + map.bottom) / 2.0);
        pure += alike(colour, ground_of(ROLE_WALL)) || alike(colour, ground_of(ROLE_FLOOR));
    }
    ck_assert_int_gt(pure, (map.right - map.left) * 3 / 4);
}
END_TEST

static const struct {
    const char *size;
    long most_for_sheet, most_for_handout; /* kilobytes */
} sheet_sizes[] = {{"14x14", 3000, 200},
                   {"24x24", 1000, 400},
                   {"64x64", 1000, 600},
                   {"64x9", 3000, 400},
                   {"512x512", 2500, 2000}};

static long size_of(const char *path) {
    struct stat file;
    ck_assert_int_eq(stat(path, &file), 0);
    return file.st_size;
}

START_TEST(sheets_and_handouts_are_small) {
    need_export();
    write_file(
        "m",
        RUN("gen", "random", "--size", sheet_sizes[_i].size, "--towers", "2", "--seed", "1").out);
    ck_assert_int_eq(RUN("export", "m", "--sheet", "-o", "m.svg").status, 0);
    ck_assert_int_eq(RUN("export", "m", "-o", "m.pdf").status, 0);
    ck_assert_int_lt(size_of("m.svg"), 1000 * sheet_sizes[_i].most_for_sheet);
    ck_assert_int_lt(size_of("m.pdf"), 1000 * sheet_sizes[_i].most_for_handout);
    bounds_of(look_at("m.svg"), territory(1), 1, 1);
}
END_TEST

START_TEST(without_colours_a_large_map_still_shows_its_territories) {
    need_export();
    const char *row = format("%s\n", repeat(".", 70));
    write_file("m", format("70\n70\nA%s%s%sB\n", row + 1, repeat(row, 68), repeat(".", 69)));
    assert_quiet(RUN("export", "m", "-o", "m.png", "--theme", "mono"));
    const struct picture picture = look_at("m.png");
    const struct pixel paper = pixel(picture, 0, 500);
    const struct pixel first = pixel(picture, 400, 300);
    const struct pixel second = pixel(picture, 750, 750);
    ck_assert(!alike(first, paper) && !alike(second, paper) && !alike(first, second));
}
END_TEST

static const char *const figures[] = {"jedi.txt", "graph/friends.graph", "course/09-first-wins.txt",
                                      "pegs/corners.pegs"};
static const char *const croppables[] = {"f.png", "f.svg", "f.pdf"};

START_TEST(a_figure_has_ink_at_all_four_edges_but_not_on_them) {
    need_export();
    const char *path = croppables[_i % 3];
    assert_quiet(RUN("export", format(MAPS "/%s", figures[_i / 3]), "--figure", "--tick", "2",
                     "--theme", "dark", "-o", path));
    const struct picture picture = look_at(path);
    struct bounds ink = {picture.width, picture.height, 0, 0};
    for (int y = 0; y + 1 < picture.height;
         y++) /* the last row and column may be half off the page */
        for (int x = 0; x + 1 < picture.width; x++)
            if (!alike(pixel(picture, x, y), ground_of(ROLE_PLAIN)))
                ink = (struct bounds){min_int(ink.left, x), min_int(ink.top, y),
                                      max_int(ink.right, x), y};
    const int margins[] = {ink.left, ink.top, picture.width - 2 - ink.right,
                           picture.height - 2 - ink.bottom};
    for (size_t i = 0; i < COUNT_OF(margins); i++) {
        ck_assert_int_gt(margins[i], 0);
        ck_assert_int_lt(margins[i], max_int(picture.width, picture.height) / 80);
    }
}
END_TEST

void add_pictures_tests(TCase *tests) {
    ADD_LOOP(tests, each_cell_has_the_colour_of_its_owner, stills);
    ADD_LOOP(tests, towers_have_rings_and_their_cells_only_letters, stills);
    ADD_LOOP(tests, a_tie_is_a_cross_and_a_new_one_has_dashes, stills);
    ADD_LOOP(tests, a_wrong_cell_is_outlined, stills);
    ADD_LOOP(tests, an_edge_joins_its_nodes, stills);
    ADD_LOOP(tests, a_map_is_whole_and_stays_in_its_pane, shapes);
    tcase_add_loop_test(tests, a_figure_has_ink_at_all_four_edges_but_not_on_them, 0,
                        (int)(COUNT_OF(figures) * COUNT_OF(croppables)));
    ADD_LOOP(tests, a_large_map_is_sharp, vectors);
    ADD_LOOP(tests, sheets_and_handouts_are_small, sheet_sizes);
    tcase_add_test(tests, without_colours_a_large_map_still_shows_its_territories);
}
