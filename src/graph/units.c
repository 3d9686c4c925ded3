#include "towerviz/graph/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct amount amount_of(long double value) {
    struct amount amount = {0};
    if (value != 0)
        amount.fraction = frexpl(value, &amount.exponent);
    return amount;
}

static struct amount amount_times(struct amount amount, long double factor) {
    struct amount product = amount_of(amount.fraction * factor);
    product.exponent += amount.exponent;
    return product;
}

/* How far `a` is from `b`, as a share of `b`, which is not zero. */
static long double amount_deviation(struct amount a, struct amount b) {
    return fabsl(ldexpl(a.fraction / b.fraction, a.exponent - b.exponent) - 1);
}

static long double logarithm(struct amount amount) {
    return amount.fraction == 0 ? 0 : log10l(fabsl(amount.fraction)) + amount.exponent * log10l(2);
}

static bool amount_can_be_plain(struct amount amount) {
    const long double rounding = 1e-10L;
    return fabsl(logarithm(amount)) <= AMOUNT_MOST_EXPONENT + rounding;
}

/* printf does the rounding, but with %f it would go on past the digits that mean anything. */
struct phrase amount_plain(struct amount amount) {
    const struct phrase scientific =
        phrase_of("%.*Le", AMOUNT_DIGITS - 1, fabsl(ldexpl(amount.fraction, amount.exponent)));
    const int power = (int)strtol(strchr(scientific.text, 'e') + 1, NULL, 10);
    struct phrase digits =
        phrase_of("%c%.*s", scientific.text[0], AMOUNT_DIGITS - 1, scientific.text + 2);
    while (digits.length > 1 && digits.text[digits.length - 1] == '0')
        digits.length--;
    const int lowest = power - (int)digits.length + 1;
    struct phrase plain = phrase_of("%s", amount.fraction < 0 ? "-" : "");
    for (int place = max_int(power, 0); place >= min_int(lowest, 0); place--)
        phrase_add(&plain, "%s%c", place == -1 ? "." : "",
                   place <= power && place >= lowest ? digits.text[power - place] : '0');
    return plain;
}

struct phrase amount_brief(struct amount amount) {
    if (amount_can_be_plain(amount))
        return phrase_of("%.6Lg", ldexpl(amount.fraction, amount.exponent));
    const long double rounding = 1e-6L;
    const long double power = floorl(logarithm(amount) + rounding);
    return phrase_of("%.3Lge%+.0Lf",
                     copysignl(powl(10, logarithm(amount) - power), amount.fraction), power);
}

static const long double tolerance = 1e-9L;

long double units_factor(const struct units *units, const struct graph *graph, struct arc arc) {
    const struct ratio ratio = units->ratios[arc.edge];
    return graph->edges[arc.edge].to == arc.to ? (long double)ratio.times / (long double)ratio.over
                                               : (long double)ratio.over / (long double)ratio.times;
}

/* A parent stands before its children in the queue, so one pass is enough. Null on failure. */
static struct amount *convert_along_tree(const struct units *units, const struct bfs *bfs,
                                         struct amount start, struct error *error) {
    struct amount *values = memory_array(bfs->queued, sizeof *values, error);
    for (uint32_t position = 0; values && position < bfs->queued; position++) {
        const struct visit visit = bfs->queue[position];
        values[position] = visit.parent == NO_PLACE
                               ? start
                               : amount_times(values[visit.parent],
                                              units_factor(units, bfs->graph,
                                                           (struct arc){visit.node, visit.edge}));
    }
    return values;
}

/* With a value for every unit, each ratio must agree with the values at its two ends. */
static bool check_ratios(const struct units *units, const struct graph *graph,
                         struct warnings *warnings, struct error *error) {
    struct bfs all;
    struct amount *values = bfs_run_everywhere(&all, graph, error)
                                ? convert_along_tree(units, &all, amount_of(1), error)
                                : NULL;
    for (uint32_t i = 0; values && i < graph->edge_count; i++) {
        const struct edge edge = graph->edges[i];
        const struct amount by_ratio = amount_times(
            values[all.places[edge.from]], units_factor(units, graph, (struct arc){edge.to, i}));
        if (amount_deviation(by_ratio, values[all.places[edge.to]]) > tolerance) {
            warnings_add(warnings,
                         "the ratio of %s to %s on line %zu contradicts other ratios; the answer "
                         "follows the shortest chain",
                         graph_name(graph, edge.from), graph_name(graph, edge.to),
                         units->ratios[i].line);
            break;
        }
    }
    const bool checked = values != NULL;
    free(values);
    bfs_finish(&all);
    return checked;
}

bool units_convert(struct units *units, const struct graph *graph, struct bfs *bfs,
                   struct warnings *warnings, struct progress *progress, struct error *error) {
    const uint32_t goal = units->target == graph->starts[0] ? NO_NODE : units->target;
    if (!check_ratios(units, graph, warnings, error) || !bfs_run(bfs, graph, goal, progress, error))
        return false;
    units->values = convert_along_tree(units, bfs, units->given, error);
    if (!units->values)
        return false;
    const uint32_t position = bfs->places[units->target];
    return position == NO_PLACE || amount_can_be_plain(units->values[position]) ||
           error_at(error, units->question_line, 0,
                    "the answer, about %s, is beyond the limits of 1e-%d and 1e+%d",
                    amount_brief(units->values[position]).text, AMOUNT_MOST_EXPONENT,
                    AMOUNT_MOST_EXPONENT);
}

void units_finish(struct units *units) {
    free(units->ratios);
    free(units->values);
}
