/* The map editor's brushes, keys and panel for towers. */
#include "towers.h"

#include "lessons/map_editor.h"

static const struct map *map_of(const struct problem *problem) {
    return ((const struct towers_problem *)problem)->map;
}

static bool exchange(struct problem *problem, void **content, struct progress *progress,
                     struct error *error) {
    struct towers_problem *towers = (struct towers_problem *)problem;
    struct map *map = *content;
    struct board board = {.record = search_map(map, progress, error)};
    if (!board.record || !board_prepare(&board, progress, error)) {
        board_finish(&board);
        return false;
    }
    board_finish(&towers->board);
    towers->board = board;
    *content = towers->map;
    towers->map = map;
    towers_describe(towers, NULL);
    return true;
}

static const struct brush brushes[] = {{"wall", .paint = PAINT_WALL},
                                       {"floor", .paint = PAINT_FLOOR},
                                       {"tower", .paint = PAINT_TOWER}};

static const struct map_rules rules = {
    .content = {exchange, map_bytes, map_discard},
    .map_of = map_of,
    .new_map = map_new,
    .brushes = brushes,
    .brush_count = COUNT_OF(brushes),
    .tower = "a tower",
};

static const struct key_row keys[] = {
    CURSOR_KEY_ROW,
    {{{KEY_TAB, ACTION_NEXT_BRUSH}},
     .buttons = "Next brush",
     .help = "wall, floor or tower",
     .hint = "brush"},
    {{{KEY_RETURN, ACTION_PRESS}}, .help = "paint; or click, drag", .hint = "paint"},
    UNDO_KEY_ROW,
    SAVE_KEY_ROW,
    {{{'v', ACTION_CARRY}}, .help = "move a tower; or drag"},
    {{{'c', ACTION_RENAME}}, .buttons = "Rename", .help = "change a tower's ID"},
    {{{KEY_ERASE, ACTION_ERASE}}, .buttons = "Remove", .help = "remove a tower or wall"},
    {{{'w', ACTION_RESIZE}}, .buttons = "Size", .help = "change width, height"},
    {{{'N', ACTION_NEW_MAP}}, .buttons = "New map", .help = "start a new map", .drops_edits = true},
};

enum {
    FIRST_ROW_IN_PANEL = 4 /* the bar at the bottom has room for only the rows before it */
};

static struct reply enter(struct mode *mode, const char *argument) {
    (void)argument;
    ((struct map_editor *)mode)->rules = &rules;
    return reply_of(REPLY_DONE);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct grid grid = board_draw(board_of(mode), mode->position, view, scene);
    view_outline(view, &grid, cursor_cell(mode), OUTLINE_CURSOR);
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    const struct map *map = map_of(mode->problem);
    const struct tally *tally = board_of(mode)->tally;
    const uint32_t ties = tally_held(tally, OWNER_TIE, mode->last_tick);
    (void)view;
    map_editor_add_brushes((struct map_editor *)mode,
                           phrase_of("%u tower%s", map->tower_count, plural(map->tower_count)).text,
                           panels);
    panels_add_prose(
        panels, 1, ROLE_FAINT,
        phrase_of("Ends with %s%zu sealed",
                  has_rivals(map) ? phrase_of("%u tie%s, ", ties, plural(ties)).text : "",
                  tally_unreached(tally))
            .text);
    mode_add_keys(mode, FIRST_ROW_IN_PANEL, 2, panels);
    panels_add_prose(panels, 3, ROLE_ACCENT, mode_notes(mode));
}

static struct phrase narrate(struct mode *mode) {
    const struct map_editor *self = (struct map_editor *)mode;
    if (self->carrying)
        return phrase_of("The tower follows the arrows. Enter puts it down.");
    if (map_of(mode->problem)->tower_count == 0)
        return phrase_of("There is no tower yet.%s",
                         mode_hint_or(mode, " Tab picks the tower brush, and Enter places one.",
                                      " Pick the tower brush, and tap a cell."));
    return narrate_tick(board_of(mode), mode->position);
}

const struct mode_type edit_mode = {
    .name = "edit",
    .title = "Editor",
    .keys = KEY_TABLE(keys),
    .opener = {{{'e', ACTION_ENTER}}, .buttons = "Edit", .help = "edit the map", .hint = "edit"},
    .pointing = PAINTS_BY_CURSOR,
    .panel_rows = 6,
    .is_editor = true,
    .size = sizeof(struct map_editor),
    .enter = enter,
    .act = map_editor_act,
    .point = map_editor_point,
    .draw = draw,
    .add_panels = add_panels,
    .narrate = narrate,
};
