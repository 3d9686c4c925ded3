#include "suites.h"
#include "support/reference.h"
#include "support/support.h"
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/exercises/compare.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/spaces/maze_space.h"

static struct record *go_wrong(const struct map *map, enum mistake mistake) {
    struct error error;
    const struct variant variant = variant_usual(mistake);
    struct record *record = faulty_search(map, &variant, NULL, &error);
    ck_assert_ptr_nonnull(record);
    return record;
}

/* Worked out from each mistake's definition. */
static const char *const wrong_answers[] = {
    [MISTAKE_FIRST_WINS] = "AAB\n",
    [MISTAKE_SAME_ID] = "AAA\n",
    [MISTAKE_TIE_BLOCKS] = "A+B\n#.#\n",
    [MISTAKE_TIE_FORGETS] = "A+B\n#A#\nAAA\n",
    [MISTAKE_SELF_TIE] = "AAA\nA++\n",
    [MISTAKE_DIAGONAL] = "A#A\n#AA\n",
    [MISTAKE_THROUGH_WALLS] = "A#ABBB\n",
    [MISTAKE_STACK] = "ABBBBB\n",
    [MISTAKE_IN_PLACE] = "AAA+\nAA+B\n",
    [MISTAKE_WRAPS] = "AABBBA\n",
    [MISTAKE_FILLS_SEALED] = "AA##\n",
    [MISTAKE_SKIPS_EDGE] = ".AA\n.AA\n",
    [MISTAKE_SWAPPED_BOUNDS] = "AA..\nAA..\n",
    [MISTAKE_MISSES_DIRECTION] = "...\nAAA\nAAA\n",
    [MISTAKE_EARLY_BREAK] = ".#.\n.A.\n...\n",
    [MISTAKE_SHARED_ROWS] = "AABB\nAABB\nAABB\n",
    [MISTAKE_LETTERS_ONLY] = "AAA1\n",
    [MISTAKE_NO_WALL_CHECK] = "AAA\nAAA\n",
};

START_TEST(each_mistake_goes_wrong_on_its_own_small_map) {
    const struct reference reference = reference_of(mistakes[_i].trap);
    ck_assert(reference.width * reference.height <= 12);
    const char *right = reference_rows(&reference, FAR - 1);
    const char *wrong = _i == MISTAKE_LATE_MARK ? right : wrong_answers[_i];
    ck_assert(_i == MISTAKE_LATE_MARK || strcmp(wrong, right) != 0);
    const struct outcome outcome =
        RUN_WITH(mistakes[_i].trap, "solve", "--mistake", mistakes[_i].name);
    ck_assert_str_eq(outcome.out, wrong);
    ASSERT_CONTAINS(RUN("mistakes").out, format("%s  ", mistakes[_i].name));
}
END_TEST

START_TEST(what_gives_no_answer_is_refused_with_the_reason) {
    const char *sealed = write_file("sealed", "4\n1\nA.#.\n");
    assert_refused(RUN("solve", sealed, "--mistake", "until-full"), "never ends");
    ck_assert_str_eq(RUN_WITH("2\n1\nA.\n", "solve", "--mistake", "until-full").out, "AA\n");
    assert_refused(RUN("solve", sealed, "--mistake", "extra-output"), "no fault of the search");
    assert_refused(RUN("export", sealed, "--mistake", "exit-status", "-o", "x.svg"), "grade");
    assert_refused(RUN("gen", "open", "--exposes", "exit-status"), "no fault of the search");
    assert_refused(RUN("gen", "open", "--exposes", "swapped-bounds"), "not square");
}
END_TEST

/* The queue's own mode marks late step by step. */
START_TEST(the_listed_searches_agree_with_the_record_and_its_copies) {
    struct random random = random_from_seed("copies");
    for (int round = 0; round < 50; round++) {
        struct error error;
        struct map *map = must_read(random_map(&random, 6, 3));
        struct record *right = must_search(map);
        struct space *space = space_of_maze(
            map, (struct maze_rules){.starts_at_towers = true, .leads_into_walls = true}, &error);
        struct trace late;
        struct trace early;
        ck_assert(
            trace_run(&late, &towers_search_marking_late, space, (struct run_options){0}, &error));
        ck_assert(trace_run(&early, &towers_search, space, (struct run_options){0}, &error));
        for (uint32_t node = 0; node < space->node_count; node++) {
            const struct cell cell = record_cell(right, maze_point(space, node));
            ck_assert(is_set(&early, DISTANCE, node) == owner_is_reached(cell.owner));
            if (owner_is_reached(cell.owner))
                ck_assert(get(&early, DISTANCE, node) == cell.tick &&
                          get_node(&early, OWN_COLUMN, node) ==
                              (cell.owner == OWNER_TIE
                                   ? NO_NODE
                                   : maze_node(space, map->towers[cell.owner].at)));
        }
        float *copies = keep(count_copies(right, &error));
        uint32_t entries = 0;
        for (uint32_t i = 0; i < right->queued; i++)
            entries += (uint32_t)copies[right->queue[i]];
        ck_assert(map->tower_count > 1 ? entries <= late.expanded : entries == late.expanded);
        trace_finish(&late);
        trace_finish(&early);
        space_free(space);
        record_free(right);
        map_free(map);
    }
}
END_TEST

START_TEST(jedi_hides_three_mistakes_with_ties) {
    const char *jedi = JEDI;
    ck_assert_str_eq(RUN("solve", jedi, "--mistake", "same-id").out, JEDI_ANSWER);
    ck_assert_str_eq(RUN("solve", jedi, "--mistake", "tie-blocks").out, JEDI_ANSWER);
    ck_assert_str_eq(RUN("solve", jedi, "--mistake", "tie-forgets").out, JEDI_ANSWER);
    assert_refused(RUN("frames", jedi, "--mistake", "typo"), "no mistake called 'typo'");
}
END_TEST

/* One scan of the whole grid, exactly as the mistake is defined. */
static bool scan_in_place(const struct reference *reference, int *owners, char *rows) {
    const int width = reference->width;
    bool changed = false;
    for (int cell = 0; cell < width * reference->height; cell++) {
        const int others[] = {cell - width, cell + width, cell % width > 0 ? cell - 1 : -1,
                              cell % width < width - 1 ? cell + 1 : -1};
        char *symbol = &rows[cell + cell / width];
        const bool free = *symbol == '.';
        for (int i = 0; i < 4 && free; i++) {
            if (others[i] < 0 || others[i] >= width * reference->height || !owners[others[i]])
                continue;
            const bool differs = owners[cell] && owners[cell] != owners[others[i]];
            owners[cell] = differs ? -1 : owners[others[i]];
            *symbol = (char)(differs ? '+' : rows[others[i] + others[i] / max_int(width, 1)]);
            changed = true;
        }
    }
    return changed;
}

START_TEST(in_place_is_a_scan_of_the_whole_grid) {
    struct random random = random_from_seed("in-place");
    for (int round = 0; round < 300; round++) {
        const char *text = random_map(&random, 12, 4);
        const struct reference reference = reference_of(text);
        struct map *map = must_read(text);
        struct record *record = go_wrong(map, MISTAKE_IN_PLACE);
        int owners[12 * 12] = {0};
        for (int tower = 0; tower < reference.towers; tower++)
            owners[reference.tower_cell[tower]] = tower + 1;
        char *rows = keep(strdup(reference.rows));
        uint32_t tick = 0;
        while (scan_in_place(&reference, owners, rows))
            ck_assert(strcmp(rows_at(record, ++tick), rows) == 0);
        ck_assert_uint_eq(record->last_tick, tick);
        record_free(record);
        map_free(map);
    }
}
END_TEST

START_TEST(through_walls_arrives_at_the_manhattan_distance) {
    struct random random = random_from_seed("manhattan");
    for (int round = 0; round < 100; round++) {
        struct map *map = must_read(random_map(&random, 12, 4));
        struct record *record = go_wrong(map, MISTAKE_THROUGH_WALLS);
        for (size_t i = 0; i < map_cell_count(map); i++) {
            const struct point at = map_point(map, i);
            struct cell nearest = FREE_CELL;
            for (uint32_t tower = 0; tower < map->tower_count; tower++) {
                const struct point from = map->towers[tower].at;
                const uint32_t distance = (uint32_t)(abs(from.x - at.x) + abs(from.y - at.y));
                if (distance <= nearest.tick)
                    nearest = (struct cell){distance, distance < nearest.tick ? tower : OWNER_TIE};
            }
            const struct cell wanted = map_is_wall(map, at) ? WALL_CELL : nearest;
            ck_assert(record_cell(record, at).tick == wanted.tick &&
                      record_cell(record, at).owner == wanted.owner);
        }
        record_free(record);
        map_free(map);
    }
}
END_TEST

static uint32_t count_differences(const char *a, const char *b) {
    uint32_t count = 0;
    for (; *a; a++, b++)
        count += *a != *b;
    return count;
}

START_TEST(a_faulty_record_is_an_ordinary_one_and_its_differences_are_counted) {
    struct random random = random_from_seed("ordinary");
    for (int round = 0; round < 60; round++) {
        struct error error;
        struct map *map = must_read(random_map(&random, 10, 5));
        struct record *right = must_search(map);
        struct record *wrong = go_wrong(map, (enum mistake)_i);
        struct differences comparison;
        ck_assert(differences_init(&comparison, right, wrong, NULL, &error));
        uint32_t listed = 0;
        for (uint32_t tick = 0; tick <= comparison.last_tick; tick++) {
            const uint32_t count = count_differences(rows_at(right, tick), rows_at(wrong, tick));
            ck_assert(comparison.counts[tick] == count &&
                      (count == 0 || tick >= comparison.first_tick));
            for (uint32_t owner = 0; owner <= map->tower_count; owner++) {
                struct frontier frontier =
                    record_frontier(wrong, tick, owner < map->tower_count ? owner : OWNER_TIE);
                for (struct point at; frontier_next(&frontier, &at);)
                    listed += record_cell(wrong, at).tick == tick;
            }
        }
        ck_assert_uint_eq(listed, wrong->queued);
        differences_finish(&comparison);
        record_free(wrong);
        record_free(right);
        map_free(map);
    }
}
END_TEST

void add_mistakes_tests(TCase *tests) {
    ADD_LOOP(tests, each_mistake_goes_wrong_on_its_own_small_map, wrong_answers);
    tcase_add_test(tests, what_gives_no_answer_is_refused_with_the_reason);
    tcase_add_test(tests, the_listed_searches_agree_with_the_record_and_its_copies);
    tcase_add_test(tests, jedi_hides_three_mistakes_with_ties);
    tcase_add_test(tests, in_place_is_a_scan_of_the_whole_grid);
    tcase_add_test(tests, through_walls_arrives_at_the_manhattan_distance);
    ADD_LOOP(tests, a_faulty_record_is_an_ordinary_one_and_its_differences_are_counted,
             wrong_answers);
}
