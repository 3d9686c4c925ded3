/* The maps that a program is tried on, and what came of each trial. */
#pragma once

#include "towerviz/grade/grade.h"
#include "towerviz/process/process.h"

#define INTERRUPTED "the grading was interrupted"

enum {
    SUITE_SIZE = 40
};

/* Fills a zeroed suite, smallest map first. The caller frees the maps, even on failure. All are
 * within the puzzle's limits, and the same in every release, since the score depends on them. */
bool suite_make(struct map *suite[SUITE_SIZE], const char *seed, struct error *error);

struct trial {
    enum result result;
    struct map *map;
    struct record *right;      /* the search that gives the right answer */
    char input[MARK_MAP_SIZE]; /* the map as the program was given it */
    char *answer;              /* null unless the program ran to a normal end */
    struct run run;
};

enum sizes {
    WIDTH_FIRST,
    HEIGHT_FIRST,
};

/* Takes over `map`, which is null if it could not be made. Null on failure or interruption. */
struct trial *trial_run(const struct program *program, struct map *map, enum sizes sizes,
                        struct error *error);
void trial_free(struct trial *trial);

/* Replaces a failed trial by ever smaller ones that fail in the same way. */
bool trial_shrink(const struct program *program, struct trial **trial, struct error *error);
