#include "suites.h"
#include "support/support.h"
#include "towerviz/grid/maze.h"

#include <glob.h>

/* A file, and what the command line says of it. */
struct given {
    const char *text, *wall, *floor;
    const char *from[3], *to[3];
};

struct result {
    struct map *maze;
    const char *warnings, *error;
};

static size_t count_places(const char *const *places) {
    size_t count = 0;
    while (places[count])
        count++;
    return count;
}

static struct result read_given(struct given given) {
    const struct maze_options options = {.legend = {given.wall, given.floor},
                                         .from = given.from,
                                         .to = given.to,
                                         .from_count = count_places(given.from),
                                         .to_count = count_places(given.to)};
    struct input input;
    struct error error = {0};
    struct warnings warnings = {0};
    ck_assert(input_open_text(&input, span_of(given.text), &error));
    struct result result = {read_maze(&input, &options, &warnings, NULL, &error), "", ""};
    input_close(&input);
    for (size_t i = 0; i < warnings.count; i++)
        result.warnings = format("%s%s\n", result.warnings, warnings.items[i].text);
    if (!result.maze)
        result.error = format("%s", error_describe(&error, "m").text);
    return result;
}

static struct map *must_read_maze(struct given given) {
    const struct result result = read_given(given);
    ck_assert_msg(result.maze, "%s:\n%.500s", result.error, given.text);
    return result.maze;
}

/* The walls and costs with `/` after each row, then the ends: `1#/15/ S0,0 E1,1`. */
static const char *described(const struct map *maze) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    for (struct point at = {0, 0}; at.y < maze->height; at.y++) {
        for (at.x = 0; at.x < maze->width; at.x++)
            fputc(map_is_wall(maze, at) ? '#' : '0' + map_cost(maze, at), out);
        fputc('/', out);
    }
    for (uint32_t i = 0; i < maze->tower_count; i++)
        fprintf(out, " %c%d,%d", maze_is_start(maze, i) ? 'S' : 'E', maze->towers[i].at.x,
                maze->towers[i].at.y);
    fclose(out);
    return keep(text);
}

static const char *written(const struct map *maze) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    write_maze(out, maze);
    fclose(out);
    return keep(text);
}

static void assert_survives_saving(const struct map *maze) {
    const char *text = written(maze);
    ck_assert(text_asks_for_maze(span_of(text)));
    const struct result again = read_given((struct given){.text = text});
    ck_assert_msg(again.maze, "%s:\n%.500s", again.error, text);
    ck_assert_msg(strcmp(described(again.maze), described(maze)) == 0, "changed:\n%.500s", text);
    ck_assert_str_eq(again.warnings, "");
    ck_assert_pstr_eq(again.maze->title, maze->title);
    ck_assert(strcmp(written(again.maze), text) == 0);
    ck_assert(!again.maze->is_other_form);
    map_free(again.maze);
}

static void lower_to(int *steps, int through) {
    *steps = min_int(*steps, through + 1);
}

/* To the nearest goal, or -1. It sweeps until nothing changes, and so shares no code with a search.
 */
static int steps_between_ends(const struct map *maze) {
    const int far = INT_MAX - 1;
    const int cells = (int)map_cell_count(maze);
    int *steps = keep(calloc((size_t)cells, sizeof *steps));
    for (int i = 0; i < cells; i++)
        steps[i] = far;
    for (uint32_t i = 0; i < maze->tower_count; i++)
        if (maze_is_start(maze, i))
            steps[map_index(maze, maze->towers[i].at)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int turn = 0; turn < 2 * cells; turn++) {
            const int i = turn < cells ? turn : 2 * cells - 1 - turn;
            const struct point at = map_point(maze, (size_t)i);
            const int before = steps[i];
            for (enum direction way = 0; way < DIRECTION_COUNT && !map_is_wall(maze, at); way++)
                if (map_contains(maze, neighbour_of(at, way)))
                    lower_to(&steps[i], steps[map_index(maze, neighbour_of(at, way))]);
            changed |= steps[i] != before;
        }
    }
    int least = far;
    for (uint32_t i = 0; i < maze->tower_count; i++)
        if (!maze_is_start(maze, i))
            least = min_int(least, steps[map_index(maze, maze->towers[i].at)]);
    return least == far ? -1 : least;
}

#define CLEAN "11#/151/ S0,0 E2,1"
#define PACMAN "%%%%%\n%P .%\n%.Go%\n%%%%%\n"
#define MOVING_AI "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n"

static const struct {
    struct given given;
    const char *maze, *warning; /* without one, only missing sizes may be warned of */
} good[] = {
    /* Forms */
    {{.text = "3\n2\nS.#\n.5E\n"}, .maze = CLEAN},
    {{.text = "S.#\n.5E"}, CLEAN, "no sizes: read as 3x2\n"},
    {{.text = "\uFEFF2 3\r\n\r\nS.#  \r\n.5E\r\n\r\n"}, .maze = CLEAN},
    {{.text = "3x2\nS.#\n.5E\n"}, .maze = CLEAN},
    {{.text = "S,,#\n,5,E\n"}, .maze = CLEAN},
    {{.text = "\"S\";\"1\";\"#\"\n\"1\";\"5\";\"E\"\n"}, .maze = CLEAN},
    {{.text = "10,,\n1,,\nS,,,,,,,,,E\n"}, .maze = "1111111111/ S0,0 E9,0"},
    {{.text = "S\t1\t#\n1\t5\tE\n"}, .maze = CLEAN},
    {{.text = "S 1 #\n1 5 E\n"}, .maze = CLEAN},
    {{.text = "S #\n.5E\n"}, .maze = CLEAN},
    {{.text = "[['S',1,'#'],\n [1,5,'E']]\n"}, .maze = CLEAN},
    {{.text = "lesson: path\nS.#\n.5E\n"}, .maze = CLEAN},
    {{.text = "Week 3\n3\n2\nS.#\n.5E\n---\nA Big PEG\n"}, .maze = CLEAN},
    /* The legend */
    {{.text = "S#%@123456789E\n"}, .maze = "1###1234567891/ S0,0 E13,0"},
    {{.text = "S-X\n-5E\n", .wall = "X", .floor = "-"}, .maze = CLEAN},
    {{.text = "S·█\n·5E\n", .wall = "█", .floor = "·"}, .maze = CLEAN},
    {{.text = "S@9\n@5E\n", .wall = "9", .floor = "@"}, .maze = CLEAN},
    {{.text = "S0\n1E\n", .wall = "1", .floor = "0"}, .maze = "11/#1/ S0,0 E1,1"},
    {{.text = "S0\n1E\n", .floor = "0"}, "11/11/ S0,0 E1,1", "if 1 is a wall, add --wall 1"},
    /* Rows of costs that look like sizes */
    {{.text = "131\n151\n421\n", .from = {"0,0"}}, .maze = "131/151/421/ S0,0"},
    {{.text = "1 3 1\n1 5 1\n", .from = {"0,0"}}, .maze = "131/151/ S0,0"},
    {{.text = "S11\n232\n11E\n"}, .maze = "111/232/111/ S0,0 E2,2"},
    {{.text = "2 2\n1 3\n4 5\n", .from = {"0,0"}}, "13/45/ S0,0", "line 1 was read as the sizes"},
    /* The letters of the ends */
    {{.text = "P.#\n.5G\n"}, CLEAN, "P is the start and G is the goal"},
    {{.text = "A.#\n.5B\n"}, CLEAN, "A is the start and B is the goal"},
    {{.text = "SP#\nA5E\n"}, CLEAN, "took P and A as floor"},
    {{.text = "PA#\nB5G\n"}, CLEAN, "took A and B as floor"},
    {{.text = "SG#\n.5E\n"}, CLEAN, "took G as floor"},
    {{.text = "AS#\n.5E\n", .floor = "S"}, CLEAN, "A is the start"},
    {{.text = "SES\nE..\n"}, .maze = "111/111/ S0,0 E1,0 S2,0 E0,1"},
    {{.text = "S..\n"}, .maze = "111/ S0,0"},
    {{.text = PACMAN}, "#####/#111#/#111#/#####/ S1,1 E3,1 E1,2", "a Pacman layout: P is"},
    {{.text = PACMAN, .to = {"o"}}, "#####/#111#/#111#/#####/ S1,1 E3,2", "P is the start\n"},
    {{.text = "%S.%\n%.E%\n"}, .maze = "#11#/#11#/ S1,0 E2,1"},
    {{.text = MOVING_AI, .from = {"0,0"}, .to = {"3,0"}}, .maze = "1111/####/ S0,0 E3,0"},
    {{.text = MOVING_AI, .floor = "W", .from = {"S"}}, .maze = "1111/###1/ S2,0"},
    /* Options and notes */
    {{.text = "S.#\n.5E\n", .from = {"1,0"}}, .maze = "11#/151/ S1,0 E2,1"},
    {{.text = "S.#\n.5E\n", .from = {"E"}, .to = {"S"}}, .maze = "11#/151/ E0,0 S2,1"},
    {{.text = "S.#\n.5E\n", .to = {"5"}}, .maze = "11#/151/ S0,0 E1,1"},
    {{.text = "S.#\n.5E\n", .to = {"0,0"}}, .maze = "11#/151/ S0,0 E0,0"},
    {{.text = "S.#\n.5E\n", .from = {"S", "0,0"}, .to = {"2, 1", "2,1"}}, .maze = CLEAN},
    {{.text = "x.x\n.y.\n", .from = {"x", "0,1"}, .to = {"y"}},
     .maze = "111/111/ S0,0 S2,0 S0,1 E1,1"},
    {{.text = "e\u0301.#\n.5★\n", .from = {"é"}, .to = {"★"}}, .maze = CLEAN},
    {{.text = "2 0 1\n0 0 3\n", .wall = "1", .floor = "0", .from = {"2"}, .to = {"3"}},
     .maze = "11#/111/ S0,0 E2,1"},
    {{.text = "3\n2\n..#\n.5.\n---\nstart: 0,0\nGoal : 2, 1\n"}, .maze = CLEAN},
    {{.text = "3\n2\n..#\n.5E\n---\nstart: 1,1\n", .from = {"0,0"}}, .maze = CLEAN},
    {{.text = "3\n2\nS.#\n.5E\n---\ngoal: learn BFS\n"}, .maze = CLEAN},
};

START_TEST(a_maze_is_read_and_survives_saving) {
    const struct result result = read_given(good[_i].given);
    ck_assert_msg(result.maze, "%s:\n%s", result.error, good[_i].given.text);
    ck_assert_str_eq(described(result.maze), good[_i].maze);
    const char *after_sizes = strncmp(result.warnings, "no sizes", strlen("no sizes")) == 0
                                  ? strchr(result.warnings, '\n') + 1
                                  : result.warnings;
    if (good[_i].warning)
        ASSERT_CONTAINS(result.warnings, good[_i].warning);
    else
        ck_assert_str_eq(after_sizes, "");
    assert_survives_saving(result.maze);
    map_free(result.maze);
}
END_TEST

static const struct {
    struct given given;
    const char *error;
} bad[] = {
    {{.text = "3\n1\n..E\n"}, "m:3:1: the maze has no start; mark one with S; or name one with"},
    {{.text = MOVING_AI}, "m:5:1: the maze has no start; name one with --from X,Y"},
    {{.text = "S..\n.xE\n"},
     "m:2:2: 'x' means nothing in a maze; say what it is with --wall 'x', --floor 'x', --from or"},
    {{.text = "S-|\n..E\n", .wall = "-"}, "--wall '-|'"},
    {{.text = "S+E\n"}, "m:1:2: '+' means nothing"},
    {{.text = "Maze\nS..E\n"}, "a title goes below the rows"},
    {{.text = "S01\n10E\n"}, "m:1:2: a cost is 1 to 9, not 0; say which digit is the wall"},
    {{.text = "S,12,1\n1,1,E\n"}, "m:1:3: this cell holds more than one character; a cost is 1"},
    {{.text = "S;1;1\n1;13;E\n"}, "m:2:3: this cell holds more than one character"},
    {{.text = "10,1\n20,3\n", .from = {"0,0"}}, "a cost is 1 to 9"},
    {{.text = "S,1.5\n2.0,E\n"}, "m:1:3: this cell holds more than one character; a cost is 1"},
    {{.text = "S 12 1\n1 1 E\n"}, "a cost is 1 to 9"},
    {{.text = "3\n2\nS..\n..E.\n"}, "m:4"},
    {{.text = "S.#\n", .from = {"2,0"}}, "--from: 2,0 is a wall; name a cell of floor"},
    {{.text = "S.#\n", .to = {"3,0"}}, "--to: "},
    {{.text = "S.#\n", .to = {"exit"}}, "X,Y"},
    {{.text = "S.#\n", .to = {"#"}}, "--to '#': that is a wall"},
    {{.text = "S.x\n", .wall = "x", .to = {"x"}}, "--to 'x': that is a wall"},
    {{.text = "S.#\n", .to = {"Z"}}, "--to 'Z': no cell has that character"},
    {{.text = "3\n1\nS.#\n---\nZoo\n", .to = {"Z"}}, "no cell has that character"},
    {{.text = "S.#\n", .from = {" "}}, "--from takes X,Y or one visible character"},
    {{.text = "3\n1\nS.#\n---\nTitle\ngoal: 2,0\n"}, "m:6:7: 2,0 is a wall"},
    {{.text = ""}, "the file is empty"},
};

START_TEST(an_error_names_the_place_and_the_cure) {
    const struct result result = read_given(bad[_i].given);
    ck_assert_msg(!result.maze, "read as %s", result.maze ? described(result.maze) : "");
    ASSERT_CONTAINS(result.error, bad[_i].error);
}
END_TEST

START_TEST(a_start_can_be_done_without) {
    struct input input;
    struct error error;
    ck_assert(input_open_text(&input, span_of(".#.\n"), &error));
    struct map *maze = read_maze(&input, &(struct maze_options){.needs_no_start = true},
                                 &(struct warnings){0}, NULL, &error);
    ck_assert_str_eq(described(maze), "1#1/");
    map_free(maze);
    input_close(&input);
}
END_TEST

START_TEST(an_end_that_its_cell_cannot_show_is_written_among_the_notes) {
    struct map *maze = must_read_maze((struct given){
        .text = "3\n1\nS5E\n---\nSwamp\nWhich way?\n", .from = {"1,0", "E"}, .to = {"E"}});
    ck_assert_str_eq(written(maze),
                     "3\n1\n.5S\n---\nSwamp\nlesson: path\nWhich way?\nstart: 1,0\ngoal: 2,0\n");
    map_free(maze);
}
END_TEST

START_TEST(a_text_can_ask_to_be_a_maze_or_look_like_one) {
    ck_assert(text_asks_for_maze(span_of("S.E\n---\nTitle: one\nLesson : PATH")));
    ck_assert(text_asks_for_maze(span_of("\"lesson: path\",,\nS,,E\n")));
    ck_assert(!text_asks_for_maze(span_of("S.E\n---\nlesson: paths\nThe lesson: path\n")));
    ck_assert(text_looks_like_maze(span_of(PACMAN)));
    ck_assert(text_looks_like_maze(span_of("%%%%%\n%P?.%\n% %%%\n")));
    ck_assert(text_looks_like_maze(span_of("S. #\n#..E\n")));
    ck_assert(!text_looks_like_maze(span_of("A. #\n#..B\n")));
    ck_assert(!text_looks_like_maze(span_of("S. .#\n#..E\n")));
    ck_assert(!text_looks_like_maze(span_of("S. #\n#.DE\n")));
}
END_TEST

static struct map *must_generate(enum terrain_kind kind, struct point size, bool with_costs,
                                 const char *seed) {
    struct error error = {0};
    struct map *maze =
        maze_generate(kind, (uint64_t)size.x, (uint64_t)size.y, with_costs, seed, &error);
    ck_assert_msg(maze, "%s", error.message.text);
    return maze;
}

START_TEST(a_made_maze_has_a_start_that_reaches_its_goal) {
    static const struct point sizes[] = {{2, 1}, {1, 2}, {2, 2}, {3, 3}, {1, 9}, {8, 5}, {31, 21}};
    for (size_t round = 0; round < 12 * COUNT_OF(sizes); round++) {
        const struct point size = sizes[round % COUNT_OF(sizes)];
        const bool with_costs = round % 2;
        struct map *maze = must_generate(_i, size, with_costs, format("%zu", round));
        ck_assert(maze->width == size.x && maze->height == size.y && maze->tower_count == 2);
        ck_assert(maze_is_start(maze, 0) != maze_is_start(maze, 1));
        const bool is_roomy = size.y > 20;
        ck_assert_int_ge(steps_between_ends(maze), is_roomy ? size.x / 3 : 1);
        if (is_roomy || !with_costs)
            ck_assert((strpbrk(strtok(keep(strdup(described(maze))), " "), "789") != NULL) ==
                      with_costs);
        ASSERT_LACKS(written(maze), "start:");
        assert_survives_saving(maze);
        map_free(maze);
    }
}
END_TEST

START_TEST(a_seed_decides_the_maze_and_one_cell_is_too_few) {
    const char *texts[3];
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct map *maze = must_generate(_i, (struct point){21, 15}, true, i < 2 ? "Ada" : "Bo");
        texts[i] = written(maze);
        map_free(maze);
    }
    ck_assert_str_eq(texts[0], texts[1]);
    ck_assert_str_ne(texts[0], texts[2]);
    struct error error;
    ck_assert(!maze_generate(_i, 1, 1, false, "Ada", &error));
    ASSERT_CONTAINS(error.message.text, "two cells");
}
END_TEST

static const struct {
    struct given given; /* its text is the file's name */
    int steps;
} published[] = {
    {{.text = "aoc2024-day16.txt"}, 40},
    {{.text = "cs106b-5x7.maze", .floor = "-", .from = {"0,0"}, .to = {"6,4"}}, 10},
    {{.text = "cs440-bigMaze.txt"}, 148},
    {{.text = "cs50-maze1.txt"}, 10},
    {{.text = "cs50-maze2.txt"}, 30},
    {{.text = "cses-monsters.txt", .floor = "M", .to = {"7,3"}}, 5},
    {{.text = "fire.txt", .wall = "F", .from = {"J"}, .to = {"2,3"}}, 3},
    {{.text = "pacman-bigMaze.lay"}, 210},
};

START_TEST(a_published_maze_has_its_known_length) {
    struct given given = published[_i].given;
    given.text = read_file(format("%s/mazes/%s", shared_data(), given.text));
    struct map *maze = must_read_maze(given);
    ck_assert_int_eq(steps_between_ends(maze), published[_i].steps);
    assert_survives_saving(maze);
    map_free(maze);
}
END_TEST

START_TEST(a_moving_ai_map_has_its_own_letters_for_walls) {
    glob_t found;
    ck_assert_int_eq(glob(format("%s/movingai/*.map", shared_data()), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *text = read_file(found.gl_pathv[i]);
        struct map *maze = must_read_maze((struct given){.text = text, .from = {"."}});
        size_t cell = 0;
        size_t starts = 0;
        size_t wrong = 0;
        for (const char *at = strstr(text, "\nmap") + strlen("\nmap"); *at; at++) {
            if (*at != '\r' && *at != '\n')
                wrong += map_is_wall(maze, map_point(maze, cell++)) != !strchr(".GS", *at);
            starts += *at == '.';
        }
        ck_assert(wrong == 0 && cell == map_cell_count(maze) && starts == maze->tower_count);
        ck_assert(!maze->costs);
        map_free(maze);
    }
    globfree(&found);
}
END_TEST

void add_maze_tests(TCase *tests) {
    ADD_LOOP(tests, a_maze_is_read_and_survives_saving, good);
    ADD_LOOP(tests, an_error_names_the_place_and_the_cure, bad);
    tcase_add_test(tests, a_start_can_be_done_without);
    tcase_add_test(tests, an_end_that_its_cell_cannot_show_is_written_among_the_notes);
    tcase_add_test(tests, a_text_can_ask_to_be_a_maze_or_look_like_one);
    tcase_add_loop_test(tests, a_made_maze_has_a_start_that_reaches_its_goal, 0, KIND_COUNT);
    tcase_add_loop_test(tests, a_seed_decides_the_maze_and_one_cell_is_too_few, 0, KIND_COUNT);
    ADD_LOOP(tests, a_published_maze_has_its_known_length, published);
    tcase_add_test(tests, a_moving_ai_map_has_its_own_letters_for_walls);
}
