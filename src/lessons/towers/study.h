/* The towers lesson: a map, its record, and what drawing them needs. */
#pragma once

#include "towerviz/lessons/towers.h"
#include "towerviz/towers/tally.h"

/* A record made ready for drawing. */
struct board {
    struct record *record;
    struct tally *tally;
    struct overview *overview;
    struct tint *tints; /* one a tower */
};

struct towers_problem {
    struct problem problem;
    struct map *map;
    struct board board;
    char *notes;             /* the map's, less the lines that say how it opens */
    struct history *history; /* null until the first edit */
};

/* Brings `problem` up to date with the map and its record. */
void towers_problem_describe(struct towers_problem *towers);

static inline const struct board *board_of(const struct problem *problem) {
    return &((const struct towers_problem *)problem)->board;
}
