/* Draws the state of a puzzle: a board of tiles, jugs with their water, or a triangle of pegs. */
#include "graph.h"

enum {
    TILE_WIDTH = 2,
    JUG_ROWS = 3,
    JUG_WIDTH = 3,
};

static int jugs_width(const struct puzzle *puzzle) {
    int width = 1;
    for (int jug = 0; jug < puzzle->places; jug++)
        width += digit_count(puzzle->capacities.at[jug]) + 1;
    return max_int(width, JUG_WIDTH * puzzle->places - 1);
}

struct point state_size(const struct puzzle *puzzle) {
    if (puzzle->kind == JUGS)
        return (struct point){jugs_width(puzzle), JUG_ROWS + 1};
    if (puzzle->kind == PEGS)
        return (struct point){TILE_WIDTH * PEG_ROWS + 2, PEG_ROWS};
    return (struct point){TILE_WIDTH * puzzle->columns + 2, puzzle->places / puzzle->columns};
}

static struct polygon column_of(double left, double bottom, double height, struct style style) {
    const double right = left + JUG_WIDTH - 1;
    return (struct polygon){
        {{left, bottom - height}, {right, bottom - height}, {right, bottom}, {left, bottom}},
        style,
        SIDE_LIT};
}

static void draw_jugs(const struct puzzle *puzzle, struct state state, struct rect area,
                      struct scene *scene) {
    int largest = 1;
    for (int jug = 0; jug < puzzle->places; jug++)
        largest = max_int(largest, puzzle->capacities.at[jug]);
    /* A terminal has half rows, so a unit takes a whole number of them if it can. */
    const double unit =
        largest <= 2 * JUG_ROWS ? floor(2.0 * JUG_ROWS / largest) / 2 : (double)JUG_ROWS / largest;
    struct polygon *all =
        scene->is_unshaded ? NULL : scene_polygons(scene, area, 2 * (size_t)puzzle->places, false);
    for (int jug = 0; all && jug < puzzle->places; jug++) {
        const double left = area.x + JUG_WIDTH * jug;
        const int capacity = puzzle->capacities.at[jug];
        *all++ = column_of(left, area.y + area.height, unit * capacity, style_of(ROLE_MIXED));
        *all++ = column_of(left, area.y + area.height, unit * min_int(state.at[jug], capacity),
                           state.at[jug] > 0 ? diagram_style(ROLE_TERRITORY, BLUE)
                                             : style_of(ROLE_MIXED));
    }
}

static void draw_row(const struct puzzle *puzzle, const uint8_t *places, int count,
                     struct style style, struct point corner, struct scene *scene) {
    const struct grid row =
        scene_grid(scene, corner, (struct grid){count, 1, TILE_WIDTH, .tile_height = 1});
    for (int i = 0; row.tiles && i < count; i++) {
        const bool is_gap = puzzle->kind == PEGS ? !places[i] : places[i] == NO_TILE;
        row.tiles[i] = (struct tile){
            is_gap ? style_of(ROLE_FLOOR) : style, .has_large_label = true,
            .label = is_gap ? ""
                     : puzzle->kind == PEGS
                         ? "●"
                         : scene_keep(scene, (struct span){(const char *)&places[i], 1})};
    }
}

void draw_state(const struct puzzle *puzzle, uint32_t node, struct node look, struct point corner,
                struct scene *scene) {
    const struct state state = puzzle->states[node];
    const struct point size = state_size(puzzle);
    struct rect area = {corner.x, corner.y, size.x, size.y};
    if (puzzle->kind == JUGS) {
        scene_node(scene, rect_cut_bottom(&area, 1), look);
        draw_jugs(puzzle, state, area, scene);
        return;
    }
    const bool has_brackets =
        look.tile.badge == BADGE_FRESH && !scene->is_picture && !look.tile.outline;
    look.tile.label = "";
    look.tile.badge =
        scene->is_picture && look.tile.badge == BADGE_FRESH ? BADGE_FRESH : BADGE_NONE;
    scene_node(scene, area, look);
    for (int side = 0; has_brackets && side < 2; side++)
        diagram_put(scene, area, (struct point){area.x + side * (size.x - 1), area.y + size.y / 2},
                    look.tile.style, side ? "›" : "‹");
    /* In a picture the tiles keep clear of the board's outline. */
    const struct placement outside = scene->placement;
    const double margin = scene->is_picture ? 0.12 : 0;
    scene->placement.origin.x += margin * (area.x + size.x / 2.0) * outside.size;
    scene->placement.origin.y += margin * (area.y + size.y / 2.0) * outside.size;
    scene->placement.size *= 1 - margin;
    for (int row = 0; row < size.y; row++) {
        const bool is_triangle = puzzle->kind == PEGS;
        draw_row(puzzle, &state.at[is_triangle ? peg_place(row, 0) : row * puzzle->columns],
                 is_triangle ? row + 1 : puzzle->columns, look.tile.style,
                 (struct point){area.x + 1 + (is_triangle ? PEG_ROWS - 1 - row : 0), area.y + row},
                 scene);
    }
    scene->placement = outside;
}
