/* A lesson is one kind of problem: how it is read, searched, written out and drawn. The player and
 * the commands know lessons only through this table. */
#pragma once

#include "towerviz/base/input.h"
#include "towerviz/scene/view.h"

#include <stdio.h>

/* What the command line asks of every file that is read. Zeroed, it asks nothing. */
struct read_options {
    const struct lesson *lesson; /* null leaves it to the file's ending */
    const char *wall, *floor;
    const char **towers; /* each `X,Y[,ID]` */
    size_t tower_count;
    size_t random_towers;
    const char *seed;
    const char *mistake; /* whose search takes the place of the right one */
};

/* Passed along while a file loads. */
struct loading {
    const struct read_options *options;
    struct progress *progress; /* may be null */
    FILE *answer; /* if not null, a lesson that can may write its answer here and keep no record */
    struct warnings warnings;
    struct error error;
};

/* Which version of a problem this is. Both are 0 as it was read. */
struct edition {
    uint32_t revision; /* changes with each edit */
    uint32_t lineage;  /* changes when a new problem is started in its place */
};

/* A mode to enter, and what to enter it with. */
struct opening {
    const struct mode_type *mode; /* null for none */
    const char *argument;
};

/* One problem and the record of its search. A lesson's own struct starts with this one. */
struct problem {
    const struct lesson *lesson;
    const char *title, *notes; /* null where there is none */
    uint32_t last_tick;
    struct figure figure;
    struct opening opening;
    struct edition edition;
    bool is_other_form; /* its file is not as write_problem would write it */
};

/* A list among the panels that may be longer than its room. */
struct scroll {
    size_t first; /* the player asks; the lesson corrects it */
    size_t page;  /* the lesson says how many rows it showed */
};

/* `pages` is 1 or -1. */
void scroll_turn_page(struct scroll *scroll, int pages);

struct lesson {
    const char *name;
    const char *const *endings; /* of its files; the last is null */

    const char *legend; /* for a handout */
    const char *task;   /* for a worksheet; null if it has none */

    /* Reads and searches. Null on failure. */
    struct problem *(*solve)(struct input *input, struct loading *loading);
    void (*free)(struct problem *problem);
    void (*write_answer)(const struct problem *problem, FILE *out);
    void (*write_tick)(const struct problem *problem, uint32_t tick, FILE *out);

    /* Builds what only drawing needs, or is null. The functions below may be called after it. */
    bool (*prepare)(struct problem *problem, struct loading *loading);
    void (*draw_figure)(const struct problem *problem, uint32_t tick, const struct view *view,
                        struct scene *scene);
    /* Not for a diagram, which draws its own. */
    void (*draw_panels)(const struct problem *problem, uint32_t tick, const struct view *view,
                        struct rect area, struct scroll *scroll, struct scene *scene);
    struct phrase (*narrate)(const struct problem *problem, uint32_t tick);

    /* A click on the figure enters the first. */
    const struct mode_type *const *modes;
    size_t mode_count;
    void (*write_problem)(const struct problem *problem, FILE *out); /* if a mode can edit it */
};

extern const struct lesson *const lessons[];
extern const size_t lesson_count;

/* Null on failure. */
const struct lesson *lesson_named(const char *name, struct error *error);

/* Null if the lesson has none of that name. */
const struct mode_type *lesson_find_mode(const struct lesson *lesson, struct span name);

/* The lesson that a file of this name opens in. */
const struct lesson *lesson_for(const char *path, const struct read_options *options);

/* Whether some lesson's files end as this name does. */
bool lessons_know_ending(const char *path);

enum purpose {
    FOR_WRITING,
    FOR_DRAWING,
};

/* `path` may be STANDARD_INPUT. Null on failure. */
struct problem *problem_load(const char *path, enum purpose purpose, struct loading *loading);
void problem_free(struct problem *problem);
