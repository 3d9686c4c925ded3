/* The lines that searches with a queue or a heap have in common, in the order of their listings.
 * Each gives words to those that it has. */
#pragma once

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/trace/work.h"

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
    COST,
    IS_NEW,
    SET_DISTANCE,
    SET_PARENT,
    SET_OWN,
    JOINS,
    CLASHES,
    RETURN_CLASH,
    RETURN_NO_PATH,
    RETURN,
};

#define RETURNS "The search returns: {end}"

/* Gives each start the distance 0, and puts it into the frontier. */
static inline void put_starts(struct trace *t) {
    for (uint32_t done = 0, start; next_start(t, NO_LINE, &done, &start);) {
        set(t, START_DISTANCE, DISTANCE, start, 0);
        put(t, START_JOINS, FRONTIER, start);
    }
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
    note(t, RETURN_NO_PATH);
    note(t, RETURN);
}

#define MISTAKE_NAMED(text) .name = (text), .title = (text)
#define TRIANGLE "start S\nat S 0 2\nat A 2 0\nat E 4 2\n"
#define DEAR_SHORT_CUT TRIANGLE "goal E\nS -- A 1\nS -- E 3\nA -- E 1\n"
#define TAKE_NEIGHBOURS_ONCE "A {node} joins only once."
#define JOIN_FOR_CHEAPER_WAY "A {node} joins anew, with a new parent, only for a cheaper way. "

/* Of BFS and of what was meant to be BFS; the last has no name. */
extern const struct classic_mistake bfs_mistakes[];

/* The loops of Dijkstra's and of the greedy search, which others run with another frontier. */
void run_dijkstra(struct trace *t);
void run_keeping_first_way(struct trace *t);
