/* A lesson is one kind of problem: how it is read, searched, written out and drawn. The player and
 * the commands know lessons only through this table. */
#pragma once

#include "towerviz/base/reader.h"
#include "towerviz/graph/read.h"
#include "towerviz/modes/keys.h"
#include "towerviz/scene/figure.h"
#include "towerviz/trace/trace.h"

#include <stdio.h>

/* The values of an option that may be repeated. */
struct texts {
    const char **items;
    size_t count;
};

/* What the command line asks of every file that is read. Zeroed, it asks nothing. */
struct read_options {
    const struct lesson *lesson; /* null leaves it to the file's ending and contents */
    const char *wall, *floor;
    struct texts towers; /* each `X,Y[,ID]` */
    size_t random_towers;
    const char *seed;
    const char *mistake; /* whose search takes the place of the right one */
    struct texts from, to;
    const char *search_name, *find_name;
    const struct algorithm *search; /* that those two name */
    const struct algorithm *versus; /* a second one, beside it */
    const char *moves;
    const char *conventions[CONVENTION_COUNT]; /* as convention_names has them */
    struct graph_options graph;
    /* Where to draw a graph's nodes, worked out by a build that has Graphviz. */
    const struct position *positions;
    size_t position_count;
    bool prefers_maze;      /* to towers that are one S and one E */
    bool was_edited;        /* so the search may lack its goal, and another may stand in for it */
    bool writes_shown_ends; /* and forgets the file's own, where `from` and `to` replace them */
};

/* The groups of those options that mean something in a lesson. */
enum {
    TAKES_LEGEND = 1 << 0,
    TAKES_TOWERS = 1 << 1,
    TAKES_MISTAKE = 1 << 2,
    TAKES_SEARCH = 1 << 3,
    TAKES_MOVES = 1 << 4,
    TAKES_GRAPH_FORM = 1 << 5,
};

/* Each needs all that those before it need, and more. */
enum purpose {
    FOR_ANSWER,
    FOR_WRITING,
    FOR_DRAWING,
};

/* Passed along while a file loads. */
struct loading {
    const struct read_options *options;
    enum purpose purpose;
    struct progress *progress; /* may be null */
    struct warnings warnings;
    struct error error;
    const char *name; /* of the file; problem_load sets it */
    bool is_maze;     /* set where a text was tried as towers, and turned out to be a maze */
};

/* A mode to enter, and what to enter it with. */
struct mode_choice {
    const struct mode_type *type; /* null for none */
    struct phrase argument;
    bool by_lines;
};

/* One problem and the record of its search. A lesson's own struct starts with this one. */
struct problem {
    const struct lesson *lesson;
    char *title, *notes;           /* null where there is none */
    const char *legend, *task;     /* the lesson's, unless the problem needs other words */
    struct mode_choice first_mode; /* that the notes ask for */
    uint32_t last_tick;
    uint32_t run_count; /* another with each search */
    struct figure figure;
    int view; /* of the lesson's ways to draw it, from 1, the one that the user has chosen; or 0 */

    /* Of a lesson that runs an algorithm on a space. */
    struct space *space;
    struct trace trace;
    struct trace versus;             /* only for the answer, where --versus asks for one */
    const struct algorithm *stalled; /* chosen, but unable to run since an edit; or null */

    bool is_other_form; /* its file is not as write_problem would write it */

    /* All are 0 as it was read. */
    uint32_t revision;       /* another with each edit */
    uint32_t first_revision; /* the one with which the editor last started a new problem */
    uint32_t last_revision;  /* the highest so far, which undoing leaves as it is */
    struct history *history;
};

struct lesson {
    const char *name;
    const char *const *endings; /* of its files; the last is null */
    const char *legend;         /* for a handout */
    const char *task;           /* for a worksheet; null if it has none */
    bool names_itself;          /* in what write_problem writes, so that the ending need not */
    bool needs_ending;        /* to be saved, since under another name the text might be misread */
    const char *form_warning; /* for a file in another form; null if the form is the puzzle's */
    unsigned takes;           /* of TAKES_LEGEND and the others */
    const char *const
        *settings; /* keywords of the notes that `load` reads; null, or ended by null */
    size_t size;   /* of its own struct, which starts out zeroed */

    const struct lesson *example_lesson; /* in which its mistakes' examples are read; or null */

    /* Reads and searches, and sets `last_tick`. The figure is a diagram unless it sets that too. */
    bool (*load)(struct problem *problem, struct reader *reader, struct loading *loading);
    void (*finish)(struct problem *problem);

    bool (*write_answer)(const struct problem *problem, FILE *out, struct error *error);
    void (*write_tick)(const struct problem *problem, uint32_t tick, FILE *out);
    /* Explains the cell or node that the user has named. May be null. */
    bool (*write_why)(const struct problem *problem, const char *thing, FILE *out,
                      struct error *error);
    void (*write_problem)(const struct problem *problem, FILE *out); /* if a mode can edit it */
    /* Fails if what write_problem writes would not open again. May be null. */
    bool (*check_problem)(const struct problem *problem, struct error *error);

    const struct subject *subject; /* for the modes that lessons share; null if it has none */

    /* The last is null. The first is the plain view, and a click there enters the second. */
    const struct mode_type *const *modes;

    /* A key that works in every mode without leaving it. Both may be null. */
    struct key_row (*own_key)(const struct problem *problem);
    struct reply (*act)(struct problem *problem, struct progress *progress);

    /* Picks one of the ways to draw the problem, for all modes. Null if there is only one. */
    bool (*choose_view)(struct problem *problem, struct span name, struct error *error);
};

/* With nothing in it. Null on failure. */
struct problem *problem_new(const struct lesson *lesson, struct error *error);
/* From a text in the lesson's own form, for drawing. Null on failure. */
struct problem *problem_of_text(const struct lesson *lesson, const char *text, struct error *error);
void problem_free(struct problem *problem);

/* Null if the problem's lesson leaves none. */
static inline const struct trace *problem_trace(const struct problem *problem) {
    return problem->trace.algorithm ? &problem->trace : NULL;
}

/* Runs an algorithm on the problem's space. A failure leaves the problem the trace that it had. */
bool problem_run(struct problem *problem, const struct algorithm *algorithm, enum purpose purpose,
                 struct progress *progress, struct error *error);
