/* Finds what the maps that a program fails on have in common. */
#include "observations.h"

#include <stdlib.h>

enum {
    LEAST_FOR_EXACTLY = 2, /* maps on each side of a rule; with fewer it may be chance */
};

/* Among so many features, one or another often fits a few failures by chance alone. */
static const double most_chance = 0.005;

/* Where two fit equally well, the earlier is told. */
enum feature {
    HAS_TOWER,
    HAS_RIVALS,
    IS_SQUARE,
    IS_WIDE,
    IS_TALL,
    HAS_ROWS,
    HAS_COLUMNS,
    HAS_WALL,
    HAS_SEALED_FLOOR,
    HAS_TIE,
    HAS_TWINS,
    HAS_ODD_ID,
    HAS_TOUCHING_TOWERS,
    HAS_LARGE_TIE,
    HAS_OPEN_FLOOR,
    REACHES_EDGE,
    REACHES_NEAR_EDGE,
    REACHES_FAR_EDGE,
    REACHES_TOP, /* and the other three, in the order of enum direction */
    REACHES_BOTTOM,
    REACHES_LEFT,
    REACHES_RIGHT,
    FEATURE_COUNT,
};

/* In words, where it is absent and where it is present. */
static const char *const wordings[FEATURE_COUNT][2] = {
    [HAS_TOWER] = {"the map has no tower", "the map has a tower"},
    [HAS_RIVALS] = {"there is at most one tower", "there are several towers"},
    [IS_SQUARE] = {"the map is not square", "the map is square"},
    [IS_WIDE] = {"the map is no wider than it is high", "the map is wider than it is high"},
    [IS_TALL] = {"the map is no higher than it is wide", "the map is higher than it is wide"},
    [HAS_ROWS] = {"the map has one row", "the map has several rows"},
    [HAS_COLUMNS] = {"the map has one column", "the map has several columns"},
    [HAS_WALL] = {"the map has no wall", "the map has a wall"},
    [HAS_SEALED_FLOOR] = {"all floor can be reached", "some floor cannot be reached"},
    [HAS_TIE] = {"no towers tie", "towers tie"},
    [HAS_TWINS] = {"all IDs differ", "two towers have one ID"},
    [HAS_ODD_ID] = {"every ID is a capital letter", "an ID is not a capital letter"},
    [HAS_TOUCHING_TOWERS] = {"no towers touch", "two towers touch"},
    [HAS_LARGE_TIE] = {"the ties are small", "a tie covers open floor"},
    [HAS_OPEN_FLOOR] = {"there is little open floor", "open floor has thousands of shortest ways"},
    [REACHES_EDGE] = {"walls keep troops from the edges", "troops reach an edge"},
    [REACHES_NEAR_EDGE] = {"troops reach neither row 0 nor column 0",
                           "troops reach row 0 or column 0"},
    [REACHES_FAR_EDGE] = {"troops reach neither the last row nor the last column",
                          "troops reach the last row or the last column"},
    [REACHES_TOP] = {"troops do not reach row 0", "troops reach row 0"},
    [REACHES_BOTTOM] = {"troops do not reach the last row", "troops reach the last row"},
    [REACHES_LEFT] = {"troops do not reach column 0", "troops reach column 0"},
    [REACHES_RIGHT] = {"troops do not reach the last column", "troops reach the last column"},
};

enum measure {
    TOWERS,
    CELLS,
    COLUMNS,
    ROWS,
    TICKS,
    MEASURE_COUNT,
};

static const char *const units[MEASURE_COUNT] = {[TOWERS] = "towers",
                                                 [CELLS] = "cells",
                                                 [COLUMNS] = "columns",
                                                 [ROWS] = "rows",
                                                 [TICKS] = "ticks"};

struct profile {
    bool has[FEATURE_COUNT];
    size_t measures[MEASURE_COUNT];
    bool fails;
};

/* IDs outside ASCII are not compared. */
static void profile_towers(struct profile *profile, const struct map *map) {
    bool is_used[UCHAR_MAX + 1] = {false};
    for (uint32_t tower = 0; tower < map->tower_count; tower++) {
        const unsigned char id = (unsigned char)map_id(map, tower)[0];
        const struct point at = map->towers[tower].at;
        profile->has[HAS_TWINS] |= is_used[id];
        is_used[id] = id <= SCHAR_MAX;
        profile->has[HAS_ODD_ID] |= id < 'A' || id > 'Z';
        profile->has[HAS_TOUCHING_TOWERS] |=
            map_tower_at(map, neighbour_of(at, RIGHT)) || map_tower_at(map, neighbour_of(at, DOWN));
    }
}

static struct profile profile_of(const struct observation *seen, enum result failure) {
    const struct map *map = seen->map;
    const struct record *right = seen->right;
    struct profile profile = {
        .has = {[HAS_TOWER] = map->tower_count > 0,
                [HAS_RIVALS] = map->tower_count > 1,
                [IS_SQUARE] = map->width == map->height,
                [IS_WIDE] = (map->width > map->height),
                [IS_TALL] = (map->height > map->width),
                [HAS_ROWS] = map->height > 1,
                [HAS_COLUMNS] = map->width > 1,
                [HAS_WALL] = map_count_walls(map) > 0,
                [HAS_SEALED_FLOOR] = count_sealed(right) > 0,
                [HAS_TIE] = seen->ways_to_ties > 0,
                [HAS_LARGE_TIE] = seen->ways_to_ties >= MANY_WAYS,
                [HAS_OPEN_FLOOR] = seen->ways >= MANY_WAYS},
        .measures = {[TOWERS] = map->tower_count,
                     [CELLS] = map_cell_count(map),
                     [COLUMNS] = (size_t)map->width,
                     [ROWS] = (size_t)map->height,
                     [TICKS] = right->last_tick},
        .fails = failure == RESULT_COUNT ? seen->result != RESULT_RIGHT : seen->result == failure,
    };
    profile_towers(&profile, map);
    bool *has = profile.has;
    for (uint32_t i = 0; i < right->queued; i++)
        for (enum direction edge = 0; edge < DIRECTION_COUNT; edge++)
            has[REACHES_TOP + edge] |= is_on_edge(map, record_point(right, right->queue[i]), edge);
    has[REACHES_NEAR_EDGE] = has[REACHES_TOP] || has[REACHES_LEFT];
    has[REACHES_FAR_EDGE] = has[REACHES_BOTTOM] || has[REACHES_RIGHT];
    has[REACHES_EDGE] = has[REACHES_NEAR_EDGE] || has[REACHES_FAR_EDGE];
    return profile;
}

struct survey {
    struct profile *profiles;
    size_t count, failures;
    const char *verb;  /* "fails", or the way in which it does */
    bool may_overflow; /* an array could be the cause of such failures */
};

/* A condition under which a program never fails. */
struct condition {
    enum feature feature;
    bool is_present;
    size_t maps;
};

static struct condition find_widest_safe_condition(const struct survey *survey) {
    struct condition widest = {0};
    for (int i = 0; i < 2 * FEATURE_COUNT; i++) {
        struct condition condition = {.feature = (enum feature)(i / 2), .is_present = i % 2 == 1};
        bool is_safe = true;
        for (size_t map = 0; map < survey->count; map++) {
            const bool holds = survey->profiles[map].has[condition.feature] == condition.is_present;
            condition.maps += holds;
            is_safe &= !holds || !survey->profiles[map].fails;
        }
        if (is_safe && condition.maps > widest.maps)
            widest = condition;
    }
    return widest;
}

/* Returns whether some measure is larger on every map that fails than on any other. */
static bool write_limits(FILE *out, const struct survey *survey) {
    bool found = false;
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        size_t most_passed = 0;
        size_t least_failed = SIZE_MAX;
        for (size_t map = 0; map < survey->count; map++) {
            const size_t size = survey->profiles[map].measures[measure];
            if (survey->profiles[map].fails)
                least_failed = min_size(least_failed, size);
            else
                most_passed = max_size(most_passed, size);
        }
        if (least_failed <= most_passed)
            continue;
        fprintf(out, "hint: %s on every map of %zu %s or more, and on none of up to %zu\n",
                survey->verb, least_failed, units[measure], most_passed);
        found = true;
    }
    if (found && survey->may_overflow)
        fputs("hint: is an array too small? A map may have 900 cells, and a row 30 and its "
              "line end\n",
              out);
    return found;
}

/* That failures which fall on any maps alike would all miss those with the condition. */
static double chance_of(const struct survey *survey, struct condition safe) {
    double chance = 1;
    for (size_t i = 0; i < survey->failures; i++)
        chance *= (double)(survey->count - safe.maps - i) / (double)(survey->count - i);
    return chance;
}

static void write_condition(FILE *out, const struct survey *survey, bool is_any_failure) {
    const struct condition safe = find_widest_safe_condition(survey);
    const char *const *words = wordings[safe.feature];
    const size_t others = survey->count - survey->failures;
    const bool is_exact =
        safe.maps == others && min_size(others, survey->failures) >= LEAST_FOR_EXACTLY;
    if (!is_exact && survey->failures >= LEAST_FOR_EXACTLY && write_limits(out, survey))
        return;
    if (!is_exact && chance_of(survey, safe) > most_chance)
        return;
    if (is_any_failure)
        fprintf(out, "hint: right whenever %s%s\n", words[safe.is_present],
                is_exact ? ", and never otherwise" : "");
    else
        fprintf(out, "hint: %s %s when %s\n", survey->verb, is_exact ? "exactly" : "only",
                words[!safe.is_present]);
}

bool conditions_write(FILE *out, const struct observations *all, enum result failure,
                      struct error *error) {
    static const char *const verbs[RESULT_COUNT + 1] = {[RESULT_WRONG_ANSWER] = "answers wrongly",
                                                        [RESULT_CRASH] = "crashes",
                                                        [RESULT_TIME_OUT] = "runs out of time",
                                                        [RESULT_ENDLESS_OUTPUT] = "keeps printing",
                                                        [RESULT_COUNT] = "fails"};
    struct survey survey = {
        .profiles = memory_array(all->count, sizeof *survey.profiles, error),
        .count = all->count,
        .verb = verbs[failure],
        .may_overflow = failure == RESULT_CRASH ||
                        all->by_result[RESULT_CRASH] + all->by_result[RESULT_TIME_OUT] == 0};
    if (!survey.profiles)
        return false;
    for (size_t i = 0; i < all->count; i++) {
        survey.profiles[i] = profile_of(&all->items[i], failure);
        survey.failures += survey.profiles[i].fails;
    }
    if (survey.failures > 0 && survey.failures < survey.count)
        write_condition(out, &survey, failure == RESULT_COUNT);
    free(survey.profiles);
    return true;
}
