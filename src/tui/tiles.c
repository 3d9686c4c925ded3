/* A cell is a rectangle of whole characters in its colour, so that its shape does not depend on the
 * font. A tile of one row is plain text. In a larger one, rings and letters that are large enough
 * for blocks are first drawn in a mosaic, and the rest is written over that. */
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

/* The last row of a tall tile has its cost, and an underline to part it from the next tile. */
static void paint_foot(const struct pen *pen, struct rect area, const struct tile *tile,
                       struct ink ink) {
    const struct rect foot = rect_cut_bottom(&area, 1);
    const struct span corner = text_fit(span_of(tile->corner ? tile->corner : ""), foot.width);
    ink.underline = tile->style.role != ROLE_WALL;
    pen_fill(pen, foot, ink, pen_blank(pen, ink));
    pen_write(pen, (struct point){foot.x + foot.width - text_width(corner), foot.y}, ink, corner);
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
    if (grid->has_edges && area.height > 1)
        paint_foot(pen, area, tile, ink);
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
        (tile->links && tile->badge == BADGE_NONE && !span_to_number(label, &(uint64_t){0})))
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

/* A heavy line from the label to each side that the path leaves by. */
static void write_links(const struct pen *pen, struct cell cell) {
    const struct rect area = {cell.whole.x / 2, cell.whole.y / 2, cell.whole.width / 2,
                              cell.whole.height / 2};
    const struct point middle = {area.x + (cell.inside.width - 1) / 2,
                                 area.y + (area.height - 1) / 2};
    const struct rect lines[] = {
        [UP] = {middle.x, area.y, 1, middle.y - area.y},
        [DOWN] = {middle.x, middle.y + 1, 1, area.y + area.height - middle.y - 1},
        [LEFT] = {area.x, middle.y, middle.x - area.x, 1},
        [RIGHT] = {middle.x + 1, middle.y, area.x + area.width - middle.x - 1, 1}};
    struct ink ink = pen_ink(pen, cell.tile->style);
    if (cell.tile->style.role != ROLE_TIE)
        ink.colours.text = pen_ink(pen, style_of(ROLE_TIE)).colours.ground;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (cell.tile->links & link_towards(neighbour_of((struct point){0, 0}, side)))
            pen_fill(pen, lines[side], ink, side < LEFT ? L'┃' : L'━');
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
    /* Large numbers leave no room for a path's line, so their cells take its colour. */
    const bool is_lit = cell.tile->links && cell.lettering.scale > 0 && !cell.tile->badge;
    const struct ink ink = pen_ink(mosaic->pen, is_lit ? style_bold(ROLE_TIE) : cell.tile->style);
    if (is_lit)
        mosaic_fill(mosaic, cell.whole, ink);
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
    const struct ink ink = pen_ink(pen, is_on_path ? style_bold(ROLE_TIE) : tile->style);
    struct rect area = cell.inside;
    const struct span corner = span_of(tile->corner ? tile->corner : "");
    const struct ink small =
        pen_ink(pen, (struct style){tile->style.role, tile->style.tint, false});
    if (cell.lettering.scale == 0)
        write_links(pen, cell);
    pen_write(pen,
              (struct point){(cell.whole.x + cell.whole.width) / 2 - text_width(corner) -
                                 (area.width > 3),
                             area.y + area.height - 1},
              small, corner);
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

/* With edges, its last column has the line. */
static struct cell cell_of(const struct grid *grid, struct rect area, struct point at,
                           int longest) {
    const struct point from = {area.width * at.x / grid->columns, area.height * at.y / grid->rows};
    const struct point to = {area.width * (at.x + 1) / grid->columns,
                             area.height * (at.y + 1) / grid->rows};
    const struct rect own = {area.x + from.x, area.y + from.y, to.x - from.x, to.y - from.y};
    struct cell cell = {grid_tile(grid, at), quarters_of(own),
                        .inside = {own.x, own.y, own.width - grid->has_edges, own.height}};
    if (longest > 0)
        choose_lettering(&cell, longest);
    return cell;
}

static void draw_region(struct mosaic *mosaic, const struct grid *grid, struct point at,
                        struct cell cell) {
    for (enum direction side = 0; side < DIRECTION_COUNT && grid_differs_at(grid, at); side++)
        if (!grid_differs_at(grid, neighbour_of(at, side)))
            mosaic_fill(mosaic, side_of(cell.whole, side, 1),
                        pen_ink(mosaic->pen, style_of(ROLE_WRONG)));
}

static bool has_ground_of(const struct ink *ink, struct ink other) {
    return ink && ink->colours.ground == other.colours.ground && ink->reverse == other.reverse &&
           ink->texture == other.texture;
}

/* Two cells of one colour are parted by hairlines. That under a cell is an underline, which the
 * terminal draws itself, and so is unbroken in any font. */
static void write_edges(const struct mosaic *mosaic, const struct grid *grid, struct point at,
                        struct cell cell) {
    const struct point last = {cell.inside.x + cell.inside.width,
                               cell.inside.y + cell.inside.height - 1};
    const struct ink own = pen_ink(mosaic->pen, cell.tile->style);
    struct ink line = {{mosaic->inks[0].colours.ground, own.colours.ground},
                       .reverse = own.reverse};
    const struct ink next[] = {
        at.x + 1 < grid->columns ? pen_ink(mosaic->pen, cell.tile[1].style) : mosaic->inks[0],
        at.y + 1 < grid->rows ? pen_ink(mosaic->pen, cell.tile[grid->columns].style)
                              : mosaic->inks[0]};
    for (struct point place = {0, cell.inside.y};
         place.y <= last.y && cell.tile->style.role != ROLE_WALL; place.y++) {
        line.underline = place.y == last.y && at.y + 1 < grid->rows && has_ground_of(&next[1], own);
        for (place.x = line.underline ? cell.inside.x : last.x; place.x <= last.x; place.x++)
            if (has_ground_of(mosaic_plain_ink(mosaic, place), own))
                pen_put(mosaic->pen, place, line,
                        place.x == last.x && at.x + 1 < grid->columns &&
                                has_ground_of(&next[0], own)
                            ? L'▕'
                            : pen_blank(mosaic->pen, own));
    }
}

static int longest_label(const struct grid *grid) {
    int longest = 1;
    for (int i = 0; i < grid->columns * grid->rows; i++)
        longest = max_int(longest, text_width(label_of(&grid->tiles[i])));
    return longest;
}

static bool paint_large_tiles(const struct pen *pen, struct rect area, const struct grid *grid) {
    const int count = grid->columns * grid->rows;
    const int longest = longest_label(grid);
    struct mosaic mosaic;
    if (!mosaic_init(&mosaic, pen, area))
        return false;
    enum {
        GROUNDS,
        REGIONS,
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
                mosaic_fill(&mosaic, cell.whole, pen_ink(pen, cell.tile->style));
            } else if (layer == REGIONS) {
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
