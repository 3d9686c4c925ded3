/* A tile of one row is plain text. A larger one is first drawn in a mosaic, with its ring, its part
 * of a path and any letters that are large enough for blocks, and the rest is written over that. */
#include "tiles.h"

#include "letters.h"
#include "towerviz/base/text.h"

#include <math.h>

enum {
    SIGN_WIDTH = 3,
    LEAST_ROWS_FOR_BLOCKS = 4,
};

/* Of a tile's height, what large letters may take. */
static const double letter_share = 0.75;

/* An outline's sign. In a tall tile it goes under the label, well away from the next tile. */
static void paint_sign(const struct pen *pen, struct rect area, enum outline outline) {
    const struct outline_look look = outline_look(outline);
    const struct ink ink = pen_ink(pen, style_bold(look.role));
    struct point at = {area.x + area.width - 1, area.y + (area.height - 1) / 2};
    if (area.height > 1) {
        at = (struct point){area.x + (area.width - 1) / 2, at.y + 1};
        pen_fill(pen, (struct rect){at.x - 1, at.y, SIGN_WIDTH, 1}, ink, L' ');
    }
    pen_write(pen, at, ink, span_of(look.right));
}

/* A sign at each side. In a narrow tile there is only the right one, which may hide the label. */
static void paint_outline(const struct pen *pen, struct rect area, enum outline outline,
                          int label_width) {
    const struct outline_look look = outline_look(outline);
    const struct ink ink = pen_ink(pen, style_bold(look.role));
    const int middle = area.y + (area.height - 1) / 2;
    const int right = area.x + area.width - 1;
    if (look.left &&
        (area.width >= label_width + 2 || (label_width > 1 && area.width == label_width))) {
        pen_fill(pen, (struct rect){area.x, area.y, 1, area.height}, ink, L' ');
        pen_write(pen, (struct point){area.x, middle}, ink, span_of(look.left));
    }
    if (look.left)
        pen_fill(pen, (struct rect){right, area.y, 1, area.height}, ink, L' ');
    pen_write(pen, (struct point){right, middle}, ink, span_of(look.right));
}

static struct span label_of(const struct tile *tile) {
    return span_of(tile->label ? tile->label : "");
}

static void paint_outlines(const struct pen *pen, struct rect area, const struct tile *tile,
                           int label_width) {
    const bool has_sign = tile->outline != OUTLINE_NONE && tile->outline != OUTLINE_DIFFERS;
    if (tile->outline == OUTLINE_CURSOR || (has_sign && area.height == 1))
        paint_outline(pen, area, tile->outline, label_width);
    else if (has_sign)
        paint_sign(pen, area, tile->outline);
    if (tile->under_cursor != OUTLINE_NONE && area.width >= label_width + 2)
        paint_sign(pen, area, tile->under_cursor);
}

static const wchar_t brackets[][2] = {
    [BADGE_SOURCE] = {L'[', L']'}, [BADGE_FRESH] = {L'‹', L'›'}, [BADGE_GUESS] = {L'(', L')'}};

static bool has_brackets(const struct tile *tile, int spare_columns) {
    const bool has_signs = tile->outline != OUTLINE_NONE && tile->outline != OUTLINE_DIFFERS;
    return tile->badge != BADGE_NONE && spare_columns >= (has_signs ? 4 : 2);
}

/* In ordinary characters, in the middle. */
static void paint_label(const struct pen *pen, struct rect area, const struct tile *tile,
                        struct ink ink) {
    const struct span label = text_fit(
        tile_is_cross(tile) && area.height > 1 && !pen->ascii ? span_of("╋") : label_of(tile),
        area.width);
    const int width = text_width(label);
    const struct point at = {area.x + (area.width - width) / 2, area.y + (area.height - 1) / 2};
    pen_write(pen, at, ink, label);
    if (has_brackets(tile, area.width - width)) {
        pen_put(pen, (struct point){at.x - 1, at.y}, ink, brackets[tile->badge][0]);
        pen_put(pen, (struct point){at.x + width, at.y}, ink, brackets[tile->badge][1]);
    }
    paint_outlines(pen, area, tile, width);
}

/* In one row, a region's outline takes the columns beside each label. */
static void paint_region_sides(const struct pen *pen, struct rect area, const struct grid *grid,
                               struct point at) {
    struct ink ink = pen_ink(pen, grid_tile(grid, at)->style);
    if (ink.colours.ground != COLOUR_DEFAULT)
        ink.colours.text = pen_ink(pen, style_of(ROLE_WRONG)).colours.ground;
    for (enum direction side = LEFT; side <= RIGHT; side++) {
        const struct point place = {side == LEFT ? area.x : area.x + area.width - 1, area.y};
        const bool is_top = !grid_differs_at(grid, neighbour_of(at, UP));
        const bool is_bottom = !grid_differs_at(grid, neighbour_of(at, DOWN));
        if (!grid_differs_at(grid, neighbour_of(at, side)))
            pen_put(pen, place, ink, side == LEFT ? L'▌' : L'▐');
        else if (is_top || is_bottom)
            pen_put(pen, place, ink, is_bottom ? L'▂' : L'▔');
    }
}

/* With no room for a line, a path or a region is its cells in the line's colour. */
static void paint_plain_tile(const struct pen *pen, struct rect area, const struct grid *grid,
                             struct point at) {
    const struct tile *tile = grid_tile(grid, at);
    const int spare = area.width - text_width(label_of(tile));
    const bool is_marked = tile->badge == BADGE_SOURCE || tile->badge == BADGE_GUESS;
    const bool has_sides = tile->outline == OUTLINE_DIFFERS && spare >= 2 && !pen->ascii;
    struct ink ink = pen_ink(pen, tile->style);
    if (tile->outline == OUTLINE_DIFFERS && !has_sides)
        ink = pen_ink(pen, style_bold(ROLE_WRONG));
    else if (tile->links && (!is_marked || tile->style.role == ROLE_TIE))
        ink = pen_ink(pen, style_bold(ROLE_TIE));
    else if (is_marked && !has_brackets(tile, spare) && tile->outline == OUTLINE_NONE)
        ink = theme_reversed_ink(pen->theme, pen->depth, tile->style);
    pen_fill(pen, area, ink, pen_blank(pen, ink));
    paint_label(pen, area, tile, ink);
    if (has_sides)
        paint_region_sides(pen, area, grid, at);
}

static struct rect quarters_of(struct rect area) {
    return (struct rect){2 * area.x, 2 * area.y, 2 * area.width, 2 * area.height};
}

/* A line of this many pixels along one side, inside the rectangle. */
static struct rect side_of(struct rect quarters, enum direction side, int pixels) {
    if (side == UP || side == DOWN)
        return side == UP ? rect_cut_top(&quarters, pixels) : rect_cut_bottom(&quarters, pixels);
    return side == LEFT ? rect_cut_left(&quarters, 2 * pixels)
                        : rect_cut_right(&quarters, 2 * pixels);
}

/* Its corners are left out, which makes it look round. A guess has gaps in its sides too. */
static void draw_ring(struct mosaic *mosaic, struct rect quarters, int pixels, enum badge badge,
                      struct ink ink) {
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const bool is_level = side == UP || side == DOWN;
        const struct rect line = rect_inset(side_of(quarters, side, pixels),
                                            is_level ? 2 * pixels : 0, is_level ? 0 : pixels);
        mosaic_fill(mosaic, line, ink_inverse(ink));
        if (badge == BADGE_GUESS && is_level)
            mosaic_fill(mosaic, rect_inset(line, line.width / 4, 0), ink);
    }
}

/* A tile as it lies on the screen. */
struct cell {
    const struct tile *tile;
    struct rect whole;  /* in quarters */
    struct rect inside; /* the characters that it shares with no other */
    struct lettering lettering;
    int ring; /* its pixels across; 0 where brackets must do */
};

static struct point room_for_letters(struct cell cell) {
    return (struct point){2 * cell.inside.width - 2,
                          min_int(2 * cell.inside.height, (int)(letter_share * cell.whole.height))};
}

/* All the labels of a grid are as large as its longest can be, unless a ring needs the room. */
static void choose_lettering(struct cell *cell, int longest) {
    const struct tile *tile = cell->tile;
    const struct span label = label_of(tile);
    struct point room = room_for_letters(*cell);
    if (cell->whole.height < 2 * LEAST_ROWS_FOR_BLOCKS ||
        (tile->links && tile->badge == BADGE_NONE))
        return;
    room.x =
        tile_is_cross(tile) ? room.x : room.x * max_int(text_width(label), 1) / max_int(longest, 1);
    cell->lettering = letters_fitting(label, room);
    if (tile->badge != BADGE_SOURCE && tile->badge != BADGE_GUESS)
        return;
    const int ring = max_int(1, cell->inside.height / 6);
    const struct lettering within = letters_fitting(
        label, (struct point){2 * cell->inside.width - 4 * (ring + 1),
                              min_int(room.y, 2 * cell->inside.height - 2 * (ring + 1))});
    cell->lettering = within.scale > 0 ? within : cell->lettering;
    cell->ring = within.scale > 0 ? ring : 0;
}

static bool keeps_label_clear(const struct tile *tile) {
    return tile->badge == BADGE_SOURCE || tile->badge == BADGE_GUESS ||
           tile->outline == OUTLINE_CURSOR;
}

/* A path has the colour of a tie, except where it crosses one. */
static struct ink path_ink(const struct pen *pen, const struct tile *tile) {
    const struct ink ink = pen_ink(pen, style_bold(ROLE_TIE));
    return tile->style.role == ROLE_TIE && !keeps_label_clear(tile) ? ink_inverse(ink) : ink;
}

static void draw_links(struct mosaic *mosaic, struct cell cell) {
    const struct ink ink = path_ink(mosaic->pen, cell.tile);
    const int pixels = 2 * max_int(1, cell.whole.height / 6);
    const struct rect middle = rect_centred(cell.whole, 2 * pixels, pixels);
    for (struct point way = {-1, -1}; way.y <= 1; way.y++) {
        for (way.x = -1; way.x <= 1; way.x++) {
            /* A diagonal goes on to the corner, and so over two other cells. */
            const int reach = (cell.whole.width - (way.x && way.y ? 0 : middle.width)) / 2;
            const int down = (cell.whole.height - (way.x && way.y ? 0 : middle.height)) / 2;
            for (int step = 0; step <= reach && cell.tile->links & link_towards(way); step++)
                mosaic_fill(mosaic,
                            (struct rect){middle.x + way.x * step,
                                          middle.y + way.y * step * down / max_int(reach, 1),
                                          middle.width, middle.height},
                            ink);
        }
    }
}

/* Beside large letters: square brackets, round ones or chevrons, a quarter wide for each scale. */
static void draw_brackets(struct mosaic *mosaic, struct cell cell, struct ink ink) {
    static const char *const shapes[] = {
        [BADGE_SOURCE] = "###.#.#.##", [BADGE_FRESH] = "...##..#..", [BADGE_GUESS] = ".##.#.#..#"};
    const struct point size = {2, 5};
    const struct point letters = letters_size(label_of(cell.tile), cell.lettering);
    const int spare = (2 * cell.inside.width - letters.x) / 2;
    const int scale = min_int(spare / (size.x + 2), letters.y / size.y);
    const struct rect all = rect_centred(quarters_of(cell.inside),
                                         letters.x + 2 * scale * (size.x + 2), scale * size.y);
    for (int i = 0; i < size.x * size.y; i++) {
        const struct rect left = {all.x + scale * (i % size.x), all.y + scale * (i / size.x), scale,
                                  scale};
        if (shapes[cell.tile->badge][i] != '#')
            continue;
        mosaic_fill(mosaic, left, ink_inverse(ink));
        mosaic_fill(mosaic,
                    (struct rect){2 * all.x + all.width - left.x - scale, left.y, scale, scale},
                    ink_inverse(ink));
    }
}

static void draw_marks(struct mosaic *mosaic, struct cell cell) {
    const struct ink ink = pen_ink(mosaic->pen, cell.tile->style);
    if (cell.tile->links && keeps_label_clear(cell.tile))
        mosaic_fill(mosaic, quarters_of(cell.inside), ink);
    if (cell.ring > 0)
        draw_ring(mosaic, quarters_of(cell.inside), cell.ring, cell.tile->badge, ink);
    else if (cell.lettering.scale > 0 && cell.tile->badge)
        draw_brackets(mosaic, cell, ink);
    if (cell.lettering.scale > 0)
        letters_draw(mosaic, quarters_of(cell.inside), label_of(cell.tile), cell.lettering, ink);
}

/* Over the mosaic: whatever is in ordinary characters. */
static void write_marks(const struct pen *pen, struct cell cell) {
    const struct tile *tile = cell.tile;
    const bool is_on_path = tile->links && !keeps_label_clear(tile);
    const struct ink ink = is_on_path ? path_ink(pen, tile) : pen_ink(pen, tile->style);
    struct rect area = cell.inside;
    if (cell.lettering.scale == 0) {
        /* A sign may take the shared column, and so may a bracket where no colour tells. */
        const bool needs_sides = tile->outline == OUTLINE_CURSOR ||
                                 (tile->badge && ink.colours.ground == COLOUR_DEFAULT);
        area.width += text_width(label_of(tile)) + 2 * needs_sides > area.width &&
                      cell.whole.width > 2 * area.width;
        struct tile shown = *tile;
        shown.badge = is_on_path ? BADGE_NONE : tile->badge;
        paint_label(pen, area, &shown, ink);
        return;
    }
    if (tile->outline == OUTLINE_CURSOR)
        paint_outline(pen, area, OUTLINE_CURSOR, 0);
    const enum outline sign = tile->outline == OUTLINE_CURSOR ? tile->under_cursor : tile->outline;
    if (sign != OUTLINE_NONE && sign != OUTLINE_DIFFERS)
        paint_sign(pen,
                   (struct rect){area.x + area.width - SIGN_WIDTH + 1, area.y + area.height - 2,
                                 SIGN_WIDTH, 2},
                   sign);
}

/* With edges, a cell reaches to the middle of the column before it and of its own last column. So
 * it does with the rows, where their number is even: its label is then in the very middle. */
static struct cell cell_of(const struct grid *grid, struct rect area, struct point at,
                           int longest) {
    const struct point from = {area.width * at.x / grid->columns, area.height * at.y / grid->rows};
    const struct point to = {area.width * (at.x + 1) / grid->columns,
                             area.height * (at.y + 1) / grid->rows};
    const struct rect own = {area.x + from.x, area.y + from.y, to.x - from.x, to.y - from.y};
    const struct point shared = {grid->has_edges, grid_shares_rows(grid)};
    struct cell cell = {grid_tile(grid, at), quarters_of(own),
                        .inside = {own.x, own.y, own.width - shared.x, own.height - shared.y}};
    cell.whole.x -= shared.x;
    cell.whole.y -= shared.y;
    if (longest > 0)
        choose_lettering(&cell, longest);
    return cell;
}

static void draw_region(struct mosaic *mosaic, const struct grid *grid, struct point at,
                        struct cell cell) {
    const struct rect around = {cell.whole.x - 1, cell.whole.y, cell.whole.width + 2,
                                cell.whole.height};
    for (enum direction side = 0; side < DIRECTION_COUNT && grid_differs_at(grid, at); side++)
        if (!grid_differs_at(grid, neighbour_of(at, side)))
            mosaic_fill(mosaic, side_of(around, side, 1),
                        pen_ink(mosaic->pen, style_of(ROLE_WRONG)));
}

/* A character has two colours, and four cells meet in the one at a corner. So only walls reach it,
 * and every other cell has round corners. */
static void draw_ground(struct mosaic *mosaic, const struct grid *grid, struct cell cell) {
    const struct ink ink = pen_ink(mosaic->pen, cell.tile->style);
    const bool is_round = grid_shares_rows(grid) && cell.tile->style.role != ROLE_WALL;
    mosaic_fill(mosaic, rect_inset(cell.whole, is_round, 0), ink);
    mosaic_fill(mosaic, rect_inset(cell.whole, 0, is_round), ink);
}

static bool has_ground_of(const struct ink *ink, struct ink other) {
    return ink && ink->colours.ground == other.colours.ground && ink->reverse == other.reverse &&
           ink->texture == other.texture;
}

/* A line, wherever the cell's colour goes on into the next and nothing else is drawn. */
static void write_edges(const struct mosaic *mosaic, const struct grid *grid, struct point at,
                        struct cell cell) {
    const struct rect inside = cell.inside;
    const bool shares_rows = grid_shares_rows(grid);
    const struct point corner = {inside.x + inside.width, inside.y + inside.height - !shares_rows};
    const struct ink own = pen_ink(mosaic->pen, cell.tile->style);
    const struct ink page = mosaic->inks[0];
    const struct ink line = {{page.colours.ground, own.colours.ground}, .reverse = own.reverse};
    const bool has_right = at.x + 1 < grid->columns;
    const bool has_below = at.y + 1 < grid->rows;
    for (struct point place = {inside.x, inside.y};
         place.y <= corner.y && cell.tile->style.role != ROLE_WALL; place.y++) {
        for (place.x = place.y < corner.y ? corner.x : inside.x; place.x <= corner.x; place.x++) {
            if (!has_ground_of(mosaic_plain_ink(mosaic, place), own))
                continue;
            if (place.x == corner.x && has_right)
                pen_put(mosaic->pen, place, line,
                        place.y == corner.y && shares_rows && has_below ? L'┼' : L'│');
            else if (place.x < corner.x && has_below)
                pen_put(mosaic->pen, place, line, shares_rows ? L'─' : L'▁');
        }
    }
}

static int longest_label(const struct grid *grid) {
    int longest = 1;
    for (int i = 0; i < grid->columns * grid->rows; i++)
        longest = max_int(longest, text_width(label_of(&grid->tiles[i])));
    return longest;
}

static bool paint_large_tiles(const struct pen *pen, struct rect area, const struct grid *grid) {
    const struct point margin = {grid->has_edges, grid_shares_rows(grid)};
    const int count = grid->columns * grid->rows;
    const int longest = longest_label(grid);
    struct mosaic mosaic;
    if (!mosaic_init(&mosaic, pen,
                     (struct rect){area.x - margin.x, area.y - margin.y, area.width + margin.x,
                                   area.height + margin.y}))
        return false;
    enum {
        GROUNDS,
        PATHS,
        MARKS,
        EDGES,
        TEXT
    };
    for (int layer = GROUNDS; layer <= TEXT; layer++) {
        if (layer == EDGES)
            mosaic_paint(&mosaic);
        for (int i = 0; i < count; i++) {
            const struct point at = {i % grid->columns, i / grid->columns};
            const struct cell cell =
                cell_of(grid, area, at, layer == MARKS || layer == TEXT ? longest : 0);
            if (layer == GROUNDS) {
                draw_ground(&mosaic, grid, cell);
            } else if (layer == PATHS) {
                draw_links(&mosaic, cell);
                draw_region(&mosaic, grid, at, cell);
            } else if (layer == MARKS) {
                draw_marks(&mosaic, cell);
            } else if (layer == TEXT) {
                write_marks(pen, cell);
            } else if (grid->has_edges) {
                write_edges(&mosaic, grid, at, cell);
            }
        }
    }
    mosaic_finish(&mosaic);
    return true;
}

static bool has_narrow_label(const struct tile *tile) {
    return tile->label && text_width(span_of(tile->label)) == 1;
}

static void paint_one_pixel(const struct pen *pen, struct point at, const struct tile *tile,
                            struct ink ink) {
    if (tile->style.role == ROLE_FRONTIER)
        pen_put(pen, at, ink, L'*');
    else if (has_narrow_label(tile))
        pen_write(pen, at, ink, span_of(tile->label));
    else
        pen_put(pen, at, ink, tile->label ? L'o' : pen_blank(pen, ink));
}

/* Two pixels share a character. If colour cannot show both, the more important one is shown. */
static void paint_pixels(const struct pen *pen, struct point at, const struct tile *upper,
                         const struct tile *lower) {
    if (upper->outline != OUTLINE_NONE || lower->outline != OUTLINE_NONE) {
        const bool on_top = upper->outline != OUTLINE_NONE && lower->outline != OUTLINE_CURSOR;
        paint_outline(pen, (struct rect){at.x, at.y, 1, 1}, (on_top ? upper : lower)->outline, 1);
        return;
    }
    const struct ink upper_ink = pen_ink(pen, upper->links ? style_of(ROLE_TIE) : upper->style);
    const struct ink lower_ink = pen_ink(pen, lower->links ? style_of(ROLE_TIE) : lower->style);
    const bool has_colour = upper_ink.colours.ground != COLOUR_DEFAULT;
    const struct tile *important =
        lower->style.role > upper->style.role || lower->links ? lower : upper;
    const struct tile *source = lower->badge == BADGE_SOURCE ? lower : upper;
    if (source->badge == BADGE_SOURCE && important->style.role != ROLE_TIE &&
        has_narrow_label(source)) {
        pen_write(pen, at, pen_ink(pen, source->style), span_of(source->label));
    } else if (has_colour && !pen->ascii && !upper_ink.texture && !lower_ink.texture) {
        const struct colours both = {upper_ink.colours.ground, lower_ink.colours.ground};
        pen_put(pen, at, (struct ink){.colours = both}, both.text == both.ground ? L' ' : L'▀');
    } else {
        paint_one_pixel(pen, at, important, important == upper ? upper_ink : lower_ink);
    }
}

void paint_grid(const struct pen *pen, struct rect area, const struct grid *grid) {
    static const struct tile nothing = {.style.role = ROLE_PLAIN};
    const bool pixels = grid->tile_height == 0;
    if (!pixels && !pen->ascii && area.height >= 2 * grid->rows &&
        paint_large_tiles(pen, area, grid))
        return;
    for (struct point at = {0, 0}; at.y < grid->rows; at.y += pixels ? 2 : 1) {
        for (at.x = 0; at.x < grid->columns; at.x++) {
            const struct tile *tile = grid_tile(grid, at);
            if (pixels) {
                paint_pixels(pen, (struct point){area.x + at.x, area.y + at.y / 2}, tile,
                             at.y + 1 < grid->rows ? tile + grid->columns : &nothing);
                continue;
            }
            /* Without blocks, the gap between two cells is their edge. Walls have none. */
            const struct cell cell = cell_of(grid, area, at, 0);
            const bool is_solid =
                tile->style.role == ROLE_WALL || text_width(label_of(tile)) + 2 > cell.inside.width;
            paint_plain_tile(pen,
                             (struct rect){cell.inside.x, cell.inside.y,
                                           is_solid ? cell.whole.width / 2 : cell.inside.width,
                                           cell.whole.height / 2},
                             grid, at);
        }
    }
}

/* The name is above the detail. Each is in blocks if the node is large enough for that. */
void paint_node(const struct pen *pen, struct rect area, const struct node *node) {
    struct tile name = node->tile;
    if (!node->detail) {
        paint_grid(pen, area, &(struct grid){1, 1, area.width, area.height, .tiles = &name});
        return;
    }
    const struct ink ink = pen_ink(pen, (struct style){name.style.role, name.style.tint, false});
    const struct span detail = text_fit(span_of(node->detail), area.width);
    struct rect upper = area;
    struct rect lower = rect_cut_bottom(
        &upper, area.height >= 2 * LEAST_ROWS_FOR_BLOCKS ? LEAST_ROWS_FOR_BLOCKS - 1 : 1);
    const struct cell cell = {
        &name, quarters_of(upper), upper,
        letters_fitting(label_of(&name), (struct point){2 * upper.width - 2, 2 * upper.height - 1}),
        0};
    const struct lettering small =
        letters_fitting(detail, (struct point){2 * lower.width - 2, 2 * lower.height});
    struct mosaic mosaic;
    const bool is_large =
        cell.lettering.scale > 0 && !pen->ascii && mosaic_init(&mosaic, pen, area);
    if (is_large) {
        mosaic_fill(&mosaic, quarters_of(area), ink);
        draw_marks(&mosaic, cell);
        if (small.scale > 0)
            letters_draw(&mosaic, quarters_of(lower), detail, small, ink);
        mosaic_paint(&mosaic);
        mosaic_finish(&mosaic);
        write_marks(pen, cell);
    } else {
        pen_fill(pen, area, ink, pen_blank(pen, ink));
        lower = rect_centred(area, area.width, 2);
        paint_grid(pen, rect_cut_top(&lower, 1),
                   &(struct grid){1, 1, area.width, 1, .tiles = &name});
    }
    lower = rect_centred(lower, text_width(detail), 1);
    if (!is_large || small.scale == 0)
        pen_write(pen, (struct point){lower.x, lower.y}, ink, detail);
}
