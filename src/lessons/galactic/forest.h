/* The union-find forest from above, as it was at any tick. Only drawing needs it. */
#pragma once

#include "galaxy.h"

/* It starts out zeroed. */
struct forest {
    const struct galaxy *galaxy;
    /* The ticks at which a colony got its children go from joins[first_join[colony]] to just before
     * first_join[colony + 1], earliest first. */
    uint32_t *first_join;
    uint32_t *joins;
};

bool forest_init(struct forest *forest, const struct galaxy *galaxy, struct error *error);
void forest_finish(struct forest *forest);

uint32_t forest_child_count(const struct forest *forest, uint32_t colony, uint32_t tick);
uint32_t forest_child(const struct forest *forest, uint32_t colony, uint32_t index);

/* The colony and those below it. The wealth means something only at a root. */
struct cluster forest_cluster(const struct forest *forest, uint32_t colony, uint32_t tick);
