/* Lengths are shares of a column's width or of a tile's shorter side, so shapes can have any size.
 */
#include "towerviz/scene/painter.h"

#include "towerviz/base/text.h"

#include <math.h>
#include <stdlib.h>

static const double stroke_share = 0.05;
static const double ring_share = 0.39;
/* A font of this many columns has digits that are one column wide. */
static const double font_columns = 1.57;

static struct colours colours_of(const struct painter *painter, enum role role) {
    return theme_colours(painter->theme, style_of(role));
}

static struct vector centre_of(struct box box) {
    return (struct vector){box.x + box.width / 2, box.y + box.height / 2};
}

static struct box square_at(struct vector centre, double radius) {
    return (struct box){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

static struct box inset(struct box box, double x, double y) {
    return (struct box){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

static struct vector moved(struct vector point, double x, double y) {
    return (struct vector){point.x + x, point.y + y};
}

void paint_box(struct painter *painter, struct box box, double corner_radius, rgb colour) {
    painter->path_box(painter, box, corner_radius);
    painter->fill(painter, colour);
}

/* The border lies just inside the box. */
static void paint_border(struct painter *painter, struct box box, double radius, double width,
                         rgb colour) {
    painter->path_box(painter, inset(box, width / 2, width / 2), fmax(0, radius - width / 2));
    painter->stroke(painter, colour, width, 0);
}

static void add_segment(struct painter *painter, struct vector from, struct vector to) {
    painter->path_line(painter, (struct vector[]){from, to}, 2);
}

/* Two strokes at right angles. `arm` leads from the centre to one of their four ends. */
static void paint_cross(struct painter *painter, struct vector centre, struct vector arm,
                        rgb colour) {
    add_segment(painter, moved(centre, -arm.x, -arm.y), moved(centre, arm.x, arm.y));
    add_segment(painter, moved(centre, arm.y, -arm.x), moved(centre, -arm.y, arm.x));
    painter->stroke(painter, colour, hypot(arm.x, arm.y) / 2, 0);
}

/* A source has a ring, a goal or a guess has two, and what is fresh has a dashed outline. */
static void paint_badge(struct painter *painter, struct box ring, double radius,
                        const struct tile *tile) {
    const double width = fmin(ring.width, ring.height) * stroke_share * 1.2;
    const bool is_double = tile->badge == BADGE_GUESS;
    if (tile->badge == BADGE_NONE)
        return;
    painter->path_box(painter, ring, radius);
    if (is_double)
        painter->path_box(painter, inset(ring, -1.3 * width, -1.3 * width), radius + 1.3 * width);
    painter->stroke(painter, theme_colours(painter->theme, tile->style).text,
                    is_double ? 0.6 * width : width, tile->badge == BADGE_FRESH ? 2 * width : 0);
}

/* A thick border, and a sign at `corner` so that outlines differ by more than colour. */
static void paint_outlines(struct painter *painter, struct box box, double radius,
                           struct box corner, const struct tile *tile) {
    const enum outline outline = tile->under_cursor ? tile->under_cursor : tile->outline;
    const struct outline_look look = outline_look(outline);
    const struct colours colours = colours_of(painter, look.role);
    const double width = fmin(box.width, box.height) * 2 * stroke_share;
    const rgb page = colours_of(painter, ROLE_PLAIN).ground;
    if (outline == OUTLINE_NONE || outline == OUTLINE_DIFFERS)
        return;
    /* A gap in the page's colour, since the tile may have the colour of the outline. */
    paint_border(painter, box, radius, 1.5 * width, page);
    paint_border(painter, box, radius, width,
                 colours.ground == page ? colours.text : colours.ground);
    if (outline == OUTLINE_CURSOR)
        return;
    paint_box(painter, corner, fmin(radius, corner.width / 2), colours.ground);
    paint_label(painter, corner, span_of(look.right), corner.width * 1.1, FONT_BOLD, colours.text);
}

/* The height of a label, as a share of its tile's. */
static double label_share(const struct tile *tile, bool is_swatch, bool is_enclosed) {
    const double usual = 0.5;
    const double in_swatch = 0.65;
    const double large = 0.8;
    if (tile->has_large_label && !is_enclosed)
        return large;
    return is_swatch ? in_swatch : usual;
}

/* All of a tile but its ground. On a path it is a bead, so that its label can still be read. */
static void paint_marks(struct painter *painter, struct box box, const struct tile *tile) {
    const double side = fmin(box.width, box.height);
    const bool is_swatch = box.width > side; /* in a key, where it must match the text around it */
    const bool is_bead = tile->links && tile->style.role != ROLE_TIE && tile->badge == BADGE_NONE;
    const bool is_ringed = tile->badge == BADGE_SOURCE || tile->badge == BADGE_GUESS;
    const double ring = side * (ring_share + (is_swatch ? stroke_share : 0));
    const struct span label = span_of(tile->label ? tile->label : "");
    const struct colours colours =
        theme_colours(painter->theme, is_bead ? style_of(ROLE_TIE) : tile->style);
    const double room = is_bead ? 0.27 * side : is_ringed ? 0.8 * ring : box.width * 0.4;
    if (is_bead)
        paint_box(painter, square_at(centre_of(box), 0.31 * side), 0.31 * side, colours.ground);
    if (tile_is_cross(tile))
        paint_cross(painter, centre_of(box), (struct vector){side * 0.24, 0}, colours.text);
    else if (!(painter->for_pencil && tile->style.role == ROLE_FLOOR))
        paint_label(painter, square_at(centre_of(box), room), label,
                    side * label_share(tile, is_swatch, is_bead || is_ringed), font_of(tile->style),
                    colours.text);
    if (tile->badge == BADGE_FRESH)
        paint_badge(painter, inset(box, 0.09 * side, 0.09 * side), side / 10, tile);
    else
        paint_badge(painter, square_at(centre_of(box), ring), ring, tile);
    const struct box corner = {box.x + 0.03 * side, box.y + 0.03 * side, 0.35 * side, 0.24 * side};
    if (tile->corner && tile->badge == BADGE_FRESH) /* or the dashes would run through it */
        paint_box(painter, corner, 0, colours.ground);
    if (tile->corner)
        paint_label(painter, corner, span_of(tile->corner), 0.22 * side, FONT_BOLD,
                    theme_colours(painter->theme, tile->style).text);
    paint_outlines(painter, box, 0,
                   (struct box){box.x + box.width - side / 3, box.y, side / 3, side / 3}, tile);
}

/* A circle, or for a long name two half circles; or else a box. It grows with its area, and so does
 * its text. */
static void paint_node(struct painter *painter, struct box box, const struct node *node) {
    const struct tile *tile = &node->tile;
    const struct colours colours = theme_colours(painter->theme, tile->style);
    const double half = fmin(box.width, box.height) / 2;
    const double radius = node->is_round ? half : half / 4;
    const double line = half * 0.06;
    const bool is_unseen = tile->style.role == ROLE_FLOOR;
    const rgb border = colours_of(painter, is_unseen ? ROLE_FAINT : ROLE_PLAIN).text;
    const bool has_ring = tile->badge == BADGE_SOURCE || tile->badge == BADGE_GUESS;
    const double margin = half * (has_ring ? 0.4 : 0.25);
    const double headroom = half * (has_ring ? 0.3 : 0.2); /* of two lines of text */
    struct box words = inset(box, margin, node->detail ? headroom : 0);
    box = node->is_round ? box : inset(box, 0, line); /* boxes in adjacent rows must not touch */
    paint_box(painter, box, radius, colours.ground);
    painter->path_box(painter, box, radius);
    if (tile->badge == BADGE_FRESH)
        painter->stroke(painter, border, 2 * line, 4 * line);
    else if (is_unseen || painter->theme != THEME_DARK || tile->style.role < ROLE_FLOOR)
        painter->stroke(painter, border, line, 0);
    else /* this parts the boxes of a queue */
        painter->stroke(painter, colours_of(painter, ROLE_PLAIN).ground, 2 * line, 0);
    words.height /= node->detail ? 2 : 1;
    paint_label(painter, words, span_of(tile->label ? tile->label : ""),
                half * (node->detail ? 0.82 : 1.25),
                node->is_round ? FONT_BOLD : font_of(tile->style),
                is_unseen ? colours_of(painter, ROLE_PLAIN).text : colours.text);
    words.y += words.height;
    if (node->detail)
        paint_label(painter, inset(words, half * 0.1, 0), span_of(node->detail), half * 0.72,
                    FONT_REGULAR, colours.text);
    if (has_ring) {
        painter->path_box(painter, inset(box, 2.5 * line, 2.5 * line), radius - 2.5 * line);
        painter->stroke(painter, colours.text, tile->badge == BADGE_SOURCE ? 2.2 * line : line, 0);
    }
    paint_outlines(painter, inset(box, -5 * line, -5 * line), radius + 5 * line,
                   square_at((struct vector){box.x + box.width, box.y}, half / 2), tile);
}

static struct box cell_box(struct box box, const struct grid *grid, int index) {
    const struct point at = {index % grid->columns, index / grid->columns};
    const double width = box.width / grid->columns;
    const double height = box.height / grid->rows;
    return (struct box){box.x + at.x * width, box.y + at.y * height, width, height};
}

/* One image, since a shape for each cell would make a file huge. Sources are drawn on top, larger
 * than their pixels so that they can be read, unless they would hide much of the map. */
static void paint_pixels(struct painter *painter, struct box box, double column,
                         const struct grid *grid) {
    const double max_hidden = 0.15;
    const double longest = fmax(box.width, box.height);
    const double side = fmax(fmax(2 * column, painter->min_marked_cell), longest / 26);
    const int count = grid->columns * grid->rows;
    int sources = 0;
    rgb *pixels = malloc((size_t)count * sizeof *pixels);
    painter->omitted_marks = true;
    painter->incomplete |= !pixels;
    if (!pixels)
        return;
    for (int i = 0; i < count; i++) {
        const struct tile *tile = &grid->tiles[i];
        pixels[i] =
            theme_pixel(painter->theme, tile->outline ? style_of(outline_look(tile->outline).role)
                                        : tile->links ? style_of(ROLE_TIE)
                                                      : tile->style);
        sources += tile->badge == BADGE_SOURCE;
    }
    painter->pixels(painter, box, pixels, grid->columns, grid->rows);
    free(pixels);
    for (int i = 0; i < count && sources * side * side <= max_hidden * longest * longest; i++) {
        if (grid->tiles[i].badge != BADGE_SOURCE)
            continue;
        const struct vector centre = centre_of(cell_box(box, grid, i));
        paint_box(painter, square_at(centre, side * ring_share), side * ring_share,
                  theme_colours(painter->theme, grid->tiles[i].style).ground);
        paint_marks(painter, square_at(centre, side / 2), &grid->tiles[i]);
    }
}

/* They stop short of a ring. */
static void paint_links(struct painter *painter, struct box cell, const struct tile *tile) {
    const struct vector centre = centre_of(cell);
    const double start = tile->badge || tile->outline == OUTLINE_CURSOR ? ring_share : 0;
    const double width = cell.height / 5;
    const struct colours tie = colours_of(painter, ROLE_TIE);
    const rgb colour = tile->style.role == ROLE_TIE && start == 0 ? tie.text : tie.ground;
    for (struct point way = {-1, -1}; way.y <= 1; way.y++)
        for (way.x = -1; way.x <= 1; way.x++)
            if (tile->links & link_towards(way))
                add_segment(painter,
                            moved(centre, way.x * start * cell.width, way.y * start * cell.height),
                            moved(centre, way.x * cell.width / 2, way.y * cell.height / 2));
    painter->stroke(painter, colour, width, 0);
}

/* A line round each region of cells that differ. */
static void paint_regions(struct painter *painter, struct box box, const struct grid *grid) {
    bool has_any = false;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const struct point at = {i % grid->columns, i / grid->columns};
        const struct box cell = cell_box(box, grid, i);
        for (enum direction side = 0; side < DIRECTION_COUNT && grid_differs_at(grid, at); side++) {
            const struct point way = neighbour_of((struct point){0, 0}, side);
            const struct vector middle =
                moved(centre_of(cell), way.x * cell.width / 2, way.y * cell.height / 2);
            const struct vector half = {way.y * cell.width * (0.5 + stroke_share),
                                        way.x * cell.height * (0.5 + stroke_share)};
            if (!grid_differs_at(grid, neighbour_of(at, side)))
                add_segment(painter, moved(middle, -half.x, -half.y),
                            moved(middle, half.x, half.y));
            has_any = true;
        }
    }
    if (has_any)
        painter->stroke(painter, colours_of(painter, ROLE_WRONG).ground,
                        2 * stroke_share * box.height / grid->rows, 0);
}

static void paint_grid(struct painter *painter, struct box box, double column,
                       const struct grid *grid) {
    const int always_marked = 100; /* so few cells make a small file, however tiny they are */
    const int count = grid->columns * grid->rows;
    if (grid->tile_height == 0)
        box.height = box.width / grid->columns * grid->rows;
    const struct box cell = cell_box(box, grid, 0);
    if (grid->tile_height == 0 ||
        (cell.height < painter->min_marked_cell && count > always_marked)) {
        paint_pixels(painter, box, column, grid);
        return;
    }
    for (int i = 0; i < count; i++)
        paint_box(painter, cell_box(box, grid, i), 0,
                  theme_colours(painter->theme, grid->tiles[i].style).ground);
    const struct vector corner = {box.x, box.y};
    for (int x = 0; x <= grid->columns; x++)
        add_segment(painter, moved(corner, x * cell.width, 0),
                    moved(corner, x * cell.width, box.height));
    for (int y = 0; y <= grid->rows; y++)
        add_segment(painter, moved(corner, 0, y * cell.height),
                    moved(corner, box.width, y * cell.height));
    const struct colours faint = colours_of(painter, ROLE_FAINT);
    const bool on_paper = painter->theme == THEME_MONO || painter->for_pencil;
    painter->stroke(painter, on_paper ? faint.text : faint.ground, cell.height * stroke_share / 2,
                    0);
    for (int i = 0; i < count; i++) {
        if (grid->tiles[i].links)
            paint_links(painter, cell_box(box, grid, i), &grid->tiles[i]);
        paint_marks(painter, cell_box(box, grid, i), &grid->tiles[i]);
    }
    paint_regions(painter, box, grid);
}

/* `origin` is where the line's own 0,0 lies. */
static void paint_line(struct painter *painter, struct vector origin, double column,
                       struct line line) {
    static const double widths[] = {[TONE_FAINT] = 0.1,
                                    [TONE_PLAIN] = 0.15,
                                    [TONE_LIT] = 0.3,
                                    [TONE_FRESH] = 0.3,
                                    [TONE_PATH] = 0.55};
    const rgb colour = theme_colours(painter->theme, tone_style(line.tone)).text;
    struct vector *points = calloc(line.count, sizeof *points);
    size_t count = 0;
    painter->incomplete |= !points;
    for (size_t i = 0; points && i < line.count; i++) {
        points[count] = moved(origin, line.points[i].x * column, line.points[i].y * 2 * column);
        /* A repeated point is dropped, since it would give the tip no direction. */
        count += count == 0 || points[count].x != points[count - 1].x ||
                 points[count].y != points[count - 1].y;
    }
    if (count >= 2) {
        const struct vector end = points[count - 1];
        const double half_tip = column * ((line.is_slanted ? 0.4 : 0.3) + widths[line.tone] / 2);
        while (line.tip != TIP_NONE && line.is_slanted && count > 2 &&
               hypot(end.x - points[count - 2].x, end.y - points[count - 2].y) < 2 * half_tip)
            count--; /* the tip takes the place of a curve's last points */
        const struct vector last = moved(end, -points[count - 2].x, -points[count - 2].y);
        const double scale = half_tip / hypot(last.x, last.y);
        const struct vector step = {last.x * scale, last.y * scale}; /* half as long as the tip */
        const struct vector base = moved(end, -2 * step.x, -2 * step.y);
        const struct vector head[] = {end, moved(base, step.y, -step.x),
                                      moved(base, -step.y, step.x)};
        if (line.tip != TIP_NONE) /* a line up to the very end would blunt an arrow */
            points[count - 1] = moved(end, -1.5 * step.x, -1.5 * step.y);
        painter->path_line(painter, points, count);
        painter->stroke(painter, colour, widths[line.tone] * column,
                        line.is_dashed ? column / 2 : 0);
        if (line.tip == TIP_ARROW) {
            painter->path_line(painter, head, COUNT_OF(head));
            painter->fill(painter, colour);
        } else if (line.tip == TIP_CROSS) {
            paint_cross(painter, points[count - 1], moved(step, -step.y, step.x), colour);
        }
    }
    free(points);
}

/* Without edges, a line in the polygon's own colour closes the seams between neighbours. */
static void paint_polygon(struct painter *painter, struct vector origin, double column,
                          const struct polygon *polygon, bool has_edges) {
    const rgb colour = theme_lit(theme_pixel(painter->theme, polygon->style), polygon->lighting);
    const struct colours page = colours_of(painter, ROLE_PLAIN);
    const rgb edge = painter->theme == THEME_DARK ? page.ground : page.text;
    struct vector points[POLYGON_CORNERS + 1];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const struct vector corner = polygon->corners[i % POLYGON_CORNERS];
        points[i] = moved(origin, corner.x * column, corner.y * 2 * column);
    }
    painter->path_line(painter, points, POLYGON_CORNERS);
    painter->fill(painter, colour);
    painter->path_line(painter, points, COUNT_OF(points));
    painter->stroke(painter, has_edges ? edge : colour, column * stroke_share, 0);
}

/* A bar along the middle of the box's longer side. */
static struct box bar_in(struct box box, struct share share, double thickness) {
    const struct vector corner = moved(centre_of(box), -thickness / 2, -thickness / 2);
    const double length = share.to - share.from;
    if (box.height > box.width)
        return (struct box){corner.x, box.y + share.from * box.height, thickness,
                            length * box.height};
    return (struct box){box.x + share.from * box.width, corner.y, length * box.width, thickness};
}

/* Words start where their columns do. A number or a sign stands in the middle of its own. */
static void paint_text(struct painter *painter, const struct item *item, struct box box,
                       double column) {
    const double spare = 1.1; /* a text may be so much wider than its columns before it shrinks */
    const struct colours colours = theme_colours(painter->theme, item->style);
    const enum font font = item->setting == SET_AS_CODE ? FONT_CODE : font_of(item->style);
    if (item->setting == SET_AS_PARAGRAPH) {
        paint_prose(painter, box, 2 * column, item->style, item->text);
        return;
    }
    if (item->style.role > ROLE_BAR) /* the ground of earlier roles is already there */
        paint_box(painter, box, 0, colours.ground);
    const double size = font_columns * column;
    /* Blanks that line things up would be too narrow, so each part starts at its own column. */
    for (struct span rest = item->text; rest.length > 0;) {
        struct span part = rest = font == FONT_CODE ? rest : span_trim_start(rest, " ");
        for (size_t i = 1; font != FONT_CODE && i < part.length; i++)
            part.length = part.start[i - 1] == ' ' && part.start[i] == ' ' ? i - 1 : part.length;
        rest = span_after(rest, part.length);
        const int before =
            text_width((struct span){item->text.start, (size_t)(part.start - item->text.start)});
        struct box room = {box.x + before * column, box.y, text_width(part) * column, box.height};
        const bool is_centred =
            font != FONT_CODE && (text_width(part) == 1 || item->style.role > ROLE_SELECTED ||
                                  span_to_real(part, &(double){0}));
        if (!is_centred)
            room.width = fmin(spare * room.width, size * painter->text_width(painter, part, font));
        paint_label(painter, inset(room, is_centred ? -column / 4 : 0, 0), part, size, font,
                    colours.text);
    }
}

static void paint_item(struct painter *painter, const struct item *item, struct box scene,
                       double scene_column) {
    const struct vector origin = {scene.x + item->placement.origin.x * scene_column,
                                  scene.y + item->placement.origin.y * 2 * scene_column};
    const double column = scene_column * item->placement.size;
    const double row = 2 * column;
    struct box box = {origin.x + item->area.x * column, origin.y + item->area.y * row,
                      item->area.width * column, item->area.height * row};
    const struct colours colours = theme_colours(painter->theme, item->style);
    switch (item->kind) {
    case ITEM_FILL:
        paint_box(painter, box, 0, colours.ground);
        break;
    case ITEM_FRAME:
        painter->path_box(painter, inset(box, column / 2, row / 2), 0);
        painter->stroke(painter, colours.text, column / 5, 0);
        break;
    case ITEM_TEXT:
        paint_text(painter, item, box, column);
        break;
    case ITEM_RULE:
        add_segment(painter, (struct vector){box.x, box.y + box.height},
                    (struct vector){box.x + box.width, box.y + box.height});
        painter->stroke(painter, colours.text, column * (item->style.bold ? 0.1 : 0.025), 0);
        break;
    case ITEM_GRID:
        paint_grid(painter, box, column, &item->grid);
        break;
    case ITEM_NODE:
        paint_node(painter, box, &item->node);
        break;
    case ITEM_LINE:
        painter->clip(painter, &box);
        paint_line(painter, origin, column, item->line);
        painter->clip(painter, NULL);
        break;
    case ITEM_POLYGONS:
        for (size_t i = 0; i < item->polygons.count; i++)
            paint_polygon(painter, origin, column, &item->polygons.all[i],
                          item->polygons.has_edges);
        break;
    case ITEM_METER:
        box.width = fmax(box.width * item->share.to, column / 5);
        paint_box(painter, inset(box, 0, 0.15 * row), 0,
                  painter->theme == THEME_MONO ? colours_of(painter, ROLE_WALL).ground
                                               : colours.ground);
        break;
    case ITEM_SLIDER:
    case ITEM_EXTENT:
        paint_box(painter, bar_in(box, (struct share){0, 1}, 0.15 * column), 0,
                  colours_of(painter, ROLE_FAINT).text);
        paint_box(painter, bar_in(box, item->share, 0.4 * column), 0, colours.text);
        const struct vector knob = {box.x + box.width * item->share.to, centre_of(box).y};
        if (item->kind == ITEM_SLIDER)
            paint_box(painter, square_at(knob, row / 3), row / 3, colours.text);
        break;
    }
}

void paint_scene(struct painter *painter, const struct scene *scene, struct box box) {
    const double column = fmin(box.width / scene->area.width, box.height / scene->area.height / 2);
    painter->incomplete |= scene->incomplete;
    for (size_t first = 0, end = 0; first < scene->count; first = end) {
        /* Lines that follow one another are painted faintest first, so that the loudest shows. */
        while (end < scene->count && scene->items[end].kind == ITEM_LINE)
            end++;
        for (enum tone tone = TONE_FAINT; tone < TONE_COUNT; tone++)
            for (size_t i = first; i < end; i++)
                if (scene->items[i].line.tone == tone)
                    paint_item(painter, &scene->items[i], box, column);
        if (end < scene->count)
            paint_item(painter, &scene->items[end++], box, column);
    }
}
