/* What a program did with each map of towers, made ready for the diagnosis. */
#pragma once

#include "towerviz/exercises/exercise.h"
#include "towerviz/exercises/mistakes.h"

enum {
    MOST_EXPERIMENTS = 4,
    /* With fewer shortest ways than this on a map, no program can blame them for its time. */
    MANY_WAYS = 10000,
};

struct observation {
    const struct attempt *attempt;
    struct map *map;
    struct record *right;
    char *expected;
    /* The grid alone if one was found in the output, or else the whole of that. */
    char *answer;
    /* As if a program that printed only a grid had then ended normally. */
    enum result result;
    /* The answer has the map's shape, with one byte a cell, so that its marks can be looked up. */
    bool is_plain;
    double ways, ways_to_ties; /* the shortest ways to all cells, and to those that are ties */
    double ways_apart;         /* from each tower as if it were alone; 0 if there is an answer */
};

/* The suite's maps first, with the smallest in front, and then those of the experiments. */
struct observations {
    const struct evidence *evidence;
    struct observation *items;
    size_t count;
    size_t by_result[RESULT_COUNT];
};

/* Whatever this returns, observations_finish must follow. */
bool observations_init(struct observations *all, const struct evidence *evidence,
                       struct error *error);
void observations_finish(struct observations *all);

/* Runs the program on one more map, at most MOST_EXPERIMENTS times. Null on failure. */
const struct observation *observations_try(struct observations *all, const char *input,
                                           struct error *error);

static inline bool has_answer(const struct observation *seen) {
    return seen->result <= RESULT_WRONG_ANSWER;
}

/* These two are for a plain observation. */
static inline char given_mark(const struct observation *seen, struct point at) {
    return seen->answer[map_index(seen->map, at) + (size_t)at.y];
}

static inline char expected_mark(const struct observation *seen, struct point at) {
    return seen->expected[map_index(seen->map, at) + (size_t)at.y];
}

/* Neither a wall nor a tower. */
static inline bool is_floor_cell(const struct observation *seen, struct point at) {
    return record_cell(seen->right, at).tick != 0;
}

/* symptoms.c: the mistakes that are known by their pattern of failures, since no one search gives
 * the answers of all programs that make them. */
bool shows_until_full(const struct observations *all);
bool shows_shared_rows(const struct observations *all);
bool shows_late_mark(struct observations *all, bool *shows, struct error *error);

/* hints.c: the `hint:` lines, for what `named` leaves unexplained. */
bool hints_write(FILE *out, const struct observations *all, struct mistake_set named,
                 struct error *error);

/* conditions.c: which maps a program fails on. It writes nothing if they have nothing in common.
 * `failure` is one way of failing, or RESULT_COUNT for any. */
bool conditions_write(FILE *out, const struct observations *all, enum result failure,
                      struct error *error);

/* How a hint names the cells along an edge. */
const char *edge_name(enum direction edge);
bool is_on_edge(const struct map *map, struct point at, enum direction edge);
