/* towerviz mark */
#include "cli.h"
#include "towerviz/base/files.h"
#include "towerviz/base/names.h"
#include "towerviz/base/text.h"
#include "towerviz/grade/marking.h"

#include <stdlib.h>
#include <string.h>

bool load_roster(const char *path, struct roster *roster) {
    struct input input;
    struct error error;
    const bool read = input_open(&input, path, &error) && roster_read(roster, &input, &error);
    input_close(&input);
    return read || complain_of_error(input_name(path), &error);
}

void warn_of_same_questions(const struct roster *roster) {
    struct names seen = {0};
    size_t *first = memory_array(roster->count, sizeof *first, &(struct error){0});
    for (size_t i = 0; first && i < roster->count; i++) {
        const uint32_t known = seen.count;
        uint32_t number = known;
        names_number(&seen, span_of(text_letters_of_name(span_of(roster->people[i].name)).text),
                     &number, &(struct error){0});
        if (number == known)
            first[number] = i;
        else
            complain("'%s' and '%s' have the same letters, and so the same questions",
                     roster->people[first[number]].name, roster->people[i].name);
    }
    names_finish(&seen);
    free(first);
}

static bool check_usage(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    const char *output = values[OPTION_OUTPUT];
    const char *fault = NULL;
    if (!output || !*output)
        fault = "mark needs -o FOLDER, for the marks and the feedback";
    else if (strlen(output) > PHRASE_SIZE / 2)
        fault = "the path after -o is too long";
    else if (path_is_same(output, arguments->operands[0]))
        fault = "-o needs a folder of its own, or the marks would pass for submissions";
    else if (values[OPTION_SHEETS] &&
             (values[OPTION_BUILD] || values[OPTION_RUN] || values[OPTION_TESTS] ||
              values[OPTION_CASES] || values[OPTION_SEED] || values[OPTION_TIMEOUT]))
        fault = "--sheets runs no program, so it goes with none of --build, --run, --tests, "
                "--cases, --seed and --timeout";
    return !fault || complain_of_usage(arguments->command, "%s", fault);
}

/* The sheets are looked at even beside a roster, so that a mistyped folder is noticed at once. */
static bool load_students(const struct arguments *arguments, struct homework *homework,
                          struct roster *roster) {
    const char *sheets = arguments->values[OPTION_SHEETS];
    struct error error;
    if (sheets && !(is_homework_file(sheets) ? homework_load(homework, sheets, &error)
                                             : sheets_roster(roster, sheets, &error)))
        return complain_of_error(sheets, &error);
    if (!arguments->values[OPTION_ROSTER])
        return true;
    roster_finish(roster);
    const bool loaded = load_roster(arguments->values[OPTION_ROSTER], roster);
    if (loaded && homework->count > 0)
        warn_of_same_questions(roster);
    return loaded;
}

/* What is lacking is said before the marking too, which may take minutes. */
static bool plan_gradebook(const struct arguments *arguments, const struct roster *roster,
                           struct gradebook *gradebook) {
    const double most = 1e6;
    const char *typed = arguments->values[OPTION_OUT_OF];
    double out_of = 0;
    struct error error;
    if (typed && (!span_to_real(span_of(typed), &out_of) || out_of <= 0 || out_of > most))
        return complain("--out-of takes a number above 0, not '%s'", typed);
    if (!gradebook_plan(gradebook, roster, arguments->values[OPTION_COLUMN], out_of, &error))
        return complain_of_error(arguments->values[OPTION_ROSTER], &error);
    if (gradebook->lack.length > 0)
        complain("there will be no gradebook.csv: %s", gradebook->lack.text);
    return true;
}

static bool load_handins(const char *path, const char *const *teachers_own,
                         struct handins *handins) {
    struct uploads uploads = {.most_bytes = CLASS_MOST_BYTES, .most_files = CLASS_MOST_FILES};
    struct error error;
    const bool loaded = uploads_read(&uploads, path, teachers_own, &error) &&
                        handins_sort_out(handins, &uploads, !path_is_folder(path), &error);
    uploads_finish(&uploads);
    return loaded || complain_of_error(path, &error);
}

static enum exit_code verdict(const struct markbook *book) {
    for (size_t i = 0; i < book->count; i++)
        if (!mark_is_full(&book->submissions[i].mark))
            return EXIT_WRONG;
    return EXIT_DONE;
}

static enum exit_code mark_class(const struct arguments *arguments, const struct grading *grading,
                                 const char *const *private_paths, struct markbook book) {
    const char *const *values = arguments->values;
    const struct marking marking = {.build = values[OPTION_BUILD],
                                    .run = values[OPTION_RUN],
                                    .timeout = grading->timeout,
                                    .is_sandboxed = !values[OPTION_NO_SANDBOX],
                                    .private_paths = private_paths};
    struct progress progress = {.report = show_progress};
    struct error error;
    bool marked = markbook_open(&book, &error) &&
                  (values[OPTION_SHEETS] ? mark_sheets(&book, &progress, &error)
                                         : mark_programs(&book, &marking, &progress, &error));
    if (marked && signals_pending())
        complain("the marking was interrupted; these are the marks so far");
    marked = (marked && markbook_sum_up(&book, stdout, &error)) || complain_of_error(NULL, &error);
    const enum exit_code code = marked ? verdict(&book) : EXIT_TROUBLE;
    markbook_finish(&book);
    return code;
}

enum exit_code run_mark(const struct arguments *arguments) {
    static const enum option_id with_paths[] = {OPTION_OUTPUT, OPTION_ROSTER, OPTION_TESTS,
                                                OPTION_CASES, OPTION_SHEETS};
    const char *private_paths[COUNT_OF(with_paths) + 3] = {arguments->operands[0]};
    size_t count = 1;
    for (size_t i = 0; i < COUNT_OF(with_paths); i++)
        if (arguments->values[with_paths[i]])
            private_paths[count++] = arguments->values[with_paths[i]];
    private_paths[count] = bundled_file(BUNDLED_PAGE); /* which has the searches in it */
    struct grading grading;
    struct suite suite;
    if (!check_usage(arguments) || !arguments_grading(arguments, &grading, &suite))
        return EXIT_TROUBLE;
    struct handins handins = {0};
    struct homework homework = {0};
    struct gradebook gradebook;
    const char *sheets = arguments->values[OPTION_SHEETS];
    const struct markbook book = {.folder = arguments->values[OPTION_OUTPUT],
                                  .suite = &suite,
                                  .handins = &handins,
                                  .gradebook = &gradebook,
                                  .homework = sheets && is_homework_file(sheets) ? &homework : NULL,
                                  .sheets = sheets,
                                  .has_roster = arguments->values[OPTION_ROSTER] ||
                                                (sheets && !is_homework_file(sheets))};
    const bool loaded = load_students(arguments, &homework, &handins.roster) &&
                        plan_gradebook(arguments, &handins.roster, &gradebook) &&
                        load_handins(arguments->operands[0], private_paths + 1, &handins);
    signals_hold();
    const enum exit_code code =
        loaded ? mark_class(arguments, &grading, private_paths, book) : EXIT_TROUBLE;
    homework_finish(&homework);
    handins_finish(&handins);
    suite_finish(&suite);
    fflush(stdout);
    signals_release();
    return code;
}
