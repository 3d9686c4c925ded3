/* Says in plain words what a step did, and why a node is as it is. */
#include "shared.h"

#include "towerviz/base/text.h"

enum {
    MOST_NAMED = 3,
    MOST_NAMES_WIDTH = 40,
};

const char *frontier_name(const struct search *search) {
    static const char *const names[] = {
        [FRONTIER_QUEUE] = "queue", [FRONTIER_STACK] = "stack", [FRONTIER_HEAP] = "heap"};
    return names[search->frontier];
}

static struct phrase name_of(const struct trace *trace, uint32_t visit) {
    return space_name(trace->space, trace->visits[visit].node);
}

/* The events of one type within a step. */
struct group {
    uint32_t count;
    uint32_t first[MOST_NAMED]; /* visits */
};

/* Their names if those are few and short, and otherwise how many they are. */
static struct phrase name_group(struct moment moment, const struct group *group) {
    struct phrase names = {0};
    for (uint32_t i = 0; i < group->count && group->count <= MOST_NAMED; i++)
        phrase_add(&names, "%s%s", list_separator(i, group->count),
                   name_of(moment.step.trace, group->first[i]).text);
    /* In a list, the commas of cells would run together. */
    const bool is_clear = !moment.problem->map || group->count < MOST_NAMED;
    if (names.length > 0 && is_clear && text_width(span_of(names.text)) <= MOST_NAMES_WIDTH)
        return names;
    return phrase_of("%u %s%s", group->count, moment.problem->words->node, plural(group->count));
}

static const char *verb_ending(const struct group *group) {
    return group->count == 1 ? "s" : "";
}

static struct phrase conclude_finding(const struct search_problem *problem, const struct run *run) {
    const struct trace *trace = &run->trace;
    if (trace->search == &components_search)
        return phrase_of("every %s has been reached, from %u start%s: there %s %u component%s.",
                         problem->words->node, run->root_count, plural(run->root_count),
                         run->root_count == 1 ? "is" : "are", run->root_count,
                         plural(run->root_count));
    if (trace->path_length == 0)
        return phrase_of("every edge joins two colours, so the graph is bipartite.");
    return phrase_of("an edge joins two %ss of one colour and closes a cycle of %u, which is odd: "
                     "two colours cannot do.",
                     problem->words->node, trace->path_length);
}

struct phrase conclude_search(const struct search_problem *problem, const struct run *run) {
    const struct trace *trace = &run->trace;
    const struct space *space = trace->space;
    const char *frontier = frontier_name(trace->search);
    const char *noun = problem->words->node;
    if (trace->search->picks_its_starts)
        return conclude_finding(problem, run);
    if (trace->is_cut_off)
        return phrase_of("the search is cut off, since it keeps pushing the same %ss.", noun);
    if (trace->path_length > 0) {
        const bool is_taken_out = space_is_goal(space, trace->visits[trace->finder].node);
        const uint32_t steps = trace->path_length - 1;
        struct phrase text =
            trace->search->goes_backwards && steps > 0
                ? phrase_of("the two searches meet at %s", name_of(trace, trace->finder).text)
                : phrase_of("the goal %s the %s", is_taken_out ? "leaves" : "joins", frontier);
        phrase_add(&text, ". Its parents give a path of %u step%s", steps, plural(steps));
        phrase_add(&text, space->is_weighted ? ", which costs %s." : ".",
                   cost_text(trace->path_cost).text);
        if (space->is_weighted && !trace->search->counts_costs)
            phrase_add(&text, " It may not be the cheapest.");
        return text;
    }
    if (space->goal_count > 0)
        return phrase_of("%s, so there is no path to the goal.",
                         trace->search->goes_backwards
                             ? "one side has nothing left to expand"
                             : phrase_of("the %s is empty", frontier).text);
    const size_t nodes = problem->map ? map_cell_count(problem->map) - map_count_walls(problem->map)
                                      : space->node_count;
    size_t unreached = nodes;
    for (uint32_t node = 0; node < space->node_count; node++)
        unreached -= trace_has_reached(trace, node);
    if (unreached == 0)
        return phrase_of("the %s is empty, and every %s has been reached.", frontier, noun);
    return phrase_of("the %s is empty, and %zu %s%s unreachable.", frontier, unreached, noun,
                     unreached == 1 ? " is" : "s are");
}

struct phrase describe_rank(const struct trace *trace, uint32_t visit) {
    const struct rank rank = rank_of(trace, visit);
    const struct phrase distance = cost_text(trace->visits[visit].distance);
    if (!trace->search->uses_estimate)
        return phrase_of("cost %s", distance.text);
    if (!trace->search->ranks_by_distance)
        return phrase_of("estimate %s", cost_text(rank.estimate).text);
    return phrase_of("cost %s + estimate %s = %s", distance.text, cost_text(rank.estimate).text,
                     cost_text(rank.priority).text);
}

static void add_pushes(struct phrase *text, struct moment moment, const struct group groups[]) {
    const struct trace *trace = moment.step.trace;
    const struct group *pushed = &groups[EVENT_PUSH];
    const struct group *improved = &groups[EVENT_IMPROVE];
    const uint32_t skips = groups[EVENT_SKIP].count;
    const struct words *words = moment.problem->words;
    if (pushed->count == 0)
        phrase_add(text, ". Nothing joins it");
    else
        phrase_add(text, ". %s join%s it", name_group(moment, pushed).text, verb_ending(pushed));
    if (pushed->count > 0 && trace->search->frontier == FRONTIER_QUEUE)
        phrase_add(text, " at distance %.0f", trace->visits[pushed->first[0]].distance);
    if (improved->count > 0)
        phrase_add(text,
                   trace->search->counts_costs ? ", and %s get%s cheaper"
                                               : ", and %s move%s to the top",
                   name_group(moment, improved).text, verb_ending(improved));
    else if (skips > 0 && !moment.problem->map)
        phrase_add(text, ", and %u %s%s lead%s to a %s already seen", skips, words->edge,
                   plural(skips), skips == 1 ? "s" : "", words->node);
}

struct phrase narrate_step(struct moment moment) {
    const struct step step = moment.step;
    const struct trace *trace = step.trace;
    const struct search *search = trace->search;
    if (step_is_last(step) && (step.from > 0 || trace->expanded == 0))
        return moment.problem->words->conclude(moment.problem, moment.run);
    struct group groups[EVENT_FOUND + 1] = {0};
    uint32_t new_root = NO_VISIT;
    for (uint32_t time = step.from; time < step.to; time++) {
        const struct packed_event event = trace->events[time];
        struct group *group = &groups[event.type];
        if (step.from > 0 && event.type == EVENT_PUSH &&
            trace->visits[event.subject].parent == NO_VISIT)
            new_root = event.subject;
        else if (!event.is_way_back && group->count++ < MOST_NAMED)
            group->first[group->count - 1] = event.subject;
    }
    const struct group *popped = &groups[EVENT_POP];
    if (popped->count == 0)
        return phrase_of("the %s starts with %s.", frontier_name(search),
                         name_group(moment, &groups[EVENT_PUSH]).text);
    struct phrase text = phrase_of("%s leave%s the %s", name_group(moment, popped).text,
                                   verb_ending(popped), frontier_name(search));
    if (search->frontier == FRONTIER_HEAP)
        phrase_add(&text, " with %s", describe_rank(trace, popped->first[0]).text);
    if (search->goes_backwards)
        phrase_add(&text, " on the side of the %s",
                   trace->visits[popped->first[0]].is_backward ? "goal" : "start");
    if (new_root != NO_VISIT)
        phrase_add(&text, ", which is then empty. The search starts again at %s",
                   name_of(trace, new_root).text);
    else
        add_pushes(&text, moment, groups);
    phrase_add(&text, ".");
    return text;
}

static void add_origin(struct phrase *text, const struct trace *trace, uint32_t visit) {
    const struct visit own = trace->visits[visit];
    const uint32_t earlier = trace->stays[visit].earlier;
    if (own.parent == NO_VISIT) {
        phrase_add(text, " is where %s search starts.", own.is_backward ? "the backward" : "the");
        return;
    }
    const struct phrase parent = name_of(trace, own.parent);
    const double before = trace->visits[own.parent].distance;
    if (trace->search->counts_costs)
        phrase_add(text, " costs %s: %s to reach %s, and %s from there",
                   cost_text(own.distance).text, cost_text(before).text, parent.text,
                   cost_text(own.distance - before).text);
    else
        phrase_add(text, " has distance %.0f%s, one more than %s, which reached it %s",
                   own.distance, own.is_backward ? " from the goal" : "", parent.text,
                   trace->search->frontier == FRONTIER_STACK ? "last" : "first");
    if (earlier != NO_VISIT && trace->search->counts_costs)
        phrase_add(text, ". By way of %s it was %s",
                   name_of(trace, trace->visits[earlier].parent).text,
                   cost_text(trace->visits[earlier].distance).text);
    phrase_add(text, ".");
}

static void add_wait(struct phrase *text, struct step step, uint32_t visit) {
    static const char *const ahead[] = {[FRONTIER_QUEUE] = "that joined earlier",
                                        [FRONTIER_STACK] = "that joined later",
                                        [FRONTIER_HEAP] = "that ranked no worse"};
    const struct trace *trace = step.trace;
    const struct stay stay = trace->stays[visit];
    if (stay.left < step.to) {
        const uint32_t others = trace_pops_by(trace, stay.left) - trace_pops_by(trace, stay.pushed);
        if (others > 0)
            phrase_add(text, " It waited for %u %s.", others, ahead[trace->search->frontier]);
    } else if (step_is_last(step)) {
        phrase_add(text, " It was never expanded: the search ended first");
        if (trace->search->frontier == FRONTIER_HEAP && trace->finder != NO_VISIT)
            phrase_add(text, ", at %s against its %s",
                       cost_text(rank_of(trace, trace->finder).priority).text,
                       cost_text(rank_of(trace, visit).priority).text);
        phrase_add(text, ".");
    } else if (trace->search->frontier == FRONTIER_HEAP) {
        phrase_add(text, " It waits with %s.", describe_rank(trace, visit).text);
    } else {
        phrase_add(text, " It waits behind those %s.", ahead[trace->search->frontier]);
    }
}

struct phrase explain_node(struct moment moment, uint32_t node) {
    const struct trace *trace = moment.step.trace;
    struct phrase text = space_name(trace->space, node);
    const uint32_t visit = step_visit_of(moment.step, node);
    if (!space_has_node(trace->space, node)) {
        phrase_add(&text, " is a wall.");
    } else if (visit != NO_VISIT) {
        add_origin(&text, trace, visit);
        add_wait(&text, moment.step, visit);
    } else if (!step_is_last(moment.step)) {
        phrase_add(&text,
                   " has not been reached yet: no neighbour that leads to it has been expanded.");
    } else {
        phrase_add(&text, " is never reached: %s.",
                   trace->finder != NO_VISIT || trace->search->goes_backwards
                       ? "the search ended before it got there"
                       : "no path leads to it");
    }
    return text;
}
