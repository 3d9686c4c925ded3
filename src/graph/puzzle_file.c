/* Reads a .puzzle file: a line `tiles`, `jugs` or `pegs`, and perhaps `start` and `goal`. */
#include "towerviz/graph/puzzle.h"

#include "towerviz/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TILES = 9, /* with the gap; ten have nine times as many states as the limit */
    MOST_JUGS = 5,
    ANY_AMOUNT = UINT8_MAX,
};

#define BETWEEN_NUMBERS BLANKS ",()"

struct goal {
    bool is_given;
    bool is_one_number; /* what any jug is to hold, or how many pegs are to be left */
    struct state state;
};

static bool add_place(struct reader *reader, struct span text, const char *at,
                      struct puzzle *board) {
    const bool is_gap = strchr("-_.0", *at) != NULL;
    const bool is_pegs = board->kind == PEGS;
    if (is_pegs && board->places == PUZZLE_MOST_PLACES)
        return reader_fail(reader, text, "the triangle has 15 holes");
    if (!is_pegs && board->places == MOST_TILES)
        return reader_fail(reader, text,
                           "the puzzle is too large: the limit is %d places, as in the 8-puzzle",
                           MOST_TILES);
    const bool is_piece =
        is_pegs ? *at == 'X' || *at == 'x' : is_ascii(*at) && isalnum((unsigned char)*at);
    if (!is_gap && !is_piece)
        return reader_fail(reader, (struct span){at, 1}, "expected %s, or - for a gap",
                           is_pegs ? "X for a peg" : "a digit or a letter for a tile");
    board->start.at[board->places++] = (uint8_t)(is_pegs ? !is_gap : is_gap ? NO_TILE : *at);
    return true;
}

/* Rows end at a slash, or where there is none, at a blank. */
static bool read_board(struct reader *reader, struct puzzle *board) {
    const struct span text = reader->rest;
    const char *row_ends = span_find_last(text, '/') ? "/" : BLANKS;
    for (int rows = 1; reader->rest.length > 0; rows++) {
        const struct span row = span_take_word(&reader->rest, row_ends);
        const int before = board->places;
        for (const char *at = row.start; at < row.start + row.length; at++) {
            if (!strchr(BLANKS ",", *at) && !add_place(reader, text, at, board))
                return false;
        }
        board->columns = rows == 1 ? board->places : board->columns;
        const int wanted = board->kind == PEGS ? rows : board->columns;
        if (board->places - before != wanted)
            return reader_fail(reader, row, "row %d has %d places, and should have %d", rows,
                               board->places - before, wanted);
    }
    return true;
}

static bool read_tiles(struct reader *reader, struct puzzle *board) {
    const struct span text = reader->rest;
    if (!read_board(reader, board))
        return false;
    if (board->kind == PEGS)
        return board->places == PUZZLE_MOST_PLACES ||
               reader_fail(reader, text, "the triangle has five rows, with / between them");
    if (board->columns == board->places)
        return reader_fail(reader, text, "expected rows with / between them, as in 867/254/3-1");
    for (int place = 1; place < board->places; place++)
        if (memchr(board->start.at, board->start.at[place], (size_t)place))
            return reader_fail(reader, text, "'%c' is there twice", board->start.at[place]);
    return memchr(board->start.at, NO_TILE, sizeof board->start.at) ||
           reader_fail(reader, text, "there is no gap; write - for it");
}

/* `most` is null for the capacities themselves. */
static bool read_amounts(struct reader *reader, const struct state *most, bool is_goal,
                         struct state *amounts, int *count) {
    *count = 0;
    for (struct span word; (word = span_take_word(&reader->rest, BETWEEN_NUMBERS)).length > 0;
         ++*count) {
        uint64_t amount = ANY_AMOUNT;
        if (*count == MOST_JUGS)
            return reader_fail(reader, word, "the limit is %d jugs", MOST_JUGS);
        if (!(is_goal && word.length == 1 && strchr("-*?", *word.start)) &&
            !reader_number(reader, word, most ? "the amount" : "a jug's capacity", !most,
                           most && !is_goal ? most->at[*count] : ANY_AMOUNT - 1, &amount))
            return false;
        amounts->at[*count] = (uint8_t)amount;
    }
    return *count > 0 || reader_fail(reader, reader->line, "a number is missing");
}

static bool read_goal(struct reader *reader, const struct puzzle *puzzle, struct goal *goal) {
    const struct span text = reader->rest;
    struct puzzle board = {puzzle->kind, .places = 0};
    goal->is_given = true;
    if (puzzle->kind == JUGS || (puzzle->kind == PEGS && span_to_number(text, &(uint64_t){0}))) {
        const bool is_read =
            read_amounts(reader, &puzzle->capacities, true, &goal->state, &board.places);
        goal->is_one_number = board.places == 1;
        return is_read &&
               (goal->is_one_number || board.places == puzzle->places ||
                reader_fail(reader, text,
                            "the goal is one amount for any jug, or one for each of the %d",
                            puzzle->places));
    }
    if (!read_tiles(reader, &board))
        return false;
    goal->state = board.start;
    if (board.places != puzzle->places || board.columns != puzzle->columns)
        return reader_fail(reader, text, "the goal has another shape than the start");
    for (int place = 0; puzzle->kind == TILES && place < board.places; place++)
        if (!memchr(puzzle->start.at, board.start.at[place], sizeof puzzle->start.at))
            return reader_fail(reader, text, "the start has no tile '%c'", board.start.at[place]);
    return true;
}

static struct span take_keyword(struct reader *reader) {
    const struct span word = span_take_word(&reader->rest, BLANKS ":");
    reader->rest = span_trim(reader->rest, BLANKS ":");
    return word;
}

static bool read_lines(struct reader *reader, struct puzzle *puzzle, struct goal *goal) {
    static const char *const kinds[] = {[TILES] = "tiles", [JUGS] = "jugs", [PEGS] = "pegs"};
    if (!reader_need_line(reader, "a line such as 'tiles 867/254/3-1' or 'jugs 3 5'"))
        return false;
    struct span word = take_keyword(reader);
    while (!span_equals_ignoring_case(word, span_of(kinds[puzzle->kind])))
        if (puzzle->kind++ == PEGS)
            return reader_fail(reader, word,
                               "a puzzle starts with tiles, jugs or pegs, and not '%s'",
                               reader_quote(word).text);
    bool is_read = puzzle->kind == JUGS
                       ? read_amounts(reader, NULL, false, &puzzle->capacities, &puzzle->places)
                       : read_tiles(reader, puzzle);
    for (bool has_start = puzzle->kind != JUGS; is_read && reader_next_line(reader);) {
        word = take_keyword(reader);
        int count = 0;
        if (span_equals_ignoring_case(word, span_of("goal")) && !goal->is_given)
            is_read = read_goal(reader, puzzle, goal);
        else if (span_equals_ignoring_case(word, span_of("start")) && !has_start)
            is_read = has_start =
                read_amounts(reader, &puzzle->capacities, false, &puzzle->start, &count) &&
                (count == puzzle->places ||
                 reader_fail(reader, word, "the start has one amount for each of the %d jugs",
                             puzzle->places));
        else
            is_read = reader_fail(reader, word, "expected one line 'goal'%s, not '%s'",
                                  puzzle->kind == JUGS ? " and one 'start'" : "",
                                  reader_quote(word).text);
    }
    return is_read && !reader->failed;
}

static bool is_goal(const struct puzzle *puzzle, struct goal goal, struct state state) {
    if (goal.is_one_number)
        return puzzle->kind == PEGS
                   ? count_pegs(state) == goal.state.at[0]
                   : memchr(state.at, goal.state.at[0], (size_t)puzzle->places) != NULL;
    for (int place = 0; place < puzzle->places; place++)
        if (state.at[place] != goal.state.at[place] && goal.state.at[place] != ANY_AMOUNT)
            return false;
    return true;
}

/* Never too high: each move takes one tile one step, or takes one peg away. */
static int estimate(const struct puzzle *puzzle, struct goal goal, struct state state) {
    if (puzzle->kind == JUGS)
        return !is_goal(puzzle, goal, state);
    if (puzzle->kind == PEGS)
        return abs(count_pegs(state) -
                   (goal.is_one_number ? goal.state.at[0] : count_pegs(goal.state)));
    int sum = 0;
    for (int place = 0; place < puzzle->places; place++) {
        const int home =
            (int)((const uint8_t *)memchr(goal.state.at, state.at[place], sizeof state.at) -
                  goal.state.at);
        if (state.at[place] != NO_TILE)
            sum += abs(home % puzzle->columns - place % puzzle->columns) +
                   abs(home / puzzle->columns - place / puzzle->columns);
    }
    return sum;
}

/* A goal that no move leads to is a node all the same, so that the search looks for it in vain. */
static bool add_goals(struct puzzle *puzzle, struct goal goal, struct graph *graph,
                      struct error *error) {
    for (uint32_t node = 0; node < graph->names.count; node++)
        if (!graph_set_estimate(graph, node, estimate(puzzle, goal, puzzle->states[node]), error) ||
            (is_goal(puzzle, goal, puzzle->states[node]) && !graph_add_goal(graph, node, error)))
            return false;
    if (graph->goal_count > 0)
        return true;
    for (int place = 0, pegs = goal.state.at[0]; place < puzzle->places; place++) {
        uint8_t *at = &goal.state.at[place];
        *at = puzzle->kind == PEGS && goal.is_one_number ? place < pegs
              : *at == ANY_AMOUNT                        ? 0
                                                         : *at;
    }
    uint32_t node = 0;
    const uint32_t count = graph->names.count;
    return puzzle_node(puzzle, graph, goal.state, &node, error) &&
           (node < count || graph_add_goal(graph, node, error));
}

bool read_puzzle(struct reader *reader, struct puzzle *puzzle, struct graph *graph) {
    struct goal goal = {0};
    return read_lines(reader, puzzle, &goal) &&
           puzzle_explore(puzzle, graph, reader->progress, reader->error) &&
           (!goal.is_given || add_goals(puzzle, goal, graph, reader->error)) &&
           graph_link(graph, reader->error);
}
