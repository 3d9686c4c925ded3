#include "study.h"

#include "lessons/list.h"

#include <inttypes.h>
#include <stdlib.h>

static bool fill(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct galaxy *galaxy = &((struct galactic_problem *)problem)->galaxy;
    const bool solved = galaxy_read(reader, galaxy);
    (void)loading;
    problem->last_tick = galaxy->proposal_count;
    return solved;
}

static struct problem *solve(struct input *input, struct loading *loading) {
    return diagram_solve(&galactic_lesson, sizeof(struct galactic_problem), input, loading, fill);
}

static void free_problem(struct problem *problem) {
    struct galactic_problem *own = (struct galactic_problem *)problem;
    forest_finish(&own->forest);
    galaxy_finish(&own->galaxy);
    free(own);
}

static void write_answer(const struct problem *problem, FILE *out) {
    const struct galaxy *galaxy = &galactic_of(problem)->galaxy;
    for (uint32_t i = 0; i < galaxy->proposal_count; i++)
        fprintf(out, "%s\n", verdict_name(galaxy->proposals[i].verdict));
}

static void write_cluster(FILE *out, struct cluster cluster) {
    fprintf(out, "cluster %u: size %u, wealth %" PRIu64 "\n", cluster.root + 1, cluster.size,
            cluster.wealth);
}

static void write_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    const struct galaxy *galaxy = &galactic_of(problem)->galaxy;
    if (tick == 0) {
        for (uint32_t colony = 0; colony < galaxy->colony_count; colony++)
            write_cluster(out, (struct cluster){colony, 1, galaxy->first_wealths[colony]});
        return;
    }
    const struct proposal *proposal = &galaxy->proposals[tick - 1];
    fprintf(out, "%u %u %" PRIu64 " %s\n", proposal->colonies[0] + 1, proposal->colonies[1] + 1,
            proposal->cost, verdict_name(proposal->verdict));
    if (proposal->verdict == VERDICT_BUILT)
        write_cluster(out, proposal_merged(proposal));
}

static bool prepare(struct problem *problem, struct loading *loading) {
    struct galactic_problem *own = (struct galactic_problem *)problem;
    return forest_init(&own->forest, &own->galaxy, &loading->error);
}

static struct phrase narrate(const struct problem *problem, uint32_t tick) {
    const struct galaxy *galaxy = &galactic_of(problem)->galaxy;
    if (tick == 0)
        return phrase_of("Tick 0: each colony is a cluster of its own, and its own root.");
    const struct proposal *proposal = &galaxy->proposals[tick - 1];
    const struct cluster *both = proposal->clusters;
    struct phrase text = phrase_of("Tick %u: %s. ", tick, verdict_name(proposal->verdict));
    if (proposal->verdict == VERDICT_UNNECESSARY) {
        phrase_add(&text,
                   "%u and %u both lead up to the root %u, so they are in one cluster already.",
                   proposal->colonies[0] + 1, proposal->colonies[1] + 1, both[0].root + 1);
    } else if (proposal->verdict == VERDICT_IMPOSSIBLE) {
        const int poor = both[0].wealth < proposal->cost ? 0 : 1;
        phrase_add(&text,
                   "The cluster of %u has $%" PRIu64 ", which is less than the cost of $%" PRIu64
                   ".",
                   proposal->colonies[poor] + 1, both[poor].wealth, proposal->cost);
    } else {
        const struct cluster joiner = both[proposal_joiner(proposal)];
        const struct cluster merged = proposal_merged(proposal);
        phrase_add(&text,
                   "Root %u (size %u) joins root %u (size %u).\nBoth pay the cost: $%" PRIu64
                   " + $%" PRIu64 " - 2 × $%" PRIu64 " = $%" PRIu64 ".",
                   joiner.root + 1, joiner.size, merged.root + 1, merged.size - joiner.size,
                   both[0].wealth, both[1].wealth, proposal->cost, merged.wealth);
    }
    return text;
}

const struct lesson galactic_lesson = {
    .name = "galactic",
    .endings = (const char *const[]){".galactic", NULL},
    .legend = "Each cluster is a tree, with its wealth above its root. Arrowheads mark the two "
              "colonies of the proposal.",
    .solve = solve,
    .free = free_problem,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .prepare = prepare,
    .draw_figure = galactic_draw,
    .narrate = narrate,
};
