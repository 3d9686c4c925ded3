/* Breadth-first search from one node after another, until all are reached. Each new start begins a
 * component. An edge within a layer closes a cycle of odd length, and only that keeps a graph from
 * being coloured in two by the parity of its distances. */
#include "towerviz/search/search.h"

/* Returns whether to go on. */
static bool expand(struct trace *trace, uint32_t visit) {
    const double steps = trace->visits[visit].distance;
    const struct arcs arcs = trace_arcs(trace);
    for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
        const uint32_t known = trace_visit_of(trace, arc->to);
        if (known == NO_VISIT) {
            trace_push(trace, arc->to, steps + 1);
            continue;
        }
        trace_skip(trace, arc);
        if (trace->search == &bipartite_search && trace->visits[known].distance == steps) {
            trace_meet(trace, known);
            return false;
        }
    }
    return true;
}

static void run(struct trace *trace) {
    uint32_t head = 0;
    for (uint32_t node = 0; node < trace->space->node_count; node++) {
        if (space_has_node(trace->space, node) && !trace_has_reached(trace, node))
            trace_push_root(trace, node, false);
        for (; head < trace->visit_count; head++)
            if (!trace_pop(trace, head) || !expand(trace, head))
                return;
    }
}

const struct search components_search = {
    .name = "components",
    .title = "Components",
    .summary = "BFS again from each node not yet reached",
    .frontier = FRONTIER_QUEUE,
    .picks_its_starts = true,
    .run = run,
};

const struct search bipartite_search = {
    .name = "bipartite",
    .title = "Two colours",
    .summary = "BFS that colours the layers in turn",
    .frontier = FRONTIER_QUEUE,
    .picks_its_starts = true,
    .run = run,
};
