/* What the editors of towers and of mazes share: brushes, sizes and the history of edits. */
#include "map_editor.h"

#include "towerviz/grid/edit.h"

#include <stdlib.h>

size_t map_bytes(const void *map) {
    const struct map *own = map;
    const size_t cells = map_cell_count(own);
    return cells / CHAR_BIT + (own->costs ? cells : 0) + own->tower_count * sizeof *own->towers;
}

void map_discard(void *map) {
    map_free(map);
}

static const struct map *map_of(const struct map_editor *self) {
    return self->rules->map_of(self->mode.problem);
}

static struct point cursor_of(const struct map_editor *self) {
    return map_point(map_of(self), self->mode.cursor);
}

/* The cursor stays on its cell, or as near as a smaller map allows. */
static struct reply outcome(struct map_editor *self, struct point cursor, bool succeeded,
                            const struct error *error) {
    const struct map *map = map_of(self);
    const struct point kept = {min_int(cursor.x, map->width - 1),
                               min_int(cursor.y, map->height - 1)};
    self->mode.cursor = (uint32_t)map_index(map, kept);
    mode_follow_problem(&self->mode);
    return succeeded ? reply_of(REPLY_DONE) : reply_error(error);
}

/* `map` is null if it could not be made. */
static struct reply commit(struct map_editor *self, struct map *map, enum change change,
                           struct error *error) {
    const struct point cursor = cursor_of(self);
    return outcome(self, cursor,
                   map && history_commit(self->mode.problem, &self->rules->content, map, change,
                                         self->mode.progress, error),
                   error);
}

static struct reply commit_stroke(struct map_editor *self, struct map *map, struct error *error) {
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
static struct reply move_tower(struct map_editor *self, struct point to) {
    const struct map *map = map_of(self);
    const struct tower *tower = map_tower_at(map, self->last);
    if (!tower || map_is_wall(map, to) || map_tower_at(map, to))
        return reply_of(REPLY_DONE);
    struct error error;
    struct map *copy = map_copy(map, &error);
    if (copy) {
        copy->towers[tower - map->towers].at = to;
        map_sort_towers(copy);
    }
    const struct reply reply = commit_stroke(self, copy, &error);
    if (reply.kind == REPLY_DONE)
        self->last = to;
    return reply;
}

/* A wall costs 1, as it will when its file is read again. */
static bool put_ground(struct map *map, struct point at, bool wall, int cost, struct error *error) {
    map_put_terrain(map, at, wall);
    return map_put_cost(map, at, cost, error);
}

static bool stroke_changes(const struct map_editor *self, const struct map *map, struct point at,
                           int cost) {
    if (map_tower_at(map, at))
        return self->stroke == PAINT_FLOOR && !self->rules->spares_towers;
    return map_is_wall(map, at) != (self->stroke == PAINT_WALL) || map_cost(map, at) != cost;
}

/* A quick drag skips cells, so the stroke is drawn as a line. */
static struct reply paint_to(struct map_editor *self, struct point to) {
    const int cost = self->stroke == PAINT_COST ? self->cost : 1;
    struct error error;
    struct map *copy = map_copy(map_of(self), &error);
    bool changed = false;
    for (struct point *at = &self->last; copy;) {
        if (stroke_changes(self, copy, *at, cost)) {
            changed = true;
            if (!put_ground(copy, *at, self->stroke == PAINT_WALL, cost, &error)) {
                map_free(copy);
                return reply_error(&error);
            }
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

static struct reply start_stroke(struct map_editor *self, struct brush brush, struct point at) {
    const struct map *map = map_of(self);
    struct error error;
    self->last = at;
    self->stroke_edited = false;
    self->stroke = brush.paint;
    if (map_tower_at(map, at) && !stroke_changes(self, map, at, 1)) {
        self->stroke = PAINT_TOWER;
        return reply_of(REPLY_DONE);
    }
    if (brush.paint == PAINT_TOWER) {
        const struct span id = brush.id ? span_of(brush.id) : map_unused_id(map);
        return commit_stroke(self, with_tower(map, at, id, &error), &error);
    }
    if (brush.paint == PAINT_WALL && map_is_wall(map, at))
        self->stroke = PAINT_FLOOR;
    return paint_to(self, at);
}

/* A tower goes first, and leaves its cell's cost for the next time. */
static struct reply erase(struct map_editor *self, struct point at) {
    const struct map *map = map_of(self);
    const struct tower *tower = map_tower_at(map, at);
    if (!tower)
        return start_stroke(self, (struct brush){.paint = PAINT_FLOOR}, at);
    struct error error;
    struct map *copy = map_copy(map, &error);
    if (copy)
        map_remove_tower(copy, (uint32_t)(tower - map->towers));
    return commit(self, copy, CHANGE_EDIT, &error);
}

/* Takes up the brush of that cost. Unlike a stroke, it reaches the cell under a tower too. */
static struct reply paint_cost(struct map_editor *self, struct point at, int cost) {
    const struct map *map = map_of(self);
    self->cost = cost;
    for (size_t i = 0; i < self->rules->brush_count; i++)
        self->brush = self->rules->brushes[i].paint == PAINT_COST ? i : self->brush;
    if (map_cost(map, at) == cost && !map_is_wall(map, at))
        return reply_of(REPLY_DONE);
    struct error error;
    struct map *copy = map_copy(map, &error);
    if (!copy || !map_put_cost(copy, at, cost, &error)) {
        map_free(copy);
        return reply_error(&error);
    }
    map_set_wall(copy, at, false);
    return commit(self, copy, CHANGE_EDIT, &error);
}

static struct reply act_on_tower(struct map_editor *self, int action, const char *answer) {
    const struct point at = cursor_of(self);
    struct error error;
    if (!map_tower_at(map_of(self), at))
        return reply_text(REPLY_SAY,
                          phrase_of("%s %s first.",
                                    mode_hint_or(&self->mode, "Put the cursor on", "Tap"),
                                    self->rules->tower));
    if (action == ACTION_CARRY) {
        self->carrying = true;
        return start_stroke(self, (struct brush){.paint = PAINT_TOWER}, at);
    }
    if (!answer)
        return reply_text(REPLY_ASK, phrase_of("New ID for the tower at %d,%d:", at.x, at.y));
    return commit(self, with_tower(map_of(self), at, span_of(answer), &error), CHANGE_EDIT, &error);
}

static struct reply change_size(struct map_editor *self, int action, const char *answer) {
    const struct map *map = map_of(self);
    const bool is_new = action == ACTION_NEW_MAP;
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
        return commit(self, self->rules->new_map(width, height, &error), CHANGE_NEW_PROBLEM,
                      &error);
    return commit(self, map_copy_resized(map, width, height, &error), CHANGE_EDIT, &error);
}

struct reply map_editor_point(struct mode *mode, enum gesture gesture) {
    struct map_editor *self = (struct map_editor *)mode;
    const struct point at = cursor_of(self);
    if (self->carrying) {
        self->carrying = gesture == GESTURE_MOVE;
        return move_tower(self, at);
    }
    if (gesture == GESTURE_PRESS)
        return start_stroke(self, self->rules->brushes[self->brush], at);
    if (gesture == GESTURE_DRAG)
        return self->stroke == PAINT_TOWER ? move_tower(self, at) : paint_to(self, at);
    return reply_of(REPLY_DONE);
}

struct reply map_editor_act(struct mode *mode, int action, const char *answer) {
    struct map_editor *self = (struct map_editor *)mode;
    const struct point at = cursor_of(self);
    const bool puts_down = self->carrying && action == ACTION_CARRY;
    struct error error;
    self->carrying = false;
    switch (action) {
    case ACTION_NEXT_BRUSH:
        self->brush = (self->brush + 1) % self->rules->brush_count;
        return reply_of(REPLY_DONE);
    case ACTION_ERASE:
        return erase(self, at);
    case ACTION_CARRY:
    case ACTION_RENAME:
        return puts_down ? reply_of(REPLY_DONE) : act_on_tower(self, action, answer);
    case ACTION_RESIZE:
    case ACTION_NEW_MAP:
        return change_size(self, action, answer);
    case ACTION_UNDO:
    case ACTION_REDO:
        return outcome(
            self, at,
            history_move(mode->problem, action == ACTION_UNDO ? -1 : 1, mode->progress, &error),
            &error);
    default:
        return paint_cost(self, at, action - ACTION_COST);
    }
}

void map_editor_add_brushes(const struct map_editor *editor, const char *remark,
                            struct panels *panels) {
    const struct map *map = editor->rules->map_of(editor->mode.problem);
    const struct point at = map_point(map, editor->mode.cursor);
    panels_add(panels, (struct panel){PANEL_FACTS, .rows = 2});
    for (size_t i = 0; i < editor->rules->brush_count; i++) {
        const struct brush *brush = &editor->rules->brushes[i];
        const struct phrase name = brush->paint == PAINT_COST
                                       ? phrase_of("%s %d", brush->name, editor->cost)
                                       : phrase_of("%s", brush->name);
        panels_add_text(panels, style_of(i == editor->brush ? ROLE_SELECTED : ROLE_PLAIN),
                        phrase_of(i == editor->brush ? "[%s]" : "%s", name.text).text);
    }
    panels_add_cell(
        panels,
        (struct panel_cell){
            phrase_of("At %d,%d of %dx%d, %s", at.x, at.y, map->width, map->height, remark).text,
            style_of(ROLE_FAINT), .starts_row = true});
}
