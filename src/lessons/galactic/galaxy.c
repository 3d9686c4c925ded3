#include "galaxy.h"

#include "towerviz/base/memory.h"

#include <inttypes.h>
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

/* On one line or on several. */
static bool read_wealths(struct reader *reader, struct galaxy *galaxy) {
    for (uint32_t i = 0; i < galaxy->colony_count; i++) {
        uint64_t *wealth = &galaxy->first_wealths[i];
        if ((reader->rest.length == 0 &&
             !reader_need_item(reader, i, galaxy->colony_count, "wealth")) ||
            !reader_number(reader, reader_word(reader), "a wealth", 0, INT64_MAX, wealth))
            return false;
        galaxy->colonies[i] = (struct colony){i, NEVER_JOINED, {i, 1, *wealth}};
    }
    return reader->rest.length == 0 ||
           reader_fail(reader, reader_word(reader),
                       "the line goes on after wealth %u; is there one for each colony?",
                       galaxy->colony_count);
}

static bool read_proposal(struct reader *reader, struct galaxy *galaxy) {
    struct proposal *proposal = &galaxy->proposals[galaxy->proposal_count];
    struct span words[3];
    if (!reader_words(reader, words, 3, "a proposal, as 'a b cost'"))
        return false;
    for (int i = 0; i < 2; i++) {
        uint64_t colony = 0;
        if (!reader_number(reader, words[i], "a colony", 1, galaxy->colony_count, &colony))
            return false;
        proposal->colonies[i] = (uint32_t)colony - 1;
    }
    return reader_number(reader, words[2], "a cost", 0, INT64_MAX, &proposal->cost) &&
           (galaxy_decide(galaxy, proposal) ||
            reader_fail(reader, words[0],
                        "overflow: the new cluster's wealth is above %" PRId64
                        ", the limit of 64 bits",
                        INT64_MAX));
}

bool galaxy_read(struct reader *reader, struct galaxy *galaxy) {
    const char *counts = "the counts of colonies and proposals, as 'n m'";
    struct span words[2];
    uint64_t colonies = 0;
    uint64_t proposals = 0;
    if (!reader_need_line(reader, counts) || !reader_words(reader, words, 2, counts) ||
        !reader_number(reader, words[0], "the count of colonies", 1, GALAXY_MAX_COUNT, &colonies) ||
        !reader_number(reader, words[1], "the count of proposals", 0, GALAXY_MAX_COUNT, &proposals))
        return false;
    galaxy->colony_count = (uint32_t)colonies;
    galaxy->colonies = memory_array((size_t)colonies, sizeof *galaxy->colonies, reader->error);
    galaxy->first_wealths =
        memory_array((size_t)colonies, sizeof *galaxy->first_wealths, reader->error);
    galaxy->proposals = memory_array((size_t)proposals, sizeof *galaxy->proposals, reader->error);
    if (!galaxy->colonies || !galaxy->first_wealths || !galaxy->proposals ||
        !read_wealths(reader, galaxy))
        return false;
    for (uint64_t i = 0; i < proposals; i++)
        if (!reader_need_item(reader, i, proposals, "proposal") || !read_proposal(reader, galaxy))
            return false;
    return reader_need_end(reader, "as many proposals as its count says");
}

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
