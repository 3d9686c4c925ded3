/* A student's own search, from the lines `push X,Y` and `pop X,Y` that it printed, held against
 * what any breadth-first search could do. */
#pragma once

#include "towerviz/search/search.h"

struct operation {
    bool is_push;
    uint32_t node;
    bool is_root; /* the push of a start, with which a search begins */
};

struct student_run {
    /* Replays the operations, on `space`. */
    struct search search;
    struct space
        space; /* the problem's, with the starts in the student's order; it owns only those */

    struct operation *operations; /* up to the first fault, or to the goal */
    size_t count;
    bool is_row_first; /* the cells were printed as Y,X */

    /* Of the first fault. The name is null if there is none. */
    const char *mistake;
    struct phrase fault;
    uint32_t faulty_node; /* NO_NODE if it is not on the map */
    bool is_left_out;     /* the fault is that this node was not pushed */
};

bool log_has_trace(struct span log);

/* What follows the last push or pop, such as the message of a crash. */
struct span log_after_trace(struct span log);

/* `may_restart` allows one search from each start in turn. Whatever this returns,
 * student_run_finish must follow, and the run must not be moved. */
bool student_run_init(struct student_run *run, const struct space *space, struct span log,
                      bool may_restart, struct error *error);
void student_run_finish(struct student_run *run);

/* In sentences, and if there is a fault, a last line `mistake: NAME`. */
void student_run_write(FILE *out, const struct student_run *run);
