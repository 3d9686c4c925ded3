/* What stands beside a figure, as data: prose, facts, a list, a table, code or a key. A mode fills
 * the panels in, and each front lays them out in its own way. */
#pragma once

#include "towerviz/scene/scene.h"

enum panel_kind {
    PANEL_PROSE, /* each cell is a paragraph */
    PANEL_FACTS, /* cells follow each other as words do */
    PANEL_LIST,  /* likewise, under the heading; they are things, such as the nodes in a queue */
    PANEL_TABLE, /* row after row */
    PANEL_CODE,  /* each cell is a line */
    PANEL_KEY,   /* each cell is a swatch with its meaning */
};

/* A table that is short of room drops its least important rows first. */
enum importance {
    IMPORTANCE_LOW,
    IMPORTANCE_MIDDLE,
    IMPORTANCE_HIGH,
    IMPORTANCE_TOP
};

struct panel_cell {
    const char *text;
    struct style style;
    const char *name;   /* that goes before the text; may be null */
    const char *detail; /* that goes after it; may be null */
    struct tile swatch; /* only if it has a label */
    enum badge badge;
    bool starts_row;
    bool is_number;
    enum importance importance; /* of its row, in a row's first cell */
    double share;               /* of a bar after the table's last column */
    size_t words; /* of a text that is only the start of a list: how many that has in all */
};

struct panel {
    enum panel_kind kind;
    int rank;                     /* from 0; where room is short, the lowest is served first */
    const char *heading, *remark; /* may be null */
    int rows; /* that it keeps from step to step, so that nothing jumps; 0 takes what it needs */

    /* Of a table. Its first row has the titles, unless the panel has a heading. */
    size_t columns;
    bool is_paged;   /* the user turns its pages */
    bool has_footer; /* its last row stays on every page */

    /* The items or rows that the cells are part of. `total` may be 0 if they are all. */
    size_t first, total;
    size_t focus; /* the row or line to keep in sight, counted among the cells' */

    struct panel_cell *cells;
    size_t count;
};

enum {
    PANEL_MIN_WIDTH = 30,
    MOST_PANELS = 8,
    MOST_PANEL_CELLS = 640,
    PANEL_MOST_ITEMS = 48, /* that a mode need list */
};

struct panels {
    struct scene *scene; /* which keeps the texts */
    size_t first_row;    /* of a paged table, as the user has turned it */
    size_t page_rows;    /* how many such a table showed when it was last drawn */
    struct panel items[MOST_PANELS];
    size_t count;
    struct panel_cell cells[MOST_PANEL_CELLS];
    size_t cell_count;
};

/* Cells go into the panel that was added last. All texts are copied. */
struct panel *panels_add(struct panels *panels, struct panel panel);
void panels_add_cell(struct panels *panels, struct panel_cell cell);
void panels_add_text(struct panels *panels, struct style style, const char *text);
void panels_add_fact(struct panels *panels, const char *name, const char *value);

/* A panel of one paragraph. Null or an empty text adds none. */
void panels_add_prose(struct panels *panels, int rank, enum role role, const char *text);

/* panel_layout.c: in the columns and rows of a terminal or a picture. */

void panels_draw(struct panels *panels, struct rect area, struct scene *scene);

/* Of all the columns together into which a wide area is split. */
int panels_rows(struct rect area);

/* The line under a list that shows only `count` rows of `total`. */
void panel_draw_pager(struct scene *scene, struct rect line, size_t first, size_t count,
                      size_t total);

enum {
    MENU_MOST_ITEMS = 32
};

struct menu_item {
    const char *name, *summary;
    const char *remark; /* at the right edge; may be null */
};

struct menu {
    const char *heading;
    struct menu_item items[MENU_MOST_ITEMS];
    int count, chosen;
    struct phrase detail, advice; /* on the chosen item */
};

/* In a box in the middle of `area`. */
void menu_draw(const struct menu *menu, struct rect area, struct scene *scene);
