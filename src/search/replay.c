#include "towerviz/search/replay.h"

const char *event_type_name(enum event_type type) {
    static const char *const names[] = {[EVENT_PUSH] = "push",
                                        [EVENT_POP] = "pop",
                                        [EVENT_IMPROVE] = "improve",
                                        [EVENT_SKIP] = "skip",
                                        [EVENT_FOUND] = "found"};
    return names[type];
}

uint32_t trace_time_of_pops(const struct trace *trace, uint32_t pops) {
    return pops < trace->expanded ? trace->stays[trace->pops[pops]].left : trace->event_count;
}

uint32_t trace_pops_by(const struct trace *trace, uint32_t time) {
    uint32_t low = 0;
    for (uint32_t high = trace->expanded; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (trace_time_of_pops(trace, middle) < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct step step_of_pop(const struct trace *trace, uint32_t pops) {
    return (struct step){trace, pops > 0 ? trace_time_of_pops(trace, pops - 1) : 0,
                         trace_time_of_pops(trace, pops)};
}

struct step step_of_tick(const struct trace *trace, uint32_t tick) {
    return (struct step){trace,
                         tick > 0 ? trace_time_of_pops(trace, trace->tick_ends[tick - 1]) : 0,
                         trace_time_of_pops(trace, trace->tick_ends[tick])};
}

uint32_t trace_tick_of_pops(const struct trace *trace, uint32_t pops) {
    return pops > 0 ? (uint32_t)count_up_to(trace->tick_ends, trace->last_tick + 1, pops - 1) : 0;
}

uint32_t step_current(struct step step) {
    const uint32_t pops = trace_pops_by(step.trace, step.to);
    return pops > 0 ? step.trace->pops[pops - 1] : NO_VISIT;
}

uint32_t step_visit_of(struct step step, uint32_t node) {
    uint32_t visit = trace_visit_of(step.trace, node);
    while (visit != NO_VISIT && step.trace->stays[visit].pushed >= step.to)
        visit = step.trace->stays[visit].earlier;
    return visit;
}

enum node_state step_state_of(struct step step, uint32_t visit) {
    if (visit == NO_VISIT || step.trace->stays[visit].pushed >= step.to)
        return NODE_UNSEEN;
    return step.trace->stays[visit].left >= step.to ? NODE_WAITING : NODE_FINISHED;
}

bool trace_was_taken(const struct trace *trace, uint32_t visit, uint32_t time) {
    const uint32_t left = trace->stays[visit].left;
    return left < time && trace->events[left].type == EVENT_POP;
}

struct trace_event trace_event_at(const struct trace *trace, uint32_t time) {
    const struct packed_event event = trace->events[time];
    if (event.type != EVENT_SKIP) {
        const struct visit visit = trace->visits[event.subject];
        return (struct trace_event){event.type, visit.node, event.subject, visit.parent, false};
    }
    const struct step before = {trace, time, time};
    return (struct trace_event){EVENT_SKIP, event.subject, step_visit_of(before, event.subject),
                                step_current(before), event.is_way_back};
}

uint32_t step_next_waiting(struct step step, uint32_t visit) {
    const struct trace *trace = step.trace;
    while (visit < trace->visit_count) {
        const uint32_t end = (uint32_t)min_size(
            visit + CHECKPOINT_VISITS - visit % CHECKPOINT_VISITS, trace->visit_count);
        if (trace->checkpoints[visit / CHECKPOINT_VISITS].last_left < step.to)
            visit = end;
        while (visit < end && trace->stays[visit].left < step.to)
            visit++;
        /* If this one has not been pushed yet, nor has any after it. */
        if (visit < end)
            return trace->stays[visit].pushed < step.to ? visit : NO_VISIT;
    }
    return NO_VISIT;
}

/* The starts lie in a stack with the first on top. */
static struct rank rank_in_frontier(const struct trace *trace, uint32_t visit) {
    if (trace->search->frontier == FRONTIER_HEAP)
        return rank_of(trace, visit);
    const bool is_stacked =
        trace->search->frontier == FRONTIER_STACK && trace->visits[visit].parent != NO_VISIT;
    return (struct rank){is_stacked ? -(double)visit : 0, 0, visit};
}

static uint32_t count_pushed(struct step step) {
    uint32_t low = 0;
    for (uint32_t high = step.trace->visit_count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (step.trace->stays[middle].pushed < step.to)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static uint32_t count_waiting(struct step step) {
    const uint32_t pushed = count_pushed(step);
    uint32_t replaced = step.trace->checkpoints[pushed / CHECKPOINT_VISITS].replaced;
    for (uint32_t visit = pushed - pushed % CHECKPOINT_VISITS; visit < pushed; visit++)
        replaced += trace_replaces(step.trace, visit);
    return pushed - replaced - trace_pops_by(step.trace, step.to);
}

/* A visit from which on lie the `count` on top of a stack, however deep that is. */
static uint32_t top_of_stack(struct step step, size_t count) {
    uint32_t visit = count_pushed(step);
    while (visit > 0 && count > 0) {
        visit--;
        if (step.trace->checkpoints[visit / CHECKPOINT_VISITS].last_left < step.to)
            visit -= visit % CHECKPOINT_VISITS;
        else if (step.trace->stays[visit].left >= step.to &&
                 step.trace->visits[visit].parent != NO_VISIT)
            count--;
    }
    return visit;
}

uint32_t step_frontier(struct step step, uint32_t *visits, size_t room) {
    const bool is_stack = step.trace->search->frontier == FRONTIER_STACK;
    size_t kept = 0;
    struct rank last = {0};
    for (uint32_t visit = step_next_waiting(step, is_stack ? top_of_stack(step, room) : 0);
         visit != NO_VISIT && room > 0; visit = step_next_waiting(step, visit + 1)) {
        const struct rank rank = rank_in_frontier(step.trace, visit);
        if (kept == room && !rank_is_before(rank, last))
            continue;
        size_t index = kept == room ? kept - 1 : kept++;
        for (; index > 0 && rank_is_before(rank, rank_in_frontier(step.trace, visits[index - 1]));
             index--)
            visits[index] = visits[index - 1];
        visits[index] = visit;
        last = rank_in_frontier(step.trace, visits[kept - 1]);
    }
    return count_waiting(step);
}
