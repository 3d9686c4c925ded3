/* Depth-first search: the newest node goes first. Neighbours are pushed last to first, and one that
 * is waiting already moves to the top, which gives the order of the recursive search. */
#include "towerviz/base/memory.h"
#include "towerviz/search/search.h"

#include <stdlib.h>

struct stack {
    uint32_t *visits;
    size_t count, capacity;
};

static void stack_add(struct stack *stack, struct trace *trace, uint32_t visit) {
    uint32_t *visits = stack->visits;
    if (stack->count == stack->capacity)
        visits =
            memory_grow(visits, &stack->capacity, stack->count + 1, sizeof visit, trace->error);
    trace->has_failed |= !visits;
    if (visits) {
        stack->visits = visits;
        visits[stack->count++] = visit;
    }
}

static bool can_move_up(struct visit visit) {
    return !visit.is_out && visit.parent != NO_VISIT;
}

static void run(struct trace *trace) {
    struct stack stack = {0};
    for (uint32_t start = trace->visit_count; start-- > 0;)
        stack_add(&stack, trace, start);
    while (stack.count > 0) {
        const uint32_t top = stack.visits[--stack.count];
        if (trace->visits[top].is_out)
            continue;
        if (!trace_pop(trace, top))
            break;
        const double steps = trace->visits[top].distance + 1;
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.end; arc > arcs.first;) {
            const uint32_t node = (--arc)->to;
            if (!trace_has_reached(trace, node))
                stack_add(&stack, trace, trace_push(trace, node, steps));
            else if (can_move_up(trace->visits[trace_visit_of(trace, node)]))
                stack_add(&stack, trace, trace_improve(trace, node, steps));
            else
                trace_skip(trace, arc);
        }
    }
    free(stack.visits);
}

const struct search dfs_search = {
    .name = "dfs",
    .title = "DFS",
    .summary = "the newest first: finds some path",
    .frontier = FRONTIER_STACK,
    .skips_finished_cells = true,
    .run = run,
};
