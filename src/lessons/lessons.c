/* The list of lessons, and the loading of a problem into one of them. */
#include "towerviz/base/files.h"
#include "towerviz/graph/read.h"
#include "towerviz/grid/maze.h"
#include "towerviz/grid/read.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/modes/mode.h"

#include <string.h>

extern const struct lesson puzzle_lesson, pegs_lesson, galactic_lesson, blobs_lesson;

const struct lesson *const lessons[] = {
    &towers_lesson, &path_lesson, &graph_lesson,    &puzzle_lesson, &blackhole_lesson,
    &units_lesson,  &pegs_lesson, &galactic_lesson, &blobs_lesson,  NULL};

const struct lesson *lesson_named(const char *name, struct error *error) {
    struct phrase names = {0};
    for (size_t i = 0; lessons[i]; i++) {
        if (strcmp(name, lessons[i]->name) == 0)
            return lessons[i];
        phrase_add(&names, "%s%s", list_separator(i, COUNT_OF(lessons) - 1), lessons[i]->name);
    }
    error_set(error, "there is no lesson called '%s'; there are %s", name, names.text);
    return NULL;
}

static const struct lesson *lesson_by_ending(const char *path) {
    for (size_t i = 0; lessons[i]; i++)
        for (const char *const *ending = lessons[i]->endings; *ending; ending++)
            if (span_equals_ignoring_case(span_of(path_ending(path)), span_of(*ending)))
                return lessons[i];
    return NULL;
}

/* These only tip the balance, since a map may have any ending. */
static bool has_ending_of_graphs(const char *path) {
    static const char *const endings[] = {".dot", ".gv",      ".edgelist", ".edges", ".adjlist",
                                          ".gml", ".graphml", ".gr",       ".mtx"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (span_equals_ignoring_case(span_of(path_ending(path)), span_of(endings[i])))
            return true;
    return false;
}

bool lessons_know_ending(const char *path) {
    return lesson_by_ending(path) || has_ending_of_graphs(path);
}

const struct lesson *lesson_for(const char *path, const struct read_options *options) {
    const struct lesson *lesson = options->lesson ? options->lesson : lesson_by_ending(path);
    return lesson ? lesson : &towers_lesson;
}

bool towers_require(const struct lesson *lesson, const char *feature, struct error *error) {
    return lesson == &towers_lesson ||
           error_set(error, "only maps of towers are for %s, and this file is of the lesson %s",
                     feature, lesson->name);
}

static unsigned groups_given(const struct read_options *options) {
    bool has_convention = false;
    for (size_t i = 0; i < CONVENTION_COUNT; i++)
        has_convention |= options->conventions[i] != NULL;
    return (options->wall || options->floor ? TAKES_LEGEND : 0U) |
           (options->towers.count + options->random_towers > 0 ? TAKES_TOWERS : 0U) |
           (options->mistake ? TAKES_MISTAKE : 0U) |
           (options->from.count + options->to.count > 0 || options->search || options->versus ||
                    has_convention
                ? TAKES_SEARCH
                : 0U) |
           (options->moves ? TAKES_MOVES : 0U) |
           (options->graph.directed || options->graph.first_row || options->graph.form
                ? TAKES_GRAPH_FORM
                : 0U);
}

static bool check_options(const struct lesson *lesson, const struct read_options *options,
                          struct error *error) {
    static const char *const groups[] = {
        "--wall or --floor", "--tower or --towers",
        "--mistake",         "--from, --to, --search, --versus, --find or a convention",
        "--moves",           "--directed, --form or --header"};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (groups_given(options) & ~lesson->takes & 1U << i)
            return error_set(error, "this file is of the lesson %s, which does not take %s",
                             lesson->name, groups[i]);
    return true;
}

static void take_heading(struct problem *problem, struct heading *heading,
                         struct warnings *warnings) {
    static const char ending[] = " … (the file has more)";
    const struct span room = {heading->notes.text, PHRASE_SIZE - sizeof ending};
    if (heading->notes.length + 1 == PHRASE_SIZE) {
        const char *blank = span_find_last(room, ' ');
        heading->notes =
            phrase_of("%.*s%s", blank ? (int)(blank - room.start) : 0, room.start, ending);
    }
    char notes[2 * PHRASE_SIZE];
    snprintf(notes, sizeof notes, "%s\n%s", heading->notes.text, heading->settings.text);
    problem_set_prose(problem, heading->title.text, notes, warnings);
}

static struct problem *load_as(const struct lesson *lesson, struct input *input,
                               struct loading *loading) {
    struct problem *problem = check_options(lesson, loading->options, &loading->error)
                                  ? problem_new(lesson, &loading->error)
                                  : NULL;
    struct heading heading = {0};
    struct reader reader = {.input = input,
                            .progress = loading->progress,
                            .error = &loading->error,
                            .heading = &heading};
    if (!problem || !lesson->load(problem, &reader, loading)) {
        problem_free(problem);
        return NULL;
    }
    if (heading.title.length + heading.settings.length > 0)
        take_heading(problem, &heading,
                     loading->purpose == FOR_DRAWING ? &loading->warnings : NULL);
    return problem;
}

/* A maze may be all digits, if its options or its letters say where to start. */
static bool looks_like_map(struct span head, const struct read_options *options) {
    const unsigned given = groups_given(options);
    const bool has_cell = options->from.count > 0 && strchr(options->from.items[0], ',');
    const bool has_costs =
        has_cell || ((given & TAKES_SEARCH || options->prefers_maze) && span_find_last(head, 'S'));
    return text_asks_for_maze(head) || text_looks_like_map(head, has_costs);
}

static void refuse_form(struct recognition graph, struct error *error) {
    error_set(
        error,
        "this is %s" FOR_COMMAND_LINE(". A map has floor and walls, which may need naming, as in "
                                      "--floor 0 --wall 1. A graph is " GRAPH_FORMS),
        graph.certainty == UNFIT ? "in no form that is read" : "not clearly a map or a graph");
    if (graph.certainty != UNFIT)
        error_offer(error, (struct choice){"lesson", "graph", graph.form},
                    (struct choice){"lesson", "towers", "a grid of towers"});
}

/* Where neither --lesson nor the ending has settled it, the text is a graph, a maze or towers. */
static struct problem *load(const char *name, struct input *input, struct loading *loading) {
    const struct read_options *options = loading->options;
    const struct lesson *lesson = lesson_for(name, options);
    const unsigned given = groups_given(options);
    loading->name = name;
    if (options->lesson || lesson != &towers_lesson)
        return load_as(lesson, input, loading);
    if (!input_read(input, GRAPH_HEAD_BYTES, loading->progress, &loading->error))
        return NULL;
    struct span head = input_text(input);
    const bool is_grid = given & (TAKES_LEGEND | TAKES_TOWERS | TAKES_MOVES);
    const struct recognition graph = is_grid
                                         ? (struct recognition){UNFIT, ""}
                                         : graph_recognise(head, input->ended, path_ending(name));
    head.length = min_size(head.length, GRAPH_HEAD_BYTES);
    const bool is_map = is_grid || looks_like_map(head, options);
    if (graph.certainty >= LIKELY || given & TAKES_GRAPH_FORM ||
        (graph.certainty == POSSIBLE && !is_map) ||
        (graph.certainty > UNFIT && has_ending_of_graphs(name) &&
         (graph.certainty == POSSIBLE || !is_map)))
        return load_as(&graph_lesson, input, loading);
    if (!is_map) {
        refuse_form(graph, &loading->error);
        return NULL;
    }

    struct problem *problem =
        load_as(given & (TAKES_SEARCH | TAKES_MOVES) ? &path_lesson : lesson, input, loading);
    if (loading->is_maze) {
        loading->warnings = (struct warnings){0};
        problem = load_as(&path_lesson, input, loading);
    }
    if (graph.certainty == POSSIBLE && problem)
        warnings_add(&loading->warnings, "read as a grid; if it is %s, pass --lesson graph",
                     graph.form);
    else if (graph.certainty == POSSIBLE)
        phrase_add(&loading->error.message, "; if this is %s, pass --lesson graph", graph.form);
    return problem;
}

struct problem *problem_load(const char *path, struct loading *loading) {
    struct input input;
    struct problem *problem =
        input_open(&input, path, &loading->error) ? load(path, &input, loading) : NULL;
    input_close(&input);
    return problem;
}

struct problem *problem_load_text(const char *name, struct span text, struct loading *loading) {
    struct input input;
    struct problem *problem =
        input_open_text(&input, text, &loading->error) ? load(name, &input, loading) : NULL;
    input_close(&input);
    return problem;
}
