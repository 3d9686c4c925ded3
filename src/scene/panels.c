/* Fills in panels, and draws a menu. */
#include "towerviz/scene/panels.h"

#include "towerviz/base/text.h"

enum {
    MENU_WIDTH = 80,
    MENU_NAME_WIDTH = 14,
    MENU_ROWS_BELOW = 5,
};

static const char *kept(const struct panels *panels, const char *text) {
    return text ? scene_keep(panels->scene, span_of(text)) : NULL;
}

struct panel *panels_add(struct panels *panels, struct panel panel) {
    panel.heading = kept(panels, panel.heading);
    panel.remark = kept(panels, panel.remark);
    panel.cells = panels->cells + panels->cell_count;
    panels->count += panels->count < MOST_PANELS;
    panels->items[panels->count - 1] = panel;
    return &panels->items[panels->count - 1];
}

void panels_add_cell(struct panels *panels, struct panel_cell cell) {
    if (panels->cell_count == MOST_PANEL_CELLS)
        return;
    cell.text = kept(panels, cell.text ? cell.text : "");
    cell.name = kept(panels, cell.name);
    cell.detail = kept(panels, cell.detail);
    panels->cells[panels->cell_count++] = cell;
    panels->items[panels->count - 1].count++;
}

void panels_add_text(struct panels *panels, struct style style, const char *text) {
    panels_add_cell(panels, (struct panel_cell){text, .style = style});
}

void panels_add_fact(struct panels *panels, const char *name, const char *value) {
    panels_add_cell(panels, (struct panel_cell){value, style_bold(ROLE_PLAIN), .name = name});
}

void panels_add_prose(struct panels *panels, int rank, enum role role, const char *text) {
    if (!text || !*text)
        return;
    panels_add(panels, (struct panel){PANEL_PROSE, .rank = rank});
    panels_add_text(panels, style_of(role), text);
}

void menu_draw(const struct menu *menu, struct rect area, struct scene *scene) {
    const int borders = 2;
    area =
        scene_frame(scene, rect_centred(area, MENU_WIDTH, menu->count + MENU_ROWS_BELOW + borders),
                    menu->heading);
    const int rows = max_int(area.height - MENU_ROWS_BELOW, min_int(area.height, MENU_ROWS_BELOW));
    const int first = max_int(0, menu->chosen + 1 - rows);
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
    if (first > 0)
        scene_print(scene, &gap, style_of(ROLE_FAINT), "  ↑ %d more", first);
    if (end < menu->count)
        scene_print(scene, &gap, style_of(ROLE_FAINT), "  ↓ %d more", menu->count - end);
    scene_paragraph(scene, &area, style_bold(ROLE_PLAIN), menu->detail.text);
    scene_paragraph(scene, &area, style_of(ROLE_ACCENT), menu->advice.text);
}
