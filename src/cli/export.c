/* towerviz export */
#include "towerviz/export/export.h"
#include "cli.h"

enum exit_code run_export(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    struct read_options options;
    struct export_job job = {
        .path = values[OPTION_OUTPUT],
        .key_path = values[OPTION_KEY],
        .form = values[OPTION_SHEET] ? FORM_SHEET : FORM_USUAL,
        .has_tick = values[OPTION_TICK] != NULL,
        .has_theme = values[OPTION_THEME] != NULL,
        .maps = play_setup(arguments, &options),
        .data = &arguments->read,
    };
    if (values[OPTION_WORKSHEET])
        job.form = FORM_WORKSHEET;
    if (!job.path || job.maps.path_count == 0 ||
        (values[OPTION_SHEET] && values[OPTION_WORKSHEET])) {
        complain_of_usage(arguments->command,
                          "export takes a map, -o OUT, and at most one of --sheet and --worksheet");
        return EXIT_TROUBLE;
    }
    if (!arguments_number(arguments, OPTION_TICK, &job.tick) ||
        !arguments_theme(arguments, &job.theme))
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
