#include "advice.h"

#include "legend.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_SAMPLED = 4096,
    MOST_IDS = 64,
    MANY_TOWERS = 8,
    COMMON_SHARE = 6, /* a common ID is on one tower in six, or more */
    FIRST_BOX_DRAWING = 0x2500,
    LAST_BLOCK = 0x259F,
};

struct id_count {
    const char *id;
    size_t count;
};

/* Counts the IDs of the first towers, in the order in which they come. */
static void count_ids(const struct map *map, size_t towers, struct id_count ids[MOST_IDS]) {
    for (uint32_t tower = 0; tower < towers; tower++) {
        size_t i = 0;
        while (i < MOST_IDS && ids[i].id && strcmp(ids[i].id, map_id(map, tower)) != 0)
            i++;
        if (i < MOST_IDS)
            ids[i] = (struct id_count){map_id(map, tower), ids[i].count + 1};
    }
}

/* A maze has few of some of its strokes, such as the corners. */
static bool is_stroke(struct id_count id) {
    const int32_t point = text_first_point(span_of(id.id));
    return (point >= FIRST_BOX_DRAWING && point <= LAST_BLOCK) ||
           (id.count > 1 && point < ASCII_END && ispunct(point));
}

/* The IDs that may be no towers, by what they may be instead. */
struct suspects {
    struct phrase floor, wall;
    size_t towers, common_ids;
};

static struct suspects find_suspects(const struct map *map, size_t towers, bool has_floor) {
    struct id_count ids[MOST_IDS] = {0};
    count_ids(map, towers, ids);
    struct suspects suspects = {0};
    for (size_t i = 0; i < MOST_IDS && ids[i].id; i++) {
        const bool is_floor = !has_floor && looks_like_floor(span_of(ids[i].id));
        const bool is_common = ids[i].count > 1 && ids[i].count * COMMON_SHARE >= towers;
        if (!is_floor && !is_common && !is_stroke(ids[i]))
            continue;
        phrase_add(is_floor ? &suspects.floor : &suspects.wall, "%s", ids[i].id);
        suspects.towers += ids[i].count;
        suspects.common_ids += !is_stroke(ids[i]);
    }
    /* Among walls with no floor between them, it is the floor that is missing. */
    if (!has_floor && suspects.floor.length == 0 && map_count_walls(map) > 0) {
        suspects.floor = suspects.wall;
        suspects.wall = (struct phrase){0};
    }
    return suspects;
}

void advise_on_legend(const struct map *map, bool is_doubtful, struct warnings *warnings) {
    const size_t cells = map_cell_count(map);
    const bool has_floor = map_count_walls(map) + map->tower_count < cells;
    if (has_floor && !is_doubtful)
        return;
    const size_t towers = min_size(map->tower_count, MOST_SAMPLED);
    const struct suspects suspects = find_suspects(map, towers, has_floor);
    struct phrase options = {0};
    if (suspects.floor.length > 0)
        phrase_add(&options, " %s", legend_option("--floor", suspects.floor.text).text);
    if (suspects.wall.length > 0)
        phrase_add(&options, " %s", legend_option("--wall", suspects.wall.text).text);
    const bool are_many = suspects.towers >= min_size(MANY_TOWERS, max_size(4, cells / 4));
    if (!has_floor)
        warnings_add(warnings,
                     "the map has no floor; if other characters stand for floor and walls, name "
                     "them, as in%s",
                     options.length > 0 ? options.text : " --floor 0 --wall 1");
    else if (are_many && 2 * suspects.towers > towers && suspects.common_ids <= 2)
        warnings_add(warnings,
                     "most of the %u towers may be walls or floor; if so, name them, as in%s",
                     map->tower_count, options.text);
}
