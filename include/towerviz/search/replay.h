/* How things stood at some time of a trace that kept its events. */
#pragma once

#include "towerviz/search/search.h"

/* The events from `from` to just before `to`: one of them, those of one pop, or a whole tick. */
struct step {
    const struct trace *trace;
    uint32_t from, to;
};

struct trace_event {
    enum event_type type;
    uint32_t node;
    uint32_t visit;  /* the node's; for a skip, the one that it had, if any */
    uint32_t parent; /* the visit that it came from, or NO_VISIT */
    bool is_way_back;
};

struct trace_event trace_event_at(const struct trace *trace, uint32_t time);
const char *event_type_name(enum event_type type);

/* The time at which so many had been taken out and expanded, and the other way round. */
uint32_t trace_time_of_pops(const struct trace *trace, uint32_t pops);
uint32_t trace_pops_by(const struct trace *trace, uint32_t time);

struct step step_of_tick(const struct trace *trace, uint32_t tick);
struct step step_of_pop(const struct trace *trace, uint32_t pops);
uint32_t trace_tick_of_pops(const struct trace *trace, uint32_t pops);

static inline bool step_is_last(struct step step) {
    return step.to == step.trace->event_count;
}

static inline bool step_shows_path(struct step step) {
    return step_is_last(step) && step.trace->path_length > 0;
}

/* The visit that was taken out last by the end of the step, or NO_VISIT. */
uint32_t step_current(struct step step);

enum node_state {
    NODE_UNSEEN,
    NODE_WAITING,
    NODE_FINISHED,
};

/* As the step leaves them. The visit is NO_VISIT for a node that is unseen. */
uint32_t step_visit_of(struct step step, uint32_t node);
enum node_state step_state_of(struct step step, uint32_t visit);

/* Whether the visit was taken out, as opposed to replaced or left waiting, before `time`. */
bool trace_was_taken(const struct trace *trace, uint32_t visit, uint32_t time);

/* The first visit from `visit` on that is waiting after the step, or NO_VISIT. */
uint32_t step_next_waiting(struct step step, uint32_t visit);

/* Puts those that will be taken out first into `visits`, in that order, as far as there is room.
 * Returns how many are waiting in all. */
uint32_t step_frontier(struct step step, uint32_t *visits, size_t room);

/* Whether the visit's push put an earlier one out of the frontier. */
static inline bool trace_replaces(const struct trace *trace, uint32_t visit) {
    const struct stay stay = trace->stays[visit];
    return stay.earlier != NO_VISIT && trace->stays[stay.earlier].left == stay.pushed;
}

enum {
    CHECKPOINT_VISITS = 256
};
