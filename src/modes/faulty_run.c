/* A mistake beside the correct algorithm, on the problem or on the mistake's smallest example. */
#include "pair.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/referee/harm.h"
#include "towerviz/referee/referee.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NODES_SURVEYED = 1 << 16, /* in a larger space the menu does not try all mistakes first */
    MOST_OVERLAYS = 1 << 10,
};

struct faulty_run {
    struct pair pair; /* the correct algorithm is the first */
    const struct classic_mistake *mistake;
    struct problem *example; /* while it is shown in place of the problem */
    struct harm harm;
    struct fault fault;
    struct overlay overlays[MOST_OVERLAYS]; /* on the faulty side */
    uint32_t ticks[MOST_OVERLAYS];          /* from which each stands */
    size_t overlay_count;
};

static bool run_pair(struct pair *pair, struct problem *problem, struct known_mistake known,
                     struct progress *progress, struct error *error) {
    const struct algorithm *correct =
        algorithm_can_run(&known.mistake->faulty, problem->space, error)
            ? algorithm_to_trust(known.meant, problem->space, error)
            : NULL;
    return correct && pair_run(pair, problem, correct, &known.mistake->faulty, progress, error);
}

static bool may_do_harm(struct problem *problem, struct known_mistake known) {
    struct pair pair = {0};
    struct error error;
    if (problem->space->node_count > MOST_NODES_SURVEYED)
        return algorithm_can_run(&known.mistake->faulty, problem->space, &error);
    const bool does_harm = run_pair(&pair, problem, known, NULL, &error) &&
                           harm_of(pair.traces[FIRST], pair.traces[SECOND]).words.length > 0;
    pair_finish(&pair.comparison);
    return does_harm;
}

static void add_mistakes(const struct mode *mode, const struct algorithm *own, struct menu *menu) {
    for (const struct classic_mistake *mistake = own->mistakes; mistake && mistake->fault;
         mistake++)
        menu->items[menu->count++] = (struct menu_item){
            mistake->faulty.name, mistake->faulty.summary,
            may_do_harm(mode->problem, (struct known_mistake){mistake, own}) ? NULL : "not here"};
}

/* The algorithm's own, and those of its rival. */
static bool list(const struct mode *mode, struct menu *menu, struct error *error) {
    menu->heading = "Which mistake?";
    if (mode->problem->space->starts.count == 0)
        return error_set(error, "There is no start to search from.");
    const struct algorithm *own = mode->problem->trace.algorithm;
    while (!own->mistakes && (own->like || own->rival))
        own = own->like ? own->like : own->rival;
    own = own->mistakes ? own : mistake_numbered(0).meant;
    add_mistakes(mode, own, menu);
    if (usual_rival(own, mode->problem->space) != own)
        add_mistakes(mode, usual_rival(own, mode->problem->space), menu);
    return true;
}

static bool describe(const struct problem *problem, struct menu *menu) {
    const struct menu_item *item = &menu->items[menu->chosen];
    const struct classic_mistake *mistake =
        mistake_named(span_of(item->name), &(struct error){0}).mistake;
    const bool can_run = algorithm_can_run(&mistake->faulty, problem->space, &(struct error){0});
    menu->detail = phrase_of("%s", mistake->fault);
    menu->advice =
        phrase_of("%s", item->remark ? "Here it ends with a right answer all the same." : "");
    if (!can_run)
        menu->advice = phrase_of("It needs %s, so it runs on a small example.",
                                 problem->space->goals.count == 0 ? "a goal" : "an estimate");
    return can_run;
}

static bool knows(struct span name, struct error *error) {
    return mistake_named(name, error).mistake != NULL;
}

static void add_overlay(struct faulty_run *self, uint32_t node, enum outline outline,
                        uint32_t tick) {
    if (self->overlay_count == MOST_OVERLAYS)
        return;
    self->ticks[self->overlay_count] = tick;
    self->overlays[self->overlay_count++] = (struct overlay){node, {.outline = outline}};
}

/* Where a tree grows node by node, each node that joins it by another edge than it should. */
static void mark_wrong_parents(struct faulty_run *self) {
    const struct step end = step_at_end(self->pair.traces[FIRST]);
    const struct trace *faulty = self->pair.traces[SECOND];
    struct step rest = {faulty, 0, faulty->event_count};
    for (struct move move; step_take_move(&rest, &move);) {
        if (move.kind != MOVE_POP)
            continue;
        const struct node_state right = step_node(end, move.node);
        const struct node_state own = step_node(step_at_end(faulty), move.node);
        if (parent_in(&own) != parent_in(&right))
            add_overlay(self, move.node, OUTLINE_DIFFERS,
                        pair_tick_of(&self->pair, SECOND, move.time));
    }
}

/* A node is wrong from when it is pushed again, or at too great a distance. A cost is not final,
 * and so not wrong, until the node is taken out. Of those that were missed only the nearest are
 * marked, since all that lies behind them follows from that. */
static void mark_wrong_nodes(struct faulty_run *self) {
    const struct trace *correct = self->pair.traces[FIRST];
    const struct trace *faulty = self->pair.traces[SECOND];
    if (correct->algorithm->write_answer && frontier_of(correct->algorithm) == HEAP)
        mark_wrong_parents(self);
    if (correct->algorithm->write_answer || correct->is_cycle)
        return;
    struct step rest = {correct, 0,
                        faulty->path.count == 0 && !faulty->is_cut_off ? correct->event_count : 0};
    for (struct move move; step_take_move(&rest, &move);)
        if (move.kind == MOVE_PUSH && move.from != NO_NODE &&
            !is_set(faulty, DISTANCE, move.node) && is_set(faulty, DISTANCE, move.from))
            add_overlay(self, move.node, OUTLINE_MISSED,
                        pair_tick_of(&self->pair, FIRST, move.time));
    rest = (struct step){faulty, 0, faulty->event_count};
    for (struct move move; self->overlay_count < MOST_OVERLAYS && step_take_move(&rest, &move);) {
        const bool is_final =
            faulty->algorithm->counts_costs ? move.kind == MOVE_POP : move_arrives(move);
        if ((move_repeats(faulty, move) && !faulty->algorithm->pass) ||
            (is_final && !faulty->algorithm->pass && is_set(correct, DISTANCE, move.node) &&
             correct->algorithm->promise &&
             is_less(get(correct, DISTANCE, move.node),
                     trace_distance_at(faulty, move.node, move.time))))
            add_overlay(self, move.node, OUTLINE_DIFFERS,
                        pair_tick_of(&self->pair, SECOND, move.time));
    }
    if (faulty->path.count > 0 && self->harm.node == NO_NODE)
        add_overlay(self, faulty->path.nodes[faulty->path.count - 1], OUTLINE_DIFFERS,
                    pair_tick_of(&self->pair, SECOND, faulty->event_count));
}

/* The referee holds the faulty run to the correct one's own order, as the two are drawn. */
static bool find_first_fault(struct faulty_run *self, struct error *error) {
    const struct trace *faulty = self->pair.traces[SECOND];
    struct transcript transcript = {.terms = EXACTLY};
    struct ruling ruling = {0};
    const bool judged = transcript_add_trace(&transcript, faulty, faulty->expanded, error) &&
                        referee(&ruling, self->pair.traces[FIRST]->algorithm,
                                self->pair.problem->space, &transcript, error);
    uint32_t steps = 0;
    for (size_t i = 0; i < min_size(ruling.accepted + !ruling.fault.is_left_out, transcript.count);
         i++)
        steps += !transcript.claims[i].is_push;
    /* The referee speaks of pushes and pops, which say nothing of the other algorithms' faults. */
    const struct algorithm *correct = self->pair.traces[FIRST]->algorithm;
    const bool is_of_frontier =
        (has_joiners(correct) && !correct->picks_its_starts) ||
        (ruling.fault.name && strcmp(ruling.fault.name, "not-deepest") == 0);
    /* Nor do they say why a search has stopped at its goal, where it only seems to skip work. */
    const bool has_stopped = faulty->path.count > 0 && steps >= faulty->expanded;
    self->fault = is_of_frontier && !has_stopped ? ruling.fault : (struct fault){0};
    self->pair.comparison.first_tick =
        ruling.fault.name ? pair_tick_of(&self->pair, SECOND, step_numbered(faulty, steps).from)
                          : self->pair.comparison.last_tick;
    free(transcript.claims);
    ruling_finish(&ruling);
    return judged;
}

static bool open_run(struct comparison *comparison, const struct mode *mode, const char *name,
                     bool on_example, struct error *error) {
    struct faulty_run *self = (struct faulty_run *)comparison;
    const struct known_mistake known = mistake_named(span_of(name), error);
    self->mistake = known.mistake;
    if (known.mistake && on_example)
        self->example =
            problem_of_text(mode->problem->lesson->example_lesson, known.mistake->example, error);
    if (!known.mistake || (on_example && !self->example) ||
        !run_pair(&self->pair, on_example ? self->example : mode->problem, known, mode->progress,
                  error))
        return false;
    self->harm = harm_of(self->pair.traces[FIRST], self->pair.traces[SECOND]);
    if (self->harm.words.length > 0)
        mark_wrong_nodes(self);
    return find_first_fault(self, error);
}

static void draw(struct comparison *comparison, const struct mode *mode, struct view *views,
                 struct scene *scene) {
    const struct faulty_run *self = (struct faulty_run *)comparison;
    const struct trace *correct = self->pair.traces[FIRST];
    struct overlay overlays[MOST_OVERLAYS + 1];
    struct frame faulty = pair_frame(&self->pair, SECOND, mode->position);
    faulty.overlays = overlays;
    if (self->harm.words.length > 0 && mode->position == comparison->first_tick &&
        self->fault.name && !self->fault.is_left_out)
        overlays[faulty.overlay_count++] =
            (struct overlay){self->fault.node, {.outline = OUTLINE_DIFFERS}};
    for (size_t i = 0; i < self->overlay_count; i++)
        if (self->ticks[i] <= mode->position)
            overlays[faulty.overlay_count++] = self->overlays[i];
    const bool ignores_costs =
        correct->space->is_weighted && correct->algorithm->promise == FEWEST_STEPS;
    const struct phrase title =
        phrase_of("%s%s", correct->algorithm->title, ignores_costs ? ", for fewest steps" : "");
    const struct pair_side sides[] = {
        {pair_frame(&self->pair, FIRST, mode->position), "Correct", title.text},
        {faulty, self->mistake->faulty.name, NULL}};
    if (self->example) /* the key that changes the view knows only the problem */
        self->example->view = mode->problem->view;
    pair_draw(sides, views, scene);
}

/* The notes may ask a question that the fault would answer, so they stay until it has shown. */
static void add_panels(const struct comparison *comparison, const struct mode *mode,
                       struct panels *panels) {
    const struct faulty_run *self = (const struct faulty_run *)comparison;
    const bool has_shown = mode->position >= comparison->first_tick;
    if (mode_notes(mode) && !self->example && !has_shown)
        panels_add_prose(panels, 0, ROLE_ACCENT, mode_notes(mode));
    else if (self->harm.words.length == 0 && !mode->is_exported &&
             mode->position == mode->last_position)
        panels_add_prose(panels, 0, ROLE_ACCENT,
                         mode_hint_or(mode,
                                      "Press Enter for a small example on which it goes wrong.",
                                      "It goes wrong on its small example."));
    else if (has_shown)
        panels_add_prose(panels, 0, ROLE_PLAIN,
                         phrase_of("The cure: %s", self->mistake->cure).text);
}

static struct phrase narrate(const struct comparison *comparison, const struct mode *mode) {
    const struct faulty_run *self = (const struct faulty_run *)comparison;
    if (mode->position == mode->last_position)
        return phrase_of("The code %s.", self->harm.words.length > 0
                                             ? self->harm.words.text
                                             : "got a right answer here all the same");
    if (mode->position < comparison->first_tick)
        return phrase_of("Tick %u: so far the two searches agree.", mode->position);
    if (mode->position == comparison->first_tick && self->fault.name)
        return phrase_of("Tick %u: %s", mode->position, self->fault.reason.text);
    return phrase_of("%s", self->mistake->fault);
}

static void finish(struct comparison *comparison) {
    pair_finish(comparison);
    problem_free(((struct faulty_run *)comparison)->example);
}

const struct comparison_type faulty_run = {
    sizeof(struct faulty_run), open_run, draw, narrate, add_panels, finish, list, describe, knows};
