/* What a student's program did on one problem: its trace, its answer, or both. */
#pragma once

#include "towerviz/modes/mode.h"

/* What the program is to read: a grid in the puzzle's form, or a graph as its file has it. To be
 * freed; null on failure. */
char *review_input(const struct problem *problem, struct span file, struct error *error);

struct exercise; /* in exercises/exercise.h */

/* The problem as a case of that exercise, to be freed; null on failure. */
char *review_case(const struct problem *problem, const struct exercise *exercise,
                  struct error *error);

struct review {
    bool is_right;
    const struct mode_type *mode; /* that shows the first thing that is wrong, or else the run */
    char *argument;               /* for that mode; to be freed, whatever review_run returns */
};

/* `log` is what it printed on standard error, and `answer` has no start if it gave none. Writes the
 * verdict, which has a line `mistake: ...` if something is wrong. */
bool review_run(struct review *review, struct problem *problem, const char *input, struct span log,
                struct span answer, FILE *out, struct error *error);

/* What follow.py is to read, for a program whose input is `input`. To be freed; null on failure. */
char *review_request(struct problem *problem, const char *input, struct error *error);
/* As review_run, with the record that follow.py made. */
bool review_followed(struct review *review, struct problem *problem, const char *input,
                     struct span record, struct span answer, FILE *out, struct error *error);

/* The same for a search that was written by hand, on a problem that has a trace. */
bool review_steps(struct review *review, const struct problem *problem, struct span text, FILE *out,
                  struct error *error);
