/* One dequeue at a time, or one line: the listing, its variables, and a sentence for each line. */
#include "listings.h"

#include "towerviz/base/text.h"

enum {
    FRONTIER_ROWS = 3,
    TABLE_LEAST_ROWS = 4,
};

static struct phrase name_of(const struct trace *trace, uint32_t visit) {
    return space_name(trace->space, trace->visits[visit].node);
}

static struct phrase distance_of(const struct trace *trace, uint32_t visit) {
    return cost_text(trace->visits[visit].distance);
}

static struct phrase cost_by_way_of_taken(const struct stop *stop) {
    return cost_text(stop->step.trace->visits[stop->taken].distance + stop->cost);
}

static struct phrase explain_set_up(const struct search_problem *problem, const struct stop *stop) {
    const struct trace *trace = stop->step.trace;
    const struct search *search = trace->search;
    const char *noun = problem->words->node;
    if (stop->operation == OP_CLEAR)
        return search->picks_its_starts
                   ? phrase_of("No component has been found yet.")
                   : phrase_of("No way to any %s is known yet, so each is infinitely far.", noun);
    if (stop->made == NO_VISIT)
        return phrase_of("Every %s has a distance, so none is left to start from.", noun);
    const struct phrase start = name_of(trace, stop->made);
    if (stop->operation == OP_FOR_START)
        return phrase_of("%s has no distance yet, so a search starts there.", start.text);
    if (stop->operation == OP_COUNT_START)
        return phrase_of("%s begins component %u.", start.text,
                         run_component_of(&problem->run, stop->made) + 1);
    const bool is_alone =
        search->picks_its_starts || (trace->space->start_count == 1 && !search->goes_backwards);
    const struct phrase who =
        is_alone ? start : phrase_of("Each start%s", search->goes_backwards ? " and goal" : "");
    if (stop->operation == OP_START_DISTANCE)
        return phrase_of("%s is at distance 0 from itself.", who.text);
    return phrase_of("%s joins the %s%s.", who.text, frontier_name(search),
                     search->uses_estimate ? " with h, its estimate of the cost to the goal" : "");
}

static struct phrase explain_loop(const struct stop *stop) {
    const struct search *search = stop->step.trace->search;
    if (search->goes_backwards)
        return phrase_of(stop->loop_is_over
                             ? "One side has nothing in the queue, so the loop is over."
                             : "Both sides have something in the queue, so the loop goes on.");
    return phrase_of(stop->loop_is_over ? "The %s is empty, so the loop is over."
                                        : "The %s is not empty, so the loop goes on.",
                     frontier_name(search));
}

static struct phrase explain_taken(const struct search_problem *problem, const struct stop *stop) {
    const struct trace *trace = stop->step.trace;
    const struct search *search = trace->search;
    const struct phrase u = name_of(trace, stop->taken);
    if (stop->operation == OP_MARK)
        return phrase_of("%s is done, and will never be on the stack again.", u.text);
    if (stop->operation == OP_IS_GOAL)
        return phrase_of("%s is not the goal, so its neighbours are tried.", u.text);
    if (stop->operation == OP_SEES_GOAL)
        return phrase_of("%s has %s %s to %s.", u.text, stop->ends_the_search ? "a" : "no",
                         problem->words->edge,
                         space_name(trace->space, trace->space->goals[0]).text);
    if (search->frontier == FRONTIER_HEAP)
        return phrase_of("%s leaves the heap, since none ranks lower than its %s.", u.text,
                         describe_rank(trace, stop->taken).text);
    return phrase_of(search->frontier == FRONTIER_STACK
                         ? "%s is on top of the stack, so it leaves."
                         : "%s has waited longest, so it leaves the queue.",
                     u.text);
}

static struct phrase explain_test(const struct stop *stop, const char *v) {
    const struct trace *trace = stop->step.trace;
    const struct search *search = trace->search;
    const bool passes = stop->made != NO_VISIT;
    if (search->ranks_by_distance)
        return phrase_of(
            passes ? "%s is less than %s, so this is the best way to %s so far."
                   : "%s is not less than %s, so %s stays as it is.",
            cost_by_way_of_taken(stop).text,
            stop->known == NO_VISIT ? "infinity" : distance_of(trace, stop->known).text, v);
    if (search->frontier != FRONTIER_STACK)
        return phrase_of(passes ? "%s has no distance yet, so it is new."
                                : "%s has a distance already, so it does not join again.",
                         v);
    if (passes)
        return phrase_of("%s is not done%s.", v,
                         stop->known == NO_VISIT ? "" : ", although it is on the stack");
    return phrase_of("%s is %s, so it is passed over.", v,
                     step_state_of(stop->step, stop->known) == NODE_WAITING ? "a start" : "done");
}

static struct phrase explain_push(const struct stop *stop, const char *v) {
    const struct trace *trace = stop->step.trace;
    const bool was_waiting =
        stop->known != NO_VISIT && !trace_was_taken(trace, stop->known, stop->step.to);
    if (trace->search->frontier == FRONTIER_QUEUE)
        return phrase_of("%s joins the back of the queue.", v);
    if (trace->search->frontier == FRONTIER_STACK)
        return phrase_of("%s %s top of the stack.", v, was_waiting ? "moves to the" : "goes on");
    return phrase_of("%s %s the heap with %s.", v, was_waiting ? "moves up in" : "joins",
                     describe_rank(trace, stop->made).text);
}

static struct phrase explain_neighbour(const struct search_problem *problem,
                                       const struct stop *stop) {
    const struct trace *trace = stop->step.trace;
    const struct search *search = trace->search;
    const struct phrase u = name_of(trace, stop->taken);
    const struct phrase v = space_name(trace->space, stop->neighbour);
    switch (stop->operation) {
    case OP_FOR_NEIGHBOUR:
        return phrase_of("The next neighbour of %s%s is %s.", u.text,
                         search->frontier == FRONTIER_STACK ? ", from last to first," : "", v.text);
    case OP_COST:
        return phrase_of("By way of %s, %s costs %s + %s = %s.", u.text, v.text,
                         distance_of(trace, stop->taken).text, cost_text(stop->cost).text,
                         cost_by_way_of_taken(stop).text);
    case OP_IS_NEW:
        return explain_test(stop, v.text);
    case OP_DISTANCE:
        return phrase_of("%s gets the distance %s%s.", v.text, distance_of(trace, stop->made).text,
                         search->counts_costs ? "" : phrase_of(", one more than %s", u.text).text);
    case OP_PARENT:
        return phrase_of("%s remembers that it was reached from %s.", v.text, u.text);
    case OP_CARRY:
        return phrase_of("By their ratio, %s is %s.", visit_label(problem, trace, stop->taken).text,
                         visit_label(problem, trace, stop->made).text);
    case OP_PUSH:
        return explain_push(stop, v.text);
    default:
        if (search->goes_backwards)
            return phrase_of("%s and %s were reached from %s.", u.text, v.text,
                             stop->ends_the_search ? "opposite ends" : "the same end");
        return phrase_of("%s and %s have %s.", u.text, v.text,
                         stop->ends_the_search ? "the same distance, and so the same colour"
                                               : "distances one apart, and so two colours");
    }
}

static struct phrase explain_line(const struct search_problem *problem, const struct stop *stop) {
    if (stop->ends_the_search && stop->operation != OP_CLASHES && stop->operation != OP_SEES_GOAL)
        return phrase_of("The search returns: %s",
                         problem->words->conclude(problem, &problem->run).text);
    if (stop->operation < OP_WHILE)
        return explain_set_up(problem, stop);
    if (stop->operation == OP_WHILE)
        return explain_loop(stop);
    return stop->neighbour == NO_NODE ? explain_taken(problem, stop)
                                      : explain_neighbour(problem, stop);
}

struct code_mode {
    struct mode mode;
    struct phrase title;
};

static struct stop stop_of(const struct mode *mode) {
    return stop_at(problem_of(mode), mode->position, mode->line);
}

static uint32_t count_lines(struct mode *mode) {
    return stop_of(mode).line_count;
}

static struct moment moment_of(const struct mode *mode, const struct stop *stop) {
    const struct search_problem *problem = problem_of(mode);
    const struct step whole = step_of_pop(&problem->run.trace, mode->position);
    struct moment moment = moment_at(problem, &problem->run, mode->line ? stop->step : whole);
    moment.tried = mode->line ? stop->neighbour : NO_NODE;
    return moment;
}

static struct phrase narrate(struct mode *mode) {
    const struct stop stop = stop_of(mode);
    if (mode->line > 0)
        return explain_line(problem_of(mode), &stop);
    return phrase_of("Step %u: %s", mode->position, narrate_step(moment_of(mode, &stop)).text);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct stop stop = stop_of(mode);
    struct moment moment = moment_of(mode, &stop);
    const uint32_t taken = mode->line ? stop.taken : step_current(moment.step);
    struct mark mark = {.outline = OUTLINE_CURSOR};
    if (taken != NO_VISIT && !step_shows_path(moment.step)) {
        mark.node = moment.step.trace->visits[taken].node;
        moment.marks = &mark;
        moment.mark_count = 1;
    }
    moment_draw(moment, view, scene);
}

static void draw_node(const struct trace *trace, const char *variable, uint32_t node,
                      uint32_t visit, struct values *values, struct scene *scene) {
    const char *unknown = trace->search->ranks_by_distance ? "inf" : "-";
    values_start_row(values);
    values_add(values, variable, space_name(trace->space, node).text, scene);
    values_add(values, "dist", visit == NO_VISIT ? unknown : distance_of(trace, visit).text, scene);
}

/* What v has once `operation` has run, if it is going to, and until then what it had before. */
static uint32_t visit_as_of(const struct stop *stop, enum operation operation) {
    return stop->made != NO_VISIT && stop->operation >= operation ? stop->made : stop->known;
}

static const char *side_of(const struct trace *trace, uint32_t visit) {
    return trace->visits[visit].is_backward ? "goal" : "start";
}

/* The variables that only some listings have. */
static void draw_other_values(const struct search_problem *problem, const struct stop *stop,
                              uint32_t taken, struct values *values, struct scene *scene) {
    const struct trace *trace = stop->step.trace;
    const struct search *search = trace->search;
    const bool has_neighbour = stop->neighbour != NO_NODE;
    const uint32_t v = visit_as_of(stop, search->goes_backwards ? OP_PARENT : OP_CARRY);
    if (search->counts_costs && has_neighbour && stop->operation >= OP_COST)
        values_add(values, "d =", cost_by_way_of_taken(stop).text, scene);
    if (search->uses_estimate && has_neighbour)
        values_add(values,
                   "h(v) =", cost_text(trace->space->estimate(trace->space, stop->neighbour)).text,
                   scene);
    if (search->goes_backwards)
        values_add(values, "side(u)", side_of(trace, taken), scene);
    if (search->goes_backwards && has_neighbour && v != NO_VISIT)
        values_add(values, "side(v)", side_of(trace, v), scene);
    if (problem->units.values)
        values_add(values, "val[u]", amount_brief(problem->units.values[taken]).text, scene);
    if (problem->units.values && has_neighbour && v != NO_VISIT)
        values_add(values, "val[v]", amount_brief(problem->units.values[v]).text, scene);
}

static void draw_neighbour(const struct stop *stop, struct values *values, struct scene *scene) {
    const struct trace *trace = stop->step.trace;
    const uint32_t visit = visit_as_of(stop, OP_PARENT);
    const uint32_t parent = visit == NO_VISIT ? NO_VISIT : trace->visits[visit].parent;
    draw_node(trace, "v =", stop->neighbour, visit_as_of(stop, OP_DISTANCE), values, scene);
    values_add(values, "parent", parent == NO_VISIT ? "-" : name_of(trace, parent).text, scene);
}

static void draw_values(const struct search_problem *problem, const struct stop *stop,
                        struct values *values, struct scene *scene) {
    const struct trace *trace = stop->step.trace;
    const bool is_starting = stop->operation < OP_WHILE && stop->made != NO_VISIT;
    const uint32_t taken = is_starting ? NO_VISIT : step_current(stop->step);
    if (is_starting)
        draw_node(trace, trace->search->picks_its_starts ? "s =" : "start =",
                  trace->visits[stop->made].node, visit_as_of(stop, OP_START_DISTANCE), values,
                  scene);
    else if (taken != NO_VISIT)
        draw_node(trace, "u =", trace->visits[taken].node, taken, values, scene);
    if (stop->neighbour != NO_NODE)
        draw_neighbour(stop, values, scene);
    values_start_row(values);
    if (trace->search == &components_search) {
        const uint32_t visit = is_starting ? stop->made : step_current(stop->step);
        const uint32_t before = visit == NO_VISIT ? 0 : run_component_of(&problem->run, visit);
        const bool is_counted = stop->operation >= OP_COUNT_START || !is_starting;
        const uint32_t roots = stop->operation == OP_CLEAR ? 0 : before + is_counted;
        values_add(values, "count =", phrase_of("%u", roots).text, scene);
    } else if (taken != NO_VISIT) {
        draw_other_values(problem, stop, taken, values, scene);
    }
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    const struct search_problem *problem = problem_of(mode);
    const struct code_listing listing = listing_of(problem);
    const struct stop stop = stop_of(mode);
    const struct moment moment = moment_of(mode, &stop);
    const char *notes = mode->shows_notes && mode->position == 0 ? mode->problem->notes : NULL;
    struct code_room room = code_draw(&listing, stop.operation, notes, FRONTIER_ROWS, area, scene);
    draw_values(problem, &stop, &room.values, scene);
    const bool has_table = !problem->map && room.rest.height > FRONTIER_ROWS + TABLE_LEAST_ROWS;
    moment_draw_frontier(moment, has_table ? rect_cut_top(&room.rest, FRONTIER_ROWS) : room.rest,
                         scene);
    if (has_table)
        moment_draw_table(moment, room.rest, scene);
}

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    return trace_tick_of_pops(&problem_of(mode)->run.trace, position);
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    return problem_of(mode)->run.trace.tick_ends[tick];
}

static struct reply enter(struct mode *mode, const char *argument) {
    const struct trace *trace = &problem_of(mode)->run.trace;
    struct phrase *title = &((struct code_mode *)mode)->title;
    (void)argument;
    *title = phrase_of("%s: %s", mode->type->title, trace->search->title);
    mode->title = title->text;
    mode->last_position = trace->expanded;
    return reply_seek(position_of(mode, mode->position));
}

static const struct key_row keys[] = {CODE_KEY_ROWS("dequeue", "line")};
static const struct key_row keys_by_lines[] = {CODE_KEY_ROWS("line", "dequeue")};

/* A position is the number of nodes taken out. */
const struct mode_type dequeue_mode = {
    .name = "dequeue",
    .other_name = "queue",
    .title = "Code",
    .size = sizeof(struct code_mode),
    .opener = {{{'u', ACTION_ENTER}}, .help = "the code, step by step", .hint = "code"},
    .keys = KEY_TABLE(keys),
    .keys_by_lines = KEY_TABLE(keys_by_lines),
    .panel_rows = CODE_PANEL_ROWS,
    .counts_steps = true,
    .enter = enter,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
    .count_lines = count_lines,
};
