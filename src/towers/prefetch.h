/* Only for speed: the searches give the same answers without this. A queue tells which cells will
 * be wanted soon, so the processor can fetch them from memory while it works on others. */
#pragma once

#include "towerviz/towers/record.h"

/* GCC would drop a call that is not inlined, as having no effect. */
#define PREFETCHER __attribute__((always_inline)) static inline void

PREFETCHER prefetch_cells(const struct cell *cells, ptrdiff_t stride, const uint32_t *head,
                          const uint32_t *tail) {
    const ptrdiff_t distance = 24;
    if (tail - head <= distance)
        return;
    /* A little to each side, since a frontier in a corridor goes on the way it was going. */
    const struct cell *soon = &cells[head[distance]];
#pragma GCC unroll 3
    for (ptrdiff_t row = -1; row <= 1; row++) {
        __builtin_prefetch(soon + row * stride - RECORD_MARGIN);
        __builtin_prefetch(soon + row * stride + RECORD_MARGIN);
    }
}

/* For the two-byte cells of solve.c, while it expands entry `i` of `count`. */
PREFETCHER prefetch_small_cells(const uint16_t *cells, uint32_t stride, const uint32_t *queue,
                                size_t i, size_t count) {
    const size_t distance = 16;
    const uint32_t soon = queue[min_size(i + distance, count - 1)];
    __builtin_prefetch(&cells[soon - stride]);
    __builtin_prefetch(&cells[soon + stride]);
}
