/* Dijkstra's search: the cheapest node goes first, so none can be reached more cheaply later. */
#include "towerviz/search/search.h"

static void run(struct trace *trace) {
    struct heap heap = heap_of_starts(trace);
    for (uint32_t best; heap_take(&heap, &best) && trace_pop(trace, best);) {
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            const double cost = trace->visits[best].distance + arc->cost;
            if (!trace_has_reached(trace, arc->to))
                heap_add(&heap, trace_push(trace, arc->to, cost));
            else if (trace_is_cheaper(trace, arc->to, cost))
                heap_add(&heap, trace_improve(trace, arc->to, cost));
            else
                trace_skip(trace, arc);
        }
    }
    heap_finish(&heap);
}

const struct search dijkstra_search = {
    .name = "dijkstra",
    .title = "Dijkstra",
    .summary = "the cheapest first: finds the least cost",
    .frontier = FRONTIER_HEAP,
    .counts_costs = true,
    .ranks_by_distance = true,
    .skips_finished_cells = true,
    .run = run,
};
