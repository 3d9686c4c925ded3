/* Unit conversion: units are nodes, ratios are edges, and a value is carried along the tree. */
#pragma once

#include "towerviz/graph/graph.h"

enum {
    AMOUNT_DIGITS = 15,
    AMOUNT_MOST_EXPONENT = 300, /* of ten, for a plain decimal number */
};

/* `fraction` times two to the power of `exponent`. It has an exponent of its own, since a chain of
 * ratios can leave the range of any floating point type and come back. */
struct amount {
    long double fraction;
    int exponent;
};

struct amount amount_of(long double value);
struct amount amount_times(struct amount amount, long double factor);

/* How far `a` is from `b`, as a share of `b`, which is not zero. */
long double amount_deviation(struct amount a, struct amount b);

bool amount_can_be_plain(struct amount amount);

/* Without an exponent or trailing zeros. It must be within AMOUNT_MOST_EXPONENT. */
struct phrase amount_plain(struct amount amount);

/* In a few characters, whatever its size. */
struct phrase amount_brief(struct amount amount);

/* x of an edge's first unit is x * times / over of its second. */
struct ratio {
    uint64_t times, over;
    size_t line;
};

/* It starts out zeroed. */
struct units {
    struct ratio *ratios; /* by edge */
    struct amount given;
    uint32_t target;
    size_t question_line;
    struct amount *values; /* by visit, once a search has carried them */
};

void units_finish(struct units *units);

/* What following an arc multiplies a value by. */
long double units_factor(const struct units *units, const struct graph *graph, struct arc arc);
