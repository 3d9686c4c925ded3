/* Marks lines that set values, while the real algorithm runs. After a slip the algorithm goes on
 * from the student's own choice and values, so that the slip costs only its step. */
#include "marker.h"

#include "towerviz/trace/sentences.h"
#include "towerviz/trace/work.h"

/* A cost with a square root in it is right to one decimal. */
static bool is_same_value(double written, double due) {
    const double thousandths = 1000 * due;
    const bool is_endless = fabs(thousandths - round(thousandths)) > 1e-6;
    return fabs(written - due) <= (is_endless ? 0.051 : 1e-9 * fmax(1, fabs(due)));
}

static double value_now(const struct trace *t, uint32_t node) {
    const unsigned column = written_column(t->algorithm);
    return is_set(t, column, node) ? get(t, column, node) : NAN;
}

static const struct written_value *value_in(const struct marker *self,
                                            const struct written_step *line, uint32_t node) {
    for (size_t i = line->first; i < line->first + line->count; i++)
        if (self->steps->values[i].node == node)
            return &self->steps->values[i];
    return NULL;
}

/* Whether a later line takes the node out; if `at_once`, before any gives it a value. */
static bool is_taken_later(const struct marker *self, uint32_t node, bool at_once) {
    for (size_t i = self->next; i < self->steps->count; i++) {
        if (self->steps->lines[i].node == node)
            return true;
        if (at_once && value_in(self, &self->steps->lines[i], node))
            return false;
    }
    return false;
}

/* A heap may give out a stale entry, or at the end a node that nothing reached. */
static bool is_idle(const struct marker *self, const struct trace *t,
                    const struct written_step *line, bool is_over) {
    for (size_t i = line->first; i < line->first + line->count; i++)
        if (!is_same_value(self->steps->values[i].value, value_now(t, self->steps->values[i].node)))
            return false;
    return line->node == NO_NODE ||
           (frontier_of(t->algorithm) == HEAP &&
            (is_closed(t, line->node) || (is_over && !is_set(t, DISTANCE, line->node))));
}

static void blame(struct marker *self, struct trace *t, size_t number, uint32_t node,
                  struct phrase reason) {
    marker_blame(self, number, node, reason);
    t->is_over |= !self->takes_over;
}

static struct phrase why_first(const struct trace *t, uint32_t due, uint32_t other) {
    const struct phrase name = space_name(t->space, due);
    if (frontier_of(t->algorithm) != HEAP)
        return phrase_of("%s should go first, as it has waited longer.", name.text);
    const double distances[] = {get(t, DISTANCE, due), get(t, DISTANCE, other)};
    if (!is_less(rank_at(t, due, distances[0]), rank_at(t, other, distances[1])))
        return phrase_of("%s should go first, in the stated order of equals.", name.text);
    return phrase_of("%s should go first: it has %s, against %s.", name.text,
                     describe_rank(t, due, distances[0]).text,
                     cost_text(rank_at(t, other, distances[1])).text);
}

/* Lines whose node does not wait cannot be run, and are passed over. */
static void pass_over_lines(struct marker *self, struct trace *t, uint32_t due) {
    for (; self->next < self->steps->count && !t->is_over; self->next++) {
        const struct written_step *line = &self->steps->lines[self->next];
        if (line->node == due || is_waiting(t, line->node))
            return;
        if (is_idle(self, t, line, false))
            continue;
        self->ruling->total++;
        self->ruling->has_only_wrong_numbers = false;
        const bool has_left = step_node(step_at_end(t), line->node).standing == FINISHED;
        blame(self, t, self->next + 1, line->node,
              phrase_of(has_left ? "%s is taken out again, though it has left the %s."
                                 : "%s is taken out, but is not in the %s.",
                        space_name(t->space, line->node).text,
                        t->algorithm->containers[FRONTIER].name));
    }
}

static void count_missing(struct marker *self, struct trace *t, struct phrase reason,
                          uint32_t node) {
    self->line = NULL;
    self->ruling->total++;
    if (self->ruling->missing++ == 0 && !self->goes_on)
        marker_blame(self, self->steps->count + 1, node, reason);
    t->is_over |= !self->takes_over;
}

static uint32_t choose(struct guide *guide, struct trace *t, uint32_t due) {
    struct marker *self = (struct marker *)guide;
    pass_over_lines(self, t, due);
    const struct phrase name = space_name(t->space, due);
    if (self->next == self->steps->count || t->is_over) {
        if (!t->is_over)
            count_missing(self, t,
                          phrase_of("The steps end, but %s is still to be taken out.", name.text),
                          due);
        return due;
    }
    const struct written_step *line = &self->steps->lines[self->next];
    self->ruling->total++;
    self->ruling->lines_run = t->expanded + 1;
    self->is_pending = true;
    /* Kahn's algorithm may take any node that is ready. */
    self->is_wrong = line->node != due && (written_column(t->algorithm) == DISTANCE ||
                                           t->space->conventions.order != ANY_ORDER);
    if (line->slip >= WRONG_NODE && !self->is_wrong) {
        blame(self, t, ++self->next, line->node,
              phrase_of(line->slip == LEFT_OUT ? "The step that takes out %s is missing."
                                               : "This step should take out %s.",
                        space_name(t->space, line->node).text));
        self->is_pending = false;
        return line->node;
    }
    if (self->is_wrong) {
        self->ruling->has_only_wrong_numbers = false;
        blame(self, t, self->next + 1, line->node,
              phrase_of("%s is taken out, but %s", space_name(t->space, line->node).text,
                        why_first(t, due, line->node).text));
    }
    /* A node that she overlooks for good costs one step, and not all that follow. */
    if (self->is_wrong && (t->is_over || (!self->goes_on && !is_taken_later(self, due, false)))) {
        self->left_out = (struct written_step){.node = due};
        self->line = &self->left_out;
        return due;
    }
    self->next++;
    self->line = line;
    return line->node;
}

static struct phrase describe_due(const struct trace *t, uint32_t u, uint32_t v, double before) {
    const double due = value_now(t, v);
    struct phrase text =
        phrase_of("%s should get %s", space_name(t->space, v).text, cost_text(due).text);
    const double cost = u == NO_NODE ? NAN : space_cost(t->space, u, v, FORWARDS);
    if (t->algorithm->counts_costs && !t->algorithm->keeps_edges && isfinite(cost))
        phrase_add(&text, " (%s + %s)", cost_text(get(t, DISTANCE, u)).text, cost_text(cost).text);
    if (!isnan(before))
        phrase_add(&text, " in place of its %s", cost_text(before).text);
    return text;
}

static struct phrase explain(const struct trace *t, uint32_t u, uint32_t v, double before,
                             double written) {
    const struct phrase name = space_name(t->space, v);
    const double due = value_now(t, v);
    if (!isnan(due) && due != before)
        return isnan(written) || written == before
                   ? phrase_of("%s.", describe_due(t, u, v, before).text)
                   : phrase_of("%s, and not %s.", describe_due(t, u, v, before).text,
                               cost_text(written).text);
    if (u == NO_NODE)
        return phrase_of("%s should stay as it is, since no edge in this pass gives it less.",
                         name.text);
    if (!isfinite(space_cost(t->space, u, v,
                             t->algorithm->other_way == EITHER_WAY ? EITHER_WAY : FORWARDS)) ||
        isnan(before))
        return phrase_of("%s gets no value here, as no %s leads to it from %s.", name.text,
                         t->space->nouns.edge, space_name(t->space, u).text);
    const bool may_improve = t->algorithm->containers[FRONTIER].of_distance > 0 && is_waiting(t, v);
    return phrase_of(may_improve
                         ? "%s should keep its %s, since the way by %s is no better."
                         : "%s should keep its %s, since it was reached before %s tried it.",
                     name.text, cost_text(before).text, space_name(t->space, u).text);
}

/* Gives the node the student's value, or with NaN none, and has it wait if that value says so. */
static void take_over(struct trace *t, uint32_t u, uint32_t v, const struct node_state *before,
                      double value) {
    const unsigned column = written_column(t->algorithm);
    const bool is_undone = isnan(value) || value == before->values[column];
    const bool waits = is_undone ? before->standing == WAITING : column == DISTANCE || value == 0;
    if (isnan(value))
        clear(t, column, v);
    else
        set(t, NO_LINE, column, v, value);
    if (column == DISTANCE && (is_undone ? has_value(before, PARENT) : u != NO_NODE))
        set(t, NO_LINE, PARENT, v, is_undone ? before->values[PARENT] : u);
    if (u == NO_NODE)
        return;
    if (waits && column == DISTANCE && is_set(t, OWN_COLUMN, u) && !is_set(t, OWN_COLUMN, v))
        set(t, NO_LINE, OWN_COLUMN, v, get(t, OWN_COLUMN, u)); /* its side, or its component */
    if (waits && (frontier_of(t->algorithm) == HEAP || !is_waiting(t, v)))
        put(t, NO_LINE, FRONTIER, v);
    else if (!waits && is_waiting(t, v))
        withdraw(t, v);
}

/* Where the run has ended amid the step, only what both have set is compared. */
static void compare_value(struct marker *self, struct trace *t, uint32_t from, uint32_t v) {
    const struct written_step *line = self->line;
    const struct node_state state = step_node((struct step){t, from, from}, v);
    const double before = state.values[written_column(t->algorithm)];
    const double due = value_now(t, v);
    const struct written_value *own = value_in(self, line, v);
    const bool is_changed = !isnan(due) && due != before;
    const bool is_named_only = own && isnan(own->value);
    const double written = own && !is_named_only ? own->value : before;
    self->ruling->repeats += own && own->value == before;
    self->ruling->wrong_repeats += own && own->value == before && is_changed;
    /* Where steps are counted, to name a node says as much as its distance. */
    if (is_named_only ? !isnan(due) && (!is_changed || (!t->algorithm->counts_costs &&
                                                        written_column(t->algorithm) == DISTANCE))
                      : (isnan(due) && isnan(written)) || is_same_value(written, due))
        return;
    /* A count that a slip has brought to 0 too soon goes no lower. */
    const bool is_used_up = written_column(t->algorithm) != DISTANCE && due < 0 && !(written > 0);
    if (is_used_up || (!t->work && !(own && is_changed)))
        return;
    self->ruling->has_only_wrong_numbers &= own && is_changed;
    if (!self->is_wrong)
        blame(self, t, self->next, v, explain(t, line->node, v, before, written));
    self->is_wrong = true;
    /* A value that she forgot to write, and then went on from, stays. */
    const bool is_implied =
        is_named_only || (!own && isnan(before) && is_taken_later(self, v, true));
    if (t->work && self->takes_over && !is_implied && line->slip == MEANT)
        take_over(t, line->node, v, &state, written);
}

static void compare_values(struct marker *self, struct trace *t, uint32_t from) {
    const uint32_t end = t->event_count;
    const struct written_step *line = self->line;
    for (size_t i = 0; i < line->count; i++)
        compare_value(self, t, from, self->steps->values[line->first + i].node);
    for (uint32_t time = from; time < end; time++)
        if (t->events[time].deed == DEED_SET && !value_in(self, line, t->events[time].node))
            compare_value(self, t, from, t->events[time].node);
    self->ruling->right += !self->is_wrong;
    self->is_pending = false;
}

static void correct_step(struct guide *guide, struct trace *t) {
    struct marker *self = (struct marker *)guide;
    if (self->is_pending)
        compare_values(self, t, t->steps.nodes[t->steps.count - 1]);
}

/* The last pass, which changes nothing, need not be written. */
static void correct_pass(struct guide *guide, struct trace *t) {
    struct marker *self = (struct marker *)guide;
    if (self->passes == t->passes.count)
        return;
    const uint32_t from = t->passes.nodes[self->passes++];
    if (self->next < self->steps->count) {
        self->line = &self->steps->lines[self->next++];
        self->is_wrong = false;
        self->ruling->total++;
        self->ruling->lines_run = self->passes;
        compare_values(self, t, from);
    } else if (t->steps.count > 0 && t->steps.nodes[t->steps.count - 1] >= from) {
        count_missing(self, t,
                      phrase_of("The steps end, but pass %zu still lowers a cost.", self->passes),
                      NO_NODE);
    }
}

bool mark_values(struct marker *self, const struct algorithm *algorithm, struct space *space) {
    struct trace *t = &self->ruling->trace;
    const bool has_passes = step_form_of(algorithm) == PASS_A_LINE;
    self->guide.choose = choose;
    self->guide.correct = has_passes ? correct_pass : correct_step;
    if (!trace_run(t, algorithm, space, (struct run_options){EVERY_LINE, .guide = &self->guide},
                   self->error))
        return false;
    if (!has_passes)
        correct_step(&self->guide, t);
    for (; self->next < self->steps->count && !t->is_cut_off; self->next++) {
        if (is_idle(self, t, &self->steps->lines[self->next], true))
            continue;
        self->ruling->total++;
        self->ruling->has_only_wrong_numbers = false;
        marker_blame(self, self->next + 1, self->steps->lines[self->next].node,
                     phrase_of("The search is over by then, since %s.",
                               t->path.count > 0 && !t->is_cycle && !has_passes ? "it has its goal"
                               : has_passes                                     ? "no pass is left"
                                                                                : "nothing waits"));
    }
    return true;
}
