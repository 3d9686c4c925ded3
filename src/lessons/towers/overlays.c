/* Overlays: distances, the tree of parents, and one territory alone. */
#include "towers.h"

#include "towerviz/base/memory.h"
#include "towerviz/towers/why.h"

#include <stdlib.h>

enum layer {
    OVERLAY_DISTANCES,
    OVERLAY_PARENTS,
    OVERLAY_TERRITORY,
    OVERLAY_COUNT,
};

struct overlay_mode {
    struct mode mode;
    enum layer overlay;
    uint32_t tower;
    bool in_pixels; /* as last drawn, so with no room for a number or an arrow */

    uint32_t *positions; /* in the queue, by index; made when parents are first shown */
};

enum {
    NEXT_OVERLAY = ACTION_OF_MODE,
    NEXT_TERRITORY,
};

static const struct key_row keys[] = {
    {{{'d', NEXT_OVERLAY}},
     .buttons = "Next overlay",
     .help = "next overlay",
     .hint = "next overlay"},
    {{{KEY_TAB, NEXT_TERRITORY}},
     .buttons = "Next tower",
     .help = "next territory; or click",
     .hint = "next tower"},
};

static bool index_queue(struct overlay_mode *self, struct error *error) {
    const struct record *record = board_of(&self->mode)->record;
    self->positions = memory_array(record_index_count(record), sizeof *self->positions, error);
    for (uint32_t i = 0; self->positions && i < record->queued; i++) {
        self->positions[record->queue[i]] = i;
        if (!progress_step(self->mode.progress, "Finding parents", i, record->queued, error)) {
            free(self->positions);
            self->positions = NULL;
        }
    }
    return self->positions != NULL;
}

static const char *const names[] = {[OVERLAY_DISTANCES] = "distances",
                                    [OVERLAY_PARENTS] = "parents",
                                    [OVERLAY_TERRITORY] = "territory"};

static struct reply choose(struct overlay_mode *self, enum layer overlay) {
    static const char *const titles[] = {[OVERLAY_DISTANCES] = "Distances",
                                         [OVERLAY_PARENTS] = "Parents",
                                         [OVERLAY_TERRITORY] = "One territory"};
    struct mode *mode = &self->mode;
    struct error error;
    if (overlay == OVERLAY_COUNT)
        return reply_of(REPLY_LEAVE);
    if (overlay == OVERLAY_PARENTS && !self->positions && !index_queue(self, &error))
        return reply_error(&error);
    self->overlay = overlay;
    mode_follow_problem(mode);
    mode->title = titles[overlay];
    mode->argument = names[overlay];
    const int digits = digit_count(mode->last_tick);
    if (overlay == OVERLAY_DISTANCES && digits > 1)
        mode->figures.first.label_width = digits + 1; /* or the numbers would run together */
    return reply_of(REPLY_DONE);
}

/* OVERLAY_COUNT if there is none of that name. */
static enum layer overlay_named(struct span name) {
    enum layer overlay = 0;
    while (overlay < OVERLAY_COUNT && !span_is(name, names[overlay]))
        overlay++;
    return overlay;
}

static bool accepts(const struct problem *problem, struct span name, struct error *error) {
    (void)problem;
    return overlay_named(name) < OVERLAY_COUNT ||
           error_set(error,
                     "there is no overlay called '%s'; there are distances, parents and territory",
                     reader_quote(name).text);
}

static struct reply enter(struct mode *mode, const char *name) {
    if (!has_rivals(board_of(mode)->record->map))
        mode->keys.count--; /* there is no next tower */
    return choose((struct overlay_mode *)mode,
                  name ? overlay_named(span_of(name)) : OVERLAY_DISTANCES);
}

static struct reply act(struct mode *mode, int action, const char *answer) {
    struct overlay_mode *self = (struct overlay_mode *)mode;
    (void)answer;
    if (action == NEXT_OVERLAY)
        return choose(self, self->overlay + 1);
    if (self->overlay == OVERLAY_TERRITORY &&
        ++self->tower >= board_of(mode)->record->map->tower_count)
        self->tower = 0;
    return choose(self, OVERLAY_TERRITORY);
}

static struct reply point(struct mode *mode, enum gesture gesture) {
    const uint32_t owner = record_cell(board_of(mode)->record, cursor_cell(mode)).owner;
    (void)gesture;
    if (owner_is_tower(owner))
        ((struct overlay_mode *)mode)->tower = owner;
    return reply_of(REPLY_DONE);
}

/* The parent is the neighbour that left the queue first, since that one claimed the cell. */
static enum direction parent_of(const struct overlay_mode *self, struct point at) {
    const struct record *record = board_of(&self->mode)->record;
    enum direction parent = DIRECTION_COUNT;
    uint32_t earliest = UINT32_MAX;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const uint32_t index = record_index(record, neighbour_of(at, direction));
        if (owner_is_reached(record->cells[index].owner) && self->positions[index] < earliest) {
            earliest = self->positions[index];
            parent = direction;
        }
    }
    return parent;
}

static void label_tile(const struct overlay_mode *self, struct point at, uint32_t tick,
                       struct tile *tile, struct scene *scene) {
    const struct board *board = board_of(&self->mode);
    const struct cell cell = record_cell(board->record, at);
    if (self->overlay == OVERLAY_TERRITORY) {
        const uint32_t owner = cell_owner_at(cell, tick);
        *tile = owner == self->tower || owner == OWNER_WALL ? board_tile(board, cell, tick)
                                                            : board_owner_tile(board, OWNER_NOBODY);
    } else if (cell.tick > 0 && cell.tick <= tick) {
        tile->label = self->overlay == OVERLAY_PARENTS
                          ? arrow_of(parent_of(self, at))
                          : scene_keep(scene, span_of(phrase_of("%u", cell.tick).text));
    }
}

static uint32_t ticks_a_shade(const struct mode *mode) {
    return (uint32_t)max_int(1, divide_up((int)mode->last_tick, HUES_RICH));
}

/* Without colours, the label stands for the shade. */
static struct tile shade_tile(uint32_t shade) {
    static const char *const labels[HUES_RICH] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    return (struct tile){.style = {.role = ROLE_SHADE, .tint.rich = (uint8_t)shade},
                         .label = labels[shade]};
}

/* Far out, a pixel's first cell may be a wall in every pixel, so the three next to it count too. */
static void shade_pixel(const struct mode *mode, struct point corner, int scale, uint32_t tick,
                        struct tile *tile) {
    if (tile->badge == BADGE_SOURCE || tile->style.role < ROLE_TERRITORY ||
        tile->style.role == ROLE_TIE)
        return;
    uint32_t nearest = tick;
    for (int i = 0; i < (scale > 1 ? 4 : 1); i++) {
        const struct cell cell =
            record_cell(board_of(mode)->record, point_plus(corner, (struct point){i % 2, i / 2}));
        if (owner_is_reached(cell.owner))
            nearest = (uint32_t)min_size(nearest, cell.tick);
    }
    *tile = shade_tile((uint32_t)(max_size(nearest, 1) - 1) / ticks_a_shade(mode));
}

static void add_shades_key(const struct mode *mode, struct panels *panels) {
    const uint32_t step = ticks_a_shade(mode);
    panels_add(panels, (struct panel){PANEL_KEY, .heading = "Distance"});
    for (uint32_t shade = 0; shade * step < mode->last_tick; shade++) {
        const uint32_t last = (uint32_t)min_size((size_t)(shade + 1) * step, mode->last_tick);
        panels_add_cell(
            panels,
            (struct panel_cell){phrase_of(step > 1 ? "%u-%u" : "%u", shade * step + 1, last).text,
                                .swatch = shade_tile(shade)});
    }
    panels_add_prose(panels, 1, ROLE_ACCENT, mode_notes(mode));
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    struct overlay_mode *self = (struct overlay_mode *)mode;
    const struct grid grid = board_draw(board_of(mode), mode->position, view, scene);
    self->in_pixels = view_has_pixels(view);
    for (struct point at = {0, 0}; grid.tiles && at.y < grid.rows; at.y++) {
        for (at.x = 0; at.x < grid.columns; at.x++) {
            const struct point cell = view_cell_of(view, at);
            if (!self->in_pixels || self->overlay == OVERLAY_TERRITORY)
                label_tile(self, cell, mode->position, grid_tile(&grid, at), scene);
            else if (self->overlay == OVERLAY_DISTANCES)
                shade_pixel(mode, cell, view->scale, mode->position, grid_tile(&grid, at));
        }
    }
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    const struct overlay_mode *self = (struct overlay_mode *)mode;
    if (self->overlay == OVERLAY_DISTANCES && view_has_pixels(view))
        add_shades_key(mode, panels);
    else
        add_tables(mode->problem, mode->position, self->tower, view, panels);
}

static struct phrase narrate(struct mode *mode) {
    const struct overlay_mode *self = (struct overlay_mode *)mode;
    const struct board *board = board_of(mode);
    const struct map *map = board->record->map;
    const char *tower = has_rivals(map) ? "nearest tower" : "tower";
    if (self->in_pixels && self->overlay != OVERLAY_TERRITORY)
        return self->overlay == OVERLAY_DISTANCES
                   ? phrase_of("The lighter a cell, the further it is from the %s.%s", tower,
                               mode_hint(mode, " Zoom in with + for the numbers."))
                   : phrase_of("The cells are too small for the arrows to their parents.%s",
                               mode_hint(mode, " Zoom in with +."));
    if (self->overlay == OVERLAY_DISTANCES)
        return phrase_of("Each number is the tick of arrival, which is the distance to the %s.",
                         tower);
    if (self->overlay == OVERLAY_PARENTS)
        return phrase_of(
            "Each arrow points to the cell's parent. Follow them for a shortest path.");
    if (map->tower_count == 0)
        return phrase_of("There is no tower, so there is no territory.");
    const struct point at = map->towers[self->tower].at;
    const uint32_t held = tally_held(board->tally, self->tower, mode->position);
    return phrase_of("%s at %d,%d holds %u cell%s at tick %u.", map_id(map, self->tower), at.x,
                     at.y, held, plural(held), mode->position);
}

static void finish(struct mode *mode) {
    free(((struct overlay_mode *)mode)->positions);
}

const struct mode_type overlay_mode = {
    .name = "overlays",
    .opener = {{{'d', ACTION_ENTER}}, .buttons = "Overlays", .help = "distances and overlays"},
    .pointing = POINTS_BY_CLICK,
    .size = sizeof(struct overlay_mode),
    .keys = KEY_TABLE(keys),
    .accepts = accepts,
    .enter = enter,
    .act = act,
    .point = point,
    .draw = draw,
    .add_panels = add_panels,
    .narrate = narrate,
    .finish = finish,
};
