/* Notes wrong steps, and judges the order that a topological sort puts out. */
#include "marker.h"

#include "towerviz/base/memory.h"

void marker_blame(struct marker *marker, size_t number, uint32_t node, struct phrase reason) {
    struct steps_ruling *ruling = marker->ruling;
    const struct steps *steps = marker->steps;
    if (ruling->first_meant == 0 &&
        (number > steps->count || steps->lines[number - 1].slip == MEANT))
        ruling->first_meant = number;
    for (size_t i = min_size(number - 1, steps->count); i-- > 0;)
        number -= steps->lines[i].slip == LEFT_OUT; /* which she does not see */
    size_t place = 0;
    while (place < ruling->wrong_count && ruling->wrong[place].number < number)
        place++;
    if (place < ruling->wrong_count && ruling->wrong[place].number == number)
        return;
    struct wrong_step *wrong = memory_grow(ruling->wrong, &ruling->wrong_capacity,
                                           ruling->wrong_count + 1, sizeof *wrong, marker->error);
    marker->has_failed |= !wrong;
    if (!wrong)
        return;
    ruling->wrong = wrong;
    for (size_t i = ruling->wrong_count++; i > place; i--)
        wrong[i] = wrong[i - 1];
    wrong[place] = (struct wrong_step){number, node, reason};
}

/* Whether her own steps put one node before the other: it finishes later, or is taken out sooner.
 */
static bool is_before(const struct steps *steps, uint32_t node, uint32_t other) {
    const size_t a = steps_find_line(steps, node);
    const size_t b = steps_find_line(steps, other);
    return a < steps->count && b < steps->count &&
           (isnan(steps->lines[a].own[0]) ? a < b
                                          : steps->lines[a].own[1] >= steps->lines[b].own[1]) &&
           a != b;
}

void mark_output(struct marker *marker) {
    struct steps_ruling *ruling = marker->ruling;
    const struct node_list *own = &marker->steps->order;
    const struct node_list *due = &ruling->trace.stores[OUTPUT].items;
    const bool is_reversed = ruling->trace.algorithm->containers[OUTPUT].kind == STACK;
    bool is_due = own->count == due->count;
    bool follows = own->count == marker->steps->count;
    struct phrase text = phrase_of("The order should be");
    for (size_t i = 0; own->count > 0 && i < due->count; i++) {
        const uint32_t node = due->nodes[is_reversed ? due->count - 1 - i : i];
        is_due = is_due && own->nodes[i] == node;
        phrase_add(&text, " %s%s", space_name(ruling->trace.space, node).text,
                   i + 1 < due->count ? "," : ".");
    }
    for (size_t i = 1; i < own->count; i++)
        follows = follows && is_before(marker->steps, own->nodes[i - 1], own->nodes[i]);
    if (own->count == 0 || is_due || follows || marker->goes_on)
        return;
    ruling->total++;
    ruling->has_only_wrong_numbers = false;
    marker_blame(marker, marker->steps->count + 1, NO_NODE,
                 ruling->trace.is_cycle ? phrase_of("There is a cycle, and so no order.") : text);
}
