/* The searches. Each is a short file that sees only a space, and writes a trace. */
#pragma once

#include "towerviz/search/trace.h"

enum frontier_kind {
    FRONTIER_QUEUE,
    FRONTIER_STACK,
    FRONTIER_HEAP,
};

struct search {
    const char *name;    /* as --search takes it */
    const char *title;   /* as a textbook writes it */
    const char *summary; /* a few words, for a list */
    enum frontier_kind frontier;
    bool counts_costs; /* and not steps */
    bool needs_goal, uses_estimate;
    bool goes_backwards; /* too */
    bool picks_its_starts;

    /* In a heap, a node waits with its distance, its estimate, or the sum of both. */
    bool ranks_by_distance;
    double estimate_excess; /* a faulty search adds so many times the estimate to it */

    /* On a maze it does nothing with a cell that has been taken out, so it need not be shown one.
     */
    bool skips_finished_cells;

    /* Unless it picks them itself, the starts are the first visits already. */
    void (*run)(struct trace *trace);
    void *context; /* for one that replays what a student's program did */
};

extern const struct search bfs_search, dfs_search, dijkstra_search, astar_search, greedy_search,
    bidirectional_search;

/* Those that --search and --find take. The last of each is null. */
extern const struct search *const searches[];
extern const struct search *const findings[];
extern const struct search components_search, bipartite_search;

/* Null on failure. */
const struct search *search_named(const struct search *const *list, struct span name,
                                  struct error *error);

/* Fails, naming the cure, where the space lacks a goal or an estimate that the search needs. */
bool search_can_run(const struct search *search, const struct space *space, struct error *error);

/* The node whose estimate is furthest above the true cost from it to a goal, or NO_NODE. */
bool search_find_overestimate(struct space *space, uint32_t *node, double *true_cost,
                              struct error *error);

/* Of a visit in a heap: the lowest goes first, then the one with the lower estimate, then the
 * older. */
struct rank {
    double priority;
    float estimate;
    uint32_t visit;
};

static inline struct rank rank_of(const struct trace *trace, uint32_t visit) {
    const struct search *search = trace->search;
    const double estimate =
        search->uses_estimate ? (1 + search->estimate_excess) *
                                    trace->space->estimate(trace->space, trace->visits[visit].node)
                              : 0;
    return (struct rank){estimate + (search->ranks_by_distance ? trace->visits[visit].distance : 0),
                         (float)estimate, visit};
}

static inline bool rank_is_before(struct rank a, struct rank b) {
    if (a.priority != b.priority)
        return a.priority < b.priority;
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.visit < b.visit;
}

/* A binary heap of visits. It starts with those that the trace has, and heap_finish must follow. */
struct heap {
    struct trace *trace;
    struct heap_item *items;
    size_t count, capacity;
};

struct heap heap_of_starts(struct trace *trace);
void heap_add(struct heap *heap, uint32_t visit);
/* It passes over visits that have been replaced. False if none is left. */
bool heap_take(struct heap *heap, uint32_t *visit);
void heap_finish(struct heap *heap);
