/* A lecture's plan is the file plan.md beside its maps. Its tables have a row for each map, which
 * tells the slides where to stop, and the page what the answer is. */
#pragma once

#include "towerviz/base/phrase.h"

#include <stdint.h>

enum {
    PLAN_MOST_STOPS = 8
};

/* What the plan says of one map. Whatever it does not say is empty. */
struct plan {
    struct phrase lecture; /* the title of the whole */
    struct phrase question, answer;
    uint32_t stops[PLAN_MOST_STOPS]; /* in presses of a clicker, from the map's start */
    int stop_count;
};

/* The map's row is the one with the number that its file's name starts with. */
struct plan plan_of_map(const char *path);
