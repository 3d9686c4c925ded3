/* Peg solitaire on a triangle of fifteen holes, as BFS sees it. Each jump takes one peg, so layer t
 * holds the boards with t pegs fewer. */
#pragma once

#include "towerviz/graph/puzzle.h"

/* A board has one bit for each hole, set if a peg is in it. */
static inline uint16_t peg_bit(int row, int column) {
    return (uint16_t)(1U << peg_place(row, column));
}

static inline int peg_count(uint16_t board) {
    return __builtin_popcount(board);
}

/* Each is one hole's bit. */
struct jump {
    uint16_t from, over, to;
};

/* A jump that the search tried. Boards are numbered from 0 in the order reached. */
struct tried_jump {
    uint16_t board; /* after the jump */
    struct jump jump;
    uint32_t parent, number; /* the numbers of the boards before and after the jump */
    bool is_new;
};

/* What the lesson keeps of the search's trace. `attempts` is to be freed. */
struct peg_search {
    struct tried_jump *attempts; /* the first stands for the board as given */
    /* For each tick and the one after the last: its first board, and its first attempt. */
    uint32_t first_board[PUZZLE_MOST_PLACES + 2], first_attempt[PUZZLE_MOST_PLACES + 2];
    uint32_t last_tick;
};

bool pegs_read(struct reader *reader, struct state *board);
bool pegs_search(struct peg_search *search, struct state board, struct error *error);

/* Of a game that leaves the fewest pegs: the board after so many jumps. */
const struct tried_jump *pegs_best_game(const struct peg_search *search, uint32_t jumps);
