/* Predict, then reveal: which node leaves next, and which join? The order of the frontier is never
 * shown here, since it would answer the next question. */
#include "shared.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/next_step.h"
#include "towerviz/lessons/quiz.h"

#include <stdlib.h>

enum {
    MOST_LISTED = 48,
    LIST_MOST_ROWS = 5,
    JOINS_HUE = 5,  /* green */
    LEAVES_HUE = 7, /* pink */
};

struct predict_mode {
    struct mode mode;
    struct guesses guesses;
    uint32_t stroke; /* what the current drag guesses: MOVE_JOINS, or OWNER_NOBODY to unmark */
};

static const struct trace *trace_of(const struct mode *mode) {
    return &problem_of(mode)->run.trace;
}

static struct step step_shown(const struct mode *mode) {
    return step_of_pop(trace_of(mode), quiz_step(mode));
}

static struct phrase name_of(const struct trace *trace, uint32_t visit) {
    return space_name(trace->space, trace->visits[visit].node);
}

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    return trace_tick_of_pops(trace_of(mode), position / 2);
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    return 2 * trace_of(mode)->tick_ends[tick];
}

static struct reply enter(struct mode *mode, const char *argument) {
    (void)argument;
    return quiz_enter(mode, trace_of(mode)->tick_ends[mode->position], trace_of(mode)->expanded);
}

/* The node that is marked as leaving, or NO_NODE. */
static uint32_t marked_leaver(struct guess_range marks) {
    for (const struct guess *guess = marks.first; guess != marks.end; guess++)
        if (guess->owner == MOVE_LEAVES)
            return guess->place;
    return NO_NODE;
}

/* Only a node that is waiting can leave, and only another can join, so one key marks both. */
static struct reply mark(struct mode *mode, enum gesture gesture) {
    struct predict_mode *self = (struct predict_mode *)mode;
    const struct step step = step_shown(mode);
    const uint32_t node = node_of_id(problem_of(mode), mode->cursor);
    const uint32_t asked = quiz_step(mode) + 1;
    if (gesture == GESTURE_MOVE || node == NO_NODE)
        return reply_of(REPLY_DONE);
    if (asked > step.trace->expanded)
        return reply_text(REPLY_SAY, phrase_of("That was the last step. Home starts again."));
    const bool waits = step_state_of(step, step_visit_of(step, node)) == NODE_WAITING;
    if (gesture == GESTURE_PRESS)
        self->stroke =
            guesses_owner(&self->guesses, asked, node) == MOVE_JOINS ? OWNER_NOBODY : MOVE_JOINS;
    struct error error;
    bool is_kept = true;
    if (!waits) {
        is_kept = guesses_set(&self->guesses, (struct guess){asked, node, self->stroke}, &error);
    } else if (gesture == GESTURE_PRESS) {
        const uint32_t old = marked_leaver(guesses_of_tick(&self->guesses, asked));
        is_kept = guesses_set(&self->guesses, (struct guess){asked, old, OWNER_NOBODY}, &error) &&
                  (old == node ||
                   guesses_set(&self->guesses, (struct guess){asked, node, MOVE_LEAVES}, &error));
    }
    return is_kept ? reply_seek(2 * asked - 1) : reply_error(&error);
}

/* Of the step that has just been revealed. It has no verdicts if that was not guessed at, or if
 * memory ran out. judgement_finish must follow. */
static struct judgement latest_judgement(const struct mode *mode) {
    struct judgement judgement = {0};
    if (!quiz_is_asking(mode) && quiz_step(mode) > 0)
        judge_next_step(&judgement, trace_of(mode), quiz_step(mode),
                        &((const struct predict_mode *)mode)->guesses, &(struct error){0});
    return judgement;
}

static struct score total_score(const struct predict_mode *self) {
    struct score total = {0};
    for (size_t i = 0; i < self->guesses.count; i++) {
        const uint32_t dequeue = self->guesses.items[i].tick;
        if (dequeue > quiz_step(&self->mode) ||
            (i > 0 && self->guesses.items[i - 1].tick == dequeue))
            continue;
        struct judgement judgement;
        judge_next_step(&judgement, trace_of(&self->mode), dequeue, &self->guesses,
                        &(struct error){0});
        total.right += judgement.score.right;
        total.missed += judgement.score.missed;
        total.wrong += judgement.score.wrong;
        judgement_finish(&judgement);
    }
    return total;
}

static struct phrase explain_leaver(const struct judgement *judgement, struct verdict verdict) {
    const struct trace *trace = judgement->before.trace;
    const struct search *search = trace->search;
    const struct visit first = trace->visits[judgement->taken];
    const struct phrase name = name_of(trace, judgement->taken);
    if (verdict.result == GUESS_MISSED) {
        static const char *const reasons[] = {[FRONTIER_QUEUE] = "has waited longest",
                                              [FRONTIER_STACK] = "is the newest",
                                              [FRONTIER_HEAP] = "ranks lowest"};
        return phrase_of("Missed: %s leaves, since it %s.", name.text, reasons[search->frontier]);
    }
    const uint32_t chosen = step_visit_of(judgement->before, verdict.node);
    struct phrase text = phrase_of("Not %s: ", name_of(trace, chosen).text);
    if (search->frontier == FRONTIER_HEAP)
        phrase_add(&text, "it has %s, and %s only %s.", describe_rank(trace, chosen).text,
                   name.text, cost_text(rank_of(trace, judgement->taken).priority).text);
    else if (first.parent == NO_VISIT)
        phrase_add(&text, "%s is a %s, and joined first.", name.text,
                   first.is_backward ? "goal" : "start");
    else
        phrase_add(&text, "%s joined %s, when %s left.", name.text,
                   search->frontier == FRONTIER_STACK ? "later" : "earlier",
                   name_of(trace, first.parent).text);
    return text;
}

static struct phrase explain_joiner(const struct judgement *judgement, struct verdict verdict) {
    const struct trace *trace = judgement->before.trace;
    const struct phrase u = name_of(trace, judgement->taken);
    const struct phrase v = space_name(trace->space, verdict.node);
    const bool is_known = step_visit_of(judgement->before, verdict.node) != NO_VISIT;
    if (verdict.result == GUESS_MISSED)
        return phrase_of(is_known ? "Missed: %s joins again, since the way by %s is cheaper."
                                  : "Missed: %s joins, as a new neighbour of %s.",
                         v.text, u.text);
    if (!space_has_node(trace->space, verdict.node))
        return phrase_of("Not %s: it is a wall.", v.text);
    if (visit_is_goal(trace, judgement->taken))
        return phrase_of("Not %s: %s is the goal, so the search ends.", v.text, u.text);
    if (is_known)
        return phrase_of("Not %s: it has been taken out already.", v.text);
    return phrase_of("Not %s: it is no neighbour of %s.", v.text, u.text);
}

static struct phrase explain_error(const struct judgement *judgement, struct verdict verdict) {
    return (verdict.move == MOVE_LEAVES ? explain_leaver : explain_joiner)(judgement, verdict);
}

static struct phrase narrate(struct mode *mode) {
    const struct search_problem *problem = problem_of(mode);
    const struct trace *trace = trace_of(mode);
    const uint32_t shown = quiz_step(mode);
    if (quiz_is_asking(mode))
        return phrase_of("Which %s leaves the %s next, and which of its neighbours join?%s",
                         problem->words->node, frontier_name(trace->search),
                         mode_hint(mode, " PageDown reveals."));
    if (shown == 0 && !mode->is_exported)
        return phrase_of("PageDown asks about step 1.");
    struct judgement judgement = latest_judgement(mode);
    struct phrase text = {0};
    for (size_t i = 0; i < judgement.count; i++)
        if (judgement.verdicts[i].result != GUESS_RIGHT &&
            judgement.verdicts[i].node == node_of_id(problem, mode->cursor))
            text = explain_error(&judgement, judgement.verdicts[i]);
    if (text.length == 0 && shown > 0 && judgement.taken != trace->pops[shown - 1])
        text = phrase_of("%s is right too, in another order, and your marks are judged by it. Here "
                         "%s leaves first.",
                         name_of(trace, judgement.taken).text,
                         name_of(trace, trace->pops[shown - 1]).text);
    judgement_finish(&judgement);
    return text.length > 0
               ? text
               : phrase_of("Step %u: %s", shown,
                           narrate_step(moment_at(problem, &problem->run, step_shown(mode))).text);
}

static struct guess_range marks_asked(const struct mode *mode) {
    return quiz_is_asking(mode)
               ? guesses_of_tick(&((const struct predict_mode *)mode)->guesses, quiz_step(mode) + 1)
               : (struct guess_range){0};
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct search_problem *problem = problem_of(mode);
    struct judgement judgement = latest_judgement(mode);
    const struct guess_range asked = marks_asked(mode);
    struct moment moment = moment_at(problem, &problem->run, step_shown(mode));
    const struct style styles[] = {[MOVE_LEAVES] = diagram_style(ROLE_FRONTIER, LEAVES_HUE),
                                   [MOVE_JOINS] = diagram_style(ROLE_FRONTIER, JOINS_HUE)};
    struct mark *marks = memory_array(judgement.count + guess_range_size(asked) + 1, sizeof *marks,
                                      &(struct error){0});
    scene->incomplete |= !marks;
    for (size_t i = 0; marks && i < judgement.count; i++)
        marks[moment.mark_count++] = (struct mark){
            judgement.verdicts[i].node, .outline = quiz_outline(judgement.verdicts[i].result)};
    for (const struct guess *guess = asked.first; marks && guess != asked.end; guess++)
        marks[moment.mark_count++] =
            (struct mark){guess->place, .badge = BADGE_GUESS, .style = &styles[guess->owner]};
    moment.marks = marks;
    moment.cursor = node_of_id(problem, mode->cursor);
    moment_draw(moment, view, scene);
    free(marks);
    judgement_finish(&judgement);
}

static void draw_marks(const struct mode *mode, struct flow *flow, struct scene *scene) {
    const struct space *space = trace_of(mode)->space;
    const struct guess_range marks = marks_asked(mode);
    const uint32_t leaver = marked_leaver(marks);
    if (marks.first == marks.end) {
        flow_paragraph(flow, scene, style_of(ROLE_FAINT),
                       "Answer aloud, or mark first, with Enter or a click: the one that leaves, "
                       "and those that join.");
        return;
    }
    struct phrase text =
        phrase_of("Leaves: %s\nJoin:", leaver == NO_NODE ? "?" : space_name(space, leaver).text);
    for (const struct guess *guess = marks.first; guess != marks.end; guess++)
        if (guess->owner == MOVE_JOINS)
            phrase_add(&text, " %s", space_name(space, guess->place).text);
    flow_paragraph(flow, scene, style_bold(ROLE_ACCENT), text.text);
}

static void draw_list(struct phrase heading, struct phrase items, struct flow *flow,
                      struct scene *scene) {
    const int rows = text_count_lines(span_of(items.text), flow->column.width);
    struct rect area = flow_take(flow, 1 + min_int(rows, LIST_MOST_ROWS));
    struct rect line = rect_cut_top(&area, 1);
    scene_text(scene, &line, style_of(ROLE_FAINT), span_of(heading.text));
    scene_paragraph(scene, &area, style_of(ROLE_PLAIN), items.text);
}

/* The order in a queue or a stack follows from that in which the parents left. */
static void draw_history(struct step step, struct flow *flow, struct scene *scene) {
    const uint32_t pops = trace_pops_by(step.trace, step.to);
    struct phrase items = {0};
    for (uint32_t count = 1; count <= min_size(pops, MOST_LISTED); count++) {
        const struct phrase more = phrase_of(
            "%s %s", name_of(step.trace, step.trace->pops[pops - count]).text, items.text);
        if (text_count_lines(span_of(more.text), flow->column.width) > LIST_MOST_ROWS)
            break;
        items = more;
    }
    if (pops > 0)
        draw_list(phrase_of("Taken out, the latest last"), items, flow, scene);
}

/* What each waits with, in the order of the nodes and not that of the heap. */
static void draw_heap(struct step step, struct flow *flow, struct scene *scene) {
    const struct search *search = step.trace->search;
    uint32_t nodes[MOST_LISTED];
    const uint32_t waiting = step_frontier(step, nodes, MOST_LISTED);
    const size_t count = min_size(waiting, MOST_LISTED);
    for (size_t i = 0; i < count; i++)
        nodes[i] = step.trace->visits[nodes[i]].node;
    qsort(nodes, count, sizeof *nodes, compare_uint32);
    struct phrase items = {0};
    for (size_t i = 0; i < count; i++) {
        const uint32_t visit = step_visit_of(step, nodes[i]);
        phrase_add(&items, "‹%s›", name_of(step.trace, visit).text);
        if (search->ranks_by_distance)
            phrase_add(&items, "%s%s", cost_text(step.trace->visits[visit].distance).text,
                       search->uses_estimate ? "+" : "");
        if (search->uses_estimate)
            phrase_add(&items, "%s", cost_text(rank_of(step.trace, visit).estimate).text);
        phrase_add(&items, " ");
    }
    const char *with_estimate = search->ranks_by_distance ? "cost + estimate" : "estimate";
    if (count > 0)
        draw_list(phrase_of("Unsorted, with %s", search->uses_estimate ? with_estimate : "cost"),
                  items, flow, scene);
}

static void draw_verdicts(const struct judgement *judgement, struct flow *flow,
                          struct scene *scene) {
    quiz_draw_latest(judgement->score, flow_take(flow, 1), scene);
    struct reasons reasons = {flow_take(flow, flow->rest.height),
                              .left = judgement->score.missed + judgement->score.wrong};
    for (size_t i = 0; i < judgement->count && !reasons.is_full; i++)
        if (judgement->verdicts[i].result != GUESS_RIGHT)
            reasons_add(&reasons, explain_error(judgement, judgement->verdicts[i]), scene);
    reasons_end(&reasons, scene);
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    const struct step step = step_shown(mode);
    const struct search *search = step.trace->search;
    struct judgement judgement = latest_judgement(mode);
    struct flow flow = flow_in(area);
    struct rect line = flow_take(&flow, 1);
    scene_print(scene, &line, style_bold(ROLE_ACCENT), "%s  ", search->title);
    if (!mode->is_exported)
        quiz_draw_total(total_score((struct predict_mode *)mode), line, scene);
    if (judgement.count > 0) {
        draw_verdicts(&judgement, &flow, scene);
    } else {
        (search->frontier == FRONTIER_HEAP ? draw_heap : draw_history)(step, &flow, scene);
        if (mode->shows_notes && mode->problem->notes && guess_range_size(marks_asked(mode)) == 0)
            flow_paragraph(&flow, scene, style_of(ROLE_ACCENT), mode->problem->notes);
        if (!step_is_last(step) && !mode->is_exported)
            draw_marks(mode, &flow, scene);
    }
    judgement_finish(&judgement);
}

static void finish(struct mode *mode) {
    guesses_finish(&((struct predict_mode *)mode)->guesses);
}

static const struct key_row keys[] = {CURSOR_KEY_ROW, MARK_KEY_ROW};

const struct mode_type next_step_mode = {
    .name = "predict",
    .title = "Predict",
    .opener = QUIZ_OPENER,
    .keys = KEY_TABLE(keys),
    .pointing = PAINTS_BY_CURSOR,
    .panel_rows = 6,
    .size = sizeof(struct predict_mode),
    .enter = enter,
    .point = mark,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
    .finish = finish,
};
