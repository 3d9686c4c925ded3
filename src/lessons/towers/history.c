#include "history.h"

#include "board.h"
#include "towerviz/base/memory.h"
#include "towerviz/towers/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_VERSIONS = 1000,
    MOST_BYTES = 256 << 20,
};

struct version {
    struct map *map;
    struct edition edition;
};

struct history {
    struct version versions[MOST_VERSIONS];
    size_t count, current;
    uint32_t last_revision;
};

static bool show(struct towers_problem *towers, struct version version, struct progress *progress,
                 struct error *error) {
    struct board board = {.record = search_map(version.map, progress, error)};
    if (!board.record || !board_prepare(&board, progress, error)) {
        board_finish(&board);
        return false;
    }
    board_finish(&towers->board);
    towers->board = board;
    towers->map = version.map;
    towers->problem.edition = version.edition;
    towers_problem_describe(towers);
    return true;
}

static void forget_oldest(struct history *history) {
    map_free(history->versions[0].map);
    memmove(history->versions, history->versions + 1, --history->count * sizeof *history->versions);
}

static size_t most_versions_of(const struct map *map) {
    const size_t bytes =
        map_cell_count(map) / CHAR_BIT + map->tower_count * sizeof *map->towers + 1;
    return max_size(2, min_size(MOST_BYTES / bytes, MOST_VERSIONS));
}

bool history_commit(struct towers_problem *towers, struct map *map, enum change change,
                    struct progress *progress, struct error *error) {
    if (!towers->history && (towers->history = memory_array(1, sizeof *towers->history, error))) {
        towers->history->versions[0] = (struct version){towers->map, towers->problem.edition};
        towers->history->count = 1;
    }
    struct history *history = towers->history;
    struct version version = {map, towers->problem.edition};
    if (history)
        version.edition.revision = ++history->last_revision;
    if (change == CHANGE_NEW_MAP)
        version.edition.lineage = version.edition.revision;
    if (!history || !show(towers, version, progress, error)) {
        map_free(map);
        return false;
    }
    const size_t kept = history->current + (change == CHANGE_SAME_STROKE ? 0 : 1);
    while (history->count > kept)
        map_free(history->versions[--history->count].map);
    while (history->count >= most_versions_of(map))
        forget_oldest(history);
    history->current = history->count++;
    history->versions[history->current] = version;
    return true;
}

bool history_move(struct towers_problem *towers, int step, struct progress *progress,
                  struct error *error) {
    struct history *history = towers->history;
    const size_t wanted = history ? history->current + (size_t)step : 0;
    if (!history || wanted >= history->count)
        return error_set(error, "There is nothing to %s.", step < 0 ? "undo" : "redo");
    if (!show(towers, history->versions[wanted], progress, error))
        return false;
    history->current = wanted;
    return true;
}

void history_free(struct history *history) {
    for (size_t i = 0; history && i < history->count; i++)
        if (i != history->current)
            map_free(history->versions[i].map);
    free(history);
}
