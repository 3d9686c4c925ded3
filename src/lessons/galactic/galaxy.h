/* Union-find on colonies, with a record of every proposal. The smaller cluster joins the larger,
 * which keeps each tree shallow. Paths are not compressed, so a link never changes once made, and
 * the forest at any tick is the links made up to it. Colonies are numbered from 0 here. */
#pragma once

#include "towerviz/base/reader.h"

enum {
    GALAXY_MAX_COUNT = 2000000 /* of colonies, and of proposals */
};

#define NEVER_JOINED UINT32_MAX

enum verdict {
    VERDICT_UNNECESSARY,
    VERDICT_IMPOSSIBLE,
    VERDICT_BUILT,
};

const char *verdict_name(enum verdict verdict);

struct cluster {
    uint32_t root, size;
    uint64_t wealth;
};

/* Tick t decides proposals[t - 1]. */
struct proposal {
    uint32_t colonies[2];
    uint64_t cost;
    enum verdict verdict;
    struct cluster clusters[2]; /* that the two colonies were in before this tick */
};

struct colony {
    uint32_t parent;
    uint32_t joined;        /* the tick at which it got its parent, or NEVER_JOINED */
    struct cluster cluster; /* as it was when this colony was last its root */
};

/* It starts out zeroed. */
struct galaxy {
    struct colony *colonies;
    uint64_t *first_wealths;
    struct proposal *proposals;
    uint32_t colony_count, proposal_count;
};

/* Decides each proposal as it is read. */
bool galaxy_read(struct reader *reader, struct galaxy *galaxy);
void galaxy_finish(struct galaxy *galaxy);

/* Fills in the next proposal's verdict and carries it out. False if the wealth would overflow. */
bool galaxy_decide(struct galaxy *galaxy, struct proposal *proposal);

uint32_t galaxy_root(const struct galaxy *galaxy, uint32_t colony, uint32_t tick);

/* Of a proposal that was built: which of its two clusters joined the other, and what they became.
 */
int proposal_joiner(const struct proposal *proposal);
struct cluster proposal_merged(const struct proposal *proposal);

/* The forest from above, as it was at any tick. Only drawing needs it. It starts out zeroed. */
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
