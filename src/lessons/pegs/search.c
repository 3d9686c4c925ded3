/* Reads a board, and runs BFS on all the boards that jumps lead to. */
#include "pegs.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/text.h"
#include "towerviz/spaces/graph_space.h"
#include "towerviz/trace/replay.h"

#include <stdlib.h>

static uint16_t bits_of(struct state board) {
    unsigned bits = 0;
    for (int place = 0; place < PUZZLE_MOST_PLACES; place++)
        bits |= (unsigned)board.at[place] << place;
    return (uint16_t)bits;
}

/* Of the three holes of a jump, the middle one has the middle number. */
static struct tried_jump jump_of(const struct puzzle *puzzle, struct move move) {
    const uint16_t after = bits_of(puzzle->states[move.node]);
    const uint16_t before = move.from == NO_NODE ? after : bits_of(puzzle->states[move.from]);
    const uint16_t to = after & (uint16_t)~before;
    const uint16_t emptied = before & (uint16_t)~after;
    const uint16_t lower = emptied & (uint16_t)-emptied;
    const uint16_t over = to < lower ? lower : emptied ^ lower;
    return (struct tried_jump){
        after, {emptied ^ over, over, to}, move.from, move.node, move.kind == MOVE_PUSH};
}

static void list_jumps(struct peg_search *search, const struct puzzle *puzzle,
                       const struct trace *trace) {
    uint32_t attempts = 0;
    uint32_t boards = 0;
    search->last_tick = (uint32_t)trace->ticks.count - 1; /* in the last, no jump is possible */
    for (uint32_t tick = 0; tick <= search->last_tick; tick++) {
        struct step step = step_of_tick(trace, tick);
        for (struct move move; step_take_move(&step, &move);) {
            if (move.kind != MOVE_POP)
                search->attempts[attempts++] = jump_of(puzzle, move);
            boards += move.kind == MOVE_PUSH;
        }
        search->first_attempt[tick + 1] = attempts;
        search->first_board[tick + 1] = boards;
    }
}

bool pegs_search(struct peg_search *search, struct state board, struct error *error) {
    struct puzzle puzzle = {PEGS, PUZZLE_MOST_PLACES, .start = board};
    struct graph graph = {0};
    struct trace trace = {0};
    struct space *space = puzzle_explore(&puzzle, &graph, NULL, error) && graph_link(&graph, error)
                              ? space_of_graph(&graph, error)
                              : NULL;
    if (space &&
        trace_run(&trace, &bfs_search, space, (struct run_options){.detail = EVERY_ARC}, error) &&
        (search->attempts = memory_array(graph.edge_count + 1, sizeof *search->attempts, error)))
        list_jumps(search, &puzzle, &trace);
    trace_finish(&trace);
    space_free(space);
    graph_finish(&graph);
    free(puzzle.states);
    return search->attempts != NULL;
}

const struct tried_jump *pegs_best_game(const struct peg_search *search, uint32_t jumps) {
    const struct tried_jump *attempt = &search->attempts[search->first_attempt[search->last_tick]];
    for (uint32_t tick = search->last_tick; tick > jumps; tick--)
        for (const uint32_t parent = attempt->parent;
             attempt->number != parent || !attempt->is_new;)
            attempt--;
    return attempt;
}

static bool read_row(struct reader *reader, int row, struct state *board) {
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
            board->at[peg_place(row, marks)] = true;
        marks++;
    }
    return marks == row + 1 ||
           reader_fail(reader, line, "row %d of the triangle needs %d mark%s, and has %s", row + 1,
                       row + 1, plural((size_t)row + 1), marks > row ? "more" : "fewer");
}

bool pegs_read(struct reader *reader, struct state *board) {
    *board = (struct state){0};
    for (int row = 0; row < PEG_ROWS; row++)
        if (!reader_need_item(reader, (uint64_t)row, PEG_ROWS, "row") ||
            !read_row(reader, row, board))
            return false;
    return reader_need_end(reader, "five rows");
}
