/* Breadth-first search from both ends. With the starts and then the goals in one queue, the two
 * sides take turns a layer at a time, so the first arc that joins them is on a shortest path. */
#include "towerviz/search/search.h"

static void run(struct trace *trace) {
    for (size_t i = 0; i < trace->space->goal_count; i++) {
        const uint32_t goal = trace->space->goals[i];
        if (trace_has_reached(trace, goal)) { /* it is a start too */
            trace_pop(trace, trace_visit_of(trace, goal));
            return;
        }
        trace_push_root(trace, goal, true);
    }
    /* By side. Once either has nothing waiting, they cannot meet any more. */
    size_t waiting[] = {trace->visit_count - trace->space->goal_count, trace->space->goal_count};
    for (uint32_t head = 0; waiting[0] > 0 && waiting[1] > 0 && trace_pop(trace, head); head++) {
        const struct visit from = trace->visits[head];
        const struct arcs arcs = trace_arcs(trace);
        waiting[from.is_backward]--;
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            if (!trace_has_reached(trace, arc->to)) {
                trace_push(trace, arc->to, from.distance + 1);
                waiting[from.is_backward]++;
                continue;
            }
            trace_skip(trace, arc);
            const uint32_t known = trace_visit_of(trace, arc->to);
            if (trace->visits[known].is_backward != from.is_backward) {
                trace_meet(trace, known);
                return;
            }
        }
    }
}

const struct search bidirectional_search = {
    .name = "bidirectional",
    .title = "Both ends",
    .summary = "BFS from both ends: the fewest steps, sooner",
    .frontier = FRONTIER_QUEUE,
    .needs_goal = true,
    .goes_backwards = true,
    .skips_finished_cells = true,
    .run = run,
};
