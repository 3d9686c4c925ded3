#include "board.h"

#include "overview.h"
#include "towerviz/base/memory.h"
#include "towerviz/towers/colouring.h"

#include <stdlib.h>
#include <string.h>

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
    return (struct figure){
        .width = map->width, .height = map->height, .label_width = map->id_width};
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

int board_swatch_width(const struct board *board) {
    return board->record->map->id_width + 2;
}

struct grid board_draw(const struct board *board, uint32_t tick, const struct view *view,
                       struct scene *scene) {
    const struct grid grid = view_draw(view, scene);
    if (!grid.tiles)
        return grid;
    if (view->scale > 1) {
        overview_draw(board, tick, view, &grid);
        return grid;
    }
    for (struct point at = {0, 0}; at.y < grid.rows; at.y++) {
        for (at.x = 0; at.x < grid.columns; at.x++) {
            const struct cell cell = record_cell(board->record, view_cell_of(view, at));
            struct tile *tile = grid_tile(&grid, at);
            *tile = board_tile(board, cell, tick);
            /* A tower's letter takes two pixels, and must not hide a wall. */
            const struct point partner = view_cell_of(view, (struct point){at.x, at.y ^ 1});
            if (view_has_pixels(view) && tile->badge == BADGE_SOURCE &&
                map_contains(board->record->map, partner) &&
                map_is_wall(board->record->map, partner))
                *tile =
                    (struct tile){{ROLE_FRONTIER, tile->style.tint, true}, .label = tile->label};
        }
    }
    return grid;
}
