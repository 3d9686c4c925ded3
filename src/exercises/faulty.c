/* Runs a faulty search, and makes an ordinary record of what it left. */
#include "faulty.h"

/* A wall is free until the search is over. */
static void set_walls(struct record *record, struct cell cell) {
    for (struct point at = {0, 0}; at.y < record->map->height; at.y++)
        for (at.x = 0; at.x < record->map->width; at.x++)
            if (map_is_wall(record->map, at))
                record->cells[record_index(record, at)] = cell;
}

/* As the last thing before printing. */
static void fill_sealed(struct record *record, uint32_t owner) {
    for (uint32_t place = 0; place < record_index_count(record); place++)
        if (record->cells[place].owner == OWNER_NOBODY)
            record->cells[place] = (struct cell){record->last_tick, owner};
}

static bool run(const struct faulty *faulty) {
    struct record *record = faulty->record;
    const enum mistake mistake = faulty->variant->mistake;
    if (mistake == MISTAKE_THROUGH_WALLS)
        set_walls(record, FREE_CELL);
    if (!(mistake == MISTAKE_IN_PLACE ? faulty_in_place(faulty) : faulty_worklist(faulty)))
        return false;
    if (mistake == MISTAKE_THROUGH_WALLS)
        set_walls(record, WALL_CELL);
    if (!record_rebuild_queue(record, faulty->progress, faulty->error))
        return false;
    if (mistake != MISTAKE_FILLS_SEALED)
        return true;
    fill_sealed(record, faulty->variant->fills_with_tie ? OWNER_TIE : OWNER_WALL);
    return record_rebuild_queue(record, faulty->progress, faulty->error);
}

struct record *faulty_search(const struct map *map, const struct variant *variant,
                             struct progress *progress, struct error *error) {
    struct record *record = record_new(map, progress, error);
    if (record && run(&(struct faulty){record, variant, progress, error}))
        return record;
    record_free(record);
    return NULL;
}
