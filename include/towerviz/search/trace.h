/* What a search leaves behind: a list of events, and for each time that a node joined the frontier,
 * a visit. The player, the sentences, the exports and the judges all read it, and nothing runs
 * backwards: a "time" is a number of events, and to step back is to ask about an earlier one. */
#pragma once

#include "towerviz/base/progress.h"
#include "towerviz/search/space.h"

#define NO_VISIT UINT32_MAX

enum {
    TRACE_MAX_VISITS = 1 << 24, /* where events are kept */
    TRACE_MAX_EVENTS = 1 << 27,
};

struct visit {
    uint32_t node : 30;
    uint32_t is_backward : 1; /* it goes from a goal, against the arcs */
    uint32_t is_out : 1;      /* it has been taken out, or replaced by a better one */
    uint32_t parent;          /* a visit; NO_VISIT for a start */
    double distance;          /* in steps, or as a cost where the search counts costs */
};

enum event_type {
    EVENT_PUSH,
    EVENT_POP,
    EVENT_IMPROVE, /* a push that replaces the node's earlier visit */
    EVENT_SKIP,
    EVENT_FOUND,
};

struct packed_event {
    uint32_t subject : 28; /* a visit; for a skip, a node */
    uint32_t type : 3;
    uint32_t is_way_back : 1; /* a skip along the very edge by which the search came */
};

/* The times of a visit's own events. */
struct stay {
    uint32_t pushed, left; /* `left` is UINT32_MAX while it waits */
    uint32_t earlier;      /* the visit to the same node before it, or NO_VISIT */
};

/* One that a search has made is never changed again. */
struct trace {
    const struct search *search;
    const struct space *space;
    enum way way; /* in which the starts' side follows edges */
    struct visit *visits;
    uint32_t visit_count, expanded;
    uint32_t *latest; /* by node: its last visit plus one, or 0 */

    /* From a start to the goal; or an odd cycle, whose first node is not repeated. Empty if none.
     */
    uint32_t *path;
    uint32_t path_length;
    double path_cost;
    uint32_t finder; /* the visit with which the search ended, or NO_VISIT */
    bool is_cut_off; /* a faulty search that would have gone on */

    /* For the answer alone these are null, except for `pops` where there is no goal. */
    uint32_t *pops; /* the visits, in the order taken out */
    struct packed_event *events;
    struct stay *stays;  /* by visit */
    uint32_t *last_left; /* by block of visits: checkpoints, to find those that wait at some time */
    uint32_t *tick_ends; /* by tick: how many had been taken out */
    uint32_t event_count, last_tick;

    /* Only while the search runs. */
    size_t visit_room, pop_room, event_room, stay_room, tick_room;
    uint32_t current, first_of_tick, sighted;
    bool has_failed;
    struct arc room[MAZE_MOST_ARCS];
    struct progress *progress;
    struct error *error;
};

/* A search calls these. After a failure they do nothing, and trace_pop returns false. */

/* Returns whether to go on, which is not so at a goal. */
bool trace_pop(struct trace *trace, uint32_t visit);

/* Of the visit that was taken out last. */
static inline struct arcs trace_arcs(struct trace *trace) {
    const struct visit from = trace->visits[trace->current];
    return trace->space->arcs(trace->space, from.node, from.is_backward ? BACKWARDS : trace->way,
                              trace->room);
}

/* Each returns the new visit, whose parent is the one that was taken out last. */
uint32_t trace_push(struct trace *trace, uint32_t node, double distance);
uint32_t trace_improve(struct trace *trace, uint32_t node, double distance);
uint32_t trace_push_root(struct trace *trace, uint32_t node, bool is_backward);
void trace_skip(struct trace *trace, const struct arc *arc);

/* Ends the search where the visit that was taken out last meets another. Their two ways back give
 * the path, or the cycle if they started from the same root. */
void trace_meet(struct trace *trace, uint32_t other);

/* Ends it at a visit, whose way back gives the path. */
void trace_arrive(struct trace *trace, uint32_t visit);

/* NO_VISIT if the node has not been reached. */
static inline uint32_t trace_visit_of(const struct trace *trace, uint32_t node) {
    return trace->latest[node] - 1;
}

static inline bool trace_has_reached(const struct trace *trace, uint32_t node) {
    return trace->latest[node] != 0;
}

/* By more than the rounding of decimals can explain. */
static inline bool trace_is_cheaper(const struct trace *trace, uint32_t node, double cost) {
    const double rounding = 1e-12;
    return cost < trace->visits[trace_visit_of(trace, node)].distance * (1 - rounding);
}

/* How a search is run. Whatever this returns, trace_finish must follow. */
enum keeping {
    KEEP_ANSWER,
    KEEP_EVENTS,
};

bool trace_run(struct trace *trace, const struct search *search, struct space *space,
               enum keeping keeping, struct progress *progress, struct error *error);
void trace_finish(struct trace *trace);
