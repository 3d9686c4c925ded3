/* Reads a board, and searches all the boards that jumps lead to. */
#include "pegs.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"

#include <stdlib.h>

enum {
    JUMP_COUNT = 36
};

static void list_jumps(struct jump jumps[JUMP_COUNT]) {
    static const struct point steps[] = {{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}};
    for (int row = 0; row < PEG_ROWS; row++) {
        for (int column = 0; column <= row; column++) {
            for (const struct point *step = steps; step < steps + COUNT_OF(steps); step++) {
                const struct point to = {column + 2 * step->x, row + 2 * step->y};
                if (to.x >= 0 && to.x <= to.y && to.y < PEG_ROWS)
                    *jumps++ = (struct jump){peg_bit(row, column),
                                             peg_bit(row + step->y, column + step->x),
                                             peg_bit(to.y, to.x)};
            }
        }
    }
}

/* The board joins the queue unless the visited set has it. */
static bool arrive(struct peg_search *search, struct tried_jump attempt, struct error *error) {
    struct tried_jump *attempts = memory_grow(search->attempts, &search->attempt_capacity,
                                              search->attempt_count + 1, sizeof attempt, error);
    if (!attempts)
        return false;
    attempt.is_new = search->numbers_plus_one[attempt.board] == 0;
    if (attempt.is_new) {
        search->queue[search->queued++] = (uint32_t)search->attempt_count;
        search->numbers_plus_one[attempt.board] = search->queued;
    }
    attempt.number = search->numbers_plus_one[attempt.board] - 1;
    search->attempts = attempts;
    attempts[search->attempt_count++] = attempt;
    return true;
}

static bool try_jumps(struct peg_search *search, uint32_t number,
                      const struct jump jumps[JUMP_COUNT], struct error *error) {
    const uint16_t board = search->attempts[search->queue[number]].board;
    for (const struct jump *jump = jumps; jump < jumps + JUMP_COUNT; jump++) {
        const uint16_t holes = jump->from | jump->over | jump->to;
        if ((board & holes) == (jump->from | jump->over) &&
            !arrive(search,
                    (struct tried_jump){.board = board ^ holes, .jump = *jump, .parent = number},
                    error))
            return false;
    }
    return true;
}

bool pegs_search(struct peg_search *search, uint16_t board, struct error *error) {
    struct jump jumps[JUMP_COUNT] = {0};
    list_jumps(jumps);
    if (!arrive(search, (struct tried_jump){.board = board}, error))
        return false;
    for (uint32_t tick = 0; search->first_board[tick] < search->queued; tick++) {
        search->last_tick = tick;
        search->first_board[tick + 1] = search->queued;
        search->first_attempt[tick + 1] = (uint32_t)search->attempt_count;
        for (uint32_t number = search->first_board[tick]; number < search->first_board[tick + 1];
             number++)
            if (!try_jumps(search, number, jumps, error))
                return false;
    }
    return true;
}

void pegs_finish(struct peg_search *search) {
    free(search->attempts);
}

const struct tried_jump *pegs_best_game(const struct peg_search *search, uint32_t jumps) {
    uint32_t number = search->first_board[search->last_tick];
    for (uint32_t tick = search->last_tick; tick > jumps; tick--)
        number = search->attempts[search->queue[number]].parent;
    return &search->attempts[search->queue[number]];
}

static bool read_row(struct reader *reader, int row, uint16_t *board) {
    const struct span line = reader->rest;
    int marks = 0;
    for (struct span rest = line; rest.length > 0 && marks <= PEG_ROWS;
         rest = span_trim_start(rest, BLANKS)) {
        const struct span mark = text_take_character(&rest);
        const bool is_peg = span_is(mark, "X") || span_is(mark, "x");
        if (!is_peg && !span_is(mark, "-"))
            return reader_fail(reader, mark, "'%s' is neither X for a peg nor - for a hole",
                               reader_quote(mark).text);
        if (is_peg && marks <= row)
            *board |= peg_bit(row, marks);
        marks++;
    }
    return marks == row + 1 ||
           reader_fail(reader, line, "row %d of the triangle needs %d mark%s, and has %s", row + 1,
                       row + 1, plural((size_t)row + 1), marks > row ? "more" : "fewer");
}

bool pegs_read(struct reader *reader, uint16_t *board) {
    *board = 0;
    for (int row = 0; row < PEG_ROWS; row++)
        if (!reader_need_item(reader, (uint64_t)row, PEG_ROWS, "row") ||
            !read_row(reader, row, board))
            return false;
    return reader_need_end(reader, "five rows");
}
