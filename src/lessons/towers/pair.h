/* A wrong record beside the right one, with the differences marked. */
#pragma once

#include "study.h"
#include "towerviz/exercises/compare.h"

struct pair {
    const struct board *right;
    struct board wrong;
    struct comparison comparison;
};

/* Takes over `wrong`. Whatever this returns, pair_finish must follow. */
bool pair_init(struct pair *pair, const struct board *right, struct record *wrong,
               struct progress *progress, struct error *error);
void pair_finish(struct pair *pair);

/* The view must be of a figure with a twin. */
void pair_draw(const struct pair *pair, const char *wrong_name, uint32_t tick,
               const struct view *view, struct scene *scene);
