/* The exercises' suites, and their judges as `check` and `gen` show them. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/exercises/exercise.h"

START_TEST(the_example_in_a_task_has_its_right_answer) {
    const struct exercise *exercise = exercises[_i];
    const struct attempt attempt = {exercise->example, .output = span_of(exercise->example_answer)};
    enum judgement judgement = JUDGED_WRONG;
    ck_assert(exercise->judge(&attempt, &judgement, NULL, &(struct error){0}));
    ck_assert_int_eq(judgement, JUDGED_RIGHT);
}
END_TEST

START_TEST(any_seed_gives_forty_cases_that_cover_every_skill) {
    const struct exercise *exercise = exercises[_i];
    struct suite suite;
    struct error error;
    for (int seed = 0; seed < (exercise == &graph_exercise ? 2 : 20); seed++) {
        ck_assert_msg(suite_make(&suite, exercise, format("%d", seed), &error), "%s",
                      error.message.text);
        ck_assert_uint_eq(suite.count, 40);
        size_t counts[MOST_SKILLS] = {0};
        for (size_t i = 0; i < suite.count; i++)
            counts[suite.cases[i].skill]++;
        unsigned points = 0;
        for (size_t i = 0; i < exercise->skill_count; i++) {
            ck_assert_uint_ge(counts[i], 1);
            points += exercise->skills[i].points;
        }
        ck_assert_uint_eq(points, FULL_POINTS);
        suite_finish(&suite);
    }
}
END_TEST

START_TEST(the_towers_have_every_id_and_keep_the_limits) {
    struct suite suite;
    bool has_id[128] = {0};
    uint32_t most_towers = 0;
    ck_assert(suite_make(&suite, &towers_exercise, "1", &(struct error){0}));
    for (size_t i = 0; i < suite.count; i++) {
        struct map *map = must_read(suite.cases[i].input);
        ck_assert(map->width <= 30 && map->height <= 30);
        for (uint32_t tower = 0; tower < map->tower_count; tower++)
            has_id[(int)*map_id(map, tower)] = true;
        most_towers = (uint32_t)max_size(most_towers, map->tower_count);
        map_free(map);
    }
    for (int id = '!'; id <= '~'; id++)
        ck_assert_msg(has_id[id] == !strchr("#.+", id), "%c", id);
    ck_assert_uint_eq(most_towers, 600);
    suite_finish(&suite);
}
END_TEST

#define MAZE "3\n3\nS..\n.#.\n..E\n"
#define SEALED "3\n1\nS#E\n"
#define GRAPH "4 3\r\n1 2\r\n1 3\r\n3 2\r\n"

static const struct {
    const char *lesson, *input, *answer, *says;
} answers[] = {
    {"path", MAZE, "4", "right."},
    {"path", MAZE, "4\nRRDD\n", "right."},
    {"path", MAZE,
     "\xEF\xBB\xBF"
     "4 \r\nDDRR\r\n\r\n",
     "right."},
    {"path", MAZE, "", "empty"},
    {"path", MAZE, "Steps: 4", "right."},
    {"path", MAZE, "Steps: 5", "not 'Steps: 5'"},
    {"path", MAZE, "4\nRDRD", "Step 2 of the path, D from 1,0, goes into a wall"},
    {"path", MAZE, "4\nLRDD", "off the maze"},
    {"path", MAZE, "4\nRRD", "ends at 2,1"},
    {"path", MAZE, "4\nRLRRDD", "has 6 steps"},
    {"path", MAZE, "4\nRRDD\ndone", "right."},
    {"path", "3\n2\nS.#\n#.E\n", "3\nRDR", "right."},
    {"path", "3\n2\nS..\n##E\n", "3\nDRR", "reverse it"},
    {"path", MAZE, "3", "mistake: diagonal\n"},
    {"path", SEALED, "-1", "right."},
    {"path", SEALED, "-1\nRR", "nothing should follow"},
    {"graph", GRAPH, "0 1 1 -1", "right."},
    {"graph", GRAPH, "0\n1\n1\n-1\n", "right."},
    {"graph", GRAPH, "0 1 1", "3 numbers, but the graph has 4 nodes"},
    {"graph", GRAPH, "0 1 2 -1 7", "5 numbers"},
    {"graph", GRAPH, "Distances: [0, 1, 1, -1]", "right."},
    {"graph", GRAPH, "0 1 1 inf", "hint: it is wrong only where there is no way"},
    {"graph", GRAPH, "2 1 1 -1", "mistake: start-unmarked\n"},
    {"graph", GRAPH, "0 1 1 \033[2J", "'<U+001B>[2J'"},
};

START_TEST(check_judges_an_answer) {
    const struct outcome outcome =
        RUN("check", "--lesson", answers[_i].lesson, write_file("case", answers[_i].input),
            write_file("answer", answers[_i].answer));
    ASSERT_CONTAINS(outcome.out, answers[_i].says);
    ck_assert_int_eq(outcome.status, strcmp(answers[_i].says, "right.") != 0);
}
END_TEST

START_TEST(check_refuses_what_is_no_case) {
    write_file("answer", "1");
    assert_refused(RUN_WITH("2 1\n0 1\n", "check", "--lesson", "graph", "-", "answer"),
                   ":2:1: a node");
    assert_refused(RUN_WITH("S5E\n", "check", "--lesson", "path", "-", "answer"), "no costs");
    assert_refused(RUN_WITH(MAZE, "check", "--lesson", "path", "--tick", "1", "-", "answer"),
                   "--tick");
    assert_refused(RUN("grade", "--lesson", "pegs", "--", "true"), "towers, path and graph");
}
END_TEST

START_TEST(gen_prints_a_case_that_a_program_solves_and_the_player_opens) {
    const char *lesson = _i ? "graph" : "path";
    const struct outcome outcome =
        RUN_SHELL(format("\"$0\" gen --lesson %s --exercise > case && python3 " SOURCE
                         "/tests/grade/students/%s none < case | "
                         "\"$0\" check --lesson %s case -",
                         lesson, _i ? "distances.py" : "maze.py", lesson));
    ck_assert_str_eq(outcome.out, "The answer is right.\n");
    ck_assert_int_eq(RUN("solve", "--lesson", lesson, "case").status, 0);
}
END_TEST

void add_exercises_tests(TCase *tests) {
    int count = 0;
    while (exercises[count])
        count++;
    tcase_add_loop_test(tests, any_seed_gives_forty_cases_that_cover_every_skill, 0, count);
    tcase_add_loop_test(tests, the_example_in_a_task_has_its_right_answer, 0, count);
    tcase_add_test(tests, the_towers_have_every_id_and_keep_the_limits);
    ADD_LOOP(tests, check_judges_an_answer, answers);
    tcase_add_test(tests, check_refuses_what_is_no_case);
    tcase_add_loop_test(tests, gen_prints_a_case_that_a_program_solves_and_the_player_opens, 0, 2);
}
