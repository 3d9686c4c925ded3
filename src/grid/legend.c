#include "legend.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SAMPLED = 4096,
    MOST_IDS = 64,
    MANY_TOWERS = 8,
    COMMON_SHARE = 6, /* a common ID is on one tower in six, or more */
    FIRST_BOX_DRAWING = 0x2500,
    LAST_BLOCK = 0x259F,
};

static bool holds(const char *characters, struct span wanted) {
    for (struct span rest = span_of(characters); rest.length > 0;)
        if (span_equals(text_take_character(&rest), wanted))
            return true;
    return false;
}

bool is_among(struct span character, const char *characters) {
    if (holds(characters, character))
        return true;
    char *composed = character.length > 1 && *characters ? text_compose(character) : NULL;
    const bool found = composed && holds(characters, span_of(composed));
    free(composed);
    return found;
}

void legend_assign(struct legend *legend, const char *characters, enum meaning meaning) {
    for (struct span rest = span_of(characters); rest.length > 0;) {
        const struct span character = text_take_character(&rest);
        if (character.length == 1)
            legend->bytes[(unsigned char)character.start[0]] = meaning;
    }
}

static void assign_chosen(struct legend *legend) {
    legend_assign(legend, legend->wall, MEANS_WALL);
    legend_assign(legend, legend->floor, MEANS_FLOOR);
}

bool legend_init(struct legend *legend, struct legend_choice choice, struct error *error) {
    *legend = (struct legend){0};
    memset(legend->costs, 1, sizeof legend->costs);
    errno = 0;
    legend->wall = text_compose(span_of(choice.wall ? choice.wall : ""));
    legend->floor = text_compose(span_of(choice.floor ? choice.floor : ""));
    if (!legend->wall || !legend->floor)
        return errno == ENOMEM ? error_no_memory(error)
                               : error_set(error, "--wall and --floor take UTF-8 text");
    for (struct span rest = span_of(legend->wall); rest.length > 0;) {
        const struct span character = text_take_character(&rest);
        if (holds(legend->floor, character))
            return error_set(error, "'%s' is in both --wall and --floor",
                             text_spell_out(character).text);
    }
    for (size_t byte = 0; byte < COUNT_OF(legend->bytes); byte++)
        legend->bytes[byte] = byte > ' ' && byte <= '~' ? MEANS_TOWER : MEANS_NOTHING;
    legend_assign(legend, " ", MEANS_BLANK);
    legend_assign(legend, "\t", MEANS_TAB);
    legend_assign(legend, WALL_MARK, MEANS_WALL);
    legend_assign(legend, FLOOR_MARK, MEANS_FLOOR);
    legend_assign(legend, TIE_MARK, MEANS_TIE);
    assign_chosen(legend);
    return true;
}

void legend_finish(struct legend *legend) {
    free(legend->wall);
    free(legend->floor);
}

void legend_add_maze(struct legend *legend) {
    legend->is_maze = true;
    legend_assign(legend, "%@", MEANS_WALL);
    legend_assign(legend, "1", MEANS_FLOOR);
    legend_assign(legend, "23456789", MEANS_COST);
    legend_assign(legend, TIE_MARK, MEANS_TOWER);
    assign_chosen(legend);
    for (int cost = 2; cost <= MAP_MAX_COST; cost++)
        if (legend->bytes['0' + cost] == MEANS_COST)
            legend->costs['0' + cost] = (uint8_t)cost;
}

void legend_add_moving_ai(struct legend *legend) {
    legend_assign(legend, "GS", MEANS_FLOOR);
    legend_assign(legend, "@OTW", MEANS_WALL);
    assign_chosen(legend);
}

bool legend_names_any(const struct legend *legend, const char *characters) {
    return strpbrk(legend->wall, characters) || strpbrk(legend->floor, characters);
}

bool looks_like_floor(struct span character) {
    return holds("-_0oO~·□⬜", character);
}

struct phrase legend_option(const char *option, const char *characters) {
    const bool is_bare = characters[strspn(characters, "-_" DIGITS)] == '\0';
    struct phrase text = phrase_of("%s %s", option, is_bare ? "" : "'");
    for (const char *at = characters; *at; at++)
        phrase_add(&text, "%s%c", *at == '\'' ? "'\\'" : "", *at);
    phrase_add(&text, "%s", is_bare ? "" : "'");
    return text;
}

enum meaning legend_meaning(const struct legend *legend, struct span character) {
    if (character.length == 1)
        return legend->bytes[(unsigned char)character.start[0]];
    if (holds(legend->wall, character))
        return MEANS_WALL;
    if (holds(legend->floor, character))
        return MEANS_FLOOR;
    if (!text_stands_alone(character) || character.length > MAP_MAX_ID_BYTES)
        return MEANS_NOTHING;
    if (is_among(character, legend->wall))
        return MEANS_WALL;
    return is_among(character, legend->floor) ? MEANS_FLOOR : MEANS_TOWER;
}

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

/* Whether it is a line of a drawn maze. Some of those, such as corners, are rare in it. */
static bool is_stroke(struct id_count id) {
    const int32_t point = text_first_point(span_of(id.id));
    return (point >= FIRST_BOX_DRAWING && point <= LAST_BLOCK) ||
           (id.count > 1 && point < ASCII_END && ispunct(point));
}

/* IDs that were probably meant as floor or as walls. */
struct doubtful_ids {
    struct phrase floor, wall;
    size_t towers, common_ids;
};

static struct doubtful_ids find_doubtful(const struct map *map, size_t towers, bool has_floor) {
    struct id_count ids[MOST_IDS] = {0};
    count_ids(map, towers, ids);
    struct doubtful_ids doubtful = {0};
    for (size_t i = 0; i < MOST_IDS && ids[i].id; i++) {
        const bool is_floor = !has_floor && looks_like_floor(span_of(ids[i].id));
        const bool is_common = ids[i].count > 1 && ids[i].count * COMMON_SHARE >= towers;
        if (!is_floor && !is_common && !is_stroke(ids[i]))
            continue;
        phrase_add(is_floor ? &doubtful.floor : &doubtful.wall, "%s", ids[i].id);
        doubtful.towers += ids[i].count;
        doubtful.common_ids += !is_stroke(ids[i]);
    }
    /* Among walls with no floor between them, it is the floor that is missing. */
    if (!has_floor && doubtful.floor.length == 0 && map_count_walls(map) > 0) {
        doubtful.floor = doubtful.wall;
        doubtful.wall = (struct phrase){0};
    }
    return doubtful;
}

void advise_on_legend(const struct map *map, bool is_doubtful, struct warnings *warnings) {
    const size_t cells = map_cell_count(map);
    const bool has_floor = map_count_walls(map) + map->tower_count < cells;
    if (has_floor && !is_doubtful)
        return;
    const size_t towers = min_size(map->tower_count, MOST_SAMPLED);
    const struct doubtful_ids doubtful = find_doubtful(map, towers, has_floor);
    struct phrase options = {0};
    if (doubtful.floor.length > 0)
        phrase_add(&options, " %s", legend_option("--floor", doubtful.floor.text).text);
    if (doubtful.wall.length > 0)
        phrase_add(&options, " %s", legend_option("--wall", doubtful.wall.text).text);
    const bool are_many = doubtful.towers >= min_size(MANY_TOWERS, max_size(4, cells / 4));
    if (!has_floor)
        warnings_add(warnings,
                     "the map has no floor; if other characters stand for floor and walls, name "
                     "them, as in%s",
                     options.length > 0 ? options.text : " --floor 0 --wall 1");
    else if (are_many && 2 * doubtful.towers > towers && doubtful.common_ids <= 2)
        warnings_add(warnings,
                     "most of the %u towers may be walls or floor; if so, name them, as in%s",
                     map->tower_count, options.text);
}
