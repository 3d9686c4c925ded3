#include "towerviz/exercises/answer.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/names.h"
#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>

/* One more row, so that an answer that was cut off is never taken for right. */
#define UNREAD_REST "(and more)\n"

enum {
    BYTES_PER_CELL = 16,
    SPARE_BYTES = 1 << 20,
};

char *answer_read(struct input *input, const struct map *map, struct error *error) {
    if (!input_read(input, map_cell_count(map) * BYTES_PER_CELL + SPARE_BYTES, NULL, error))
        return NULL;
    struct lines lines = {input_text(input), 0};
    struct buffer rows = {0};
    bool kept = true;
    for (struct span line; kept && lines_next_filled(&lines, BLANKS, &line);)
        kept = buffer_add(&rows, span_trim_end(line, BLANKS), error) &&
               buffer_add(&rows, span_of("\n"), error);
    kept = kept && buffer_add(&rows, span_of(input->ended ? "" : UNREAD_REST), error);
    char *answer = kept ? text_compose((struct span){rows.text, rows.length}) : NULL;
    free(rows.text);
    if (!answer)
        error_no_memory(error);
    return answer;
}

static bool collect(void *buffer, struct span rows) {
    return buffer_add(buffer, rows, &(struct error){0});
}

char *answer_of(const struct record *record, uint32_t tick, struct error *error) {
    struct buffer rows = {0};
    if (record_send_rows(record, tick, collect, &rows))
        return rows.text;
    free(rows.text);
    error_no_memory(error);
    return NULL;
}

static struct phrase shape_fault(const char *answer, int width, int height) {
    struct lines lines = {span_of(answer), 0};
    struct phrase odd_row = {0};
    for (struct span line; lines_next(&lines, &line);) {
        const size_t cells = text_count_characters(line);
        if (cells != (size_t)width && odd_row.length == 0)
            odd_row = phrase_of("row %zu has %zu cell%s, but the map is %d wide", lines.number - 1,
                                cells, plural(cells), width);
    }
    if (lines.number == 0)
        return phrase_of("it is empty");
    if (lines.number != (size_t)height)
        return phrase_of("it has %zu row%s, but the map has %d", lines.number, plural(lines.number),
                         height);
    return odd_row;
}

struct phrase answer_shape_fault(const char *answer, const struct map *map) {
    return shape_fault(answer, map->width, map->height);
}

bool answer_is_turned(const char *answer, const struct map *map) {
    const int across = map->height;
    const int down = map->width;
    return across != down && shape_fault(answer, across, down).length == 0;
}

/* The different IDs on a map, and the first tower that has each. */
struct tower_ids {
    struct names ids;
    uint32_t *first_tower;
};

static bool index_towers(struct tower_ids *towers, const struct map *map, struct error *error) {
    towers->first_tower = memory_array(map->tower_count, sizeof *towers->first_tower, error);
    for (uint32_t tower = map->tower_count; towers->first_tower && tower-- > 0;) {
        uint32_t id = 0;
        if (!names_number(&towers->ids, span_of(map_id(map, tower)), &id, error))
            return false;
        towers->first_tower[id] = tower;
    }
    return towers->first_tower != NULL;
}

static uint32_t owner_of_mark(const struct tower_ids *towers, struct span mark,
                              uint32_t otherwise) {
    uint32_t id = 0;
    if (names_find(&towers->ids, mark, &id))
        return towers->first_tower[id];
    if (span_is(mark, TIE_MARK))
        return OWNER_TIE;
    if (span_is(mark, WALL_MARK))
        return OWNER_WALL;
    return span_is(mark, FLOOR_MARK) ? OWNER_NOBODY : otherwise;
}

struct record *answer_to_record(const char *answer, const struct record *right, uint32_t tick,
                                struct progress *progress, struct error *error) {
    const struct map *map = right->map;
    const struct phrase fault = answer_shape_fault(answer, map);
    if (fault.length > 0) {
        error_set(error, "the answer has the wrong shape: %s", fault.text);
        return NULL;
    }
    tick = (uint32_t)min_size(tick, right->last_tick);
    struct tower_ids towers = {0};
    struct record *record =
        index_towers(&towers, map, error) ? record_new(map, progress, error) : NULL;
    struct span rest = span_of(answer);
    bool going = record != NULL;
    for (struct point at = {0, 0}; going && at.y < map->height;
         at.y++, rest = span_after(rest, 1)) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const struct span mark = text_take_character(&rest);
            struct cell cell = record_cell(right, at);
            cell.owner = cell_owner_at(cell, tick);
            if (!span_is(mark, record_mark(right, cell.owner)))
                cell.owner = owner_of_mark(&towers, mark,
                                           cell.owner == OWNER_NOBODY ? OWNER_WALL : OWNER_NOBODY);
            cell.tick =
                cell.owner == OWNER_NOBODY ? TICK_NEVER : (uint32_t)min_size(cell.tick, tick);
            record->cells[record_index(record, at)] = cell;
        }
        going = progress_step(progress, "Reading", map_index(map, at), map_cell_count(map), error);
    }
    names_finish(&towers.ids);
    free(towers.first_tower);
    if (going && record_rebuild_queue(record, progress, error))
        return record;
    record_free(record);
    return NULL;
}
