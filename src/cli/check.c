/* towerviz check */
#include "cli.h"
#include "towerviz/base/files.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/diagnose.h"
#include "towerviz/lessons/review.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/modes/subject.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *load_answer(const char *path, const struct map *map) {
    struct input input;
    struct error error;
    char *answer = input_open(&input, path, &error) ? answer_read(&input, map, NULL, &error) : NULL;
    input_close(&input);
    if (!answer)
        complain_of_error(input_name(path), &error);
    return answer;
}

static enum exit_code judge(const char *answer, const struct record *right, uint32_t tick) {
    struct error error;
    char *expected = answer_of(right, tick, &error);
    const bool is_told =
        expected && answer_report(stdout, answer, right, tick, &(struct mistake_set){0}, &error);
    const bool is_right = is_told && strcmp(expected, answer) == 0;
    free(expected);
    if (!is_told) {
        complain_of_error(NULL, &error);
        return EXIT_TROUBLE;
    }
    return is_right ? EXIT_DONE : EXIT_WRONG;
}

static bool view(const struct arguments *arguments, const char *answer, uint32_t tick) {
    struct player_setup setup = {
        .paths = arguments->operands,
        .path_count = 1,
        .options = &arguments->read,
        .mode = "answer",
        .mode_argument = answer,
        .mode_is_for_first_map = true,
        .first_tick = tick,
    };
    return play_in_terminal(arguments, setup) == EXIT_DONE;
}

static bool view_on_search(const struct arguments *arguments, struct span answer) {
    char *copy = span_copy(answer);
    const struct player_setup setup = {.paths = arguments->operands,
                                       .path_count = 1,
                                       .options = &arguments->read,
                                       .own_mode = &answer_mode,
                                       .mode_argument = copy};
    const bool is_shown = copy ? play_in_terminal(arguments, setup) == EXIT_DONE
                               : complain("there is not enough memory");
    free(copy);
    return is_shown;
}

/* For any exercise but the towers', whose maps may have other forms and be checked at any tick. */
static enum exit_code check_exercise(const struct arguments *arguments) {
    const struct exercise *exercise = arguments_exercise(arguments);
    if (!exercise)
        return EXIT_TROUBLE;
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (arguments->values[id] && id != OPTION_LESSON && id != OPTION_SEARCH &&
            id != OPTION_VIEW && id != OPTION_THEME) {
            complain("check --lesson %s does not take --%s", exercise->name, option_specs[id].name);
            return EXIT_TROUBLE;
        }
    }
    struct error error;
    char *input = exercise_read(exercise, arguments->operands[0], &error);
    if (!input) {
        complain_of_error(input_name(arguments->operands[0]), &error);
        return EXIT_TROUBLE;
    }
    struct input answer;
    bool is_right = false;
    const bool is_read = input_open(&answer, arguments->operands[1], &error) &&
                         input_read(&answer, exercise_most_output(input), NULL, &error) &&
                         (answer.ended || error_set(&error, "it is far too long for an answer"));
    enum exit_code code = EXIT_TROUBLE;
    if (!is_read ||
        !exercise_check(exercise, input, input_text(&answer), &is_right, stdout, &error))
        complain_of_error(input_name(arguments->operands[1]), &error);
    else if (!arguments->values[OPTION_VIEW] || view_on_search(arguments, input_text(&answer)))
        code = is_right ? EXIT_DONE : EXIT_WRONG;
    input_close(&answer);
    free(input);
    return code;
}

/* With --lesson, a file that is in the form of that exercise has its answers in that form too. */
static bool is_case_of_exercise(const struct arguments *arguments) {
    const struct lesson *lesson = arguments->read.lesson;
    if (!lesson || lesson == &towers_lesson || arguments->values[OPTION_STEPS])
        return false;
    if (lesson != &graph_lesson || strcmp(path_ending(arguments->operands[0]), ".graph") != 0)
        return true;
    const struct exercise *exercise =
        exercise_named(lesson->name, arguments->read.search_name, &(struct error){0});
    char *input =
        exercise ? exercise_read(exercise, arguments->operands[0], &(struct error){0}) : NULL;
    free(input);
    return input != NULL;
}

static enum exit_code check_towers(const struct arguments *arguments,
                                   const struct problem *problem) {
    uint64_t asked = TICK_NEVER;
    char *answer = arguments_number(arguments, OPTION_TICK, &asked)
                       ? load_answer(arguments->operands[1], towers_record(problem)->map)
                       : NULL;
    const uint32_t tick = (uint32_t)min_size(asked, TICK_NEVER);
    const bool is_ready =
        answer && (!arguments->values[OPTION_VIEW] || view(arguments, answer, tick));
    const enum exit_code code =
        is_ready ? judge(answer, towers_record(problem), tick) : EXIT_TROUBLE;
    free(answer);
    return code;
}

/* Steps, or else a path or distances. */
static enum exit_code check_search(const struct arguments *arguments, struct problem *problem) {
    const char *path = arguments->operands[1];
    const bool has_steps = arguments->values[OPTION_STEPS] != NULL;
    struct review review = {0};
    struct input answer;
    struct error error;
    if (!trace_to_write(problem))
        return EXIT_TROUBLE;
    const bool is_judged =
        (input_open(&answer, path, &error) && input_read(&answer, SIZE_MAX, NULL, &error) &&
         (has_steps ? review_steps(&review, problem, input_text(&answer), stdout, &error)
                    : review_run(&review, problem, "", span_of(""), input_text(&answer), stdout,
                                 &error))) ||
        complain_of_error(input_name(path), &error);
    const struct player_setup setup = {arguments->operands, 1, .options = &arguments->read,
                                       .own_mode = review.mode, .mode_argument = review.argument};
    const bool is_done = is_judged && (!arguments->values[OPTION_VIEW] ||
                                       play_in_terminal(arguments, setup) == EXIT_DONE);
    free(review.argument);
    input_close(&answer);
    return !is_done ? EXIT_TROUBLE : review.is_right ? EXIT_DONE : EXIT_WRONG;
}

enum exit_code run_check(const struct arguments *arguments) {
    const bool views = arguments->values[OPTION_VIEW] != NULL;
    const bool map_is_piped = strcmp(arguments->operands[0], STANDARD_INPUT) == 0;
    if (map_is_piped && (views || strcmp(arguments->operands[1], STANDARD_INPUT) == 0)) {
        complain("here the map must be a file, since standard input can be read only once");
        return EXIT_TROUBLE;
    }
    if (views && !isatty(STDOUT_FILENO)) {
        complain("--view needs a terminal");
        return EXIT_TROUBLE;
    }
    if (arguments->values[OPTION_STEPS] && arguments->values[OPTION_TICK]) {
        complain("--steps and --tick contradict each other");
        return EXIT_TROUBLE;
    }
    if (is_case_of_exercise(arguments))
        return check_exercise(arguments);
    struct problem *problem = load_problem(arguments, FOR_WRITING);
    const enum exit_code code =
        !problem ? EXIT_TROUBLE
        : problem->lesson == &towers_lesson && !arguments->values[OPTION_STEPS]
            ? check_towers(arguments, problem)
            : check_search(arguments, problem);
    problem_free(problem);
    return code;
}
