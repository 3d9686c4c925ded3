/* Judges a student's answer to "which node leaves next, and which join?". It is right if some
 * order of neighbours, starts and equals in a heap gives it, after the same dequeues as so far. */
#pragma once

#include "towerviz/exercises/guesses.h"
#include "towerviz/search/replay.h"

/* A guess at dequeue n has n for its tick, a node for its place, and one of these for its owner. */
enum move {
    MOVE_LEAVES,
    MOVE_JOINS,
};

struct verdict {
    uint32_t node;
    enum move move;
    enum guess_result result;
};

struct judgement {
    struct step before; /* the state that was asked about */
    /* The visit whose neighbours were expected: the student's choice if that could leave, and
     * otherwise the one that did. */
    uint32_t taken;
    struct verdict *verdicts; /* first the node that leaves; none if nothing was guessed */
    size_t count;
    struct score score;
};

/* Dequeues count from 1. Whatever this returns, judgement_finish must follow. */
bool judge_next_step(struct judgement *judgement, const struct trace *trace, uint32_t dequeue,
                     const struct guesses *guesses, struct error *error);
void judgement_finish(struct judgement *judgement);

/* Whether the search ends as soon as this visit is taken out. */
bool visit_is_goal(const struct trace *trace, uint32_t visit);
