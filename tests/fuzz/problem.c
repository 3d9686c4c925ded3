/* The reader of one LESSON. Whatever it accepts is also written out, and drawn in every mode. */
#include "fuzz.h"

#include "towerviz/grid/read.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/towers/record.h"

static char *saved_text(const struct map *map) {
    struct capture saved;
    write_map(capture_start(&saved), map);
    fclose(saved.file);
    return saved.text;
}

static void check_that_saving_loses_nothing(const struct map *map) {
    struct error error;
    char *first = saved_text(map);
    struct map *again = read_map_text(first, &error);
    assert(again);
    char *second = saved_text(again);
    assert(strcmp(first, second) == 0);
    free(first);
    free(second);
    map_free(again);
}

static void look_at(struct player *player, size_t size) {
    const struct problem *problem = player_problem(player);
    const uint32_t tick = (uint32_t)(size % (problem->last_tick + 1));
    struct capture output;
    problem->lesson->write_answer(problem, capture_start(&output), &(struct error){0});
    problem->lesson->write_tick(problem, tick, output.file);
    capture_finish(&output);
    if (problem->lesson == &towers_lesson)
        check_that_saving_loses_nothing(towers_record(problem)->map);

    player_seek_tick(player, tick);
    draw_checked(player, (struct point){80, 24});
    press_key(player, KEY_ARROW_DOWN);
    press_key(player, KEY_SHIFT_LEFT);
    draw_checked(player, (struct point){1 + (int)(size % 131), 1 + (int)(size % 43)});
    size_t count = 1;
    while (problem->lesson->modes[count])
        count++;
    press_key(player, problem->lesson->modes[size % count]->opener.bindings[0].key);
    press_key(player, KEY_TO_END);
    draw_checked(player, (struct point){80, 24});
}

/* A few bytes can describe millions of cells, which is legal and only slow. */
static bool give_up(void *context) {
    (void)context;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = "problem";
    struct error error;
    const struct read_options options = {.lesson = lesson_named(LESSON, &error)};
    const struct player_setup setup = {.paths = &path, .path_count = 1, .options = &options};
    enter_scratch(0);
    write_bytes(path, data, size);
    struct player *player = player_new(&setup, &error);
    if (player_start(player, (struct player_host){give_up, NULL, NULL}, &error))
        look_at(player, size);
    else
        assert(error.message.length > strlen("problem: "));
    player_free(player);
    return 0;
}
