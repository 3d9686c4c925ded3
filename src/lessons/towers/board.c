/* Draws a record as a grid of tiles. So far out that a pixel stands for many cells, it reads an
 * overview, made of summaries of square blocks, so that a picture costs as much as its pixels. */
#include "towers.h"

#include "towerviz/base/memory.h"
#include "towerviz/towers/colouring.h"

#include <stdlib.h>
#include <string.h>

struct tile board_owner_tile(const struct board *board, uint32_t owner) {
    switch (owner) {
    case OWNER_WALL:
        return (struct tile){.style = style_of(ROLE_WALL)};
    case OWNER_NOBODY:
        return (struct tile){.style = style_of(ROLE_FLOOR), .label = "·"};
    case OWNER_TIE:
        return (struct tile){.style = style_bold(ROLE_TIE), .label = TIE_MARK};
    default:
        return (struct tile){.style = {ROLE_TERRITORY, board->tints[owner], false},
                             .label = map_id(board->record->map, owner)};
    }
}

struct tile board_tile(const struct board *board, struct cell cell, uint32_t tick) {
    const uint32_t owner = cell_owner_at(cell, tick);
    struct tile tile = board_owner_tile(board, owner);
    if (!owner_is_reached(owner) || (cell.tick != 0 && cell.tick != tick))
        return tile;
    tile.badge = cell.tick == 0 ? BADGE_SOURCE : BADGE_FRESH;
    tile.style.bold = true;
    if (cell.tick == tick && owner != OWNER_TIE)
        tile.style.role = ROLE_FRONTIER;
    return tile;
}

const char *arrow_of(enum direction direction) {
    static const char *const arrows[] = {[UP] = "↑", [DOWN] = "↓", [LEFT] = "←", [RIGHT] = "→"};
    return direction < DIRECTION_COUNT ? arrows[direction] : "";
}

enum {
    SMALLEST_BLOCK = 4, /* below this the cells are read; summaries would cost too much memory */
    MOST_LEVELS = 26,
    WALL_BITS = 5,
    ALL_WALL = (1 << WALL_BITS) - 1,
    PACKED_TIE = MAP_MAX_CELLS,     /* one past the last possible tower */
    PIXELS_PER_LABEL = 24,          /* with fewer pixels for each tower, none gets a label */
    MOST_FRONTIER_CELLS = 1U << 18, /* of a larger frontier only a sample is marked */
};

struct block {
    uint32_t first_tick, first_tie;
    uint32_t first_owner : 32 - WALL_BITS;
    uint32_t wall_share : WALL_BITS;
};

struct level {
    int side, columns, rows;
    struct block *blocks;
    bool crowded; /* so many blocks have a tie that showing each would hide everything else */
};

struct overview {
    int level_count;
    struct level levels[MOST_LEVELS];
};

/* Several cells or blocks, on their way to being one block. */
struct blend {
    uint32_t first_tick, first_tie, first_owner;
    uint32_t wall_shares, parts;
};

static const struct blend empty_blend = {.first_tick = TICK_NEVER, .first_tie = TICK_NEVER};

static inline void blend_in(struct blend *blend, uint32_t tick, uint32_t owner, uint32_t tie,
                            uint32_t wall_share) {
    blend->first_owner = tick < blend->first_tick ? owner : blend->first_owner;
    blend->first_tick = tick < blend->first_tick ? tick : blend->first_tick;
    blend->first_tie = tie < blend->first_tie ? tie : blend->first_tie;
    blend->wall_shares += wall_share;
    blend->parts++;
}

static struct block block_of(struct blend blend) {
    const uint32_t parts = blend.parts ? blend.parts : 1;
    const uint32_t owner = blend.first_owner == OWNER_TIE ? PACKED_TIE : blend.first_owner;
    return (struct block){blend.first_tick, blend.first_tie, owner & (UINT32_MAX >> WALL_BITS),
                          ((blend.wall_shares + parts / 2) / parts) & ALL_WALL};
}

static struct block blend_cells(const struct record *record, struct point corner, int side) {
    struct blend blend = empty_blend;
    const int width = min_int(side, record->map->width - corner.x);
    for (int y = corner.y; y < min_int(corner.y + side, record->map->height); y++) {
        const struct cell *row = &record->cells[record_index(record, (struct point){corner.x, y})];
        for (int x = 0; x < width; x++) {
            const uint32_t wall = row[x].owner == OWNER_WALL;
            blend_in(&blend, row[x].tick | wall * TICK_NEVER, row[x].owner,
                     row[x].owner == OWNER_TIE ? row[x].tick : TICK_NEVER, wall * ALL_WALL);
        }
    }
    return block_of(blend);
}

/* Takes the blocks whose last cell is in the square, so that each belongs to just one square. */
static struct block blend_blocks(const struct level *level, struct point corner, int side) {
    struct blend blend = empty_blend;
    const int right = min_int((corner.x + side) / level->side, level->columns);
    const int bottom = min_int((corner.y + side) / level->side, level->rows);
    for (int y = corner.y / level->side; y < bottom; y++) {
        for (int x = corner.x / level->side; x < right; x++) {
            const struct block block = level->blocks[y * level->columns + x];
            blend_in(&blend, block.first_tick, block.first_owner, block.first_tie,
                     block.wall_share);
        }
    }
    return block_of(blend);
}

static bool build_level(struct level *level, const struct level *finer, const struct record *record,
                        struct progress *progress, struct error *error) {
    level->columns = divide_up(record->map->width, level->side);
    level->rows = divide_up(record->map->height, level->side);
    const size_t count = (size_t)level->columns * (size_t)level->rows;
    level->blocks = memory_array(count, sizeof *level->blocks, error);
    if (!level->blocks)
        return false;
    size_t done = 0;
    size_t tied = 0;
    for (int y = 0; y < level->rows; y++) {
        for (int x = 0; x < level->columns; x++, done++) {
            if (!progress_step(progress, "Summing up", done, count, error))
                return false;
            const struct point corner = {x * level->side, y * level->side};
            level->blocks[done] = finer ? blend_blocks(finer, corner, level->side)
                                        : blend_cells(record, corner, level->side);
            tied += level->blocks[done].first_tie != TICK_NEVER;
        }
    }
    level->crowded = tied > count / 4;
    return true;
}

static void overview_free(struct overview *overview) {
    if (!overview)
        return;
    for (int i = 0; i < overview->level_count; i++)
        free(overview->levels[i].blocks);
    free(overview);
}

static struct overview *overview_new(const struct record *record, struct progress *progress,
                                     struct error *error) {
    struct overview *overview = memory_array(1, sizeof *overview, error);
    if (!overview)
        return NULL;
    const int longest = max_int(record->map->width, record->map->height);
    const struct level *finer = NULL;
    for (int side = SMALLEST_BLOCK; side <= longest; side *= 2) {
        struct level *level = &overview->levels[overview->level_count++];
        level->side = side;
        if (!build_level(level, finer, record, progress, error)) {
            overview_free(overview);
            return NULL;
        }
        finer = level;
    }
    return overview;
}

/* The coarsest level whose blocks are no larger than a pixel, or null. */
static const struct level *level_for(const struct overview *overview, int scale) {
    const struct level *level = NULL;
    for (int i = 0; i < overview->level_count && overview->levels[i].side <= scale; i++)
        level = &overview->levels[i];
    return level;
}

static struct tile pixel_tile(const struct board *board, const struct level *level,
                              struct point corner, int scale, uint32_t tick) {
    const struct record *record = board->record;
    const struct block block =
        level ? blend_blocks(level, corner, scale) : blend_cells(record, corner, scale);
    if (block.first_tie <= tick &&
        (!level || !level->crowded || record_cell(record, corner).owner == OWNER_TIE))
        return board_owner_tile(board, OWNER_TIE);
    if (block.first_tick <= tick)
        return board_owner_tile(board,
                                block.first_owner == PACKED_TIE ? OWNER_TIE : block.first_owner);
    if (block.wall_share > ALL_WALL / 5 && block.wall_share < ALL_WALL * 2 / 3)
        return (struct tile){.style = style_of(ROLE_MIXED), .label = ":"};
    return board_owner_tile(board, block.wall_share > ALL_WALL / 2 ? OWNER_WALL : OWNER_NOBODY);
}

/* A summary cannot tell where the frontier is, but the queue can. */
static void mark_frontier(const struct board *board, uint32_t tick, const struct view *view,
                          const struct grid *grid) {
    const struct record *record = board->record;
    if (tick > record->last_tick)
        return;
    const struct rect cells = view_cells(view);
    const uint32_t first_place = record_index(record, (struct point){0, cells.y});
    const uint32_t places = (uint32_t)cells.height * record->stride;
    const uint32_t step = record_tick_size(record, tick) / MOST_FRONTIER_CELLS + 1;
    for (uint32_t i = record->tick_start[tick]; i < record->tick_start[tick + 1]; i += step) {
        const uint32_t place = record->queue[i];
        if (place - first_place >= places)
            continue;
        const struct point at = record_point(record, place);
        if (!rect_contains(cells, at))
            continue;
        struct tile *tile = grid_tile(
            grid, (struct point){(at.x - cells.x) / view->scale, (at.y - cells.y) / view->scale});
        if (tile->style.role < ROLE_FRONTIER && record->cells[place].owner != OWNER_TIE) {
            *tile = board_tile(board, record->cells[place], tick);
            tile->badge = BADGE_FRESH;
        }
    }
}

static void mark_towers(const struct board *board, uint32_t tick, const struct view *view,
                        const struct grid *grid) {
    const struct map *map = board->record->map;
    const size_t pixels = map_cell_count(map) / (size_t)view->scale / (size_t)view->scale;
    if (map->tower_count > max_size(pixels / PIXELS_PER_LABEL, HUES_RICH) ||
        map->tower_count > MOST_FRONTIER_CELLS)
        return;
    for (uint32_t tower = 0; tower < map->tower_count; tower++) {
        struct tile *tile = view_tile(view, grid, map->towers[tower].at);
        if (tile && tile->style.role != ROLE_TIE)
            *tile = board_tile(board, (struct cell){0, tower}, tick);
    }
}

static void overview_draw_grid(const struct board *board, uint32_t tick, const struct view *view,
                               const struct grid *grid) {
    const int scale = view->scale;
    const struct level *level = level_for(board->overview, scale);
    for (struct point at = {0, 0}; at.y < grid->rows; at.y++) {
        for (at.x = 0; at.x < grid->columns; at.x++) {
            const struct point corner = view_cell_of(view, at);
            *grid_tile(grid, at) = pixel_tile(board, level, corner, scale, tick);
        }
    }
    mark_frontier(board, tick, view, grid);
    mark_towers(board, tick, view, grid);
}

_Static_assert((int)HUES_BASIC >= (int)COLOURING_MIN_COLOURS, "touching territories must differ");

static bool choose_tints(struct board *board, struct progress *progress, struct error *error) {
    const uint32_t towers = board->record->map->tower_count;
    board->tints = memory_array(towers, sizeof *board->tints, error);
    uint8_t *colours = memory_array(towers, sizeof *colours, error);
    struct borders *borders =
        board->tints && colours ? borders_find(board->record, progress, error) : NULL;
    const bool found = borders != NULL;
    if (found) {
        borders_colour(borders, HUES_RICH, colours);
        for (uint32_t tower = 0; tower < towers; tower++)
            board->tints[tower].rich = colours[tower];
        borders_colour(borders, HUES_BASIC, colours);
        for (uint32_t tower = 0; tower < towers; tower++)
            board->tints[tower].basic = colours[tower];
    }
    borders_free(borders);
    free(colours);
    return found;
}

static bool summarise(struct board *board, struct progress *progress, struct error *error) {
    board->tally = tally_new(board->record, progress, error);
    board->overview = board->tally ? overview_new(board->record, progress, error) : NULL;
    return board->overview != NULL;
}

bool board_prepare(struct board *board, struct progress *progress, struct error *error) {
    return choose_tints(board, progress, error) && summarise(board, progress, error);
}

bool board_prepare_like(struct board *board, const struct board *model, struct progress *progress,
                        struct error *error) {
    const uint32_t towers = board->record->map->tower_count;
    board->tints = memory_array(towers, sizeof *board->tints, error);
    if (!board->tints)
        return false;
    memcpy(board->tints, model->tints, towers * sizeof *board->tints);
    return summarise(board, progress, error);
}

struct figure board_figure(const struct board *board) {
    const struct map *map = board->record->map;
    return (struct figure){.type = &grid_figure,
                           .width = map->width,
                           .height = map->height,
                           .label_width = map->id_width};
}

void board_calm(const struct grid *grid) {
    for (int i = 0; grid->tiles && i < grid->columns * grid->rows; i++) {
        struct tile *tile = &grid->tiles[i];
        if (tile->style.role == ROLE_FRONTIER)
            tile->style = (struct style){ROLE_TERRITORY, tile->style.tint, false};
        if (tile->badge == BADGE_FRESH)
            tile->badge = BADGE_NONE;
    }
}

void board_finish(struct board *board) {
    record_free(board->record);
    tally_free(board->tally);
    overview_free(board->overview);
    free(board->tints);
    *board = (struct board){0};
}

struct grid board_draw(const struct board *board, uint32_t tick, const struct view *view,
                       struct scene *scene) {
    const struct grid grid = view_draw_grid(view, scene);
    if (!grid.tiles)
        return grid;
    if (view->scale > 1) {
        overview_draw_grid(board, tick, view, &grid);
        return grid;
    }
    for (struct point at = {0, 0}; at.y < grid.rows; at.y++) {
        for (at.x = 0; at.x < grid.columns; at.x++) {
            const struct cell cell = record_cell(board->record, view_cell_of(view, at));
            struct tile *tile = grid_tile(&grid, at);
            *tile = board_tile(board, cell, tick);
            /* On a terminal a tower's letter takes two pixels, and must not hide a wall. */
            const struct point partner = view_cell_of(view, (struct point){at.x, at.y ^ 1});
            if (view_has_pixels(view) && !scene->is_picture && tile->badge == BADGE_SOURCE &&
                map_contains(board->record->map, partner) &&
                map_is_wall(board->record->map, partner))
                *tile =
                    (struct tile){{ROLE_FRONTIER, tile->style.tint, true}, .label = tile->label};
        }
    }
    return grid;
}

void towers_describe(struct towers_problem *towers, struct warnings *warnings) {
    struct problem *problem = &towers->problem;
    space_free(problem->space);
    problem->space = NULL;
    why_finish(&towers->why);
    towers->why = (struct why){0};
    problem->last_tick = towers->board.record->last_tick;
    problem->figure = board_figure(&towers->board);
    const bool is_alone = !has_rivals(towers->map);
    problem->legend = is_alone
                          ? "A ring is the tower, and dashes mark the cells that the tick reached."
                          : problem->lesson->legend;
    problem->task =
        is_alone
            ? "Each tick, troops move one cell up, down, left and right, never through a wall. "
              "Write the tower's ID in each cell that they reach. Leave the other cells empty."
            : problem->lesson->task;
    problem_set_prose(problem, towers->map->title, towers->map->notes, warnings);
}
