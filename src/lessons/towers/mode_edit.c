/* The editor. Each change is made to a copy of the map, which then takes the problem's place. */
#include "history.h"
#include "modes.h"
#include "narrate.h"
#include "towerviz/grid/edit.h"

#include <stdlib.h>

enum brush {
    BRUSH_WALL,
    BRUSH_FLOOR,
    BRUSH_TOWER,
    BRUSH_COUNT,
};

struct edit_mode {
    struct mode mode;
    enum brush brush;
    enum brush stroke;  /* what a drag goes on doing; BRUSH_TOWER moves one */
    struct point last;  /* where the stroke has got to */
    bool stroke_edited; /* it has made its entry for undo */
    bool carrying;      /* the tower at `last` follows the cursor */
};

static const struct key_row keys[] = {
    CURSOR_KEY_ROW,
    {{{KEY_TAB, ACTION_NEXT_BRUSH}}, .help = "wall, floor or tower", .hint = "brush"},
    {{{KEY_RETURN, ACTION_MARK}}, .help = "paint; or click, drag", .hint = "paint"},
    {{{'z', ACTION_UNDO}, {'y', ACTION_REDO}}, .help = "undo, redo", .hint = "undo"},
    {{{'s', ACTION_SAVE}, {'S', ACTION_SAVE_AS}}, .help = "save, save as", .hint = "save"},
    {{{'v', ACTION_CARRY}}, .help = "move a tower; or drag"},
    {{{'c', ACTION_RENAME}}, .help = "change a tower's ID"},
    {{{KEY_ERASE, ACTION_ERASE}}, .help = "remove a tower or wall"},
    {{{'w', ACTION_RESIZE}}, .help = "change width, height"},
    {{{'N', ACTION_NEW_MAP}}, .help = "start a new map"},
};

enum {
    FIRST_ROW_IN_PANEL = 4 /* the bar at the bottom has room for only the rows before it */
};

static const struct map *map_of(const struct edit_mode *self) {
    return board_of(self->mode.problem)->record->map;
}

static struct reply outcome(struct edit_mode *self, bool succeeded, const struct error *error) {
    mode_follow_problem(&self->mode);
    return succeeded ? reply_of(REPLY_DONE) : reply_text(REPLY_FAIL, error->message);
}

/* `map` is null if it could not be made. */
static struct reply commit(struct edit_mode *self, struct map *map, enum change change,
                           struct error *error) {
    struct towers_problem *towers = (struct towers_problem *)self->mode.problem;
    return outcome(self, map && history_commit(towers, map, change, self->mode.progress, error),
                   error);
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
        return commit_stroke(self, with_tower(map, at, place_unused_id(map), &error), &error);
    if (map_is_wall(map, at))
        self->stroke = BRUSH_FLOOR;
    return paint_to(self, at);
}

static struct reply act_on_tower(struct edit_mode *self, struct order order) {
    const struct point at = order.moment.cursor;
    struct error error;
    if (!map_tower_at(map_of(self), at))
        return reply_text(REPLY_SAY, phrase_of("Put the cursor on a tower first."));
    if (order.action == ACTION_CARRY) {
        self->carrying = true;
        return start_stroke(self, BRUSH_TOWER, at);
    }
    if (!order.text)
        return reply_text(REPLY_ASK, phrase_of("New ID for the tower at %d,%d:", at.x, at.y));
    return commit(self, with_tower(map_of(self), at, span_of(order.text), &error), CHANGE_EDIT,
                  &error);
}

static struct reply change_size(struct edit_mode *self, struct order order) {
    const struct map *map = map_of(self);
    const bool is_new = order.action == ACTION_NEW_MAP;
    if (!order.text)
        return reply_text(
            REPLY_ASK, phrase_of("%s, such as %dx%d:", is_new ? "Size of the new map" : "New size",
                                 map->width, map->height));
    struct error error;
    uint64_t width = 0;
    uint64_t height = 0;
    if (!map_parse_size(span_of(order.text), &width, &height, &error))
        return outcome(self, false, &error);
    if (is_new)
        return commit(self, map_new(width, height, &error), CHANGE_NEW_MAP, &error);
    return commit(self, map_copy_resized(map, width, height, &error), CHANGE_EDIT, &error);
}

static struct reply act(struct mode *mode, struct order order) {
    struct edit_mode *self = (struct edit_mode *)mode;
    const struct point at = order.moment.cursor;
    struct error error;
    if (self->carrying) {
        if (order.action == ACTION_POINT)
            return move_tower(self, at);
        self->carrying = action_moves_cursor(order.action);
        if (order.action == ACTION_MARK || order.action == ACTION_CARRY)
            return reply_of(REPLY_DONE);
    }
    switch (order.action) {
    case ACTION_ENTER:
        mode->keys = (struct key_table)KEY_TABLE(keys);
        mode->title = phrase_of("Editor");
        return reply_of(REPLY_DONE);
    case ACTION_NEXT_BRUSH:
        self->brush = (self->brush + 1) % BRUSH_COUNT;
        return reply_of(REPLY_DONE);
    case ACTION_MARK:
    case ACTION_ERASE:
        return start_stroke(self, order.action == ACTION_MARK ? self->brush : BRUSH_FLOOR, at);
    case ACTION_MARK_MORE:
        return self->stroke == BRUSH_TOWER ? move_tower(self, at) : paint_to(self, at);
    case ACTION_CARRY:
    case ACTION_RENAME:
        return act_on_tower(self, order);
    case ACTION_RESIZE:
    case ACTION_NEW_MAP:
        return change_size(self, order);
    case ACTION_UNDO:
    case ACTION_REDO:
        return outcome(self,
                       history_move((struct towers_problem *)mode->problem,
                                    order.action == ACTION_UNDO ? -1 : 1, mode->progress, &error),
                       &error);
    default:
        return reply_of(REPLY_PASS);
    }
}

static void draw_figure(struct mode *mode, struct moment moment, const struct view *view,
                        struct scene *scene) {
    const struct grid grid = board_draw(board_of(mode->problem), moment.position, view, scene);
    view_outline(view, &grid, moment.cursor, OUTLINE_CURSOR);
}

static void draw_panels(struct mode *mode, struct moment moment, const struct view *view,
                        struct rect area, struct scene *scene) {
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
                moment.cursor.x, moment.cursor.y, map->width, map->height, map->tower_count,
                plural(map->tower_count));
    const struct tally *tally = board_of(mode->problem)->tally;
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

static struct phrase narrate(struct mode *mode, struct moment moment) {
    const struct edit_mode *self = (struct edit_mode *)mode;
    if (self->carrying)
        return phrase_of("The tower follows the arrows. Enter puts it down.");
    if (map_of(self)->tower_count == 0)
        return phrase_of("There is no tower yet. Tab picks the tower brush, and Enter places one.");
    return narrate_tick(board_of(mode->problem), moment.position);
}

const struct mode_type edit_mode = {
    .name = "edit",
    .opener = {{{'e', ACTION_ENTER}}, .help = "edit the map", .hint = "edit"},
    .pointing = PAINTS_BY_CURSOR,
    .panel_rows = 6,
    .size = sizeof(struct edit_mode),
    .act = act,
    .draw_figure = draw_figure,
    .draw_panels = draw_panels,
    .narrate = narrate,
};
