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
    CELL_WAITS = MAZE_COST_MASK + 1,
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

/* Of a block of visits, to find and count those that wait at some time. */
struct checkpoint {
    uint32_t last_left;
    uint32_t replaced; /* how many the visits before the block put out of the frontier */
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
    struct stay *stays; /* by visit */
    struct checkpoint *checkpoints;
    uint32_t *tick_ends; /* by tick: how many had been taken out */
    uint32_t event_count, last_tick;

    /* Only while the search runs. */
    size_t visit_room, pop_room, event_room, stay_room, tick_room;
    uint32_t current, first_of_tick, sighted;
    uint32_t current_node;
    bool current_is_backward, has_failed;
    size_t most_visits;
    /* Below these counts, a push or a pop has nothing to record, to report or to make room for. */
    uint32_t plain_visits, plain_pops;
    bool watches_arcs; /* for the events, or for the sight of a goal */
    /* For a maze's answer alone, or else null: its costs, with each cell that has been taken out
     * made a wall. That spares the search the arcs that it would only skip. A cell that waits has
     * CELL_WAITS added, which is nearer at hand than `latest`. */
    uint8_t *unfinished;
    struct arc room[MAZE_MOST_ARCS];
    struct progress *progress;
    struct error *error;
};

/* A search calls these. After a failure trace_pop returns false. Those that run for every arc are
 * inline, and leave all but the plain case to a function whose name ends in `fully`. */

bool trace_pop_fully(struct trace *trace, uint32_t visit);
uint32_t trace_push_fully(struct trace *trace, uint32_t node, double distance);
void trace_skip_fully(struct trace *trace, const struct arc *arc);

static inline void trace_take_out(struct trace *trace, uint32_t visit) {
    const struct visit taken = trace->visits[visit];
    /* Whole, since a store of one bit would hold up the search's next load of the node. */
    trace->visits[visit] =
        (struct visit){taken.node, taken.is_backward, true, taken.parent, taken.distance};
    trace->current = visit;
    trace->current_node = taken.node;
    trace->current_is_backward = taken.is_backward;
    trace->expanded++;
    if (trace->unfinished)
        trace->unfinished[taken.node] = 0;
}

static inline uint32_t trace_append(struct trace *trace, struct visit visit) {
    const uint32_t index = trace->visit_count++;
    trace->visits[index] = visit;
    trace->latest[visit.node] = index + 1;
    if (trace->unfinished)
        trace->unfinished[visit.node] |= CELL_WAITS;
    return index;
}

/* Returns whether to go on, which is not so at a goal. */
static inline bool trace_pop(struct trace *trace, uint32_t visit) {
    if (trace->expanded >= trace->plain_pops || trace->has_failed ||
        space_is_goal(trace->space, trace->visits[visit].node))
        return trace_pop_fully(trace, visit);
    trace_take_out(trace, visit);
    return true;
}

/* Of the visit that was taken out last. */
static inline struct arcs trace_arcs(struct trace *trace) {
    const struct space *space = trace->space;
    if (trace->unfinished) /* a search that goes backwards here counts only steps */
        return maze_straight_arcs(space, trace->unfinished, trace->current_node, FORWARDS,
                                  trace->room);
    return space->arcs(space, trace->current_node,
                       trace->current_is_backward ? BACKWARDS : trace->way, trace->room);
}

/* Each returns the new visit, whose parent is the one that was taken out last. */
static inline uint32_t trace_push(struct trace *trace, uint32_t node, double distance) {
    if (trace->visit_count >= trace->plain_visits)
        return trace_push_fully(trace, node, distance);
    return trace_append(trace, (struct visit){node & 0x3FFFFFFF, trace->current_is_backward, false,
                                              trace->current, distance});
}

uint32_t trace_improve(struct trace *trace, uint32_t node, double distance);
uint32_t trace_push_root(struct trace *trace, uint32_t node, bool is_backward);

static inline void trace_skip(struct trace *trace, const struct arc *arc) {
    if (trace->watches_arcs)
        trace_skip_fully(trace, arc);
}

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
    if (trace->unfinished)
        return trace->unfinished[node] == 0 || trace->unfinished[node] > CELL_WAITS;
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
