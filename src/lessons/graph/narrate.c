#include "narrate.h"

#include "towerviz/base/text.h"

enum {
    MOST_NAMED = 3,
    MOST_NAMES_WIDTH = 40,
};

/* Their names if those are few and short, and otherwise how many they are. */
static struct phrase name_places(const struct graph_problem *problem, uint32_t from, uint32_t to) {
    const uint32_t count = to - from;
    struct phrase names = {0};
    for (uint32_t i = 0; i < count && count <= MOST_NAMED; i++)
        phrase_add(&names, "%s%s", list_separator(i, count), bfs_name(&problem->bfs, from + i));
    if (names.length > 0 && text_width(span_of(names.text)) <= MOST_NAMES_WIDTH)
        return names;
    return phrase_of("%u %s%s", count, problem->words->node, plural(count));
}

static struct phrase describe(const struct graph_problem *problem, struct step step) {
    const struct bfs *bfs = &problem->bfs;
    const struct visit *before = &bfs->queue[step.from];
    const struct visit *after = &bfs->queue[step.to];
    if (step.to == 0)
        return phrase_of("the queue starts with %s.", name_places(problem, 0, after->queued).text);
    if (step_is_last(bfs, step))
        return problem->words->conclude(problem);
    const uint32_t repeats = after->repeats - before->repeats;
    struct phrase text =
        phrase_of("%s leave%s the queue", name_places(problem, step.from, step.to).text,
                  step.to - step.from == 1 ? "s" : "");
    if (after->queued == before->queued)
        phrase_add(&text, ". Nothing joins it");
    else
        phrase_add(&text, ". %s join%s it at distance %u",
                   name_places(problem, before->queued, after->queued).text,
                   after->queued - before->queued == 1 ? "s" : "", step.tick);
    if (repeats > 0)
        phrase_add(&text, ", and %u %s%s lead%s to a %s already seen", repeats,
                   problem->words->edge, plural(repeats), repeats == 1 ? "s" : "",
                   problem->words->node);
    phrase_add(&text, ".");
    return text;
}

struct phrase narrate_layer(const struct graph_problem *problem, struct step step) {
    return phrase_of("Tick %u: %s", step.tick, describe(problem, step).text);
}

struct phrase narrate_dequeue(const struct graph_problem *problem, struct step step) {
    return phrase_of("Step %u: %s", step.to, describe(problem, step).text);
}
