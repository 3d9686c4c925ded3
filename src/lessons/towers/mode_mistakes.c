/* Wrong beside right: a menu of mistakes, then the chosen one next to the correct search. */
#include "modes.h"
#include "pair.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/grid/read.h"
#include "towerviz/towers/why.h"

enum {
    MOST_CELLS_SURVEYED = 1 << 16, /* on a larger map the menu does not try all mistakes first */
    MENU_WIDTH = 80,
    NAME_WIDTH = 14,
};

struct mistakes_mode {
    struct mode mode;
    enum mistake mistake;

    bool hidden[MISTAKE_COUNT]; /* known to end with the right owners on this map */
    struct pair pair;
    /* The mistake's own small map, while it is shown in place of the problem's. */
    struct map *trap;
    struct board trap_board;
};

static const struct key_row menu_keys[] = {
    {{{KEY_ARROW_UP, ACTION_PREVIOUS_CHOICE},
      {KEY_ARROW_DOWN, ACTION_NEXT_CHOICE},
      {KEY_PAGE_UP, ACTION_PREVIOUS_CHOICE},
      {KEY_PAGE_DOWN, ACTION_NEXT_CHOICE}},
     .help = "choose a mistake",
     .hint = "choose",
     .label = "up down"},
    {{{KEY_RETURN, ACTION_MARK}}, .help = "run it", .hint = "run it"},
};

static const struct key_row pair_keys[] = {
    {{{'m', ACTION_MENU}}, .help = "choose another mistake", .hint = "another"},
    FIRST_DIFFERENCE_KEY_ROW,
    {{{KEY_RETURN, ACTION_SWAP_MAP}}, .help = "its small map, and back", .hint = "small map"},
};

static void drop_pair(struct mistakes_mode *self) {
    pair_finish(&self->pair);
    board_finish(&self->trap_board);
    map_free(self->trap);
    self->trap = NULL;
}

static struct reply show_menu(struct mistakes_mode *self) {
    const struct record *record = board_of(self->mode.problem)->record;
    drop_pair(self);
    mode_follow_problem(&self->mode);
    self->mode.keys = (struct key_table)KEY_TABLE(menu_keys);
    self->mode.title = phrase_of("Mistakes");
    self->mode.has_menu_open = true;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        struct error error;
        bool shows = true;
        if (map_cell_count(record->map) <= MOST_CELLS_SURVEYED)
            mistake_shows(record, mistake, &shows, &error);
        self->hidden[mistake] = !shows;
    }
    return reply_of(REPLY_DONE);
}

static bool load_trap(struct mistakes_mode *self, struct error *error) {
    self->trap = read_map_text(mistakes[self->mistake].trap, error);
    self->trap_board.record = self->trap ? search_map(self->trap, NULL, error) : NULL;
    return self->trap_board.record && board_prepare(&self->trap_board, NULL, error);
}

static bool is_hidden(const struct pair *pair) {
    return pair->comparison.counts[pair->comparison.last_tick] == 0;
}

static struct reply seek_first_difference(const struct pair *pair) {
    return reply_seek((uint32_t)min_size(pair->comparison.first_tick, pair->comparison.last_tick));
}

static struct reply show_pair(struct mistakes_mode *self, bool on_trap) {
    struct mode *mode = &self->mode;
    const struct variant variant = variant_usual(self->mistake);
    const struct board *right = on_trap ? &self->trap_board : board_of(mode->problem);
    struct error error;
    drop_pair(self);
    struct record *wrong = !on_trap || load_trap(self, &error)
                               ? faulty_search(right->record->map, &variant, mode->progress, &error)
                               : NULL;
    if (!wrong || !pair_init(&self->pair, right, wrong, mode->progress, &error)) {
        show_menu(self);
        return reply_text(REPLY_FAIL, error.message);
    }
    mode->has_menu_open = false;
    mode->keys = (struct key_table)KEY_TABLE(pair_keys);
    mode->title = phrase_of(on_trap ? "Mistakes, on a small map" : "Mistakes");
    mode->figure = board_figure(right);
    mode->figure.has_twin = true;
    mode->last_position = mode->last_tick = self->pair.comparison.last_tick;
    return seek_first_difference(&self->pair);
}

static struct reply act(struct mode *mode, struct order order) {
    struct mistakes_mode *self = (struct mistakes_mode *)mode;
    struct error error;
    switch (order.action) {
    case ACTION_ENTER:
        if (!order.text)
            return show_menu(self);
        if (!mistake_from_name(span_of(order.text), &self->mistake, &error))
            return reply_text(REPLY_FAIL, error.message);
        return show_pair(self, false);
    case ACTION_MENU:
        return show_menu(self);
    case ACTION_NEXT_CHOICE:
    case ACTION_PREVIOUS_CHOICE:
        self->mistake += order.action == ACTION_NEXT_CHOICE ? 1 : MISTAKE_COUNT - 1;
        self->mistake %= MISTAKE_COUNT;
        return reply_of(REPLY_DONE);
    case ACTION_MARK:
        return show_pair(self, false);
    case ACTION_SWAP_MAP:
        return show_pair(self, !self->trap);
    case ACTION_FIRST_DIFFERENCE:
        return seek_first_difference(&self->pair);
    default:
        return reply_of(REPLY_PASS);
    }
}

static void draw_menu(struct mode *mode, struct rect area, struct scene *scene) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;

    const int rows_below = 5;
    area = scene_frame(scene, rect_centred(area, MENU_WIDTH, MISTAKE_COUNT + rows_below + 2),
                       "Which mistake?");
    for (int i = max_int(0, (int)self->mistake + 1 - area.height); i < MISTAKE_COUNT; i++) {
        const bool chosen = i == (int)self->mistake;
        const struct style style = style_of(chosen ? ROLE_SELECTED : ROLE_PLAIN);
        struct rect line = rect_cut_top(&area, 1);
        scene_fill(scene, line, style);
        if (self->hidden[i])
            scene_print_right(scene, &line, chosen ? style : style_of(ROLE_FAINT), " not here");
        scene_print(scene, &line, style, "%s %-*s %s", chosen ? "›" : " ", NAME_WIDTH,
                    mistakes[i].name, mistakes[i].summary);
    }
    rect_cut_top(&area, 1);
    scene_paragraph(scene, &area, style_bold(ROLE_PLAIN), mistakes[self->mistake].fault);
    if (self->hidden[self->mistake])
        scene_paragraph(scene, &area, style_of(ROLE_ACCENT),
                        "On this map it ends with the right owners all the same.");
}

static void draw_figure(struct mode *mode, struct moment moment, const struct view *view,
                        struct scene *scene) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    pair_draw(&self->pair, mistakes[self->mistake].name, moment.position, view, scene);
}

static void draw_panels(struct mode *mode, struct moment moment, const struct view *view,
                        struct rect area, struct scene *scene) {
    (void)view;
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    const struct comparison *comparison = &self->pair.comparison;
    struct flow flow = flow_in(area);
    if (!self->trap)
        draw_mode_notes(mode, &flow, scene);
    if (is_hidden(&self->pair))
        flow_paragraph(&flow, scene, style_of(ROLE_PLAIN), mistakes[self->mistake].fault);
    if (moment.position < comparison->first_tick)
        return;
    flow_paragraph(
        &flow, scene, style_of(ROLE_PLAIN),
        phrase_of(
            "First wrong at tick %u: %s", comparison->first_tick,
            explain_cell(self->pair.right->record, comparison->first, comparison->first_tick).text)
            .text);
    flow_paragraph(&flow, scene, style_of(ROLE_PLAIN),
                   phrase_of("The cure: %s", mistakes[self->mistake].cure).text);
}

static struct phrase narrate(struct mode *mode, struct moment moment) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;

    if (is_hidden(&self->pair))
        return phrase_of(self->pair.comparison.first_tick == TICK_NEVER
                             ? "On this map %s gives the right answer. Press Enter for a small map "
                               "that shows it."
                             : "On this map %s ends with the right owners, but its distances are "
                               "wrong. Press Enter for a small map where an owner is wrong too.",
                         mistakes[self->mistake].name);
    /* The notes may ask a question that the fault would answer. */
    if (mode->shows_notes && !self->trap && moment.position < self->pair.comparison.first_tick)
        return phrase_of("Tick %u: so far the two searches agree.", moment.position);
    return phrase_of("%s", mistakes[self->mistake].fault);
}

static void finish(struct mode *mode) {
    drop_pair((struct mistakes_mode *)mode);
}

const struct mode_type mistakes_mode = {
    .name = "mistakes",
    .opener = {{{'m', ACTION_ENTER}}, .help = "mistakes beside right"},
    .size = sizeof(struct mistakes_mode),
    .act = act,
    .draw_figure = draw_figure,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .draw_menu = draw_menu,
    .finish = finish,
};
