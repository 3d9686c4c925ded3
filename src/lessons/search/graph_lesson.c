/* The lesson graph, in which any of the algorithms runs on a graph. */
#include "graph.h"

#include "towerviz/base/files.h"
#include "towerviz/graph/typos.h"
#include "towerviz/graph/write.h"

#include <stdlib.h>

void graph_problem_finish(struct problem *problem) {
    struct graph_problem *own = as_graph_problem(problem);
    drawing_free(own->drawing);
    units_finish(&own->units);
    graph_finish(&own->graph);
    free(own->heading.text);
    free(own->puzzle.states);
}

bool prepare_drawing(struct graph_problem *problem, const struct reader *reader,
                     struct loading *loading) {
    struct span view = span_of("");
    notes_setting(span_of(reader->heading->settings.text), "view:", &view);
    if (loading->options->position_count == problem->graph.names.count)
        problem->given_positions = loading->options->positions;
    const bool is_ready =
        loading->purpose != FOR_DRAWING || drawing_init(problem, view, &loading->error);
    problem->given_positions = NULL;
    if (is_ready && problem->drawing && problem->problem.lesson == &graph_lesson)
        problem->problem.figure.least_room = drawing_least_room(problem);
    return is_ready;
}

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
    struct graph_problem *own = (struct graph_problem *)problem;
    struct graph *graph = &own->graph;
    const struct read_options *options = loading->options;
    struct graph_options reading = options->graph;
    reading.has_start = true; /* until the notes have said which search it is for */
    reader->heading_lines = loading->purpose == FOR_DRAWING ? &own->heading : NULL;
    if (!read_graph(reader, path_ending(loading->name), reading, graph, &loading->warnings) ||
        !set_ends(graph, options, &loading->error))
        return false;
    const struct algorithm *search =
        choose_search(span_of(reader->heading->settings.text), loading);
    const bool has_word_on_start = options->from.count > 0 || (search && search->picks_its_starts);
    if (!search ||
        !graph_settle_starts(graph, has_word_on_start ? &(struct warnings){0} : &loading->warnings,
                             &loading->error))
        return false;
    problem->space = space_of_graph(graph, &loading->error);
    if (!problem->space || !search_as_asked(problem, reader->heading->settings.text, loading))
        return false;
    problem->is_other_form = graph->is_other_form;
    warn_of_commas(graph, &loading->warnings);
    if (problem->trace.path.count == 0 && problem->trace.row_count < graph->names.count)
        warn_of_alike_names(graph, &loading->warnings);
    return prepare_drawing(own, reader, loading);
}

static void write_graph_problem(const struct problem *problem, FILE *out) {
    const struct graph_problem *own = (const struct graph_problem *)problem;
    write_graph(out, &own->graph, NULL, own->heading.text);
}

/* What a queue takes out is left unsaid, since the next tick shows it. */
void write_graph_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    const struct trace *trace = &problem->trace;
    const enum container_kind frontier = frontier_of(trace->algorithm);
    struct step rest = step_of_tick(trace, tick);
    for (struct move move; step_take_move(&rest, &move);) {
        if (move.kind == MOVE_SKIP || move.kind == MOVE_FOUND ||
            (move.kind == MOVE_POP && frontier == QUEUE))
            continue;
        fputs(node_label(rest, move.node).text, out);
        if (move.kind == MOVE_POP)
            fputs(frontier == CALLS ? " is finished" : " is taken out", out);
        else if (move.from != NO_NODE)
            fprintf(out, " from %s", space_name(trace->space, move.from).text);
        if (move.kind == MOVE_MARK)
            fprintf(out, " is a %s edge", move_name(trace, move));
        else if (trace->algorithm->counts_costs)
            fprintf(out, " at %.10g", trace_distance_at(trace, move.node, move.time));
        fputc('\n', out);
    }
    if (step_is_last(rest))
        fprintf(out, "%s\n", trace_conclude(trace).text);
}

static bool find(const struct problem *problem, struct span name, uint32_t *id,
                 struct error *error) {
    return graph_find_node(graph_of_space(problem->space),
                           phrase_of("%.*s", SPAN_ARGUMENTS(name)).text, id, error);
}

const struct subject graph_subject = {find, graph_draw, add_trace_panels, TRACED_SUBJECT};

const struct lesson graph_lesson = {
    .name = "graph",
    .endings = (const char *const[]){".graph", NULL},
    .takes = TAKES_MISTAKE | TAKES_SEARCH | TAKES_GRAPH_FORM,
    .needs_ending = true,
    .form_warning = "is in another form, or has comments below its top, and will be rewritten",
    .settings = (const char *const[]){SEARCH_SETTINGS, NULL},
    .example_lesson = &graph_lesson,
    .load = load_graph,
    .write_answer = write_search_answer,
    .write_problem = write_graph_problem,
    .modes = (const struct mode_type *const[]){SEARCH_MODES, &graph_editor, NULL},
    GRAPH_LESSON,
};

static bool load_puzzle(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct graph_problem *own = (struct graph_problem *)problem;
    if (!read_puzzle(reader, &own->puzzle, &own->graph) ||
        !set_ends(&own->graph, loading->options, &loading->error) ||
        !(problem->space = space_of_graph(&own->graph, &loading->error)))
        return false;
    problem->space->nouns = (struct nouns){"state", "move", "Path"};
    problem->space->is_puzzle = true;
    problem->space->estimate_is_given = loading->options->to.count > 0;
    if (!search_as_asked(problem, reader->heading->settings.text, loading) ||
        !prepare_drawing(own, reader, loading))
        return false;
    problem->view = problem->view == VIEW_BEST ? VIEW_TREE : problem->view;
    return true;
}

const struct lesson puzzle_lesson = {
    .name = "puzzle",
    .endings = (const char *const[]){".puzzle", NULL},
    .takes = TAKES_MISTAKE | TAKES_SEARCH,
    .settings = (const char *const[]){SEARCH_SETTINGS, NULL},
    .example_lesson = &graph_lesson,
    .load = load_puzzle,
    .write_answer = write_search_answer,
    .modes = (const struct mode_type *const[]){SEARCH_MODES, NULL},
    GRAPH_LESSON,
};

const struct position *problem_positions(const struct problem *problem) {
    const struct drawing *drawing = problem->lesson->subject == &graph_subject
                                        ? ((const struct graph_problem *)problem)->drawing
                                        : NULL;
    return drawing ? drawing->positions : NULL;
}
