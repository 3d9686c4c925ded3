/* The pegs lesson. */
#pragma once

#include "lessons/diagram.h"
#include "pegs.h"

struct pegs_problem {
    struct diagram_problem diagram;
    struct peg_search search;
};

static inline const struct peg_search *search_of(const struct problem *problem) {
    return &((const struct pegs_problem *)problem)->search;
}

/* What one tick did. */
struct peg_layer {
    int pegs; /* on each of its boards */
    uint32_t fresh, repeats;
};

static inline struct peg_layer peg_layer_at(const struct peg_search *search, uint32_t tick) {
    const uint32_t fresh = search->first_board[tick + 1] - search->first_board[tick];
    return (struct peg_layer){peg_count(search->attempts[0].board) - (int)tick, fresh,
                              search->first_attempt[tick + 1] - search->first_attempt[tick] -
                                  fresh};
}

extern const struct mode_type best_game_mode;
