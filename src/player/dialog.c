#include "dialog.h"

#include "towerviz/base/text.h"

#include <utf8proc.h>

enum {
    LABEL_WIDTH = 13,
    HELP_COLUMN_WIDTH = 38,
    NOTES_WIDTH = 64,
    FRAME_COLUMNS = 4,
    FRAME_ROWS = 2,
    WAIT_WIDTH = 50,
    WAIT_HEIGHT = 5,
};

static size_t length_without_last(const struct phrase *field) {
    struct span last = {field->text, 0};
    for (struct span rest = span_of(field->text); rest.length > 0;)
        last = text_take_character(&rest);
    return (size_t)(last.start - field->text);
}

bool field_edit(struct phrase *field, enum key key) {
    if (key == KEY_ERASE || key == KEY_ERASE_LINE) {
        field->length = key == KEY_ERASE ? length_without_last(field) : 0;
        field->text[field->length] = '\0';
        return true;
    }
    if (key < KEY_SPACE || key >= KEY_FIRST_NAMED)
        return false;
    uint8_t bytes[UTF8_MAX_BYTES + 1] = {0};
    utf8proc_encode_char((int32_t)key, bytes);
    if (field->length + sizeof bytes < PHRASE_SIZE)
        phrase_add(field, "%s", (const char *)bytes);
    return true;
}

void field_draw(const struct phrase *field, struct rect *line, struct scene *scene) {
    struct span shown = span_of(field->text);
    for (int excess = text_width(shown) + 1 - line->width; excess > 0 && shown.length > 0;)
        excess -= text_width(text_take_character(&shown));
    scene_text(scene, line, style_bold(ROLE_PLAIN), shown);
    scene_text(scene, line, style_of(ROLE_SELECTED), span_of(" "));
}

void banner_draw(const struct banner *banner, struct rect area, struct scene *scene) {
    const int rows = text_count_lines(span_of(banner->text.text), area.width - 2);
    const struct rect strip = rect_cut_bottom(&area, rows);
    struct rect inside = rect_inset(strip, 1, 0);
    scene_fill(scene, strip, style_of(banner->role));
    scene_paragraph(scene, &inside, style_of(banner->role), banner->text.text);
}

void wait_draw(const struct slow_work *wait, struct rect area, struct scene *scene) {
    struct rect inside =
        scene_frame(scene, rect_centred(area, WAIT_WIDTH, WAIT_HEIGHT), wait->heading.text);
    struct rect line = rect_cut_top(&inside, 1);
    const double share = wait->total > 0 ? (double)wait->done / (double)wait->total : 0;
    if (wait->total > 0)
        scene_print(scene, &line, style_of(ROLE_PLAIN), "%s: %.0f%%", wait->stage, 100 * share);
    else
        scene_print(scene, &line, style_of(ROLE_PLAIN), "%s: %zu bytes", wait->stage, wait->done);
    scene_share(scene, ITEM_SLIDER, rect_cut_top(&inside, 1), style_of(ROLE_ACCENT),
                (struct share){0, share});
    scene_print(scene, &inside, style_of(ROLE_FAINT), "Escape cancels.");
}

void dialog_draw_question(const struct dialog *dialog, struct rect area, struct scene *scene) {
    if (dialog->kind == DIALOG_CONFIRMATION) {
        banner_draw(&(struct banner){ROLE_ERROR, phrase_of("%s (y/n)", dialog->question.text)},
                    area, scene);
        return;
    }
    struct rect line = rect_cut_bottom(&area, 1);
    scene_fill(scene, line, style_of(ROLE_PLAIN));
    scene_print(scene, &line, style_bold(ROLE_ACCENT), " %s ", dialog->question.text);
    field_draw(&dialog->typed, &line, scene);
}

/* Frames a text of `rows` rows. Returns the first that is in sight, and leaves their room in
 * `area`. */
static int draw_frame(struct dialog *dialog, const char *heading, int width, int rows,
                      struct rect *area, struct scene *scene) {
    const struct rect frame = rect_centred(*area, width + FRAME_COLUMNS, rows + FRAME_ROWS);
    *area = scene_frame(scene, frame, heading);
    dialog->page = clamp_int(dialog->page, 0, divide_up(rows, max_int(area->height, 1)) - 1);
    const int first = min_int(dialog->page * area->height, rows - area->height);
    if (rows > area->height)
        scene_share(scene, ITEM_EXTENT,
                    (struct rect){frame.x + frame.width - 1, area->y, 1, area->height},
                    style_of(ROLE_ACCENT),
                    (struct share){(double)first / rows, (double)(first + area->height) / rows});
    return first;
}

void dialog_draw_help(struct dialog *dialog, struct key_table keys, struct rect area,
                      struct scene *scene) {
    const int columns = area.width >= 2 * HELP_COLUMN_WIDTH + FRAME_COLUMNS ? 2 : 1;
    const int rows = divide_up((int)keys.count, columns);
    const int first = draw_frame(dialog, "Keys", columns * HELP_COLUMN_WIDTH, rows, &area, scene);
    for (int i = 0; i < (int)keys.count; i++) {
        const int row = i % rows - first;
        if (row < 0 || row >= area.height)
            continue;
        struct rect line = {area.x + i / rows * HELP_COLUMN_WIDTH, area.y + row,
                            min_int(area.width, HELP_COLUMN_WIDTH), 1};
        struct rect label = rect_cut_left(&line, LABEL_WIDTH);
        scene_text(scene, &label, style_bold(ROLE_ACCENT),
                   span_of(key_row_label(&keys.rows[i], scene->ascii).text));
        scene_text(scene, &line, style_of(ROLE_PLAIN), span_of(keys.rows[i].help));
    }
}

void dialog_draw_notes(struct dialog *dialog, const char *title, const char *notes,
                       struct rect area, struct scene *scene) {
    struct span rest = span_of(notes ? notes : "This map has no notes.");
    const int width = clamp_int(area.width - FRAME_COLUMNS, 1, NOTES_WIDTH);
    const int first = draw_frame(dialog, title ? title : "Notes", width,
                                 text_count_lines(rest, width), &area, scene);
    for (int row = 0; rest.length > 0 && area.height > 0; row++) {
        const struct span words = text_take_line(&rest, width);
        struct rect line = rect_cut_top(&area, row < first ? 0 : 1);
        scene_text(scene, &line, style_of(ROLE_PLAIN), words);
    }
}
