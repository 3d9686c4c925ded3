/* JSON Lines, as towerviz(5) describes them. One line is built at a time, since jansson takes about
 * 40 bytes for a number. */
#include "formats.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/lessons/towers.h"

#include <jansson.h>
#include <stdlib.h>

enum {
    MAX_CELLS = 1 << 22, /* listed, in all the ticks together */
    MAX_TOWERS = 1 << 20,
};

/* Takes over `line`, which is null if memory ran out. */
static bool write_line(FILE *out, json_t *line, struct error *error) {
    if (!line)
        return error_no_memory(error);
    json_dumpf(line, out, JSON_COMPACT);
    fputc('\n', out);
    json_decref(line);
    return true;
}

/* Takes over both, and returns null if either is. */
static json_t *with_item(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *describe_map(const struct problem *problem, struct error *error) {
    const struct record *record = towers_record(problem);
    const struct map *map = record->map;
    char *text = answer_of(record, 0, error);
    if (!text)
        return NULL;
    json_t *rows = json_array();
    struct lines lines = {span_of(text), 0};
    for (struct span row; lines_next(&lines, &row);)
        rows = with_item(rows, json_stringn(row.start, row.length));
    free(text);
    json_t *towers = json_array();
    for (uint32_t tower = 0; tower < map->tower_count; tower++)
        towers =
            with_item(towers, json_pack("{s:s, s:i, s:i}", "id", map_id(map, tower), "x",
                                        map->towers[tower].at.x, "y", map->towers[tower].at.y));
    return json_pack("{s:i, s:i, s:s?, s:s?, s:o, s:o, s:i}", "width", map->width, "height",
                     map->height, "title", problem->title, "notes", problem->notes, "rows", rows,
                     "towers", towers, "last_tick", (int)record->last_tick);
}

static json_t *list_cells(struct frontier frontier) {
    json_t *cells = json_array();
    for (struct point at; frontier_next(&frontier, &at);)
        cells = with_item(cells, json_pack("[i, i]", at.x, at.y));
    return cells;
}

static json_t *describe_tick(const struct record *record, uint32_t tick) {
    json_t *frontiers = json_array();
    uint32_t listed = OWNER_TIE;
    for (uint32_t i = record->tick_start[tick]; i < record->tick_start[tick + 1]; i++) {
        const uint32_t owner = record->cells[record->queue[i]].owner;
        if (owner == OWNER_TIE || owner == listed)
            continue;
        /* Searching for its start again would cross the same ties for every tower. */
        const struct frontier frontier = {record, owner, i, record->tick_start[tick + 1]};
        listed = owner;
        frontiers = with_item(frontiers,
                              json_pack("{s:i, s:s, s:o}", "tower", (int)owner, "id",
                                        map_id(record->map, owner), "cells", list_cells(frontier)));
    }
    return json_pack("{s:i, s:o, s:o}", "tick", (int)tick, "frontiers", frontiers, "ties",
                     list_cells(record_frontier(record, tick, OWNER_TIE)));
}

bool write_jsonl(FILE *out, const struct problem *problem, struct warnings *notes,
                 struct error *error) {
    const struct record *record = towers_record(problem);
    if (record->map->tower_count > MAX_TOWERS)
        return error_set(error, "the limit for .jsonl is %d towers", MAX_TOWERS);
    const uint32_t step = (uint32_t)max_int(1, divide_up((int)record->queued, MAX_CELLS));
    if (step > 1)
        warnings_add(notes, "sampled to one tick in %u, and the last", step);
    bool written = write_line(out, describe_map(problem, error), error);
    for (uint32_t tick = 0; written && tick <= record->last_tick && !ferror(out); tick++)
        if (tick % step == 0 || tick == record->last_tick)
            written = write_line(out, describe_tick(record, tick), error);
    return written;
}
