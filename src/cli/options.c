/* The table of options, the values that they take, and complaints about them or anything else. */
#include "cli.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/generate.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/worksheet.h"

#include <string.h>

const struct option_spec option_specs[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", "OUT", "a folder, or .svg .png .gif .pdf .html .zip .jsonl",
                       .choices = CHOOSE_FILE, .letter = 'o'},
    [OPTION_MODE] = {"mode", "NAME", "a mode, such as queue or overlays:parents",
                     .choices = CHOOSE_MODE},
    [OPTION_FIGURE] = {"figure", NULL, "the figure alone, cropped", .choices = CHOOSE_NOTHING},
    [OPTION_SLIDES] = {"slides", NULL, "a 16:9 .pdf of the steps that teach",
                       .choices = CHOOSE_NOTHING},
    [OPTION_SHEET] = {"sheet", NULL, "all ticks in one .svg or .png", .choices = CHOOSE_NOTHING},
    [OPTION_WORKSHEET] = {"worksheet", NULL, "a .pdf to fill in", .choices = CHOOSE_NOTHING},
    [OPTION_ASK] = {"ask", "QUESTION", "owners, distances, parents, queue, path or steps",
                    .choices = CHOOSE_QUESTION},
    [OPTION_KEY] = {"key", "KEY.pdf", "also write the worksheet's answers", .choices = CHOOSE_FILE},
    [OPTION_PAPER] = {"paper", "SIZE", "a4 or letter", .choices = CHOOSE_PAPER},
    [OPTION_PYTHON] = {"python", NULL, "a page in which students test their Python",
                       .choices = CHOOSE_NOTHING},
    [OPTION_SIZE] = {"size", "WxH", "width and height, or a graph's nodes and edges",
                     .choices = CHOOSE_NOTHING},
    [OPTION_EXPOSES] = {"exposes", "NAME,...|all", "mistakes that must give a wrong answer on it",
                        .choices = CHOOSE_MISTAKE_OR_ALL},
    [OPTION_UNWEIGHTED] = {"unweighted", NULL, "a maze or a graph in which every step costs 1",
                           .choices = CHOOSE_NOTHING},
    [OPTION_EXERCISE] = {"exercise", NULL, "as a student's program gets it from grade",
                         .choices = CHOOSE_NOTHING},
    [OPTION_TITLE] = {"title", "TEXT", "a title, such as a student's name",
                      .choices = CHOOSE_NOTHING},
    [OPTION_STEPS] = {"steps", NULL,
                      "the answer is a search by hand, as 'towerviz steps' prints it",
                      .choices = CHOOSE_NOTHING},
    [OPTION_VIEW] = {"view", NULL, "show what is wrong in the player", .choices = CHOOSE_NOTHING},
    [OPTION_TIMEOUT] = {"timeout", "SECONDS", "for each map; by default 2",
                        .choices = CHOOSE_NOTHING},
    [OPTION_TESTS] = {"tests", "FOLDER", "add your own maps or graphs to the suite",
                      .choices = CHOOSE_FILE},
    [OPTION_CASES] = {"cases", "FOLDER", "your own exercise: NAME.in and NAME.out",
                      .choices = CHOOSE_FILE},
    [OPTION_COLUMN] = {"column", "TITLE", "the roster's assignment, for gradebook.csv",
                       .choices = CHOOSE_NOTHING},
    [OPTION_OUT_OF] = {"out-of", "N", "its maximum, where the roster has none",
                       .choices = CHOOSE_NOTHING},
    [OPTION_JSON] = {"json", "FILE", "write the points as Gradescope's results.json",
                     .choices = CHOOSE_FILE},
    [OPTION_SAVE] = {"save", "FILE", "write the small failing map", .choices = CHOOSE_FILE},
    [OPTION_EACH] = {"each", "FILE...", "grade a class; {} in COMMAND stands for each file",
                     .choices = CHOOSE_FILE},
    [OPTION_CSV] = {"csv", "FILE", "with --each, write the marks for a spreadsheet",
                    .choices = CHOOSE_FILE},
    [OPTION_REPORTS] = {"reports", "FOLDER", "with --each, write each student a report",
                        .choices = CHOOSE_FILE},
    [OPTION_ROSTER] = {"roster", "FILE", "the class: a list of names, or an LMS's CSV",
                       .choices = CHOOSE_FILE},
    [OPTION_SHEETS] = {"sheets", "SHEETS",
                       "mark typed answers against a .homework, or a folder from gen",
                       .choices = CHOOSE_FILE},
    [OPTION_BUILD] = {"build", "COMMAND", "build with this; {} stands for the main file",
                      .choices = CHOOSE_NOTHING},
    [OPTION_RUN] = {"run", "COMMAND", "run with this; {} stands for the main file",
                    .choices = CHOOSE_NOTHING},
    [OPTION_NO_SANDBOX] = {"no-sandbox", NULL, "let the students' programs run with your rights",
                           .choices = CHOOSE_NOTHING},
    [OPTION_TICK] = {"tick", "N", "only this tick; past the end means the last",
                     .choices = CHOOSE_NOTHING},
    [OPTION_TICKS] = {"ticks", "N,N,last|all", "these ticks, in place of those that teach",
                      .choices = CHOOSE_NOTHING},
    [OPTION_THEME] = {"theme", "NAME", "dark, light or mono", .choices = CHOOSE_THEME},
    [OPTION_MISTAKE] = {"mistake", "NAME", "make one of those that 'towerviz mistakes' lists",
                        .choices = CHOOSE_MISTAKE},
    [OPTION_LESSON] = {"lesson", "NAME", "the kind of problem, whatever the file's ending",
                       .choices = CHOOSE_LESSON},
    [OPTION_FROM] = {"from", "P", "start at X,Y, a character or a node; repeatable",
                     .choices = CHOOSE_NOTHING},
    [OPTION_TO] = {"to", "P", "a goal, named likewise; the nearest ends the search",
                   .choices = CHOOSE_NOTHING},
    [OPTION_SEARCH] = {"search", "NAME", "on a maze or a graph; by default the first of",
                       .choices = CHOOSE_SEARCH},
    [OPTION_VERSUS] = {"versus", "NAME", "a second search beside the first, one of",
                       .choices = CHOOSE_SEARCH},
    [OPTION_FIND] = {"find", "WHAT", "in place of a path, one of", .choices = CHOOSE_FINDING},
    [OPTION_ORDER] = {"order", "ORDER", "file, name or reverse; in a maze such as UDRL",
                      .choices = CHOOSE_ORDER},
    [OPTION_GOAL_TEST] = {"goal-test", "pop|push", "when BFS and greedy test for the goal",
                          .choices = CHOOSE_GOAL_TEST},
    [OPTION_NO_GOAL] = {"no-goal", NULL, "run on past the file's goal", .choices = CHOOSE_NOTHING},
    [OPTION_NO_REOPEN] = {"no-reopen", NULL, "A* takes no node twice", .choices = CHOOSE_NOTHING},
    [OPTION_MOVES] = {"moves", "4|8", "8 allows diagonal steps in a maze",
                      .choices = CHOOSE_NOTHING},
    [OPTION_DIRECTED] = {"directed", NULL, "the edges of a list go one way",
                         .choices = CHOOSE_NOTHING},
    [OPTION_FORM] = {"form", "NAME", "edges, neighbours or matrix, where a graph fits two",
                     .choices = CHOOSE_FORM},
    [OPTION_HEADER] = {"header", NULL, "the first row of a list is titles or counts",
                       .choices = CHOOSE_NOTHING},
    [OPTION_NO_HEADER] = {"no-header", NULL, "the first row of a list is an edge",
                          .choices = CHOOSE_NOTHING},
    [OPTION_WALL] = {"wall", "CHARS", "more characters that mean wall", .choices = CHOOSE_NOTHING},
    [OPTION_FLOOR] = {"floor", "CHARS", "more characters that mean floor",
                      .choices = CHOOSE_NOTHING},
    [OPTION_TOWER] = {"tower", "X,Y[,ID]", "add a tower; may be repeated",
                      .choices = CHOOSE_NOTHING},
    [OPTION_TOWERS] = {"towers", "N", "place N towers at random", .choices = CHOOSE_NOTHING},
    [OPTION_SEED] = {"seed", "S", "any text; the same seed makes the same choices",
                     .choices = CHOOSE_NOTHING},
    [OPTION_HELP] = {"help", NULL, "show this help", .choices = CHOOSE_NOTHING, .letter = 'h'},
    [OPTION_VERSION] = {"version", NULL, "show the version", .choices = CHOOSE_NOTHING},
};

static const char *const papers[] = {[PAPER_A4] = "a4", [PAPER_LETTER] = "letter", NULL};

/* Null after the last. */
static const char *word_at(enum choices choices, size_t index) {
    switch (choices) {
    case CHOOSE_THEME:
        return index < THEME_COUNT ? theme_name((enum theme)index) : NULL;
    case CHOOSE_MISTAKE:
    case CHOOSE_MISTAKE_OR_ALL:
        return mistake_is_search((enum mistake)index) ? mistakes[index].name : NULL;
    case CHOOSE_LESSON:
        return lessons[index] ? lessons[index]->name : NULL;
    case CHOOSE_KIND:
        return index < KIND_COUNT ? terrain_kind_name((enum terrain_kind)index) : NULL;
    case CHOOSE_ORDER:
        return index == 0 ? "file name reverse" : NULL;
    case CHOOSE_GOAL_TEST:
        return index == 0 ? "pop push" : NULL;
    case CHOOSE_QUESTION:
        return index < QUESTION_COUNT ? question_name((enum question)index) : NULL;
    case CHOOSE_FORM:
        return graph_form_names[index];
    case CHOOSE_PAPER:
        return papers[index];
    default:
        return NULL;
    }
}

static struct phrase mode_words(void) {
    struct phrase words = phrase_of(" " CODE_MODE " ");
    for (size_t i = 0; lessons[i]; i++)
        for (const struct mode_type *const *type = lessons[i]->modes; *type; type++)
            if (mode_is_offered(lessons[i], *type) &&
                !strstr(words.text, phrase_of(" %s ", (*type)->name).text))
                phrase_add(&words, "%s ", (*type)->name);
    return phrase_of("%.*s", SPAN_ARGUMENTS(span_trim(span_of(words.text), BLANKS)));
}

struct phrase choices_words(enum choices choices) {
    if (choices == CHOOSE_SEARCH || choices == CHOOSE_FINDING)
        return list_algorithms(choices == CHOOSE_FINDING, false);
    if (choices == CHOOSE_MODE)
        return mode_words();
    struct phrase words = phrase_of("%s", choices == CHOOSE_MISTAKE_OR_ALL ? "all" : "");
    for (size_t i = 0; word_at(choices, i); i++)
        phrase_add(&words, "%s%s", words.length > 0 ? " " : "", word_at(choices, i));
    for (size_t i = 0; choices == CHOOSE_MISTAKE && mistake_numbered(i).mistake; i++) {
        const char *name = mistake_numbered(i).mistake->faulty.name;
        if (!mistake_from_name(span_of(name), &(enum mistake){0}, &(struct error){0}))
            phrase_add(&words, " %s", name);
    }
    return words;
}

static bool print_message(struct phrase message) {
    fprintf(stderr, "towerviz: %s\n", text_spell_out(span_of(message.text)).text);
    return false;
}

bool complain(const char *format, ...) {
    struct phrase message = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&message, format, arguments);
    va_end(arguments);
    return print_message(message);
}

bool complain_of_usage(const struct command *command, const char *format, ...) {
    struct phrase message = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&message, format, arguments);
    va_end(arguments);
    phrase_add(&message, "; see 'towerviz %s%s--help'", command->name, *command->name ? " " : "");
    return print_message(message);
}

bool complain_of_error(const char *file, const struct error *error) {
    return print_message(error_describe(error, file));
}

void print_warnings(const char *file, const struct warnings *warnings) {
    for (size_t i = 0; i < warnings->count; i++)
        complain_of_error(file, &(struct error){.message = warnings->items[i]});
    if (warnings->left_out > 0)
        complain("and %zu more message%s like these", warnings->left_out,
                 plural(warnings->left_out));
}

bool command_takes(const struct command *command, enum option_id option) {
    return option == OPTION_HELP || option == OPTION_VERSION ||
           (command->options & OPTION_BIT(option));
}

bool arguments_number(const struct arguments *arguments, enum option_id option, uint64_t *number) {
    const char *value = arguments->values[option];
    return !value || span_to_number(span_of(value), number) ||
           complain("--%s takes a whole number from 0, not '%s'", option_specs[option].name, value);
}

bool arguments_theme(const struct arguments *arguments, enum theme *theme) {
    const char *name = arguments->values[OPTION_THEME];
    return !name || theme_from_name(name, theme) ||
           complain("--theme takes %s, not '%s'", option_specs[OPTION_THEME].help, name);
}

bool arguments_paper(const struct arguments *arguments, enum paper *paper) {
    const char *name = arguments->values[OPTION_PAPER];
    for (enum paper candidate = 0; name && candidate < PAPER_COUNT; candidate++) {
        if (span_equals_ignoring_case(span_of(name), span_of(papers[candidate]))) {
            *paper = candidate;
            return true;
        }
    }
    return !name || complain("--paper takes %s, not '%s'", option_specs[OPTION_PAPER].help, name);
}
