#include "polygons.h"

#include "mosaic.h"

#include <math.h>

/* How far inside the polygon a point lies; below 0 if it is outside. */
static double depth_in(const struct vector corners[POLYGON_CORNERS], struct vector point) {
    double least = INFINITY;
    for (int i = 0; i < POLYGON_CORNERS; i++) {
        const struct vector from = corners[i];
        const struct vector to = corners[(i + 1) % POLYGON_CORNERS];
        const double cross =
            (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
        least = fmin(least, cross / hypot(to.x - from.x, to.y - from.y));
    }
    return least;
}

/* Lengths are in columns, so a quarter is half a unit wide and one unit high. */
static void add_polygon(struct mosaic *mosaic, const struct item *item,
                        const struct polygon *polygon) {
    const double least_height_for_edges = 11;
    const double edge_width = 0.4;
    const struct placement placement = item->placement;
    struct vector corners[POLYGON_CORNERS];
    struct vector low = {INFINITY, INFINITY};
    struct vector high = {-INFINITY, -INFINITY};
    for (int i = 0; i < POLYGON_CORNERS; i++) {
        corners[i] =
            (struct vector){placement.origin.x + placement.size * polygon->corners[i].x,
                            2 * (placement.origin.y + placement.size * polygon->corners[i].y)};
        low = (struct vector){fmin(low.x, corners[i].x), fmin(low.y, corners[i].y)};
        high = (struct vector){fmax(high.x, corners[i].x), fmax(high.y, corners[i].y)};
    }
    struct ink ink = pen_ink(mosaic->pen, polygon->style);
    ink.colours.ground = theme_lit(ink.colours.ground, polygon->lighting);
    struct ink edge = ink;
    if (item->polygons.has_edges && high.y - low.y >= least_height_for_edges)
        edge = pen_ink(mosaic->pen, style_of(ROLE_PLAIN));
    for (int y = (int)low.y; y < high.y; y++) {
        for (int x = (int)(2 * low.x); x < 2 * high.x; x++) {
            const struct vector middle = middle_of((struct point){x, y});
            const double depth = depth_in(corners, (struct vector){middle.x / 2, middle.y});
            if (depth >= 0)
                mosaic_fill(mosaic, (struct rect){x, y, 1, 1}, depth < edge_width ? edge : ink);
        }
    }
}

void paint_polygons(const struct pen *pen, const struct item *item) {
    struct mosaic mosaic;
    if (!mosaic_init(&mosaic, pen, placed_rect(item->placement, item->area)))
        return;
    for (size_t i = 0; i < item->polygons.count; i++)
        add_polygon(&mosaic, item, &item->polygons.all[i]);
    mosaic_paint(&mosaic);
    mosaic_finish(&mosaic);
}
