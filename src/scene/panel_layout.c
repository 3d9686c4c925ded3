/* Shares out columns and rows among panels, and draws each in what it gets. A panel is measured by
 * drawing it into no scene. */
#include "towerviz/scene/panels.h"

#include "towerviz/base/text.h"

enum {
    COLUMN_GAP = 3,
    MOST_COLUMNS = 3,
    MOST_TABLE_COLUMNS = 8,
    MOST_CELL_WIDTH = 40,
    MOST_EXTRA_GAP = 4,
    LEAST_PAGED_ROWS = 5,
    LEAST_PROSE_ROWS = 3,
    ROWS_BESIDE_CODE = 4, /* at least, for the variables and the frontier */
    METER_LEAST_WIDTH = 4,
};

static int column_count(struct rect area) {
    return clamp_int((area.width + COLUMN_GAP) / (PANEL_MIN_WIDTH + COLUMN_GAP), 1, MOST_COLUMNS);
}

static int column_width(struct rect area) {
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

static int width_of(const char *text) {
    return text ? text_width(span_of(text)) : 0;
}

static int swatch_width(const struct panel_cell *cell) {
    return cell->swatch.label ? max_int(width_of(cell->swatch.label), 1) + 2 : 0;
}

/* Characters have only brackets to show a badge with. */
static struct phrase spelt(const struct panel_cell *cell) {
    return phrase_of(cell->badge == BADGE_FRESH ? "‹%s›%s" : "%s%s", cell->text,
                     cell->detail ? cell->detail : "");
}

static int cell_width(const struct panel_cell *cell) {
    return width_of(cell->name) + (cell->name != NULL) + swatch_width(cell) +
           (cell->swatch.label && *cell->text) + width_of(spelt(cell).text);
}

/* As many whole words as there is room for, and how many are left. */
static void draw_words(const struct panel_cell *cell, struct rect *line, struct scene *scene) {
    size_t left = cell->words;
    for (struct span rest = span_of(cell->text); left > 0; left--) {
        const struct span word = span_take_word(&rest, " ");
        const size_t after = left > 1 ? phrase_of(" %zu more", left - 1).length : 0;
        if (word.length == 0 ||
            (int)(word.length + min_size(after, rest.length ? rest.length : after)) > line->width)
            break;
        scene_text(scene, line, cell->style, word);
        rect_cut_left(line, 1);
    }
    if (left > 0)
        scene_print(scene, line, style_of(ROLE_FAINT), "%zu more", left);
}

/* As a book draws one item of a queue. It takes the gap to the next one too. */
static void draw_box(const struct panel_cell *cell, struct rect *line, struct scene *scene) {
    const struct phrase label = phrase_of(cell->detail ? "%s: %s" : "%s", cell->text, cell->detail);
    scene_node(
        scene, rect_cut_left(line, width_of(spelt(cell).text) + 1),
        (struct node){{cell->style, .label = scene_keep(scene, span_of(label.text))}, .id = NO_ID});
}

static void draw_rule(struct rect line, bool is_heavy, struct scene *scene) {
    if (scene && scene->is_picture)
        scene_share(scene, ITEM_RULE, line,
                    is_heavy ? style_bold(ROLE_PLAIN) : style_of(ROLE_FAINT), (struct share){0});
}

static void draw_cell(const struct panel_cell *cell, struct rect *line, struct scene *scene) {
    if (cell->name)
        scene_print(scene, line, style_of(ROLE_FAINT), "%s ", cell->name);
    if (cell->swatch.label)
        scene_swatch(scene, line, swatch_width(cell), cell->swatch);
    if (cell->words > 0)
        draw_words(cell, line, scene);
    else if (scene->is_picture && (cell->badge || cell->style.role >= ROLE_TERRITORY) &&
             !cell->swatch.label)
        draw_box(cell, line, scene);
    else
        scene_text(scene, line, cell->style, span_of(spelt(cell).text));
}

static void draw_heading(const struct panel *panel, struct rect *area, struct scene *scene) {
    struct rect line = rect_cut_top(area, panel->heading != NULL);
    if (scene && panel->heading)
        scene_text(scene, &line,
                   panel->kind == PANEL_LIST ? style_bold(ROLE_PLAIN) : style_of(ROLE_FAINT),
                   span_of(panel->heading));
    if (scene && panel->remark)
        scene_print(scene, &line, style_of(ROLE_FAINT), "%c %s", scene->is_picture ? ' ' : ',',
                    panel->remark);
}

/* The functions below cut the rows that they use off `area`. */

static void draw_prose(const struct panel *panel, struct rect *area, struct scene *scene) {
    const size_t total = max_size(panel->total, panel->count);
    size_t done = 0;
    for (; done < panel->count; done++) {
        const struct panel_cell *cell = &panel->cells[done];
        const int rows = text_count_lines(text_fit(span_of(cell->text), area->width * area->height),
                                          area->width);
        if (panel->total > 0 && done > 0 && rows + (done + 1 < total) > area->height)
            break;
        if (scene)
            scene_paragraph(scene, area, cell->style, cell->text);
        else
            rect_cut_top(area, rows);
    }
    struct rect line = rect_cut_top(area, done < total);
    if (scene)
        scene_print(scene, &line, style_of(ROLE_FAINT), "%zu more: move the cursor there",
                    total - done);
}

/* A picture's letters are narrower than their columns, so a path is set a row at a time. */
struct run {
    struct phrase text;
    struct style style;
    struct rect room;
};

static void end_run(struct run *run, struct scene *scene) {
    if (run->text.length > 0)
        scene_text(scene, &run->room, run->style, span_of(run->text.text));
    *run = (struct run){0};
}

/* False for a cell that is drawn by itself. */
static bool add_to_run(struct run *run, const struct panel *panel, const struct panel_cell *cell,
                       struct rect room, struct scene *scene) {
    if (!scene->is_picture || panel->kind != PANEL_LIST || cell->style.role != ROLE_ACCENT)
        return false;
    if (run->text.length == 0 || room.y != run->room.y) {
        end_run(run, scene);
        *run = (struct run){.style = cell->style, .room = room};
    }
    run->room.width = room.x + room.width - run->room.x;
    phrase_add(&run->text, "%s%s", run->text.length > 0 ? " " : "", spelt(cell).text);
    return true;
}

static void draw_words_of(const struct panel *panel, struct rect *area, struct scene *scene) {
    const size_t total = max_size(panel->total, panel->count);
    const int gap = panel->kind == PANEL_FACTS && panel->rows == 0 ? 2 : 1;
    struct rect line = {0};
    struct run run = {0};
    size_t done = 0;
    for (; done < panel->count; done++) {
        const struct panel_cell *cell = &panel->cells[done];
        const int width = panel->kind == PANEL_KEY ? PANEL_MIN_WIDTH / 2 : cell_width(cell);
        if ((done == 0 || cell->starts_row || width > line.width ||
             (panel->kind == PANEL_KEY && done % 2 == 0)) &&
            area->height > 0)
            line = rect_cut_top(area, 1);
        const bool is_last_row = area->height == 0 || done + 1 == panel->count;
        const int after = panel->kind == PANEL_LIST && done + 1 < total && is_last_row
                              ? (int)phrase_of(" +%zu", total - done - 1).length
                              : 0;
        const bool has_whole_row = panel->kind == PANEL_FACTS && line.width == area->width;
        if (width + after > line.width && done > 0 && area->height == 0 && !has_whole_row)
            break;
        struct rect room = rect_cut_left(&line, width + (panel->kind == PANEL_KEY ? 0 : gap));
        if (scene && !add_to_run(&run, panel, cell, room, scene))
            draw_cell(cell, &room, scene);
    }
    end_run(&run, scene);
    if (scene && panel->kind == PANEL_LIST && done < total)
        scene_print(scene, &line, style_of(ROLE_ACCENT), "+%zu", total - done);
}

static void draw_code(const struct panel *panel, struct rect *area, struct scene *scene) {
    const int count = (int)panel->count;
    const int first = clamp_int((int)panel->focus - area->height / 2, 0, count - area->height);
    for (int i = first; i < count && area->height > 0; i++) {
        const struct panel_cell *cell = &panel->cells[i];
        struct rect line = rect_cut_top(area, 1);
        if (scene) {
            scene_fill(scene, line, cell->style);
            scene->setting = SET_AS_CODE;
            scene_print(scene, &line, cell->style, "%s%s",
                        cell->style.role == ROLE_SELECTED && !scene->is_picture ? "›" : " ",
                        cell->text);
            scene->setting = SET_AS_LINE;
        }
    }
}

struct table_shape {
    size_t rows; /* without the titles and the footer */
    bool has_titles;
    int widths[MOST_TABLE_COLUMNS];
    int spare;       /* columns */
    int gap, widest; /* of the cells that are not titles */
};

static struct table_shape shape_of(const struct panel *panel, int width) {
    struct table_shape shape = {.has_titles = !panel->heading};
    shape.rows = panel->count / panel->columns - shape.has_titles - panel->has_footer;
    for (size_t i = 0; i < panel->count; i++) {
        const int own = min_int(cell_width(&panel->cells[i]), MOST_CELL_WIDTH);
        shape.widths[i % panel->columns] = max_int(shape.widths[i % panel->columns], own);
        shape.widest = i >= panel->columns ? max_int(shape.widest, own) : 0;
    }
    int total = 0;
    for (size_t column = 0; column < panel->columns; column++)
        total += shape.widths[column];
    shape.gap = total + 2 * ((int)panel->columns - 1) <= width ? 2 : 1;
    /* The widest column gives way first. */
    for (total += shape.gap * ((int)panel->columns - 1); total > max_int(width, 0); total--) {
        int *widest = shape.widths;
        for (int *each = shape.widths; each < shape.widths + panel->columns; each++)
            widest = *each >= *widest ? each : widest;
        --*widest;
    }
    shape.spare = max_int(width - total, 0);
    return shape;
}

static void draw_aligned(const struct panel_cell *cell, struct rect room, bool to_the_right,
                         struct scene *scene) {
    if (cell->style.role == ROLE_SELECTED)
        scene_fill(scene, room, cell->style);
    rect_cut_left(&room, to_the_right ? max_int(room.width - cell_width(cell), 0) : 0);
    draw_cell(cell, &room, scene);
}

static void draw_row(const struct panel *panel, const struct table_shape *shape, size_t row,
                     struct rect line, struct scene *scene) {
    const struct panel_cell *cell = &panel->cells[row * panel->columns];
    draw_rule(line, row == 0 && shape->has_titles, scene);
    for (size_t column = 0; scene && column < panel->columns; column++, cell++) {
        const bool fills = column + 1 == panel->columns && !cell->is_number;
        draw_aligned(cell, rect_cut_left(&line, fills ? line.width : shape->widths[column]),
                     cell->is_number, scene);
        rect_cut_left(&line, column + 1 < panel->columns ? shape->gap : 1);
        if (cell->share > 0 && line.width >= METER_LEAST_WIDTH)
            scene_share(scene, ITEM_METER, line, panel->cells[row * panel->columns].swatch.style,
                        (struct share){0, cell->share});
    }
}

/* With short cells a table can lie on its side, as arrays are drawn. */
static int items_across(const struct panel *panel, const struct table_shape *shape, int width,
                        int *titles) {
    *titles = 0;
    for (size_t column = 0; column < panel->columns; column++)
        *titles = max_int(*titles, width_of(panel->cells[column].text));
    return max_int(1, (width - *titles) / (shape->widest + 1));
}

static int rows_on_its_side(const struct panel *panel, const struct table_shape *shape, int width) {
    if (panel->is_paged || !shape->has_titles || panel->total > shape->rows)
        return INT16_MAX;
    return divide_up((int)shape->rows, items_across(panel, shape, width, &(int){0})) *
               ((int)panel->columns + 1) -
           1;
}

static void draw_on_its_side(const struct panel *panel, const struct table_shape *shape,
                             struct rect *area, struct scene *scene) {
    int titles = 0;
    const size_t across = (size_t)items_across(panel, shape, area->width, &titles);
    for (size_t first = 0; first < shape->rows; first += across, rect_cut_top(area, 1)) {
        for (size_t column = 0; column < panel->columns; column++) {
            struct rect line = rect_cut_top(area, 1);
            draw_rule(line, column == 0, scene);
            draw_aligned(&panel->cells[column], rect_cut_left(&line, titles), false, scene);
            for (size_t row = first; row < min_size(first + across, shape->rows); row++)
                draw_aligned(&panel->cells[(row + 1) * panel->columns + column],
                             rect_cut_left(&line, shape->widest + 1), true, scene);
        }
    }
}

static enum importance importance_of(const struct panel *panel, const struct table_shape *shape,
                                     size_t row) {
    return panel->cells[(row + shape->has_titles) * panel->columns].importance;
}

/* All rows that are more important than `least`, and of its equals `count` from the `first` on. */
struct row_choice {
    enum importance least;
    size_t first, count;
};

/* Among equals it takes those round the focus. */
static struct row_choice choose_rows(const struct panel *panel, const struct table_shape *shape,
                                     size_t count) {
    for (enum importance least = IMPORTANCE_TOP;; least--) {
        size_t equals = 0;
        int above_focus = 0;
        for (size_t row = 0; row < shape->rows; row++) {
            equals += importance_of(panel, shape, row) == least;
            above_focus += importance_of(panel, shape, row) == least && row < panel->focus;
        }
        if (equals >= count) {
            const int first = clamp_int(above_focus - (int)count / 2, 0, (int)(equals - count));
            return (struct row_choice){least, (size_t)first, count};
        }
        count -= equals;
    }
}

static void draw_chosen_rows(const struct panel *panel, const struct table_shape *shape,
                             struct row_choice choice, struct rect *area, struct scene *scene) {
    for (size_t row = 0, equals = 0; row < shape->rows; row++) {
        const enum importance importance = importance_of(panel, shape, row);
        const bool is_within = equals >= choice.first && equals < choice.first + choice.count;
        if (importance > choice.least || (importance == choice.least && is_within))
            draw_row(panel, shape, row + shape->has_titles, rect_cut_top(area, 1), scene);
        equals += importance == choice.least;
    }
}

/* Returns how many rows it shows, if that is not all. */
static size_t draw_table(const struct panel *panel, struct rect *area, struct scene *scene) {
    struct table_shape shape = shape_of(panel, area->width);
    const size_t total = max_size(panel->total, shape.rows);
    const int room = area->height - shape.has_titles - panel->has_footer;
    if (scene && (int)total > room &&
        rows_on_its_side(panel, &shape, area->width) <= area->height) {
        draw_on_its_side(panel, &shape, area, scene);
        return 0;
    }
    const bool is_partial = total > min_size(shape.rows, (size_t)max_int(room, 0));
    const size_t count = min_size(shape.rows, (size_t)max_int(room - is_partial, 0));
    const struct row_choice choice = choose_rows(panel, &shape, count);
    if (scene && scene->is_picture && !panel->is_paged) /* its rules run across the whole width */
        shape.gap += min_int(shape.spare / (int)panel->columns, MOST_EXTRA_GAP);
    if (shape.has_titles)
        draw_row(panel, &shape, 0, rect_cut_top(area, 1), scene);
    draw_chosen_rows(panel, &shape, choice, area, scene);
    if (panel->has_footer)
        draw_row(panel, &shape, shape.rows + shape.has_titles, rect_cut_top(area, 1), scene);
    struct rect line = rect_cut_top(area, is_partial);
    if (scene && panel->is_paged)
        panel_draw_pager(scene, line, panel->first + choice.first, count, total);
    else if (scene)
        scene_print(scene, &line, style_of(ROLE_FAINT), "%zu of %zu rows", count, total);
    return is_partial ? count : 0;
}

static size_t draw_panel(const struct panel *panel, struct rect *area, struct scene *scene) {
    draw_heading(panel, area, scene);
    if (panel->kind == PANEL_TABLE)
        return draw_table(panel, area, scene);
    (panel->kind == PANEL_PROSE  ? draw_prose
     : panel->kind == PANEL_CODE ? draw_code
                                 : draw_words_of)(panel, area, scene);
    return 0;
}

/* The rows that a panel asks for, and the column and rows that it gets. */
struct place {
    int least, wanted;
    int column, rows;
};

static struct place measure(const struct panel *panel, struct rect area) {
    const int plenty = 1 << 8;
    struct rect rest = {0, 0, column_width(area), plenty};
    draw_panel(panel, &rest, NULL);
    struct place place = {.wanted = panel->rows > 0 ? panel->rows : plenty - rest.height};
    place.least = place.wanted;
    if (panel->kind == PANEL_PROSE || panel->kind == PANEL_LIST || panel->kind == PANEL_FACTS)
        place.least = min_int(place.wanted, panel->kind == PANEL_PROSE ? LEAST_PROSE_ROWS : 2);
    if (panel->kind == PANEL_CODE)
        place.least =
            min_int(place.wanted, area.height - (column_count(area) > 1 ? 0 : ROWS_BESIDE_CODE));
    if (panel->kind == PANEL_TABLE && place.wanted > area.height / 2) {
        const struct table_shape shape = shape_of(panel, rest.width);
        place.wanted = min_int(place.wanted, rows_on_its_side(panel, &shape, rest.width));
        place.least = place.wanted <= area.height / 2 ? place.wanted
                                                      : min_int(place.wanted, LEAST_PAGED_ROWS);
    }
    place.least = clamp_int(place.least, place.wanted > 0, area.height);
    return place;
}

static void admit(struct place *place, int *free_rows, int columns, int gap) {
    for (int column = 1; column < columns; column++)
        if (free_rows[column] > free_rows[place->column])
            place->column = column;
    place->rows = place->least + gap <= free_rows[place->column] ? place->least : 0;
    free_rows[place->column] -= place->rows > 0 ? place->rows + gap : 0;
}

/* Hands out one row a panel, and says whether any took one. */
static bool grow(struct place *places, size_t count, int *free_rows) {
    bool grew = false;
    for (struct place *place = places; place < places + count; place++) {
        if (place->rows > 0 && place->rows < place->wanted && free_rows[place->column] > 0) {
            place->rows++;
            free_rows[place->column]--;
            grew = true;
        }
    }
    return grew;
}

/* Under a wide figure a listing runs on into the next column. */
static void break_code(struct panel *code, struct rect *area, struct scene *scene) {
    const size_t rows = (size_t)area->height;
    if (code->kind != PANEL_CODE || column_count(*area) < 2 || code->count <= rows ||
        code->count > 2 * rows)
        return;
    struct rect column = rect_cut_left(area, column_width(*area));
    rect_cut_left(area, COLUMN_GAP);
    draw_code(&(struct panel){.cells = code->cells, .count = rows}, &column, scene);
    *code = (struct panel){PANEL_CODE, .rows = (int)(code->count - rows),
                           .focus = code->focus - min_size(code->focus, rows),
                           .cells = code->cells + rows, .count = code->count - rows};
}

void panels_draw(struct panels *panels, struct rect area, struct scene *scene) {
    struct place places[MOST_PANELS];
    int free_rows[MOST_COLUMNS];
    if (rect_is_empty(area) || panels->count == 0)
        return;
    break_code(&panels->items[0], &area, scene);
    /* A lone paragraph takes the whole width. */
    if (panels->count == 1 && panels->items[0].kind == PANEL_PROSE) {
        draw_panel(&panels->items[0], &area, scene);
        return;
    }
    /* A long listing leaves no blank rows between panels. */
    const int gap = panels->items[0].kind != PANEL_CODE || column_count(area) > 1 ||
                    (int)panels->items[0].count + ROWS_BESIDE_CODE + 2 <= area.height;
    struct rect columns[MOST_COLUMNS];
    for (int i = 0; i < MOST_COLUMNS; i++) {
        free_rows[i] = area.height + gap;
        columns[i] = (struct rect){area.x + i * (column_width(area) + COLUMN_GAP), area.y,
                                   column_width(area), area.height};
    }
    for (size_t i = 0; i < panels->count; i++)
        places[i] = measure(&panels->items[i], area);
    for (int rank = 0; rank < MOST_PANELS; rank++)
        for (size_t i = 0; i < panels->count; i++)
            if (panels->items[i].rank == rank)
                admit(&places[i], free_rows, column_count(area), gap);
    while (grow(places, panels->count, free_rows))
        continue;
    panels->page_rows = 0;
    for (size_t i = 0; i < panels->count; i++) {
        if (places[i].rows == 0)
            continue;
        struct rect room = rect_cut_top(&columns[places[i].column], places[i].rows);
        rect_cut_top(&columns[places[i].column], gap);
        /* The shorter of two paged tables sets the pace, so that turning skips a row of neither. */
        const size_t shown = draw_panel(&panels->items[i], &room, scene);
        if (panels->items[i].is_paged && shown > 0 &&
            (panels->page_rows == 0 || shown < panels->page_rows))
            panels->page_rows = shown;
    }
}
