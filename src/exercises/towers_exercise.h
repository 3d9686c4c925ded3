/* The parts of the towers' exercise that have files of their own. */
#pragma once

#include "towerviz/exercises/exercise.h"
#include "towerviz/grid/map.h"

enum towers_skill {
    ONE_TOWER,
    WALLS,
    SEALED_FLOOR,
    SEVERAL_TOWERS,
    TIES,
    TIES_SPREAD,
    LARGE_MAPS,
};

bool towers_make_suite(struct suite *suite, const char *seed, struct error *error);

/* A program's output as answer_read gives it, to be freed. Null on failure. */
char *towers_read_output(struct span output, const struct map *map, bool *is_bare,
                         struct error *error);

bool towers_diagnose(const struct evidence *evidence, struct phrase *names, FILE *out,
                     struct error *error);
bool towers_diagnose_answer(const char *input, struct span output, FILE *out, struct error *error);
