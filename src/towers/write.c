#include "towerviz/towers/record.h"

#include <string.h>

enum {
    BATCH_SIZE = 1 << 16, /* a call to stdio for each cell would cost as much as the search */
    RUN_CELLS = 256,
    LONGEST_MARK = 3 * MAP_MAX_ID_BYTES, /* composing can triple an ID */
    QUICK_OWNERS = 1 << 12,
};

/* Counts owners from OWNER_TIE, wrapping round, so that the three marks come before tower 0. */
static uint32_t slot_of(uint32_t owner) {
    return owner - OWNER_TIE;
}

/* Nearly every map has few enough owners for a table, each with a mark of one byte. */
static bool list_quick_marks(const struct record *record, char quick[QUICK_OWNERS]) {
    for (uint32_t slot = 0; slot < slot_of(record->map->tower_count); slot++) {
        const char *mark = record_mark(record, slot + OWNER_TIE);
        if (slot == QUICK_OWNERS || mark[1] != '\0')
            return false;
        quick[slot] = mark[0];
    }
    return true;
}

bool record_send_rows(const struct record *record, uint32_t tick,
                      bool (*take)(void *context, struct span rows), void *context) {
    const struct map *map = record->map;
    char quick[QUICK_OWNERS] = {0};
    const bool is_quick = list_quick_marks(record, quick);
    char batch[BATCH_SIZE + RUN_CELLS * LONGEST_MARK + 1];
    char *end = batch;
    for (struct point at = {0, 0}; at.y < map->height;) {
        const struct cell *run = &record->cells[record_index(record, at)];
        const int count = min_int(RUN_CELLS, map->width - at.x);
        if (is_quick)
            for (int i = 0; i < count; i++)
                *end++ = quick[slot_of(cell_owner_at(run[i], tick))];
        else
            for (int i = 0; i < count; i++)
                for (const char *mark = record_mark(record, cell_owner_at(run[i], tick)); *mark;)
                    *end++ = *mark++;
        at.x += count;
        if (at.x == map->width) {
            *end++ = '\n';
            at = (struct point){0, at.y + 1};
        }
        if (end >= batch + BATCH_SIZE || at.y == map->height) {
            if (!take(context, (struct span){batch, (size_t)(end - batch)}))
                return false;
            end = batch;
        }
    }
    return true;
}

static bool write_span(void *out, struct span rows) {
    return fwrite(rows.start, rows.length, 1, out) == 1;
}

void write_rows(FILE *out, const struct record *record, uint32_t tick) {
    record_send_rows(record, tick, write_span, out);
}
