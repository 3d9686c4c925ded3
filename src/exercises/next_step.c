#include "towerviz/exercises/next_step.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>

static const double rounding = 1e-12; /* of decimals, as the searches allow for it */

bool visit_is_goal(const struct trace *trace, uint32_t visit) {
    return space_is_goal(trace->space, trace->visits[visit].node) &&
           !trace->space->stops_at_sight && !trace->visits[visit].is_backward &&
           !trace->search->picks_its_starts;
}

/* In a queue or a stack, the order of neighbours only shuffles the children of one parent. */
static bool can_take_place_of(const struct trace *trace, uint32_t visit, uint32_t taken) {
    if (trace->search->frontier == FRONTIER_HEAP)
        return rank_of(trace, visit).priority * (1 - rounding) <= rank_of(trace, taken).priority;
    return trace->visits[visit].parent == trace->visits[taken].parent &&
           trace->visits[visit].is_backward == trace->visits[taken].is_backward;
}

/* One that is waiting can move up, but does not join. Under A* one that has left can come back. */
static bool joins(struct step before, struct visit from, const struct arc *arc) {
    const uint32_t known = step_visit_of(before, arc->to);
    return known == NO_VISIT ||
           (before.trace->search->ranks_by_distance &&
            step_state_of(before, known) == NODE_FINISHED &&
            from.distance + arc->cost < before.trace->visits[known].distance * (1 - rounding));
}

static bool ends_search(struct step before, struct visit from, const struct arc *arc) {
    const uint32_t known = step_visit_of(before, arc->to);
    if (known == NO_VISIT)
        return false;
    const struct visit other = before.trace->visits[known];
    return before.trace->search == &bipartite_search ? other.distance == from.distance
                                                     : other.is_backward != from.is_backward;
}

struct joiners {
    uint32_t *nodes; /* sorted, and each once */
    size_t count;
    bool are_optional; /* an arc ends the search, and any of them may come before it */
};

static bool find_joiners(struct joiners *joiners, struct step before, uint32_t taken,
                         struct error *error) {
    const struct trace *trace = before.trace;
    const struct visit from = trace->visits[taken];
    struct arc room[MAZE_MOST_ARCS];
    const struct arcs arcs = trace->space->arcs(trace->space, from.node,
                                                from.is_backward ? BACKWARDS : trace->way, room);
    uint32_t *nodes = memory_array((size_t)(arcs.end - arcs.first) + 1, sizeof *nodes, error);
    *joiners = (struct joiners){.nodes = nodes};
    if (!nodes || visit_is_goal(trace, taken))
        return nodes != NULL;
    size_t count = 0;
    for (const struct arc *arc = arcs.first; arc < arcs.end; arc++) {
        joiners->are_optional |= ends_search(before, from, arc);
        if (joins(before, from, arc))
            nodes[count++] = arc->to;
    }
    qsort(nodes, count, sizeof *nodes, compare_uint32);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || nodes[i] != nodes[i - 1])
            nodes[joiners->count++] = nodes[i];
    return true;
}

static void add(struct judgement *judgement, struct verdict verdict) {
    judgement->verdicts[judgement->count++] = verdict;
    judgement->score.right += verdict.result == GUESS_RIGHT;
    judgement->score.missed += verdict.result == GUESS_MISSED;
    judgement->score.wrong += verdict.result == GUESS_WRONG;
}

/* It may change which visit counts as taken. */
static struct verdict judge_leaver(struct judgement *judgement, struct guess_range marks) {
    const struct trace *trace = judgement->before.trace;
    for (const struct guess *guess = marks.first; guess != marks.end; guess++) {
        if (guess->owner != MOVE_LEAVES)
            continue;
        const uint32_t visit = step_visit_of(judgement->before, guess->place);
        const bool is_right = step_state_of(judgement->before, visit) == NODE_WAITING &&
                              can_take_place_of(trace, visit, judgement->taken);
        judgement->taken = is_right ? visit : judgement->taken;
        return (struct verdict){guess->place, MOVE_LEAVES, is_right ? GUESS_RIGHT : GUESS_WRONG};
    }
    return (struct verdict){trace->visits[judgement->taken].node, MOVE_LEAVES, GUESS_MISSED};
}

bool judge_next_step(struct judgement *judgement, const struct trace *trace, uint32_t dequeue,
                     const struct guesses *guesses, struct error *error) {
    const struct guess_range marks = guesses_of_tick(guesses, dequeue);
    *judgement =
        (struct judgement){step_of_pop(trace, dequeue - 1), .taken = trace->pops[dequeue - 1]};
    if (marks.first == marks.end)
        return true;
    const struct verdict leaver = judge_leaver(judgement, marks);
    struct joiners joiners;
    if (!find_joiners(&joiners, judgement->before, judgement->taken, error))
        return false;
    judgement->verdicts = memory_array(1 + (size_t)(marks.end - marks.first) + joiners.count,
                                       sizeof *judgement->verdicts, error);
    if (judgement->verdicts) {
        add(judgement, leaver);
        for (const struct guess *guess = marks.first; guess != marks.end; guess++) {
            const bool is_right = bsearch(&guess->place, joiners.nodes, joiners.count,
                                          sizeof *joiners.nodes, compare_uint32) != NULL;
            if (guess->owner == MOVE_JOINS)
                add(judgement, (struct verdict){guess->place, MOVE_JOINS,
                                                is_right ? GUESS_RIGHT : GUESS_WRONG});
        }
        for (size_t i = 0; i < joiners.count && !joiners.are_optional; i++)
            if (guesses_owner(guesses, dequeue, joiners.nodes[i]) != MOVE_JOINS)
                add(judgement, (struct verdict){joiners.nodes[i], MOVE_JOINS, GUESS_MISSED});
    }
    free(joiners.nodes);
    return judgement->verdicts != NULL;
}

void judgement_finish(struct judgement *judgement) {
    free(judgement->verdicts);
    *judgement = (struct judgement){0};
}
