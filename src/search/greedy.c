/* Greedy best-first search: the node that looks nearest to the goal goes first, whatever it cost to
 * get there. */
#include "towerviz/search/search.h"

static void run(struct trace *trace) {
    struct heap heap = heap_of_starts(trace);
    for (uint32_t best; heap_take(&heap, &best) && trace_pop(trace, best);) {
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            const double cost = trace->visits[best].distance + arc->cost;
            if (trace_has_reached(trace, arc->to))
                trace_skip(trace, arc);
            else
                heap_add(&heap, trace_push(trace, arc->to, cost));
        }
    }
    heap_finish(&heap);
}

const struct search greedy_search = {
    .name = "greedy",
    .title = "Greedy",
    .summary = "the lowest estimate first: quick, but no promise",
    .frontier = FRONTIER_HEAP,
    .counts_costs = true,
    .needs_goal = true,
    .uses_estimate = true,
    .skips_finished_cells = true,
    .run = run,
};
