/* Finds room on paper for the parts of a worksheet. A sheet and its key are laid out alike.
 * Lengths are in millimetres. */
#include "formats.h"
#include "towerviz/base/text.h"
#include "towerviz/lessons/worksheet.h"

#include <math.h>
#include <string.h>

enum {
    PENCIL_CELL = 7, /* the smallest that can be written in */
    LARGEST_CELL = 13,
    MOST_GRIDS = 6,
    MOST_LIST_COLUMNS = 4,
    MANY_LISTS = 12, /* more are set in smaller type */
    LABEL_HEIGHT = 6,
    BLANK_HEIGHT = 9,
    LEAST_BLANK_WIDTH = 14,
    STEP_WIDTH = 14,
    TAKEN_WIDTH = 24,
    LEAST_ROWS = 3, /* of a table, at the foot of a page */
    LEAST_FIGURE = 60,
    USUAL_FIGURE = 85, /* above a table that could use all the room */
};

static const double handwriting = 3.2; /* the width of a character */

struct page {
    struct printing *paper;
    struct painter *painter;
    struct frames *frames;
    bool with_answers;
};

/* It would mislead, so it counts as too large for any page. */
static bool is_cut_off(struct phrase text) {
    return text.length + 1 == PHRASE_SIZE;
}

/* A grid's size in cells, rulers and all. */
static struct box cells_of(const struct scene *scene, int cells_per_pixel) {
    double cell = 1; /* in columns */
    for (const struct item *item = scene->items; item && item < scene->items + scene->count; item++)
        if (item->kind == ITEM_GRID)
            cell = item->grid.tile_width * item->placement.size / cells_per_pixel;
    return (struct box){0, 0, scene->area.width / cell, scene->area.height * 2 / cell};
}

static double cell_in(struct box box, struct box cells) {
    return fmin(LARGEST_CELL, fmin(box.width / cells.width, box.height / cells.height));
}

static void warn_if_small(const struct page *page, double cell) {
    if (cell < PENCIL_CELL && !page->with_answers)
        warnings_add(page->frames->notes,
                     "%s: scaled to cells of %.1f mm, which is small for a pencil",
                     page->frames->name, cell);
}

/* The boxes for the owners, each with a line for its caption: the map's, and then each grid's. */
struct grids {
    int count;
    struct box boxes[MOST_GRIDS];
    double cell; /* the side of a cell in each grid */
};

static double cell_under_caption(struct box box, struct box cells) {
    box_cut_top(&box, LINE_HEIGHT);
    return cell_in(box, cells);
}

/* As many grids as fit with cells that a pencil can write in; or else a small map and one grid. */
static struct grids lay_out_grids(struct box room, struct box cells, int most) {
    for (int count = most; count >= 2; count--) {
        struct grids best = {.count = count};
        for (int columns = 1; columns <= count; columns++) {
            const int rows = divide_up(count, columns);
            const double cell = cell_under_caption(slot_of(room, columns, rows, 0), cells);
            for (int i = 0; cell > best.cell && i < count; i++)
                best.boxes[i] = slot_of(room, columns, rows, i);
            best.cell = fmax(best.cell, cell);
        }
        if (best.cell >= PENCIL_CELL)
            return best;
    }
    const struct box map = slot_of(room, 1, 3, 0);
    box_cut_top(&room, map.height + GAP);
    return (struct grids){2, {map, room}, cell_under_caption(room, cells)};
}

static void paint_captioned(struct page *page, const struct scene *scene, const char *caption,
                            struct box box, double most_height) {
    paint_prose(page->painter, box_cut_top(&box, LINE_HEIGHT), LINE_HEIGHT, style_bold(ROLE_PLAIN),
                span_of(caption));
    box.height = fmin(box.height, most_height);
    paint_scene(page->painter, scene, box);
}

static const struct scene *draw_tick(struct frames *frames, uint32_t tick) {
    frames->storyboard.stills[0] = player_still_of_tick(frames->player, tick);
    return frames_draw_small(frames, 0);
}

static void ask_for_owners(struct page *page) {
    struct frames *frames = page->frames;
    const struct problem *problem = player_problem(frames->player);
    print_paragraph(page->paper, style_of(ROLE_PLAIN), problem->task);
    const struct scene *map = draw_tick(frames, 0);
    const struct box cells = cells_of(map, frames->cells_per_pixel);
    const struct grids grids = lay_out_grids(
        page->paper->room, cells, max_int((int)min_size(problem->last_tick + 1, MOST_GRIDS), 2));
    warn_if_small(page, grids.cell);
    for (int i = 0; i < grids.count; i++) {
        const bool is_last = i == grids.count - 1;
        const uint32_t tick = is_last ? problem->last_tick : (uint32_t)i;
        const struct phrase caption =
            is_last ? phrase_of("At the end") : phrase_of("After tick %d", i);
        page->painter->for_pencil = i > 0;
        paint_captioned(page, draw_tick(frames, page->with_answers ? tick : 0),
                        i == 0 ? "The map" : caption.text, grids.boxes[i],
                        grids.cell * cells.height);
    }
}

static void paint_field(const struct page *page, struct box *row, double width, struct style style,
                        const char *text) {
    print_field(page->paper, row, width, LINE_HEIGHT, style, text);
}

static void paint_answer(const struct page *page, struct box *row, double width,
                         struct phrase answer) {
    paint_field(page, row, width, style_of(ROLE_PLAIN), page->with_answers ? answer.text : "");
}

static double room_to_write(struct phrase text) {
    return is_cut_off(text) ? INFINITY : text_width(span_of(text.text)) * handwriting + 2 * PADDING;
}

/* The sizes of a table. None depends on a single answer, which it would give away. */
struct table {
    int count, across; /* blanks in all, and in a row */
    double width, row_height;
    double height; /* with its heading */
};

static struct table measure_table(const struct worksheet *sheet, enum question question,
                                  double width) {
    struct table table = {(int)worksheet_count_blanks(sheet), 1, LEAST_BLANK_WIDTH, BLANK_HEIGHT,
                          0};
    double longest = 0;
    for (int i = 0; i < table.count; i++) {
        const struct blank blank = worksheet_blank(sheet, (size_t)i);
        table.width =
            fmax(table.width, fmax(room_to_write(blank.label), room_to_write(blank.answer)));
        longest = fmax(longest, room_to_write(blank.rest));
    }
    if (asks_step_by_step(question)) {
        table.width = fmin(fmax(table.width, TAKEN_WIDTH), width / 3);
        table.row_height =
            fmax(BLANK_HEIGHT, PENCIL_CELL * ceil(longest / (width - STEP_WIDTH - table.width)));
        table.height = LABEL_HEIGHT + table.count * table.row_height;
    } else if (question == ASK_PATH) {
        table.row_height =
            fmax(BLANK_HEIGHT, PENCIL_CELL * ceil(table.width / (width - TAKEN_WIDTH)));
        table.height = (table.count - 1) * BLANK_HEIGHT + table.row_height;
    } else if (table.count > 0) {
        const int bands = divide_up(table.count, max_int((int)(width / table.width), 1));
        table.across = divide_up(table.count, bands);
        table.width = fmin(width / table.across, 2 * table.width);
        table.height = bands * (LABEL_HEIGHT + BLANK_HEIGHT + PADDING);
    }
    return table;
}

static void paint_steps(struct page *page, const struct worksheet *sheet, struct table table) {
    for (int i = 0; i < table.count; i++) {
        if (printing_need(page->paper, i == 0 ? LABEL_HEIGHT + LEAST_ROWS * table.row_height
                                              : table.row_height) ||
            i == 0) {
            struct box row = printing_take(page->paper, LABEL_HEIGHT);
            paint_field(page, &row, STEP_WIDTH, style_of(ROLE_PLAIN), "Step");
            paint_field(page, &row, table.width, style_of(ROLE_PLAIN),
                        worksheet_answer_heading(sheet));
            paint_field(page, &row, row.width, style_of(ROLE_PLAIN),
                        worksheet_rest_heading(sheet).text);
        }
        const struct blank blank = worksheet_blank(sheet, (size_t)i);
        struct page shown = *page;
        shown.with_answers |= strcmp(blank.label.text, "0") == 0; /* the example */
        struct box row = printing_take(page->paper, table.row_height);
        paint_field(page, &row, STEP_WIDTH, style_bold(ROLE_PLAIN), blank.label.text);
        paint_answer(&shown, &row, table.width, blank.answer);
        paint_answer(&shown, &row, row.width, blank.rest);
    }
}

static void paint_path(struct page *page, const struct worksheet *sheet, struct table table) {
    for (int i = 0; i < table.count; i++) {
        const struct blank blank = worksheet_blank(sheet, (size_t)i);
        struct box row =
            printing_take(page->paper, i + 1 == table.count ? table.row_height : BLANK_HEIGHT);
        paint_field(page, &row, TAKEN_WIDTH, style_bold(ROLE_PLAIN), blank.label.text);
        paint_answer(page, &row, row.width, blank.answer);
    }
}

/* As arrays are drawn: a row of names over a row of blanks. */
static void paint_nodes(struct page *page, const struct worksheet *sheet, struct table table) {
    for (int first = 0; first < table.count; first += table.across) {
        printing_need(page->paper, LABEL_HEIGHT + BLANK_HEIGHT);
        struct box labels = box_cut_top(&page->paper->room, LABEL_HEIGHT);
        struct box answers = box_cut_top(&page->paper->room, BLANK_HEIGHT);
        box_cut_top(&page->paper->room, PADDING);
        for (int i = first; i < min_int(first + table.across, table.count); i++) {
            const struct blank blank = worksheet_blank(sheet, (size_t)i);
            paint_field(page, &labels, table.width, style_bold(ROLE_PLAIN), blank.label.text);
            paint_answer(page, &answers, table.width, blank.answer);
        }
    }
}

struct lists {
    int count, columns;
    double line_height, row_height, height;
};

static struct lists measure_lists(const struct page *page, const struct worksheet *sheet) {
    struct lists lists = {.count = (int)worksheet_count_lists(sheet)};
    const double small_line_height = 3.6;
    lists.line_height = lists.count > MANY_LISTS ? small_line_height : LINE_HEIGHT;
    double widest = 0;
    for (int i = 0; i < lists.count; i++) {
        const struct phrase list = worksheet_list(sheet, (size_t)i);
        const struct box extent = prose_extent(page->painter, page->paper->room.width,
                                               lists.line_height, false, span_of(list.text));
        widest = fmax(widest, extent.width);
        lists.row_height = is_cut_off(list) ? INFINITY : fmax(lists.row_height, extent.height);
    }
    lists.columns =
        clamp_int((int)((page->paper->room.width + GAP) / (widest + GAP)), 1, MOST_LIST_COLUMNS);
    lists.height =
        lists.count > 0
            ? LINE_HEIGHT + divide_up(lists.count, lists.columns) * lists.row_height + GAP
            : 0;
    return lists;
}

static void paint_lists(struct page *page, const struct worksheet *sheet, struct lists lists) {
    if (lists.count == 0)
        return;
    struct box box = printing_take(page->paper, lists.height);
    const int rows = divide_up(lists.count, lists.columns);
    paint_prose(page->painter, box_cut_top(&box, LINE_HEIGHT), LINE_HEIGHT, style_bold(ROLE_PLAIN),
                span_of("Lists of neighbours"));
    for (int i = 0; i < lists.count; i++) {
        struct box entry = slot_of(box, lists.columns, 1, i / rows);
        entry.y += i % rows * lists.row_height;
        entry.height = lists.row_height;
        paint_prose(page->painter, entry, lists.line_height, style_of(ROLE_PLAIN),
                    span_of(worksheet_list(sheet, (size_t)i).text));
    }
}

/* In at most this height. A grid that is written in may have the map with its costs before it. */
static void paint_figures(struct page *page, const struct worksheet *sheet, bool is_written_in,
                          double height) {
    struct scene *scene = &page->frames->scene;
    const bool has_map = worksheet_draw(sheet, FIGURE_GIVEN, scene);
    const enum sheet_figure own = page->with_answers ? FIGURE_SOLVED : FIGURE_BLANK;
    struct box box = {page->paper->room.x, page->paper->room.y, page->paper->room.width, height};
    page->painter->for_pencil = true;
    if (has_map) {
        const struct box cells = cells_of(scene, 1);
        const struct grids grids = lay_out_grids(box, cells, 2);
        paint_captioned(page, scene, "The costs", grids.boxes[0], grids.cell * cells.height);
        worksheet_draw(sheet, own, scene);
        paint_captioned(page, scene, "The answer", grids.boxes[1], grids.cell * cells.height);
        warn_if_small(page, grids.cell);
    } else if (worksheet_draw(sheet, own, scene)) {
        const struct box cells = cells_of(scene, 1);
        const double cell = cell_in(box, cells);
        paint_scene(page->painter, scene, box_cut_top(&page->paper->room, cell * cells.height));
        box_cut_top(&page->paper->room, GAP);
        if (is_written_in)
            warn_if_small(page, cell);
    }
}

static bool ask(struct page *page, const struct worksheet *sheet, enum question question,
                struct error *error) {
    print_paragraph(page->paper, style_of(ROLE_PLAIN), worksheet_rules(sheet).text);
    print_paragraph(page->paper, style_bold(ROLE_PLAIN), worksheet_task(sheet).text);
    box_cut_top(&page->paper->room, PADDING);
    const struct lists lists = measure_lists(page, sheet);
    const struct table table = measure_table(sheet, question, page->paper->room.width);
    const double spare = page->paper->room.height - lists.height - table.height - GAP;
    const double page_height = 240; /* that is left under a title, on any paper */
    if (fmax(lists.height, table.row_height) > page_height || isinf(table.height) ||
        is_cut_off(worksheet_rules(sheet)) || is_cut_off(worksheet_task(sheet)))
        return error_set(error, "a page has no room to ask for the %s of so large a problem",
                         question_name(question));
    /* A small figure is better than a second page, but a tiny one is not. */
    const double rest = page->paper->room.height - lists.height - GAP;
    paint_figures(page, sheet, table.count == 0,
                  spare >= LEAST_FIGURE
                      ? (asks_step_by_step(question) ? fmin(spare, USUAL_FIGURE) : spare)
                  : rest >= LEAST_FIGURE ? fmin(rest, 2 * USUAL_FIGURE)
                                         : USUAL_FIGURE);
    paint_lists(page, sheet, lists);
    if (asks_step_by_step(question))
        paint_steps(page, sheet, table);
    else
        (question == ASK_PATH ? paint_path : paint_nodes)(page, sheet, table);
    return true;
}

bool pages_add_worksheet(struct printing *paper, struct frames *frames, bool with_answers,
                         struct error *error) {
    struct problem *problem = player_problem(frames->player);
    enum question question = ASK_OWNERS;
    if (!question_choose(problem,
                         frames->job->homework
                             ? question_name(problem_trace(problem) ? ASK_STEPS : ASK_OWNERS)
                             : frames->job->question,
                         &question, error))
        return false;
    struct page page = {paper, paper->painter, frames, with_answers};
    printing_begin(paper, frames->job->paper,
                   phrase_of("%s%s",
                             frames->job->title ? frames->job->title : player_title(frames->player),
                             with_answers ? ": answers" : ""));
    bool is_asked = true;
    if (question == ASK_OWNERS) {
        ask_for_owners(&page);
    } else {
        struct worksheet *sheet = worksheet_new(problem, question, error);
        is_asked = sheet && ask(&page, sheet, question, error);
        worksheet_free(sheet);
    }
    printing_end(paper);
    return is_asked;
}
