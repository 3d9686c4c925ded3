/* Two searches side by side, and what the difference between them shows. */
#include "pair.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/referee/referee.h"
#include "towerviz/trace/sentences.h"

#include <stdlib.h>
#include <string.h>

static const char *title_of(const struct trace *trace) {
    return trace->algorithm->title;
}

/* The way from a start to a node, along the parents. */
struct way_there {
    double cost;
    uint32_t steps;
};

/* By node. A parent's way is final before that of its child is. Null on failure. */
static struct way_there *measure_ways(const struct trace *trace, struct error *error) {
    const struct space *space = trace->space;
    struct way_there *ways = memory_array(space->node_count, sizeof *ways, error);
    struct step rest = {trace, 0, trace->event_count};
    for (struct move move; ways && step_take_move(&rest, &move);)
        if (move_arrives(move) && move.from != NO_NODE)
            ways[move.node] = (struct way_there){
                ways[move.from].cost +
                    (space->is_weighted ? space_cost(space, move.from, move.node, FORWARDS) : 1),
                ways[move.from].steps + 1};
    return ways;
}

/* To how many nodes each side has the better way. */
struct wins {
    uint32_t cheaper[SIDE_COUNT], shorter[SIDE_COUNT];
};

static bool count_wins(const struct pair *pair, struct wins *wins, struct error *error) {
    const struct space *space = pair->problem->space;
    struct way_there *ways[] = {measure_ways(pair->traces[FIRST], error),
                                measure_ways(pair->traces[SECOND], error)};
    const bool measured = ways[FIRST] && ways[SECOND];
    for (uint32_t node = 0; measured && node < space->node_count; node++) {
        for (enum side side = FIRST; side < SIDE_COUNT; side++) {
            const struct way_there own = ways[side][node];
            const struct way_there other = ways[!side][node];
            wins->cheaper[side] += space->is_weighted && is_less(own.cost, other.cost);
            wins->shorter[side] += own.steps < other.steps;
        }
    }
    free(ways[FIRST]);
    free(ways[SECOND]);
    return measured;
}

static struct phrase compare_ways(const struct pair *pair, struct wins wins) {
    const enum side cheaper = wins.cheaper[SECOND] > wins.cheaper[FIRST] ? SECOND : FIRST;
    const enum side shorter = wins.shorter[SECOND] > wins.shorter[FIRST] ? SECOND : FIRST;
    struct phrase text =
        phrase_of("With no goal, both expanded the same %s.",
                  count_of(pair->traces[FIRST]->expanded, pair->problem->space->nouns.node).text);
    if (wins.cheaper[cheaper] > 0)
        phrase_add(&text, " %s found a cheaper way to %u of them.", title_of(pair->traces[cheaper]),
                   wins.cheaper[cheaper]);
    if (wins.shorter[shorter] > 0)
        phrase_add(&text, " %s found a way of fewer steps to %u of them.",
                   title_of(pair->traces[shorter]), wins.shorter[shorter]);
    if (wins.cheaper[cheaper] + wins.shorter[shorter] == 0)
        phrase_add(&text, " Neither found a better way to any of them.");
    return text;
}

static struct phrase fewer_expanded(const struct trace *fewer, const struct trace *more,
                                    const char *noun) {
    return phrase_of("expanded fewer %ss, %u against %u", noun, fewer->expanded, more->expanded);
}

static bool do_costs_matter(const struct trace *a, const struct trace *b) {
    return a->space->is_weighted && (a->algorithm->counts_costs || b->algorithm->counts_costs);
}

/* Where both paths are as good, or there is none, only the work can differ. */
static struct phrase compare_work(const struct trace *a, const struct trace *b, const char *noun) {
    const struct trace *fewer = a->expanded < b->expanded ? a : b;
    const struct trace *more = fewer == a ? b : a;
    struct phrase text = phrase_of("There is no path");
    if (a->path.count > 0 && do_costs_matter(a, b))
        text = phrase_of("Both found a path that costs %s", cost_text(a->path_cost).text);
    else if (a->path.count > 0)
        text = phrase_of("Both found a path of %s", count_of(a->path.count - 1, "step").text);
    if (a->expanded == b->expanded) {
        phrase_add(&text, ", and both expanded %s: here neither is better.",
                   count_of(a->expanded, noun).text);
        return text;
    }
    phrase_add(&text, a->path.count > 0 ? ", but %s %s" : ". To be sure of that, %s %s",
               title_of(fewer), fewer_expanded(fewer, more, noun).text);
    if (a->path.count > 0 && fewer->algorithm->advantage &&
        fewer->algorithm->rival == more->algorithm)
        phrase_add(&text, ": %s", fewer->algorithm->advantage);
    phrase_add(&text, ".");
    return text;
}

static struct phrase compare_paths(const struct trace *a, const struct trace *b, const char *noun) {
    const bool costs_differ =
        is_less(a->path_cost, b->path_cost) || is_less(b->path_cost, a->path_cost);
    if (a->path.count == b->path.count && !(costs_differ && do_costs_matter(a, b)))
        return compare_work(a, b, noun);
    const struct trace *better =
        (costs_differ ? a->path_cost < b->path_cost : a->path.count < b->path.count) ? a : b;
    const struct trace *worse = better == a ? b : a;
    const struct phrase steps = phrase_of(
        "%s against %zu", count_of(better->path.count - 1, "step").text, worse->path.count - 1);
    struct phrase text = phrase_of("%s found the ", title_of(better));
    if (costs_differ && a->space->is_weighted)
        phrase_add(&text, "cheaper path, at a cost of %s",
                   costs_with(better->path_cost, " against ", worse->path_cost).text);
    else
        phrase_add(&text, "shorter path, %s%s", steps.text,
                   costs_differ ? "" : " at the same cost");
    if (better->path.count > worse->path.count)
        phrase_add(&text, ", though it takes %s: fewer steps need not cost less.", steps.text);
    else if (better->expanded < worse->expanded)
        phrase_add(&text, ", and it %s.", fewer_expanded(better, worse, noun).text);
    else if (better->expanded > worse->expanded)
        phrase_add(&text, ". %s %s, but missed it.", title_of(worse),
                   fewer_expanded(worse, better, noun).text);
    else
        phrase_add(&text, ", for the same work: both expanded %u.", a->expanded);
    return text;
}

/* So that its result is neither a path nor a way to each node. */
static bool is_found_otherwise(const struct trace *trace) {
    return trace->algorithm->write_answer || trace->is_cycle ||
           (trace->algorithm->pass && !seeks_goal(trace));
}

static struct phrase compare_findings(const struct trace *a, const struct trace *b) {
    const struct phrase ends[] = {trace_conclude(a), trace_conclude(b)};
    if (strcmp(ends[0].text, ends[1].text) == 0)
        return phrase_of("Both end alike: %s", ends[0].text);
    if (a->path.count > 0 && !a->is_cycle)
        return phrase_of("%s found a path, but for %s %s", title_of(a), title_of(b), ends[1].text);
    if (b->path.count > 0 && !b->is_cycle)
        return phrase_of("%s found a path, but for %s %s", title_of(b), title_of(a), ends[0].text);
    return phrase_of("%s: %s %s: %s", title_of(a), ends[0].text, title_of(b), ends[1].text);
}

static bool conclude(const struct pair *pair, struct phrase *text, struct error *error) {
    struct wins wins = {0};
    const struct trace *const *traces = pair->traces;
    if (is_found_otherwise(traces[FIRST]) || is_found_otherwise(traces[SECOND]))
        *text = compare_findings(traces[FIRST], traces[SECOND]);
    else if (seeks_goal(traces[FIRST]))
        *text = compare_paths(pair->traces[FIRST], pair->traces[SECOND],
                              pair->problem->space->nouns.node);
    else if (count_wins(pair, &wins, error))
        *text = compare_ways(pair, wins);
    else
        return false;
    return true;
}

struct race {
    struct pair pair;
    struct phrase conclusion;
};

/* The menu of rivals starts at the search that a course would set against this one. */
static bool list(const struct mode *mode, bool is_race, struct menu *menu, struct error *error) {
    const struct space *space = mode->problem->space;
    const struct algorithm *own = mode->problem->trace.algorithm;
    if (space->starts.count == 0)
        return error_set(error, "There is no start to search from.");
    menu->heading = is_race ? "Against which search?" : "Which search?";
    for (const struct algorithm *const *each = algorithms; *each; each++) {
        menu->chosen =
            *each == (is_race ? usual_rival(own, space) : own) ? menu->count : menu->chosen;
        if (!is_race || (*each != own && !(*each)->finds == !own->finds))
            menu->items[menu->count++] = (struct menu_item){
                (*each)->name, (*each)->summary,
                *each == own                                          ? "running"
                : algorithm_can_run(*each, space, &(struct error){0}) ? NULL
                                                                      : "not here"};
    }
    return true;
}

static bool list_rivals(const struct mode *mode, struct menu *menu, struct error *error) {
    return list(mode, true, menu, error);
}

static bool list_all(const struct mode *mode, struct menu *menu, struct error *error) {
    return list(mode, false, menu, error);
}

static bool describe(const struct problem *problem, struct menu *menu) {
    struct error error = {0};
    const bool can_run = algorithm_can_run(
        algorithm_named(span_of(menu->items[menu->chosen].name), &error), problem->space, &error);
    menu->advice = error.message;
    return can_run;
}

static bool open_race(struct comparison *comparison, const struct mode *mode, const char *name,
                      bool on_example, struct error *error) {
    struct race *self = (struct race *)comparison;
    const struct algorithm *second = algorithm_named(span_of(name), error);
    (void)on_example;
    return second && list_rivals(mode, &(struct menu){0}, error) &&
           pair_run(&self->pair, mode->problem, mode->problem->trace.algorithm, second,
                    mode->progress, error) &&
           conclude(&self->pair, &self->conclusion, error);
}

static void draw(struct comparison *comparison, const struct mode *mode, struct view *views,
                 struct scene *scene) {
    const struct pair *pair = (struct pair *)comparison;
    struct pair_side sides[SIDE_COUNT];
    for (enum side side = FIRST; side < SIDE_COUNT; side++)
        sides[side] = (struct pair_side){pair_frame(pair, side, mode->position),
                                         .name = title_of(pair->traces[side])};
    pair_draw(sides, views, scene);
}

static void add_panels(const struct comparison *comparison, const struct mode *mode,
                       struct panels *panels) {
    const struct pair *pair = (const struct pair *)comparison;
    const struct algorithm *first = pair->traces[FIRST]->algorithm;
    const struct algorithm *second = pair->traces[SECOND]->algorithm;
    if (mode_notes(mode))
        panels_add_prose(panels, 0, ROLE_ACCENT, mode_notes(mode));
    else
        panels_add_prose(panels, 0, ROLE_FAINT,
                         phrase_of("%s, %s.\n%s, %s.", first->title, first->summary, second->title,
                                   second->summary)
                             .text);
}

static struct phrase narrate_side(const struct pair *pair, enum side side, uint32_t tick) {
    const struct step step = pair_frame(pair, side, tick).step;
    const struct trace *trace = step.trace;
    const char *noun = trace->space->nouns.node;
    if (step_is_last(step))
        return phrase_of("%s has %s, after %s", title_of(trace),
                         trace->path.count > 0 ? "found its path" : "ended",
                         count_of(trace->expanded, noun).text);
    if (!has_joiners(trace->algorithm) && frontier_of(trace->algorithm) != CALLS)
        return pair->steps_a_tick > 1
                   ? phrase_of("%s goes on", title_of(trace))
                   : phrase_of("%s %s", title_of(trace),
                               step_say(frontier_of(trace->algorithm) == EDGES
                                            ? (struct step){trace, step.from, step.from + 1}
                                            : step,
                                        frontier_of(trace->algorithm) == EDGES
                                            ? "tries {u}–{v}"
                                            : "lowers {x} to {dist[x]}",
                                        step_subject(step))
                                   .text);
    const struct phrase taken = pair->steps_a_tick > 1
                                    ? count_of(pair->steps_a_tick, noun)
                                    : space_name(trace->space, step_subject(step));
    return phrase_of("%s takes %s and has %zu waiting", title_of(trace), taken.text,
                     step_waiting(step, FRONTIER, NULL, 0));
}

static struct phrase narrate(const struct comparison *comparison, const struct mode *mode) {
    const struct race *self = (const struct race *)comparison;
    const struct pair *pair = &self->pair;
    if (mode->position == comparison->last_tick)
        return self->conclusion;
    if (mode->position == 0)
        return phrase_of("Tick 0: the two run in step. In each tick, both take %s.",
                         count_of(pair->steps_a_tick, pair->problem->space->nouns.node).text);
    return phrase_of("Tick %u: %s. %s.", mode->position,
                     narrate_side(pair, FIRST, mode->position).text,
                     narrate_side(pair, SECOND, mode->position).text);
}

const struct comparison_type rival_search = {
    sizeof(struct race), open_race,   draw,        narrate,
    add_panels,          pair_finish, list_rivals, .describe = describe};
const struct comparison_type own_search = {.list = list_all, .describe = describe};
