#include "forest.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>

bool forest_init(struct forest *forest, const struct galaxy *galaxy, struct error *error) {
    forest->galaxy = galaxy;
    forest->joins = memory_array(galaxy->colony_count, sizeof *forest->joins, error);
    uint32_t *first = forest->first_join =
        memory_array(galaxy->colony_count + 1, sizeof *first, error);
    if (!first || !forest->joins)
        return false;
    for (uint32_t colony = 0; colony < galaxy->colony_count; colony++)
        first[galaxy->colonies[colony].parent] += galaxy->colonies[colony].joined != NEVER_JOINED;
    for (uint32_t colony = 1; colony <= galaxy->colony_count; colony++)
        first[colony] += first[colony - 1];
    for (uint32_t tick = galaxy->proposal_count; tick > 0; tick--)
        if (galaxy->proposals[tick - 1].verdict == VERDICT_BUILT)
            forest->joins[--first[proposal_merged(&galaxy->proposals[tick - 1]).root]] = tick;
    return true;
}

void forest_finish(struct forest *forest) {
    free(forest->first_join);
    free(forest->joins);
}

uint32_t forest_child_count(const struct forest *forest, uint32_t colony, uint32_t tick) {
    const uint32_t first = forest->first_join[colony];
    return (uint32_t)count_up_to(forest->joins + first, forest->first_join[colony + 1] - first,
                                 tick);
}

static const struct proposal *join_of(const struct forest *forest, uint32_t colony,
                                      uint32_t index) {
    return &forest->galaxy->proposals[forest->joins[forest->first_join[colony] + index] - 1];
}

uint32_t forest_child(const struct forest *forest, uint32_t colony, uint32_t index) {
    const struct proposal *join = join_of(forest, colony, index);
    return join->clusters[proposal_joiner(join)].root;
}

struct cluster forest_cluster(const struct forest *forest, uint32_t colony, uint32_t tick) {
    const uint32_t children = forest_child_count(forest, colony, tick);
    return children > 0 ? proposal_merged(join_of(forest, colony, children - 1))
                        : (struct cluster){colony, 1, forest->galaxy->first_wealths[colony]};
}
