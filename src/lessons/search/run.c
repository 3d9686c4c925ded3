/* Runs a search for a lesson, and says how its visits look. */
#include "shared.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>

/* Adds the slots for what one visit pushed, and notes what it skipped. */
static void add_children(struct tree *tree, const struct trace *trace, uint32_t slot,
                         struct branch *totals) {
    const uint32_t visit = tree->slots[slot].visit;
    const struct branch before = *totals;
    const uint32_t end = trace_was_taken(trace, visit, UINT32_MAX) ? trace->event_count : 0;
    for (uint32_t time = trace->stays[visit].left;
         time < end && ++time < end && trace->events[time].type != EVENT_POP;) {
        const struct packed_event event = trace->events[time];
        if (event.type == EVENT_SKIP && !event.is_way_back)
            tree->skips[totals->first_skip++] = time;
        else if ((event.type == EVENT_PUSH || event.type == EVENT_IMPROVE) &&
                 trace->visits[event.subject].parent == visit)
            tree->slots[totals->first_child++] =
                (struct branch){.visit = event.subject, .parent = slot};
    }
    totals->first_row += (uint32_t)max_size(1, totals->first_child - before.first_child +
                                                   totals->first_skip - before.first_skip);
}

static bool build_tree(struct tree *tree, const struct trace *trace, struct error *error) {
    const size_t count = trace->visit_count;
    *tree = (struct tree){
        .slots = memory_array(count + 1, sizeof *tree->slots, error),
        .slot_of = memory_array(count, sizeof *tree->slot_of, error),
        .skips = memory_array(trace->event_count - count, sizeof *tree->skips, error),
        /* A student's run may have no visit at all, and it still has one empty layer. */
        .layer_start = memory_array(max_size(count, 1) + 2, sizeof *tree->layer_start, error),
    };
    if (!tree->slots || !tree->slot_of || !tree->skips || !tree->layer_start)
        return false;
    struct branch totals = {0};
    for (uint32_t visit = 0; visit < count; visit++)
        if (trace->visits[visit].parent == NO_VISIT)
            tree->slots[totals.first_child++] = (struct branch){.visit = visit, .parent = NO_VISIT};
    uint32_t layer = 0;
    tree->layer_start[1] = totals.first_child;
    for (uint32_t slot = 0; slot <= count; slot++) {
        struct branch *branch = &tree->slots[slot];
        *branch = (struct branch){branch->visit, branch->parent, totals.first_child,
                                  totals.first_skip, totals.first_row};
        if (slot == tree->layer_start[layer + 1])
            tree->layer_start[++layer + 1] = totals.first_child;
        if (slot == count)
            break;
        tree->slot_of[branch->visit] = slot;
        if (trace_was_taken(trace, branch->visit, UINT32_MAX))
            tree->last_layer = layer + 1;
        add_children(tree, trace, slot, &totals);
    }
    return true;
}

static bool list_roots(struct run *run, struct error *error) {
    run->roots = memory_array(run->trace.visit_count, sizeof *run->roots, error);
    for (uint32_t visit = 0; run->roots && visit < run->trace.visit_count; visit++)
        if (run->trace.visits[visit].parent == NO_VISIT)
            run->roots[run->root_count++] = visit;
    return run->roots != NULL;
}

bool run_init(struct run *run, struct space *space, const struct search *search,
              enum purpose purpose, struct progress *progress, struct error *error) {
    *run = (struct run){0};
    return search_can_run(search, space, error) &&
           trace_run(&run->trace, search, space, purpose == FOR_ANSWER ? KEEP_ANSWER : KEEP_EVENTS,
                     progress, error) &&
           (!search->picks_its_starts || list_roots(run, error)) &&
           (purpose != FOR_DRAWING || space->map || build_tree(&run->tree, &run->trace, error));
}

void run_finish(struct run *run) {
    trace_finish(&run->trace);
    free(run->tree.slots);
    free(run->tree.slot_of);
    free(run->tree.skips);
    free(run->tree.layer_start);
    free(run->roots);
    *run = (struct run){0};
}

void problem_take_run(struct search_problem *problem, struct run run) {
    run_finish(&problem->run);
    problem->run = run;
    problem->stalled = NULL;
    problem->problem.last_tick = run.trace.last_tick;
    if (problem->map)
        problem->problem.figure = (struct figure){&grid_figure, problem->map->width,
                                                  problem->map->height, .label_width = 1};
}

uint32_t run_component_of(const struct run *run, uint32_t visit) {
    return (uint32_t)count_up_to(run->roots, run->root_count, visit) - 1;
}

uint32_t id_of_node(const struct search_problem *problem, uint32_t node) {
    return problem->map ? (uint32_t)map_index(problem->map, maze_point(&problem->space, node))
                        : node;
}

uint32_t node_of_id(const struct search_problem *problem, uint32_t id) {
    return problem->map && id != NO_ID ? maze_node(&problem->space, map_point(problem->map, id))
                                       : id;
}

/* As diagram_style numbers them. */
enum hue {
    GOLD,
    PLUM,
    TEAL,
    BLUE,
    RED,
};

struct tile visit_tile(const struct run *run, struct step step, uint32_t visit) {
    const struct trace *trace = &run->trace;
    const enum node_state state = step_state_of(step, visit);
    if (state == NODE_UNSEEN)
        return (struct tile){.style = style_of(ROLE_FLOOR)};
    const struct visit own = trace->visits[visit];
    const bool waits = state == NODE_WAITING;
    size_t hue = waits ? GOLD : TEAL;
    if (own.is_backward)
        hue = waits ? BLUE : PLUM;
    else if (trace->search == &components_search)
        hue = run_component_of(run, visit);
    else if (trace->search == &bipartite_search)
        hue = (uint32_t)own.distance % 2 ? BLUE : GOLD;
    struct tile tile = {.style = diagram_style(waits ? ROLE_FRONTIER : ROLE_TERRITORY, hue)};
    tile.style.bold = trace->stays[visit].left >= step.from;
    if (waits || (own.parent == NO_VISIT && own.distance == 0))
        tile.badge = waits ? BADGE_FRESH : BADGE_SOURCE;
    return tile;
}

struct style goal_style(void) {
    return diagram_style(ROLE_FRONTIER, RED);
}

void mark_tile(struct mark mark, struct tile *tile) {
    tile->style = mark.style ? *mark.style : tile->style;
    tile->outline = mark.outline;
    tile->badge = mark.badge ? mark.badge : tile->badge;
}

void moment_mark(struct moment moment, uint32_t node, struct tile *tile) {
    for (const struct mark *mark = moment.marks; mark && mark < moment.marks + moment.mark_count;
         mark++) {
        if (mark->node == node)
            mark_tile(*mark, tile);
    }
    if (tile->outline == OUTLINE_DIFFERS) /* a node is a region of its own */
        tile->outline = OUTLINE_WRONG;
    if (node == moment.cursor) {
        tile->under_cursor = tile->outline;
        tile->outline = OUTLINE_CURSOR;
    }
}

struct phrase visit_label(const struct search_problem *problem, const struct trace *trace,
                          uint32_t visit) {
    const struct phrase name = space_name(trace->space, trace->visits[visit].node);
    return problem->units.values
               ? phrase_of("%s %s", amount_brief(problem->units.values[visit]).text, name.text)
               : name;
}

struct phrase cost_text(double cost) {
    const double many = 1000;
    return cost >= many && cost < many * many * many ? phrase_of("%.0f", cost)
                                                     : phrase_of("%.4g", cost);
}
