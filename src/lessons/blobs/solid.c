#include "solid.h"

#include "towerviz/scene/diagram.h"

#include <math.h>
#include <string.h>

/* A place in the grid of blocks. */
struct block {
    int at[AXIS_COUNT];
};

/* `starts` gets the mark at which each block begins. */
static void divide_axis(struct solid *solid, enum axis axis, struct ruler ruler,
                        int64_t starts[SOLID_MOST_BLOCKS]) {
    const double widest_gap = 2;
    const int stride = max_int(1, divide_up(ruler.parts, SOLID_MOST_BLOCKS));
    double length = 0;
    for (int part = 0; part < ruler.parts; part++) {
        if (part % stride == 0)
            starts[part / stride] = ruler.marks[part];
        length += fmin((double)(ruler.marks[part + 1] - ruler.marks[part]) / UNIT, widest_gap);
        solid->edges[axis][part / stride + 1] = length;
    }
    solid->counts[axis] = divide_up(ruler.parts, stride);
    solid->stride = max_int(solid->stride, stride);
}

static void fill_blocks(struct solid *solid, struct block first, struct block last, uint32_t tick) {
    for (int z = first.at[AXIS_Z]; z <= last.at[AXIS_Z]; z++)
        for (int y = first.at[AXIS_Y]; y <= last.at[AXIS_Y]; y++)
            for (int x = first.at[AXIS_X]; x <= last.at[AXIS_X]; x++)
                if (solid->ticks[z][y][x] == 0 || solid->ticks[z][y][x] > tick)
                    solid->ticks[z][y][x] = tick;
}

void solid_build(struct solid *solid, const struct flood *flood,
                 const struct rulers rulers[AXIS_COUNT], uint32_t case_index) {
    const struct cube_case within = flood->cubes->cases[case_index];
    int64_t starts[AXIS_COUNT][SOLID_MOST_BLOCKS] = {0};
    memset(solid, 0, sizeof *solid);
    solid->case_index = case_index;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        divide_axis(solid, axis, rulers_of_case(&rulers[axis], case_index), starts[axis]);
    for (uint32_t cube = within.first; cube < within.end; cube++) {
        struct block first = {0};
        struct block last = {0};
        for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
            const int64_t corner = cube_corner(&flood->cubes->all[cube], axis);
            for (int block = 1; block < solid->counts[axis]; block++) {
                first.at[axis] += starts[axis][block] <= corner;
                last.at[axis] += starts[axis][block] < corner + UNIT;
            }
        }
        fill_blocks(solid, first, last, flood->ticks[cube]);
    }
}

/* Where a step along each axis leads, in columns and rows. As in the slices, x goes right and y
 * down. The lowest cube, where a flood starts, is then in sight at the left. The view is turned a
 * little from the isometric one, in which a cube can hide exactly behind another. */
static const struct vector projection[AXIS_COUNT] = {{0.82, -0.145}, {0.57, 0.205}, {0, -0.435}};

/* The three faces of a block that look at the viewer. */
static const struct side {
    enum axis axis;
    int outward;
    enum lighting lighting;
    struct block corners[POLYGON_CORNERS];
} sides[] = {
    {AXIS_X, -1, IN_SHADOW, {{{0, 0, 0}}, {{0, 0, 1}}, {{0, 1, 1}}, {{0, 1, 0}}}},
    {AXIS_Y, 1, SIDE_LIT, {{{0, 1, 0}}, {{0, 1, 1}}, {{1, 1, 1}}, {{1, 1, 0}}}},
    {AXIS_Z, 1, FULLY_LIT, {{{0, 0, 1}}, {{1, 0, 1}}, {{1, 1, 1}}, {{0, 1, 1}}}},
};

static uint32_t tick_of(const struct solid *solid, struct block block) {
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        if (block.at[axis] < 0 || block.at[axis] >= solid->counts[axis])
            return 0;
    return solid->ticks[block.at[AXIS_Z]][block.at[AXIS_Y]][block.at[AXIS_X]];
}

static bool is_open(const struct solid *solid, struct block block, const struct side *side) {
    block.at[side->axis] += side->outward;
    return tick_of(solid, block) == 0;
}

/* A block stays fresh for as long as the flood takes to cross it. */
static struct style style_at(const struct solid *solid, const struct flood *flood, uint32_t flooded,
                             uint32_t tick) {
    if (flooded > tick)
        return style_of(ROLE_WALL);
    const uint32_t blob = flood->waves[flooded].blobs;
    const bool is_fresh =
        tick - flooded < (uint32_t)solid->stride && blob == flood->waves[tick].blobs;
    return diagram_style(is_fresh ? ROLE_FRONTIER : ROLE_TERRITORY, blob - 1);
}

static struct polygon face_of(const struct solid *solid, struct block block,
                              const struct side *side, struct style style) {
    struct polygon face = {.style = style, .lighting = side->lighting};
    for (int i = 0; i < POLYGON_CORNERS; i++) {
        for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
            const double along = solid->edges[axis][block.at[axis] + side->corners[i].at[axis]];
            face.corners[i].x += along * projection[axis].x;
            face.corners[i].y += along * projection[axis].y;
        }
    }
    return face;
}

/* From the back to the front. Returns how many there are, and with null only counts them. */
static size_t list_faces(const struct solid *solid, const struct flood *flood, uint32_t tick,
                         struct polygon *faces) {
    const int width = solid->counts[AXIS_X];
    const int depth = solid->counts[AXIS_Y];
    size_t count = 0;
    for (int i = 0; i < width * depth * solid->counts[AXIS_Z]; i++) {
        const struct block block = {{width - 1 - i % width, i / width % depth, i / width / depth}};
        const uint32_t flooded = tick_of(solid, block);
        for (const struct side *side = sides; flooded > 0 && side < sides + COUNT_OF(sides);
             side++) {
            if (!is_open(solid, block, side))
                continue;
            if (faces)
                faces[count] = face_of(solid, block, side, style_at(solid, flood, flooded, tick));
            count++;
        }
    }
    return count;
}

static void fit_faces(struct polygon *faces, size_t count, struct rect area) {
    struct vector low = {INFINITY, INFINITY};
    struct vector high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < count * POLYGON_CORNERS; i++) {
        const struct vector corner = faces[i / POLYGON_CORNERS].corners[i % POLYGON_CORNERS];
        low = (struct vector){fmin(low.x, corner.x), fmin(low.y, corner.y)};
        high = (struct vector){fmax(high.x, corner.x), fmax(high.y, corner.y)};
    }
    const double scale = fmin(area.width / (high.x - low.x), area.height / (high.y - low.y));
    for (size_t i = 0; i < count * POLYGON_CORNERS; i++) {
        struct vector *corner = &faces[i / POLYGON_CORNERS].corners[i % POLYGON_CORNERS];
        corner->x = area.x + area.width / 2.0 + scale * (corner->x - (low.x + high.x) / 2);
        corner->y = area.y + area.height / 2.0 + scale * (corner->y - (low.y + high.y) / 2);
    }
}

void solid_draw(const struct solid *solid, const struct flood *flood, uint32_t tick,
                struct rect area, struct scene *scene) {
    const bool blocks_are_cubes =
        solid->stride == 1 && flood->cubes->cases[solid->case_index].is_whole;
    const size_t count = list_faces(solid, flood, tick, NULL);
    struct polygon *faces = scene_polygons(scene, area, count, blocks_are_cubes);
    if (faces)
        fit_faces(faces, list_faces(solid, flood, tick, faces), area);
}
