/* The galactic lesson: the forest, beside the list of proposals. */
#include "draw.h"

#include "towerviz/modes/mode.h"
#include "towerviz/scene/diagram.h"

#include <inttypes.h>

struct galactic_problem {
    struct problem problem;
    struct galaxy galaxy;
    struct forest forest;
};

static const struct galactic_problem *galactic_of(const struct problem *problem) {
    return (const struct galactic_problem *)problem;
}

static bool load(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct galactic_problem *own = (struct galactic_problem *)problem;
    const bool solved = galaxy_read(reader, &own->galaxy);
    problem->last_tick = own->galaxy.proposal_count;
    return solved && (loading->purpose != FOR_DRAWING ||
                      forest_init(&own->forest, &own->galaxy, &loading->error));
}

static void finish(struct problem *problem) {
    struct galactic_problem *own = (struct galactic_problem *)problem;
    forest_finish(&own->forest);
    galaxy_finish(&own->galaxy);
}

static bool write_answer(const struct problem *problem, FILE *out, struct error *error) {
    (void)error;
    const struct galaxy *galaxy = &galactic_of(problem)->galaxy;
    for (uint32_t i = 0; i < galaxy->proposal_count; i++)
        fprintf(out, "%s\n", verdict_name(galaxy->proposals[i].verdict));
    return true;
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

static struct phrase narrate(struct mode *mode) {
    const struct problem *problem = mode->problem;
    const uint32_t tick = mode->position;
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

static void draw_proposals(const struct galaxy *galaxy, uint32_t tick, struct rect side,
                           struct scene *scene) {
    struct rect line = rect_cut_top(&side, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Proposals");
    const int first =
        clamp_int((int)tick - 1 - side.height / 2, 0, (int)galaxy->proposal_count - side.height);
    for (uint32_t i = (uint32_t)first; i < galaxy->proposal_count && side.height > 0; i++) {
        const struct proposal *proposal = &galaxy->proposals[i];
        struct style style = style_of(i < tick ? ROLE_PLAIN : ROLE_FAINT);
        if (i + 1 == tick)
            style = style_bold(ROLE_SELECTED);
        line = rect_cut_top(&side, 1);
        scene_fill(scene, line, style);
        if (i < tick)
            scene_print_right(scene, &line, style, " %s", verdict_name(proposal->verdict));
        scene_print(scene, &line, style, "%u-%u $%" PRIu64, proposal->colonies[0] + 1,
                    proposal->colonies[1] + 1, proposal->cost);
    }
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct galactic_problem *own = galactic_of(mode->problem);
    struct rect area = view->pane;
    struct rect foot = rect_cut_bottom(&area, 1);
    struct rect side = diagram_cut_side(&area, FOREST_LEAST_WIDTH, scene);
    diagram_draw_notes(mode->problem->notes, &side, scene);
    draw_proposals(&own->galaxy, mode->position, side, scene);
    const uint32_t left = forest_draw(&own->forest, mode->position, view, area, scene);
    if (left > 0)
        scene_print(scene, &foot, style_of(ROLE_ACCENT), "+%u more cluster%s  ", left,
                    plural(left));
    diagram_key(scene, &foot, style_bold(ROLE_PLAIN), "$", "wealth, above the root");
    diagram_key(scene, &foot, diagram_style(ROLE_FRONTIER, 0), "‹1›", "in this proposal");
}

static const struct mode_type plain_mode = {.name = "plain", .draw = draw, .narrate = narrate};

const struct lesson galactic_lesson = {
    .name = "galactic",
    .endings = (const char *const[]){".galactic", NULL},
    .legend = "Each cluster is a tree, with its wealth above its root. Dashes mark the two "
              "colonies of the proposal.",
    .size = sizeof(struct galactic_problem),
    .load = load,
    .finish = finish,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .modes = (const struct mode_type *const[]){&plain_mode, NULL},
};
