/* What the files of the command line share. Each function prints its own complaint. */
#pragma once

#include "towerviz/export/export.h"
#include "towerviz/grade/grade.h"
#include "towerviz/grade/roster.h"
#include "towerviz/player/player.h"

/* The words that an option or an operand can be, for the shells' completions. */
enum choices {
    CHOOSE_NOTHING, /* free text, or no word at all */
    CHOOSE_FILE,
    CHOOSE_PROGRAM,
    CHOOSE_THEME,
    CHOOSE_MISTAKE,        /* of any lesson */
    CHOOSE_MISTAKE_OR_ALL, /* of the towers */
    CHOOSE_LESSON,
    CHOOSE_KIND,
    CHOOSE_SEARCH,
    CHOOSE_FINDING,
    CHOOSE_MODE, /* of any lesson */
    CHOOSE_QUESTION,
    CHOOSE_PAPER,
    CHOOSE_FORM,
    CHOOSE_ORDER,
    CHOOSE_GOAL_TEST,
};

/* With blanks between them. Empty where they are not ours to list. */
struct phrase choices_words(enum choices choices);

enum exit_code {
    EXIT_DONE = 0,
    EXIT_WRONG = 1,   /* a check found a wrong answer */
    EXIT_TROUBLE = 2, /* bad usage, bad input, or a failed read or write */
};

enum option_id {
    OPTION_OUTPUT,
    OPTION_MODE,
    OPTION_FIGURE,
    OPTION_SLIDES,
    OPTION_SHEET,
    OPTION_WORKSHEET,
    OPTION_ASK,
    OPTION_KEY,
    OPTION_PAPER,
    OPTION_PYTHON,
    OPTION_SIZE,
    OPTION_EXPOSES,
    OPTION_UNWEIGHTED,
    OPTION_EXERCISE,
    OPTION_TITLE,
    OPTION_STEPS,
    OPTION_VIEW,
    OPTION_TIMEOUT,
    OPTION_TESTS,
    OPTION_CASES,
    OPTION_ROSTER,
    OPTION_COLUMN,
    OPTION_OUT_OF,
    OPTION_SHEETS,
    OPTION_BUILD,
    OPTION_RUN,
    OPTION_NO_SANDBOX,
    OPTION_JSON,
    OPTION_SAVE,
    OPTION_EACH,
    OPTION_CSV,
    OPTION_REPORTS,
    OPTION_TICK,
    OPTION_TICKS,
    OPTION_THEME,
    OPTION_MISTAKE,
    OPTION_LESSON,
    OPTION_FROM,
    OPTION_TO,
    OPTION_FIND,
    OPTION_SEARCH,
    OPTION_VERSUS,
    OPTION_ORDER,
    OPTION_GOAL_TEST,
    OPTION_NO_GOAL,
    OPTION_NO_REOPEN,
    OPTION_MOVES,
    OPTION_DIRECTED,
    OPTION_FORM,
    OPTION_HEADER,
    OPTION_NO_HEADER,
    OPTION_WALL,
    OPTION_FLOOR,
    OPTION_TOWER,
    OPTION_TOWERS,
    OPTION_SEED,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

#define OPTION_BIT(id) (UINT64_C(1) << (id))

struct option_spec {
    const char *name;
    const char *value; /* what help calls it; null if it takes none */
    const char *help;
    enum choices choices; /* for its value */
    char letter;          /* 0 if there is no short form */
};

extern const struct option_spec option_specs[OPTION_COUNT];

/* A command line, taken apart. */
struct arguments {
    const struct command *commands; /* the player first, and at the end one with no name */
    const struct command *command;
    const char **operands; /* with a null after the last */
    char **bundled;        /* by operand: the path that took its place, or null */
    size_t operand_count, operands_before_dashes;
    const char *values[OPTION_COUNT]; /* null if not given; empty for an option without a value */
    struct read_options read;
};

struct command {
    const char *name; /* empty for the player, which needs none */
    const char *operands;
    size_t least_operands, most_operands;
    const char *summary;
    uint64_t options;     /* of OPTION_BIT */
    enum choices choices; /* for its operands */
    enum exit_code (*run)(const struct arguments *arguments);
};

enum exit_code run_play(const struct arguments *arguments);
enum exit_code run_solve(const struct arguments *arguments);
enum exit_code run_frames(const struct arguments *arguments);
enum exit_code run_steps(const struct arguments *arguments);
enum exit_code run_gen(const struct arguments *arguments);
enum exit_code run_check(const struct arguments *arguments);
enum exit_code run_grade(const struct arguments *arguments);
enum exit_code run_mark(const struct arguments *arguments);
enum exit_code run_watch(const struct arguments *arguments);
enum exit_code run_export(const struct arguments *arguments);
enum exit_code run_why(const struct arguments *arguments);
enum exit_code run_mistakes(const struct arguments *arguments);
enum exit_code run_completions(const struct arguments *arguments);

/* Whatever this returns, arguments_finish must follow. */
bool arguments_parse(struct arguments *arguments, const struct command *commands, int count,
                     char **words);
void arguments_finish(struct arguments *arguments);

bool command_takes(const struct command *command, enum option_id option);

/* These leave the result as it is if the option was not given. */
bool arguments_number(const struct arguments *arguments, enum option_id option, uint64_t *number);
bool arguments_theme(const struct arguments *arguments, enum theme *theme);
bool arguments_paper(const struct arguments *arguments, enum paper *paper);

/* That of --lesson, or the towers'. Null on failure. */
const struct exercise *arguments_exercise(const struct arguments *arguments);

/* From --timeout, and --cases or else --lesson, --seed and --tests. If this succeeds, suite_finish
 * must follow. */
bool arguments_grading(const struct arguments *arguments, struct grading *grading,
                       struct suite *suite);

bool arguments_timeout(const struct arguments *arguments, double *seconds);

/* Runs `command` on a problem that is in memory, and shows or prints what it did. */
enum exit_code watch_program(const struct arguments *arguments, const char *const *command,
                             const char *name, struct span text);

void help_print(const struct arguments *arguments);

/* Messages on standard error, made safe for a terminal. These three return false. */
bool complain(const char *format, ...) PRINTF_LIKE(1);
bool complain_of_usage(const struct command *command, const char *format, ...) PRINTF_LIKE(2);
bool complain_of_error(const char *file, const struct error *error);

/* `file` may be null. */
void print_warnings(const char *file, const struct warnings *warnings);

/* For a struct progress: a count on standard error. */
bool show_progress(void *context, const char *stage, size_t done, size_t total);

bool save_text(const char *path, const char *text);

/* Whatever this returns, roster_finish must follow. */
bool load_roster(const char *path, struct roster *roster);
void warn_of_same_questions(const struct roster *roster);

/* From the first operand, or else from piped input. Null on failure. */
struct problem *load_problem(const struct arguments *arguments, enum purpose purpose);
/* Its trace, if it is a search that can be written as steps. Otherwise null. */
const struct trace *trace_to_write(const struct problem *problem);

/* Completes the setup with the theme, the bundled maps and the saving of pictures. */
enum exit_code play_in_terminal(const struct arguments *arguments, struct player_setup setup);

/* For the files named, in the mode for --mistake or --versus. It points into `options`. */
struct player_setup play_setup(const struct arguments *arguments, struct read_options *options);

/* The maps that come with the program, found from where the program is, so that an installation can
 * be moved. Null if they are not. */
const char *bundled_folder(void);

enum bundled {
    BUNDLED_PAGE,   /* without its maps */
    BUNDLED_PYTHON, /* what --python adds to that */
    BUNDLED_FOLLOWER,
    BUNDLED_COUNT,
};

/* The same for a file. */
const char *bundled_file(enum bundled file);
