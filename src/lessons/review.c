/* Judges what a student pasted into the page: an answer, or a program's trace. */
#include "towerviz/lessons/review.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/exercise.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/modes/traced.h"
#include "towerviz/referee/harm.h"
#include "towerviz/referee/log.h"
#include "towerviz/referee/steps.h"
#include "towerviz/spaces/maze_space.h"

#include <stdlib.h>
#include <string.h>

static char *rows_of(const struct map *map, struct error *error) {
    struct buffer text = {0};
    bool added =
        buffer_add(&text, span_of(phrase_of("%d\n%d\n", map->width, map->height).text), error);
    uint32_t next = 0;
    for (struct point at = {0, 0}; added && at.y < map->height; at.y++) {
        for (at.x = 0; added && at.x < map->width; at.x++) {
            const char cost[] = {(char)('0' + map_cost(map, at)), 0};
            const char *mark = map_is_wall(map, at)    ? WALL_MARK
                               : map_cost(map, at) > 1 ? cost
                                                       : FLOOR_MARK;
            for (; next < map->tower_count && point_equals(map->towers[next].at, at); next++)
                mark = map_id(map, next);
            added = buffer_add(&text, span_of(mark), error);
        }
        added = added && buffer_add(&text, span_of("\n"), error);
    }
    if (!added)
        free(text.text);
    return added ? text.text : NULL;
}

char *review_input(const struct problem *problem, struct span file, struct error *error) {
    const struct trace *trace = problem_trace(problem);
    if (problem->lesson == &towers_lesson || problem->lesson == &path_lesson)
        return rows_of(trace ? as_maze(trace->space)->map : towers_record(problem)->map, error);
    if (!trace) {
        error_set(
            error,
            "a program can be watched on towers, a maze or a graph, and this is of the lesson %s",
            problem->lesson->name);
        return NULL;
    }
    char *copy = span_copy(file);
    if (!copy)
        error_no_memory(error);
    return copy;
}

static bool show(struct review *review, const struct mode_type *mode, char *argument,
                 struct error *error) {
    free(review->argument);
    review->mode = mode;
    review->argument = argument;
    return argument || error_no_memory(error);
}

/* The towers' mode takes an answer in its tidy form. */
static bool show_answer(struct review *review, const struct problem *problem, struct span answer,
                        struct error *error) {
    if (problem->lesson != &towers_lesson)
        return show(review, &answer_mode, span_copy(answer), error);
    struct input input;
    const bool is_text = input_open_text(&input, answer, error);
    char *rows = is_text ? answer_read(&input, towers_record(problem)->map, NULL, error)
                         : span_copy(span_of(""));
    input_close(&input);
    return show(review, &answer_mode, rows, error);
}

/* Null unless the problem is a case of an exercise, since only then has an answer a known form. */
static char *as_case(const struct exercise *exercise, const char *text, struct error *error) {
    struct input input = {0};
    char *test_case = exercise && input_open_text(&input, span_of(text), error)
                          ? exercise->read(&input, error)
                          : NULL;
    input_close(&input);
    return test_case;
}

static bool review_log(struct review *review, struct problem *problem, struct span log, FILE *out,
                       struct error *error) {
    const struct algorithm *algorithm = algorithm_to_watch(problem, error);
    struct log_ruling run = {0};
    const bool judged = algorithm && judge_log(&run, algorithm, problem->space, log, error);
    if (judged)
        write_log_ruling(out, &run);
    review->is_right = !run.ruling.fault.name;
    log_ruling_finish(&run);
    return judged && show(review, &watch_mode, span_copy(log), error);
}

static bool review_any_answer(struct review *review, struct problem *problem, struct span answer,
                              FILE *out, struct error *error) {
    struct trace given;
    struct harm harm;
    const bool judged = judge_answer(&given, &harm, &problem->trace, problem->space, answer, error);
    trace_finish(&given);
    review->is_right = harm.words.length == 0;
    if (judged) {
        text_print_safe(
            out,
            span_of(
                phrase_of("The answer %s.", review->is_right ? "is right" : harm.words.text).text));
        fputs(review->is_right ? "\n" : "\nmistake: unknown\n", out);
    }
    return judged;
}

/* An exercise has one form of answer, which starts with a number, and can name its mistakes. What a
 * program with a right trace prints of any other problem may be meant as no answer at all. */
bool review_run(struct review *review, struct problem *problem, const char *input, struct span log,
                struct span answer, FILE *out, struct error *error) {
    const bool has_trace = log_has_trace(log);
    const struct trace *trace = problem_trace(problem);
    *review = (struct review){0};
    answer = answer.start ? answer : span_of("");
    const struct span text = span_trim(answer, BLANKS "\r\n");
    if (has_trace && !review_log(review, problem, log, out, error))
        return false;
    if (has_trace && (!review->is_right || text.length == 0))
        return true;
    struct error cause;
    const struct exercise *exercise = exercise_named(problem->lesson->name, NULL, &cause);
    const bool is_own_form =
        !trace || (trace->algorithm == &bfs_search && !trace->space->is_weighted &&
                   (seeks_goal(trace) == trace->space->is_regular) &&
                   !(text.length > 0 && strchr("sp([{", *text.start)));
    char *test_case = is_own_form ? as_case(exercise, input, &cause) : NULL;
    if (!test_case && (has_trace || !trace))
        return has_trace ||
               error_set(error, "an answer cannot be judged here: %s", cause.message.text);
    const bool checked =
        test_case ? exercise_check(exercise, test_case, answer, &review->is_right, out, error)
                  : review_any_answer(review, problem, answer, out, error);
    free(test_case);
    return checked &&
           ((has_trace && review->is_right) || show_answer(review, problem, answer, error));
}

bool review_steps(struct review *review, const struct problem *problem, struct span text, FILE *out,
                  struct error *error) {
    struct steps steps = {0};
    struct steps_ruling ruling = {0};
    const bool judged = steps_read(&steps, text, &problem->trace, error) &&
                        judge_steps(&ruling, &steps, false, &problem->trace, error);
    *review = (struct review){.is_right = ruling.wrong_count == 0};
    if (judged)
        write_steps_ruling(out, &ruling);
    steps_ruling_finish(&ruling);
    steps_finish(&steps);
    return judged && show(review, &predict_mode, span_copy(text), error);
}
