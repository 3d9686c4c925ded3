/* towerviz [FILE|FOLDER...] */

#include "cli.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/export/export.h"
#include "towerviz/tui/tui.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static enum exit_code play(const struct player_setup *setup, struct tui_ending *ending) {
    struct error error;
    struct player *player = player_new(setup, &error);
    const bool played = player && tui_run(player, ending, &error);
    if (ending->rescue.length > 0)
        complain("%s", ending->rescue.text);
    if (played)
        print_warnings(NULL, player_start_warnings(player));
    else
        complain_of_error(NULL, &error);
    player_free(player);
    return played ? EXIT_DONE : EXIT_TROUBLE;
}

enum exit_code play_in_terminal(const struct arguments *arguments, struct player_setup setup) {
    const char *no_color = getenv("NO_COLOR");
    setup.theme = no_color && *no_color ? THEME_MONO : THEME_DARK;
    if (!arguments_theme(arguments, &setup.theme))
        return EXIT_TROUBLE;
    setup.bundled_maps = bundled_folder();
    setup.save_picture = export_scene;
    struct tui_ending ending = {0};
    const enum exit_code code = play(&setup, &ending);
    /* Dying of the signal tells a shell script that the user wants it to stop too. */
    if (ending.signal && signal(ending.signal, SIG_DFL) != SIG_IGN)
        raise(ending.signal);
    return code;
}

struct player_setup play_setup(const struct arguments *arguments, struct read_options *options) {
    static const char *const piped[] = {STANDARD_INPUT};
    const bool is_piped = arguments->operand_count == 0 && !isatty(STDIN_FILENO);
    *options = arguments->read;
    options->mistake = NULL;
    struct player_setup setup = {
        .paths = is_piped ? piped : arguments->operands,
        .path_count = is_piped ? 1 : arguments->operand_count,
        .options = options,
        .mode = arguments->read.mistake ? "mistakes" : NULL,
        .mode_argument = arguments->read.mistake,
    };
    if (options->versus) {
        setup.mode = "versus";
        setup.mode_argument = options->versus->name;
    }
    return setup;
}

enum exit_code run_play(const struct arguments *arguments) {
    enum theme theme = THEME_DARK;
    if (!arguments_theme(arguments, &theme))
        return EXIT_TROUBLE;
    if (!isatty(STDOUT_FILENO)) {
        if (arguments->operand_count <= 1)
            return run_solve(arguments);
        if (access(arguments->operands[0], F_OK) != 0)
            complain_of_usage(arguments->command, "'%s' is neither a command nor a file",
                              arguments->operands[0]);
        else
            complain("the output is not a terminal, so only one map can be solved");
        return EXIT_TROUBLE;
    }
    struct read_options options;
    return play_in_terminal(arguments, play_setup(arguments, &options));
}
