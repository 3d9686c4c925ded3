/* The lines that searches with a queue or a heap have in common, in the order of their listings.
 * Each gives words to those that it has. */
#pragma once

#include "writing.h"

enum frontier_line {
    BEGIN = FIRST_LINE,
    FOR_START,
    START_GROUP,
    START_DISTANCE,
    START_JOINS,
    WHILE,
    TAKE,
    MARK_TAKEN,
    IS_GOAL,
    FOR_NEIGHBOUR,
    IS_WALL,
    IS_CLOSED,
    COST,
    IS_NEW,
    SET_DISTANCE,
    SET_PARENT,
    SET_OWN,
    JOINS,
    IS_GOAL_PUSHED,
    CLASHES,
    RETURN_CLASH,
    RETURN_NO_PATH,
    RETURN,
};

/* Gives each start the distance 0, and puts it into the frontier. */
static inline void put_starts(struct trace *t) {
    for (uint32_t done = 0, start; next_start(t, NO_LINE, &done, &start);) {
        set(t, START_DISTANCE, DISTANCE, start, 0);
        put(t, START_JOINS, FRONTIER, start);
        if (t->tests_at_push)
            ends_at_goal(t, NO_LINE, start);
    }
}

/* A search tests for its goal in one of two places. */
static inline bool ends_at_pop(struct trace *t, uint32_t u) {
    return !t->tests_at_push && ends_at_goal(t, IS_GOAL, u);
}

static inline bool ends_at_push(struct trace *t, uint32_t v) {
    return t->tests_at_push && ends_at_goal(t, IS_GOAL_PUSHED, v);
}

/* Notes that v is reached from u at that distance. */
static inline void reach(struct trace *t, uint32_t u, uint32_t v, double distance) {
    set(t, SET_DISTANCE, DISTANCE, v, distance);
    set(t, SET_PARENT, PARENT, v, u);
}

/* Reaches the arc's end from u, if that is the cheapest way to it so far. */
static inline void relax(struct trace *t, uint32_t u, struct arc arc) {
    const double d = get(t, DISTANCE, u) + arc.cost;
    note(t, COST);
    if (holds(t, IS_NEW, !is_set(t, DISTANCE, arc.to) || is_less(d, get(t, DISTANCE, arc.to)))) {
        reach(t, u, arc.to, d);
        put(t, JOINS, FRONTIER, arc.to);
    }
}

/* The last line, in whichever of its two forms the listing shows. */
static inline void return_without_path(struct trace *t) {
    if (t->is_over)
        return;
    note(t, RETURN_NO_PATH);
    note(t, RETURN);
}

#define TAKE_NEIGHBOURS_ONCE "A {node} joins only once."
#define JOIN_FOR_CHEAPER_WAY "A {node} joins anew, with a new parent, only for a cheaper way. "

/* The last of each has no name. */
extern const struct classic_mistake bfs_mistakes[], dijkstra_mistakes[], astar_mistakes[];

/* The loop of Dijkstra's search, which A* runs with another order in its heap. */
void run_dijkstra(struct trace *t);

/* The same loop with the slip that a faulty algorithm's `variant` names. */
void run_faulty_dijkstra(struct trace *t);

enum cost_slip {
    NO_SLIP,
    KEEPS_FIRST_WAY,
    STOPS_AT_PUSH,
    OVERWRITES,
    FORGETS_WAY_SO_FAR,
    GOES_TO_NEAREST,  /* by the edge */
    GOES_TO_CHEAPEST, /* by the cost so far */
    ADDS_ESTIMATES,
    NEVER_REOPENS,
};
