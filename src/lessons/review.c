/* Judges what a student pasted into the page: an answer, or a program's trace. */
#include "towerviz/lessons/review.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/exercise.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/modes/traced.h"
#include "towerviz/referee/followed.h"
#include "towerviz/referee/harm.h"
#include "towerviz/referee/log.h"
#include "towerviz/referee/steps.h"
#include "towerviz/spaces/graph_space.h"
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

static bool is_for_exercise(struct problem *problem, struct span answer) {
    const struct trace *trace = &problem->trace;
    if (seeks_goal(trace) != trace->space->is_regular)
        return false;
    if (trace->algorithm != &dijkstra_search)
        return trace->algorithm == &bfs_search && !trace->space->is_weighted &&
               !(answer.length > 0 && strchr("sp([{", *answer.start));
    /* What `solve` prints of a numbered graph is numbers too. */
    struct trace given;
    struct harm harm;
    const bool judged =
        judge_answer(&given, &harm, trace, problem->space, answer, &(struct error){0});
    trace_finish(&given);
    return !judged || harm.words.length > 0;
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
    const bool is_dijkstra = trace && trace->algorithm == &dijkstra_search;
    const struct exercise *exercise =
        exercise_named(problem->lesson->name, is_dijkstra ? dijkstra_search.name : NULL, &cause);
    const bool is_own_form = !trace || is_for_exercise(problem, text);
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

char *review_case(const struct problem *problem, const struct exercise *exercise,
                  struct error *error) {
    const bool is_graph = problem->lesson == &graph_lesson;
    const bool is_grid = problem->lesson == &towers_lesson || problem->lesson == &path_lesson;
    if (strcmp(exercise->name, graph_lesson.name) == 0 ? !is_graph : !is_grid) {
        error_set(error, "it is no %s", exercise->noun);
        return NULL;
    }
    char *text =
        is_graph ? graph_case_of(graph_of_space(problem->space), exercise->search != NULL, error)
                 : review_input(problem, span_of(""), error);
    char *made = text ? as_case(exercise, text, error) : NULL;
    free(text);
    return made;
}

char *review_request(struct problem *problem, const char *input, struct error *error) {
    const struct algorithm *algorithm = algorithm_to_watch(problem, error);
    return algorithm ? follow_request(problem->space, algorithm, input, error) : NULL;
}

static void write_line(FILE *out, struct phrase line) {
    text_print_safe(out, span_of(line.text));
    fputc('\n', out);
}

/* There are many right ways to an answer, so only the search behind a wrong one is blamed. */
bool review_followed(struct review *review, struct problem *problem, const char *input,
                     struct span record, struct span answer, FILE *out, struct error *error) {
    const struct algorithm *algorithm = algorithm_to_watch(problem, error);
    struct followed_run run = {0};
    struct written verdict = {0};
    struct buffer argument = {0};
    *review = (struct review){0};
    bool is_done = algorithm && followed_read(&run, record, algorithm, problem->space, error) &&
                   written_open(&verdict, error);
    const bool has_answer =
        is_done && answer.start &&
        review_run(review, problem, input, span_of(""), answer, verdict.file, &(struct error){0});
    char *on_answer = verdict.file ? written_close(&verdict, error) : NULL;
    const bool is_excused = has_answer && review->is_right && run.fault.name;
    if (is_excused)
        run.fault.name = NULL, run.is_judged = false;
    review->is_right = has_answer ? review->is_right : run.is_judged && !run.fault.name;
    is_done = is_done && on_answer && buffer_add(&argument, record, error) &&
              buffer_add(&argument, span_of(is_excused ? "unjudged\n" : ""), error) &&
              buffer_add(&argument,
                         span_of(!has_answer        ? ""
                                 : review->is_right ? "answer The answer is right.\n"
                                                    : "answer The answer is wrong.\n"),
                         error);
    if (is_done) {
        write_line(out, followed_conclusion(&run));
        if (run.fault.name)
            fprintf(out, "mistake: %s\n", run.fault.name);
        if (run.facts[VERB_FAILURE].start)
            write_line(out, phrase_of("Line %zu: %.*s", followed_line_before(&run, run.count),
                                      SPAN_ARGUMENTS(run.facts[VERB_FAILURE])));
        fputs(has_answer && !run.fault.name ? on_answer : "", out);
    }
    free(on_answer);
    followed_finish(&run);
    return show(review, &follow_mode, argument.text, &(struct error){0}) && is_done;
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
