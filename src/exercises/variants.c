/* Lists the ways in which a program can make each mistake. */
#include "towerviz/exercises/diagnose.h"

#include <stdlib.h>

enum {
    NEIGHBOUR_ORDERS = 4 * 3 * 2,
    EDGE_SETS = 1 << DIRECTION_COUNT,
    LONGEST_TYPO = 2,
};

static void add(struct diagnosis *diagnosis, struct variant variant, bool is_common) {
    if (diagnosis->count < DIAGNOSIS_MAX_VARIANTS)
        diagnosis->suspects[diagnosis->count++] =
            (struct suspect){.variant = variant, .is_common = is_common};
}

/* Order 0 is the usual one. */
static void set_neighbour_order(struct variant *variant, int order) {
    for (int i = 0; i < DIRECTION_COUNT - 1; order /= DIRECTION_COUNT - i, i++) {
        const int other = i + order % (DIRECTION_COUNT - i);
        const enum direction swapped = variant->neighbours[i];
        variant->neighbours[i] = variant->neighbours[other];
        variant->neighbours[other] = swapped;
    }
}

static void add_orders(struct diagnosis *diagnosis, struct variant variant, int neighbour_orders,
                       int tower_orders) {
    for (int i = 0; i < neighbour_orders * tower_orders; i++) {
        struct variant ordered = variant;
        ordered.towers = (enum tower_order)(i % tower_orders);
        set_neighbour_order(&ordered, i / tower_orders);
        add(diagnosis, ordered, i < tower_orders);
    }
}

/* `set` has a bit for each direction. */
static void set_edges(struct variant *variant, unsigned set) {
    for (enum direction edge = 0; edge < DIRECTION_COUNT; edge++)
        variant->edges[edge] = (set >> edge) & 1;
}

static void add_stacks(struct diagnosis *diagnosis, struct variant variant) {
    for (int i = 0; i < 2 * CLAIM_COUNT; i++) {
        variant.claim = (enum claim_result)(i / 2);
        variant.without_ties = i % 2 == 1;
        add_orders(diagnosis, variant, NEIGHBOUR_ORDERS, TOWER_ORDER_COUNT);
    }
}

static void add_skipped_edges(struct diagnosis *diagnosis, struct variant variant) {
    for (unsigned set = 1; set < EDGE_SETS; set++) {
        set_edges(&variant, set);
        variant.beyond = BEYOND_WALL;
        const bool is_one_edge = (set & (set - 1)) == 0;
        for (variant.bound = 0; variant.bound < BOUND_LETS_STEP_OFF; variant.bound++)
            add(diagnosis, variant, is_one_edge && variant.bound == BOUND_NEVER_ENTERS);
        struct variant taking = variant;
        taking.bound = BOUND_MISSES_TOWERS;
        taking.overlooked = OVERLOOKED_IS_TAKEN;
        add(diagnosis, taking, false);
        /* A step off the top or left edge is wraps. A wall beyond does no harm, and garbage there
         * would excuse nearly any answer. */
        if (!variant.edges[UP] && !variant.edges[LEFT])
            for (variant.beyond = BEYOND_FLOOR; variant.beyond <= BEYOND_CRASH; variant.beyond++)
                add(diagnosis, variant, false);
    }
}

static void add_swapped_bounds(struct diagnosis *diagnosis, struct variant variant) {
    for (unsigned axes = 1; axes <= 3; axes++) {
        variant.x_by_height = axes & 1;
        variant.y_by_width = axes & 2;
        for (variant.beyond = 0; variant.beyond < BEYOND_COUNT; variant.beyond++)
            add(diagnosis, variant, variant.beyond == BEYOND_WALL);
    }
}

/* A step that is typed as one of the other three is as good as missing. */
static void add_mistyped_steps(struct diagnosis *diagnosis, struct variant variant) {
    for (variant.missed = 0; variant.missed < DIRECTION_COUNT; variant.missed++) {
        for (int y = -LONGEST_TYPO; y <= LONGEST_TYPO; y++) {
            for (int x = -LONGEST_TYPO; x <= LONGEST_TYPO; x++) {
                const int length = abs(x) + abs(y);
                variant.mistyped = (struct point){x, y};
                if (length == 0 || length == LONGEST_TYPO)
                    add(diagnosis, variant, length == 0);
            }
        }
    }
}

static void add_breaks(struct diagnosis *diagnosis, struct variant variant) {
    enum {
        ALL = EDGE_SETS - 1,
        SIDES = 1 << LEFT | 1 << RIGHT,
        NEAR = 1 << LEFT | 1 << UP,
    };
    static const struct {
        unsigned edges;
        bool wall, seen;
    } tests[] = {
        {0, true, false},
        {ALL, false, false},
        {ALL, true, false},
        {SIDES, false, false},
        {ALL - SIDES, false, false},
        {NEAR, false, false},
        {ALL - NEAR, false, false},
        {0, false, true},
        {0, true, true},
        {ALL, true, true},
    };
    for (size_t i = 0; i < COUNT_OF(tests); i++) {
        set_edges(&variant, tests[i].edges);
        variant.breaks_at_wall = tests[i].wall;
        variant.breaks_at_seen = tests[i].seen;
        add_orders(diagnosis, variant, NEIGHBOUR_ORDERS, 1);
    }
}

static void add_tests_for_letters(struct diagnosis *diagnosis, struct variant variant) {
    static const char *const ranges[] = {"AZaz", "AZ", "AZaz09", "AZ09", "AZaz09__", "Az", "A~"};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        variant.tower_ranges = ranges[i];
        for (variant.overlooked = 0; variant.overlooked < OVERLOOKED_COUNT; variant.overlooked++)
            add(diagnosis, variant, i == 0);
    }
}

/* Orders that cannot change the answer are left out. With a queue, the order of neighbours seldom
 * does, and that of the towers only where the first to come is favoured. */
static void add_variants(struct diagnosis *diagnosis, enum mistake mistake) {
    struct variant variant = variant_usual(mistake);
    switch (mistake) {
    case MISTAKE_FIRST_WINS:
    case MISTAKE_TIE_FORGETS:
        add_orders(diagnosis, variant, 1, TOWER_ORDER_COUNT);
        break;
    case MISTAKE_STACK:
        add_stacks(diagnosis, variant);
        break;
    case MISTAKE_IN_PLACE:
        add(diagnosis, variant, true);
        variant.without_ties = true;
        add_orders(diagnosis, variant, NEIGHBOUR_ORDERS, 1);
        break;
    case MISTAKE_WRAPS:
        add(diagnosis, variant, true);
        variant.stays_negative = true;
        add_orders(diagnosis, variant, NEIGHBOUR_ORDERS, TOWER_ORDER_COUNT);
        break;
    case MISTAKE_FILLS_SEALED:
        add(diagnosis, variant, true);
        variant.fills_with_tie = true;
        add(diagnosis, variant, true);
        break;
    case MISTAKE_SKIPS_EDGE:
        add_skipped_edges(diagnosis, variant);
        break;
    case MISTAKE_SWAPPED_BOUNDS:
        add_swapped_bounds(diagnosis, variant);
        break;
    case MISTAKE_MISSES_DIRECTION:
        add_mistyped_steps(diagnosis, variant);
        break;
    case MISTAKE_EARLY_BREAK:
        add_breaks(diagnosis, variant);
        break;
    case MISTAKE_SHARED_ROWS:
        add_orders(diagnosis, variant, 1, TOWER_ORDER_COUNT);
        variant.shares_owners = false;
        add_orders(diagnosis, variant, 1, TOWER_ORDER_COUNT);
        break;
    case MISTAKE_LETTERS_ONLY:
        add_tests_for_letters(diagnosis, variant);
        break;
    case MISTAKE_NO_WALL_CHECK:
        add(diagnosis, variant, true);
        variant.stops_on_wall = true;
        add(diagnosis, variant, true);
        break;
    case MISTAKE_LATE_MARK:
    case MISTAKE_UNTIL_FULL:
    case MISTAKE_EXTRA_OUTPUT:
    case MISTAKE_EXIT_STATUS:
        break; /* their grids are right */
    default:
        add(diagnosis, variant, true);
    }
}

void diagnosis_init(struct diagnosis *diagnosis) {
    diagnosis->count = 0;
    diagnosis->overlooks_ties = false;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        add_variants(diagnosis, mistake);
}
