/* Builds the search's tree from the moves of a trace. */
#include "towerviz/trace/tree.h"

#include "towerviz/trace/replay.h"

/* An arrival or a skip, in the list of those that come from one arrival. Links count from 1. */
struct twig {
    uint32_t time, next;
    uint32_t first, last; /* of an arrival's own list */
    uint32_t order;       /* among the arrivals; NO_SLOT for a skip */
};

struct twigs {
    struct twig *all; /* the first stands for no arrival, and its list has the roots */
    size_t count, capacity;
    uint32_t arrivals;
};

static bool add_twig(struct twigs *twigs, uint32_t parent, struct twig twig) {
    struct twig *all = memory_grow(twigs->all, &twigs->capacity, twigs->count + 1, sizeof twig,
                                   &(struct error){0});
    if (!all)
        return false;
    twigs->all = all;
    const uint32_t index = (uint32_t)twigs->count++;
    all[index] = twig;
    *(all[parent].last ? &all[all[parent].last].next : &all[parent].first) = index;
    all[parent].last = index;
    return true;
}

/* Of a node that is in a queue twice, the arrival that is taken out gets the children. */
static bool gather(struct twigs *twigs, const struct trace *trace) {
    uint32_t *twig_of = memory_array(trace->space->node_count, sizeof *twig_of, &(struct error){0});
    const bool is_queue = frontier_of(trace->algorithm) == QUEUE;
    bool gathered = twig_of && add_twig(twigs, 0, (struct twig){.order = NO_SLOT});
    /* They would crowd out the tree where every edge is tried in every pass, or can be undone. */
    const bool shows_skips =
        frontier_of(trace->algorithm) != NO_CONTAINER && !trace->space->is_puzzle;
    uint32_t taken = 0;
    struct step rest = {trace, 0, trace->event_count};
    for (struct move move; gathered && step_take_move(&rest, &move);) {
        const uint32_t parent = move.from == NO_NODE ? 0 : is_queue ? taken : twig_of[move.from];
        if (move.kind == MOVE_POP && is_queue) {
            while (twigs->all[taken].time < trace->events[move.time].value || taken == 0)
                taken++;
        } else if (move_arrives(move)) {
            twig_of[move.node] = (uint32_t)twigs->count;
            gathered =
                add_twig(twigs, parent, (struct twig){move.time, .order = twigs->arrivals++});
        } else if (move.kind == MOVE_SKIP && !move.is_way_back && parent > 0 && shows_skips) {
            gathered = add_twig(twigs, parent, (struct twig){move.time, .order = NO_SLOT});
        }
    }
    free(twig_of);
    return gathered;
}

/* Until its turn comes, a slot's `time` is the number of its twig. */
static void add_children(struct tree *tree, const struct twigs *twigs, uint32_t twig, uint32_t slot,
                         struct branch *totals) {
    const struct branch before = *totals;
    for (uint32_t next = twigs->all[twig].first; next > 0; next = twigs->all[next].next) {
        if (twigs->all[next].order == NO_SLOT)
            tree->skips[totals->first_skip++] = twigs->all[next].time;
        else
            tree->slots[totals->first_child++] = (struct branch){next, .parent = slot};
    }
    if (slot != NO_SLOT)
        totals->first_row += (uint32_t)max_size(1, totals->first_child - before.first_child +
                                                       totals->first_skip - before.first_skip);
}

static void lay_out(struct tree *tree, const struct twigs *twigs) {
    struct branch totals = {0};
    uint32_t layer = 0;
    add_children(tree, twigs, 0, NO_SLOT, &totals);
    tree->layer_start[1] = totals.first_child;
    for (uint32_t slot = 0; slot <= tree->count; slot++) {
        struct branch *branch = &tree->slots[slot];
        const struct twig *twig = &twigs->all[branch->time];
        *branch = (struct branch){twig->time, branch->parent, totals.first_child, totals.first_skip,
                                  totals.first_row};
        if (slot == tree->layer_start[layer + 1])
            tree->layer_start[++layer + 1] = totals.first_child;
        if (slot == tree->count)
            break;
        tree->times[twig->order] = twig->time;
        tree->slot_of[twig->order] = slot;
        tree->last_layer = (uint32_t)max_size(tree->last_layer, layer + (twig->first > 0));
        add_children(tree, twigs, (uint32_t)(twig - twigs->all), slot, &totals);
    }
}

const struct tree *trace_tree(const struct trace *trace) {
    struct tree *tree = trace->tree;
    struct twigs twigs = {0};
    struct error error;
    if (!tree->slots && gather(&twigs, trace)) {
        const size_t count = tree->count = twigs.arrivals;
        tree->slots = memory_array(count + 1, sizeof *tree->slots, &error);
        tree->times = memory_array(count, sizeof *tree->times, &error);
        tree->slot_of = memory_array(count, sizeof *tree->slot_of, &error);
        tree->skips = memory_array(twigs.count - count, sizeof *tree->skips, &error);
        /* A run may have no arrival at all, and it still has one empty layer. */
        if (tree->slots && tree->times && tree->slot_of && tree->skips &&
            (tree->layer_start = memory_array(count + 3, sizeof *tree->layer_start, &error)))
            lay_out(tree, &twigs);
    }
    free(twigs.all);
    return tree->layer_start ? tree : NULL;
}
