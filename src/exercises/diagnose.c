#include "towerviz/exercises/diagnose.h"

#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"

#include <stdlib.h>
#include <string.h>

enum {
    NEIGHBOUR_ORDERS = 4 * 3 * 2,
    TEXT_WIDTH = 76,
};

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
    for (int i = 0;
         i < neighbour_orders * tower_orders && diagnosis->count < DIAGNOSIS_MAX_VARIANTS; i++) {
        struct variant *added = &diagnosis->variants[diagnosis->count++];
        *added = variant;
        added->towers = (enum tower_order)(i % tower_orders);
        set_neighbour_order(added, i / tower_orders);
    }
}

/* Orders that cannot change the answer are left out. With a queue, the order of neighbours never
 * does, and that of the towers only where the first to come is favoured. */
static void add_variants(struct diagnosis *diagnosis, enum mistake mistake) {
    struct variant variant = variant_usual(mistake);
    const bool favours_first = mistake == MISTAKE_FIRST_WINS || mistake == MISTAKE_TIE_FORGETS;
    if (mistake != MISTAKE_STACK)
        add_orders(diagnosis, variant, 1, favours_first ? TOWER_ORDER_COUNT : 1);
    for (int i = 0; mistake == MISTAKE_STACK && i < 2 * CLAIM_COUNT; i++) {
        variant.claim = (enum claim)(i / 2);
        variant.without_ties = i % 2 == 1;
        add_orders(diagnosis, variant, NEIGHBOUR_ORDERS, TOWER_ORDER_COUNT);
    }
    variant.without_ties = mistake == MISTAKE_IN_PLACE;
    variant.stays_negative = mistake == MISTAKE_WRAPS;
    variant.fills_with_tie = mistake == MISTAKE_FILLS_SEALED;
    if (variant.without_ties || variant.stays_negative)
        add_orders(diagnosis, variant, NEIGHBOUR_ORDERS,
                   variant.stays_negative ? TOWER_ORDER_COUNT : 1);
    if (variant.fills_with_tie)
        add_orders(diagnosis, variant, 1, 1);
}

void diagnosis_init(struct diagnosis *diagnosis) {
    diagnosis->count = 0;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        add_variants(diagnosis, mistake);
}

static bool is_worth_trying(const struct variant *variant, const struct map *map) {
    const struct variant usual = variant_usual(variant->mistake);
    return map_cell_count(map) <= DIAGNOSE_THOROUGH_CELLS ||
           memcmp(variant->neighbours, usual.neighbours, sizeof usual.neighbours) == 0;
}

bool diagnosis_narrow(struct diagnosis *diagnosis, const struct map *map, uint32_t tick,
                      const char *answer, struct error *error) {
    size_t kept = 0;
    const bool has_shape = answer_shape_fault(answer, map).length == 0;
    for (size_t i = 0; has_shape && i < diagnosis->count; i++) {
        if (!is_worth_trying(&diagnosis->variants[i], map))
            continue;
        struct record *record = faulty_search(map, &diagnosis->variants[i], NULL, error);
        char *rows = record ? answer_of(record, tick, error) : NULL;
        record_free(record);
        if (!rows)
            return false;
        if (strcmp(rows, answer) == 0)
            diagnosis->variants[kept++] = diagnosis->variants[i];
        free(rows);
    }
    diagnosis->count = kept;
    return true;
}

struct mistake_set diagnosis_mistakes(const struct diagnosis *diagnosis) {
    struct mistake_set left = {0};
    for (size_t i = 0; i < diagnosis->count; i++)
        left.has[diagnosis->variants[i].mistake] = true;
    return left;
}

void diagnosis_write(FILE *out, struct mistake_set mistakes_made) {
    const size_t count = mistake_set_size(mistakes_made);
    fprintf(out, "mistake: %s\n", count > 0 ? mistake_set_names(mistakes_made).text : "unknown");
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (!mistakes_made.has[mistake])
            continue;
        const struct mistake_facts *facts = &mistakes[mistake];
        const struct phrase text =
            count > 1 ? phrase_of("If it is %s: %s %s", facts->name, facts->fault, facts->cure)
                      : phrase_of("%s %s", facts->fault, facts->cure);
        for (struct span rest = span_of(text.text); rest.length > 0;) {
            const struct span line = text_take_line(&rest, TEXT_WIDTH);
            fprintf(out, "  %.*s\n", SPAN_ARGUMENTS(line));
        }
    }
}
