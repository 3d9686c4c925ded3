#include "slices.h"

enum {
    HEADING_ROWS = 1,
    SLICE_GAP = 2,
    MOST_TILE_ROWS = 12,
    LEAST_SLICE_WIDTH = 7, /* for its heading */
    DECIMAL_SLICE_WIDTH = 13,
};

struct slicing {
    const struct flood *flood;
    uint32_t tick;
    const struct cube_case *within;
    struct ruler rulers[AXIS_COUNT];
    struct grid shape;                        /* of one slice */
    int first[AXIS_COUNT], shown[AXIS_COUNT]; /* the parts of each ruler that are in sight */
    struct point slot, slots;                 /* the room that a slice takes, and how many fit */
};

/* Returns whether all slices fit whole. */
static bool fit(struct slicing *slicing, struct rect area, struct point tile, struct point most) {
    const int parts = slicing->rulers[AXIS_Z].parts;
    const int columns = min_int(slicing->rulers[AXIS_X].parts, most.x / tile.x);
    slicing->shape =
        (struct grid){columns, 0, tile.x, tile.y, .has_edges = slicing->within->is_whole};
    const int heading = HEADING_ROWS;
    const int rows = slicing->shape.rows =
        min_int(slicing->rulers[AXIS_Y].parts, max_int(most.y - heading, 0) / tile.y);
    slicing->slot =
        (struct point){max_int(columns * tile.x, slicing->within->is_whole ? LEAST_SLICE_WIDTH
                                                                           : DECIMAL_SLICE_WIDTH) +
                           SLICE_GAP,
                       rows * tile.y + heading};
    slicing->slots = (struct point){max_int(1, (area.width + SLICE_GAP) / slicing->slot.x),
                                    max_int(1, area.height / slicing->slot.y)};
    slicing->shown[AXIS_X] = columns;
    slicing->shown[AXIS_Y] = rows;
    slicing->shown[AXIS_Z] = min_int(parts, slicing->slots.x * slicing->slots.y);
    return columns == slicing->rulers[AXIS_X].parts && rows == slicing->rulers[AXIS_Y].parts &&
           slicing->shown[AXIS_Z] == parts;
}

/* The largest with which all fits. It is zero if there is none. */
static struct point largest_tile(struct slicing slicing, struct rect area) {
    for (int rows = min_int(MOST_TILE_ROWS, area.height); rows > 0; rows--)
        for (int columns = rows == 1 ? 3 : 2 * rows; columns >= 2 * rows; columns--)
            if (fit(&slicing, area, (struct point){columns, rows},
                    (struct point){area.width, area.height}))
                return (struct point){columns, rows};
    return (struct point){0, 0};
}

/* All slices, or failing that a part of a few. */
static void choose_sight(struct slicing *slicing, struct rect area, struct point tile) {
    const int parts = slicing->rulers[AXIS_Z].parts;
    if (!fit(slicing, area, tile, (struct point){area.width, area.height}))
        fit(slicing, area, tile,
            (struct point){
                parts > 1 ? max_int((area.width - SLICE_GAP) / 2, min_int(tile.x, area.width))
                          : area.width,
                parts > 2 ? max_int(area.height / 2, min_int(tile.y + HEADING_ROWS, area.height))
                          : area.height});
}

static void follow_action(struct slicing *slicing, struct viewport *viewport) {
    const struct flood *flood = slicing->flood;
    const struct cube *newest =
        &flood->cubes
             ->all[flood->queue[slicing->tick > 0 ? flood->waves[slicing->tick - 1].queued : 0]];
    int *const shifts[] = {
        [AXIS_X] = &viewport->centre.x, [AXIS_Y] = &viewport->centre.y, [AXIS_Z] = &viewport->page};
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        const int shown = slicing->shown[axis];
        const int part = ruler_find(slicing->rulers[axis], cube_corner(newest, axis));
        slicing->first[axis] =
            diagram_window(part - (shown - 1) / 2, shifts[axis], axis == AXIS_Z ? shown : shown / 2,
                           slicing->rulers[axis].parts - shown);
    }
}

/* Of the cubes that hold the point, the one flooded first; UINT32_MAX if there is none. */
static uint32_t cube_holding(const struct slicing *slicing, const int64_t point[AXIS_COUNT]) {
    const struct flood *flood = slicing->flood;
    struct cube_range ranges[NEAR_RANGES];
    uint32_t found = UINT32_MAX;
    cubes_near(flood->cubes, slicing->within, cube_at(point).cell, ranges);
    for (int i = 0; i < NEAR_RANGES; i++) {
        for (uint32_t cube = ranges[i].first; cube < ranges[i].end; cube++) {
            bool holds = found == UINT32_MAX || flood->ticks[cube] < flood->ticks[found];
            for (enum axis axis = 0; holds && axis < AXIS_COUNT; axis++) {
                const int64_t into = point[axis] - cube_corner(&flood->cubes->all[cube], axis);
                holds = into >= 0 && into < UNIT;
            }
            found = holds ? cube : found;
        }
    }
    return found;
}

static struct tile tile_at(const struct slicing *slicing, const int64_t point[AXIS_COUNT],
                           struct scene *scene) {
    const struct flood *flood = slicing->flood;
    const uint32_t cube = cube_holding(slicing, point);
    if (cube == UINT32_MAX)
        return (struct tile){.style = style_of(ROLE_FLOOR), .label = "·"};
    if (flood->ticks[cube] > slicing->tick)
        return (struct tile){.style = style_of(ROLE_WALL)};
    const uint32_t blob = flood->waves[flood->ticks[cube]].blobs;
    const bool is_fresh = flood->ticks[cube] == slicing->tick;
    struct phrase label = phrase_of("%c", blob_letter(blob));
    if (is_fresh)
        label = slicing->within->is_whole ? phrase_of("+%s", area_text(flood->areas[cube]).text)
                                          : phrase_of("*");
    return (struct tile){.style =
                             diagram_style(is_fresh ? ROLE_FRONTIER : ROLE_TERRITORY, blob - 1),
                         .label = scene_keep(scene, span_of(label.text))};
}

static void draw_slice(const struct slicing *slicing, int part, struct rect slot,
                       struct scene *scene) {
    const int64_t *heights = &slicing->rulers[AXIS_Z].marks[part];
    struct rect heading = rect_cut_top(&slot, HEADING_ROWS);
    struct phrase name = phrase_of("z %s", length_text(heights[0]).text);
    if (!slicing->within->is_whole || heights[1] - heights[0] > UNIT)
        phrase_add(&name, "…%s",
                   length_text(heights[1] - (slicing->within->is_whole ? UNIT : 0)).text);
    scene_text(scene, &heading, style_of(ROLE_PLAIN), span_of(name.text));
    const struct grid grid = scene_grid(scene, (struct point){slot.x, slot.y}, slicing->shape);
    for (int y = 0; grid.tiles && y < grid.rows; y++) {
        for (int x = 0; x < grid.columns; x++) {
            const int64_t point[] = {slicing->rulers[AXIS_X].marks[slicing->first[AXIS_X] + x],
                                     slicing->rulers[AXIS_Y].marks[slicing->first[AXIS_Y] + y],
                                     heights[0]};
            *grid_tile(&grid, (struct point){x, y}) = tile_at(slicing, point, scene);
        }
    }
}

static struct phrase describe_sight(const struct slicing *slicing) {
    struct phrase text = {0};
    for (enum axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const int64_t *marks = &slicing->rulers[axis].marks[slicing->first[axis]];
        phrase_add(
            &text, "%c %s…%s  ", 'x' + axis, length_text(marks[0]).text,
            length_text(marks[slicing->shown[axis]] - (slicing->within->is_whole ? UNIT : 0)).text);
    }
    if (slicing->shown[AXIS_Z] < slicing->rulers[AXIS_Z].parts)
        phrase_add(&text, "%d of %d slices  ", slicing->shown[AXIS_Z],
                   slicing->rulers[AXIS_Z].parts);
    return text;
}

static struct slicing slicing_at(const struct flood *flood, const struct rulers rulers[AXIS_COUNT],
                                 uint32_t tick) {
    const uint32_t index = flood->waves[tick].case_index;
    struct slicing slicing = {.flood = flood, .tick = tick, .within = &flood->cubes->cases[index]};
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        slicing.rulers[axis] = rulers_of_case(&rulers[axis], index);
    return slicing;
}

int slices_tile_width(const struct flood *flood, const struct rulers rulers[AXIS_COUNT],
                      uint32_t tick, struct rect area) {
    return largest_tile(slicing_at(flood, rulers, tick), area).x;
}

struct phrase slices_draw(const struct flood *flood, const struct rulers rulers[AXIS_COUNT],
                          uint32_t tick, struct view *view, struct rect area, struct scene *scene) {
    struct slicing slicing = slicing_at(flood, rulers, tick);
    const struct point tile = largest_tile(slicing, area);
    area = diagram_begin(view, area, (struct point){area.width, area.height}, scene);
    choose_sight(&slicing, area, tile.x > 0 ? tile : (struct point){2, 1});
    follow_action(&slicing, &view->viewport);
    const int rows = divide_up(slicing.shown[AXIS_Z], slicing.slots.x);
    const int spacing = rows * (slicing.slot.y + 1) - 1 <= area.height ? 1 : 0;
    area = rect_centred(
        area, min_int(slicing.slots.x, slicing.shown[AXIS_Z]) * slicing.slot.x - SLICE_GAP,
        rows * (slicing.slot.y + spacing) - spacing);
    for (int done = 0; done < slicing.shown[AXIS_Z];) {
        struct rect row = rect_cut_top(&area, slicing.slot.y + spacing);
        for (int column = 0; column < slicing.slots.x && done < slicing.shown[AXIS_Z]; column++) {
            struct rect slot = rect_cut_left(&row, slicing.slot.x);
            slot.width = min_int(slot.width, slicing.slot.x - 1);
            draw_slice(&slicing, slicing.first[AXIS_Z] + done++, slot, scene);
        }
    }
    diagram_end(view, scene);
    return describe_sight(&slicing);
}
