/* towerviz export */
#include "towerviz/export/export.h"
#include "cli.h"

#include <string.h>

static const enum option_id form_options[] = {[FORM_SHEET] = OPTION_SHEET,
                                              [FORM_WORKSHEET] = OPTION_WORKSHEET,
                                              [FORM_FIGURE] = OPTION_FIGURE,
                                              [FORM_SLIDES] = OPTION_SLIDES};

static bool take_ticks(const struct arguments *arguments, struct export_job *job) {
    const char *list = arguments->values[OPTION_TICKS];
    job->tick_count = arguments->values[OPTION_TICK] != NULL;
    job->has_all_ticks = list && strcmp(list, "all") == 0;
    if (list && job->tick_count > 0)
        return complain("--tick and --ticks contradict each other");
    if (!list || job->has_all_ticks)
        return arguments_number(arguments, OPTION_TICK, job->ticks);
    for (struct span rest = span_trim(span_of(list), ", ");
         rest.length > 0 || job->tick_count == 0;) {
        const struct span word = span_take_word(&rest, ", ");
        uint64_t tick = UINT64_MAX;
        if (job->tick_count == STORYBOARD_MOST_STILLS ||
            !(span_is(word, "last") || span_to_number(word, &tick)))
            return complain("--ticks takes all, or up to %d ticks such as 0,3,last, and not '%s'",
                            STORYBOARD_MOST_STILLS, list);
        job->ticks[job->tick_count++] = tick;
    }
    return true;
}

static bool suits_homework(const struct arguments *arguments) {
    for (enum option_id id = OPTION_MISTAKE; id <= OPTION_SEED; id++)
        if (arguments->values[id])
            return complain("a homework says itself what to ask, so it does not go with --%s",
                            option_specs[id].name);
    return true;
}

enum exit_code run_export(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    struct read_options options;
    struct export_job job = {
        .path = values[OPTION_OUTPUT],
        .key_path = values[OPTION_KEY],
        .question = values[OPTION_ASK],
        .mode = values[OPTION_MODE],
        .page = bundled_file(values[OPTION_PYTHON] ? BUNDLED_PYTHON : BUNDLED_PAGE),
        .has_python = values[OPTION_PYTHON] != NULL,
        .cases = values[OPTION_CASES],
        .has_theme = values[OPTION_THEME] != NULL,
        .has_paper = values[OPTION_PAPER] != NULL,
        .maps = play_setup(arguments, &options),
        .data = &arguments->read,
    };
    if (job.has_python)
        job.maps.path_count = arguments->operand_count;
    size_t form_count = 0;
    for (enum export_form form = FORM_SHEET; form < COUNT_OF(form_options); form++) {
        job.form = values[form_options[form]] ? form : job.form;
        form_count += values[form_options[form]] != NULL;
    }
    if (!job.path || (job.maps.path_count == 0 && !job.has_python) || form_count > 1) {
        complain_of_usage(arguments->command, "export takes a map, -o OUT, and at most one of "
                                              "--figure, --slides, --sheet and --worksheet");
        return EXIT_TROUBLE;
    }
    if (!take_ticks(arguments, &job) || !arguments_theme(arguments, &job.theme) ||
        !arguments_paper(arguments, &job.paper))
        return EXIT_TROUBLE;
    struct homework homework = {0};
    struct roster roster = {0};
    struct warnings notes = {0};
    struct error error;
    const char *first = job.maps.paths[0]; /* null if there is none */
    job.homework = job.maps.path_count == 1 && is_homework_file(first) ? &homework : NULL;
    job.roster = values[OPTION_ROSTER] ? &roster : NULL;
    if (job.homework && !suits_homework(arguments))
        return EXIT_TROUBLE;
    const bool is_done = (!job.homework || homework_load(&homework, first, &error) ||
                          complain_of_error(first, &error)) &&
                         (!job.roster || load_roster(values[OPTION_ROSTER], &roster)) &&
                         (export_run(&job, &notes, &error) || complain_of_error(NULL, &error));
    if (is_done && job.homework)
        warn_of_same_questions(&roster);
    if (is_done)
        print_warnings(NULL, &notes);
    homework_finish(&homework);
    roster_finish(&roster);
    return is_done ? EXIT_DONE : EXIT_TROUBLE;
}
