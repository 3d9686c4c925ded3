#include "towerviz/exercises/compare.h"

#include <stdlib.h>
#include <string.h>

bool compare_cell_differs(const struct record *a, const struct record *b, struct point at,
                          uint32_t tick) {
    const uint32_t in_a = cell_owner_at(record_cell(a, at), tick);
    const uint32_t in_b = cell_owner_at(record_cell(b, at), tick);
    return in_a != in_b && strcmp(record_mark(a, in_a), record_mark(b, in_b)) != 0;
}

bool compare_answers_agree(const struct record *a, const struct record *b) {
    for (struct point at = {0, 0}; at.y < a->map->height; at.y++)
        for (at.x = 0; at.x < a->map->width; at.x++)
            if (compare_cell_differs(a, b, at, TICK_NEVER))
                return false;
    return true;
}

/* A cell can change only when one of the searches reaches it, so it is noted at those two ticks
 * whether it starts or stops differing. */
static void note_cell(struct differences *comparison, const struct record *a,
                      const struct record *b, struct point at) {
    const uint32_t early = (uint32_t)min_size(record_cell(a, at).tick, record_cell(b, at).tick);
    const uint32_t late = (uint32_t)max_size(record_cell(a, at).tick, record_cell(b, at).tick);
    if (!compare_cell_differs(a, b, at, early))
        return;
    comparison->counts[early]++;
    if (!compare_cell_differs(a, b, at, late))
        comparison->counts[late]--;
    if (early < comparison->first_tick) {
        comparison->first_tick = early;
        comparison->first = at;
    }
}

bool differences_init(struct differences *comparison, const struct record *a,
                      const struct record *b, struct progress *progress, struct error *error) {
    const uint32_t last_tick = (uint32_t)max_size(a->last_tick, b->last_tick);
    *comparison = (struct differences){
        .last_tick = last_tick,
        .first_tick = TICK_NEVER,
        .counts = memory_array((size_t)last_tick + 1, sizeof(uint32_t), error),
    };
    if (!comparison->counts)
        return false;
    for (struct point at = {0, 0}; at.y < a->map->height; at.y++) {
        for (at.x = 0; at.x < a->map->width; at.x++)
            note_cell(comparison, a, b, at);
        if (!progress_step(progress, "Comparing", map_index(a->map, at), map_cell_count(a->map),
                           error))
            return false;
    }
    for (uint32_t tick = 1; tick <= last_tick; tick++)
        comparison->counts[tick] += comparison->counts[tick - 1];
    return true;
}

void differences_finish(struct differences *comparison) {
    free(comparison->counts);
    comparison->counts = NULL;
}
