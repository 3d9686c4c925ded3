/* What the exercises on mazes and graphs share. An answer to either is whole numbers: the steps to
 * the goal, or every node's distance. */
#pragma once

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/exercises/exercise.h"
#include "towerviz/spaces/graph_space.h"
#include "towerviz/spaces/maze_space.h"

#define SPACES BLANKS "\r\n"

enum {
    NOT_REACHED = -1,
    MOST_WEIGHT = 1000,
};

/* How a program steps, where no classic mistake has a name for it. */
enum stepping {
    STEPS_RIGHTLY,
    STEPS_DIAGONALLY,
    STEPS_THROUGH_WALLS,
    STEPS_ROUND_EDGES,
    STEPS_AS_IF_EQUAL,
    STEPS_DEAREST_FIRST,
};

/* It starts out zeroed. */
struct search_case {
    struct space *space;
    struct space_type steps; /* a maze's, with the arcs that this program makes */
    struct map *maze;
    struct graph graph;
    bool has_weights;
    enum stepping stepping;
    enum direction order[DIRECTION_COUNT];
};

/* Whatever these return, search_case_finish must follow. */
bool maze_case_open(struct search_case *problem, const char *input, struct error *error);
bool graph_case_open(struct search_case *problem, const char *input, struct error *error);
void search_case_finish(struct search_case *problem);

/* `n m`, then m edges. */
bool graph_case_read(struct graph *graph, bool has_weights, struct input *file,
                     struct error *error);

static inline const struct algorithm *right_search(const struct search_case *problem) {
    return problem->has_weights ? &dijkstra_search : &bfs_search;
}

/* `numbers` is to be freed, even on failure. */
struct distances {
    int64_t *numbers;
    size_t count;
    bool is_cut_off; /* a faulty search that would have gone on */
};

bool search_case_answer(struct search_case *problem, const struct algorithm *search,
                        struct distances *answer, struct error *error);

/* Takes the next word off `rest`. False if that is no whole number. */
bool take_integer(struct span *rest, int64_t *number);

/* Whether these numbers are in an output that has other text too, such as prompts, debug lines or
 * the brackets of a list: as the first or the last of all its numbers, or of those on lines that
 * have no words. */
bool has_numbers(struct span output, const struct distances *right);

/* The last entries of the exercises' tables. A search that marks late gets through `probe` in
 * time, and one that tries every path does not. */
struct search_kind {
    bool (*open)(struct search_case *problem, const char *input, struct error *error);
    char *(*probe)(struct error *error);
    bool has_weights;
    const char *unit, *limits; /* of a case's size, for a hint */
};

bool search_diagnose(const struct search_kind *kind, const struct evidence *evidence,
                     struct phrase *names, FILE *out, struct error *error);
bool search_diagnose_answer(const struct search_kind *kind, const char *input, struct span answer,
                            FILE *out, struct error *error);
const char *search_case_to_show(const char *mistake, const char *failing);
