/* towerviz export */
#include "towerviz/export/export.h"
#include "cli.h"

static const enum option_id form_options[] = {[FORM_SHEET] = OPTION_SHEET,
                                              [FORM_WORKSHEET] = OPTION_WORKSHEET,
                                              [FORM_FIGURE] = OPTION_FIGURE,
                                              [FORM_SLIDES] = OPTION_SLIDES};

enum exit_code run_export(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    struct read_options options;
    struct export_job job = {
        .path = values[OPTION_OUTPUT],
        .key_path = values[OPTION_KEY],
        .question = values[OPTION_ASK],
        .mode = values[OPTION_MODE],
        .page = bundled_page(),
        .has_tick = values[OPTION_TICK] != NULL,
        .has_theme = values[OPTION_THEME] != NULL,
        .has_paper = values[OPTION_PAPER] != NULL,
        .maps = play_setup(arguments, &options),
        .data = &arguments->read,
    };
    size_t form_count = 0;
    for (enum export_form form = FORM_SHEET; form < COUNT_OF(form_options); form++) {
        job.form = values[form_options[form]] ? form : job.form;
        form_count += values[form_options[form]] != NULL;
    }
    if (!job.path || job.maps.path_count == 0 || form_count > 1) {
        complain_of_usage(arguments->command, "export takes a map, -o OUT, and at most one of "
                                              "--figure, --slides, --sheet and --worksheet");
        return EXIT_TROUBLE;
    }
    if (!arguments_number(arguments, OPTION_TICK, &job.tick) ||
        !arguments_theme(arguments, &job.theme) || !arguments_paper(arguments, &job.paper))
        return EXIT_TROUBLE;
    struct warnings notes = {0};
    struct error error;
    if (!export_run(&job, &notes, &error)) {
        complain_of_error(NULL, &error);
        return EXIT_TROUBLE;
    }
    print_warnings(NULL, &notes);
    return EXIT_DONE;
}
