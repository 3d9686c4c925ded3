/* Two runs on one problem, side by side and in step: each tick takes the same number of nodes out
 * on both sides. Two searches against each other are a pair, and so is a mistake beside the correct
 * search. */
#pragma once

#include "shared.h"

enum side {
    FIRST,
    SECOND,
    SIDE_COUNT,
};

/* It starts out zeroed, and must not be moved. */
struct pair {
    const struct search_problem *problem;
    const struct run *runs[SIDE_COUNT]; /* the problem's own, or one of `made` */
    struct run made[SIDE_COUNT];
    uint32_t pops_a_tick, last_tick;
};

/* Whatever this returns, pair_finish must follow. */
bool pair_init(struct pair *pair, struct search_problem *problem, const struct search *first,
               const struct search *second, struct progress *progress, struct error *error);
void pair_finish(struct pair *pair);

static inline const struct trace *pair_trace(const struct pair *pair, enum side side) {
    return &pair->runs[side]->trace;
}

/* Gives the mode the pair's two figures and its timeline, in place of a menu. */
void pair_show(const struct pair *pair, struct mode *mode);

/* The tick by the end of which so many have been taken out on a side. */
uint32_t pair_tick_of(const struct pair *pair, uint32_t pops);

/* A side that has ended stays at its last step. */
struct moment pair_moment(const struct pair *pair, enum side side, uint32_t tick);

struct pair_side {
    struct moment moment;
    const char *name;
    const char *remark; /* after the name; may be null */
};

/* Each figure under its name and its counts. */
void pair_draw(const struct pair_side sides[SIDE_COUNT], struct view views[SIDE_COUNT],
               struct scene *scene);

/* Two costs that differ, with enough digits to show it. */
struct phrase costs_with(double a, const char *between, double b);
