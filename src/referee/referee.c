/* Holds a transcript against the algorithm, step by step, while that runs. */
#include "towerviz/referee/referee.h"

#include "towerviz/trace/sentences.h"
#include "towerviz/trace/work.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_ARCS_SEARCHED = 1 << 10 /* for a push that changes nothing in the ruling */
};

bool transcript_add(struct transcript *transcript, struct claim claim, struct error *error) {
    struct claim *claims = memory_grow(transcript->claims, &transcript->capacity,
                                       transcript->count + 1, sizeof claim, error);
    if (claims) {
        transcript->claims = claims;
        claims[transcript->count++] = claim;
    }
    return claims != NULL;
}

struct claim claim_of_step(const struct trace *trace, uint32_t number) {
    const struct step step = step_numbered(trace, number);
    return (struct claim){false, step_subject(step),
                          frontier_of(trace->algorithm) == EDGES ? trace->events[step.from].other
                                                                 : NO_NODE};
}

bool transcript_add_trace(struct transcript *transcript, const struct trace *trace, uint32_t steps,
                          struct error *error) {
    const bool has_pushes = transcript->terms != STEPS_ONLY && has_joiners(trace->algorithm);
    bool added = true;
    for (uint32_t number = 0; added && number <= steps; number++) {
        struct step step = step_numbered(trace, number);
        added = number == 0 || transcript_add(transcript, claim_of_step(trace, number), error);
        for (struct move move; added && has_pushes && step_take_move(&step, &move);)
            added = !move_arrives(move) || move.from == NO_NODE ||
                    transcript_add(transcript, (struct claim){true, move.node, NO_NODE}, error);
    }
    return added;
}

struct hearing {
    struct guide guide; /* first, so that its functions can find the rest */
    const struct transcript *transcript;
    struct ruling *ruling;
    const struct space *space;
    bool holds_pushes;
    uint32_t *first, *next; /* chains of claims, by node and by claim, each plus one */
    uint32_t time;          /* up to which the trace has been read */
    uint32_t current;       /* the node that the student took last, or NO_NODE */

    /* Once the claims have run out: what the algorithm did next, and whether that mattered. */
    struct fault unfinished;
    uint32_t steps_beyond;
    bool has_seen_goal, finds_more;
};

static uint32_t key_of(struct claim claim) {
    return claim.other < claim.node ? claim.other : claim.node;
}

static bool is_same(struct claim a, struct claim b) {
    return a.is_push == b.is_push &&
           ((a.node == b.node && a.other == b.other) || (a.node == b.other && a.other == b.node));
}

/* Whatever the student names sooner goes first. After all of that, a goal does. */
static uint32_t place(struct guide *guide, uint32_t node, uint32_t other) {
    struct hearing *self = (struct hearing *)guide;
    const struct claim wanted = {false, node, other};
    uint32_t *first = &self->first[key_of(wanted)];
    while (*first > 0 && *first <= self->ruling->accepted)
        *first = self->next[*first - 1];
    for (uint32_t at = *first; at > 0; at = self->next[at - 1])
        if (other == NO_NODE || is_same(self->transcript->claims[at - 1], wanted))
            return at;
    return (uint32_t)self->transcript->count + 1 + !space_is_goal(self->space, node);
}

static struct phrase name_of(const struct hearing *self, struct claim claim) {
    struct phrase name = space_name(self->space, claim.node);
    if (claim.other != NO_NODE)
        phrase_add(&name, "–%s", space_name(self->space, claim.other).text);
    return name;
}

/* Returns false, since the run is followed no further. */
static bool blame(struct hearing *self, const char *name, uint32_t node, struct phrase reason) {
    self->ruling->fault = (struct fault){name, reason, .node = node};
    return false;
}

static bool is_neighbour(const struct hearing *self, const struct trace *trace, uint32_t node) {
    return isfinite(space_cost(self->space, self->current, node, FORWARDS)) ||
           isfinite(space_cost(self->space, self->current, node, trace->algorithm->other_way));
}

/* Of a push that no search could make. */
static bool check_push(struct hearing *self, const struct trace *trace, uint32_t node) {
    const struct space *space = self->space;
    const struct phrase name = space_name(space, node);
    if (!space_has_node(space, node))
        return blame(self, "no-wall-check", node,
                     phrase_of("%s is pushed, but is a wall.", name.text));
    if (self->current == NO_NODE)
        return !self->holds_pushes || space_is_start(space, node) ||
               blame(self, "wrong-start", node,
                     phrase_of("%s is pushed before any pop, but is not a start.", name.text));
    if (is_neighbour(self, trace, node))
        return true;
    const char *leap =
        space->type->name_leap ? space->type->name_leap(space, self->current, node) : NULL;
    return blame(self, leap ? leap : "not-neighbour", node,
                 phrase_of("%s is pushed, but is not a neighbour of %s, which was popped last.",
                           name.text, space_name(space, self->current).text));
}

/* As things stood after the last claim that was accepted. */
static struct node_state state_of(const struct hearing *self, const struct trace *trace,
                                  uint32_t node) {
    const size_t accepted = self->ruling->accepted;
    const uint32_t time = accepted > 0 ? self->ruling->times[accepted - 1] : 0;
    return step_node((struct step){trace, time, time}, node);
}

static bool blame_push(struct hearing *self, const struct trace *trace, uint32_t node) {
    if (!check_push(self, trace, node))
        return false;
    blame(
        self, "pushed-again", node,
        phrase_of("%s is %s again, though it %s. It should have been passed over.",
                  space_name(self->space, node).text,
                  self->transcript->terms == EXACTLY ? "reached" : "pushed",
                  state_of(self, trace, node).standing == FINISHED
                      ? "has been popped"
                      : phrase_of("is still in the %s", trace->algorithm->containers[FRONTIER].name)
                            .text));
    self->ruling->fault.is_repeat = true;
    return false;
}

static struct fault left_out(const struct hearing *self, const struct trace *trace,
                             struct move move) {
    const struct phrase name = space_name(self->space, move.node);
    struct phrase reason = phrase_of("The search is done with %s, but has not ",
                                     space_name(self->space, move.from).text);
    if (move.kind == MOVE_IMPROVE)
        phrase_add(&reason, "lowered the cost of %s to %s.", name.text,
                   cost_text(trace_distance_at(trace, move.node, move.time)).text);
    else
        phrase_add(&reason, "pushed its neighbour %s. It should push every neighbour that is new.",
                   name.text);
    return (struct fault){"left-out", reason, move.node, .is_left_out = true};
}

static const struct claim *next_claim(const struct hearing *self) {
    const size_t at = self->ruling->accepted;
    return at < self->transcript->count ? &self->transcript->claims[at] : NULL;
}

static void accept(struct hearing *self, uint32_t time) {
    const struct claim *claim = next_claim(self);
    self->current = claim->is_push ? self->current : claim->node;
    self->ruling->times[self->ruling->accepted++] = time;
}

/* A queue is often made with its starts in it, and no push is printed for those. */
static bool hear_push(struct hearing *self, const struct trace *trace, struct move move) {
    const struct claim *claim = next_claim(self);
    self->has_seen_goal |=
        self->steps_beyond == 0 && is_goal(trace, move.node) && !trace->algorithm->counts_costs;
    if (!claim && self->holds_pushes && move.from != NO_NODE && !self->unfinished.name)
        self->unfinished = left_out(self, trace, move);
    self->finds_more |= !claim && (self->holds_pushes || self->steps_beyond > 0);
    if (!claim || !self->holds_pushes)
        return true;
    if (claim->is_push && claim->node == move.node) {
        accept(self, move.time + 1);
        return true;
    }
    if (move.from == NO_NODE)
        return true;
    if (claim->is_push &&
        (self->transcript->terms != EXACTLY || !is_neighbour(self, trace, claim->node) ||
         state_of(self, trace, claim->node).standing != UNSEEN))
        return blame_push(self, trace, claim->node);
    self->ruling->fault = left_out(self, trace, move);
    return false;
}

/* Whether the student has named pushes so far, but none of this node. */
static bool lacks_push(const struct hearing *self, uint32_t node) {
    bool has_pushes = false;
    for (const struct claim *claim = self->transcript->claims;
         claim < self->transcript->claims + self->ruling->accepted; claim++) {
        if (claim->is_push && claim->node == node)
            return false;
        has_pushes |= claim->is_push && !space_is_start(self->space, claim->node);
    }
    return has_pushes;
}

static bool blame_step(struct hearing *self, const struct trace *trace, struct claim done,
                       const struct claim *due) {
    const struct algorithm *algorithm = trace->algorithm;
    const struct container *frontier = &algorithm->containers[FRONTIER];
    const struct phrase name = name_of(self, done);
    const uint32_t time = due ? trace->steps.nodes[trace->steps.count - 1] : trace->event_count;
    const uint32_t parent = due ? get_node(trace, PARENT, due->node) : NO_NODE;
    if (frontier->kind == CALLS && parent != NO_NODE)
        return blame(
            self, "not-deepest", done.node,
            phrase_of("%s is discovered, but the search is at %s, whose neighbour %s is new.",
                      name.text, space_name(self->space, parent).text, name_of(self, *due).text));
    const bool has_items = has_joiners(algorithm);
    if (frontier->kind == HEAP && parent != NO_NODE && lacks_push(self, due->node)) {
        self->ruling->fault =
            left_out(self, trace, (struct move){MOVE_PUSH, due->node, .from = parent});
        return false;
    }
    if (!due ||
        (has_items && step_node((struct step){trace, time, time}, done.node).standing != WAITING))
        return blame(
            self, "not-waiting", done.node,
            has_items ? phrase_of("%s is popped, but is not in the %s.", name.text, frontier->name)
                      : phrase_of("%s is taken, but the run is over.", name.text));
    if (!has_items && frontier->kind != EDGES)
        return blame(self, "wrong-start", done.node,
                     phrase_of("%s is taken, but it is the turn of %s.", name.text,
                               name_of(self, *due).text));
    return blame(self, frontier->kind == QUEUE ? "not-oldest" : "not-cheapest", done.node,
                 phrase_of("%s is popped, but is not %s in the %s. %s should have gone first.",
                           name.text, describe_first(algorithm), frontier->name,
                           name_of(self, *due).text));
}

/* A heap may keep stale entries, and a stack the nodes that it has met on the way down. Such a
 * program pushes and pops more than the algorithm does, and is right all the same. */
static bool pass_over_extras(struct hearing *self, const struct trace *trace,
                             const struct claim *due, uint32_t time) {
    for (const struct claim *claim; !self->holds_pushes && (claim = next_claim(self));) {
        const bool is_stale = self->transcript->terms == AS_PRINTED && claim->other == NO_NODE &&
                              !(due && is_same(*claim, *due)) &&
                              is_set(trace, DISTANCE, claim->node) &&
                              !(trace->slots[claim->node] & SLOT_IS_WAITING) &&
                              frontier_of(trace->algorithm) != QUEUE;
        if (!claim->is_push && !is_stale)
            break;
        struct arc room[SPACE_MOST_MADE_ARCS];
        const struct arcs arcs = self->space->type->arcs(
            self->space, self->current == NO_NODE ? 0 : self->current, FORWARDS, room);
        if (claim->is_push && arcs.end - arcs.next <= MOST_ARCS_SEARCHED &&
            !space_is_start(self->space, claim->node) && !trace->algorithm->picks_its_starts &&
            !check_push(self, trace, claim->node))
            return false;
        accept(self, time);
    }
    return true;
}

/* A program prints what it pushes, and not a new parent. */
static bool is_heard(const struct hearing *self, const struct trace *trace, struct move move) {
    return move_arrives(move) &&
           (self->transcript->terms == EXACTLY || trace->events[move.time].deed == DEED_PUT);
}

/* The claims have run out. Returns whether it is not yet clear if they ended too soon. */
static bool look_beyond(struct hearing *self, const struct trace *trace, const struct claim *due) {
    self->has_seen_goal |= self->steps_beyond++ == 0 && is_goal(trace, due->node);
    self->finds_more |= frontier_of(trace->algorithm) == CALLS || due->other != NO_NODE ||
                        (!self->holds_pushes && seeks_goal(trace));
    if (!self->unfinished.name || (self->steps_beyond == 1 && self->transcript->terms != EXACTLY &&
                                   state_of(self, trace, due->node).standing == WAITING))
        self->unfinished = (struct fault){
            "stops-early",
            phrase_of("The search ends while %s is yet to be taken. It should go on until %s.",
                      name_of(self, *due).text,
                      seeks_goal(trace) ? "it has the goal"
                      : trace->algorithm->picks_its_starts
                          ? "nothing is left, with a new start in each part of the graph"
                          : "nothing is left"),
            .node = due->node};
    return !self->transcript->is_cut && !self->has_seen_goal && !self->finds_more;
}

/* `due` is the step that has just begun, or null at the end of the run. */
static bool hear(struct hearing *self, const struct trace *trace, const struct claim *due) {
    const bool has_calls = frontier_of(trace->algorithm) == CALLS;
    const uint32_t time = due ? trace->steps.nodes[trace->steps.count - 1] : trace->event_count;
    struct step rest = {trace, self->time, time};
    self->time = time;
    for (struct move move; !has_calls && step_take_move(&rest, &move);)
        if (is_heard(self, trace, move) && !hear_push(self, trace, move))
            return false;
    if ((!due && trace->path.count > 0) || !pass_over_extras(self, trace, due, time))
        return false;
    const struct claim *claim = next_claim(self);
    if (claim && due && is_same(*claim, *due)) {
        accept(self, trace->event_count);
        return true;
    }
    if (claim && !due && frontier_of(trace->algorithm) == HEAP && !self->holds_pushes)
        return false; /* a heap that began with all nodes gives out the unreachable ones too */
    if (claim && !due && has_calls && !is_set(trace, DISTANCE, claim->node))
        return false; /* a textbook's DFS starts again wherever it has not been */
    if (claim)
        return claim->is_push ? blame_push(self, trace, claim->node)
                              : blame_step(self, trace, *claim, due);
    return due && look_beyond(self, trace, due);
}

static bool check(struct guide *guide, const struct trace *trace) {
    const struct claim due = claim_of_step(trace, (uint32_t)trace->steps.count);
    const bool goes_on = hear((struct hearing *)guide, trace, &due);
    guide->check = goes_on ? check : NULL;
    return goes_on;
}

static bool judge(struct ruling *ruling, const struct algorithm *algorithm, struct space *space,
                  const struct transcript *transcript, bool holds_pushes, struct error *error) {
    const size_t count = transcript->count;
    /* A program may always choose its own order, and a student unless the problem states one. */
    const bool is_free = transcript->terms == AS_PRINTED ||
                         (transcript->terms == STEPS_ONLY && space->conventions.order == ANY_ORDER);
    *ruling = (struct ruling){.times = memory_array(count, sizeof *ruling->times, error)};
    struct hearing self = {{is_free ? place : NULL, .check = check},
                           transcript,
                           ruling,
                           space,
                           holds_pushes,
                           memory_array(space->node_count, sizeof *self.first, error),
                           memory_array(count, sizeof *self.next, error),
                           .current = NO_NODE};
    bool ran = ruling->times && self.first && self.next;
    for (size_t i = count; ran && i-- > 0;) {
        if (transcript->claims[i].is_push && !holds_pushes)
            continue;
        self.next[i] = self.first[key_of(transcript->claims[i])];
        self.first[key_of(transcript->claims[i])] = (uint32_t)i + 1;
    }
    ran = ran && trace_run(&ruling->trace, algorithm, space,
                           (struct run_options){EVERY_ARC, .guide = &self.guide}, error);
    if (ran && self.guide.check && !ruling->trace.is_cut_off)
        hear(&self, &ruling->trace, NULL);
    /* It may stop once it has seen a goal, or when nothing new is left to find. */
    if (!ruling->fault.name && !transcript->is_cut &&
        (transcript->terms == EXACTLY || (self.finds_more && !self.has_seen_goal)))
        ruling->fault = self.unfinished;
    ruling->is_whole = self.steps_beyond == 0;
    free(self.first);
    free(self.next);
    return ran;
}

static bool holds_pushes(const struct algorithm *algorithm, const struct transcript *transcript) {
    const enum container_kind frontier = frontier_of(algorithm);
    return transcript->terms == EXACTLY ? has_joiners(algorithm)
                                        : transcript->terms == AS_PRINTED && frontier == QUEUE;
}

bool referee(struct ruling *ruling, const struct algorithm *algorithm, struct space *space,
             const struct transcript *transcript, struct error *error) {
    return judge(ruling, algorithm, space, transcript, holds_pushes(algorithm, transcript), error);
}

/* A search that pushes nodes again soon runs wild, so there the one that fits longest is named. Of
 * two that fit, the later in the list is the milder. */
bool name_mistake(struct ruling *ruling, const struct algorithm *algorithm, struct space *space,
                  const struct transcript *transcript, struct error *error) {
    size_t furthest = ruling->accepted + 1;
    bool ran = true;
    for (const struct classic_mistake *mistake = algorithm->mistakes;
         ruling->fault.name && mistake && mistake->fault; mistake++) {
        const struct algorithm *faulty = &mistake->faulty;
        for (size_t i = 0; ran && faulty && faulty->name;
             faulty = mistake->faulty.variants ? &mistake->faulty.variants[i++] : NULL) {
            struct ruling trial = {0};
            if (!algorithm_can_run(faulty, space, &(struct error){0}))
                continue;
            ran = judge(&trial, faulty, space, transcript, holds_pushes(algorithm, transcript),
                        error);
            const bool is_whole = !trial.fault.name || trial.accepted == transcript->count;
            const size_t reach = is_whole ? SIZE_MAX : ruling->fault.is_repeat ? trial.accepted : 0;
            if (reach >= furthest &&
                (trial.accepted > ruling->accepted ||
                 (trial.is_whole && !trial.fault.name && ruling->accepted == transcript->count))) {
                furthest = reach;
                ruling->fault.name = faulty->name;
            }
            ruling_finish(&trial);
        }
    }
    return ran;
}

void ruling_finish(struct ruling *ruling) {
    trace_finish(&ruling->trace);
    free(ruling->times);
    *ruling = (struct ruling){0};
}
