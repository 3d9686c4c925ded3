/* Holds the trace of a faulty search against that of the correct one. */
#include "towerviz/exercises/search_mistakes.h"

bool visit_is_repeat(const struct trace *trace, uint32_t visit) {
    const struct stay stay = trace->stays[visit];
    return stay.earlier != NO_VISIT && trace->events[stay.pushed].type == EVENT_PUSH;
}

bool visit_is_too_far(const struct trace *correct, struct visit visit) {
    const uint32_t known = trace_visit_of(correct, visit.node);
    return known != NO_VISIT && cost_is_less(correct->visits[known].distance, visit.distance);
}

static enum harm harm_to_path(const struct trace *correct, const struct trace *faulty) {
    if (faulty->path_length == 0)
        return correct->path_length == 0 ? HARM_NONE : HARM_NO_PATH;
    const bool is_worse = correct->search->counts_costs
                              ? cost_is_less(correct->path_cost, faulty->path_cost)
                              : correct->path_length < faulty->path_length;
    return is_worse ? HARM_WORSE_PATH : HARM_NONE;
}

/* With no goal, the answer is every node's distance. */
static struct verdict verdict_on_distances(const struct trace *correct,
                                           const struct trace *faulty) {
    for (uint32_t i = 0; i < correct->expanded; i++) {
        const uint32_t node = correct->visits[correct->pops[i]].node;
        if (!trace_has_reached(faulty, node))
            return (struct verdict){HARM_UNREACHED, node};
        if (visit_is_too_far(correct, faulty->visits[trace_visit_of(faulty, node)]))
            return (struct verdict){HARM_WRONG_DISTANCE, node};
    }
    return (struct verdict){HARM_NONE, NO_NODE};
}

struct verdict verdict_of(const struct trace *correct, const struct trace *faulty) {
    if (faulty->is_cut_off)
        return (struct verdict){HARM_CUT_OFF, NO_NODE};
    const struct verdict verdict = correct->space->goal_count > 0
                                       ? (struct verdict){harm_to_path(correct, faulty), NO_NODE}
                                       : verdict_on_distances(correct, faulty);
    for (uint32_t i = 0; verdict.harm == HARM_NONE && i < faulty->expanded; i++)
        if (visit_is_repeat(faulty, faulty->pops[i]))
            return (struct verdict){HARM_REPEATS, faulty->visits[faulty->pops[i]].node};
    return verdict;
}

/* A skip changes nothing, so it is passed over, and stands for the end of the trace. */
static struct trace_event next_change(const struct trace *trace, uint32_t *time) {
    while (*time < trace->event_count && trace->events[*time].type == EVENT_SKIP)
        ++*time;
    return *time < trace->event_count
               ? trace_event_at(trace, (*time)++)
               : (struct trace_event){.type = EVENT_SKIP, .node = NO_NODE, .visit = NO_VISIT};
}

/* Up to here both have done the same, so they have the same nodes waiting. */
static struct difference name_slip(const struct trace *faulty, struct trace_event due,
                                   struct trace_event done, uint32_t pops) {
    struct difference difference = {SLIP_TAKES_ANOTHER, pops, done.node, due, done};
    if (done.type == EVENT_FOUND) {
        difference.slip = SLIP_STOPS;
        difference.node = faulty->path[faulty->path_length - 1];
    } else if (done.type == EVENT_PUSH && visit_is_repeat(faulty, done.visit)) {
        difference.slip = SLIP_PUSHES_AGAIN;
    } else if (done.type == EVENT_IMPROVE) {
        difference.slip = SLIP_CHANGES_PARENT;
    } else if (due.type == EVENT_PUSH || due.type == EVENT_IMPROVE) {
        difference.slip = due.type == EVENT_PUSH ? SLIP_MISSES_NODE : SLIP_MISSES_CHEAPER_WAY;
        difference.node = due.node;
    } else {
        difference.pops++;
    }
    return difference;
}

struct difference first_difference(const struct trace *correct, const struct trace *faulty) {
    uint32_t correct_time = 0;
    uint32_t faulty_time = 0;
    for (uint32_t pops = 0;;) {
        const struct trace_event due = next_change(correct, &correct_time);
        const struct trace_event done = next_change(faulty, &faulty_time);
        if (due.type != done.type || due.node != done.node)
            return name_slip(faulty, due, done, pops);
        if (due.type == EVENT_SKIP)
            return (struct difference){.slip = SLIP_NONE, .pops = pops, .node = NO_NODE};
        pops += due.type == EVENT_POP;
    }
}
