#include "marker.h"

#include "towerviz/base/memory.h"

void marker_blame(struct marker *marker, size_t number, uint32_t node, struct phrase reason) {
    struct steps_ruling *ruling = marker->ruling;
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
