#include "suites.h"
#include "support/reference.h"
#include "support/support.h"
#include "towerviz/towers/search.h"
#include "towerviz/towers/solve.h"
#include "towerviz/towers/tally.h"

START_TEST(each_call_adds_one_tick) {
    const char *const ticks[] = {
        "...#.\nA#...\n#..B.\n.....\n", "A..#.\nA#.B.\n#.BBB\n...B.\n",
        "AA.#.\nA#BBB\n#BBBB\n..BBB\n", "AA+#B\nA#BBB\n#BBBB\n.BBBB\n",
        "AA+#B\nA#BBB\n#BBBB\nBBBBB\n",
    };
    struct error error;
    struct map *map = must_read(format("5\n4\n%s", ticks[0]));
    struct record *record = record_new(map, NULL, &error);
    for (uint32_t tick = 0; tick < COUNT_OF(ticks); tick++) {
        ck_assert_uint_eq(record->last_tick, tick);
        ck_assert_str_eq(rows_at(record, UINT32_MAX), ticks[tick]);
        ck_assert_int_eq(search_tick(record, &error), tick < 4 ? SEARCH_ADVANCED : SEARCH_FINISHED);
    }
    ck_assert_uint_eq(record->last_tick, 4);
    record_free(record);
    map_free(map);
}
END_TEST

static const struct {
    const char *map, *answer;
    uint32_t ticks;
} examples[] = {
    {"3\n2\nA.B\n#.#\n", "A+B\n#+#\n", 2},
    {"3\n1\nA.A\n", "A+A\n", 1},
    {"2\n1\n.#\n", ".#\n", 0},
    {"2\n2\nAB\nCD\n", "AB\nCD\n", 0},
    {"1\n1\nA\n", "A\n", 0},
    {"1\n4\nA\n.\n#\n.\n", "A\nA\n#\n.\n", 1},
};

START_TEST(small_examples) {
    struct map *map = must_read(examples[_i].map);
    struct record *record = must_search(map);
    ck_assert_str_eq(rows_at(record, record->last_tick), examples[_i].answer);
    ck_assert_uint_eq(record->last_tick, examples[_i].ticks);
    record_free(record);
    map_free(map);
}
END_TEST

static void compare_frontier(const struct record *record, const struct tally *tally,
                             const struct reference *reference, int tick, int tower) {
    const uint32_t owner = tower == REFERENCE_TIE ? OWNER_TIE : (uint32_t)tower;
    uint32_t gained = 0;
    uint32_t held = 0;
    for (int cell = 0; cell < reference->width * reference->height; cell++) {
        if (reference_owner(reference, cell) == tower) {
            gained += reference_arrival(reference, cell) == tick;
            held += reference_arrival(reference, cell) <= tick;
        }
    }
    bool *listed = keep(calloc(map_cell_count(record->map), sizeof(bool)));
    uint32_t count = 0;
    bool right = true;
    struct frontier frontier = record_frontier(record, (uint32_t)tick, owner);
    for (struct point at; frontier_next(&frontier, &at); count++) {
        const int cell = at.y * reference->width + at.x;
        right &= !listed[cell] && reference_owner(reference, cell) == tower &&
                 reference_arrival(reference, cell) == tick;
        listed[cell] = true;
    }
    ck_assert_msg(right && count == gained &&
                      tally_gained(tally, owner, (uint32_t)tick) == gained &&
                      tally_held(tally, owner, (uint32_t)tick) == held,
                  "tower %d at tick %d on\n%s", tower, tick, reference->rows);
}

START_TEST(every_tick_and_frontier_agrees_with_the_reference) {
    struct random random = random_from_seed(format("search %d", _i));
    for (int round = 0; round < 60; round++) {
        const char *text = random_map(&random, 14, _i % 2 ? 4 : 14);
        const struct reference reference = reference_of(text);
        struct error error;
        struct map *map = must_read(text);
        struct record *record = must_search(map);
        struct tally *tally = tally_new(record, NULL, &error);
        ck_assert_int_eq(record->last_tick, reference.last_tick);
        for (int tick = 0; tick <= reference.last_tick + 1; tick++) {
            ck_assert_str_eq(rows_at(record, (uint32_t)tick), reference_rows(&reference, tick));
            compare_frontier(record, tally, &reference, tick, REFERENCE_TIE);
            for (int tower = 0; tower < reference.towers; tower++)
                compare_frontier(record, tally, &reference, tick, tower);
        }
        tally_free(tally);
        record_free(record);
        map_free(map);
    }
}
END_TEST

static const char *solved_without_record(const struct map *map) {
    char *text = NULL;
    size_t size = 0;
    struct error error;
    FILE *out = open_memstream(&text, &size);
    ck_assert(solve_can_take(map) && solve_and_write(out, map, &error));
    fclose(out);
    return keep(text);
}

START_TEST(the_search_without_a_record_agrees_with_the_reference) {
    struct random random = random_from_seed("no record");
    for (int round = 0; round < 400; round++) {
        const char *text = random_map(&random, 16, round % 2 ? 4 : 20);
        const struct reference reference = reference_of(text);
        struct map *map = must_read(text);
        ck_assert_str_eq(solved_without_record(map),
                         reference_rows(&reference, reference.last_tick));
        map_free(map);
    }
}
END_TEST

/* Round the most towers that the search without a record can number. */
START_TEST(solve_is_right_for_any_number_of_towers) {
    const size_t count = (size_t)_i - 1;
    const char *map = format("%zu\n1\n%sB.\n", 2 * count + 2, repeat("A.", count));
    ck_assert(strcmp(RUN_WITH(map, "solve").out, format("%sBB\n", repeat("A+", count))) == 0);
}
END_TEST

START_TEST(many_towers_and_many_ticks_together) {
    const size_t many = 70000;
    struct map *map =
        must_read(format("%zu\n1\n%sB%s\n", 3 * many + 1, repeat("A.", many), repeat(".", many)));
    struct record *record = must_search(map);
    ck_assert_uint_eq(record->last_tick, many);
    ck_assert(strcmp(rows_at(record, record->last_tick),
                     format("%sB%s\n", repeat("A+", many), repeat("B", many))) == 0);
    record_free(record);
    map_free(map);
}
END_TEST

void add_search_tests(TCase *tests) {
    tcase_add_test(tests, each_call_adds_one_tick);
    ADD_LOOP(tests, small_examples, examples);
    tcase_add_loop_test(tests, every_tick_and_frontier_agrees_with_the_reference, 0, 8);
    tcase_add_test(tests, the_search_without_a_record_agrees_with_the_reference);
    tcase_add_loop_test(tests, solve_is_right_for_any_number_of_towers, 16380, 16386);
    tcase_add_test(tests, many_towers_and_many_ticks_together);
}
