#include "cli.h"
#include "config.h"
#include "towerviz/grade/marking.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define READS_A_MAP                                                                                \
    (OPTION_BIT(OPTION_LESSON) | OPTION_BIT(OPTION_WALL) | OPTION_BIT(OPTION_FLOOR) |              \
     OPTION_BIT(OPTION_TOWER) | OPTION_BIT(OPTION_TOWERS) | OPTION_BIT(OPTION_SEED) |              \
     OPTION_BIT(OPTION_FROM) | OPTION_BIT(OPTION_TO) | OPTION_BIT(OPTION_SEARCH) |                 \
     OPTION_BIT(OPTION_FIND) | OPTION_BIT(OPTION_MOVES) | OPTION_BIT(OPTION_DIRECTED) |            \
     OPTION_BIT(OPTION_FORM) | OPTION_BIT(OPTION_HEADER) | OPTION_BIT(OPTION_NO_HEADER) |          \
     OPTION_BIT(OPTION_ORDER) | OPTION_BIT(OPTION_GOAL_TEST) | OPTION_BIT(OPTION_NO_GOAL) |        \
     OPTION_BIT(OPTION_NO_REOPEN))

/* Parsing, --help and the completions are all made from this table and that of the options. */
static const struct command commands[] = {
    {"", "[FILE|FOLDER...]", 0, SIZE_MAX,
     "Watch breadth-first search spread from towers over a grid, one tick at a time.",
     READS_A_MAP | OPTION_BIT(OPTION_THEME) | OPTION_BIT(OPTION_MISTAKE) |
         OPTION_BIT(OPTION_VERSUS),
     CHOOSE_FILE, run_play},
    {"solve", "[FILE]", 0, 1, "Print the final rows, or another lesson's answer.",
     READS_A_MAP | OPTION_BIT(OPTION_MISTAKE) | OPTION_BIT(OPTION_VERSUS), CHOOSE_FILE, run_solve},
    {"frames", "[FILE]", 0, 1, "Print the rows at every tick.",
     READS_A_MAP | OPTION_BIT(OPTION_TICK) | OPTION_BIT(OPTION_MISTAKE), CHOOSE_FILE, run_frames},
    {"steps", "[FILE]", 0, 1, "Print a search as a student writes it, a line a step.",
     READS_A_MAP | OPTION_BIT(OPTION_MISTAKE), CHOOSE_FILE, run_steps},
    {"why", "[FILE] X,Y|NAME", 1, 2, "Explain one cell or node, and the paths to it.", READS_A_MAP,
     CHOOSE_FILE, run_why},
    {"mistakes", "", 0, 0, "List the classic mistakes.", OPTION_BIT(OPTION_LESSON), CHOOSE_NOTHING,
     run_mistakes},
    {"gen", "KIND|HOMEWORK", 0, 1, "Make a map (open, random, maze, rooms, caves), or sheets.",
     OPTION_BIT(OPTION_LESSON) | OPTION_BIT(OPTION_UNWEIGHTED) | OPTION_BIT(OPTION_SIZE) |
         OPTION_BIT(OPTION_TOWERS) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_EXPOSES) |
         OPTION_BIT(OPTION_TITLE) | OPTION_BIT(OPTION_EXERCISE) | OPTION_BIT(OPTION_ROSTER) |
         OPTION_BIT(OPTION_SEARCH) | OPTION_BIT(OPTION_OUTPUT),
     CHOOSE_KIND, run_gen},
    {"check", "MAP ANSWER", 2, 2, "Check an answer, and name its mistake.",
     READS_A_MAP | OPTION_BIT(OPTION_STEPS) | OPTION_BIT(OPTION_TICK) | OPTION_BIT(OPTION_VIEW) |
         OPTION_BIT(OPTION_THEME),
     CHOOSE_FILE, run_check},
    {"grade", "-- COMMAND...", 0, SIZE_MAX, "Run a student's program, and name its mistake.",
     OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_TIMEOUT) | OPTION_BIT(OPTION_SAVE) |
         OPTION_BIT(OPTION_EACH) | OPTION_BIT(OPTION_CSV) | OPTION_BIT(OPTION_REPORTS) |
         OPTION_BIT(OPTION_LESSON) | OPTION_BIT(OPTION_TESTS) | OPTION_BIT(OPTION_CASES) |
         OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_SEARCH) | OPTION_BIT(OPTION_VIEW) |
         OPTION_BIT(OPTION_THEME),
     CHOOSE_PROGRAM, run_grade},
    {"mark", "SUBMISSIONS -o OUT", 1, 1, "Build, run and mark a class's folder or zip.",
     OPTION_BIT(OPTION_OUTPUT) | OPTION_BIT(OPTION_ROSTER) | OPTION_BIT(OPTION_SHEETS) |
         OPTION_BIT(OPTION_BUILD) | OPTION_BIT(OPTION_RUN) | OPTION_BIT(OPTION_NO_SANDBOX) |
         OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_TIMEOUT) | OPTION_BIT(OPTION_TESTS) |
         OPTION_BIT(OPTION_CASES) | OPTION_BIT(OPTION_COLUMN) | OPTION_BIT(OPTION_OUT_OF) |
         OPTION_BIT(OPTION_SEARCH) | OPTION_BIT(OPTION_LESSON),
     CHOOSE_FILE, run_mark},
    {"watch", "FILE -- COMMAND...", 0, SIZE_MAX,
     "Show a student's own search, up to its first slip.",
     READS_A_MAP | OPTION_BIT(OPTION_TIMEOUT) | OPTION_BIT(OPTION_THEME), CHOOSE_FILE, run_watch},
    {"export", "FILE... -o OUT", 0, SIZE_MAX, "Write pictures, slides, worksheets or a web page.",
     READS_A_MAP | OPTION_BIT(OPTION_OUTPUT) | OPTION_BIT(OPTION_TICK) | OPTION_BIT(OPTION_TICKS) |
         OPTION_BIT(OPTION_THEME) | OPTION_BIT(OPTION_MISTAKE) | OPTION_BIT(OPTION_SHEET) |
         OPTION_BIT(OPTION_WORKSHEET) | OPTION_BIT(OPTION_KEY) | OPTION_BIT(OPTION_VERSUS) |
         OPTION_BIT(OPTION_MODE) | OPTION_BIT(OPTION_FIGURE) | OPTION_BIT(OPTION_SLIDES) |
         OPTION_BIT(OPTION_ASK) | OPTION_BIT(OPTION_ROSTER) | OPTION_BIT(OPTION_PAPER) |
         OPTION_BIT(OPTION_PYTHON) | OPTION_BIT(OPTION_CASES),
     CHOOSE_FILE, run_export},
    {"completions", "bash|zsh", 1, 1, "Print the script that completes these words.", 0,
     CHOOSE_NOTHING, run_completions},
    {0},
};

static enum exit_code run(const struct arguments *arguments) {
    if (getenv(MARKING_VARIABLE)) {
        complain("a program that is being marked must find its answers itself");
        return EXIT_TROUBLE;
    }
    if (arguments->values[OPTION_HELP])
        help_print(arguments);
    else if (arguments->values[OPTION_VERSION])
        printf("towerviz %s\n", VERSION);
    else
        return arguments->command->run(arguments);
    return EXIT_DONE;
}

int main(int argc, char **argv) {
    /* Only the character set: numbers are written the same everywhere. */
    setlocale(LC_CTYPE, "");
    /* These would end the program in silence, where a failed write gives a message. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    struct arguments arguments;
    enum exit_code code =
        arguments_parse(&arguments, commands, argc, argv) ? run(&arguments) : EXIT_TROUBLE;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write to standard output: %s", strerror(errno));
        code = EXIT_TROUBLE;
    }
    arguments_finish(&arguments);
    return (int)code;
}
