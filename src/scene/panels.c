#include "towerviz/scene/panels.h"

#include "towerviz/base/text.h"

enum {
    COLUMN_GAP = 3,
    ROW_GAP = 1,
    MOST_COLUMNS = 3,
    MENU_WIDTH = 80,
    MENU_NAME_WIDTH = 14,
    MENU_ROWS_BELOW = 5,
};

static int column_count(struct rect area) {
    return clamp_int((area.width + COLUMN_GAP) / (PANEL_MIN_WIDTH + COLUMN_GAP), 1, MOST_COLUMNS);
}

int panels_width(struct rect area) {
    return (area.width + COLUMN_GAP) / column_count(area) - COLUMN_GAP;
}

int panels_rows(struct rect area) {
    return area.height * column_count(area);
}

void panel_draw_pager(struct scene *scene, struct rect line, size_t first, size_t count,
                      size_t total) {
    const char *keys = scene->ascii ? " (up, down)" : " (↑ ↓)";
    scene_print(scene, &line, style_of(ROLE_FAINT), "%zu-%zu of %zu%s", first + 1, first + count,
                total, scene->is_picture ? "" : keys);
}

struct flow flow_in(struct rect area) {
    const struct rect column = rect_cut_left(&area, panels_width(area));
    return (struct flow){column, area};
}

struct rect flow_take(struct flow *flow, int rows) {
    const bool is_fresh = flow->column.height == flow->rest.height;
    if (rows > flow->column.height && !is_fresh && flow->rest.width > flow->column.width) {
        rect_cut_left(&flow->rest, COLUMN_GAP);
        flow->column = rect_cut_left(&flow->rest, flow->column.width);
    }
    const struct rect taken = rect_cut_top(&flow->column, rows);
    rect_cut_top(&flow->column, ROW_GAP);
    return taken;
}

void flow_paragraph(struct flow *flow, struct scene *scene, struct style style, const char *text) {
    const int width = flow->column.width;
    const struct span fitting = text_fit(span_of(text), width * flow->rest.height);
    struct rect area = flow_take(flow, text_count_lines(fitting, width));
    scene_paragraph(scene, &area, style, text);
}

/* Until the end, `area.x` is the number of a panel's column. */
static void admit(struct panel *panel, int *free_rows, int columns) {
    int emptiest = 0;
    for (int column = 1; column < columns; column++)
        if (free_rows[column] > free_rows[emptiest])
            emptiest = column;
    const int rows = min_int(panel->least, panel->wanted);
    const bool fits = rows > 0 && rows + ROW_GAP <= free_rows[emptiest];
    panel->area = (struct rect){.x = emptiest, .height = fits ? rows : 0};
    if (fits)
        free_rows[emptiest] -= rows + ROW_GAP;
}

/* Hands out one row a panel, and says whether any took one. */
static bool grow(struct panel *panels, int count, int *free_rows) {
    bool grew = false;
    for (int i = 0; i < count; i++) {
        struct rect *area = &panels[i].area;
        if (area->height > 0 && area->height < panels[i].wanted && free_rows[area->x] > 0) {
            area->height++;
            free_rows[area->x]--;
            grew = true;
        }
    }
    return grew;
}

void panels_place(struct panel *panels, int count, struct rect area) {
    int free_rows[MOST_COLUMNS];
    int next_row[MOST_COLUMNS];
    for (int column = 0; column < MOST_COLUMNS; column++) {
        free_rows[column] = area.width > 0 ? area.height + ROW_GAP : 0;
        next_row[column] = area.y;
    }
    for (int rank = 0; rank < count; rank++)
        for (int i = 0; i < count; i++)
            if (panels[i].rank == rank)
                admit(&panels[i], free_rows, column_count(area));
    while (grow(panels, count, free_rows))
        continue;

    const int width = panels_width(area);
    for (int i = 0; i < count; i++) {
        const int column = panels[i].area.x;
        const int rows = panels[i].area.height;
        panels[i].area =
            (struct rect){area.x + column * (width + COLUMN_GAP), next_row[column], width, rows};
        if (rows > 0)
            next_row[column] += rows + ROW_GAP;
    }
}

void menu_move(struct menu *menu, int step) {
    const int shown = menu->count - menu->first;
    menu->chosen = menu->first + (menu->chosen - menu->first + shown + step) % shown;
}

struct rect menu_draw(const struct menu *menu, struct rect area, struct scene *scene) {
    const int borders = 2;
    area = scene_frame(
        scene,
        rect_centred(area, MENU_WIDTH, menu->count - menu->first + MENU_ROWS_BELOW + borders),
        menu->heading);
    const int rows = max_int(area.height - MENU_ROWS_BELOW, min_int(area.height, MENU_ROWS_BELOW));
    const int first = max_int(menu->first, menu->chosen + 1 - rows);
    const int end = min_int(menu->count, first + rows);
    int name_width = MENU_NAME_WIDTH;
    for (int i = first; i < end; i++)
        name_width = max_int(name_width, text_width(span_of(menu->items[i].name)));
    for (int i = first; i < end; i++) {
        const struct menu_item *item = &menu->items[i];
        const bool chosen = i == menu->chosen;
        const struct style style = style_of(chosen ? ROLE_SELECTED : ROLE_PLAIN);
        struct rect line = rect_cut_top(&area, 1);
        scene_fill(scene, line, style);
        if (item->remark)
            scene_print_right(scene, &line, chosen ? style : style_of(ROLE_FAINT), " %s",
                              item->remark);
        scene_print(scene, &line, style, "%s %-*s %s", chosen ? "›" : " ", name_width, item->name,
                    item->summary);
    }
    struct rect gap = rect_cut_top(&area, 1);
    if (first > menu->first)
        scene_print(scene, &gap, style_of(ROLE_FAINT), "  ↑ %d more", first - menu->first);
    if (end < menu->count)
        scene_print(scene, &gap, style_of(ROLE_FAINT), "  ↓ %d more", menu->count - end);
    return area;
}
