#include "editing.h"

static const struct search *search_that_runs(const struct search *search,
                                             const struct space *space) {
    if (search_can_run(search, space, &(struct error){0}))
        return search;
    return search->counts_costs ? &dijkstra_search : &bfs_search;
}

bool problem_search_or_stand_in(struct search_problem *problem, const struct search *search,
                                struct progress *progress, struct error *error) {
    const struct search *running = search_that_runs(search, &problem->space);
    struct run run;
    if (!run_init(&run, &problem->space, running, FOR_DRAWING, progress, error)) {
        run_finish(&run);
        return false;
    }
    problem_take_run(problem, run);
    problem->stalled = running == search ? NULL : search;
    return true;
}

struct phrase describe_stand_in(const struct search_problem *problem) {
    return phrase_of("%s needs %s, so %s runs until it has that.", problem->stalled->title,
                     problem->space.goal_count == 0 ? "a goal" : "something to estimate from",
                     problem->run.trace.search->title);
}

bool problem_search_again(struct search_problem *problem, struct progress *progress,
                          struct error *error) {
    const struct search *search = problem->stalled ? problem->stalled : problem->run.trace.search;
    struct space old = problem->space;
    const bool ran =
        (problem->map ? space_of_maze(&problem->space, problem->map, old.has_diagonals, error)
                      : space_of_graph(&problem->space, &problem->graph, error)) &&
        problem_search_or_stand_in(problem, search, progress, error);
    space_finish(ran ? &old : &problem->space);
    if (!ran)
        problem->space = old;
    return ran;
}

struct reply editor_seek_first(const struct mode *mode) {
    const bool is_midway = mode->position > 0 && mode->position < mode->last_position;
    return reply_seek(is_midway ? mode->position : UINT32_MAX);
}

struct moment editor_moment(const struct mode *mode) {
    const struct search_problem *problem = problem_of(mode);
    return moment_at(problem, &problem->run, step_of_tick(&problem->run.trace, mode->position));
}

struct phrase editor_narrate(const struct mode *mode) {
    return problem_of(mode)->stalled
               ? describe_stand_in(problem_of(mode))
               : phrase_of("Tick %u: %s", mode->position, narrate_step(editor_moment(mode)).text);
}

void editor_draw_result(const struct mode *mode, struct flow *flow, struct scene *scene) {
    const struct trace *trace = &problem_of(mode)->run.trace;
    const struct search *search = trace->search;
    const bool seeks_path = trace->space->goal_count > 0 && !search->picks_its_starts;
    struct rect rows = flow_take(flow, seeks_path ? 2 : 1);
    struct rect line = rect_cut_top(&rows, 1);
    scene_print(scene, &line, style_bold(ROLE_ACCENT), "%s", search->title);
    scene_print(scene, &line, style_of(ROLE_PLAIN), " expands %u", trace->expanded);
    if (trace->space->is_weighted && !search->counts_costs && !search->picks_its_starts)
        scene_print(scene, &line, style_of(ROLE_FAINT), ", ignores costs");
    if (seeks_path && trace->path_length == 0)
        scene_print(scene, &rows, style_of(ROLE_PLAIN), "No path");
    else if (seeks_path)
        scene_print(scene, &rows, style_of(ROLE_PLAIN), "Path of %u step%s, cost %s",
                    trace->path_length - 1, plural(trace->path_length - 1),
                    cost_text(trace->path_cost).text);
}
