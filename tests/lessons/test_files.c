/* What all lessons other than towers do with their files. */
#include "suites.h"
#include "support/lessons.h"

static const struct {
    const char *lesson, *file, *answer;
} examples[] = {
    {"graph", "one-way-streets",
     "home 0\npark 1\nshop 1\nbridge 2\nschool 2\nmill 3\ndock unreachable\n"},
    {"blackhole", "short-way-back", "3\n"},
    {"blackhole", "no-way-back", "NO BLACK HOLE\n"},
    {"units", "furlongs", "19800\n"},
    {"units", "apples-and-hours", "IMPOSSIBLE\n"},
    {"pegs", "top-hole", "1\n"},
    {"galactic", "deepest-tree", "BUILT\nBUILT\nBUILT\nBUILT\nBUILT\nBUILT\nBUILT\nUNNECESSARY\n"},
    {"blobs", "bubble", "2 blob(s) with area 210\n"},
};

static const char *path_of(int example) {
    return format(MAPS "/%s/%s.%s", examples[example].lesson, examples[example].file,
                  examples[example].lesson);
}

START_TEST(the_ending_or_the_option_picks_the_lesson) {
    ck_assert_str_eq(RUN("solve", path_of(_i)).out, examples[_i].answer);
    ck_assert_str_eq(RUN_WITH(read_file(path_of(_i)), "--lesson", examples[_i].lesson).out,
                     examples[_i].answer);
    ASSERT_CONTAINS(RUN("frames", path_of(_i)).out, "\ntick 2\n");
}
END_TEST

START_TEST(an_untidy_file_gives_the_same_answer) {
    const char *untidy = "\xEF\xBB\xBF\r\n";
    for (const char *at = read_file(path_of(_i)); *at; at++) {
        const char *same = *at == ' ' ? " \t\xC2\xA0" : format("%c", *at);
        untidy = format("%s%s", untidy, *at == '\n' ? " \r\n\r\n  " : same);
    }
    ASSERT_SOLVES(examples[_i].lesson, untidy, examples[_i].answer);
}
END_TEST

static const struct {
    const char *lesson, *text, *message;
} faults[] = {
    {"graph", "# nothing\n", "file:1: there is no"},
    {"graph", "start\n", "file:1:6: 'start' needs a name"},
    {"graph", "start a\n\na <-> b\n", "file:3:1: expected 'start NAME...' or an edge"},
    {"graph", "start a\na -- b -- c\n", "file:2:1: expected"},
    {"graph", "start -> b -> c\n", "file:1:7: expected an edge"},
    {"graph", "start a # from b\n", "file:1:9: a comment needs a line of its own"},
    {"graph", "start a, b\n", "file:1:8: a name cannot end in ','"},
    {"graph", "start a\na -> b;\n", "file:2:7: a name cannot end in ';'"},
    {"graph", "start a\na -> b\033[2J\n", "file:2:7: a name has the invisible character U+001B"},
    {"graph", "start A\na -> b\n", "warning: no edge leaves the start 'A'"},
    {"blackhole", "2\na\na b\n", "file:4: the file ends before link 2 of 2"},
    {"blackhole", "1\na\na b\nb a\n", "file:4:1: the file should end"},
    {"blackhole", "1\na\na New York\n", "file:3:7: expected a link"},
    {"blackhole", "2000001\na\n", "file:1:1: the count of links must be a whole number from 0 to"},
    {"units", "1\na b 0 1\n1 a b\n", "file:2:5: m must be"},
    {"units", "1\na b 1 10000000000000000001\n1 a b\n", "file:2:7: d must be"},
    {"units", "1\na b 1 2\n1,5 a b\n", "file:3:1: the amount must be a number"},
    {"units", "1\na b 1 2\nnan a b\n", "file:3:1: the amount must be a number"},
    {"units", "1\na b 1 2\n", "file:3: the file ends before the question"},
    {"pegs", "X\nXO\n", "file:2:2: 'O' is neither"},
    {"pegs", "X\nXXX\n", "file:2:1: row 2 of the triangle needs 2 marks"},
    {"pegs", "X\nXX\n", "file:3: the file ends before row 3 of 5"},
    {"galactic", "2 1\n5 5\n0 1 1\n", "file:3:1: a colony must be a whole number from 1 to 2"},
    {"galactic", "3 1\n5 5\n1 2 1\n", "file:3:3: the line goes on after wealth 3"},
    {"galactic", "1 0\n9223372036854775808\n", "file:2:1: a wealth must be"},
    {"galactic", "2000001 0\n", "file:1:1: the count of colonies must be"},
    {"blobs", "0 0 0\n0 0 0.1234567\n", "file:2:5: '0.1234567' has more than 6 decimals"},
    {"blobs", "0 0 1000000.1\n", "file:1:5: a coordinate must be from"},
    {"blobs", "0,5 1,5 2\n", "file:1:3: a coordinate must be a number"},
    {"blobs", "0,5 1 2\n", "with a point before decimals"},
    {"blobs", "2\n0 0 0\n1 0 0\n", "file:2:1: the first line counts cases"},
    {"blobs", "1\n2000001\n", "file:2:1:"},
};

START_TEST(bad_input_gets_its_line_and_cause) {
    ASSERT_CONTAINS(solved(faults[_i].lesson, faults[_i].text), faults[_i].message);
}
END_TEST

START_TEST(names_that_look_alike_are_one_node) {
    ASSERT_SOLVES("graph", "start \xC3\xA9\ne\xCC\x81--塔\n", "\xC3\xA9 0\n塔 1\n");
}
END_TEST

START_TEST(input_past_a_limit_is_refused) {
    assert_refused(RUN_SHELL("yes 'a -- b' | $0 solve --lesson graph"), "2000000 edges");
    assert_refused(
        RUN_SHELL(format("yes '%s -- b' | $0 solve --lesson graph", repeat("e\u0301", 9))),
        "a file is 512 MiB");
    assert_refused(RUN_SHELL("yes '1 2 3' | $0 solve --lesson blobs"), "2000000 cubes");
    assert_refused(RUN_SHELL("yes '' | $0 solve --lesson pegs"), "10000000 lines");
    assert_refused(RUN_SHELL("yes | tr -d '\\n' | $0 solve --lesson units"), "a line is 64 MiB");
    assert_refused(RUN_SHELL("seq -f '0.%.0f 0 0' 10000 19999 | $0 solve --lesson blobs"),
                   "pairs of cubes");
}
END_TEST

START_TEST(a_long_pipe_of_text_outside_ascii_is_read_to_its_end) {
    const char *notes = format("yes '# %s' | head -n 50000", repeat("塔", 80));
    const struct outcome outcome =
        RUN_SHELL(format("(echo start a; %s; echo a -- b) | $0 solve --lesson graph", notes));
    ck_assert_str_eq(outcome.out, "a 0\nb 1\n");
}
END_TEST

START_TEST(what_is_only_for_towers_says_so) {
    assert_refused(RUN("solve", "--lesson", "chess"), "towers, path, graph");
    assert_refused(RUN("solve", path_of(0), "--towers", "1"), "does not take --tower");
    const char *pegs = MAPS "/pegs/corners.pegs";
    assert_refused(RUN("why", pegs, "0,0"), "why is for towers");
}
END_TEST

void add_files_tests(TCase *tests) {
    ADD_LOOP(tests, the_ending_or_the_option_picks_the_lesson, examples);
    ADD_LOOP(tests, an_untidy_file_gives_the_same_answer, examples);
    ADD_LOOP(tests, bad_input_gets_its_line_and_cause, faults);
    tcase_add_test(tests, names_that_look_alike_are_one_node);
    tcase_add_test(tests, input_past_a_limit_is_refused);
    tcase_add_test(tests, a_long_pipe_of_text_outside_ascii_is_read_to_its_end);
    tcase_add_test(tests, what_is_only_for_towers_says_so);
}
