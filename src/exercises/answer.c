#include "towerviz/exercises/answer.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"
#include "towerviz/towers/record.h"

#include <search.h>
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
    char *rows = malloc(lines.rest.length + 1 + sizeof UNREAD_REST);
    char *end = rows;
    for (struct span line; rows && lines_next_filled(&lines, BLANKS, &line); *end++ = '\n') {
        line = span_trim_end(line, BLANKS);
        end = mempcpy(end, line.start, line.length);
    }
    if (rows && !input->ended)
        end = stpcpy(end, UNREAD_REST);
    char *answer = rows ? text_compose((struct span){rows, (size_t)(end - rows)}) : NULL;
    free(rows);
    if (!answer)
        error_no_memory(error);
    return answer;
}

struct collected {
    char *text;
    size_t length, capacity;
};

static ssize_t collect(void *cookie, const char *bytes, size_t count) {
    struct collected *all = cookie;
    struct error error;
    char *text = memory_grow(all->text, &all->capacity, all->length + count + 1, 1, &error);
    if (!text)
        return 0;
    *(char *)mempcpy(text + all->length, bytes, count) = '\0';
    all->text = text;
    all->length += count;
    return (ssize_t)count;
}

/* Not open_memstream, which drops bytes without setting the error flag when memory runs out. */
char *answer_of(const struct record *record, uint32_t tick, struct error *error) {
    struct collected all = {0};
    FILE *out = fopencookie(&all, "w", (cookie_io_functions_t){.write = collect});
    if (out)
        write_rows(out, record, tick);
    const bool failed = !out || ferror(out);
    if ((out && fclose(out) != 0) || failed) {
        free(all.text);
        error_no_memory(error);
        return NULL;
    }
    return all.text;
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

/* A table from each ID to the first tower that has it. */
static bool index_towers(struct hsearch_data *towers, const struct map *map, struct error *error) {
    if (!hcreate_r(2 * (size_t)map->tower_count + 1, towers))
        return error_no_memory(error);
    for (uint32_t i = 0; i < map->tower_count; i++)
        hsearch_r((ENTRY){map->ids + map->towers[i].id, &map->towers[i]}, ENTER, &(ENTRY *){NULL},
                  towers);
    return true;
}

static uint32_t owner_of_mark(const struct map *map, struct hsearch_data *towers, struct span mark,
                              uint32_t otherwise) {
    struct phrase id = phrase_of("%.*s", SPAN_ARGUMENTS(mark));
    ENTRY *found = NULL;
    if (hsearch_r((ENTRY){id.text, NULL}, FIND, &found, towers))
        return (uint32_t)((const struct tower *)found->data - map->towers);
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
    struct hsearch_data towers = {0};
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
                cell.owner = owner_of_mark(map, &towers, mark,
                                           cell.owner == OWNER_NOBODY ? OWNER_WALL : OWNER_NOBODY);
            cell.tick =
                cell.owner == OWNER_NOBODY ? TICK_NEVER : (uint32_t)min_size(cell.tick, tick);
            record->cells[record_index(record, at)] = cell;
        }
        going = progress_step(progress, "Reading", map_index(map, at), map_cell_count(map), error);
    }
    hdestroy_r(&towers);
    if (going && record_rebuild_queue(record, progress, error))
        return record;
    record_free(record);
    return NULL;
}
