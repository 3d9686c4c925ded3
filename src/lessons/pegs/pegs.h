/* Peg solitaire on a triangle of fifteen holes. The nodes of this search are whole boards, and its
 * edges are jumps. Each jump takes one peg, so layer t holds the boards with t pegs fewer. */
#pragma once

#include "towerviz/base/reader.h"

enum {
    PEG_ROWS = 5,
    PEG_HOLES = PEG_ROWS * (PEG_ROWS + 1) / 2,
    PEG_BOARDS = 1 << PEG_HOLES,
};

/* A board has one bit for each hole, set if a peg is in it. `column` goes from 0 to `row`. */
static inline uint16_t peg_bit(int row, int column) {
    return (uint16_t)(1U << (row * (row + 1) / 2 + column));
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

/* It starts out zeroed. */
struct peg_search {
    struct tried_jump *attempts; /* the first stands for the board as given */
    size_t attempt_count, attempt_capacity;
    uint32_t queue[PEG_BOARDS]; /* by number: the attempt that first reached that board */
    uint32_t queued;
    uint32_t numbers_plus_one[PEG_BOARDS]; /* the visited set, by board */
    /* For each tick and the one after the last: its first board, and its first attempt. */
    uint32_t first_board[PEG_HOLES + 1], first_attempt[PEG_HOLES + 1];
    uint32_t last_tick;
};

bool pegs_read(struct reader *reader, uint16_t *board);

bool pegs_search(struct peg_search *search, uint16_t board, struct error *error);
void pegs_finish(struct peg_search *search);

/* Of a game that leaves the fewest pegs: the board after so many jumps. */
const struct tried_jump *pegs_best_game(const struct peg_search *search, uint32_t jumps);
