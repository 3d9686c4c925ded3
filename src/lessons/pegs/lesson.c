/* The pegs lesson: the boards of one layer, or one board of a best game, beside a table of the
 * layers. */
#include "pegs.h"

#include "towerviz/base/text.h"
#include "towerviz/lessons/mode.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/scene/panels.h"

struct pegs_problem {
    struct problem problem;
    struct peg_search search;
};

static const struct peg_search *search_of(const struct problem *problem) {
    return &((const struct pegs_problem *)problem)->search;
}

/* What one tick did. */
struct peg_layer {
    int pegs; /* on each of its boards */
    uint32_t fresh, repeats;
};

static struct peg_layer peg_layer_at(const struct peg_search *search, uint32_t tick) {
    const uint32_t fresh = search->first_board[tick + 1] - search->first_board[tick];
    return (struct peg_layer){peg_count(search->attempts[0].board) - (int)tick, fresh,
                              search->first_attempt[tick + 1] - search->first_attempt[tick] -
                                  fresh};
}

enum {
    SMALL_WIDTH = 2 * PEG_ROWS - 1,
    SLOT_WIDTH = SMALL_WIDTH + 3,
    SLOT_HEIGHT = PEG_ROWS + 1,
    LARGE_STEP = 4, /* columns from a hole to one in the next row */
    LARGE_WIDTH = 2 * LARGE_STEP * PEG_ROWS,
    LARGE_HEIGHT = 3 * PEG_ROWS - 1,
};

enum hole {
    HOLE_EMPTY,
    HOLE_PEG,
    HOLE_LEFT,
    HOLE_JUMPED,
    HOLE_LANDED,
};

static const char *const signs[] = {[HOLE_EMPTY] = "·",
                                    [HOLE_PEG] = "●",
                                    [HOLE_LEFT] = "·",
                                    [HOLE_JUMPED] = "×",
                                    [HOLE_LANDED] = "◉"};

static enum hole hole_of(const struct attempt *attempt, uint16_t bit) {
    if (attempt->board & bit)
        return bit == attempt->jump.to ? HOLE_LANDED : HOLE_PEG;
    if (bit == attempt->jump.over)
        return HOLE_JUMPED;
    return bit == attempt->jump.from ? HOLE_LEFT : HOLE_EMPTY;
}

static struct style small_style(enum hole hole) {
    if (hole == HOLE_LANDED || hole == HOLE_JUMPED)
        return style_bold(ROLE_ACCENT);
    return style_of(hole == HOLE_PEG ? ROLE_PLAIN : ROLE_FAINT);
}

static void draw_small(const struct attempt *attempt, struct rect slot, struct scene *scene) {
    for (int row = 0; row < PEG_ROWS; row++) {
        for (int column = 0; column <= row; column++) {
            const enum hole hole = hole_of(attempt, peg_bit(row, column));
            diagram_put(scene, slot,
                        (struct point){slot.x + PEG_ROWS - row + 2 * column, slot.y + row},
                        attempt->is_new ? small_style(hole) : style_of(ROLE_FAINT), signs[hole]);
        }
    }
    const struct phrase caption =
        attempt->is_new ? phrase_of("%u → %u", attempt->parent + 1, attempt->number + 1)
                        : phrase_of("✗ %u again", attempt->number + 1);
    const int margin = (SLOT_WIDTH - 1 - text_width(span_of(caption.text))) / 2;
    diagram_put(scene, slot, (struct point){slot.x + margin, slot.y + PEG_ROWS},
                attempt->is_new ? diagram_style(ROLE_TERRITORY, 0) : style_of(ROLE_FAINT),
                caption.text);
}

static void draw_large_hole(enum hole hole, int number, struct rect area, struct scene *scene) {
    struct style style = style_of(hole == HOLE_EMPTY ? ROLE_FLOOR : ROLE_WALL);
    if (hole == HOLE_PEG || hole == HOLE_LANDED)
        style = diagram_style(hole == HOLE_PEG ? ROLE_TERRITORY : ROLE_FRONTIER,
                              hole == HOLE_PEG ? 0 : 2);
    const struct phrase name = phrase_of("%d", number);
    const struct grid grid = scene_grid(scene, (struct point){area.x, area.y},
                                        (struct grid){1, 1, area.width, area.height, NULL});
    if (grid.tiles)
        *grid.tiles = (struct tile){.style = style,
                                    .badge = hole == HOLE_LANDED ? BADGE_FRESH : BADGE_NONE,
                                    .label = signs[hole == HOLE_LANDED ? HOLE_PEG : hole]};
    struct rect beside = {area.x + area.width, area.y, 2, 1};
    scene_text(scene, &beside, style_of(ROLE_FAINT), span_of(name.text));
}

static void draw_large(const struct attempt *attempt, struct view *view, struct rect area,
                       struct scene *scene) {
    area = diagram_begin(view, area, (struct point){LARGE_WIDTH, LARGE_HEIGHT}, scene);
    const bool fits = area.width >= LARGE_WIDTH && area.height >= LARGE_HEIGHT;
    if (!fits)
        draw_small(attempt, rect_centred(area, SLOT_WIDTH, PEG_ROWS), scene);
    area = rect_centred(area, LARGE_WIDTH, LARGE_HEIGHT);
    for (int row = 0, number = 1; fits && row < PEG_ROWS; row++)
        for (int column = 0; column <= row; column++)
            draw_large_hole(hole_of(attempt, peg_bit(row, column)), number++,
                            (struct rect){area.x + (PEG_ROWS - 1 - row + 2 * column) * LARGE_STEP,
                                          area.y + 3 * row, LARGE_STEP + 1, 2},
                            scene);
    diagram_end(view, scene);
}

static void draw_table(const struct problem *problem, uint32_t tick, uint32_t known,
                       struct rect side, struct scene *scene) {
    const struct peg_search *search = search_of(problem);
    uint32_t most = 1;
    for (uint32_t row = 0; row <= search->last_tick; row++)
        most = (uint32_t)max_size(most, peg_layer_at(search, row).fresh);
    struct rect line = rect_cut_top(&side, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Tick pegs repeats  new");
    for (uint32_t row = (uint32_t)max_int(0, (int)tick + 1 - side.height); row <= known; row++) {
        const struct peg_layer layer = peg_layer_at(search, row);
        line = rect_cut_top(&side, 1);
        scene_print(scene, &line, row == tick ? style_bold(ROLE_SELECTED) : style_of(ROLE_PLAIN),
                    "%4u %4d %7u %4u", row, layer.pegs, layer.repeats, layer.fresh);
        rect_cut_left(&line, 1);
        scene_share(scene, ITEM_METER, line, diagram_style(ROLE_TERRITORY, 0),
                    (struct share){0, (double)layer.fresh / most});
    }
    rect_cut_top(&side, 1);
    if (problem->notes && tick == 0)
        scene_paragraph(scene, &side, style_of(ROLE_ACCENT), problem->notes);
}

static void draw_key(struct rect line, struct scene *scene) {
    diagram_key(scene, &line, small_style(HOLE_LANDED), signs[HOLE_LANDED], "landed");
    diagram_key(scene, &line, small_style(HOLE_JUMPED), signs[HOLE_JUMPED], "jumped");
    diagram_key(scene, &line, diagram_style(ROLE_TERRITORY, 0), "1 → 2", "board 1 gives board 2");
}

static void draw_layer(struct mode *mode, struct view *view, struct scene *scene) {
    const struct problem *problem = mode->problem;
    const uint32_t tick = mode->position;
    const struct peg_search *search = search_of(problem);
    struct rect area = view->pane;
    struct rect foot = rect_cut_bottom(&area, 1);
    draw_table(problem, tick, tick, diagram_cut_side(&area, LARGE_WIDTH, scene), scene);
    if (tick == 0) {
        draw_large(search->attempts, view, area, scene);
        return;
    }
    const int count = (int)(search->first_attempt[tick + 1] - search->first_attempt[tick]);
    const int usual_columns = 4; /* as on a projector */
    area = diagram_begin(view, area,
                         (struct point){usual_columns * SLOT_WIDTH,
                                        max_int(divide_up(count, usual_columns), 3) * SLOT_HEIGHT},
                         scene);
    const int columns = max_int(1, area.width / SLOT_WIDTH);
    const int rows = max_int(1, area.height / SLOT_HEIGHT);
    const int first = columns * diagram_window(0, diagram_shift_down(view), rows,
                                               divide_up(count, columns) - rows);
    const int shown = min_int(count - first, columns * rows);
    for (int done = 0; done < shown;) {
        struct rect row = rect_cut_top(&area, SLOT_HEIGHT);
        for (int column = 0; column < columns && done < shown; column++)
            draw_small(&search->attempts[(int)search->first_attempt[tick] + first + done++],
                       rect_cut_left(&row, SLOT_WIDTH), scene);
    }
    diagram_end(view, scene);
    if (shown < count)
        panel_draw_pager(scene, rect_cut_left(&foot, 2 * SLOT_WIDTH + 2), (size_t)first,
                         (size_t)shown, (size_t)count);
    draw_key(foot, scene);
}

static void draw_game(struct mode *mode, struct view *view, struct scene *scene) {
    struct rect area = view->pane;
    draw_table(mode->problem, mode->position, mode->last_tick,
               diagram_cut_side(&area, LARGE_WIDTH, scene), scene);
    draw_large(pegs_best_game(search_of(mode->problem), mode->position), view, area, scene);
}

static const struct key_row keys[] = {
    {{{KEY_ARROW_LEFT, ACTION_REWIND}, {KEY_ARROW_RIGHT, ACTION_STEP}},
     .help = "one jump back, on",
     .hint = "jump"},
};

static struct reply enter(struct mode *mode, const char *argument) {
    (void)mode, (void)argument;
    return reply_seek(0);
}

static int hole_number(uint16_t bit) {
    return __builtin_ctz(bit) + 1;
}

static struct phrase narrate_jump(struct mode *mode) {
    const struct attempt *attempt = pegs_best_game(search_of(mode->problem), mode->position);
    const int pegs = peg_count(attempt->board);
    if (mode->position == 0)
        return phrase_of("Each board remembers the one it came from. Followed back from the last "
                         "layer, they give this game.");
    return phrase_of("Jump %u: from hole %d over %d into %d, which leaves %d peg%s.",
                     mode->position, hole_number(attempt->jump.from),
                     hole_number(attempt->jump.over), hole_number(attempt->jump.to), pegs,
                     plural((size_t)pegs));
}

/* A position is a number of jumps, and so a tick. */
static const struct mode_type best_game_mode = {
    .name = "best",
    .opener = {{{'b', ACTION_ENTER}}, .help = "replay a best game", .hint = "best game"},
    .title = "Best game",
    .keys = KEY_TABLE(keys),
    .enter = enter,
    .draw = draw_game,
    .narrate = narrate_jump,
};

static bool load(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct peg_search *search = &((struct pegs_problem *)problem)->search;
    uint16_t board = 0;
    const bool solved = pegs_read(reader, &board) && pegs_search(search, board, &loading->error);
    problem->last_tick = search->last_tick;
    return solved;
}

static void finish(struct problem *problem) {
    pegs_finish(&((struct pegs_problem *)problem)->search);
}

static bool write_answer(const struct problem *problem, FILE *out, struct error *error) {
    (void)error;
    fprintf(out, "%d\n", peg_layer_at(search_of(problem), problem->last_tick).pegs);
    return true;
}

static void write_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    const struct peg_search *search = search_of(problem);
    const struct peg_layer layer = peg_layer_at(search, tick);
    fprintf(out, "pegs %d, new %u, repeats %u\n", layer.pegs, layer.fresh, layer.repeats);
    for (uint32_t number = search->first_board[tick]; number < search->first_board[tick + 1];
         number++) {
        for (int row = 0; row < PEG_ROWS; row++) {
            for (int column = 0; column <= row; column++)
                fputc(search->attempts[search->queue[number]].board & peg_bit(row, column) ? 'X'
                                                                                           : '-',
                      out);
            fputc(row + 1 < PEG_ROWS ? ' ' : '\n', out);
        }
    }
}

static struct phrase narrate(struct mode *mode) {
    const struct problem *problem = mode->problem;
    const uint32_t tick = mode->position;
    const struct peg_layer layer = peg_layer_at(search_of(problem), tick);
    const char *pegs = plural((size_t)layer.pegs);
    if (tick == 0)
        return phrase_of("Tick 0: the queue starts with one board of %d peg%s%s.", layer.pegs, pegs,
                         problem->last_tick == 0 ? ", on which no jump is possible" : "");
    if (tick == problem->last_tick)
        return phrase_of("Tick %u: no jump is possible after these, so the best game leaves %d "
                         "peg%s.%s",
                         tick, layer.pegs, pegs, mode_hint(mode, " The key b replays it."));
    struct phrase text = phrase_of("Tick %u: one more jump gives %u new board%s of %d peg%s.", tick,
                                   layer.fresh, plural(layer.fresh), layer.pegs, pegs);
    if (layer.repeats > 0)
        phrase_add(&text, " The visited set turns away %u repeat%s.", layer.repeats,
                   plural(layer.repeats));
    return text;
}

static const struct mode_type plain_mode = {
    .name = "plain", .draw = draw_layer, .narrate = narrate};

const struct lesson pegs_lesson = {
    .name = "pegs",
    .endings = (const char *const[]){".pegs", NULL},
    .legend = "Each tick tries every jump on every board of the tick before. A board that was "
              "reached already is a repeat, and is turned away.",
    .size = sizeof(struct pegs_problem),
    .load = load,
    .finish = finish,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .modes = (const struct mode_type *const[]){&plain_mode, &best_game_mode, NULL},
};
