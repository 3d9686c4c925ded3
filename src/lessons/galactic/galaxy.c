#include "galaxy.h"

#include <stdlib.h>

const char *verdict_name(enum verdict verdict) {
    static const char *const names[] = {[VERDICT_UNNECESSARY] = "UNNECESSARY",
                                        [VERDICT_IMPOSSIBLE] = "IMPOSSIBLE",
                                        [VERDICT_BUILT] = "BUILT"};
    return names[verdict];
}

uint32_t galaxy_root(const struct galaxy *galaxy, uint32_t colony, uint32_t tick) {
    while (galaxy->colonies[colony].joined <= tick)
        colony = galaxy->colonies[colony].parent;
    return colony;
}

int proposal_joiner(const struct proposal *proposal) {
    return proposal->clusters[0].size < proposal->clusters[1].size ? 0 : 1;
}

/* Each pays before they are added, so that only a result that is too large overflows. */
struct cluster proposal_merged(const struct proposal *proposal) {
    const struct cluster *both = proposal->clusters;
    return (struct cluster){both[1 - proposal_joiner(proposal)].root, both[0].size + both[1].size,
                            (both[0].wealth - proposal->cost) + (both[1].wealth - proposal->cost)};
}

bool galaxy_decide(struct galaxy *galaxy, struct proposal *proposal) {
    const uint32_t tick = ++galaxy->proposal_count;
    struct cluster *both = proposal->clusters;
    for (int i = 0; i < 2; i++)
        both[i] = galaxy->colonies[galaxy_root(galaxy, proposal->colonies[i], tick)].cluster;
    if (both[0].root == both[1].root) {
        proposal->verdict = VERDICT_UNNECESSARY;
        return true;
    }
    if (both[0].wealth < proposal->cost || both[1].wealth < proposal->cost) {
        proposal->verdict = VERDICT_IMPOSSIBLE;
        return true;
    }
    const struct cluster merged = proposal_merged(proposal);
    struct colony *joiner = &galaxy->colonies[both[proposal_joiner(proposal)].root];
    proposal->verdict = VERDICT_BUILT;
    joiner->parent = merged.root;
    joiner->joined = tick;
    galaxy->colonies[merged.root].cluster = merged;
    return merged.wealth <= INT64_MAX;
}

void galaxy_finish(struct galaxy *galaxy) {
    free(galaxy->colonies);
    free(galaxy->first_wealths);
    free(galaxy->proposals);
}
