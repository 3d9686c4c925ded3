/* A student's Python program: tested in the worker, which has a player of its own, and watched in
 * the page. */
#include "web.h"

#include "towerviz/base/memory.h"
#include "towerviz/exercises/examine.h"
#include "towerviz/lessons/review.h"

#include <stdlib.h>
#include <string.h>

/* A step is a turn of a loop or a call. So many stand for a second, as on a teacher's machine. */
static const double steps_a_second = 4e6;
static const double timeout_seconds = 2;

static struct suite suite;

/* The largest cases are about time, which steps do not measure: `pop(0)` is one step. */
char *web_make_suite(const char *lesson, const char *search) {
    struct error error;
    suite_finish(&suite);
    const struct exercise *exercise = lesson ? exercise_named(lesson, search, &error) : NULL;
    const bool is_made = lesson ? exercise && suite_make(&suite, exercise, DEFAULT_SEED, &error)
                                : suite_begin_own(&suite, &error);
    while (suite.count > 0 && suite.cases[suite.count - 1].scaled_down)
        test_case_finish(&suite.cases[--suite.count]);
    return fault_of(is_made, &error);
}

void web_add_skill(const char *name, unsigned points) {
    suite_add_skill(&suite, name, points, &(struct error){0});
}

void web_add_case(const char *input, const char *expected) {
    const struct test_case added = {span_copy(span_of(input)), span_copy(span_of(expected)),
                                    .skill = suite.exercise->skill_count - 1};
    suite_insert(&suite, added, &(struct error){0});
}

size_t web_count_cases(void) {
    return suite.count;
}

static bool run_python(const void *context, struct attempt *attempt, double timeout,
                       size_t most_output, struct error *error) {
    (void)context, (void)error;
    const double most_steps = timeout * steps_a_second;
    attempt->result = python_run(attempt->input, most_steps, most_output);
    attempt->output = span_of(python_text("output"));
    attempt->errors = span_of(python_text("errors"));
    attempt->exit_status = attempt->result == RESULT_CRASH ? (int)python_number("exit_status") : 0;
    attempt->seconds = python_number("steps") / steps_a_second;
    if (attempt->result == RESULT_CRASH)
        attempt->failure = phrase_of("it ended with exit status %d", attempt->exit_status);
    else if (attempt->result == RESULT_TIME_OUT)
        attempt->failure = phrase_of("it was stopped in line %.0f after %.0f turns of its loops",
                                     python_number("line"), python_number("steps"));
    else if (attempt->result == RESULT_ENDLESS_OUTPUT)
        attempt->failure = phrase_of("it was stopped because it kept on printing");
    return true;
}

static struct phrase excuse_crash(const void *context, const struct attempt *attempt) {
    (void)context;
    const bool lacks =
        attempt_mentions(attempt, (const char *const[]){"ModuleNotFoundError", NULL});
    if (attempt_mentions(attempt, (const char *const[]){"Stack overflow", NULL}))
        return phrase_of("a browser has little room for recursion through a generator or a cache");
    return phrase_of("%s", lacks ? "it imports a module that the page lacks" : "");
}

char *web_test(void) {
    static struct mark mark;
    examine(&(struct runner){.timeout = timeout_seconds, run_python, excuse_crash}, &suite, &mark);
    const char *failing = mark_failing_case(&mark, &suite);
    facts_text("failing", failing ? failing : "");
    return span_copy(span_of(mark.report));
}

char *web_make_case(const char *lesson, const char *search) {
    struct error error;
    const struct exercise *exercise = exercise_named(lesson, search, &error);
    char *made = exercise ? review_case(player_problem(player_at_work()), exercise, &error) : NULL;
    facts_text("input", made ? made : "");
    free(made);
    return fault_of(made != NULL, &error);
}

char *web_follow_request(const char *input) {
    struct error error;
    char *request = review_request(player_problem(player_at_work()), input, &error);
    facts_text("request", request ? request : "");
    free(request);
    return fault_of(request != NULL, &error);
}

char *web_show_run(const char *input, const char *record, const char *answer) {
    struct player *player = player_at_work();
    struct review review = {0};
    struct written verdict;
    struct error error;
    const bool is_reviewed =
        written_open(&verdict, &error) &&
        review_followed(&review, player_problem(player), input, span_of(record),
                        answer ? span_of(answer) : (struct span){0}, verdict.file, &error);
    char *text = written_close(&verdict, &(struct error){0});
    facts_text("verdict", text ? text : "");
    if (is_reviewed)
        player_enter(player, review.mode, review.argument);
    free(text);
    free(review.argument);
    return fault_of(is_reviewed, &error);
}
