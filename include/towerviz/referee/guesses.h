/* What a student says each step will do, and how that scores. */
#pragma once

#include "towerviz/towers/record.h"
#include "towerviz/trace/replay.h"

/* Of a guess about a trace. One about the towers has a tower or OWNER_TIE. */
enum {
    GUESS_TAKEN,
    GUESS_JOINS,
};

enum guess_result {
    GUESS_RIGHT,
    GUESS_MISSED,
    GUESS_WRONG,
    GUESS_RESULT_COUNT,
};

struct guess {
    uint32_t id; /* of a cell or a node */
    uint32_t owner;
    enum guess_result result; /* once it is judged */
};

/* About one step. It starts out zeroed, and `items` is to be freed. */
struct guesses {
    struct guess *items;
    size_t count, capacity;
    size_t marked;        /* the student's come first, and judging adds those that she missed */
    struct phrase remark; /* of the judge */
    uint32_t taken;       /* the node whose neighbours were expected */
    bool is_judged;
};

/* Replaces any guess for that place, and the judgement. OWNER_NOBODY takes it back. */
bool guesses_set(struct guesses *guesses, uint32_t id, uint32_t owner, struct error *error);

/* The owner guessed, or OWNER_NOBODY. */
uint32_t guesses_owner(const struct guesses *guesses, uint32_t id);

/* Steps and ticks count from 1. A guess about a trace is right if some order of neighbours, starts
 * and equals gives it, after the same steps as so far. */
bool judge_next_step(struct guesses *guesses, const struct trace *trace, struct space *space,
                     uint32_t step, struct error *error);
bool judge_next_tick(struct guesses *guesses, const struct record *record, uint32_t tick,
                     struct error *error);
