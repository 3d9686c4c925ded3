/* towerviz watch */
#include "cli.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/files.h"
#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"
#include "towerviz/lessons/review.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/process/process.h"
#include "towerviz/referee/followed.h"
#include "towerviz/referee/log.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_FILE_BYTES = 16 << 20,
    MOST_OUTPUT = 16 << 20,
    MOST_LOG = 16 << 20,
    MOST_WORDS = 64,
    FOLLOWING_SECONDS = 60, /* it counts steps, and stops an endless loop far sooner */
};

struct job {
    struct program program;
    const char *input;
};

/* It has no pointers, since it comes from another process. */
struct recording {
    enum run_status status;
    struct phrase failure;
    size_t output_length, log_length;
    char output[MOST_OUTPUT];
    char log[MOST_LOG];
};

static void record(const void *argument, void *result) {
    struct job job = *(const struct job *)argument;
    struct recording *recording = result;
    struct run run;
    job.program.log = job.program.log_size > 0 ? recording->log : NULL;
    program_run(&job.program, job.input, &run);
    recording->status = run.status;
    recording->failure = run.failure;
    recording->output_length = run.output_length;
    recording->log_length = run.log_length;
    if (run.output_length > 0)
        memcpy(recording->output, run.output, run.output_length);
    program_run_finish(&run);
    /* A program that is stopped may be in the middle of a line. */
    while (run.status > RUN_CRASHED && recording->log_length > 0 &&
           recording->log[recording->log_length - 1] != '\n')
        recording->log_length--;
}

static bool run_program(const struct job *job, struct recording *recording) {
    struct child child = {.function = record,
                          .argument = job,
                          .result = recording,
                          .result_size = sizeof *recording,
                          .runs_programs = true};
    signals_hold();
    if (child_start(&child))
        child_wait(&child, 1);
    signals_release();
    if (child.failure.length > 0)
        return complain("the run broke off: %s", child.failure.text);
    return recording->status != RUN_NOT_STARTED ||
           complain("cannot start %s", recording->failure.text);
}

/* Where the script stands in a command such as `python3 -u ada.py`, or else 0. */
static size_t find_python_script(const char *const *command) {
    size_t at = 1;
    while (command[at] && command[at][0] == '-' && !strpbrk(command[at], "cm"))
        at++;
    const bool is_python = span_starts_with(span_of(path_name(command[0])), span_of("py"));
    return is_python && command[at] && strcmp(path_ending(command[at]), ".py") == 0 ? at : 0;
}

/* Runs a Python program again, under follow.py. Returns the record, to be freed; null if it cannot
 * be followed. */
static char *follow(const char *const *command, struct problem *problem, const char *input) {
    const size_t script = find_python_script(command);
    const char *words[MOST_WORDS] = {0};
    for (size_t i = 0; command[i] && i + 2 < MOST_WORDS; i++)
        words[i + (i >= script)] = command[i];
    words[script] = bundled_file(BUNDLED_FOLLOWER);
    struct error error = {.message = phrase_of("it needs Python 3.9 or later, and time")};
    char *request = words[script] ? review_request(problem, input, &error) : NULL;
    struct recording *recording = request ? memory_array(1, sizeof *recording, &error) : NULL;
    struct job job = {{.timeout = FOLLOWING_SECONDS, .most_output = MOST_OUTPUT}, request};
    const char *const *first = words;
    memcpy(&job.program.command, &first, sizeof first);
    const bool has_run =
        recording && run_program(&job, recording) && recording->status == RUN_SUCCEEDED &&
        span_starts_with((struct span){recording->output, recording->output_length},
                         span_of(FOLLOWED_HEADING));
    char *text =
        has_run ? span_copy((struct span){recording->output, recording->output_length}) : NULL;
    if (!text)
        complain("the program was not followed line by line: %s", error.message.text);
    free(recording);
    free(request);
    return text;
}

static void print_ending(const struct recording *recording, struct span log) {
    const size_t most_lines = 10;
    struct lines lines = {log_after_trace(log), 0};
    printf("The program did not end well: %s.\n", recording->failure.text);
    for (struct span line; lines.number < most_lines && lines_next(&lines, &line);) {
        printf("  | ");
        text_print_safe(stdout, (struct span){line.start, min_size(line.length, RUN_ERRORS_KEPT)});
        printf("\n");
    }
}

/* The verdict is printed after the player too, so that it stays on the screen. */
static enum exit_code review_and_show(const struct arguments *arguments, struct player_setup setup,
                                      struct problem *problem, const char *input,
                                      const struct recording *recording, const char *followed) {
    const struct span log = {recording->log, recording->log_length};
    const bool has_ended = recording->status == RUN_SUCCEEDED;
    const bool has_answer =
        has_ended || (recording->status == RUN_CRASHED && recording->output_length > 0);
    const struct span answer =
        has_answer ? (struct span){recording->output, recording->output_length} : (struct span){0};
    struct written verdict;
    struct review review = {0};
    struct error error;
    bool is_shown = written_open(&verdict, &error) &&
                    (followed ? review_followed : review_run)(&review, problem, input,
                                                              followed ? span_of(followed) : log,
                                                              answer, verdict.file, &error);
    char *text = written_close(&verdict, &(struct error){0});
    setup.own_mode = review.mode;
    setup.mode_argument = review.argument;
    if (!is_shown)
        complain_of_error(NULL, &error);
    else if (isatty(STDOUT_FILENO))
        is_shown = play_in_terminal(arguments, setup) == EXIT_DONE;
    if (!has_ended)
        print_ending(recording, log);
    if (is_shown && text)
        fputs(text, stdout);
    if (is_shown && review.is_right && !has_ended)
        printf("mistake: %s\n", has_answer ? "exit-status" : "unknown");
    free(review.argument);
    free(text);
    if (!is_shown)
        return EXIT_TROUBLE;
    return review.is_right && has_ended ? EXIT_DONE : EXIT_WRONG;
}

/* Where the file and the options leave the exercise open, the program tells: one that prints a
 * number has not spread towers S and E, and one that is followed on weights is Dijkstra's. */
static bool settle_exercise(struct read_options *options, const struct problem *problem,
                            struct span text, const struct recording *recording, bool is_followed) {
    const struct trace *trace = problem_trace(problem);
    struct span output = {recording->output, recording->output_length};
    double number = 0;
    if (problem->lesson == &towers_lesson)
        return options->prefers_maze =
                   !options->lesson &&
                   span_to_real(span_take_word(&output, BLANKS "\r\n"), &number);
    if (!is_followed || options->search || trace->algorithm != &bfs_search ||
        !trace->space->is_weighted || span_contains(text, span_of("search:")))
        return false;
    complain("there are weights, so this is judged as Dijkstra's search; --search names another");
    options->search = &dijkstra_search;
    return true;
}

enum exit_code watch_program(const struct arguments *arguments, const char *const *command,
                             const char *name, struct span text) {
    struct read_options options = arguments->read;
    struct loading loading = {&options, .purpose = FOR_DRAWING};
    struct job job = {.program = {.most_output = MOST_OUTPUT, .log_size = MOST_LOG}};
    memcpy(&job.program.command, &command, sizeof command); /* exec takes its words without const */
    if (!arguments_timeout(arguments, &job.program.timeout))
        return EXIT_TROUBLE;
    struct problem *problem = problem_load_text(name, text, &loading);
    char *input = problem ? review_input(problem, text, &loading.error) : NULL;
    struct recording *recording = input ? memory_array(1, sizeof *recording, &loading.error) : NULL;
    enum exit_code code = EXIT_TROUBLE;
    job.input = input;
    if (!recording)
        complain_of_error(input_name(name), &loading.error);
    else if (!isatty(STDOUT_FILENO))
        print_warnings(input_name(name), &loading.warnings);
    const struct player_setup setup = {.paths = &name,
                                       .path_count = 1,
                                       .text = text,
                                       .options = &options,
                                       .first_tick = UINT32_MAX};
    if (recording && run_program(&job, recording)) {
        const bool is_followed =
            find_python_script(command) > 0 &&
            !log_has_trace((struct span){recording->log, recording->log_length});
        struct problem *meant = settle_exercise(&options, problem, text, recording, is_followed)
                                    ? problem_load_text(name, text, &loading)
                                    : NULL;
        problem_free(meant ? problem : NULL);
        problem = meant ? meant : problem;
        char *followed = is_followed ? follow(command, problem, input) : NULL;
        code = review_and_show(arguments, setup, problem, input, recording, followed);
        free(followed);
    }
    free(recording);
    free(input);
    problem_free(problem);
    return code;
}

enum exit_code run_watch(const struct arguments *arguments) {
    if (arguments->operands_before_dashes != 1 || arguments->operand_count < 2) {
        complain_of_usage(arguments->command,
                          "watch takes a file, then --, then the command to run");
        return EXIT_TROUBLE;
    }
    const char *path = arguments->operands[0];
    struct input file;
    struct error error;
    enum exit_code code = EXIT_TROUBLE;
    if (input_open(&file, path, &error) && input_read(&file, MOST_FILE_BYTES, NULL, &error) &&
        (file.ended || error_set(&error, "the limit for watch is %d MiB", MOST_FILE_BYTES >> 20)))
        code = watch_program(arguments, arguments->operands + 1, path, input_text(&file));
    else
        complain_of_error(input_name(path), &error);
    input_close(&file);
    return code;
}
