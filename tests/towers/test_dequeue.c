#include "suites.h"
#include "support/reference.h"
#include "support/support.h"
#include "towerviz/towers/dequeue.h"

static const char *state_of(const struct dequeue *dequeue) {
    const enum visit_result *results = dequeue->results;
    return format("%s %u %u %d", rows_at(dequeue->grid, TICK_NEVER), dequeue->step, dequeue->tail,
                  dequeue->step ? results[0] + 8 * (results[1] + 8 * (results[2] + 8 * results[3]))
                                : 0);
}

START_TEST(steps_end_in_the_frames_of_the_ticks_and_rewind_exactly) {
    struct random random = random_from_seed("dequeue");
    for (int round = 0; round < 150; round++) {
        const char *text = random_map(&random, _i == MARK_ON_ENQUEUE ? 10 : 5, 5);
        const struct reference reference = reference_of(text);
        struct map *map = must_read(text);
        struct record *record = must_search(map);
        struct dequeue dequeue;
        struct error error;
        ck_assert(dequeue_init(&dequeue, record, (enum marking)_i, NULL, &error) &&
                  !dequeue.capped);
        const char **states = keep(calloc(dequeue.steps + 1, sizeof *states));
        for (uint32_t step = 0; step <= dequeue.steps; step++) {
            dequeue_seek(&dequeue, step);
            states[step] = state_of(&dequeue);
        }
        ck_assert_uint_eq(dequeue.tail, dequeue.steps);
        for (int jump = 0; jump < 20; jump++) {
            const uint32_t step = random_below(&random, dequeue.steps + 1);
            dequeue_seek(&dequeue, step);
            ck_assert_str_eq(state_of(&dequeue), states[step]);
        }
        for (uint32_t tick = 0; tick <= record->last_tick; tick++) {
            dequeue_seek(&dequeue, dequeue_step_of(&dequeue, tick));
            ck_assert_str_eq(rows_at(dequeue.grid, TICK_NEVER),
                             reference_rows(&reference, (int)tick));
            ck_assert_uint_eq(dequeue_tick_of(&dequeue, dequeue.step), tick);
        }
        dequeue_finish(&dequeue);
        record_free(record);
        map_free(map);
    }
}
END_TEST

START_TEST(marked_late_a_cell_is_queued_once_for_each_shortest_path) {
    struct map *map = must_read(
        _i == 0 ? "A..\n...\n...\n"
                : format("A%s\n%s", repeat(".", 19), repeat("....................\n", 19)));
    struct record *record = must_search(map);
    struct dequeue dequeue;
    struct error error;
    ck_assert(dequeue_init(&dequeue, record, MARK_ON_DEQUEUE, NULL, &error));
    ck_assert(dequeue.capped == (_i == 1));
    if (_i == 0)
        ck_assert_uint_eq(dequeue.steps, 1 + 1 + 1 + 1 + 2 + 3 + 1 + 3 + 6);
    dequeue_finish(&dequeue);
    record_free(record);
    map_free(map);
}
END_TEST

void add_dequeue_tests(TCase *tests) {
    tcase_add_loop_test(tests, steps_end_in_the_frames_of_the_ticks_and_rewind_exactly, 0, 2);
    tcase_add_loop_test(tests, marked_late_a_cell_is_queued_once_for_each_shortest_path, 0, 2);
}
