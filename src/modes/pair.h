/* Two traces of one problem, side by side and in step: each tick takes the same number of steps on
 * both sides. Two searches against each other are a pair, and so is a mistake beside the correct
 * search. */
#pragma once

#include "towerviz/modes/traced.h"

enum side {
    FIRST,
    SECOND,
    SIDE_COUNT,
};

/* It starts out zeroed, and must not be moved. */
struct pair {
    struct comparison comparison;
    struct problem *problem;
    const struct trace *traces[SIDE_COUNT]; /* the problem's own, or one of `made` */
    struct trace made[SIDE_COUNT];
    uint32_t steps_a_tick;
};

/* Whatever this returns, pair_finish must follow. A null algorithm leaves its side to the caller.
 */
bool pair_run(struct pair *pair, struct problem *problem, const struct algorithm *first,
              const struct algorithm *second, struct progress *progress, struct error *error);
void pair_finish(struct comparison *pair);

/* The tick by the end of which a side has come to that time. */
uint32_t pair_tick_of(const struct pair *pair, enum side side, uint32_t time);

/* A side that has ended stays at its last step. */
struct frame pair_frame(const struct pair *pair, enum side side, uint32_t tick);

struct pair_side {
    struct frame frame;
    const char *name;
    const char *remark; /* after the name; may be null */
};

/* Each figure under its name and its counts. */
void pair_draw(const struct pair_side sides[SIDE_COUNT], struct view views[SIDE_COUNT],
               struct scene *scene);
