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

void write_map(FILE *out, const struct map *map) {
    fprintf(out, "%d\n%d\n", map->width, map->height);
    uint32_t tower = 0;
    for (struct point at = {0, 0}; at.y < map->height && !ferror(out); at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            if (tower < map->tower_count && point_equals(map->towers[tower].at, at))
                fputs(map_id(map, tower++), out);
            else
                putc_unlocked(*(map_is_wall(map, at) ? WALL_MARK : FLOOR_MARK), out);
        }
        fputc('\n', out);
    }
    if (map->title)
        fprintf(out, NOTES_RULE "\n%s\n", map->title);
    if (map->title && map->notes)
        fprintf(out, "%s\n", map->notes);
}

void write_rows(FILE *out, const struct record *record, uint32_t tick) {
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
                end = stpcpy(end, record_mark(record, cell_owner_at(run[i], tick)));
        at.x += count;
        if (at.x == map->width) {
            *end++ = '\n';
            at = (struct point){0, at.y + 1};
        }
        if (end >= batch + BATCH_SIZE || at.y == map->height) {
            if (fwrite(batch, (size_t)(end - batch), 1, out) != 1)
                return;
            end = batch;
        }
    }
}
