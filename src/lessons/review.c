#include "towerviz/lessons/review.h"

#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/exercise.h"
#include "towerviz/exercises/student.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"

#include <stdlib.h>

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
    if (problem->lesson == &towers_lesson || (trace && trace->space->map))
        return rows_of(trace ? trace->space->map : towers_record(problem)->map, error);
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
        return show(review, &search_answer_mode, span_copy(answer), error);
    struct input input;
    const bool is_text = input_open_text(&input, answer, error);
    char *rows = is_text ? answer_read(&input, towers_record(problem)->map, NULL, error)
                         : span_copy(span_of(""));
    input_close(&input);
    return show(review, mode_named(problem->lesson, span_of("answer")), rows, error);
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

bool review_run(struct review *review, struct problem *problem, const char *input, struct span log,
                struct span answer, FILE *out, struct error *error) {
    const bool has_trace = log_has_trace(log);
    *review = (struct review){0};
    if (has_trace && !(watch_write_verdict(out, problem, log, &review->is_right, error) &&
                       show(review, &watch_mode, span_copy(log), error)))
        return false;
    if (has_trace &&
        (!review->is_right || !answer.start || span_trim(answer, BLANKS "\r\n").length == 0))
        return true;
    struct error cause;
    const struct exercise *exercise = exercise_named(problem->lesson->name, &cause);
    char *test_case = as_case(exercise, input, &cause);
    if (!test_case)
        return has_trace || error_set(error,
                                      "there is no line 'push' or 'pop' to follow, and an answer "
                                      "cannot be judged here: %s",
                                      cause.message.text);
    answer = answer.start ? answer : span_of("");
    const bool checked = exercise_check(exercise, test_case, answer, &review->is_right, out, error);
    free(test_case);
    return checked &&
           ((has_trace && review->is_right) || show_answer(review, problem, answer, error));
}
