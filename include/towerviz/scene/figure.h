/* A figure is what a lesson draws: a grid, or a diagram. It lays itself out in a rectangle, pans,
 * zooms, and maps a click or an arrow key to the ID of a thing. The player knows no more of it. */
#pragma once

#include "towerviz/scene/scene.h"

struct figure {
    const struct figure_type *type; /* null for no figure */
    int width, height;              /* of a grid, in cells */
    int label_width;                /* columns that a cell's label needs */
    int least_room;                 /* of a diagram, in columns times rows; 0 if any will do */
    bool on_paper;                  /* so its cells stay square */
};

/* A diagram with a dozen nodes or more, which needs more height than usual to be read. */
static inline bool figure_is_crowded(struct figure figure) {
    const int usual_room = 480;
    return figure.least_room > usual_room;
}

/* One figure, or two side by side, which pan and zoom together. */
struct figures {
    struct figure first, second;
    bool has_long_captions; /* each of two has a second row, above view_caption's */
};

/* Where the user has moved. Zeroed, it leaves the choice to the figure. */
struct viewport {
    bool zoomed;
    int zoom;
    struct point centre;
    int page; /* of whatever Up and Down scroll */
};

/* How well a figure can be read at some size. */
enum legibility {
    PIXELS,
    CHARACTERS,
    SMALL_CELLS,
    BRACKETED_CELLS,
    MEDIUM_CELLS,
    LARGE_CELLS,
};

/* A figure, laid out in a pane. */
struct view {
    struct figure figure;
    struct rect pane;
    struct viewport viewport; /* layout and drawing take back a move that leads past an edge */
    struct rect area;         /* the part of the pane that its things take */
    int width;                /* of that, with its rulers */
    enum legibility legibility;
    bool partial; /* some of it is out of sight */

    struct placement outside; /* of a diagram: the scene's own, while the drawing is enlarged */

    /* Only for a grid. */
    struct grid shape;
    int zoom, fit_zoom;
    int scale;          /* cells along a tile's side */
    struct point first; /* the cell at the top left */
    bool has_rulers;
};

/* Where a function takes `drawn`, that is a scene into which the view has been drawn. */
struct figure_type {
    void (*lay_out)(struct view *view);
    /* The pane that it takes in a picture. A grid's cells have so many rows if they can. */
    struct rect (*size_on_paper)(struct figure figure, int rows_a_cell, int most_pixels);
    struct phrase (*describe)(const struct view *view); /* which part is in sight */

    /* One step in (1) or out (-1). What is at `anchor` on the screen stays, unless that is null. */
    struct viewport (*zoomed)(const struct view *view, int step, const struct point *anchor);
    struct viewport (*panned)(const struct view *view, struct point columns_and_rows);
    struct viewport (*showing)(const struct view *view, uint32_t id);
    bool follows_action; /* it picks its own part at each step, and scrolls from there */

    /* NO_ID if there is nothing at that place on the screen. */
    uint32_t (*id_at)(const struct view *view, const struct scene *drawn, struct point screen);
    uint32_t (*id_towards)(const struct view *view, const struct scene *drawn, uint32_t id,
                           enum direction direction);
    /* `id` if it is in sight, and otherwise one that is. */
    uint32_t (*id_in_sight)(const struct view *view, const struct scene *drawn, uint32_t id);
};

struct view view_of(struct figure figure, struct rect pane, struct viewport viewport);

/* Two figures get a half each, with a row for a caption. Returns how many views there are. */
int views_of(struct figures figures, struct rect pane, struct viewport viewport,
             struct view views[2]);
struct rect view_caption(const struct view *view);

/* On paper a large grid is drawn small, so its long captions have room to be so many times as
 * large as its rulers. */
int figure_caption_scale(struct figure figure);

struct rect figures_size_on_paper(struct figures figures, int rows_a_cell, int most_pixels);

/* A grid of cells. A cell's ID is its index in reading order. */
extern const struct figure_type grid_figure;

/* From 1 up, a zoom is the rows that a cell takes. At 0 a cell is one character. At -n, n by n
 * cells make one pixel, which is half a character. */
enum {
    ZOOM_CHARACTERS = 0,
    ZOOM_MOST = 6, /* by hand; a small map grows further to fill its pane */
};

static inline bool view_has_pixels(const struct view *view) {
    return view->legibility == PIXELS;
}

/* The cells in sight, and the first of the cells that a tile stands for. */
struct rect view_cells(const struct view *view);
struct point view_cell_of(const struct view *view, struct point tile);

/* Adds the rulers, the scroll bars and a grid, whose tiles the caller fills in. */
struct grid view_draw_grid(const struct view *view, struct scene *scene);

/* The tile that shows a cell, or null if it is out of sight. */
struct tile *view_tile(const struct view *view, const struct grid *grid, struct point cell);

/* Draws one step of a path, between two cells that touch. */
void view_link(const struct view *view, const struct grid *grid, struct point from,
               struct point to);
void view_outline(const struct view *view, const struct grid *grid, struct point cell,
                  enum outline outline);
