/* The geometry of a grid on the screen: its zoom, the part in sight, and its rulers. */
#include "towerviz/scene/figure.h"

#include <math.h>
#include <stdlib.h>

enum {
    RULERS_MIN_WIDTH = 16,
    RULERS_MIN_HEIGHT = 5,
    BRACKETS_WIDTH = 2,
    PAPER_MOST_LETTERED = 64, /* cells along a side */
    PAPER_MOST_RULED = 32,
};

static int ruler_width(struct figure figure) {
    return digit_count((uint64_t)figure.height - 1) + 1;
}

static bool has_edges(struct figure figure, int zoom) {
    return zoom >= 2 && !figure.on_paper;
}

static int narrowest_tile(struct figure figure, int zoom) {
    return figure.on_paper ? 2 * zoom : max_int(2 * zoom, figure.label_width);
}

static int fitting_zoom(struct figure figure, struct rect room) {
    for (int zoom = room.height / figure.height; zoom >= 1; zoom--)
        if (narrowest_tile(figure, zoom) <= room.width / figure.width &&
            zoom * figure.height <= room.height)
            return zoom;
    if (!figure.on_paper && figure.label_width == 1 && figure.width <= room.width &&
        figure.height <= room.height)
        return ZOOM_CHARACTERS;
    return -max_int(divide_up(figure.width, max_int(room.width, 1)),
                    divide_up(figure.height, max_int(2 * room.height, 1)));
}

/* Wider than square where that makes room for brackets, or puts the label in the middle. */
static int tile_width(struct figure figure, int zoom, int most) {
    if (zoom <= ZOOM_CHARACTERS)
        return 1;
    const int narrowest = narrowest_tile(figure, zoom);
    const int edge = has_edges(figure, zoom);
    const int centred = narrowest + (narrowest + edge + figure.label_width) % 2;
    const int wanted = max_int(centred, figure.label_width + BRACKETS_WIDTH + edge);
    return wanted <= most && !figure.on_paper ? wanted : narrowest;
}

static struct grid tiles_that_fit(const struct view *view, struct rect room) {
    struct grid shape = view->shape;
    const int rows = view_has_pixels(view) ? 2 * room.height : room.height / shape.tile_height;
    shape.columns =
        min_int(divide_up(view->figure.width, view->scale), room.width / shape.tile_width);
    shape.rows = min_int(divide_up(view->figure.height, view->scale), rows);
    return shape;
}

/* Along one axis: moves `centre` in from the edges, and returns the first cell in sight. Starting
 * on a whole tile keeps the picture from shimmering as it moves. */
static int settle(int *centre, int cells, int tiles, int scale) {
    const int half = tiles * scale / 2;
    const int last_start = (divide_up(cells, scale) - tiles) * scale;
    *centre = clamp_int(*centre, half, last_start + half);
    return (*centre - half + scale / 2) / scale * scale;
}

static bool may_have_rulers(struct figure figure) {
    return !figure.on_paper || max_int(figure.width, figure.height) <= PAPER_MOST_RULED;
}

static enum legibility legibility_of(const struct view *view) {
    if (view->zoom <= ZOOM_CHARACTERS)
        return view->zoom < ZOOM_CHARACTERS ? PIXELS : CHARACTERS;
    if (view->zoom > 1)
        return view->zoom > 2 ? LARGE_CELLS : MEDIUM_CELLS;
    return view->shape.tile_width >= view->figure.label_width + BRACKETS_WIDTH ? BRACKETED_CELLS
                                                                               : SMALL_CELLS;
}

static void lay_out(struct view *view) {
    const struct figure figure = view->figure;
    struct viewport *viewport = &view->viewport;
    struct rect room = view->pane;
    view->has_rulers =
        may_have_rulers(figure) &&
        (figure.on_paper || (room.width >= RULERS_MIN_WIDTH && room.height >= RULERS_MIN_HEIGHT));
    if (view->has_rulers) {
        rect_cut_top(&room, 1);
        rect_cut_left(&room, ruler_width(figure));
    }
    view->fit_zoom = fitting_zoom(figure, room);
    view->zoom = viewport->zoomed ? max_int(viewport->zoom, view->fit_zoom) : view->fit_zoom;
    view->scale = max_int(1, -view->zoom);
    view->partial = view->zoom > view->fit_zoom;
    if (view->partial && view->has_rulers) {
        rect_cut_bottom(&room, 1);
        rect_cut_right(&room, 1);
    }
    view->shape.has_edges = has_edges(figure, view->zoom);
    view->shape.tile_width =
        tile_width(figure, view->zoom, view->partial ? room.width : room.width / figure.width);
    view->legibility = legibility_of(view);
    view->shape.tile_height = view_has_pixels(view) ? 0 : max_int(view->zoom, 1);
    view->shape = tiles_that_fit(view, room);
    view->first.x = settle(&viewport->centre.x, figure.width, view->shape.columns, view->scale);
    view->first.y = settle(&viewport->centre.y, figure.height, view->shape.rows, view->scale);
    view->area = rect_centred(room, view->shape.columns * view->shape.tile_width,
                              view_has_pixels(view) ? divide_up(view->shape.rows, 2)
                                                    : view->shape.rows * view->shape.tile_height);
    view->width = view->area.width + (view->has_rulers ? ruler_width(figure) : 0);
}

static struct rect size_on_paper(struct figure figure, int rows_a_cell, int most_pixels) {
    const int longest = max_int(figure.width, figure.height);
    const int scale = divide_up(longest, most_pixels);
    if (longest > PAPER_MOST_LETTERED)
        return (struct rect){0, 0, divide_up(figure.width, scale),
                             divide_up(figure.height, 2 * scale)};
    const int rulers = may_have_rulers(figure) ? 1 : 0;
    return (struct rect){0, 0, 2 * rows_a_cell * figure.width + rulers * ruler_width(figure),
                         rows_a_cell * figure.height + rulers};
}

struct rect view_cells(const struct view *view) {
    return (struct rect){
        view->first.x, view->first.y,
        min_int(view->shape.columns * view->scale, view->figure.width - view->first.x),
        min_int(view->shape.rows * view->scale, view->figure.height - view->first.y)};
}

static double cells_per_column(const struct view *view) {
    return (double)view->scale / view->shape.tile_width;
}

static double cells_per_row(const struct view *view) {
    return view_has_pixels(view) ? 2.0 * view->scale : 1.0 / view->shape.tile_height;
}

/* From the first cell in sight to the one under the middle of a place on the screen. */
static struct point cells_into(const struct view *view, struct point screen) {
    const double middle = 0.49; /* so that of two pixels in one row the upper is meant */
    return (struct point){(int)floor((screen.x - view->area.x + middle) * cells_per_column(view)),
                          (int)floor((screen.y - view->area.y + middle) * cells_per_row(view))};
}

static struct phrase describe(const struct view *view) {
    struct phrase text = {0};
    const struct rect cells = view_cells(view);
    if (view->partial)
        phrase_add(&text, "%d,%d to %d,%d  ", cells.x, cells.y, cells.x + cells.width - 1,
                   cells.y + cells.height - 1);
    if (view_has_pixels(view))
        phrase_add(&text, "1:%d  ", view->scale);
    return text;
}

/* Of the nearest cell that is on the grid. */
static uint32_t id_of(struct figure figure, struct point cell) {
    return (uint32_t)(clamp_int(cell.y, 0, figure.height - 1) * figure.width +
                      clamp_int(cell.x, 0, figure.width - 1));
}

static struct point cell_of(struct figure figure, uint32_t id) {
    return (struct point){(int)(id % (uint32_t)figure.width), (int)(id / (uint32_t)figure.width)};
}

static uint32_t id_at(const struct view *view, const struct scene *drawn, struct point screen) {
    (void)drawn;
    return rect_contains(view->area, screen)
               ? id_of(view->figure, point_plus(view->first, cells_into(view, screen)))
               : NO_ID;
}

static uint32_t id_towards(const struct view *view, const struct scene *drawn, uint32_t id,
                           enum direction direction) {
    (void)drawn;
    const struct point way = neighbour_of((struct point){0, 0}, direction);
    const struct point step = {way.x * view->scale, way.y * view->scale};
    return id_of(view->figure, point_plus(cell_of(view->figure, id), step));
}

static uint32_t id_in_sight(const struct view *view, const struct scene *drawn, uint32_t id) {
    (void)drawn;
    if (id != NO_ID && rect_contains(view_cells(view), cell_of(view->figure, id)))
        return id;
    const struct point middle = {view->figure.width / 2, view->figure.height / 2};
    return id_of(view->figure, view->partial ? view->viewport.centre : middle);
}

struct point view_cell_of(const struct view *view, struct point tile) {
    return point_plus(view->first, (struct point){tile.x * view->scale, tile.y * view->scale});
}

struct tile *view_tile(const struct view *view, const struct grid *grid, struct point cell) {
    if (!grid->tiles || !rect_contains(view_cells(view), cell))
        return NULL;
    return grid_tile(grid, (struct point){(cell.x - view->first.x) / view->scale,
                                          (cell.y - view->first.y) / view->scale});
}

void view_link(const struct view *view, const struct grid *grid, struct point from,
               struct point to) {
    struct tile *tile = view_tile(view, grid, from);
    if (tile)
        tile->links |= link_towards((struct point){to.x - from.x, to.y - from.y});
    tile = view_tile(view, grid, to);
    if (tile)
        tile->links |= link_towards((struct point){from.x - to.x, from.y - to.y});
}

void view_outline(const struct view *view, const struct grid *grid, struct point cell,
                  enum outline outline) {
    struct tile *tile = view_tile(view, grid, cell);
    if (!tile)
        return;
    if (outline == OUTLINE_CURSOR)
        tile->under_cursor = tile->outline;
    tile->outline = outline;
}

static struct viewport moved(const struct view *view, struct point cells) {
    return (struct viewport){view->partial, view->zoom, point_plus(view->viewport.centre, cells),
                             view->viewport.page};
}

/* Moved just far enough for the cell to be in sight. */
static struct viewport showing(const struct view *view, uint32_t id) {
    const struct point cell = cell_of(view->figure, id);
    const struct rect cells = view_cells(view);
    const struct point beyond = {cell.x - clamp_int(cell.x, cells.x, cells.x + cells.width - 1),
                                 cell.y - clamp_int(cell.y, cells.y, cells.y + cells.height - 1)};
    /* Rounded away from zero to whole tiles. */
    const struct point distance = {
        divide_up(abs(beyond.x), view->scale) * view->scale * (beyond.x < 0 ? -1 : 1),
        divide_up(abs(beyond.y), view->scale) * view->scale * (beyond.y < 0 ? -1 : 1)};
    return moved(view, distance);
}

/* Pixels go by powers of two. Single characters are passed over, as they are not square. */
static int next_zoom(int zoom, int step) {
    if (zoom >= 1)
        return zoom + step == ZOOM_CHARACTERS ? -1 : zoom + step;
    if (zoom >= -1 && step > 0)
        return 1;
    int scale = 1;
    while (step > 0 ? 2 * scale < -zoom : scale <= -zoom)
        scale *= 2;
    return -scale;
}

static struct viewport zoomed(const struct view *view, int step, const struct point *anchor) {
    struct viewport viewport = view->viewport;
    viewport.zoomed = true;
    viewport.zoom = min_int(next_zoom(view->zoom, step), max_int(ZOOM_MOST, view->zoom));
    if (viewport.zoom <= view->fit_zoom)
        return (struct viewport){.page = viewport.page};
    if (!anchor)
        return viewport;
    struct view next = {.figure = view->figure, .pane = view->pane, .viewport = viewport};
    lay_out(&next);
    const struct point before = point_plus(view->first, cells_into(view, *anchor));
    const struct point after = point_plus(next.first, cells_into(&next, *anchor));
    viewport.centre =
        point_plus(next.viewport.centre, (struct point){before.x - after.x, before.y - after.y});
    return viewport;
}

static struct viewport panned(const struct view *view, struct point distance) {
    return moved(view, (struct point){(int)lround(distance.x * cells_per_column(view)),
                                      (int)lround(distance.y * cells_per_row(view))});
}

const struct figure_type grid_figure = {
    .lay_out = lay_out,
    .size_on_paper = size_on_paper,
    .describe = describe,
    .zoomed = zoomed,
    .panned = panned,
    .showing = showing,
    .id_at = id_at,
    .id_towards = id_towards,
    .id_in_sight = id_in_sight,
};

/* The smallest of 1, 2, 5, 10, 20, 50 ... that is at least `least`. */
static int round_interval(double least) {
    static const int leading[] = {1, 2, 5};
    for (int power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT_OF(leading); i++)
            if (leading[i] * power >= least)
                return leading[i] * power;
}

static void draw_rulers(const struct view *view, struct scene *scene) {
    const struct style style = style_of(ROLE_FAINT);
    const struct rect cells = view_cells(view);
    const struct rect area = view->area;
    const int right_edge = view->pane.x + view->pane.width;

    const int widest = digit_count((uint64_t)(cells.x + cells.width - 1));
    const int across = round_interval((widest + 1) * cells_per_column(view));
    for (int x = divide_up(cells.x, across) * across; x < cells.x + cells.width; x += across) {
        const int digits = digit_count((uint64_t)x);
        const int column =
            area.x + (x - cells.x) / view->scale * view->shape.tile_width +
            max_int(0, (view->shape.tile_width - view->shape.has_edges - digits) / 2);
        struct rect line = {column, area.y - 1, digits, 1};
        if (column + digits <= right_edge)
            scene_print(scene, &line, style, "%d", x);
    }

    /* In a picture, the middle of an even number of rows is between two of them. */
    const struct placement outside = scene->placement;
    if (view->figure.on_paper && !view_has_pixels(view) && view->shape.tile_height % 2 == 0)
        scene->placement.origin.y += outside.size / 2;
    const int down = view_has_pixels(view) ? round_interval(2 * cells_per_row(view)) : 1;
    for (int y = divide_up(cells.y, down) * down; y < cells.y + cells.height; y += down) {
        const int tile = (y - cells.y) / view->scale;
        const int height = view->shape.tile_height;
        const int row = view_has_pixels(view) ? tile / 2 : tile * height + (height - 1) / 2;
        struct rect line = {view->pane.x, area.y + row, area.x - view->pane.x - 1, 1};
        scene_print_right(scene, &line, style, "%d", y);
    }
    scene->placement = outside;
}

static void draw_scroll_bars(const struct view *view, struct scene *scene) {
    const struct rect cells = view_cells(view);
    const struct rect area = view->area;
    const double width = view->figure.width;
    const double height = view->figure.height;
    if (cells.width < view->figure.width)
        scene_share(scene, ITEM_EXTENT, (struct rect){area.x, area.y + area.height, area.width, 1},
                    style_of(ROLE_ACCENT),
                    (struct share){cells.x / width, (cells.x + cells.width) / width});
    if (cells.height < view->figure.height)
        scene_share(scene, ITEM_EXTENT, (struct rect){area.x + area.width, area.y, 1, area.height},
                    style_of(ROLE_ACCENT),
                    (struct share){cells.y / height, (cells.y + cells.height) / height});
}

struct grid view_draw_grid(const struct view *view, struct scene *scene) {
    if (view->has_rulers && !rect_is_empty(view->area)) {
        draw_rulers(view, scene);
        draw_scroll_bars(view, scene);
    }
    return scene_grid(scene, (struct point){view->area.x, view->area.y}, view->shape);
}
