/* The lessons path and graph, in which any of the searches runs on a maze or on a graph. */
#include "editing.h"

#include "towerviz/base/files.h"
#include "towerviz/exercises/search_mistakes.h"
#include "towerviz/graph/read.h"
#include "towerviz/graph/typos.h"
#include "towerviz/graph/write.h"
#include "towerviz/grid/maze.h"

#include <stdlib.h>

void search_problem_finish(struct problem *problem) {
    struct search_problem *own = (struct search_problem *)problem;
    drawing_free(own->drawing);
    run_finish(&own->run);
    run_finish(&own->versus);
    space_finish(&own->space);
    units_finish(&own->units);
    graph_finish(&own->graph);
    map_free(own->map);
    replaced_ends_finish(&own->replaced_ends);
    free(own->heading.text);
}

const struct trace *problem_trace(const struct problem *problem) {
    return problem->lesson->finish == search_problem_finish
               ? &((const struct search_problem *)problem)->run.trace
               : NULL;
}

bool problem_search(struct search_problem *problem, const struct search *search,
                    struct loading *loading) {
    struct run run;
    const bool ran = run_init(&run, &problem->space, search, loading->purpose, loading->progress,
                              &loading->error);
    problem_take_run(problem, run);
    return ran;
}

bool problem_prepare_drawing(struct search_problem *problem, const struct reader *reader,
                             struct loading *loading) {
    struct span view = span_of("");
    notes_setting(span_of(reader->heading->settings.text), "view:", &view);
    if (loading->options->position_count == problem->graph.names.count)
        problem->given_positions = loading->options->positions;
    const bool is_ready =
        loading->purpose != FOR_DRAWING || drawing_init(problem, view, &loading->error);
    problem->given_positions = NULL;
    return is_ready;
}

/* The command line goes before the notes. Null on failure. */
static const struct search *choose_search(struct span notes, struct loading *loading) {
    struct span name;
    if (loading->options->mistake) {
        const struct search_mistake *mistake =
            search_mistake_named(span_of(loading->options->mistake), &loading->error);
        return mistake ? &mistake->search : NULL;
    }
    if (loading->options->search)
        return loading->options->search;
    if (notes_setting(notes, "find:", &name))
        return search_named(findings, name, &loading->error);
    return notes_setting(notes, "search:", &name) ? search_named(searches, name, &loading->error)
                                                  : &bfs_search;
}

/* The editor may have saved the file without the goal that its search needs. So in the player only
 * a search that the command line names for a file as it stands is an error. */
static bool search_first(struct search_problem *problem, const struct search *search,
                         struct loading *loading) {
    const struct read_options *options = loading->options;
    if (loading->purpose != FOR_DRAWING || (options && options->search && !options->was_edited))
        return problem_search(problem, search, loading);
    if (!problem_search_or_stand_in(problem, search, loading->progress, &loading->error))
        return false;
    if (problem->stalled)
        warnings_add(&loading->warnings, "%s", describe_stand_in(problem).text);
    return true;
}

/* Both are run all the same, since to see them fail is the lesson. */
static bool warn_if_not_cheapest(struct search_problem *problem, const struct search *search,
                                 struct loading *loading) {
    struct space *space = &problem->space;
    /* In the player the last sentence says so, since at the start it would give the lesson away. */
    if (space->is_weighted && (search == &bfs_search || search == &bidirectional_search) &&
        loading->purpose != FOR_DRAWING)
        warnings_add(
            &loading->warnings,
            "%s counts steps and not costs, so %s may not be the cheapest; dijkstra counts costs",
            search->name, space->goal_count > 0 ? "the path" : "its paths");
    if (search != &astar_search || !problem->graph.estimates)
        return true;
    uint32_t node = NO_NODE;
    double true_cost = 0;
    if (!search_find_overestimate(space, &node, &true_cost, &loading->error))
        return false;
    if (node != NO_NODE)
        warnings_add(&loading->warnings,
                     "the estimate of '%s' is too high, %.10g where the rest costs %.10g, so the "
                     "path may not be the cheapest",
                     graph_name(&problem->graph, node), space->estimate(space, node), true_cost);
    return true;
}

/* The player runs a second search only when it comes to show it, and then a warning would give
 * away how the two end. */
static bool end_loading(struct search_problem *problem, const char *notes,
                        struct loading *loading) {
    const struct search *search = problem->run.trace.search;
    const struct search *versus = loading->options ? loading->options->versus : NULL;
    const struct span lines = span_of(notes ? notes : "");
    const bool is_shown_in_pair =
        loading->purpose == FOR_DRAWING &&
        (versus || notes_setting(lines, versus_mode.keyword, &(struct span){0}) ||
         notes_setting(lines, search_mistakes_mode.keyword, &(struct span){0}));
    if (!is_shown_in_pair && !warn_if_not_cheapest(problem, search, loading))
        return false;
    if (!versus)
        return true;
    if (search->picks_its_starts)
        return error_set(&loading->error, "the notes ask to find %s; with --versus, pass --search",
                         search->name);
    if (loading->purpose != FOR_ANSWER)
        return true;
    return run_init(&problem->versus, &problem->space, versus, FOR_ANSWER, loading->progress,
                    &loading->error) &&
           (versus == search || warn_if_not_cheapest(problem, versus, loading));
}

static const struct mode_type *const modes[] = {
    &ticks_mode,           &node_mode,     &dequeue_mode,
    &next_step_mode,       &searches_mode, &versus_mode,
    &search_mistakes_mode, &graph_editor,  NULL};
static const struct mode_type *const maze_modes[] = {
    &ticks_mode,           &node_mode,     &dequeue_mode,
    &next_step_mode,       &searches_mode, &versus_mode,
    &search_mistakes_mode, &maze_editor,   NULL};
static const char *const settings[] = {"lesson:", "search:", "find:", "moves:", "view:", NULL};

static bool search_maze(struct search_problem *own, const struct search *search, bool has_diagonals,
                        struct loading *loading) {
    static const struct words words = {"cell", "step", "Path", conclude_search};
    own->words = &words;
    own->problem.is_other_form = own->map->is_other_form;
    problem_set_prose(&own->problem, own->map->title, own->map->notes,
                      loading->purpose == FOR_DRAWING ? &loading->warnings : NULL);
    return space_of_maze(&own->space, own->map, has_diagonals, &loading->error) &&
           search_first(own, search, loading) && end_loading(own, own->map->notes, loading);
}

static bool load_maze(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct search_problem *own = (struct search_problem *)problem;
    const struct read_options *options = loading->options;
    const bool keeps_own_ends = loading->purpose == FOR_DRAWING && !options->writes_shown_ends;
    const struct maze_options maze_options = {
        {options->wall, options->floor},
        options->from.items,
        options->to.items,
        options->from.count,
        options->to.count,
        .needs_no_start = options->search && options->search->picks_its_starts,
        .replaced = keeps_own_ends ? &own->replaced_ends : NULL};
    own->map = read_maze(reader->input, &maze_options, &loading->warnings, loading->progress,
                         &loading->error);
    input_close(reader->input); /* so that the text and the trace are never in memory together */
    if (!own->map)
        return false;
    const struct span notes = span_of(own->map->notes ? own->map->notes : "");
    const struct search *search = choose_search(notes, loading);
    struct span moves = span_of("4");
    if (options->moves)
        moves = span_of(options->moves);
    else
        notes_setting(notes, "moves:", &moves);
    if (!span_is(moves, "4") && !span_is(moves, "8"))
        return error_set(&loading->error, "there are 4 or 8 moves, not '%s'",
                         reader_quote(moves).text);
    return search && search_maze(own, search, span_is(moves, "8"), loading);
}

struct problem *problem_of_maze(struct map *maze, struct progress *progress, struct error *error) {
    struct loading loading = {.purpose = FOR_DRAWING, .progress = progress};
    struct search_problem *own = (struct search_problem *)problem_new(&path_lesson, error);
    if (!own) {
        map_free(maze);
        return NULL;
    }
    own->map = maze;
    if (search_maze(own, &bfs_search, false, &loading))
        return &own->problem;
    *error = loading.error;
    problem_free(&own->problem);
    return NULL;
}

static void write_maze_problem(const struct problem *problem, FILE *out) {
    const struct search_problem *own = (const struct search_problem *)problem;
    if (problem->first_revision == 0)
        write_maze_with_own_ends(out, own->map, &own->replaced_ends);
    else /* a new maze, which has nothing of the file's */
        write_maze(out, own->map);
}

/* With --find, a maze opens without a start. */
static bool check_maze_problem(const struct problem *problem, struct error *error) {
    return maze_has_start(((const struct search_problem *)problem)->map) ||
           error_set(error, "a maze without a start would not open again; place an S");
}

const struct lesson path_lesson = {
    .name = "path",
    .endings = (const char *const[]){".path", NULL},
    .legend = "S is the start and E the goal. Arrowheads mark the cells that are waiting, and the "
              "path is the brightest.",
    .names_itself = true,
    .takes = TAKES_LEGEND | TAKES_MISTAKE | TAKES_SEARCH | TAKES_MOVES,
    .settings = settings,
    .size = sizeof(struct search_problem),
    .example_lesson = &graph_lesson,
    .load = load_maze,
    .finish = search_problem_finish,
    .write_answer = write_search_answer,
    .write_tick = write_search_tick,
    .write_why = write_search_why,
    .write_problem = write_maze_problem,
    .check_problem = check_maze_problem,
    .modes = maze_modes,
};

/* Moves the nodes into `list`, and leaves their count at 0. */
static bool set_aside(struct node_list *list, const uint32_t *nodes, size_t *count,
                      struct error *error) {
    for (size_t i = 0; i < *count; i++)
        if (!node_list_add(list, nodes[i], error))
            return false;
    *count = 0;
    return true;
}

/* Names on the command line take the place of the file's own, which are kept for saving. */
static bool set_ends(struct graph *graph, const struct read_options *options, struct error *error) {
    if ((options->from.count > 0 &&
         !set_aside(&graph->replaced_starts, graph->starts, &graph->start_count, error)) ||
        (options->to.count > 0 &&
         !set_aside(&graph->replaced_goals, graph->goals, &graph->goal_count, error)))
        return false;
    if (options->writes_shown_ends)
        graph->replaced_starts.count = graph->replaced_goals.count = 0;
    uint32_t node = 0;
    for (size_t i = 0; i < options->from.count; i++)
        if (!graph_find_node(graph, options->from.items[i], &node, error) ||
            !graph_add_start(graph, node, error))
            return error_name_file(error, "--from");
    for (size_t i = 0; i < options->to.count; i++)
        if (!graph_find_node(graph, options->to.items[i], &node, error) ||
            !graph_add_goal(graph, node, error))
            return error_name_file(error, "--to");
    return true;
}

static bool load_graph(struct problem *problem, struct reader *reader, struct loading *loading) {
    static const struct words words = {"node", "edge", "Path", conclude_search};
    struct search_problem *own = (struct search_problem *)problem;
    struct graph *graph = &own->graph;
    const struct read_options *options = loading->options;
    struct graph_options reading = options->graph;
    reading.has_start =
        options->from.count > 0 || (options->search && options->search->picks_its_starts);
    own->words = &words;
    reader->heading_lines = loading->purpose == FOR_DRAWING ? &own->heading : NULL;
    if (!read_graph(reader, path_ending(loading->name), reading, graph, &loading->warnings) ||
        !set_ends(graph, options, &loading->error))
        return false;
    const struct search *search = choose_search(span_of(reader->heading->settings.text), loading);
    if (!search || !space_of_graph(&own->space, graph, &loading->error) ||
        !search_first(own, search, loading))
        return false;
    problem->is_other_form = graph->is_other_form;
    warn_of_commas(graph, &loading->warnings);
    const struct trace *trace = &own->run.trace;
    if (trace->path_length == 0 && trace->expanded < graph->names.count)
        warn_of_alike_names(graph, &loading->warnings);
    return end_loading(own, reader->heading->settings.text, loading) &&
           problem_prepare_drawing(own, reader, loading);
}

static void write_graph_problem(const struct problem *problem, FILE *out) {
    const struct search_problem *own = (const struct search_problem *)problem;
    write_graph(out, &own->graph, NULL, own->heading.text);
}

const struct lesson graph_lesson = {
    .name = "graph",
    .endings = (const char *const[]){".graph", NULL},
    .legend = GRAPH_LEGEND,
    .takes = TAKES_MISTAKE | TAKES_SEARCH | TAKES_GRAPH_FORM,
    .needs_ending = true,
    .form_warning = "is in another form, or has comments below its top, and will be rewritten",
    .settings = settings + 1,
    .own_key = view_key,
    .act = next_view,
    .choose_view = choose_view,
    .size = sizeof(struct search_problem),
    .example_lesson = &graph_lesson,
    .load = load_graph,
    .finish = search_problem_finish,
    .write_answer = write_search_answer,
    .write_tick = write_search_tick,
    .write_why = write_search_why,
    .write_problem = write_graph_problem,
    .modes = modes,
};
