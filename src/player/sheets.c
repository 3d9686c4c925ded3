#include "sheets.h"

#include "keylist.h"
#include "towerviz/base/text.h"

enum {
    LABEL_WIDTH = 13,
    HELP_COLUMN_WIDTH = 38,
    NOTES_WIDTH = 64,
    FRAME_COLUMNS = 4,
    FRAME_ROWS = 2,
};

/* Frames a page of `rows` rows, and corrects `scroll` to what there is to show. */
static struct rect open_sheet(struct rect area, const char *heading, int width, int rows,
                              struct scroll *scroll, struct scene *scene) {
    const struct rect frame = rect_centred(area, width + FRAME_COLUMNS, rows + FRAME_ROWS);
    const struct rect inside = scene_frame(scene, frame, heading);
    scroll->page = (size_t)inside.height;
    scroll->first = min_size(scroll->first, (size_t)(rows - inside.height));
    if (rows > inside.height)
        scene_share(scene, ITEM_EXTENT,
                    (struct rect){frame.x + frame.width - 1, inside.y, 1, inside.height},
                    style_of(ROLE_ACCENT),
                    (struct share){(double)scroll->first / rows,
                                   (double)(scroll->first + scroll->page) / rows});
    return inside;
}

void sheets_draw_help(struct player *player, struct rect area, struct scene *scene) {
    const struct keylist table = keylist_for_help(player);
    const int columns = area.width >= 2 * HELP_COLUMN_WIDTH + FRAME_COLUMNS ? 2 : 1;
    const int rows = divide_up((int)table.count, columns);
    const struct rect inside =
        open_sheet(area, "Keys", columns * HELP_COLUMN_WIDTH, rows, &player->sheet, scene);
    for (int i = 0; i < (int)table.count; i++) {
        const int row = i % rows - (int)player->sheet.first;
        if (row < 0 || row >= inside.height)
            continue;
        struct rect line = {inside.x + i / rows * HELP_COLUMN_WIDTH, inside.y + row,
                            min_int(inside.width, HELP_COLUMN_WIDTH), 1};
        struct rect label = rect_cut_left(&line, LABEL_WIDTH);
        scene_text(scene, &label, style_bold(ROLE_ACCENT),
                   span_of(key_row_label(&table.rows[i], scene->ascii).text));
        scene_text(scene, &line, style_of(ROLE_PLAIN), span_of(table.rows[i].help));
    }
}

void sheets_draw_notes(struct player *player, struct rect area, struct scene *scene) {
    const struct problem *problem = player->problem;
    struct span rest = span_of(problem->notes ? problem->notes : "This map has no notes.");
    const int width = clamp_int(area.width - FRAME_COLUMNS, 1, NOTES_WIDTH);
    struct rect inside = open_sheet(area, problem->title ? problem->title : "Notes", width,
                                    text_count_lines(rest, width), &player->sheet, scene);
    for (size_t row = 0; rest.length > 0 && inside.height > 0; row++) {
        const struct span words = text_take_line(&rest, width);
        struct rect line = rect_cut_top(&inside, row < player->sheet.first ? 0 : 1);
        scene_text(scene, &line, style_of(ROLE_PLAIN), words);
    }
}
