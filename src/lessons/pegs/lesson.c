/* The pegs lesson: the boards of one layer, or one board of a best game, beside a table of the
 * layers. */
#include "pegs.h"

#include "towerviz/base/text.h"
#include "towerviz/modes/mode.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/scene/panels.h"

#include <stdlib.h>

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

/* A board's size is its pitch: the rows from one row of holes to the next. At 1 a hole is a
 * character, and above that a node. */
enum {
    SMALL_WIDTH = 2 * PEG_ROWS - 1,
    SLOT_WIDTH = SMALL_WIDTH + 3,
    NUMBERED_PITCH = 3, /* from which holes show their numbers */
    MOST_PITCH = 16,
    LEAST_BOARDS_WIDTH = 40,
    TABLE_WIDTH = 32, /* at most, with its gap */
    LANDED_HUE = 0,
    PEG_HUE = 3,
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

static enum hole hole_of(const struct tried_jump *attempt, uint16_t bit) {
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

static struct point hole_size(int pitch) {
    return pitch == 1 ? (struct point){1, 1} : (struct point){2 * pitch - 1, pitch - 1};
}

static struct point board_size(int pitch) {
    const struct point hole = hole_size(pitch);
    return (struct point){2 * pitch * (PEG_ROWS - 1) + hole.x, pitch * (PEG_ROWS - 1) + hole.y};
}

static int caption_rows(int pitch) {
    return max_int(1, pitch - 1);
}

/* A board with its caption, and the gaps to the next. */
static struct point slot_size(int pitch) {
    const struct point board = board_size(pitch);
    return (struct point){pitch > 1 ? board.x + pitch : SLOT_WIDTH,
                          board.y + caption_rows(pitch) + (pitch > 1 ? 2 : 0)};
}

static struct style caption_style(bool is_new) {
    return is_new ? diagram_style(ROLE_TERRITORY, LANDED_HUE) : style_of(ROLE_FAINT);
}

static struct style large_style(enum hole hole, bool is_new) {
    if (hole != HOLE_PEG && hole != HOLE_LANDED)
        return style_of(ROLE_FLOOR);
    if (!is_new)
        return style_of(ROLE_WALL);
    return hole == HOLE_PEG ? diagram_style(ROLE_TERRITORY, PEG_HUE)
                            : diagram_style(ROLE_FRONTIER, LANDED_HUE);
}

static int hole_number(uint16_t bit) {
    return __builtin_ctz(bit) + 1;
}

static void draw_hole(const struct tried_jump *attempt, uint16_t bit, int pitch, struct rect area,
                      struct scene *scene) {
    const enum hole hole = hole_of(attempt, bit);
    if (pitch == 1) {
        scene_text(scene, &area, attempt->is_new ? small_style(hole) : style_of(ROLE_FAINT),
                   span_of(signs[hole]));
        return;
    }
    struct tile tile = {.style = large_style(hole, attempt->is_new), .label = signs[hole]};
    if (pitch >= NUMBERED_PITCH && hole != HOLE_EMPTY && hole != HOLE_JUMPED) {
        const struct phrase number = phrase_of("%d", hole_number(bit));
        tile.label = scene_keep(scene, span_of(number.text));
        if (hole != HOLE_PEG)
            tile.badge = hole == HOLE_LANDED ? BADGE_FRESH : BADGE_GUESS;
    }
    scene_node(scene, area, (struct node){tile, NO_ID, .is_round = true});
}

/* At the top of the slot, in the middle. Holes that would reach out of it are left out. */
static void draw_board(const struct tried_jump *attempt, int pitch, struct rect slot,
                       struct scene *scene) {
    const struct point hole = hole_size(pitch);
    const int left = rect_centred(slot, board_size(pitch).x, 1).x;
    for (int row = 0; row < PEG_ROWS; row++) {
        for (int column = 0; column <= row; column++) {
            const struct rect area = {left + (PEG_ROWS - 1 - row + 2 * column) * pitch,
                                      slot.y + row * pitch, hole.x, hole.y};
            if (rect_contains(slot, (struct point){area.x + hole.x - 1, area.y + hole.y - 1}))
                draw_hole(attempt, peg_bit(row, column), pitch, area, scene);
        }
    }
}

static void draw_attempt(const struct tried_jump *attempt, int pitch, struct rect slot,
                         struct scene *scene) {
    const struct phrase caption =
        attempt->is_new ? phrase_of("%u → %u", attempt->parent + 1, attempt->number + 1)
                        : phrase_of("✗ %u again", attempt->number + 1);
    const struct style style = caption_style(attempt->is_new);
    draw_board(attempt, pitch, rect_cut_top(&slot, board_size(pitch).y + (pitch > 1)), scene);
    struct rect line = rect_cut_top(&slot, caption_rows(pitch));
    line = rect_centred(line, text_width(span_of(caption.text)) * line.height + (pitch > 1 ? 2 : 0),
                        line.height);
    if (pitch == 1)
        scene_text(scene, &line, style, span_of(caption.text));
    else
        scene_node(scene, line,
                   (struct node){{style, .label = scene_keep(scene, span_of(caption.text))},
                                 NO_ID,
                                 .is_round = true});
}

/* The largest pitch with which so many fit, or else the smallest; then as the user has zoomed. */
static int choose_pitch(struct point (*size_at)(int pitch), int count, struct rect area,
                        struct view *view) {
    int usual = 1;
    int most = 1;
    for (int pitch = 2; pitch <= MOST_PITCH; pitch++) {
        const int fitting = (area.width / size_at(pitch).x) * (area.height / size_at(pitch).y);
        usual = fitting >= count ? pitch : usual;
        most = fitting > 0 ? pitch : most;
    }
    const int pitch = clamp_int(usual + view->viewport.zoom, 1, most);
    view->viewport.zoom = pitch - usual;
    return pitch;
}

static void draw_alone(const struct tried_jump *attempt, struct view *view, struct rect area,
                       struct scene *scene) {
    const int pitch = choose_pitch(board_size, 1, area, view);
    draw_board(attempt, pitch, rect_centred(area, area.width, board_size(pitch).y), scene);
}

static struct rect cut_table(struct rect *area, const struct scene *scene) {
    return diagram_cut_side(area, max_int(LEAST_BOARDS_WIDTH, area->width - TABLE_WIDTH), scene);
}

/* Each cell by itself, since in a picture blanks would not line them up. */
static void draw_cells(const char *words, struct style style, struct rect *line,
                       struct scene *scene) {
    static const int widths[] = {4, 5, 8, 5};
    struct span rest = span_of(words);
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        const struct span word = span_take_word(&rest, " ");
        struct rect cell = rect_cut_left(line, widths[i]);
        scene_fill(scene, cell, style);
        scene_print_right(scene, &cell, style, "%.*s", SPAN_ARGUMENTS(word));
    }
}

static void draw_table(const struct problem *problem, uint32_t tick, uint32_t known,
                       struct rect side, struct scene *scene) {
    const struct peg_search *search = search_of(problem);
    uint32_t most = 1;
    for (uint32_t row = 0; row <= search->last_tick; row++)
        most = (uint32_t)max_size(most, peg_layer_at(search, row).fresh);
    struct rect line = rect_cut_top(&side, 1);
    draw_cells("Tick pegs repeats new", style_of(ROLE_FAINT), &line, scene);
    for (uint32_t row = (uint32_t)max_int(0, (int)tick + 1 - side.height); row <= known; row++) {
        const struct peg_layer layer = peg_layer_at(search, row);
        line = rect_cut_top(&side, 1);
        draw_cells(phrase_of("%u %d %u %u", row, layer.pegs, layer.repeats, layer.fresh).text,
                   row == tick ? style_bold(ROLE_SELECTED) : style_of(ROLE_PLAIN), &line, scene);
        rect_cut_left(&line, 1);
        scene_share(scene, ITEM_METER, line, diagram_style(ROLE_TERRITORY, 0),
                    (struct share){0, (double)layer.fresh / most});
    }
    rect_cut_top(&side, 1);
    if (problem->notes && tick == 0)
        scene_paragraph(scene, &side, style_of(ROLE_ACCENT), problem->notes);
}

static void draw_key(int pitch, struct rect line, struct scene *scene) {
    diagram_key(scene, &line, pitch > 1 ? large_style(HOLE_LANDED, true) : small_style(HOLE_LANDED),
                pitch >= NUMBERED_PITCH ? "‹1›" : signs[HOLE_LANDED], "landed");
    diagram_key(scene, &line, pitch > 1 ? large_style(HOLE_JUMPED, true) : small_style(HOLE_JUMPED),
                signs[HOLE_JUMPED], "jumped");
    diagram_key(scene, &line, caption_style(true), "1 → 2", "board 1 gives board 2");
}

static void draw_layer(struct mode *mode, struct view *view, struct scene *scene) {
    const struct problem *problem = mode->problem;
    const uint32_t tick = mode->position;
    const struct peg_search *search = search_of(problem);
    struct rect area = view->pane;
    struct rect foot = rect_cut_bottom(&area, 1);
    draw_table(problem, tick, tick, cut_table(&area, scene), scene);
    if (tick == 0) {
        draw_alone(search->attempts, view, area, scene);
        return;
    }
    const int count = (int)(search->first_attempt[tick + 1] - search->first_attempt[tick]);
    const int pitch = choose_pitch(slot_size, count, area, view);
    const struct point slot = slot_size(pitch);
    const int most_columns = max_int(1, area.width / slot.x);
    const int rows = clamp_int(area.height / slot.y, 1, divide_up(count, most_columns));
    const int columns = min_int(most_columns, divide_up(count, rows));
    const int first = columns * diagram_window(0, diagram_shift_down(view), rows,
                                               divide_up(count, columns) - rows);
    const int shown = min_int(count - first, columns * rows);
    for (int i = 0; i < shown; i++) {
        const struct rect share = {area.x + area.width * (i % columns) / columns,
                                   area.y + area.height * (i / columns) / rows,
                                   area.width / columns, area.height / rows};
        draw_attempt(&search->attempts[(int)search->first_attempt[tick] + first + i], pitch,
                     rect_centred(share, slot.x, slot.y), scene);
    }
    if (shown < count)
        panel_draw_pager(scene, rect_cut_left(&foot, 2 * SLOT_WIDTH + 2), (size_t)first,
                         (size_t)shown, (size_t)count);
    draw_key(pitch, foot, scene);
}

static void draw_game(struct mode *mode, struct view *view, struct scene *scene) {
    struct rect area = view->pane;
    draw_table(mode->problem, mode->position, mode->last_tick, cut_table(&area, scene), scene);
    draw_alone(pegs_best_game(search_of(mode->problem), mode->position), view, area, scene);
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

static struct phrase narrate_jump(struct mode *mode) {
    const struct tried_jump *attempt = pegs_best_game(search_of(mode->problem), mode->position);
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
    .opener = {{{'b', ACTION_ENTER}},
               .buttons = "Best game",
               .help = "replay a best game",
               .hint = "best game"},
    .title = "Best game",
    .keys = KEY_TABLE(keys),
    .enter = enter,
    .draw = draw_game,
    .narrate = narrate_jump,
};

static bool load(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct peg_search *search = &((struct pegs_problem *)problem)->search;
    struct state board;
    const bool solved = pegs_read(reader, &board) && pegs_search(search, board, &loading->error);
    problem->last_tick = search->last_tick;
    return solved;
}

static void finish(struct problem *problem) {
    free(search_of(problem)->attempts);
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
    for (uint32_t i = search->first_attempt[tick]; i < search->first_attempt[tick + 1]; i++) {
        for (int row = 0; search->attempts[i].is_new && row < PEG_ROWS; row++) {
            for (int column = 0; column <= row; column++)
                fputc(search->attempts[i].board & peg_bit(row, column) ? 'X' : '-', out);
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
