/* A Python program's run, as src/python/follow.py records it.
 *
 * Its request has a line `WIDTH HEIGHT IS_DEPTH_FIRST`, with sizes of 0 for a graph. Then each node
 * has a line: S, G or a dash, its name, and after tabs its neighbours. After a line with a form
 * feed comes the program's input.
 *
 * Each line of the record is a verb and its operand, in which a tab parts a name from a text. */
#pragma once

#include "towerviz/referee/referee.h"

#define FOLLOWED_HEADING "followed\n"

enum {
    FOLLOWED_MOST_NODES = 10000
};

enum verb {
    VERB_SOURCE,   /* a line of the program */
    VERB_FRONTIER, /* what the program calls it; missing if it was not found */
    VERB_LAYERS,   /* it is a layer and the next, so the order within one is free */
    VERB_RESTARTS, /* it searches from each start in turn, and only the first search is judged */
    VERB_UNJUDGED, /* the search is not to be held against the algorithm; may say why */
    VERB_CUT,      /* the program ran on unseen */
    VERB_FAILURE,  /* how it ended, at the last line */
    VERB_ANSWER,   /* a sentence on its answer, which a reviewer adds */
    VERB_LINE,     /* that line has run, and has done what follows */
    VERB_SET,      /* a variable, and its text */
    VERB_UNSET,
    VERB_PUT,    /* a node joins the frontier, and the text of its item */
    VERB_TAKE,   /* the item leaves that was put with this number, from 0 */
    VERB_STEP,   /* the search turns to this node */
    VERB_MARK,   /* the program notes a node, and this value for it */
    VERB_UNMARK, /* of a node, or of all */
    VERB_PUSH,   /* for the referee, as in a printed trace */
    VERB_POP,
    VERB_UNKNOWN,
};

struct record_line {
    enum verb verb;
    struct span operand, name, text;
};

struct followed_run {
    struct record_line *lines; /* they point into the record */
    size_t count, capacity;
    size_t source_count; /* the first lines are the source */
    /* Of the verbs before VERB_LINE; with no start if there is none. */
    struct span facts[VERB_LINE];

    bool is_judged;
    const char *algorithm; /* its title */
    struct fault fault;
    size_t fault_end; /* of the lines, after those of the program's line that made it */
    size_t step_line; /* of the pop whose step has left something out; otherwise 0 */
};

/* To be freed; null on failure. */
char *follow_request(const struct space *space, const struct algorithm *algorithm,
                     const char *input, struct error *error);

/* Reads the record, and judges the search in it. Whatever this returns, followed_finish must
 * follow.
 */
bool followed_read(struct followed_run *run, struct span record, const struct algorithm *algorithm,
                   struct space *space, struct error *error);
void followed_finish(struct followed_run *run);

/* The number of the program's last line to have run before that line of the record, or 0. */
size_t followed_line_before(const struct followed_run *run, size_t end);

/* What is known of the search as a whole, in a sentence. */
struct phrase followed_conclusion(const struct followed_run *run);
