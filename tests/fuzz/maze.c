/* The reader of mazes. The input is one line for each of --wall, --floor, --from and --to, and then
 * a maze. Whatever is accepted must be the same after it is saved and read again. */
#include "fuzz.h"

#include "towerviz/grid/maze.h"

static struct map *read_text(const char *text, const struct maze_options *options) {
    struct input input;
    struct error error = {0};
    struct warnings warnings = {0};
    struct map *maze = NULL;
    if (input_open_text(&input, span_of(text), &error)) {
        maze = read_maze(&input, options, &warnings, only_small_work(), &error);
        if (maze) /* since this cannot be cancelled */
            text_looks_like_maze(input_text(&input));
    }
    assert(maze || error.message.length > 0);
    input_close(&input);
    return maze;
}

static void assert_same(const struct map *a, const struct map *b) {
    assert(b && a->width == b->width && a->height == b->height);
    for (size_t i = 0; i < map_cell_count(a); i++) {
        const struct point at = map_point(a, i);
        assert(map_is_wall(a, at) == map_is_wall(b, at) && map_cost(a, at) == map_cost(b, at));
    }
    assert(a->tower_count == b->tower_count);
    for (uint32_t i = 0; i < a->tower_count; i++) {
        assert(point_equals(a->towers[i].at, b->towers[i].at) && !map_is_wall(a, a->towers[i].at));
        assert(maze_is_start(a, i) == maze_is_start(b, i));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    char *rest = text;
    const char *wall = take_value(&rest);
    const char *floor = take_value(&rest);
    const char *from = take_value(&rest);
    const char *to = take_value(&rest);
    struct replaced_ends replaced = {0};
    const struct maze_options options = {{wall, floor}, &from, &to,      from != NULL,
                                         to != NULL,    false, &replaced};
    struct map *maze = read_text(rest ? rest : "S.E", &options);
    if (maze && map_cell_count(maze) < SMALL_WORK / 4) {
        struct capture saved;
        write_maze(capture_start(&saved), maze);
        fclose(saved.file);
        struct map *again = read_text(saved.text, &(struct maze_options){0});
        assert_same(maze, again);
        map_free(again);
        free(saved.text);
        write_maze_with_own_ends(capture_start(&saved), maze, &replaced);
        fclose(saved.file);
        again = read_text(saved.text, &(struct maze_options){0});
        assert(again);
        map_free(again);
        free(saved.text);
    }
    replaced_ends_finish(&replaced);
    map_free(maze);
    free(text);
    return 0;
}
