/* Holds the costs that a followed program keeps against each other. A heap's pushes and pops alone
 * do not show a cost that was never lowered. */
#include "followed_costs.h"

#include "towerviz/base/memory.h"

#include <math.h>
#include <stdlib.h>

struct cost {
    double now, before; /* the step in which it last changed */
    size_t changed;     /* in this line of the record */
};

struct check {
    const struct space *space;
    struct cost *costs;
    size_t step; /* its line of the record */
    uint32_t node;
    size_t right; /* costs so far */
    struct cost_fault found;
};

static uint32_t node_named(const struct space *space, struct span name) {
    uint32_t node = NO_NODE;
    return space->type->find(space, name, false, &node) == LOOKUP_FOUND ? node : NO_NODE;
}

/* A node without a cost is passed over, since many programs give it one only at its pop. */
static void check_step(struct check *self, size_t end) {
    const struct space *space = self->space;
    const uint32_t node = self->node;
    struct arc room[SPACE_MOST_MADE_ARCS];
    if (node == NO_NODE || space_is_goal(space, node) || isinf(self->costs[node].now))
        return;
    for (struct arcs arcs = space->type->arcs(space, node, FORWARDS, room);
         arcs.next < arcs.end && !self->found.fault.name; arcs.next++) {
        const uint32_t next = arcs.next->to;
        const struct cost cost = self->costs[next];
        const bool has_changed = cost.changed > self->step;
        const double due =
            fmin(has_changed ? cost.before : cost.now,
                 cost_plus(self->costs[node].now, space_cost(space, node, next, FORWARDS)));
        if (next == node || isinf(cost.now) || cost_plus(cost.now, 0) == cost_plus(due, 0)) {
            self->right += has_changed && next != node;
            continue;
        }
        const struct phrase name = space_name(space, next);
        const struct phrase reason =
            has_changed ? phrase_of("%s gets the cost %s, but it should be %s.", name.text,
                                    cost_text(cost.now).text, cost_text(due).text)
                        : phrase_of("The search is done with %s, but has not lowered the cost of "
                                    "%s from %s to %s.",
                                    space_name(space, node).text, name.text,
                                    cost_text(cost.now).text, cost_text(due).text);
        self->found = (struct cost_fault){
            {has_changed ? "wrong-cost" : "left-out", reason, next, .is_left_out = !has_changed},
            has_changed ? cost.changed : end};
    }
}

static void change_cost(struct check *self, uint32_t node, struct span value, size_t line) {
    struct cost *cost = &self->costs[node];
    cost->before = cost->changed > self->step ? cost->before : cost->now;
    cost->changed = line;
    if (!span_to_real(value, &cost->now))
        cost->now = INFINITY;
}

bool find_wrong_cost(struct cost_fault *found, const struct followed_run *run,
                     const struct space *space, struct error *error) {
    struct check self = {space, memory_array(space->node_count, sizeof *self.costs, error),
                         .node = NO_NODE};
    if (!self.costs)
        return false;
    for (uint32_t node = 0; node < space->node_count; node++)
        self.costs[node].now = INFINITY;
    size_t right_at_first = 0;
    for (size_t i = 0, steps = 0; i < run->count && !self.found.fault.name; i++) {
        const struct record_line *line = &run->lines[i];
        const uint32_t node = line->verb >= VERB_STEP ? node_named(space, line->name) : NO_NODE;
        if (line->verb == VERB_STEP) {
            check_step(&self, i);
            right_at_first = steps++ == 1 && !self.found.fault.name ? self.right : right_at_first;
            self.step = i;
            self.node = node;
        } else if ((line->verb == VERB_MARK || line->verb == VERB_UNMARK) && node != NO_NODE) {
            change_cost(&self, node, line->text, i);
        }
    }
    /* Unless its first step is right, the numbers may be parents or anything else. */
    *found = right_at_first > 0 ? self.found : (struct cost_fault){0};
    free(self.costs);
    return true;
}
