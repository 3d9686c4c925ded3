/* The readers of what is typed on the command line. The input is one line for each of --wall,
 * --floor, --tower and --size, and then a map. */
#include "fuzz.h"

#include "towerviz/grid/edit.h"
#include "towerviz/lessons/towers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    char *rest = text;
    struct read_options options = {.random_towers = size % 3};
    options.wall = take_value(&rest);
    options.floor = take_value(&rest);
    const char *tower = take_value(&rest);
    const char *sizes = take_value(&rest);
    options.towers = (struct texts){&tower, tower ? 1 : 0};
    struct loading loading = {.options = &options, .progress = only_small_work()};
    uint64_t width = 0;
    uint64_t height = 0;
    if (sizes && map_parse_size(span_of(sizes), &width, &height, &loading.error))
        map_size_is_allowed(width, height, &loading.error);
    struct problem *problem = problem_load_text("m.txt", span_of(rest ? rest : ".."), &loading);
    if (problem) {
        struct capture output;
        problem->lesson->write_answer(problem, capture_start(&output), &loading.error);
        capture_finish(&output);
    }
    problem_free(problem);
    free(text);
    return 0;
}
