/* Each of these is BFS, Dijkstra's search or A* with one slip in it. */
#include "towerviz/exercises/search_mistakes.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>

enum {
    REPEATS_A_NODE = 4,
    MOST_REPEATS = 10000,
};

/* For a search that may never end: `repeats` is how often it has pushed a node again. */
static bool pop_or_cut_off(struct trace *trace, uint32_t visit, size_t repeats) {
    trace->is_cut_off =
        repeats > min_size((size_t)REPEATS_A_NODE * trace->space->node_count, MOST_REPEATS);
    return !trace->is_cut_off && trace_pop(trace, visit);
}

static void run_without_visited_set(struct trace *trace) {
    size_t repeats = 0;
    for (uint32_t head = 0; head < trace->visit_count && pop_or_cut_off(trace, head, repeats);
         head++) {
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            repeats += trace_has_reached(trace, arc->to);
            trace_push(trace, arc->to, trace->visits[head].distance + 1);
        }
    }
}

static void run_marking_late(struct trace *trace) {
    bool *is_marked = memory_array(trace->space->node_count, sizeof *is_marked, trace->error);
    size_t repeats = 0;
    trace->has_failed |= !is_marked;
    for (uint32_t head = 0;
         is_marked && head < trace->visit_count && pop_or_cut_off(trace, head, repeats); head++) {
        is_marked[trace->visits[head].node] = true;
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            if (is_marked[arc->to]) {
                trace_skip(trace, arc);
                continue;
            }
            repeats += trace_has_reached(trace, arc->to);
            trace_push(trace, arc->to, trace->visits[head].distance + 1);
        }
    }
    free(is_marked);
}

/* Unlike DFS it marks a node when it is pushed, as the BFS that it was meant to be does. */
static void run_with_stack(struct trace *trace) {
    uint32_t *stack = memory_array(trace->space->node_count, sizeof *stack, trace->error);
    size_t count = 0;
    trace->has_failed |= !stack;
    for (uint32_t start = trace->visit_count; stack && start-- > 0;)
        stack[count++] = start;
    while (count > 0 && trace_pop(trace, stack[count - 1])) {
        const double steps = trace->visits[stack[--count]].distance + 1;
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end && !trace->has_failed; arc++) {
            if (trace_has_reached(trace, arc->to))
                trace_skip(trace, arc);
            else
                stack[count++] = trace_push(trace, arc->to, steps);
        }
    }
    free(stack);
}

static void run_with_start_unmarked(struct trace *trace) {
    for (uint32_t head = 0; head < trace->visit_count && trace_pop(trace, head); head++) {
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            const uint32_t known = trace_visit_of(trace, arc->to);
            if (known != NO_VISIT && trace->visits[known].parent != NO_VISIT)
                trace_skip(trace, arc);
            else
                trace_push(trace, arc->to, trace->visits[head].distance + 1);
        }
    }
}

/* A maze lists each pair of neighbours once, in reading order. */
static bool is_as_listed(const struct space *space, uint32_t from, const struct arc *arc) {
    return space->graph ? space->graph->edges[arc->edge].from == from : from < arc->to;
}

static void run_one_way(struct trace *trace) {
    for (uint32_t head = 0; head < trace->visit_count && trace_pop(trace, head); head++) {
        const struct visit from = trace->visits[head];
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            if (!is_as_listed(trace->space, from.node, arc))
                continue;
            if (trace_has_reached(trace, arc->to))
                trace_skip(trace, arc);
            else
                trace_push(trace, arc->to, from.distance + 1);
        }
    }
}

/* A node keeps its place in the queue, which is that of its first visit. */
static void run_overwriting_parents(struct trace *trace) {
    for (uint32_t head = 0; head < trace->visit_count; head++) {
        const uint32_t visit = trace_visit_of(trace, trace->visits[head].node);
        if (trace->visits[visit].is_out)
            continue;
        if (!trace_pop(trace, visit))
            return;
        const double steps = trace->visits[visit].distance + 1;
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            const uint32_t known = trace_visit_of(trace, arc->to);
            if (known == NO_VISIT)
                trace_push(trace, arc->to, steps);
            else if (!trace->visits[known].is_out && trace->visits[known].parent != visit)
                trace_improve(trace, arc->to, steps);
            else
                trace_skip(trace, arc);
        }
    }
}

static void run_bfs_on_weights(struct trace *trace) {
    for (uint32_t head = 0; head < trace->visit_count && trace_pop(trace, head); head++) {
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
            if (trace_has_reached(trace, arc->to))
                trace_skip(trace, arc);
            else
                trace_push(trace, arc->to, trace->visits[head].distance + arc->cost);
        }
    }
}

static void run_stopping_early(struct trace *trace) {
    struct heap heap = heap_of_starts(trace);
    for (uint32_t best; !trace->path && heap_take(&heap, &best) && trace_pop(trace, best);) {
        const struct arcs arcs = trace_arcs(trace);
        for (const struct arc *arc = arcs.first; !trace->path && arc < arcs.end; arc++) {
            const double cost = trace->visits[best].distance + arc->cost;
            if (!trace_has_reached(trace, arc->to) && space_is_goal(trace->space, arc->to))
                trace_arrive(trace, trace_push(trace, arc->to, cost));
            else if (!trace_has_reached(trace, arc->to))
                heap_add(&heap, trace_push(trace, arc->to, cost));
            else if (trace_is_cheaper(trace, arc->to, cost))
                heap_add(&heap, trace_improve(trace, arc->to, cost));
            else
                trace_skip(trace, arc);
        }
    }
    heap_finish(&heap);
}

/* The slip is in `estimate_excess`. */
static void run_overestimating(struct trace *trace) {
    astar_search.run(trace);
}

#define NAMED(text) .name = (text), .title = (text)
#define TRIANGLE "start S\nat S 0 2\nat A 2 0\nat E 4 2\n"
#define DEAR_SHORT_CUT TRIANGLE "goal E\nS -- A 1\nS -- E 3\nA -- E 1\n"

const struct search_mistake search_mistakes[SEARCH_MISTAKE_COUNT] = {
    {{NAMED("no-visited"), "no visited set", .run = run_without_visited_set},
     &bfs_search,
     "The code pushes every neighbour, seen or not. It should push only those that it has not "
     "seen.",
     "Keep a set of the nodes seen, and look in it before each push.",
     "start S\nat S 0 0\nat A 4 0\nS -- A\n"},
    {{NAMED("late-mark"), "a node is marked only when it is taken out", .run = run_marking_late},
     &bfs_search,
     "The code marks a node when it leaves the queue, so one that waits can join again. It should "
     "mark it when it joins.",
     "Mark a node where it is pushed, not where it is taken out.",
     TRIANGLE "S -- A\nS -- E\nA -- E\n"},
    {{NAMED("stack"), "a stack in place of the queue", FRONTIER_STACK, .run = run_with_stack},
     &bfs_search,
     "The code takes out the newest node, so a long way can arrive first. It should take out the "
     "oldest.",
     "Take nodes from the front: popleft(), not pop().",
     "start S\ngoal E\nat S 0 0\nat A 3 0\nat E 6 0\nat B 1.5 3\nat C 4.5 3\n"
     "S -- A\nS -- B\nA -- E\nB -- C\nC -- E\n"},
    {{NAMED("start-unmarked"), "the start is not marked", .run = run_with_start_unmarked},
     &bfs_search,
     "The code pushes the start without marking it, so a neighbour pushes it again. It should mark "
     "the start too.",
     "Mark the start before the loop, where it is pushed.",
     "start S\nat S 0 0\nat A 4 0\nS -- A\n"},
    {{NAMED("one-way"), "an edge is added one way only", .run = run_one_way},
     &bfs_search,
     "The code follows an edge only as it is listed; in a maze, down and right. It should follow "
     "it both ways.",
     "Add each end of an edge to the neighbours of the other.",
     "start S\nat S 0 0\nat A 4 0\nA -- S\n"},
    {{NAMED("new-parent"), "the parent is overwritten", .run = run_overwriting_parents},
     &bfs_search,
     "The code overwrites the parent and the distance of a node that is still waiting. It should "
     "keep the first, which are the best.",
     "Set the parent and the distance only where the node is pushed.",
     TRIANGLE "goal E\nS -- A\nS -- E\nA -- E\n"},
    {{NAMED("bfs-on-weights"), "BFS where steps differ in cost", .counts_costs = true,
      .run = run_bfs_on_weights},
     &dijkstra_search,
     "The code takes out the oldest node and keeps the first way to each. It should take out the "
     "cheapest, and keep the cheapest way.",
     "Use Dijkstra's search, with a heap in place of the queue.",
     DEAR_SHORT_CUT},
    {{NAMED("early-stop"), "Dijkstra stops when the goal is pushed", FRONTIER_HEAP,
      .counts_costs = true, .needs_goal = true, .ranks_by_distance = true,
      .run = run_stopping_early},
     &dijkstra_search,
     "The code stops when it pushes the goal, while a cheaper way may still turn up. It should "
     "stop when it takes the goal out.",
     "Test for the goal after the pop, not before the push.",
     DEAR_SHORT_CUT},
    {{NAMED("overestimate"), "A* with an estimate that is too high", FRONTIER_HEAP,
      .counts_costs = true, .needs_goal = true, .uses_estimate = true, .ranks_by_distance = true,
      .estimate_excess = 2, .run = run_overestimating},
     &astar_search,
     "The code triples the estimate, so the cheapest way can look too dear to try. It should never "
     "estimate more than the true cost.",
     "Estimate what the rest would cost with nothing in the way.",
     DEAR_SHORT_CUT "estimate S 2\nestimate A 1\nestimate E 0\n"},
};

const struct search_mistake *search_mistake_named(struct span name, struct error *error) {
    for (size_t i = 0; i < SEARCH_MISTAKE_COUNT; i++)
        if (span_is(name, search_mistakes[i].search.name))
            return &search_mistakes[i];
    error_set(error,
              "there is no mistake called '%.*s' on mazes and graphs; 'towerviz mistakes --lesson "
              "path' lists them",
              SPAN_ARGUMENTS(name));
    return NULL;
}

const struct search *search_mistake_correct(const struct search_mistake *mistake,
                                            struct space *space, struct error *error) {
    uint32_t too_high = NO_NODE;
    if (mistake->correct->uses_estimate && space->estimate && space->graph &&
        !search_find_overestimate(space, &too_high, &(double){0}, error))
        return NULL;
    return too_high == NO_NODE ? mistake->correct : &dijkstra_search;
}
