#include "excerpt.h"

static uint32_t child_count(const struct bfs *bfs, uint32_t place) {
    return bfs->queue[place + 1].queued - bfs->queue[place].queued;
}

static uint32_t repeat_count(const struct bfs *bfs, uint32_t place) {
    return bfs->queue[place + 1].repeats - bfs->queue[place].repeats;
}

uint32_t excerpt_rows_of(const struct bfs *bfs, uint32_t place) {
    return (uint32_t)max_size(1, child_count(bfs, place) + repeat_count(bfs, place));
}

static bool add(struct excerpt *excerpt, struct leaf leaf) {
    if (excerpt->count == excerpt->room)
        return false;
    excerpt->leaves[excerpt->count++] = leaf;
    return true;
}

static bool add_repeats(struct excerpt *excerpt, const struct bfs *bfs, struct leaf leaf,
                        uint32_t skipped) {
    const struct graph *graph = bfs->graph;
    const uint32_t node = bfs->queue[leaf.place].node;
    uint32_t left = repeat_count(bfs, leaf.place);
    for (uint32_t i = graph->first_arc[node]; left > 0; i++) {
        if (!bfs_is_repeat(bfs, leaf.place, graph->arcs[i]))
            continue;
        left--;
        leaf.repeat = graph->arcs[i].to;
        if (skipped > 0)
            skipped--;
        else if (!add(excerpt, leaf))
            return false;
    }
    return true;
}

/* Walks the tree depth first, down to `deepest`, with the repeats of the places that `repeating`
 * took out. False if that needs too many rows. */
static bool try_whole(struct excerpt *excerpt, const struct bfs *bfs, uint32_t deepest,
                      struct step repeating) {
    struct leaf at = {bfs->layer_start[excerpt->first_layer], excerpt->first_layer, NO_NODE};
    bool is_new = true; /* as opposed to come back to from its last child */
    excerpt->count = 0;
    while (at.layer > excerpt->first_layer || at.place < bfs->layer_start[at.layer + 1]) {
        const struct visit *visit = &bfs->queue[at.place];
        const bool goes_on = at.layer < deepest;
        if (is_new && goes_on && child_count(bfs, at.place) > 0) {
            at = (struct leaf){visit->queued, at.layer + 1, NO_NODE};
            continue;
        }
        const bool repeats = goes_on && at.place >= repeating.from && at.place < repeating.to &&
                             repeat_count(bfs, at.place) > 0;
        if (repeats ? !add_repeats(excerpt, bfs, at, 0) : is_new && !add(excerpt, at))
            return false;
        is_new =
            at.layer == excerpt->first_layer || at.place + 1 < bfs->queue[visit->parent + 1].queued;
        at = is_new ? (struct leaf){at.place + 1, at.layer, NO_NODE}
                    : (struct leaf){visit->parent, at.layer - 1, NO_NODE};
    }
    return true;
}

/* Which of the finder's rows has the goal. */
static uint32_t goal_row(const struct bfs *bfs) {
    const struct visit *finder = &bfs->queue[bfs->finder];
    if (bfs->places[bfs->goal] >= finder->queued)
        return bfs->places[bfs->goal] - finder->queued;
    uint32_t row = child_count(bfs, bfs->finder);
    for (const struct arc *arc = &bfs->graph->arcs[bfs->graph->first_arc[finder->node]];
         arc->to != bfs->goal; arc++)
        row += bfs_is_repeat(bfs, bfs->finder, *arc);
    return row;
}

/* The row that should be in sight. In a crowd of dead ends, that is the first with something new.
 */
static uint32_t row_of_action(const struct graph_problem *problem, struct step step) {
    const struct bfs *bfs = &problem->bfs;
    if (step_lights_path(bfs, step))
        return problem->rows_before[bfs->finder] + goal_row(bfs);
    const uint32_t first_new = bfs->queue[step.from].queued;
    return problem
        ->rows_before[first_new < bfs->queue[step.to].queued ? bfs->queue[first_new].parent
                                                             : step.from];
}

static void choose_branches(struct excerpt *excerpt, const struct graph_problem *problem,
                            struct step step, uint32_t layer, int *shift) {
    const struct bfs *bfs = &problem->bfs;
    const uint32_t *before = problem->rows_before;
    const uint32_t end = bfs->layer_start[layer + 1];
    const uint32_t top = before[bfs->layer_start[layer]];
    const int followed =
        layer + 1 == step.tick ? (int)(row_of_action(problem, step) - top) - excerpt->room / 3 : 0;
    const uint32_t row = top + (uint32_t)diagram_window(followed, shift, excerpt->room - 1,
                                                        (int)(before[end] - top) - excerpt->room);
    uint32_t place = (uint32_t)count_up_to(before, end, row) - 1;
    for (uint32_t skipped = row - before[place]; place < end && excerpt->count < excerpt->room;
         place++, skipped = 0) {
        const uint32_t children = child_count(bfs, place);
        const struct leaf own = {place, layer, NO_NODE};
        for (uint32_t i = skipped;
             i < children &&
             add(excerpt, (struct leaf){bfs->queue[place].queued + i, layer + 1, NO_NODE});)
            i++;
        add_repeats(excerpt, bfs, own, skipped - (uint32_t)min_size(skipped, children));
        if (children + repeat_count(bfs, place) == 0)
            add(excerpt, own);
    }
}

static void choose_nodes(struct excerpt *excerpt, const struct bfs *bfs, uint32_t layer,
                         int *shift) {
    const uint32_t start = bfs->layer_start[layer];
    const uint32_t end = bfs->layer_start[layer + 1];
    uint32_t place = start + (uint32_t)diagram_window(0, shift, excerpt->room - 1,
                                                      (int)(end - start) - excerpt->room);
    while (place < end && add(excerpt, (struct leaf){place, layer, NO_NODE}))
        place++;
}

/* Best is room for all that is still to come, since then nothing moves from tick to tick. */
void excerpt_choose(struct excerpt *excerpt, const struct graph_problem *problem, struct step step,
                    int *shift) {
    const struct bfs *bfs = &problem->bfs;
    const uint32_t newest = (uint32_t)min_size(step.tick, excerpt->last_layer);
    excerpt->is_partial =
        !try_whole(excerpt, bfs, excerpt->last_layer, (struct step){0, 0, bfs->taken}) &&
        !try_whole(excerpt, bfs, excerpt->last_layer, step) &&
        !try_whole(excerpt, bfs, newest, step);
    if (!excerpt->is_partial) {
        *shift = 0;
        return;
    }
    excerpt->count = 0;
    if (newest > excerpt->first_layer)
        choose_branches(excerpt, problem, step, newest - 1, shift);
    else
        choose_nodes(excerpt, bfs, excerpt->first_layer, shift);
}
