#include "suites.h"
#include "support/reference.h"
#include "support/support.h"
#include "towerviz/grid/edit.h"
#include "towerviz/towers/why.h"

START_TEST(the_command_prints_verdict_towers_paths_and_runner_up) {
    const char *jedi = JEDI;
    ck_assert_str_eq(RUN("why", jedi, "5,2").out, "5,2: + at tick 4\n"
                                                  "J at 4,5: 4,5 4,4 4,3 4,2 5,2\n"
                                                  "D at 6,5: 6,5 6,4 6,3 6,2 5,2\n"
                                                  "runner-up: E (5,5), 5 steps away\n");
    ck_assert_str_eq(RUN("why", jedi, "4,0").out, "4,0: # is a wall\n");
    ASSERT_CONTAINS(RUN("why", jedi, "3,0").out, "3,0: . is never reached\nIt is sealed off");
    ASSERT_CONTAINS(RUN("why", jedi, "5,9").out, "inherited from its neighbour 5,8");
    ck_assert_str_eq(RUN_WITH("1\n1\nA\n", "why", "0,0").out,
                     "0,0: A at tick 0\nA at 0,0: 0,0\nrunner-up: none\n");
    assert_refused(RUN("why", jedi, "10,0"), "off the map");
    assert_refused(RUN("why", jedi, "here"), "is not a cell");
}
END_TEST

static int walk_from(const struct why *why, struct point at) {
    int steps = 0;
    for (; !point_equals(at, why->at); steps++) {
        at = neighbour_of(at, why_way_on(why, at));
        if (!map_contains(why->record->map, at) || map_is_wall(why->record->map, at))
            return -1;
    }
    return steps;
}

static bool agrees(const struct why *why, const struct reference *reference, int cell) {
    const int arrival = reference_arrival(reference, cell);
    size_t nearest = 0;
    int second = FAR;
    for (int tower = 0; tower < reference->towers && arrival < FAR; tower++) {
        const int distance = reference->distance[tower][cell];
        if (distance > arrival)
            second = min_int(second, distance);
        else if (nearest == why->nearest_count || why->nearest[nearest++] != (uint32_t)tower ||
                 walk_from(why, why->record->map->towers[tower].at) != arrival)
            return false;
    }
    if (second == FAR)
        return nearest == why->nearest_count && why->runner_up == OWNER_NOBODY;
    return nearest == why->nearest_count && why->runner_up_distance == (uint32_t)second &&
           reference->distance[why->runner_up][cell] == second;
}

START_TEST(every_cell_agrees_with_the_reference) {
    struct random random = random_from_seed("why");
    for (int round = 0; round < 200; round++) {
        const char *text = random_map(&random, 11, 6);
        const struct reference reference = reference_of(text);
        struct map *map = must_read(text);
        struct record *record = must_search(map);
        struct why why;
        struct error error;
        bool right = why_init(&why, record, NULL, &error);
        for (int cell = 0; right && cell < reference.width * reference.height; cell++)
            right = why_ask(&why, map_point(map, (size_t)cell), NULL, &error) &&
                    agrees(&why, &reference, cell);
        ck_assert_msg(right, "%d,%d on\n%s", why.at.x, why.at.y, text);
        why_finish(&why);
        record_free(record);
        map_free(map);
    }
}
END_TEST

START_TEST(published_route_lengths) {
    struct map *map = must_read(read_file(format("%s/movingai/maze512-1-0.map", shared_data())));
    struct lines lines = {
        span_of(read_file(format("%s/movingai/maze512-1-0.map.scen", shared_data()))), 0};
    struct span line;
    lines_next(&lines, &line);
    while (lines_next(&lines, &line)) {
        uint64_t fields[9];
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            span_to_number(span_take_word(&line, "\t\r"), &fields[i]);
        const struct point start = {(int)fields[4], (int)fields[5]};
        struct error error;
        struct why why;
        ck_assert(map_put_tower(map, start, span_of("A"), &error));
        struct record *record = must_search(map);
        ck_assert(why_init(&why, record, NULL, &error) &&
                  why_ask(&why, (struct point){(int)fields[6], (int)fields[7]}, NULL, &error));
        ck_assert_int_eq(walk_from(&why, start), (int)fields[8]);
        ck_assert_uint_eq(record_cell(record, why.at).tick, fields[8]);
        why_finish(&why);
        record_free(record);
        map_put_terrain(map, start, false);
    }
    ck_assert_uint_gt(lines.number, 100);
    map_free(map);
}
END_TEST

void add_why_tests(TCase *tests) {
    tcase_add_test(tests, the_command_prints_verdict_towers_paths_and_runner_up);
    tcase_add_test(tests, every_cell_agrees_with_the_reference);
    tcase_add_test(tests, published_route_lengths);
}
