/* The editor. Each change is made to a copy of the map, which then becomes the problem's own. */
#include "towers.h"

#include "towerviz/base/memory.h"
#include "towerviz/grid/edit.h"
#include "towerviz/towers/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_VERSIONS = 1000,
    MOST_BYTES = 256 << 20,
};

enum change {
    CHANGE_EDIT,
    CHANGE_SAME_STROKE, /* undone together with the edit before it */
    CHANGE_NEW_MAP,
};

struct version {
    struct map *map;
    uint32_t revision, first_revision;
};

/* It belongs to the problem, so it outlasts the editor. Whatever fails leaves both as they were. */
struct history {
    struct version versions[MOST_VERSIONS];
    size_t count, current;
    uint32_t last_revision;
};

static bool show(struct towers_problem *towers, struct version version, struct progress *progress,
                 struct error *error) {
    struct board board = {.record = search_map(version.map, progress, error)};
    if (!board.record || !board_prepare(&board, progress, error)) {
        board_finish(&board);
        return false;
    }
    board_finish(&towers->board);
    towers->board = board;
    towers->map = version.map;
    towers->problem.revision = version.revision;
    towers->problem.first_revision = version.first_revision;
    towers_describe(towers, NULL);
    return true;
}

static void forget_oldest(struct history *history) {
    map_free(history->versions[0].map);
    memmove(history->versions, history->versions + 1, --history->count * sizeof *history->versions);
}

static size_t most_versions_of(const struct map *map) {
    const size_t bytes =
        map_cell_count(map) / CHAR_BIT + map->tower_count * sizeof *map->towers + 1;
    return max_size(2, min_size(MOST_BYTES / bytes, MOST_VERSIONS));
}

/* Takes over `map`, makes it the problem's, and searches it. */
static bool history_commit(struct towers_problem *towers, struct map *map, enum change change,
                           struct progress *progress, struct error *error) {
    if (!towers->history && (towers->history = memory_array(1, sizeof *towers->history, error))) {
        towers->history->versions[0] = (struct version){.map = towers->map};
        towers->history->count = 1;
    }
    struct history *history = towers->history;
    struct version version = {map, 0, towers->problem.first_revision};
    if (history)
        version.revision = ++history->last_revision;
    if (change == CHANGE_NEW_MAP)
        version.first_revision = version.revision;
    if (!history || !show(towers, version, progress, error)) {
        map_free(map);
        return false;
    }
    const size_t kept = history->current + (change == CHANGE_SAME_STROKE ? 0 : 1);
    while (history->count > kept)
        map_free(history->versions[--history->count].map);
    while (history->count >= most_versions_of(map))
        forget_oldest(history);
    history->current = history->count++;
    history->versions[history->current] = version;
    return true;
}

/* `step` is -1 to undo, and 1 to redo. */
static bool history_move(struct towers_problem *towers, int step, struct progress *progress,
                         struct error *error) {
    struct history *history = towers->history;
    const size_t wanted = history ? history->current + (size_t)step : 0;
    if (!history || wanted >= history->count)
        return error_set(error, "There is nothing to %s.", step < 0 ? "undo" : "redo");
    if (!show(towers, history->versions[wanted], progress, error))
        return false;
    history->current = wanted;
    return true;
}

void history_free(struct history *history) {
    for (size_t i = 0; history && i < history->count; i++)
        if (i != history->current)
            map_free(history->versions[i].map);
    free(history);
}

enum brush {
    BRUSH_WALL,
    BRUSH_FLOOR,
    BRUSH_TOWER,
    BRUSH_COUNT,
};

struct edit_mode {
    struct mode mode;
    enum brush brush;
    enum brush stroke;  /* the brush of the current drag; BRUSH_TOWER moves a tower */
    struct point last;  /* where the stroke has got to */
    bool stroke_edited; /* the drag has its entry in the undo history already */
    bool carrying;      /* the tower at `last` follows the cursor */
};

enum {
    NEXT_BRUSH = ACTION_OF_MODE,
    UNDO,
    REDO,
    CARRY,
    RENAME,
    ERASE,
    RESIZE,
    NEW_MAP,
};

static const struct key_row keys[] = {
    CURSOR_KEY_ROW,
    {{{KEY_TAB, NEXT_BRUSH}}, .help = "wall, floor or tower", .hint = "brush"},
    {{{KEY_RETURN, ACTION_PRESS}}, .help = "paint; or click, drag", .hint = "paint"},
    {{{'z', UNDO}, {'y', REDO}}, .help = "undo, redo", .hint = "undo"},
    {{{'s', ACTION_SAVE}, {'S', ACTION_SAVE_AS}}, .help = "save, save as", .hint = "save"},
    {{{'v', CARRY}}, .help = "move a tower; or drag"},
    {{{'c', RENAME}}, .help = "change a tower's ID"},
    {{{KEY_ERASE, ERASE}}, .help = "remove a tower or wall"},
    {{{'w', RESIZE}}, .help = "change width, height"},
    {{{'N', NEW_MAP}}, .help = "start a new map", .drops_edits = true},
};

enum {
    FIRST_ROW_IN_PANEL = 4 /* the bar at the bottom has room for only the rows before it */
};

static const struct map *map_of(const struct edit_mode *self) {
    return board_of(&self->mode)->record->map;
}

/* The cursor stays on its cell, or as near as a smaller map allows. */
static struct reply outcome(struct edit_mode *self, struct point cursor, bool succeeded,
                            const struct error *error) {
    const struct map *map = map_of(self);
    const struct point kept = {min_int(cursor.x, map->width - 1),
                               min_int(cursor.y, map->height - 1)};
    self->mode.cursor = (uint32_t)map_index(map, kept);
    mode_follow_problem(&self->mode);
    return succeeded ? reply_of(REPLY_DONE) : reply_error(error);
}

/* `map` is null if it could not be made. */
static struct reply commit(struct edit_mode *self, struct map *map, enum change change,
                           struct error *error) {
    struct towers_problem *towers = (struct towers_problem *)self->mode.problem;
    const struct point cursor = cursor_cell(&self->mode);
    return outcome(self, cursor,
                   map && history_commit(towers, map, change, self->mode.progress, error), error);
}

static struct reply commit_stroke(struct edit_mode *self, struct map *map, struct error *error) {
    const struct reply reply =
        commit(self, map, self->stroke_edited ? CHANGE_SAME_STROKE : CHANGE_EDIT, error);
    self->stroke_edited |= reply.kind == REPLY_DONE;
    return reply;
}

static struct map *with_tower(const struct map *map, struct point at, struct span id,
                              struct error *error) {
    struct map *copy = map_id_is_allowed(id, error) ? map_copy(map, error) : NULL;
    if (copy && map_put_tower(copy, at, id, error))
        return copy;
    map_free(copy);
    return NULL;
}

/* It passes over walls and other towers, and stays on the last free cell. */
static struct reply move_tower(struct edit_mode *self, struct point to) {
    const struct map *map = map_of(self);
    const struct tower *tower = map_tower_at(map, self->last);
    if (!tower || map_is_wall(map, to) || map_tower_at(map, to))
        return reply_of(REPLY_DONE);
    struct error error;
    struct map *copy =
        with_tower(map, to, span_of(map_id(map, (uint32_t)(tower - map->towers))), &error);
    if (copy)
        map_put_terrain(copy, self->last, false);
    const struct reply reply = commit_stroke(self, copy, &error);
    if (reply.kind == REPLY_DONE)
        self->last = to;
    return reply;
}

/* A quick drag skips cells, so the stroke is drawn as a line. Only erasing removes towers. */
static struct reply paint_to(struct edit_mode *self, struct point to) {
    const bool wall = self->stroke == BRUSH_WALL;
    struct error error;
    struct map *copy = map_copy(map_of(self), &error);
    bool changed = false;
    for (struct point *at = &self->last; copy;) {
        if (map_tower_at(copy, *at) ? !wall : map_is_wall(copy, *at) != wall) {
            map_put_terrain(copy, *at, wall);
            changed = true;
        }
        if (point_equals(*at, to))
            break;
        if (abs(to.x - at->x) > abs(to.y - at->y))
            at->x += to.x > at->x ? 1 : -1;
        else
            at->y += to.y > at->y ? 1 : -1;
    }
    if (!copy || changed)
        return commit_stroke(self, copy, &error);
    map_free(copy);
    return reply_of(REPLY_DONE);
}

static struct reply start_stroke(struct edit_mode *self, enum brush brush, struct point at) {
    const struct map *map = map_of(self);
    struct error error;
    self->last = at;
    self->stroke_edited = false;
    self->stroke = brush;
    if (brush != BRUSH_FLOOR && map_tower_at(map, at)) {
        self->stroke = BRUSH_TOWER;
        return reply_of(REPLY_DONE);
    }
    if (brush == BRUSH_TOWER)
        return commit_stroke(self, with_tower(map, at, map_unused_id(map), &error), &error);
    if (map_is_wall(map, at))
        self->stroke = BRUSH_FLOOR;
    return paint_to(self, at);
}

static struct reply act_on_tower(struct edit_mode *self, int action, const char *answer) {
    const struct point at = cursor_cell(&self->mode);
    struct error error;
    if (!map_tower_at(map_of(self), at))
        return reply_text(REPLY_SAY, phrase_of("Put the cursor on a tower first."));
    if (action == CARRY) {
        self->carrying = true;
        return start_stroke(self, BRUSH_TOWER, at);
    }
    if (!answer)
        return reply_text(REPLY_ASK, phrase_of("New ID for the tower at %d,%d:", at.x, at.y));
    return commit(self, with_tower(map_of(self), at, span_of(answer), &error), CHANGE_EDIT, &error);
}

static struct reply change_size(struct edit_mode *self, int action, const char *answer) {
    const struct map *map = map_of(self);
    const bool is_new = action == NEW_MAP;
    if (!answer)
        return reply_text(
            REPLY_ASK, phrase_of("%s, such as %dx%d:", is_new ? "Size of the new map" : "New size",
                                 map->width, map->height));
    struct error error;
    uint64_t width = 0;
    uint64_t height = 0;
    if (!map_parse_size(span_of(answer), &width, &height, &error))
        return reply_error(&error);
    if (is_new)
        return commit(self, map_new(width, height, &error), CHANGE_NEW_MAP, &error);
    return commit(self, map_copy_resized(map, width, height, &error), CHANGE_EDIT, &error);
}

static struct reply point(struct mode *mode, enum gesture gesture) {
    struct edit_mode *self = (struct edit_mode *)mode;
    const struct point at = cursor_cell(mode);
    if (self->carrying) {
        self->carrying = gesture == GESTURE_MOVE;
        return move_tower(self, at);
    }
    if (gesture == GESTURE_PRESS)
        return start_stroke(self, self->brush, at);
    if (gesture == GESTURE_DRAG)
        return self->stroke == BRUSH_TOWER ? move_tower(self, at) : paint_to(self, at);
    return reply_of(REPLY_DONE);
}

static struct reply act(struct mode *mode, int action, const char *answer) {
    struct edit_mode *self = (struct edit_mode *)mode;
    const struct point at = cursor_cell(mode);
    const bool puts_down = self->carrying && action == CARRY;
    struct error error;
    self->carrying = false;
    switch (action) {
    case NEXT_BRUSH:
        self->brush = (self->brush + 1) % BRUSH_COUNT;
        return reply_of(REPLY_DONE);
    case ERASE:
        return start_stroke(self, BRUSH_FLOOR, at);
    case CARRY:
    case RENAME:
        return puts_down ? reply_of(REPLY_DONE) : act_on_tower(self, action, answer);
    case RESIZE:
    case NEW_MAP:
        return change_size(self, action, answer);
    default:
        return outcome(self, at,
                       history_move((struct towers_problem *)mode->problem, action == UNDO ? -1 : 1,
                                    mode->progress, &error),
                       &error);
    }
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct grid grid = board_draw(board_of(mode), mode->position, view, scene);
    view_outline(view, &grid, cursor_cell(mode), OUTLINE_CURSOR);
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    static const char *const names[] = {
        [BRUSH_WALL] = "wall", [BRUSH_FLOOR] = "floor", [BRUSH_TOWER] = "tower"};
    const struct edit_mode *self = (struct edit_mode *)mode;
    const struct map *map = map_of(self);
    struct flow flow = flow_in(area);
    struct rect rows = flow_take(&flow, 3);
    struct rect line = rect_cut_top(&rows, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Brush ");
    for (enum brush brush = 0; brush < BRUSH_COUNT; brush++)
        scene_print(scene, &line, style_of(brush == self->brush ? ROLE_SELECTED : ROLE_PLAIN),
                    brush == self->brush ? "[%s]" : " %s ", names[brush]);
    line = rect_cut_top(&rows, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "At %d,%d of %dx%d, %u tower%s",
                cursor_cell(mode).x, cursor_cell(mode).y, map->width, map->height, map->tower_count,
                plural(map->tower_count));
    const struct tally *tally = board_of(mode)->tally;
    const uint32_t ties = tally_held(tally, OWNER_TIE, mode->last_tick);
    scene_print(scene, &rows, style_of(ROLE_FAINT), "Ends with %u tie%s, %zu sealed", ties,
                plural(ties), tally_unreached(tally));

    rows = flow_take(&flow, (int)COUNT_OF(keys) - FIRST_ROW_IN_PANEL);
    for (size_t i = FIRST_ROW_IN_PANEL; i < COUNT_OF(keys); i++) {
        line = rect_cut_top(&rows, 1);
        scene_print(scene, &line, style_bold(ROLE_ACCENT), "%-7s",
                    key_row_label(&keys[i], scene->ascii).text);
        scene_text(scene, &line, style_of(ROLE_PLAIN), span_of(keys[i].help));
    }
    draw_mode_notes(mode, &flow, scene);
}

static struct phrase narrate(struct mode *mode) {
    const struct edit_mode *self = (struct edit_mode *)mode;
    if (self->carrying)
        return phrase_of("The tower follows the arrows. Enter puts it down.");
    if (map_of(self)->tower_count == 0)
        return phrase_of("There is no tower yet. Tab picks the tower brush, and Enter places one.");
    return narrate_tick(board_of(mode), mode->position);
}

const struct mode_type edit_mode = {
    .name = "edit",
    .title = "Editor",
    .keys = KEY_TABLE(keys),
    .opener = {{{'e', ACTION_ENTER}}, .help = "edit the map", .hint = "edit"},
    .pointing = PAINTS_BY_CURSOR,
    .panel_rows = 6,
    .size = sizeof(struct edit_mode),
    .act = act,
    .point = point,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
};
