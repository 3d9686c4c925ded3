/* What the two halves of Predict share: predict_work.c changes the student's work, and predict.c
 * shows it. */
#pragma once

#include "towerviz/modes/traced.h"
#include "towerviz/referee/steps.h"

enum {
    UNDO = ACTION_OF_MODE,
    BESIDE,
    ANOTHER,
    MOST_UNDOS = 64,
};

struct predict_mode {
    struct mode mode;
    bool is_homework;  /* then there are no verdicts, and nothing is revealed */
    struct steps work; /* up to her last line */
    struct undo {
        struct steps work;
        uint32_t position;
    } undos[MOST_UNDOS];
    size_t undo_count;
    /* Of all her lines, and the lines of its run, which go on where hers end. */
    struct steps_ruling ruling;
    struct steps rest;
    size_t touched;      /* the number of the line that the last press changed */
    uint32_t touched_at; /* and the position that this led to */
    uint32_t first_end;  /* of an edge that is half picked; or NO_NODE */
    struct trace right;  /* while it is shown beside her run */
};

static inline struct problem *problem_of(const struct predict_mode *self) {
    return self->mode.own_problem ? self->mode.own_problem : self->mode.problem;
}

static inline const struct trace *model_of(const struct predict_mode *self) {
    return &problem_of(self)->trace;
}

static inline enum step_form form_of(const struct predict_mode *self) {
    return step_form_of(model_of(self)->algorithm);
}

static inline bool is_asking(const struct mode *mode) {
    return mode->position % 2 == 1;
}

static inline bool is_beside(const struct predict_mode *self) {
    return self->right.algorithm != NULL;
}

/* Where a line of the right run stands among the student's, which go on with those. */
static inline size_t number_in_rest(const struct predict_mode *self, size_t number) {
    return number - self->work.count + self->ruling.lines_run;
}

/* Her first so many lines, and past her last one those that are revealed. */
bool predict_copy_lines(struct steps *copy, const struct predict_mode *self, size_t count,
                        struct error *error);
/* In a copy of the first `count` lines. */
void predict_hide_later_times(struct steps *copy, const struct predict_mode *self, size_t count);
/* After any change to her work. */
struct reply predict_review(struct predict_mode *self, size_t position);
struct reply predict_press(struct mode *mode, enum gesture gesture);
struct reply predict_act(struct mode *mode, int action, const char *answer);
void predict_forget_work(struct predict_mode *self);
