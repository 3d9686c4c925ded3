/* A search as a student writes it by hand, a line a step, and how a marker judges that. */
#pragma once

#include "towerviz/trace/replay.h"

enum {
    STEPS_MOST_NODES = 2500, /* of a problem whose steps are read or judged */
    STEPS_MOST_LINES = 3000,
    STEPS_MOST_BYTES = 1 << 20,
    OWN_VALUES = 2,
};

/* What a line stands for, which follows from the algorithm's frontier. */
enum step_form {
    NODE_A_LINE,  /* Holm: Cape 35, Ness 15    the node taken out, and the values that it sets */
    PASS_A_LINE,  /* pass 2: Cape 35           the values that a pass over the edges changes */
    VISIT_A_LINE, /* Holm: 2/7                 the node of a call, and its own values */
    EDGE_A_LINE,  /* Holm - Ness: 5            an edge that is taken, and its weight */
};

enum step_form step_form_of(const struct algorithm *algorithm);

/* The one whose values a line sets: the distance, or else what is counted down. */
static inline unsigned written_column(const struct algorithm *algorithm) {
    return algorithm->containers[OUTPUT].kind == NO_CONTAINER ? DISTANCE : OWN_COLUMN;
}

/* Whether its visits have the times of discovery and finishing. */
bool has_times(const struct trace *trace);

struct written_value {
    uint32_t node;
    double value; /* NaN where only the node is named */
};

/* What a marker takes a wrong line for. Unless she meant it, she went on from the right step. */
enum pen_slip {
    MEANT,
    WRONG_VALUE,
    WRONG_NODE, /* and the line has the one that she meant */
    LEFT_OUT,   /* and the marker has put it in */
};

struct written_step {
    uint32_t node, other;   /* NO_NODE where the form has none */
    double own[OWN_VALUES]; /* of a visit or an edge; NaN where there is none */
    size_t first, count;    /* of its values */
    bool was_shown;         /* to the student, so it is not her own */
    enum pen_slip slip;
};

/* An edge is the same from either end. */
static inline bool is_same_step(const struct written_step *a, const struct written_step *b) {
    return (a->node == b->node && a->other == b->other) ||
           (a->node == b->other && a->other == b->node);
}

/* It starts out zeroed. */
struct steps {
    struct written_step *lines;
    size_t count, capacity;
    struct written_value *values;
    size_t value_count, value_capacity;
    struct node_list order; /* of a topological sort, if she has written it out */
};

void steps_finish(struct steps *steps);
bool steps_add_line(struct steps *steps, uint32_t node, uint32_t other, struct error *error);
/* To the last line, in place of any that it has for that node. */
bool steps_set_value(struct steps *steps, uint32_t node, double value, struct error *error);
bool steps_copy_line(struct steps *steps, const struct steps *from, size_t index,
                     struct error *error);
void steps_truncate(struct steps *steps, size_t count);
/* The index of the first line of this node, or the count of lines. */
size_t steps_find_line(const struct steps *steps, uint32_t node);
/* To an earlier place. It is for visits, whose lines set no values. */
void steps_move_back(struct steps *steps, size_t index, size_t place);

/* How many lines a recorded trace makes, and its events for one of them. Number 0 is the set-up. */
size_t trace_count_lines(const struct trace *trace);
struct step step_of_line(const struct trace *trace, size_t number);
/* Adds all those lines. */
bool steps_of_trace(struct steps *steps, const struct trace *trace, struct error *error);

/* In these, `model` is the problem's own run, which gives the algorithm and the space. */

/* What stands before its colon, and all of it. */
struct phrase steps_line_head(const struct steps *steps, size_t index, const struct trace *model);
struct phrase steps_line_text(const struct steps *steps, size_t index, const struct trace *model);
void steps_write(FILE *out, const struct steps *steps, const struct trace *model);
/* Such as "cost". */
const char *steps_value_name(const struct trace *model);
/* What a student is to do, and how to write it. */
struct phrase steps_task(const struct trace *model);
struct phrase steps_how_to_write(const struct trace *model);

/* steps_reader.c. Fails, with its line, for what it cannot be sure of. */
bool steps_read(struct steps *steps, struct span text, const struct trace *model,
                struct error *error);

/* A run that does just what the first `count` lines say, to draw them. `stand_in` must last as long
 * as it. Whatever this returns, trace_finish must follow. */
bool steps_replay(struct trace *trace, struct algorithm *stand_in, const struct steps *steps,
                  size_t count, const struct trace *model, struct error *error);

/* steps_judge.c */

struct wrong_step {
    size_t number; /* from 1; one past the last line if lines are missing at the end */
    uint32_t node; /* that it is about; may be NO_NODE */
    struct phrase reason;
};

struct steps_ruling {
    struct trace trace; /* the algorithm's run, with the student's choices and slips taken over */
    size_t lines_run;   /* of that run's, by the end of the student's */
    size_t right, total;
    size_t missing; /* at the end */
    struct wrong_step *wrong;
    size_t wrong_count, wrong_capacity;
    size_t first_meant; /* the number of the first wrong line that is no slip of the pen, or 0 */
    bool has_only_wrong_numbers;
    size_t repeats, wrong_repeats;         /* values that are written though they do not change */
    const struct classic_mistake *mistake; /* that explains the wrong steps, or null */
};

/* While the work `goes_on`, it is no fault that the lines end. Whatever this returns,
 * steps_ruling_finish must follow. */
bool judge_steps(struct steps_ruling *ruling, const struct steps *steps, bool goes_on,
                 const struct trace *model, struct error *error);
void steps_ruling_finish(struct steps_ruling *ruling);

/* The right run that is closest to the student's choices. trace_finish must follow. */
bool run_like_steps(struct trace *trace, const struct steps *steps, const struct trace *model,
                    struct error *error);

/* Out of 100, which only work without a wrong step gets. */
unsigned steps_points(const struct steps_ruling *ruling);
/* For someone who made it with a pencil. */
struct phrase describe_mistake(const struct classic_mistake *mistake);
/* The lines `points:`, `first wrong step:` and `mistake:`, and what else is wrong. */
void write_steps_ruling(FILE *out, const struct steps_ruling *ruling);
