/* Chooses and runs the search of a maze or a graph, and writes what `solve` and `why` print. */
#include "searching.h"

#include "towerviz/trace/answers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* As people write a setting: `Goal test: Push`, or `order:name  # as in the book`. The value comes
 * in small letters, with hyphens for its blanks. Empty if there is none. */
static struct phrase loose_setting(struct span notes, const char *name) {
    const size_t most_length = 20; /* a longer line is a remark */
    struct lines lines = {notes, 0};
    for (struct span line; lines_next(&lines, &line);) {
        struct phrase parts[2] = {0};
        line = span_take_word(&line, "#");
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            struct span words = span_take_word(&line, ":");
            for (struct span word; (word = span_take_word(&words, BLANKS "_")).length > 0;)
                phrase_add(&parts[i], "%s%.*s", parts[i].length > 0 ? "-" : "",
                           SPAN_ARGUMENTS(word));
            for (char *letter = parts[i].text; *letter; letter++)
                *letter = (char)tolower((unsigned char)*letter);
        }
        if (strcmp(parts[0].text, name) == 0 && parts[1].length <= most_length)
            return parts[1];
    }
    return (struct phrase){0};
}

/* The word after `search:` or `find:`. Written loosely, it counts only if it names something. */
static struct phrase search_setting(struct span notes, const char *name, struct loading *loading) {
    const struct phrase loose = loose_setting(notes, name);
    const struct span word = span_of(loose.text);
    const bool is_find = strcmp(name, "find") == 0;
    struct span exact = {0};
    struct error error;
    if (loose.length > 0 &&
        algorithm_for(is_find ? word : span_of(""), is_find ? span_of("") : word, &error))
        return loose;
    if (notes_setting(notes, phrase_of("%s:", name).text, &exact))
        return phrase_of("%.*s", SPAN_ARGUMENTS(exact));
    if (loose.length > 0)
        warnings_add(&loading->warnings, "in the notes, %s", error.message.text);
    return (struct phrase){0};
}

/* The command line goes before the notes. Null on failure. */
const struct algorithm *choose_search(struct span notes, struct loading *loading) {
    const struct read_options *options = loading->options;
    if (options->mistake) {
        const struct classic_mistake *mistake =
            mistake_named(span_of(options->mistake), &loading->error).mistake;
        return mistake ? &mistake->faulty : NULL;
    }
    const struct phrase noted[] = {search_setting(notes, "find", loading),
                                   search_setting(notes, "search", loading)};
    const struct span find = span_of(options->find_name ? options->find_name : noted[0].text);
    const struct span search = span_of(options->search_name ? options->search_name : noted[1].text);
    if (find.length + search.length == 0)
        return options->search ? options->search : &bfs_search;
    /* One word from each goes together only to pick the second way to find something. */
    const struct algorithm *both = algorithm_for(find, search, &loading->error);
    const struct algorithm *usual =
        find.length > 0 ? algorithm_for(find, span_of(""), &loading->error) : both;
    if (options->search)
        return both && both != usual ? both : options->search;
    return both ? both : usual;
}

/* A line among the notes that makes no sense as one may be a remark, and is passed over. */
static bool follow_conventions(struct space *space, struct span notes, struct loading *loading) {
    struct conventions conventions = {0};
    for (size_t i = 0; i < CONVENTION_COUNT; i++) {
        const char *name = convention_names[i];
        const char *option = loading->options->conventions[i];
        const struct phrase noted = loose_setting(notes, name);
        struct error error;
        if ((option || noted.length > 0) &&
            !conventions_set(&conventions, name, span_of(option ? option : noted.text), &error))
            warnings_add(&loading->warnings, "in the notes, %s", error.message.text);
    }
    return space_follow(space, conventions, &loading->error);
}

static bool check_conventions(const struct trace *trace, struct loading *loading) {
    const struct algorithm *search = trace->algorithm;
    const char *goal_test = loading->options->conventions[1];
    if (goal_test && strcmp(goal_test, "push") == 0 && search->promise == LEAST_COST &&
        !loading->options->versus)
        return error_set(&loading->error,
                         "%s would miss cheaper ways if it tested for the goal at the push; "
                         "--mistake early-stop shows that",
                         search->title);
    if (trace->is_cycle && trace->path.count == 2 && !trace->space->is_directed &&
        !trace->space->is_regular &&
        (search->containers[OUTPUT].kind != NO_CONTAINER || search->promise == LEAST_COST))
        warnings_add(&loading->warnings, "here an edge that goes both ways is a cycle; for a list "
                                         "of one-way edges, pass --directed");
    return true;
}

/* Where it cannot run, it is left as `stalled`, and a plainer one stands in. */
static bool search_or_stand_in(struct problem *problem, const struct algorithm *search,
                               struct progress *progress, struct error *error) {
    const struct algorithm *running = algorithm_that_runs(search, problem->space);
    if (!problem_run(problem, running, FOR_DRAWING, progress, error))
        return false;
    problem->stalled = running == search ? NULL : search;
    return true;
}

static struct phrase describe_stand_in(const struct problem *problem) {
    const struct space *space = problem->space;
    return phrase_of(
        "%s needs %s, so %s runs until it has that.", problem->stalled->title,
        space->has_negative_cost && problem->stalled->promise == LEAST_COST ? "weights of 0 or more"
        : space->goals.count == 0 || space->conventions.ignores_goal        ? "a goal"
                                                                     : "something to estimate from",
        problem->trace.algorithm->title);
}

/* Both are run all the same, since to see them fail is the lesson. */
static bool warn_if_not_cheapest(struct space *space, const struct algorithm *search,
                                 struct loading *loading) {
    /* In the player the last sentence says so, since at the start it would give the lesson away. */
    if (loading->purpose == FOR_DRAWING)
        return true;
    if (space->is_weighted && search->promise == FEWEST_STEPS)
        warnings_add(
            &loading->warnings,
            "%s counts steps and not costs, so %s may not be the cheapest; dijkstra counts costs",
            search->name, looks_for_goal(search, space) ? "the path" : "its paths");
    uint32_t node = NO_NODE;
    double true_cost = 0;
    if (uses_estimate(search) && search->promise == LEAST_COST &&
        !find_overestimate(space, &node, &true_cost, &loading->error))
        return false;
    if (node == NO_NODE && may_reopen(search) && space->conventions.never_reopens &&
        space->estimate_is_given)
        warnings_add(&loading->warnings, "with no node taken twice, the path is the cheapest only "
                                         "if the estimates are consistent");
    if (node != NO_NODE)
        warnings_add(&loading->warnings,
                     "the estimate of '%s' is too high, %.10g where the rest costs %.10g, so the "
                     "path may not be the cheapest",
                     space_name(space, node).text, space_estimate(space, node), true_cost);
    return true;
}

/* The player runs a second search only when it comes to show it. */
static bool run_versus(struct problem *problem, struct loading *loading) {
    const struct algorithm *search = problem->trace.algorithm;
    const struct algorithm *versus = loading->options->versus;
    return !versus || loading->purpose != FOR_ANSWER ||
           (trace_run(&problem->versus, versus, problem->space,
                      (struct run_options){.progress = loading->progress}, &loading->error) &&
            (versus == search || warn_if_not_cheapest(problem->space, versus, loading)));
}

/* The editor may have saved the file without the goal that its search needs. So in the player only
 * a search that the command line names for a file as it stands is an error. */
bool search_as_asked(struct problem *problem, const char *notes, struct loading *loading) {
    const struct read_options *options = loading->options;
    const struct algorithm *search = choose_search(span_of(notes ? notes : ""), loading);
    if (!search || !follow_conventions(problem->space, span_of(notes ? notes : ""), loading) ||
        !(loading->purpose != FOR_DRAWING || (options->search && !options->was_edited)
              ? problem_run(problem, search, loading->purpose, loading->progress, &loading->error)
              : search_or_stand_in(problem, search, loading->progress, &loading->error)))
        return false;
    if (problem->stalled)
        warnings_add(&loading->warnings, "%s", describe_stand_in(problem).text);
    return check_conventions(&problem->trace, loading) &&
           warn_if_not_cheapest(problem->space, problem->trace.algorithm, loading) &&
           run_versus(problem, loading);
}

bool write_answers(const struct problem *problem,
                   bool (*write)(const struct trace *, FILE *, struct error *), FILE *out,
                   struct error *error) {
    if (!problem->versus.algorithm)
        return write(&problem->trace, out, error);
    fprintf(out, "search %s\n", problem->trace.algorithm->name);
    if (!write(&problem->trace, out, error))
        return false;
    fprintf(out, "search %s\n", problem->versus.algorithm->name);
    return write(&problem->versus, out, error);
}

bool write_search_answer(const struct problem *problem, FILE *out, struct error *error) {
    return write_answers(problem, trace_write_answer, out, error);
}

/* A way that leads back to a goal is written from the node on. */
static bool write_way_there(FILE *out, const struct trace *trace, uint32_t node,
                            struct error *error) {
    struct node_list way = {0};
    bool listed = true;
    for (; listed && node != NO_NODE && way.count < trace->space->node_count;
         node = get_node(trace, PARENT, node))
        listed = node_list_add(&way, node, error);
    const bool is_from_goal = way.count > 0 && seeks_goal(trace) &&
                              !space_is_start(trace->space, way.nodes[way.count - 1]);
    for (size_t first = 0, end = way.count; !is_from_goal && first + 1 < end; first++, end--) {
        node = way.nodes[first];
        way.nodes[first] = way.nodes[end - 1];
        way.nodes[end - 1] = node;
    }
    fputs("path ", out);
    space_write_nodes(out, trace->space, way.nodes, way.count);
    free(way.nodes);
    return listed;
}

bool write_search_why(const struct problem *problem, const char *thing, FILE *out,
                      struct error *error) {
    const struct trace *trace = &problem->trace;
    uint32_t node = 0;
    if (!subject_of(problem)->find(problem, span_of(thing), &node, error))
        return false;
    const struct phrase name = space_name(trace->space, node);
    if (trace->is_cycle && trace->algorithm->promise == LEAST_COST) {
        fprintf(out, "%s: no least cost is known, since there is a negative cycle\ncycle ",
                name.text);
        space_write_nodes(out, trace->space, trace->path.nodes, trace->path.count);
        return true;
    }
    const char *value = trace->columns[DISTANCE].name;
    if (is_set(trace, DISTANCE, node))
        fprintf(out, "%s: %s %.10g\n", name.text, strcmp(value, "dist") == 0 ? "distance" : value,
                get(trace, DISTANCE, node));
    else if (step_node(step_at_end(trace), node).standing == UNSEEN)
        fprintf(out, "%s: %s\n", name.text,
                space_has_node(trace->space, node) ? "not reached" : "wall");
    if (is_set(trace, DISTANCE, node) && !write_way_there(out, trace, node, error))
        return false;
    fprintf(out, "%s\n", explain_node(step_of_tick(trace, problem->last_tick), node).text);
    return true;
}

bool search_again(struct problem *problem, struct space *space, struct progress *progress,
                  struct error *error) {
    struct space *old = problem->space;
    problem->space = space;
    const bool ran =
        space && space_follow(space, old->conventions, error) &&
        search_or_stand_in(problem, problem->stalled ? problem->stalled : problem->trace.algorithm,
                           progress, error);
    space_free(ran ? old : space);
    problem->space = ran ? space : old;
    return ran;
}

struct reply editor_seek_first(const struct mode *mode) {
    const bool is_midway = mode->position > 0 && mode->position < mode->last_position;
    return reply_seek(is_midway ? mode->position : UINT32_MAX);
}

struct phrase editor_narrate(const struct mode *mode) {
    return mode->problem->stalled ? describe_stand_in(mode->problem)
                                  : narrate_trace(frame_of_tick(mode), mode->position);
}

void editor_add_result(const struct mode *mode, struct panels *panels) {
    const struct trace *trace = &mode->problem->trace;
    const struct algorithm *search = trace->algorithm;
    const bool ignores_costs =
        trace->space->is_weighted && !search->counts_costs && !search->picks_its_starts;
    panels_add(panels, (struct panel){PANEL_PROSE, .rank = 1});
    panels_add_text(panels, style_of(ROLE_ACCENT),
                    phrase_of("%s expands %u%s", search->title, trace->expanded,
                              ignores_costs ? ", ignores costs" : "")
                        .text);
    if (seeks_goal(trace))
        panels_add_text(panels, style_of(ROLE_PLAIN),
                        trace->path.count == 0
                            ? "No path"
                            : phrase_of("Path of %s, cost %s",
                                        count_of(trace->path.count - 1, "step").text,
                                        cost_text(trace->path_cost).text)
                                  .text);
}
