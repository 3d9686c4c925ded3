/* The referee runs the real algorithm, and lets a student's transcript settle its free choices: the
 * order of neighbours, of starts and of equals. The transcript is right as far as the two agree. */
#pragma once

#include "towerviz/trace/replay.h"

/* One thing that the student did. */
struct claim {
    bool is_push; /* and not a step: a node taken out or discovered, or an edge taken */
    uint32_t node;
    uint32_t other; /* end of an edge; otherwise NO_NODE */
};

enum terms {
    STEPS_ONLY,
    AS_PRINTED, /* by a program, whose pushes are held to the letter only where it has a queue */
    EXACTLY,    /* in the algorithm's own order */
};

/* It starts out zeroed, and `claims` is to be freed. */
struct transcript {
    enum terms terms;
    bool is_cut; /* the run went on, so it is no fault that they end */
    struct claim *claims;
    size_t count, capacity;
};

bool transcript_add(struct transcript *transcript, struct claim claim, struct error *error);

/* Adds the first so many steps of a recorded trace, with their pushes unless STEPS_ONLY. */
bool transcript_add_trace(struct transcript *transcript, const struct trace *trace, uint32_t steps,
                          struct error *error);

/* What a step takes: a node, or an edge. Steps count from 1. */
struct claim claim_of_step(const struct trace *trace, uint32_t number);

/* The first thing that the algorithm could not have done. */
struct fault {
    const char *name; /* null if there is none */
    struct phrase reason;
    uint32_t node; /* may be NO_NODE */
    bool is_left_out, is_repeat;
};

struct ruling {
    struct trace trace; /* the algorithm's run, up to the fault */
    size_t accepted;    /* claims */
    uint32_t *times;    /* at which each of those was done with */
    struct fault fault;
    bool is_whole; /* the algorithm had no step left when the claims ended */
};

/* Whatever this returns, ruling_finish must follow. */
bool referee(struct ruling *ruling, const struct algorithm *algorithm, struct space *space,
             const struct transcript *transcript, struct error *error);
void ruling_finish(struct ruling *ruling);

/* Gives the fault the name of a classic mistake, if one would have made the whole transcript. */
bool name_mistake(struct ruling *ruling, const struct algorithm *algorithm, struct space *space,
                  const struct transcript *transcript, struct error *error);
