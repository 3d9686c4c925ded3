/* The reader of a student's answer, and all that check says about one. */
#include "fuzz.h"

#include "towerviz/exercises/answer.h"
#include "towerviz/grid/read.h"
#include "towerviz/towers/search.h"

static void judge(const char *answer, const struct record *right, uint32_t tick) {
    struct error error;
    char *expected = answer_of(right, tick, &error);
    struct capture report;
    capture_start(&report);
    if (strcmp(expected, answer) != 0)
        answer_write_differences(report.file, answer, right, tick, &error);
    capture_finish(&report);
    answer_is_turned(answer, right->map);
    record_free(answer_to_record(answer, right, tick, NULL, &error));
    free(expected);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const maps[] = {"3\n2\nA.B\n#.#\n", "4\n3\né..#\n.#塔.\n#.#.\n",
                                       "1\n1\n.\n"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        struct error error;
        struct map *map = read_map_text(maps[i], &error);
        struct record *right = search_map(map, NULL, &error);
        struct input input;
        char *answer = input_open_text(&input, (struct span){(const char *)data, size}, &error)
                           ? answer_read(&input, map, &(bool){false}, &error)
                           : NULL;
        if (answer)
            judge(answer, right, size % 2 ? 1 : TICK_NEVER);
        free(answer);
        input_close(&input);
        record_free(right);
        map_free(map);
    }
    return 0;
}
