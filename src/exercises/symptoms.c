/* Three mistakes that are known by the pattern of a program's failures. */
#include "map_cases.h"
#include "observations.h"

#include <stdlib.h>
#include <string.h>

enum {
    OPEN_FIELD_SIDE = 18 /* with a tower in its corner, it has nine billion shortest ways */
};

/* No program gets through so many queue entries in the time that it is given. */
static const double too_many_ways = 5e9;

/* A crash on sealed floor may also come after the search, from looking up an owner that is not
 * there. Then rows have been printed already, or the language says what it has missed. */
static bool crashed_after_search(const struct observation *seen) {
    static const char *const missing_owner[] = {
        "KeyError",     "NoneType",       "min()",    "max()",    "empty sequence",
        "out_of_range", "no entry found", "Index -1", "index -1", NULL};
    const size_t first_row = strcspn(seen->expected, "\n") + 1;
    return seen->result == RESULT_CRASH && (attempt_mentions(seen->attempt, missing_owner) ||
                                            strncmp(seen->answer, seen->expected, first_row) == 0);
}

bool shows_until_full(const struct observations *all) {
    size_t stuck = 0;
    for (const struct observation *seen = all->items; seen < all->items + all->count; seen++) {
        const bool has_tower = seen->map->tower_count > 0;
        if (count_sealed(seen->right) == 0 || (!has_tower && has_answer(seen))) {
            if (seen->result != RESULT_RIGHT)
                return false;
        } else if (has_answer(seen) || (has_tower && crashed_after_search(seen))) {
            return false;
        } else {
            stuck += has_tower;
        }
    }
    return stuck > 1;
}

/* A queue that is an array as large as the map overflows with the first copies, and then anything
 * may happen. Time runs out only with many. */
static bool may_blame_copies(const struct observation *seen) {
    return seen->result == RESULT_CRASH || seen->result == RESULT_WRONG_ANSWER
               ? seen->ways > seen->right->queued || seen->ways_apart >= MANY_WAYS
               : seen->ways >= MANY_WAYS || seen->ways_apart >= MANY_WAYS;
}

static bool is_like_late_mark(const struct observations *all) {
    for (const struct observation *seen = all->items; seen < all->items + all->count; seen++)
        if (seen->result == RESULT_RIGHT ? seen->ways > too_many_ways : !may_blame_copies(seen))
            return false;
    return all->by_result[RESULT_WRONG_ANSWER] == 0
               ? all->by_result[RESULT_RIGHT] < all->count
               : all->by_result[RESULT_CRASH] > all->by_result[RESULT_WRONG_ANSWER];
}

/* Whether it fails a map without ties, though it passes a larger one. A program that is only slow
 * does not, nor does one that is slow only inside a tie. */
static bool fails_on_open_floor(const struct observations *all) {
    uint32_t most_passed = 0;
    uint32_t least_failed = UINT32_MAX;
    for (const struct observation *seen = all->items; seen < all->items + all->count; seen++) {
        if (seen->result == RESULT_RIGHT && seen->right->queued > most_passed)
            most_passed = seen->right->queued;
        if (!has_answer(seen) && seen->ways_to_ties == 0 && seen->right->queued < least_failed)
            least_failed = seen->right->queued;
    }
    return least_failed <= most_passed;
}

static char *make_open_field(struct error *error) {
    struct map *map = map_new(OPEN_FIELD_SIDE, OPEN_FIELD_SIDE, error);
    if (map && map_add_tower(map, (struct point){0, 0}, span_of("A"), error))
        return map_into_case(map, error);
    map_free(map);
    return NULL;
}

bool shows_late_mark(struct observations *all, bool *shows, struct error *error) {
    if (is_like_late_mark(all) && !fails_on_open_floor(all)) {
        char *field = make_open_field(error);
        const bool tried = field && observations_try(all, field, error);
        free(field);
        if (!tried)
            return false;
    }
    *shows = is_like_late_mark(all) && fails_on_open_floor(all);
    return true;
}

/* An answer, read so that the lists which the program shares are its rows. For a table that is
 * indexed [x][y], that means turned. */
struct table {
    const struct observation *seen;
    bool is_turned;
    int width, height;
};

static struct table table_of(const struct observation *seen, bool is_turned) {
    const struct map *map = seen->map;
    return (struct table){seen, is_turned, is_turned ? map->height : map->width,
                          is_turned ? map->width : map->height};
}

static struct point table_cell(const struct table *table, int x, int y) {
    return table->is_turned ? (struct point){y, x} : (struct point){x, y};
}

/* Whether all answers keep a rule, and whether one does so where a right answer would not. */
struct rule {
    bool is_broken, is_telling;
};

/* With one list of owners, the floor of a column has one owner. */
static void test_shared_owners(const struct table *table, int x, struct rule *rule) {
    char given = '\0';
    char expected = '\0';
    for (int y = 0; y < table->height; y++) {
        const struct point at = table_cell(table, x, y);
        if (!is_floor_cell(table->seen, at) || given_mark(table->seen, at) == FLOOR_MARK[0])
            continue;
        rule->is_broken |= given && given != given_mark(table->seen, at);
        rule->is_telling |= given && expected != expected_mark(table->seen, at);
        given = given_mark(table->seen, at);
        expected = expected_mark(table->seen, at);
    }
}

/* What a program prints for a cell that it takes for seen, though no owner was written there. */
enum no_owner {
    AS_FLOOR_OR_TIE,
    AS_FIRST_TOWER, /* the table starts out as 0 */
    AS_LAST_TOWER,  /* as -1, which Python counts from the end */
    NO_OWNER_COUNT,
};

static bool is_taken(const struct observation *seen, struct point at, enum no_owner no_owner) {
    const char mark = given_mark(seen, at);
    const uint32_t tower = no_owner == AS_LAST_TOWER ? seen->map->tower_count - 1 : 0;
    return !strchr(FLOOR_MARK TIE_MARK WALL_MARK, mark) &&
           (no_owner == AS_FLOOR_OR_TIE || mark != map_id(seen->map, tower)[0]);
}

/* With one list of seen cells, a tower closes its column, at the latest after one step. Troops in
 * another row stop dead in front of it. */
static void test_shared_marks(const struct table *table, int x, enum no_owner no_owner,
                              struct rule *rule) {
    const struct observation *seen = table->seen;
    bool has_tower = false;
    bool stops_troops = false;
    int taken = 0;
    for (int y = 0; y < table->height; y++) {
        const struct point at = table_cell(table, x, y);
        const struct point before = table_cell(table, max_int(x - 1, 0), y);
        has_tower |= map_tower_at(seen->map, at) != NULL;
        if (!is_floor_cell(seen, at))
            continue;
        taken += is_taken(seen, at, no_owner);
        stops_troops |= y > 0 && !is_taken(seen, at, no_owner) && is_floor_cell(seen, before) &&
                        is_taken(seen, before, no_owner) &&
                        given_mark(seen, before) == expected_mark(seen, at);
    }
    rule->is_broken |= has_tower && taken > 1;
    rule->is_telling |= has_tower && stops_troops;
}

static bool shares_lists(const struct observations *all, bool is_turned) {
    struct rule owners = {0};
    struct rule marks[NO_OWNER_COUNT] = {0};
    bool passes_one_row = false;
    for (const struct observation *seen = all->items; seen < all->items + all->count; seen++) {
        const struct table table = table_of(seen, is_turned);
        if (table.height == 1 && seen->result != RESULT_RIGHT)
            return false;
        passes_one_row |= table.height == 1 && seen->map->tower_count > 1;
        for (int x = 0; seen->is_plain && seen->map->tower_count > 0 && x < table.width; x++) {
            test_shared_owners(&table, x, &owners);
            for (enum no_owner no_owner = 0; no_owner < NO_OWNER_COUNT; no_owner++)
                test_shared_marks(&table, x, no_owner, &marks[no_owner]);
        }
    }
    bool keeps_a_rule = owners.is_telling && !owners.is_broken;
    for (enum no_owner no_owner = 0; no_owner < NO_OWNER_COUNT; no_owner++)
        keeps_a_rule |= marks[no_owner].is_telling && !marks[no_owner].is_broken;
    return passes_one_row && keeps_a_rule;
}

bool shows_shared_rows(const struct observations *all) {
    size_t plain = 0;
    for (size_t i = 0; i < all->count; i++)
        plain += all->items[i].is_plain;
    return 2 * plain >= all->count && (shares_lists(all, false) || shares_lists(all, true));
}
