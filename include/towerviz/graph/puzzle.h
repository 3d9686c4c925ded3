/* A puzzle is a graph that nobody lists: its nodes are the states that moves lead to. They are all
 * found when it loads, so that any search can run on it. */
#pragma once

#include "towerviz/base/reader.h"
#include "towerviz/graph/graph.h"

enum {
    PUZZLE_MOST_STATES = 200000,
    PUZZLE_MOST_PLACES = 15,
    PEG_ROWS = 5,
};

enum puzzle_kind {
    TILES,
    JUGS,
    PEGS,
};

/* By place: a tile's character, a jug's contents, or whether a hole has a peg. */
struct state {
    uint8_t at[PUZZLE_MOST_PLACES];
};

#define NO_TILE '-'

/* It starts out zeroed, and `states` is to be freed. */
struct puzzle {
    enum puzzle_kind kind;
    int places, columns; /* the second only of tiles */
    struct state start, capacities;
    struct state *states; /* by node; null for a graph that is no puzzle */
    size_t state_room;
};

/* The holes of the pegs' triangle are counted row by row, and `column` goes from 0 to `row`. */
static inline int peg_place(int row, int column) {
    return row * (row + 1) / 2 + column;
}

int count_pegs(struct state board);

/* Finds the node of a state, or adds it. */
bool puzzle_node(struct puzzle *puzzle, struct graph *graph, struct state state, uint32_t *node,
                 struct error *error);

/* Fills a zeroed graph with the start and all that it leads to, each edge labelled with its move.
 */
bool puzzle_explore(struct puzzle *puzzle, struct graph *graph, struct progress *progress,
                    struct error *error);

/* A .puzzle file, explored and linked, with its goals and estimates. */
bool read_puzzle(struct reader *reader, struct puzzle *puzzle, struct graph *graph);
