#include "towerviz/scene/figure.h"

enum {
    DIAGRAMS_GAP = 5,   /* a diagram reaches its edges, where a grid has its ruler */
    PAPER_COLUMNS = 48, /* for each of two, at the size of the text round them */
    PAPER_ROWS = 24,
    PAPER_MOST_PIXELS = 512,
    MOST_CAPTION_SCALE = 5,
};

struct view view_of(struct figure figure, struct rect pane, struct viewport viewport) {
    struct view view = {.figure = figure, .pane = pane, .viewport = viewport, .scale = 1};
    figure.type->lay_out(&view);
    return view;
}

static bool is_grid(struct figure figure) {
    return figure.width > 0;
}

int figure_caption_scale(struct figure figure) {
    if (!figure.on_paper || !is_grid(figure))
        return 1;
    const struct rect size = figure.type->size_on_paper(figure, 1, PAPER_MOST_PIXELS);
    return clamp_int(max_int(size.width / PAPER_COLUMNS, size.height / PAPER_ROWS), 1,
                     MOST_CAPTION_SCALE);
}

static int caption_scale(struct figures figures) {
    return figures.has_long_captions ? figure_caption_scale(figures.first) : 1;
}

static int caption_rows(struct figures figures) {
    return figures.has_long_captions ? 2 * caption_scale(figures) : 1;
}

static int gap_between(struct figures figures) {
    return is_grid(figures.first) ? 2 * caption_scale(figures) - 1 : DIAGRAMS_GAP;
}

/* Side by side, unless one above the other leaves a grid larger, or diagrams squarer. */
int views_of(struct figures figures, struct rect pane, struct viewport viewport,
             struct view views[2]) {
    if (!figures.second.type) {
        views[0] = view_of(figures.first, pane, viewport);
        return 1;
    }
    struct rect left = {pane.x, pane.y, max_int(pane.width - gap_between(figures), 0) / 2,
                        pane.height};
    struct rect top = {pane.x, pane.y, pane.width, pane.height / 2};
    rect_cut_top(&left, caption_rows(figures));
    rect_cut_top(&top, caption_rows(figures));
    const struct view beside = view_of(figures.first, left, viewport);
    const struct view above = view_of(figures.first, top, viewport);
    const bool is_stacked = is_grid(figures.first) ? above.fit_zoom > beside.fit_zoom
                                                   : 5 * pane.height > 2 * pane.width;
    views[0] = is_stacked ? above : beside;
    struct rect other = views[0].pane;
    other.x += is_stacked ? 0 : left.width + gap_between(figures);
    other.y += is_stacked ? pane.height / 2 : 0;
    views[1] = view_of(figures.second, other, viewport);
    return 2;
}

struct rect view_caption(const struct view *view) {
    const struct rect area = view->area;
    return (struct rect){area.x, area.y - (view->has_rulers ? 2 : 1),
                         view->pane.x + view->pane.width - area.x, rect_is_empty(area) ? 0 : 1};
}

struct rect figures_size_on_paper(struct figures figures, int rows_a_cell, int most_pixels) {
    const struct rect first =
        figures.first.type->size_on_paper(figures.first, rows_a_cell, most_pixels);
    if (!figures.second.type)
        return first;
    const struct rect second =
        figures.second.type->size_on_paper(figures.second, rows_a_cell, most_pixels);
    const int width = is_grid(figures.first) ? max_int(first.width, second.width) : PAPER_COLUMNS;
    return (struct rect){0, 0, 2 * width + gap_between(figures),
                         max_int(first.height, second.height) + caption_rows(figures)};
}
