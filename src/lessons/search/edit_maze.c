/* The map editor's brushes, keys and panel for mazes. */
#include "maze.h"

#include "lessons/map_editor.h"

static const struct map *map_of(const struct problem *problem) {
    return ((const struct maze_problem *)problem)->map;
}

static bool exchange(struct problem *problem, void **content, struct progress *progress,
                     struct error *error) {
    struct maze_problem *own = (struct maze_problem *)problem;
    struct map *old = own->map;
    if (maze_has_start(old) && !maze_has_start(*content))
        return error_set(error, "The maze would have no start. Move it, or place another first.");
    own->map = *content;
    if (!search_again(problem, space_of_maze(own->map, as_maze(problem->space)->rules, error),
                      progress, error)) {
        own->map = old;
        return false;
    }
    *content = old;
    problem->figure = figure_of_maze(own->map);
    problem_set_prose(problem, own->map->title, own->map->notes, NULL);
    return true;
}

/* From corner to corner. */
static struct map *new_maze(uint64_t width, uint64_t height, struct error *error) {
    struct map *maze = map_new(width, height, error);
    if (maze && map_add_tower(maze, (struct point){0, 0}, span_of(START_MARK), error) &&
        map_add_tower(maze, (struct point){maze->width - 1, maze->height - 1}, span_of(GOAL_MARK),
                      error))
        return maze;
    map_free(maze);
    return NULL;
}

static const struct brush brushes[] = {
    {"wall", .paint = PAINT_WALL},       {"floor", .paint = PAINT_FLOOR},
    {"cost", .paint = PAINT_COST},       {START_MARK, PAINT_TOWER, START_MARK},
    {GOAL_MARK, PAINT_TOWER, GOAL_MARK},
};

static const struct map_rules rules = {
    .content = {exchange, map_bytes, map_discard},
    .map_of = map_of,
    .new_map = new_maze,
    .brushes = brushes,
    .brush_count = COUNT_OF(brushes),
    .tower = "a start or a goal",
    .spares_towers = true,
};

#define COST_KEY(cost)                                                                             \
    { '0' + (cost), ACTION_COST + (cost) }

static const struct key_row keys[] = {
    CURSOR_KEY_ROW,
    {{{KEY_TAB, ACTION_NEXT_BRUSH}},
     .buttons = "Next brush",
     .help = "wall, floor, cost, S, E",
     .hint = "brush"},
    {{{KEY_RETURN, ACTION_PRESS}}, .help = "paint; or click, drag", .hint = "paint"},
    UNDO_KEY_ROW,
    SAVE_KEY_ROW,
    {{COST_KEY(1), COST_KEY(2), COST_KEY(3), COST_KEY(4), COST_KEY(5), COST_KEY(6), COST_KEY(7),
      COST_KEY(8), COST_KEY(9)},
     .buttons = "1|2|3|4|5|6|7|8|9",
     .help = "paint that cost",
     .label = "1-9"},
    {{{'v', ACTION_CARRY}}, .help = "move S or E; or drag"},
    {{{KEY_ERASE, ACTION_ERASE}}, .buttons = "Clear cell", .help = "clear the cell"},
    {{{'w', ACTION_RESIZE}}, .buttons = "Size", .help = "change width, height"},
    {{{'N', ACTION_NEW_MAP}},
     .buttons = "New maze",
     .help = "start a new maze",
     .drops_edits = true},
};

enum {
    FIRST_ROW_IN_PANEL = 5, /* the bar at the bottom has the rows before it */
    FIRST_COST = 5,
};

static struct reply enter(struct mode *mode, const char *argument) {
    struct map_editor *self = (struct map_editor *)mode;
    (void)argument;
    self->rules = &rules;
    self->cost = FIRST_COST;
    return editor_seek_first(mode);
}

/* The search would write its distances over the costs that are being painted. */
static void show_costs(const struct map *maze, const struct view *view, const struct grid *grid) {
    static const char *const digits[] = {"", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    for (struct point at = {0, 0}; at.y < grid->rows; at.y++) {
        for (at.x = 0; at.x < grid->columns; at.x++) {
            const struct point cell = view_cell_of(view, at);
            struct tile *tile = grid_tile(grid, at);
            if (map_is_wall(maze, cell) || map_tower_at(maze, cell))
                continue;
            if (map_cost(maze, cell) > 1 ||
                (tile->style.role != ROLE_TIE && tile->style.role != ROLE_FLOOR))
                tile->label = digits[map_cost(maze, cell)];
        }
    }
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct map *maze = map_of(mode->problem);
    struct frame frame = frame_of_tick(mode);
    frame.cursor = mode->cursor;
    const struct grid grid = maze_draw(frame, view, scene);
    if (grid.tiles && maze->costs && !view_has_pixels(view))
        show_costs(maze, view, &grid);
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    const struct map *maze = map_of(mode->problem);
    const struct point at = map_point(maze, mode->cursor);
    (void)view;
    map_editor_add_brushes(
        (struct map_editor *)mode,
        map_is_wall(maze, at) ? "a wall" : phrase_of("cost %d", map_cost(maze, at)).text, panels);
    editor_add_result(mode, panels);
    mode_add_keys(mode, FIRST_ROW_IN_PANEL, 2, panels);
    panels_add_prose(panels, 3, ROLE_ACCENT, mode_notes(mode));
}

static struct phrase narrate(struct mode *mode) {
    return ((const struct map_editor *)mode)->carrying
               ? phrase_of("It follows the arrows. Enter puts it down.")
               : editor_narrate(mode);
}

const struct mode_type maze_editor = {
    .name = "edit",
    .title = "Editor",
    .keys = KEY_TABLE(keys),
    .opener = {{{'e', ACTION_ENTER}}, .buttons = "Edit", .help = "edit the maze", .hint = "edit"},
    .pointing = PAINTS_BY_CURSOR,
    .is_editor = true,
    .panel_rows = 6,
    .size = sizeof(struct map_editor),
    .enter = enter,
    .act = map_editor_act,
    .point = map_editor_point,
    .draw = draw,
    .add_panels = add_panels,
    .narrate = narrate,
};
