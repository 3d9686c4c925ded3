/* solve, frames and the options, through the real program. */
#include "suites.h"
#include "support/reference.h"
#include "support/support.h"

#include <glob.h>

static void assert_prints(struct outcome outcome, const char *out) {
    ck_assert_str_eq(outcome.err, "");
    ck_assert_str_eq(outcome.out, out);
    ck_assert_int_eq(outcome.status, 0);
}

START_TEST(solve_prints_the_rows_and_nothing_else) {
    const char *jedi = JEDI;
    assert_prints(RUN("solve", jedi), JEDI_ANSWER);
    assert_prints(RUN(jedi), JEDI_ANSWER);
    assert_prints(RUN_WITH(read_file(jedi), "solve"), JEDI_ANSWER);
    assert_prints(RUN_WITH(read_file(jedi), "solve", "-"), JEDI_ANSWER);
    assert_prints(RUN_SHELL("printf '3\\n1\\n塔.é' | LC_ALL=C \"$0\""), "塔+é\n");
}
END_TEST

START_TEST(frames_prints_every_tick_or_one) {
    const char *map = "3\n2\nA.B\n#.#\n";
    assert_prints(RUN_WITH(map, "frames"),
                  "tick 0\nA.B\n#.#\ntick 1\nA+B\n#.#\ntick 2\nA+B\n#+#\n");
    assert_prints(RUN_WITH(map, "frames", "--tick", "1"), "A+B\n#.#\n");
    assert_prints(RUN_WITH(map, "frames", "--tick=4294967296"), "A+B\n#+#\n");
}
END_TEST

START_TEST(bundled_maps_have_a_title_and_the_puzzles_exact_form) {
    glob_t found;
    ck_assert(glob(MAPS "/*.txt", 0, NULL, &found) == 0);
    glob(MAPS "/course/*.txt", GLOB_APPEND, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *text = read_file(found.gl_pathv[i]);
        const struct reference reference = reference_of(text);
        assert_prints(RUN("solve", found.gl_pathv[i]), reference_rows(&reference, FAR - 1));
        struct map *map = must_read(text);
        ck_assert(map->title && map->notes);
        map_free(map);
    }
    globfree(&found);
}
END_TEST

START_TEST(towers_can_be_added) {
    assert_prints(RUN_WITH("6\n1\n..A...\n", "solve", "--tower", "5,0", "--tower", "0,0,,"),
                  ",+AABB\n");
    assert_prints(RUN_WITH("4\n1\n.#B.\n", "frames", "--towers", "2"), "tick 0\nA#BC\n");
    /* A seed gives the same map in every release. */
    assert_prints(RUN_WITH("6\n2\n..#...\n......\n", "frames", "--tick", "0", "--towers", "3",
                           "--seed", "Ada"),
                  "A.#.B.\n....C.\n");
}
END_TEST

START_TEST(a_guess_is_reported) {
    const struct outcome outcome = RUN("solve", write_file("m", "A.B\n"));
    ck_assert_str_eq(outcome.err, "towerviz: m: no sizes: read as 3x1 with 2 towers\n");
    ck_assert_str_eq(outcome.out, "A+B\n");
    ck_assert_int_eq(outcome.status, 0);
}
END_TEST

static const struct {
    const char *script, *cause;
} refusals[] = {
    {"\"$0\" solve missing", "missing: cannot open it: No such file"},
    {"\"$0\" solve .", ".: this is a folder"},
    {"\"$0\" solve \"$0\"", "binary"},
    {"printf '3\\n1\\nA+B\\n' | \"$0\" frames", "<stdin>:3:2: a '+'"},
    {"\"$0\" solve \"$(printf 'a\\033[2Jb')\"", "a<U+001B>[2Jb: cannot open"},
    {"\"$0\" solve m m", "solve takes [FILE]"},
    {"\"$0\" m m", "only one map"},
    {"\"$0\" solve --tick 1 m", "solve does not take --tick"},
    {"\"$0\" frames --tic 1 m", "there is no option --tic"},
    {"\"$0\" -x", "there is no option -x"},
    {"\"$0\" frames m --tick", "--tick needs a value"},
    {"\"$0\" frames m --tick -1", "whole number"},
    {"\"$0\" m --theme pink", "dark, light or mono"},
    {"\"$0\" m --tower 1,0", "--tower 1,0: 1,0 is a wall"},
    {"\"$0\" m --tower 3,0", "off the map"},
    {"\"$0\" m --tower 0,0", "has a tower already"},
    {"\"$0\" m --tower 2,0,+", "one visible character"},
    {"\"$0\" m --tower 2", "is not a cell"},
    {"\"$0\" m --towers 2", "room for only 1"},
    {"\"$0\" m --wall x --floor x", "in both"},
    {"\"$0\" solve m >/dev/full", "cannot write to standard output: No space left"},
    {"\"$0\" --help >/dev/full", "cannot write to standard output"},
    {"\"$0\" solve /dev/zero", "binary"},
    {"yes . 2>/dev/null | \"$0\" solve", "too large"},
    {"(echo 3 3; yes ... 2>/dev/null) | \"$0\" solve", "<stdin>:1: the file is far longer"},
    {"(echo 9000 9000; yes ... 2>/dev/null) | \"$0\" solve", "<stdin>:1: the map is too large"},
};

START_TEST(trouble_gets_one_message_and_exit_2) {
    write_file("m", "3\n1\nA#.\n");
    assert_refused(RUN_SHELL(refusals[_i].script), refusals[_i].cause);
}
END_TEST

START_TEST(a_closed_pipe_is_a_failed_write) {
    write_file("m", format("A%s\n", repeat(".", 100000)));
    const struct outcome outcome = RUN_SHELL("(\"$0\" frames m; echo status $? >&2) | true");
    ASSERT_CONTAINS(outcome.err, "Broken pipe\nstatus 2");
}
END_TEST

START_TEST(published_answers) {
    glob_t found;
    ck_assert(glob(format("%s/towers/*.in", shared_data()), 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        assert_prints(RUN("solve", path),
                      read_file(format("%.*sout", (int)strlen(path) - 2, path)));
    }
    globfree(&found);
}
END_TEST

static const struct {
    const char *file;
    size_t width, height;
} real_files[] = {
    {"movingai/Berlin_0_1024.map", 1024, 1024},
    {"movingai/dia30x30.map", 30, 30},
    {"movingai/den520d.map", 256, 257},
    {"mazes/cs50-maze1.txt", 7, 6},
    {"mazes/cs50-maze2.txt", 29, 16},
    {"mazes/cses-monsters.txt", 8, 5},
    {"mazes/fire.txt", 4, 4},
    {"mazes/aoc2024-day16.txt", 17, 17},
    {"mazes/pacman-bigMaze.lay", 37, 37},
};

START_TEST(other_peoples_maps_open) {
    const char *path = format("%s/%s", shared_data(), real_files[_i].file);
    const struct outcome outcome = strstr(path, "pacman")
                                       ? RUN("solve", path, "--wall", "%", "--floor", " .")
                                       : RUN("solve", path);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_uint_eq(strcspn(outcome.out, "\n"), real_files[_i].width);
    ck_assert_uint_eq(strlen(outcome.out), (real_files[_i].width + 1) * real_files[_i].height);
    ck_assert(strchr(outcome.out, '#') && !strpbrk(outcome.out, "@T% "));
}
END_TEST

START_TEST(maps_means_the_bundled_ones_unless_there_is_one_here) {
    ck_assert_str_eq(RUN("solve", "maps/jedi.txt").out, JEDI_ANSWER);
    assert_refused(RUN("solve", "maps/none.txt"), "towerviz: maps/none.txt: cannot open");
    assert_refused(RUN_SHELL("mkdir maps; $0 solve maps/jedi.txt"), "cannot open");
}
END_TEST

void add_commands_tests(TCase *tests) {
    tcase_add_test(tests, maps_means_the_bundled_ones_unless_there_is_one_here);
    tcase_add_test(tests, solve_prints_the_rows_and_nothing_else);
    tcase_add_test(tests, frames_prints_every_tick_or_one);
    tcase_add_test(tests, bundled_maps_have_a_title_and_the_puzzles_exact_form);
    tcase_add_test(tests, towers_can_be_added);
    tcase_add_test(tests, a_guess_is_reported);
    ADD_LOOP(tests, trouble_gets_one_message_and_exit_2, refusals);
    tcase_add_test(tests, a_closed_pipe_is_a_failed_write);
    tcase_add_test(tests, published_answers);
    ADD_LOOP(tests, other_peoples_maps_open, real_files);
}
