/* One sentence on what a step of the search on a graph did. */
#pragma once

#include "study.h"

struct phrase narrate_layer(const struct graph_problem *problem, struct step step);
struct phrase narrate_dequeue(const struct graph_problem *problem, struct step step);
