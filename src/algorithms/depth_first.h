/* The recursive search, for the algorithms that are built on it. */
#pragma once

#include "writing.h"

enum {
    DISCOVERED = OWN_COLUMN,
    FINISHED_AT,
};

enum edge_kind {
    TREE_EDGE,
    BACK_EDGE,
    FORWARD_EDGE,
    CROSS_EDGE,
};

/* In the order of the listings. */
enum depth_first_line {
    DEFINE = FIRST_LINE,
    DISCOVER,
    AT_GOAL,
    FOR_EACH_NEIGHBOUR,
    IS_UNDISCOVERED,
    ADOPT,
    RECURSE,
    CLASSIFY,
    CLOSES_CYCLE,
    RETURN_CYCLE,
    FINISH,
    COLLECT,
    FOR_EACH_ROOT,
    CALL_ROOT,
    END_WITHOUT_PATH,
    END,
    FIRST_OWN_LINE,
};

/* What an algorithm adds to the search. Either function may be null. */
struct depth_first {
    void (*meet)(struct trace *t, uint32_t u, struct arc arc); /* an edge outside the tree */
    void (*finish)(struct trace *t, uint32_t u);
    double time;
};

void search_depth_first(struct trace *t, uint32_t root, struct depth_first *search);
void search_from_every_node(struct trace *t, struct depth_first search);

/* Whether its call has begun, and not yet returned. */
static inline bool is_open(const struct trace *t, uint32_t node) {
    return is_set(t, DISTANCE, node) && !is_set(t, FINISHED_AT, node);
}

/* The kind of an edge outside the tree, or TREE_EDGE if it has had its kind at its other end. */
enum edge_kind kind_of_edge(const struct trace *t, uint32_t u, struct arc arc);

/* Ends the run with the cycle that an edge from u to an open node closes. */
static inline void close_cycle(struct trace *t, uint32_t u, struct arc arc) {
    mark_edge(t, NO_LINE, BACK_EDGE, (struct edge){u, arc.to, .cost = arc.cost});
    path_down_to(t, u, get_node(t, PARENT, arc.to));
    find_cycle(t, RETURN_CYCLE);
}

extern const char *const kinds_of_edge[];

#define TIME_COLUMNS                                                                               \
    {.name = "dist"}, {"parent", "parent", .kind = HOLDS_NODE}, {"d", .heading = "d"}, {           \
        "f", .heading = "f"                                                                        \
    }
extern const struct column time_columns[];

/* What all that search from every node have in their tables. */
#define FROM_EVERY_NODE                                                                            \
    .picks_its_starts = true, .label = "{d[x]}/{f[x]}", .edge_kinds = kinds_of_edge
#define THE_CALLS                                                                                  \
    { CALLS, .name = "calls" }
#define SEARCH_TO_THE_END "Search each new neighbour to its end before you try the next."
