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

struct amount amount_times(struct amount amount, long double factor) {
    struct amount product = amount_of(amount.fraction * factor);
    product.exponent += amount.exponent;
    return product;
}

long double amount_deviation(struct amount a, struct amount b) {
    return fabsl(ldexpl(a.fraction / b.fraction, a.exponent - b.exponent) - 1);
}

static long double logarithm(struct amount amount) {
    return amount.fraction == 0 ? 0 : log10l(fabsl(amount.fraction)) + amount.exponent * log10l(2);
}

bool amount_can_be_plain(struct amount amount) {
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

long double units_factor(const struct units *units, const struct graph *graph, struct arc arc) {
    const struct ratio ratio = units->ratios[arc.edge];
    return graph->edges[arc.edge].to == arc.to ? (long double)ratio.times / (long double)ratio.over
                                               : (long double)ratio.over / (long double)ratio.times;
}

void units_finish(struct units *units) {
    free(units->ratios);
    free(units->values);
}
