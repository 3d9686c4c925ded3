/* Breadth-first search: the node that has waited longest goes first. The visits are the queue,
 * since they are listed in the order in which they joined it. */
#include "towerviz/search/search.h"

static void run(struct trace *trace) {
    for (uint32_t head = 0; head < trace->visit_count && trace_pop(trace, head); head++) {
        const double steps = trace->visits[head].distance + 1;
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            if (trace_has_reached(trace, arc->to))
                trace_skip(trace, arc);
            else
                trace_push(trace, arc->to, steps);
        }
    }
}

const struct search bfs_search = {
    .name = "bfs",
    .title = "BFS",
    .summary = "the oldest first: finds the fewest steps",
    .frontier = FRONTIER_QUEUE,
    .skips_finished_cells = true,
    .run = run,
};
