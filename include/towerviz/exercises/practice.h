/* Makes small graphs that are worth tracing by hand: each classic mistake of the algorithm goes
 * wrong on them, in a way that tells it from the others. Students' questions come from here, so
 * what a seed gives may never change. */
#pragma once

#include "towerviz/trace/algorithm.h"

enum {
    PRACTICE_LEAST_NODES = 6,
    PRACTICE_USUAL_NODES = 8,
    PRACTICE_MOST_NODES = 16,
};

struct practice {
    const struct algorithm *algorithm;
    struct conventions conventions;
    int nodes;
    bool is_directed, has_goal; /* an algorithm that needs either gets it anyway */
};

/* A .graph file whose notes name the search and its conventions. Its edges do not cross, and their
 * weights are small whole numbers. To be freed; null on failure. */
char *practice_graph(struct practice practice, const char *title, const char *seed,
                     struct error *error);

/* The lines among a file's notes that ask for this search, with the conventions that are not the
 * usual ones. */
struct phrase settings_for(const struct algorithm *algorithm, struct conventions conventions);

/* Whether the mistake can show in the steps of such a graph. */
bool practice_exposes(struct practice practice, const struct classic_mistake *mistake);
