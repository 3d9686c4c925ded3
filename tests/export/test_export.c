/* export and the x key, through the real program. */
#include "suites.h"
#include "support/screen.h"
#include "towerviz/scene/theme.h"

#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const jedi = JEDI;

static void need_export(void) {
    if (!CAN_EXPORT)
        skip("this build has no export");
}

static void need_program(const char *name) {
    if (RUN_SHELL(format("command -v %s", name)).status != 0)
        skip(format("%s is not installed", name));
}

static struct outcome run_poppler(const char *script) {
    need_program("pdftotext");
    return RUN_SHELL(script);
}

static const char *read_back(const char *file) {
    need_program("python3");
    const char *script = SOURCE "/tests/export/read_back.py";
    return run_program("", (const char *const[]){"python3", script, file, NULL}).out;
}

static void assert_quiet(struct outcome outcome) {
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(outcome.status, 0);
}

START_TEST(json_lines_replay_to_the_frames) {
    need_export();
    struct random random = random_from_seed("jsonl");
    for (int round = 0; round < 5; round++) {
        write_file("m", format("%s---\n\"A\\\" \033 title\n", random_map(&random, 20, 8)));
        assert_quiet(RUN("export", "m", "-o", "m.jsonl"));
        ck_assert_str_eq(read_back("m.jsonl"), RUN("frames", "m").out);
    }
}
END_TEST

START_TEST(a_picture_is_of_the_tick_theme_and_mistake_asked_for) {
    need_export();
    assert_quiet(RUN("export", jedi, "-o", "last.png"));
    assert_quiet(RUN("export", jedi, "-o", "9.png", "--tick", "9"));
    assert_quiet(RUN("export", jedi, "-o", "4.png", "--tick", "4"));
    assert_quiet(RUN("export", jedi, "-o", "light.png", "--theme", "light"));
    assert_quiet(RUN("export", jedi, "-o", "wrong.png", "--mistake", "diagonal"));
    assert_quiet(RUN("export", jedi, "-o", "sheet.PNG", "--sheet"));
    ck_assert_int_eq(RUN_SHELL("cmp last.png 9.png").status, 0);
    ck_assert_str_eq(
        RUN_SHELL(
            "cat *.png *.PNG | grep -ac IEND; cksum *.png *.PNG | cut -d' ' -f1 | sort -u | wc -l")
            .out,
        "6\n5\n");
    ck_assert_mem_eq(read_file("4.png") + 12, "IHDR\0\0\x07\x80\0\0\x04\x38", 12); /* 1920x1080 */
}
END_TEST

START_TEST(an_svg_is_shapes_and_a_title_is_no_markup) {
    need_export();
    assert_quiet(RUN("export", write_file("m", "3\n1\n<.&\n---\n<script>&\033\n"), "-o", "m.svg"));
    ASSERT_CONTAINS(read_file("m.svg"), "<path");
    ASSERT_LACKS(read_file("m.svg"), "<image");
    ASSERT_LACKS(read_file("m.svg"), "<script");
}
END_TEST

START_TEST(a_gif_loops_and_a_long_one_is_sampled) {
    need_export();
    assert_quiet(RUN("export", jedi, "-o", "j.gif"));
    ck_assert_str_eq(read_back("j.gif"), "10 True\n");
    const char *said =
        RUN("export", write_file("m", format("2000\n1\nA%s\n", repeat(".", 1999))), "-o", "m.gif")
            .err;
    ASSERT_CONTAINS(said, "sampled to 100 of its 2000 ticks");
    ASSERT_CONTAINS(said, "scaled to one pixel for 4x4 cells");
    ck_assert_str_eq(read_back("m.gif"), "100 True\n");
}
END_TEST

static const char *const other_lessons[] = {
    "graph/friends.graph", "blackhole/no-way-back.blackhole",  "units/furlongs.units",
    "pegs/corners.pegs",   "galactic/eight-colonies.galactic", "blobs/overlap.blobs"};

START_TEST(every_lesson_has_the_pictures) {
    need_export();
    const char *path = format(MAPS "/%s", other_lessons[_i]);
    assert_quiet(RUN("export", path, "-o", "1.svg", "--tick", "1"));
    assert_quiet(RUN("export", path, "-o", "2.svg", "--tick", "2"));
    ck_assert_str_ne(read_file("1.svg"), read_file("2.svg"));
    assert_quiet(RUN("export", path, "-o", "all.pdf"));
    ASSERT_CONTAINS(run_poppler("pdftotext all.pdf -").out, "Tick 3:");
    assert_refused(RUN("export", path, "-o", "all.jsonl"), "only maps of towers");
}
END_TEST

START_TEST(a_handout_has_every_tick) {
    need_export();
    assert_quiet(RUN("export", jedi, "-o", "j.pdf"));
    const char *text = run_poppler("pdftotext j.pdf -").out;
    for (int tick = 0; tick <= 9; tick++)
        ASSERT_CONTAINS(text, format("Tick %d:", tick));
}
END_TEST

START_TEST(a_handout_explains_only_marks_that_it_has) {
    need_export();
    write_file("m", format("40\n40\n%s", repeat(format("A.%s\n", repeat("#", 38)), 40)));
    assert_quiet(RUN("export", jedi, "m", "-o", "m.pdf"));
    ASSERT_CONTAINS(run_poppler("pdftotext -l 2 m.pdf -").out, "arrowheads");
    ASSERT_LACKS(run_poppler("pdftotext -f 3 m.pdf -").out, "arrowheads");
    ASSERT_CONTAINS(run_poppler("pdftotext -f 3 m.pdf -").out, "too small for marks");
}
END_TEST

START_TEST(worksheets_have_a_page_each_and_only_the_key_has_answers) {
    need_export();
    write_file("a", RUN("gen", "open", "--size", "20x20", "--towers", "0", "--title", "Zoë").out);
    write_file("b", "4\n1\n§...\n---\nBo\n");
    assert_quiet(RUN("export", "a", "b", "--worksheet", "-o", "w.pdf", "--key", "k.pdf"));
    ck_assert_str_eq(
        run_poppler("for f in w k; do pdftotext $f.pdf - | tr -cd '\\f' | wc -c; done").out,
        "2\n2\n");
    ASSERT_CONTAINS(RUN_SHELL("pdftotext -l 1 w.pdf -").out, "Zoë");
    ck_assert_str_eq(RUN_SHELL("for f in w k; do pdftotext $f.pdf - | grep -o § | wc -l; done").out,
                     "4\n10\n");

    RUN_SHELL("pdftoppm -r 254 -gray -singlefile w.pdf page"); /* ten pixels a millimetre */
    char *rest = NULL;
    ck_assert_int_eq(strtol(read_back("page.pgm"), &rest, 10), 21);
    ck_assert_int_ge(strtol(rest, NULL, 10), 70);
}
END_TEST

static const char *const endings[] = {"svg", "png", "gif", "pdf", "jsonl"};

START_TEST(a_failed_write_leaves_the_old_file_and_nothing_else) {
    need_export();
    const char *path = format("out/old.%s", endings[_i]);
    ck_assert_int_eq(RUN_SHELL("mkdir out").status, 0);
    write_file(path, "old");
    assert_refused(RUN_SHELL(format("ulimit -f 1; \"$0\" export %s -o %s", jedi, path)),
                   "cannot write it: File too large");
    assert_refused(RUN("export", "missing", "-o", path), "missing: cannot open");
    ck_assert_str_eq(read_file(path), "old");
    ck_assert_str_eq(RUN_SHELL("ls -A out | wc -l").out, "1\n");
}
END_TEST

START_TEST(options_that_do_not_go_together_are_refused) {
    need_export();
    assert_refused(RUN("export", jedi), "-o OUT");
    assert_refused(RUN("export", jedi, "-o", "a.bmp"), "must end in");
    assert_refused(RUN("export", jedi, "-o", "a.gif", "--sheet"), "--sheet is for");
    assert_refused(RUN("export", jedi, "-o", "a.png", "--worksheet"), "--worksheet is for");
    assert_refused(RUN("export", jedi, jedi, "-o", "a.png"), "several maps");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--worksheet", "--key", "no/k.pdf"),
                   "no/k.pdf");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--worksheet", "--key", "./a.pdf"),
                   "names another");
    ck_assert(access("a.pdf", F_OK) != 0);
}
END_TEST

START_TEST(messages_that_are_left_out_are_counted) {
    need_export();
    const char *map = write_file("m", "A.#\n");
    ASSERT_CONTAINS(RUN("export", map, map, map, map, map, map, "-o", "m.pdf").err,
                    "and 2 more messages");
}
END_TEST

START_TEST(x_saves_what_export_would) {
    need_export();
    START(TOWERVIZ, jedi);
    see("tick 0/9");
    type("g4\rx");
    see("jedi-tick4.png");
    type("\r");
    see("Saved");
    type("x\r");
    see("exists already");
    type("n");
    quit();
    assert_quiet(RUN("export", jedi, "-o", "4.png", "--tick", "4"));
    ck_assert_int_eq(RUN_SHELL("cmp 4.png jedi-tick4.png").status, 0);
}
END_TEST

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

START_TEST(a_tie_is_a_cross_and_a_new_one_has_chevrons) {
    need_export();
    const struct board board = walled_board(stills[_i]);
    ck_assert(alike(colour_at(board, 3, 1), ink_of(ROLE_TIE)));
    ck_assert_int_eq(rays_marked(board, 3, 1, 0.2, 0.22), 4);
    ck_assert_int_eq(rays_marked(board, 3, 1, 0.32, 0.46), 0);
    ck_assert_int_eq(rays_marked(board, 3, 0, 0.32, 0.46), 2);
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
        ck_assert(alike(pixel(picture, x + sign * 0.46 * side, y), wrong));
        ck_assert(alike(pixel(picture, x, y + sign * 0.46 * side), wrong));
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

static const char *const drawings[] = {"m.svg", "m.png",         "m.gif",
                                       "m.pdf", "m.svg --sheet", "m.pdf --worksheet --key k.pdf"};

/* U+10FFFD is for private use, and U+FFFF, U+FDD0 and U+1FFFE are noncharacters. */
START_TEST(characters_that_no_font_has_are_drawn_somehow_and_named) {
    need_export();
    write_file(
        "odd",
        "2\n1\nA.\n---\nZoë \U0010FFFD\U0010FFFD \xEF\xBF\xBF \xEF\xB7\x90 \xF0\x9F\xBF\xBE\n");
    const struct outcome outcome = RUN_SHELL(format("\"$0\" export odd -o %s", drawings[_i]));
    ck_assert_int_eq(outcome.status, 0);
    const char *const parts[] = {"odd: no installed font", "U+10FFFD", "U+FFFF", "U+FDD0",
                                 "U+1FFFE"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        ASSERT_CONTAINS(outcome.err, parts[i]);
        ASSERT_LACKS(strstr(outcome.err, parts[i]) + 1, parts[i]);
    }
    ASSERT_LACKS(outcome.err, "ë");
}
END_TEST

START_TEST(of_several_files_the_one_with_the_missing_character_is_named) {
    need_export();
    write_file("odd.graph", "start a\na -- b\U0010FFFD\n");
    const struct outcome outcome = RUN("export", jedi, "odd.graph", jedi, "-o", "m.pdf");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_CONTAINS(outcome.err, "odd.graph: no installed font");
    ASSERT_LACKS(outcome.err, "jedi");
}
END_TEST

START_TEST(a_drawing_that_breaks_off_names_its_file) {
    need_export();
    write_file("m", RUN("gen", "random", "--size", "256x256", "--seed", "1").out);
    if (access("/proc/thread-self/children", R_OK) != 0)
        skip("this system does not list a process's children");
    const char *script = "\"$0\" export m -o m.gif & "
                         "while child=$(cat /proc/$!/task/$!/children) && [ -z \"$child\" ]; "
                         "do :; done; kill -KILL $child; wait $!";
    assert_refused(RUN_SHELL(script), "m.gif: the drawing broke off");
}
END_TEST

START_TEST(without_its_libraries_export_says_what_to_install) {
    assert_refused(RUN("export", jedi, "-o", "a.png"), "libpango1.0-dev");
}
END_TEST

void add_export_tests(TCase *tests) {
    if (!CAN_EXPORT)
        tcase_add_test(tests, without_its_libraries_export_says_what_to_install);
    tcase_add_test(tests, json_lines_replay_to_the_frames);
    tcase_add_test(tests, a_picture_is_of_the_tick_theme_and_mistake_asked_for);
    tcase_add_test(tests, an_svg_is_shapes_and_a_title_is_no_markup);
    tcase_add_test(tests, a_gif_loops_and_a_long_one_is_sampled);
    tcase_add_test(tests, a_handout_has_every_tick);
    tcase_add_test(tests, a_handout_explains_only_marks_that_it_has);
    tcase_add_test(tests, messages_that_are_left_out_are_counted);
    ADD_LOOP(tests, every_lesson_has_the_pictures, other_lessons);
    tcase_add_test(tests, worksheets_have_a_page_each_and_only_the_key_has_answers);
    ADD_LOOP(tests, a_failed_write_leaves_the_old_file_and_nothing_else, endings);
    tcase_add_test(tests, options_that_do_not_go_together_are_refused);
    tcase_add_test(tests, x_saves_what_export_would);
    ADD_LOOP(tests, each_cell_has_the_colour_of_its_owner, stills);
    ADD_LOOP(tests, towers_have_rings_and_their_cells_only_letters, stills);
    ADD_LOOP(tests, a_tie_is_a_cross_and_a_new_one_has_chevrons, stills);
    ADD_LOOP(tests, a_wrong_cell_is_outlined, stills);
    ADD_LOOP(tests, an_edge_joins_its_nodes, stills);
    ADD_LOOP(tests, a_map_is_whole_and_stays_in_its_pane, shapes);
    ADD_LOOP(tests, a_large_map_is_sharp, vectors);
    ADD_LOOP(tests, sheets_and_handouts_are_small, sheet_sizes);
    tcase_add_test(tests, without_colours_a_large_map_still_shows_its_territories);
    ADD_LOOP(tests, characters_that_no_font_has_are_drawn_somehow_and_named, drawings);
    tcase_add_test(tests, of_several_files_the_one_with_the_missing_character_is_named);
    tcase_add_test(tests, a_drawing_that_breaks_off_names_its_file);
}
