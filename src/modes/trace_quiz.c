/* The question about a trace: what does the next step take, and what joins? The order of the
 * frontier is never shown here, since it would be the answer. */
#include "towerviz/modes/traced.h"
#include "towerviz/referee/referee.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/trace/sentences.h"

#include <stdlib.h>

/* Only a node that is waiting can leave, and only another can join, so one key marks both. */
static bool mark(struct frame frame, enum gesture gesture, uint32_t *brush, uint32_t *stroke,
                 struct guesses *guesses, struct error *error) {
    const struct algorithm *algorithm = frame.step.trace->algorithm;
    const uint32_t owner = guesses_owner(guesses, frame.cursor);
    *brush = has_joiners(algorithm) && step_node(frame.step, frame.cursor).standing != WAITING
                 ? GUESS_JOINS
                 : GUESS_TAKEN;
    if (gesture == GESTURE_PRESS)
        *stroke = owner == GUESS_JOINS ? OWNER_NOBODY : GUESS_JOINS;
    if (*brush == GUESS_JOINS || gesture != GESTURE_PRESS)
        return *brush != GUESS_JOINS || guesses_set(guesses, frame.cursor, *stroke, error);
    size_t taken = 0;
    uint32_t oldest = NO_ID;
    for (size_t i = guesses->marked; i-- > 0;) {
        taken += guesses->items[i].owner == GUESS_TAKEN;
        oldest = guesses->items[i].owner == GUESS_TAKEN ? guesses->items[i].id : oldest;
    }
    const bool is_full = taken == (frontier_of(algorithm) == EDGES ? 2 : 1);
    if (owner == GUESS_TAKEN)
        return guesses_set(guesses, frame.cursor, OWNER_NOBODY, error);
    return guesses_set(guesses, is_full ? oldest : NO_ID, OWNER_NOBODY, error) &&
           guesses_set(guesses, frame.cursor, GUESS_TAKEN, error);
}

static struct tile look(const struct problem *problem, struct guess guess) {
    (void)problem;
    return (struct tile){diagram_style(ROLE_FRONTIER, guess.owner == GUESS_TAKEN ? PINK : GREEN),
                         .badge = BADGE_GUESS};
}

static bool judge(struct guesses *guesses, struct problem *problem, uint32_t step,
                  struct error *error) {
    return judge_next_step(guesses, &problem->trace, problem->space, step, error);
}

static struct phrase ask(const struct problem *problem, uint32_t step) {
    const struct container *frontier = &problem->trace.algorithm->containers[FRONTIER];
    const char *noun = problem->space->nouns.node;
    (void)step;
    if (frontier->kind == EDGES)
        return phrase_of("Which edge is tried next? It is marked by its two ends.");
    if (!has_joiners(problem->trace.algorithm))
        return phrase_of("Which %s is %s next?", noun,
                         frontier->kind == CALLS ? "discovered" : "taken");
    return phrase_of("Which %s leaves the %s next, and which of its neighbours join?", noun,
                     frontier->name);
}

static struct phrase explain_taken(struct step step, struct guess guess) {
    const struct trace *trace = step.trace;
    const struct step before = {trace, step.from, step.from};
    const struct claim due = claim_of_step(trace, trace_steps_by(trace, step.from + 1));
    const struct phrase name = space_name(trace->space, due.node);
    const uint32_t parent = parent_in((struct node_state[]){step_node(step, due.node)});
    struct phrase text = guess.result == GUESS_MISSED ? phrase_of("Missed: ")
                                                      : step_say(before, "Not {x}: ", guess.id);
    if (due.other != NO_NODE)
        phrase_add(&text, "%s",
                   step_say((struct step){trace, step.from, step.from + 1},
                            "the cheapest edge left joins {u} and {v}, at {w}.", 0)
                       .text);
    else if (!has_joiners(trace->algorithm) && parent != NO_NODE)
        phrase_add(&text, "%s is next, as a new neighbour of %s.", name.text,
                   space_name(trace->space, parent).text);
    else if (guess.result == GUESS_MISSED || !has_joiners(trace->algorithm))
        phrase_add(&text, "%s goes next, as %s.", name.text,
                   has_joiners(trace->algorithm) ? describe_first(trace->algorithm) : "a start");
    else if (frontier_of(trace->algorithm) == HEAP)
        phrase_add(
            &text, "%s, and %s only %s.", step_say(before, "it has {rank[x]}", guess.id).text,
            name.text,
            cost_text(rank_at(trace, due.node, step_node(before, due.node).values[DISTANCE])).text);
    else if (parent == NO_NODE)
        phrase_add(&text, "%s is a %s, and joined first.", name.text,
                   space_is_start(trace->space, due.node) ? "start" : "goal");
    else
        phrase_add(&text, "%s joined %s, when %s left.", name.text,
                   frontier_of(trace->algorithm) == STACK ? "later" : "earlier",
                   space_name(trace->space, parent).text);
    return text;
}

static struct phrase explain(struct frame frame, const struct guesses *guesses,
                             struct guess guess) {
    const struct trace *trace = frame.step.trace;
    if (guess.owner == GUESS_TAKEN)
        return explain_taken(frame.step, guess);
    const struct phrase u = space_name(trace->space, guesses->taken);
    const struct phrase v = space_name(trace->space, guess.id);
    const bool is_known =
        step_node((struct step){trace, 0, frame.step.from}, guess.id).standing != UNSEEN;
    if (guess.result == GUESS_MISSED)
        return phrase_of(is_known ? "Missed: %s joins again, since the way by %s is cheaper."
                                  : "Missed: %s joins, as a new neighbour of %s.",
                         v.text, u.text);
    if (!space_has_node(trace->space, guess.id))
        return phrase_of("Not %s: it is a wall.", v.text);
    if (is_known)
        return phrase_of("Not %s: it has been taken out already.", v.text);
    if (step_shows_path(frame.step) && space_is_goal(trace->space, guesses->taken))
        return phrase_of("Not %s: %s is the goal, so the search ends.", v.text, u.text);
    return phrase_of("Not %s: it is no neighbour of %s.", v.text, u.text);
}

/* The order in a queue or a stack follows from that in which the parents left. */
static void add_history(struct step step, struct panels *panels) {
    const uint32_t count = trace_steps_by(step.trace, step.to);
    const uint32_t most = 20;
    if (count == 0 || frontier_of(step.trace->algorithm) == EDGES)
        return;
    panels_add(panels, (struct panel){PANEL_LIST, 1,
                                      has_joiners(step.trace->algorithm) ? "Taken out" : "So far",
                                      .remark = "the latest last"});
    for (uint32_t number = count - (uint32_t)min_size(count, most) + 1; number <= count; number++)
        panels_add_text(panels, style_of(ROLE_PLAIN),
                        space_name(step.trace->space, claim_of_step(step.trace, number).node).text);
}

/* What each waits with, in the order of the nodes and not that of the heap. */
static void add_heap(struct step step, struct panels *panels) {
    const struct container *heap = &step.trace->algorithm->containers[FRONTIER];
    struct waiting items[PANEL_MOST_ITEMS];
    const size_t total = step_waiting(step, FRONTIER, items, COUNT_OF(items));
    const size_t count = min_size(total, COUNT_OF(items));
    qsort(items, count, sizeof *items, compare_uint32);
    panels_add(panels, (struct panel){PANEL_LIST, 1, "Unsorted", .total = total,
                                      .remark = heap->of_estimate == 0  ? "with cost"
                                                : heap->of_distance > 0 ? "with cost + estimate"
                                                                        : "with estimate"});
    for (const struct waiting *item = items; item < items + count; item++) {
        struct phrase detail =
            heap->of_distance > 0 ? cost_text(item->rank - item->estimate) : (struct phrase){0};
        if (heap->of_estimate > 0)
            phrase_add(&detail, "%s%s", detail.length > 0 ? "+" : "",
                       cost_text(item->estimate).text);
        panels_add_cell(panels, (struct panel_cell){space_name(step.trace->space, item->node).text,
                                                    .detail = detail.text, .badge = BADGE_FRESH});
    }
}

static void add_panels(struct frame frame, const struct guesses *guesses, uint32_t brush,
                       struct panels *panels) {
    const struct trace *trace = frame.step.trace;
    const bool has_both = has_joiners(trace->algorithm);
    struct phrase marks[] = {[GUESS_TAKEN] = phrase_of(has_both ? "Leaves:" : "Next:"),
                             [GUESS_JOINS] = phrase_of("Join:")};
    (void)brush;
    (frontier_of(trace->algorithm) == HEAP ? add_heap : add_history)(frame.step, panels);
    if (guesses && guesses->marked == 0)
        panels_add_prose(panels, 3, ROLE_FAINT,
                         has_both ? "Answer aloud, or mark first, with Enter or a click: the one "
                                    "that leaves, and those that join."
                                  : "Answer aloud, or mark first, with Enter or a click.");
    if (!guesses || guesses->marked == 0)
        return;
    for (const struct guess *guess = guesses->items; guess < guesses->items + guesses->marked;
         guess++)
        phrase_add(&marks[guess->owner], " %s", space_name(trace->space, guess->id).text);
    panels_add(panels, (struct panel){PANEL_PROSE, .rank = 0});
    for (size_t i = 0; i < 1U + has_both; i++)
        panels_add_text(panels, style_bold(ROLE_ACCENT), marks[i].text);
}

const struct quiz trace_quiz = {mark, look, judge, ask, explain, .add_panels = add_panels};
