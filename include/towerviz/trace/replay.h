/* How things stood at some time of a recorded trace. */
#pragma once

#include "towerviz/trace/trace.h"

/* The events from `from` to just before `to`: those of a line, of one step, or of a whole tick. */
struct step {
    const struct trace *trace;
    uint32_t from, to;
};

/* Number 0 is the set-up, and one past the last is the last again. */
struct step step_numbered(const struct trace *trace, uint32_t number);
struct step step_of_tick(const struct trace *trace, uint32_t tick);

/* How many steps or ticks have begun before that time. */
uint32_t trace_steps_by(const struct trace *trace, uint32_t time);
uint32_t trace_ticks_by(const struct trace *trace, uint32_t time);

static inline struct step step_at_end(const struct trace *trace) {
    return (struct step){trace, trace->event_count, trace->event_count};
}

static inline bool step_is_last(struct step step) {
    return step.to == step.trace->event_count;
}

static inline bool step_shows_path(struct step step) {
    return step_is_last(step) && step.trace->path.count > 0;
}

/* The variables of the code, as the step leaves them. Either node may be NO_NODE. */
struct variables {
    uint32_t u, v;
    double cost; /* of the arc between them */
};

struct variables step_variables(struct step step);

/* The node that a step takes out, discovers or improves; of an edge, its first end. */
uint32_t step_subject(struct step step);

/* The line of the listing that has that number, or null if this run shows none. */
const struct code_line *trace_line(const struct trace *trace, unsigned number);

/* Whether the event is a stop for someone who goes line by line. */
bool trace_stops_at(const struct trace *trace, uint32_t time);

enum standing {
    UNSEEN,
    WAITING,
    FINISHED,
    REPLACED, /* only for one arrival at a node, of which there has been a later */
};

struct node_state {
    enum standing standing;
    double values[MOST_COLUMNS_DECLARED];   /* NaN where there is none */
    uint32_t set_at[MOST_COLUMNS_DECLARED]; /* or NO_TIME */
    uint32_t joined, left; /* the frontier, when it last did; NO_TIME if that is yet to come */
};

/* As the step leaves it. */
struct node_state step_node(struct step step, uint32_t node);

static inline bool has_value(const struct node_state *state, unsigned column) {
    return state->set_at[column] != NO_TIME;
}

static inline uint32_t parent_in(const struct node_state *state) {
    return has_value(state, PARENT) ? (uint32_t)state->values[PARENT] : NO_NODE;
}

/* The number of the node's group or the last leader of its set, or NO_NODE. */
uint32_t step_group(struct step step, const struct node_state *state);

/* The distance that a node had just after that time. */
double trace_distance_at(const struct trace *trace, uint32_t node, uint32_t time);

/* A node in a container. */
struct waiting {
    uint32_t node, joined;
    double rank, estimate; /* in a heap */
    uint32_t tie;
};

/* Lists those that will leave first, in that order, as far as there is room. Returns how many are
 * waiting in all. */
size_t step_waiting(struct step step, unsigned container, struct waiting *items, size_t room);

/* The first of the frontier's puts, from that index on, whose node is waiting; or SIZE_MAX. */
size_t step_next_waiting(struct step step, size_t index);

/* The events, as one would tell them: what leaves, what joins, and what is passed over. */
enum move_kind {
    MOVE_PUSH,
    MOVE_POP,
    MOVE_IMPROVE, /* a better way to a node that had one */
    MOVE_SKIP,
    MOVE_FOUND,
    MOVE_MARK,
};

struct move {
    enum move_kind kind;
    uint32_t node, from; /* `from` may be NO_NODE */
    uint32_t time;
    bool is_way_back; /* a skip along the very edge by which the search came */
};

static inline bool move_arrives(struct move move) {
    return move.kind == MOVE_PUSH || move.kind == MOVE_IMPROVE;
}

/* Takes the next one off the step. False if there is none. */
bool step_take_move(struct step *step, struct move *move);

/* Of a move that arrives at a node. */
enum standing step_arrival(struct step step, uint32_t time);

/* The word for it in JSON. */
const char *move_name(const struct trace *trace, struct move move);
