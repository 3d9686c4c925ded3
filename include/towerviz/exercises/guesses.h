/* What a student says each tick will reach, and how that scores. */
#pragma once

#include "towerviz/towers/record.h"

struct guess {
    uint32_t tick;
    uint32_t place; /* a cell's index in the map, or a node */
    uint32_t owner;
};

/* In order of tick. */
struct guesses {
    struct guess *items;
    size_t count, capacity;
};

void guesses_finish(struct guesses *guesses);

/* Replaces any guess for that tick and place. OWNER_NOBODY takes it back. */
bool guesses_set(struct guesses *guesses, struct guess guess, struct error *error);

/* The owner guessed, or OWNER_NOBODY. */
uint32_t guesses_owner(const struct guesses *guesses, uint32_t tick, uint32_t place);

struct guess_range {
    const struct guess *first, *end;
};

/* It lasts until a guess is set. */
struct guess_range guesses_of_tick(const struct guesses *guesses, uint32_t tick);

static inline size_t guess_range_size(struct guess_range range) {
    return range.first ? (size_t)(range.end - range.first) : 0;
}

enum guess_result {
    GUESS_NONE, /* neither guessed nor reached */
    GUESS_RIGHT,
    GUESS_MISSED,
    GUESS_WRONG,
};

enum guess_result guesses_judge(const struct guesses *guesses, const struct record *record,
                                uint32_t tick, struct point at);

struct score {
    size_t right, missed, wrong;
};

/* Over the ticks from `first` to `last`. A tick with no guess at all is not counted. */
struct score guesses_score(const struct guesses *guesses, const struct record *record,
                           uint32_t first, uint32_t last);

static inline size_t score_total(struct score score) {
    return score.right + score.missed + score.wrong;
}
