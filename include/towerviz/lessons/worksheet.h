/* What a worksheet asks about a problem, what it gives the student, and the answers. Whoever prints
 * it only has to find room for these parts. */
#pragma once

#include "towerviz/lessons/lesson.h"

enum question {
    ASK_OWNERS,
    ASK_DISTANCES,
    ASK_PARENTS,
    ASK_QUEUE,
    ASK_PATH,
    ASK_STEPS,
    QUESTION_COUNT,
};

const char *question_name(enum question question);

/* With a null name, the one that suits the problem best. A failure lists those that fit. */
bool question_choose(const struct problem *problem, const char *name, enum question *question,
                     struct error *error);

struct worksheet;

/* For any question that fits but ASK_OWNERS, which the problem's `task` and its own figure put. The
 * problem must have been loaded for drawing, and outlive the worksheet. Null on failure. */
struct worksheet *worksheet_new(struct problem *problem, enum question question,
                                struct error *error);
void worksheet_free(struct worksheet *worksheet);

/* How to search, so that there is only one answer; and what to write down. */
struct phrase worksheet_rules(const struct worksheet *worksheet);
struct phrase worksheet_task(const struct worksheet *worksheet);

enum sheet_figure {
    FIGURE_GIVEN, /* only where costs would be in the way of a pencil */
    FIGURE_BLANK,
    FIGURE_SOLVED,
};

/* Gives the scene its size. False if there is no such figure. */
bool worksheet_draw(const struct worksheet *worksheet, enum sheet_figure figure,
                    struct scene *scene);

/* A graph's lists of neighbours, one a node. A maze has none. */
size_t worksheet_count_lists(const struct worksheet *worksheet);
struct phrase worksheet_list(const struct worksheet *worksheet, size_t index);

/* Something to write down: a node's distance or parent, a fact of the path, or for the queue a
 * step. A step has what is taken out as its answer, and what then waits as its rest. For the queue
 * step 0 is given, and there may be more steps than the search takes, which would otherwise give
 * that away.
 */
struct blank {
    struct phrase label, answer, rest;
};

size_t worksheet_count_blanks(const struct worksheet *worksheet);
struct blank worksheet_blank(const struct worksheet *worksheet, size_t index);

/* Whether its blanks are steps, and the headings over their answers and their rests. */
static inline bool asks_step_by_step(enum question question) {
    return question == ASK_QUEUE || question == ASK_STEPS;
}
const char *worksheet_answer_heading(const struct worksheet *worksheet);
struct phrase worksheet_rest_heading(const struct worksheet *worksheet);
