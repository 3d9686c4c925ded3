/* The boards of one layer, or one board of a best game, beside a table of the layers. */
#pragma once

#include "study.h"

void pegs_draw_layer(const struct problem *problem, uint32_t tick, const struct view *view,
                     struct scene *scene);
void pegs_draw_game(const struct problem *problem, uint32_t jumps, const struct view *view,
                    struct scene *scene);
