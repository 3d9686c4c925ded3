/* towerviz grade */
#include "towerviz/grade/grade.h"
#include "cli.h"
#include "towerviz/base/files.h"
#include "towerviz/base/memory.h"
#include "towerviz/base/random.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/process/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const struct exercise *arguments_exercise(const struct arguments *arguments) {
    struct error error;
    const struct read_options *read = &arguments->read;
    const struct exercise *exercise =
        exercise_named(read->lesson ? read->lesson->name : towers_lesson.name,
                       read->search ? read->search->name : NULL, &error);
    if (!exercise)
        complain_of_error(NULL, &error);
    return exercise;
}

bool arguments_grading(const struct arguments *arguments, struct grading *grading,
                       struct suite *suite) {
    const struct exercise *exercise = arguments_exercise(arguments);
    const char *seed = arguments->read.seed ? arguments->read.seed : DEFAULT_SEED;
    const char *tests = arguments->values[OPTION_TESTS];
    const char *cases = arguments->values[OPTION_CASES];
    struct error error;
    *grading = (struct grading){.suite = suite};
    if (!exercise || !arguments_timeout(arguments, &grading->timeout))
        return false;
    if (cases &&
        (tests || arguments->read.seed || arguments->read.lesson || arguments->values[OPTION_VIEW]))
        return complain_of_usage(arguments->command,
                                 "--cases is a whole exercise, so it goes with none of --lesson, "
                                 "--seed, --tests and --view");
    const bool made = cases ? suite_read(suite, cases, &error)
                            : suite_make(suite, exercise, seed, &error) &&
                                  (!tests || suite_add_folder(suite, tests, &error));
    /* Any user can read a process's arguments, a student's program too. */
    if (arguments->read.seed)
        memset(strchr(arguments->read.seed, *arguments->read.seed), '*',
               strlen(arguments->read.seed));
    if (!made)
        suite_finish(suite);
    return made || complain_of_error(NULL, &error);
}

static bool check_usage(const struct arguments *arguments, const char *const *command) {
    const char *const *values = arguments->values;
    bool has_placeholder = false;
    for (const char *const *word = command; *word; word++)
        has_placeholder |= strstr(*word, GRADE_PLACEHOLDER) != NULL;
    const char *fault = NULL;
    if (!command[0] || (!values[OPTION_EACH] && arguments->operands_before_dashes > 0))
        fault = "the command to run goes after --";
    else if (values[OPTION_EACH] && !has_placeholder)
        fault = "with --each, write {} in the command where each file belongs";
    else if (values[OPTION_EACH] && values[OPTION_SAVE])
        fault = "--save is for one program; with --each, the reports have the failing maps";
    else if (values[OPTION_EACH] && values[OPTION_JSON])
        fault = "--json is for one program; with --each, --csv writes the marks";
    else if (values[OPTION_VIEW] && (values[OPTION_EACH] || !isatty(STDOUT_FILENO)))
        fault = "--view is for one program, and needs a terminal";
    else if (!values[OPTION_EACH] && (values[OPTION_CSV] || values[OPTION_REPORTS]))
        fault = "--csv and --reports go with --each";
    return !fault || complain_of_usage(arguments->command, "%s", fault);
}

bool save_text(const char *path, const char *text) {
    struct output output;
    struct error error;
    if (!output_open(&output, path, &error))
        return complain_of_error(path, &error);
    fputs(text, output.file);
    return output_commit(&output, &error) || complain_of_error(path, &error);
}

static bool can_write(const char *path) {
    struct output output;
    struct error error;
    if (!output_open(&output, path, &error))
        return complain_of_error(path, &error);
    output_abandon(&output);
    return true;
}

/* Before the grading, so that a mistyped folder does not cost the teacher that time. */
static bool check_destinations(const struct arguments *arguments) {
    static const enum option_id files[] = {OPTION_CSV, OPTION_SAVE, OPTION_JSON};
    const char *reports = arguments->values[OPTION_REPORTS];
    struct error error;
    if (reports && !path_make_folders(reports, &error))
        return complain_of_error(reports, &error);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (arguments->values[files[i]] && !can_write(arguments->values[files[i]]))
            return false;
    return true;
}

static bool save_case(const char *path, const struct exercise *exercise, const char *text) {
    if (!save_text(path, text))
        return false;
    const struct lesson *lesson = lesson_for(path, &(struct read_options){0});
    struct warnings warnings = {0};
    if (lesson == &towers_lesson && exercise != &towers_exercise)
        warnings_add(&warnings, "open this %s with --lesson %s", exercise->noun, exercise->name);
    else if (strcmp(lesson->name, exercise->name) != 0)
        warnings_add(&warnings,
                     "a file of this name opens in the lesson %s; open this %s with --lesson %s",
                     lesson->name, exercise->noun, exercise->name);
    print_warnings(path, &warnings);
    return true;
}

static bool write_json(const char *path, const struct exercise *exercise, const struct mark *mark) {
    struct output output;
    struct error error;
    if (!output_open(&output, path, &error))
        return complain_of_error(path, &error);
    const bool written =
        export_gradescope(output.file, exercise, mark, &error) && output_commit(&output, &error);
    output_abandon(&output);
    return written || complain_of_error(path, &error);
}

static enum exit_code report_one(const struct arguments *arguments, const struct suite *suite,
                                 const struct mark *mark) {
    const char *save = arguments->values[OPTION_SAVE];
    const char *json = arguments->values[OPTION_JSON];
    /* A program that cannot start has earned 0, but a grading that broke off is no mark. */
    const bool written =
        !json || mark->result == RESULT_NOT_GRADED || write_json(json, suite->exercise, mark);
    if (mark->result >= RESULT_CANNOT_START) {
        complain("%.*s", SPAN_ARGUMENTS(span_trim_end(span_of(mark->report), "\n")));
        return EXIT_TROUBLE;
    }
    fputs(mark->report, stdout);
    if (mark_is_full(mark))
        return written ? EXIT_DONE : EXIT_TROUBLE;
    const char *failing = mark_failing_case(mark, suite);
    const bool saved =
        !save || !failing ||
        (suite->own ? save_text(save, failing) : save_case(save, suite->exercise, failing));
    return written && saved ? EXIT_WRONG : EXIT_TROUBLE;
}

static bool write_csv(const char *path, const struct submission *submissions, size_t count) {
    struct output output;
    struct error error;
    if (!output_open(&output, path, &error))
        return complain_of_error(path, &error);
    class_write_csv(output.file, submissions, count);
    return output_commit(&output, &error) || complain_of_error(path, &error);
}

static enum exit_code report_class(const struct arguments *arguments,
                                   const struct submission *submissions, size_t count) {
    const char *csv = arguments->values[OPTION_CSV];
    const char *reports = arguments->values[OPTION_REPORTS];
    if (signals_pending())
        complain("the grading was interrupted; these are the marks so far");
    class_write_table(stdout, submissions, count);
    fflush(stdout);
    bool written = !csv || write_csv(csv, submissions, count);
    bool all_right = true;
    for (size_t i = 0; i < count; i++) {
        all_right &= mark_is_full(&submissions[i].mark);
        char *path =
            reports ? path_join(reports, class_report_name(submissions, count, i).text) : NULL;
        if (reports)
            written &= path ? save_text(path, submissions[i].mark.report)
                            : complain("there is not enough memory");
        free(path);
    }
    if (!written)
        return EXIT_TROUBLE;
    return all_right ? EXIT_DONE : EXIT_WRONG;
}

bool show_progress(void *context, const char *stage, size_t done, size_t total) {
    (void)context;
    const bool overwrites = isatty(STDERR_FILENO) && done < total;
    fprintf(stderr, "%s %zu of %zu%s", stage, done, total, overwrites ? "\r" : "\n");
    return true;
}

enum exit_code run_grade(const struct arguments *arguments) {
    const char *const *command = arguments->operands + arguments->operands_before_dashes;
    const bool is_class = arguments->values[OPTION_EACH] != NULL;
    struct grading grading;
    struct suite suite;
    if (!check_usage(arguments, command) || !check_destinations(arguments) ||
        !arguments_grading(arguments, &grading, &suite))
        return EXIT_TROUBLE;
    const size_t count = is_class ? arguments->operands_before_dashes : 1;
    struct error error;
    struct submission *submissions = memory_array(count, sizeof *submissions, &error);
    for (size_t i = 0; submissions && i < count; i++) {
        submissions[i].file = is_class ? arguments->operands[i] : NULL;
        submissions[i].command = command;
    }
    grading.shares_files = is_class;
    struct progress progress = {.report = show_progress};
    enum exit_code code = EXIT_TROUBLE;
    signals_hold();
    if (submissions) {
        grade_all(submissions, count, &grading, is_class ? &progress : NULL);
        code = is_class ? report_class(arguments, submissions, count)
                        : report_one(arguments, &suite, &submissions[0].mark);
    } else {
        complain_of_error(NULL, &error);
    }
    const char *failing = code == EXIT_WRONG && arguments->values[OPTION_VIEW]
                              ? mark_failing_case(&submissions->mark, &suite)
                              : NULL;
    /* Dying of a held signal tells a shell script that the user wants it to stop too. */
    fflush(stdout);
    signals_release();
    if (failing &&
        watch_program(arguments, command, "failing case", span_of(failing)) == EXIT_TROUBLE)
        code = EXIT_TROUBLE;
    free(submissions);
    suite_finish(&suite);
    return code;
}
