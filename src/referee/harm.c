/* Says how a faulty run ends, beside the correct one. */
#include "towerviz/referee/harm.h"

#include "towerviz/referee/referee.h"
#include "towerviz/trace/sentences.h"

#include <stdlib.h>
#include <string.h>

bool move_repeats(const struct trace *trace, struct move move) {
    return move.kind == MOVE_PUSH &&
           step_node((struct step){trace, move.time, move.time}, move.node).joined != NO_TIME;
}

static bool differ(double a, double b) {
    const double slack = 1e-9; /* for an answer that was printed with ten digits */
    return fabs(a - b) > slack * fmax(fabs(a), fabs(b));
}

bool has_wrong_distance(const struct trace *correct, const struct trace *faulty, uint32_t node) {
    const bool is_reached = is_set(correct, DISTANCE, node);
    return is_reached != is_set(faulty, DISTANCE, node) ||
           (is_reached && correct->algorithm->promise != PROMISES_NOTHING &&
            differ(get(correct, DISTANCE, node), get(faulty, DISTANCE, node)));
}

static struct phrase harm_to_path(const struct trace *correct, const struct trace *faulty) {
    const size_t steps = correct->path.count - 1;
    const enum promise promise = correct->algorithm->promise;
    if (faulty->path.count == 0 && correct->path.count > 0)
        return phrase_of("found no path. It should have found one of %s",
                         count_of(steps, "step").text);
    if (promise == FEWEST_STEPS && faulty->path.count > correct->path.count)
        return phrase_of("found a path of %zu steps. It should have found one of %zu",
                         faulty->path.count - 1, steps);
    if (promise == LEAST_COST && differ(correct->path_cost, faulty->path_cost))
        return phrase_of("found a path that costs %s",
                         costs_with(faulty->path_cost, ". It should have found one that costs ",
                                    correct->path_cost)
                             .text);
    return (struct phrase){0};
}

/* Of several wrong nodes it names the nearest, where the search first went wrong. */
static struct harm harm_to_distances(const struct trace *correct, const struct trace *faulty) {
    uint32_t worst = NO_NODE;
    for (uint32_t node = 0; node < correct->space->node_count; node++)
        if (has_wrong_distance(correct, faulty, node) &&
            (worst == NO_NODE || !is_set(correct, DISTANCE, worst) ||
             (is_set(correct, DISTANCE, node) &&
              get(correct, DISTANCE, node) < get(correct, DISTANCE, worst))))
            worst = node;
    if (worst == NO_NODE)
        return (struct harm){.node = NO_NODE};
    const struct phrase name = space_name(correct->space, worst);
    if (!is_set(correct, DISTANCE, worst))
        return (struct harm){phrase_of("reached %s, but no path leads to it", name.text), worst};
    if (!is_set(faulty, DISTANCE, worst))
        return (struct harm){phrase_of("never reached %s. It should have, at distance %s",
                                       name.text, cost_text(get(correct, DISTANCE, worst)).text),
                             worst};
    return (struct harm){
        phrase_of("left %s with the %s %s", name.text,
                  correct->algorithm->counts_costs ? "cost" : "distance",
                  costs_with(get(faulty, DISTANCE, worst), ". It should have given it ",
                             get(correct, DISTANCE, worst))
                      .text),
        worst};
}

/* Each conclusion is a clause with a full stop. */
static struct phrase harm_to_finding(const struct trace *correct, const struct trace *faulty) {
    const struct phrase right = trace_conclude(correct);
    const struct phrase wrong = trace_conclude(faulty);
    if (strcmp(right.text, wrong.text) == 0)
        return (struct phrase){0};
    return phrase_of("ends so: %s In truth, %.*s", wrong.text, (int)right.length - 1, right.text);
}

/* Where the point of a search is its order, or the work that it saves. */
static struct harm harm_to_order(const struct trace *correct, const struct trace *faulty) {
    struct harm harm = {.node = NO_NODE};
    struct transcript transcript = {.terms = STEPS_ONLY};
    struct ruling ruling = {0};
    struct error error;
    if (uses_estimate(correct->algorithm) && faulty->expanded > correct->expanded)
        harm.words = phrase_of("got the right answer, but took out %s. It should have taken out %u",
                               count_of(faulty->expanded, correct->space->nouns.node).text,
                               correct->expanded);
    else if (frontier_of(correct->algorithm) == CALLS &&
             transcript_add_trace(&transcript, faulty, faulty->expanded, &error) &&
             referee(&ruling, correct->algorithm, correct->space, &transcript, &error) &&
             ruling.fault.name)
        harm = (struct harm){phrase_of("went to %s too soon. It should have gone deeper first",
                                       space_name(correct->space, ruling.fault.node).text),
                             ruling.fault.node};
    free(transcript.claims);
    ruling_finish(&ruling);
    return harm;
}

struct harm harm_of(const struct trace *correct, const struct trace *faulty) {
    const char *noun = correct->space->nouns.node;
    if (faulty->is_cut_off)
        return (struct harm){
            phrase_of("was cut off after taking out %s, with %zu still waiting. It should have "
                      "pushed each only once, and ended after %u",
                      count_of(faulty->expanded, noun).text,
                      step_waiting(step_at_end(faulty), FRONTIER, NULL, 0), correct->expanded),
            NO_NODE};
    if (correct->algorithm->write_answer || correct->is_cycle)
        return (struct harm){harm_to_finding(correct, faulty), NO_NODE};
    struct harm harm = seeks_goal(correct) ? (struct harm){harm_to_path(correct, faulty), NO_NODE}
                                           : harm_to_distances(correct, faulty);
    if (harm.words.length == 0 && faulty->expanded > 0 && !correct->algorithm->pass)
        harm = harm_to_order(correct, faulty);
    struct step rest = {
        faulty, 0, harm.words.length == 0 && !correct->algorithm->pass ? faulty->event_count : 0};
    for (struct move move; harm.words.length == 0 && step_take_move(&rest, &move);)
        if (move_repeats(faulty, move) && step_arrival(step_at_end(faulty), move.time) == FINISHED)
            harm = (struct harm){
                phrase_of(
                    "got the right answer, but took out %s again, and %u %ss in all. It should "
                    "have taken out %u, each once",
                    space_name(faulty->space, move.node).text, faulty->expanded, noun,
                    correct->expanded),
                move.node};
    return harm;
}
