/* A handout has a page for each map, or two: the figure, the code and the table of steps. With
 * ticks picked, it has a frame for each. Lengths are in millimetres. */
#include "formats.h"
#include "towerviz/player/window.h"

#include <math.h>
#include <string.h>

enum {
    SMALL_LINE_HEIGHT = 4,
    MOST_FRAMES = 60,
    MOST_ROWS = 30, /* of the table; so many fit on two pages */
    FRAME_HEIGHT = 70,
    LEGEND_HEIGHT = 15,
    CODE_WIDTH = 62,
    CODE_HEIGHT = 56,
    STEP_WIDTH = 17,
    LIST_WIDTH = 48,
    MOST_LINES_A_ROW = 3,
};

/* The table and the captions say which step it is. */
static struct phrase bare_sentence(struct player *player) {
    struct phrase sentence = player_sentence(player);
    const char *colon = strchr(sentence.text, ':');
    const bool has_number = colon && (span_starts_with(span_of(sentence.text), span_of("Tick ")) ||
                                      span_starts_with(span_of(sentence.text), span_of("Step ")));
    return has_number ? phrase_of("%s", colon + 2) : sentence;
}

static void print_frame(struct printing *page, struct frames *frames, int index, struct box box,
                        bool has_sentence) {
    const struct scene *frame = frames_draw_small(frames, index);
    const double words = has_sentence ? MOST_LINES_A_ROW * SMALL_LINE_HEIGHT : 0;
    paint_prose(page->painter, box_cut_top(&box, LINE_HEIGHT), SMALL_LINE_HEIGHT,
                style_bold(ROLE_PLAIN), span_of(player_step_name(frames->player).text));
    paint_scene(page->painter, frame,
                box_cut_top(&box, fmin(box.height - words, box.width * aspect_of(frame))));
    if (has_sentence)
        paint_prose(page->painter, (struct box){box.x, box.y + 1, box.width, words},
                    SMALL_LINE_HEIGHT, style_of(ROLE_PLAIN),
                    span_of(bare_sentence(frames->player).text));
}

static void print_frames(struct printing *page, struct frames *frames) {
    const double wide_aspect = 0.55;
    const int count = frames_choose(frames, MOST_FRAMES);
    const double aspect = aspect_of(frames_draw_small(frames, 0));
    const int columns = aspect < wide_aspect || count == 1 ? 1 : 2;
    const double height = count == 1 ? page->room.height - 2 * LINE_HEIGHT - GAP : FRAME_HEIGHT;
    struct box row = {0};
    for (int i = 0; i < count; i++) {
        if (i % columns == 0)
            row = printing_take(page, height + GAP);
        row.height = height;
        print_frame(page, frames, i, slot_of(row, columns, 1, i % columns), true);
    }
}

/* Returns the width that it took at the right of the box. */
static double print_code(struct printing *page, struct frames *frames, struct box box) {
    struct panels panels;
    player_fill_panels(frames->player, true, &panels, &frames->scene);
    const struct panel *code = &panels.items[0];
    if (panels.count == 0 || code->kind != PANEL_CODE)
        return 0;
    const double row = fmin(SMALL_LINE_HEIGHT, box.height / (double)code->count);
    for (size_t i = 0; i < code->count; i++)
        page->painter->text(
            page->painter,
            (struct vector){box.x + box.width - CODE_WIDTH + GAP, box.y + ((double)i + 0.5) * row},
            span_of(code->cells[i].text), 0.8 * row, FONT_CODE,
            theme_colours(page->painter->theme, style_of(ROLE_PLAIN)).text);
    return CODE_WIDTH;
}

static bool has_large_figures(struct player *player) {
    return player_shows_one_figure(player) && figure_is_crowded(player_problem(player)->figure);
}

/* The question and the end share the first page, and the code goes with the table. */
static void print_large_figures(struct printing *page, struct frames *frames) {
    const double height = (page->room.height - LEGEND_HEIGHT) / 2;
    for (int i = 0; i < 2; i++)
        print_frame(page, frames, i, printing_take(page, height), false);
}

/* The question beside the code, and under them the end. */
static void print_figures(struct printing *page, struct frames *frames) {
    struct player *player = frames->player;
    frames->storyboard.stills[0] = (struct still){0};
    frames->storyboard.stills[1] = player_still_of_tick(player, UINT64_MAX);
    frames->storyboard.count = 2;
    /* Two runs side by side need the whole width, and the code mode's frames have the code. */
    const bool is_plain = player_shows_one_figure(player);
    if (has_large_figures(player)) {
        print_large_figures(page, frames);
        return;
    }
    struct box top = printing_take(page, FRAME_HEIGHT);
    top.width -= is_plain ? print_code(page, frames, top) : 0;
    if (is_plain && aspect_of(frames_draw_small(frames, 0)) * top.width > 2 * top.height) {
        print_frame(page, frames, 0, slot_of(top, 2, 1, 0), false);
        print_frame(page, frames, 1, slot_of(top, 2, 1, 1), false);
    } else {
        if (is_plain && frames->storyboard.stills[1].position > 0) {
            print_frame(page, frames, 0, top, false);
            top.y = printing_take(page, FRAME_HEIGHT).y;
        }
        print_frame(page, frames, 1, top, false);
    }
    box_cut_top(&page->room, GAP);
}

/* What is in the step's queue, stack or heap. Returns what that is called, or nothing. */
static struct phrase list_frontier(struct frames *frames, struct phrase *items) {
    struct panels panels;
    player_fill_panels(frames->player, false, &panels, &frames->scene);
    for (const struct panel *list = panels.items; list < panels.items + panels.count; list++) {
        if (list->kind != PANEL_LIST || !list->remark)
            continue;
        for (const struct panel_cell *cell = list->cells; cell < list->cells + list->count; cell++)
            phrase_add(items, cell->detail ? "%s%s (%s)" : "%s%s", cell > list->cells ? ",  " : "",
                       cell->text, cell->detail);
        phrase_add(items, "%s", list->total > list->count ? " …" : list->count > 0 ? "" : "–");
        return phrase_of("%.*s, %s", (int)strcspn(list->heading, ":"), list->heading, list->remark);
    }
    return (struct phrase){0};
}

struct row {
    struct phrase step, sentence, frontier;
};

static double height_of(const struct printing *page, const struct row *row, double list_width) {
    const double widths[] = {page->room.width - STEP_WIDTH - list_width, list_width};
    double height = SMALL_LINE_HEIGHT;
    for (size_t i = 0; i < COUNT_OF(widths) && widths[i] > 0; i++)
        height = fmax(height,
                      prose_extent(page->painter, widths[i] - 2 * PADDING, SMALL_LINE_HEIGHT, false,
                                   span_of(i == 0 ? row->sentence.text : row->frontier.text))
                          .height);
    return fmin(height, MOST_LINES_A_ROW * SMALL_LINE_HEIGHT) + 1;
}

static void print_row(struct printing *page, const struct row *row, double list_width,
                      struct style style) {
    struct box box = printing_take(page, height_of(page, row, list_width));
    print_field(page, &box, STEP_WIDTH, SMALL_LINE_HEIGHT, style, row->step.text);
    print_field(page, &box, box.width - list_width, SMALL_LINE_HEIGHT, style, row->sentence.text);
    if (list_width > 0)
        print_field(page, &box, list_width, SMALL_LINE_HEIGHT, style, row->frontier.text);
}

static void print_table(struct printing *page, struct frames *frames) {
    struct storyboard *steps = &frames->storyboard;
    if (player_shows_one_figure(
            frames->player)) /* other modes tell something else than the steps */
        player_enter(frames->player, player_problem(frames->player)->lesson->modes[0], NULL);
    player_list_stills(frames->player, MOST_ROWS, steps);
    player_show_still(frames->player, steps->stills[0]);
    const struct row heading = {
        .sentence = phrase_of(steps->omission.length > 0 ? "What happens (%s)" : "What happens",
                              steps->omission.text),
        .frontier = list_frontier(frames, &(struct phrase){0})};
    const double list_width = heading.frontier.length > 0 ? LIST_WIDTH : 0;
    struct phrase said = {0};
    for (int i = 0; i < steps->count; i++) {
        player_show_still(frames->player, steps->stills[i]);
        struct row row = {player_step_name(frames->player),
                          .sentence = bare_sentence(frames->player)};
        /* A comparison says the same for as long as it holds. */
        if (!player_shows_one_figure(frames->player) && list_width == 0 &&
            strcmp(said.text, row.sentence.text) == 0)
            continue;
        said = row.sentence;
        list_frontier(frames, &row.frontier);
        const double height = height_of(page, &row, list_width);
        if (printing_need(page, height + (i == 0 ? height_of(page, &heading, list_width) : 0)) ||
            i == 0)
            print_row(page, &heading, list_width, style_bold(ROLE_PLAIN));
        print_row(page, &row, list_width, style_of(ROLE_PLAIN));
    }
}

void pages_add_handout(struct printing *page, struct frames *frames) {
    const struct export_job *job = frames->job;
    const struct problem *problem = player_problem(frames->player);
    page->painter->min_marked_cell = PAPER_MIN_MARKED_CELL;
    page->painter->omitted_marks = false;
    printing_begin(page, job->paper, phrase_of("%s", player_title(frames->player)));
    print_paragraph(page, style_of(ROLE_ACCENT), problem->notes);
    const bool has_frames = job->tick_count > 0 || job->has_all_ticks;
    (has_frames ? print_frames : print_figures)(page, frames);
    print_paragraph(page, style_of(ROLE_FAINT),
                    page->painter->omitted_marks
                        ? "The cells are too small for marks, so they show only their colours."
                        : problem->legend);
    if (!has_frames && has_large_figures(frames->player)) {
        struct box box = printing_take(page, CODE_HEIGHT);
        box.width = CODE_WIDTH - GAP; /* which puts it at the left */
        print_code(page, frames, box);
    }
    if (!has_frames)
        print_table(page, frames);
    printing_end(page);
}
