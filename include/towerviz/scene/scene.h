/* A picture as a list of things to paint, in order. It knows neither what it shows nor what will
 * paint it. Everything is measured in columns and rows, and a row is as high as two columns.
 * Things are laid out in whole ones, and a placement then puts them anywhere, at any size. */
#pragma once

#include "towerviz/base/phrase.h"
#include "towerviz/base/span.h"
#include "towerviz/scene/rect.h"
#include "towerviz/scene/theme.h"

enum badge {
    BADGE_NONE,
    BADGE_SOURCE, /* where something starts: [A] */
    BADGE_FRESH,  /* what is waiting, or has just happened: ‹A› */
    BADGE_GUESS,  /* what somebody expects: (A) */
};

/* Drawn at a tile's edges, so that the tile itself still shows. */
enum outline {
    OUTLINE_NONE,
    OUTLINE_CURSOR,
    OUTLINE_RIGHT,
    OUTLINE_MISSED,
    OUTLINE_WRONG,
    OUTLINE_DIFFERS, /* one line goes round all such tiles that touch */
};

struct outline_look {
    enum role role;
    const char *left, *right; /* signs of one column; with no left one, the edges stay bare */
};

struct outline_look outline_look(enum outline outline);

/* One cell of a grid. */
struct tile {
    struct style style;
    enum badge badge;
    enum outline outline;
    enum outline under_cursor; /* what the outline was until the cursor took its place */
    const char *label;         /* may be null; it must last as long as the scene */
    const char *corner;        /* a few small characters, where there is room; may be null */
    uint16_t links;       /* to the neighbours before and after it on a path, of link_towards */
    bool has_large_label; /* for a picture in which the tile is small */
};

/* The bit for a step of -1, 0 or 1 each way. */
static inline uint16_t link_towards(struct point step) {
    return (uint16_t)(1 << (3 * (step.y + 1) + step.x + 1));
}

/* A painter with room draws it as a large cross. */
static inline bool tile_is_cross(const struct tile *tile) {
    return tile->style.role == ROLE_TIE && tile->label && span_is(span_of(tile->label), "+");
}

struct grid {
    int columns, rows;
    int tile_width, tile_height; /* a height of 0 makes pixels, two to a row */
    struct tile *tiles;          /* row after row */
    bool has_edges;              /* on a terminal, between its cells */
};

static inline struct tile *grid_tile(const struct grid *grid, struct point at) {
    return &grid->tiles[at.y * grid->columns + at.x];
}

/* False off the grid. */
static inline bool grid_differs_at(const struct grid *grid, struct point at) {
    return rect_contains((struct rect){0, 0, grid->columns, grid->rows}, at) &&
           grid_tile(grid, at)->outline == OUTLINE_DIFFERS;
}

/* Where lines meet, the louder one shows. */
enum tone {
    TONE_NONE,
    TONE_FAINT,
    TONE_PLAIN,
    TONE_LIT,
    TONE_FRESH, /* in the colour of what is waiting */
    TONE_PATH,
    TONE_COUNT,
};

struct style tone_style(enum tone tone);

enum tip {
    TIP_NONE,
    TIP_ARROW,
    TIP_CROSS,
};

/* An edge or a path: straight from each point to the next. */
struct line {
    const struct vector *points;
    size_t count;
    enum tone tone;
    enum tip tip; /* at the last point */
    bool is_dashed;
    bool is_slanted; /* it may go at any angle, and does not join the lines that it meets */
};

/* Every cell of a grid and every node of a diagram has an ID, which the lesson chooses. */
#define NO_ID UINT32_MAX

/* One thing of a diagram, drawn as a tile of its own. */
struct node {
    struct tile tile;
    uint32_t id;        /* NO_ID if it cannot be selected */
    const char *detail; /* a second line, in a node of two rows; may be null */
    bool is_round;
};

enum {
    POLYGON_CORNERS = 4
};

/* A face of a solid, filled with its style's ground. It is convex, and its corners go clockwise. */
struct polygon {
    struct vector corners[POLYGON_CORNERS];
    struct style style;
    enum lighting lighting;
};

struct polygons {
    struct polygon *all; /* each covers those before it */
    size_t count;
    bool has_edges;
};

enum item_kind {
    ITEM_FILL,
    ITEM_FRAME,
    ITEM_TEXT,
    ITEM_GRID,
    ITEM_NODE,
    ITEM_LINE, /* cut off at the edges of its area */
    ITEM_POLYGONS,
    ITEM_RULE,   /* a hairline along the bottom of its area; only in a picture */
    ITEM_METER,  /* a bar filled up to `to` */
    ITEM_SLIDER, /* a track with a knob at `to` */
    ITEM_EXTENT, /* a scroll bar, lit between `from` and `to` */
};

/* Part of a whole, from 0 to 1. */
struct share {
    double from, to;
};

/* Where 0,0 of an item's own columns and rows lies in the scene, and how large they are. */
struct placement {
    struct vector origin;
    double size;
};

#define AS_LAID_OUT ((struct placement){{0, 0}, 1})

/* How a picture sets a text. */
enum setting {
    SET_AS_LINE,
    SET_AS_PARAGRAPH, /* wrapped to its area */
    SET_AS_CODE,
};

struct item {
    enum item_kind kind;
    struct rect area;
    struct placement placement;
    struct style style;
    enum setting setting;
    union {
        struct span text;
        struct grid grid;
        struct share share;
        struct node node;
        struct line line;
        struct polygons polygons;
    };
};

/* In whole columns and rows of the scene: a point of an item, and a rectangle. */
struct point placed_point(struct placement placement, struct vector point);
struct rect placed_rect(struct placement placement, struct rect rect);

struct scene {
    struct rect area;
    bool ascii;        /* whoever paints it has no other characters */
    bool is_unshaded;  /* or too few colours or characters to show a solid */
    bool is_picture;   /* so it names no keys */
    bool is_in_window; /* it is a picture that takes clicks */
    bool is_bare;      /* the figure is wanted alone, without keys or tables */
    bool is_slide;
    enum setting setting;       /* of the texts added next */
    struct placement placement; /* of the items added next */
    size_t next_line;           /* where in the list a line goes */
    struct item *items;
    size_t count, capacity;
    struct scene_block *blocks;
    bool incomplete; /* memory ran out, and items are missing */
};

/* Empties the scene, which starts out zeroed. */
void scene_reset(struct scene *scene, int width, int height);
void scene_finish(struct scene *scene);

static inline bool scene_is_still(const struct scene *scene) {
    return scene->is_picture && !scene->is_in_window;
}

/* A copy that lasts until the scene is reset. */
const char *scene_keep(struct scene *scene, struct span text);

void scene_fill(struct scene *scene, struct rect area, struct style style);

/* An empty box with a border. Returns the room for its contents. */
struct rect scene_frame(struct scene *scene, struct rect area, const char *heading);

/* Also for ITEM_RULE, which has no share. */
void scene_share(struct scene *scene, enum item_kind kind, struct rect area, struct style style,
                 struct share share);

/* The caller fills in the tiles, which are null if there is no room or no memory. */
struct grid scene_grid(struct scene *scene, struct point corner, struct grid shape);

void scene_node(struct scene *scene, struct rect area, struct node node);

/* The caller fills them in, within `area`. Returns null if there is no memory. */
struct polygon *scene_polygons(struct scene *scene, struct rect area, size_t count, bool has_edges);

/* The lines added from now on lie under all other things added from now on. */
void scene_begin_lines(struct scene *scene);
void scene_line(struct scene *scene, struct rect area, struct line line);

/* These write on the top row of `line` and cut off it what they used, so that calls can follow
 * one another. Text that is too long ends in an ellipsis. */
void scene_text(struct scene *scene, struct rect *line, struct style style, struct span text);
void scene_print(struct scene *scene, struct rect *line, struct style style, const char *format,
                 ...) PRINTF_LIKE(4);
void scene_print_right(struct scene *scene, struct rect *line, struct style style,
                       const char *format, ...) PRINTF_LIKE(4);

/* A tile on its own, as in a key, and a space after it. */
void scene_swatch(struct scene *scene, struct rect *line, int width, struct tile tile);

/* Only for a painter of shapes, which wraps it, and makes it smaller if it has to. */
void scene_prose(struct scene *scene, struct rect area, struct style style, const char *text);

/* Wraps the text, and cuts the rows that it used off `area`. */
void scene_paragraph(struct scene *scene, struct rect *area, struct style style, const char *text);
