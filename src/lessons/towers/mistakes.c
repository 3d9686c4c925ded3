/* Wrong beside right, with the differences marked: a mistake chosen from a menu, or a student's
 * answer. */
#include "towers.h"

#include "towerviz/base/text.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/compare.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/grid/read.h"
#include "towerviz/towers/why.h"

#include <stdlib.h>

struct pair {
    const struct board *right;
    struct board wrong;
    struct comparison comparison;
};

/* Takes over `wrong`. Whatever this returns, pair_finish must follow. */
static bool pair_init(struct pair *pair, const struct board *right, struct record *wrong,
                      struct progress *progress, struct error *error) {
    *pair = (struct pair){.right = right, .wrong.record = wrong};
    return board_prepare_like(&pair->wrong, right, progress, error) &&
           comparison_init(&pair->comparison, right->record, wrong, progress, error);
}

static void pair_finish(struct pair *pair) {
    board_finish(&pair->wrong);
    comparison_finish(&pair->comparison);
    pair->right = NULL;
}

/* Returns the grid of the wrong side, and leaves in `caption` the room after its name. */
static struct grid pair_draw(const struct pair *pair, const char *wrong_name, uint32_t tick,
                             const struct view views[2], struct rect *caption,
                             struct scene *scene) {
    const struct view *view = &views[0];
    const struct view *other = &views[1];
    const uint32_t differing = pair->comparison.counts[tick];
    *caption = view_caption(view);
    scene_print(scene, caption, style_bold(ROLE_PLAIN), "Correct");
    *caption = view_caption(other);
    scene_print(scene, caption, style_bold(ROLE_PLAIN), "%s ", wrong_name);
    struct phrase count = phrase_of("✗ %u differ%s", differing, differing == 1 ? "s" : "");
    if (text_width(span_of(count.text)) > caption->width)
        count = phrase_of("✗ %u", differing);
    if (differing > 0)
        scene_text(scene, caption, style_of(ROLE_WRONG), span_of(count.text));

    board_draw(pair->right, tick, view, scene);
    const struct grid grid = board_draw(&pair->wrong, tick, other, scene);
    /* Far out, one cell speaks for each pixel, and the first difference is never left out. */
    for (struct point at = {0, 0}; grid.tiles && at.y < grid.rows; at.y++)
        for (at.x = 0; at.x < grid.columns; at.x++)
            if (compare_cell_differs(pair->right->record, pair->wrong.record,
                                     view_cell_of(view, at), tick))
                grid_tile(&grid, at)->outline = OUTLINE_DIFFERS;
    if (compare_cell_differs(pair->right->record, pair->wrong.record, pair->comparison.first, tick))
        view_outline(other, &grid, pair->comparison.first, OUTLINE_DIFFERS);
    return grid;
}

static struct phrase describe_deed(const struct record *record, struct point at, uint32_t tick,
                                   const char *name, bool after_have) {
    const uint32_t owner = cell_owner_at(record_cell(record, at), tick);
    if (owner == OWNER_TIE)
        return phrase_of("made %s a tie", name);
    if (owner_is_reached(owner))
        return phrase_of("%s %s to %s", after_have ? "given" : "gave", name,
                         record_mark(record, owner));
    return phrase_of(owner == OWNER_WALL ? "made %s a wall" : "left %s empty", name);
}

/* What was done to the first cell that differs, and then what should have been. */
static struct phrase describe_difference(const struct pair *pair, const char *who, uint32_t tick) {
    const struct point at = pair->comparison.first;
    return phrase_of(
        "%s %s. It should have %s.", who,
        describe_deed(pair->wrong.record, at, tick, phrase_of("%d,%d", at.x, at.y).text, false)
            .text,
        describe_deed(pair->right->record, at, tick, "it", true).text);
}

enum {
    MOST_CELLS_SURVEYED = 1 << 16, /* on a larger map the menu does not try all mistakes first */
    MOST_COPIES_TOLD = 1000000,
};

struct mistakes_mode {
    struct mode mode;
    struct menu menu; /* of all faulty searches; one with a remark does no harm here */
    struct pair pair;
    float *copies;        /* for late-mark */
    uint32_t first_fault; /* the tick from which the mistake can be seen, or TICK_NEVER */
    /* The mistake's own small map, while it is shown in place of the problem's. */
    struct map *trap;
    struct board trap_board;
};

enum {
    MENU = ACTION_AFTER_MENU,
    FIRST_DIFFERENCE,
    SWAP_MAP,
};

#define FIRST_DIFFERENCE_KEY_ROW                                                                   \
    { {{'j', FIRST_DIFFERENCE}}, .help = "jump to first difference", .hint = "first difference" }

static const struct key_row pair_keys[] = {
    {{{'m', MENU}}, .help = "choose another mistake", .hint = "another"},
    FIRST_DIFFERENCE_KEY_ROW,
    {{{KEY_RETURN, SWAP_MAP}}, .help = "its small map, and back", .hint = "small map"},
};

static bool shows_rivals(const struct mistakes_mode *self) {
    return has_rivals(self->trap ? self->trap : board_of(&self->mode)->record->map);
}

static const char *fault_of(const struct mistakes_mode *self) {
    static const char *const without_rivals[MISTAKE_COUNT] = {
        [MISTAKE_THROUGH_WALLS] = "The code takes the Manhattan distance, straight through walls.",
        [MISTAKE_STACK] = "The code uses a stack, so the newest cell goes first."};
    const char *fault = without_rivals[self->menu.chosen];
    return fault && !shows_rivals(self) ? fault : mistakes[self->menu.chosen].fault;
}

static void drop_pair(struct mistakes_mode *self) {
    pair_finish(&self->pair);
    board_finish(&self->trap_board);
    free(self->copies);
    self->copies = NULL;
    map_free(self->trap);
    self->trap = NULL;
}

static struct reply show_menu(struct mistakes_mode *self) {
    const struct record *record = board_of(&self->mode)->record;
    drop_pair(self);
    mode_follow_problem(&self->mode);
    self->mode.keys = menu_keys;
    self->mode.title = "Mistakes";
    self->mode.menu = &self->menu;
    self->menu.heading = "Which mistake?";
    self->menu.count = 0;
    self->menu.first = shows_rivals(self) ? 0 : MISTAKE_DIAGONAL;
    self->menu.chosen = max_int(self->menu.chosen, self->menu.first);
    for (enum mistake mistake = 0; mistake_is_search(mistake); mistake++) {
        struct error error;
        bool shows = true;
        if (map_cell_count(record->map) <= MOST_CELLS_SURVEYED)
            mistake_shows(record, mistake, &shows, &error);
        self->menu.items[self->menu.count++] = (struct menu_item){
            mistakes[mistake].name, mistakes[mistake].summary, shows ? NULL : "not here"};
    }
    /* The list's words leave no room for a remark. */
    self->menu.items[MISTAKE_FIRST_WINS].summary = "no ties: whoever is dequeued first takes it";
    if (!shows_rivals(self))
        self->menu.items[MISTAKE_THROUGH_WALLS].summary = "Manhattan distance for a search";
    return reply_of(REPLY_DONE);
}

static bool load_trap(struct mistakes_mode *self, struct error *error) {
    self->trap = read_map_text(mistakes[self->menu.chosen].trap, error);
    self->trap_board.record = self->trap ? search_map(self->trap, NULL, error) : NULL;
    return self->trap_board.record && board_prepare(&self->trap_board, NULL, error);
}

static bool is_hidden(const struct pair *pair) {
    return pair->comparison.counts[pair->comparison.last_tick] == 0;
}

static struct reply seek_first_fault(const struct mistakes_mode *self) {
    return reply_seek((uint32_t)min_size(self->first_fault, self->pair.comparison.last_tick));
}

static bool is_chosen(const struct mistakes_mode *self, enum mistake mistake) {
    return self->menu.chosen == (int)mistake;
}

/* The entries that late-mark has in its queue for the cells of one tick. */
static double count_entries(const struct mistakes_mode *self, uint32_t tick) {
    const struct record *record = self->pair.right->record;
    double entries = 0;
    for (uint32_t i = record->tick_start[tick]; i < record->tick_start[tick + 1]; i++)
        entries += (double)self->copies[record->queue[i]];
    return entries;
}

/* Two mistakes leave every cell right. One fills the queue, and one goes on past the last tick. */
static bool find_first_fault(struct mistakes_mode *self, struct error *error) {
    const struct record *right = self->pair.right->record;
    self->first_fault = self->pair.comparison.first_tick;
    if (is_chosen(self, MISTAKE_UNTIL_FULL) && count_sealed(right) > 0)
        self->first_fault = right->last_tick;
    if (!is_chosen(self, MISTAKE_LATE_MARK))
        return true;
    self->copies = count_copies(right, error);
    for (uint32_t tick = right->last_tick; self->copies && tick > 0; tick--)
        if (count_entries(self, tick) > record_tick_size(right, tick))
            self->first_fault = tick;
    return self->copies != NULL;
}

static struct reply show_pair(struct mistakes_mode *self, bool on_trap) {
    struct mode *mode = &self->mode;
    const struct variant variant = variant_usual((enum mistake)self->menu.chosen);
    const struct board *right = on_trap ? &self->trap_board : board_of(mode);
    struct error error;
    drop_pair(self);
    struct record *wrong = !on_trap || load_trap(self, &error)
                               ? faulty_search(right->record->map, &variant, mode->progress, &error)
                               : NULL;
    if (!wrong || !pair_init(&self->pair, right, wrong, mode->progress, &error) ||
        !find_first_fault(self, &error)) {
        show_menu(self);
        return reply_error(&error);
    }
    mode->menu = NULL;
    mode->keys = (struct key_table)KEY_TABLE(pair_keys);
    mode->title = on_trap ? "Mistakes, on a small map" : "Mistakes";
    mode->figures = (struct figures){.first = board_figure(right), .second = board_figure(right)};
    mode->last_position = mode->last_tick = self->pair.comparison.last_tick;
    return seek_first_fault(self);
}

static bool accepts(const struct problem *problem, struct span name, struct error *error) {
    (void)problem;
    return mistake_search_from_name(name, &(enum mistake){0}, error);
}

static struct reply enter(struct mode *mode, const char *name) {
    struct mistakes_mode *self = (struct mistakes_mode *)mode;
    struct error error;
    if (!name)
        return show_menu(self);
    enum mistake mistake = 0;
    if (!mistake_search_from_name(span_of(name), &mistake, &error))
        return reply_error(&error);
    self->menu.chosen = (int)mistake;
    return show_pair(self, false);
}

static struct reply act(struct mode *mode, int action, const char *answer) {
    struct mistakes_mode *self = (struct mistakes_mode *)mode;
    (void)answer;
    switch (action) {
    case MENU:
        return show_menu(self);
    case ACTION_MENU_RUN:
    case SWAP_MAP:
        return show_pair(self, action == SWAP_MAP && !self->trap);
    case FIRST_DIFFERENCE:
        return seek_first_fault(self);
    default:
        menu_move(&self->menu, action == ACTION_MENU_NEXT ? 1 : -1);
        return reply_of(REPLY_DONE);
    }
}

static void draw_menu(struct mode *mode, struct rect area, struct scene *scene) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    area = menu_draw(&self->menu, area, scene);
    scene_paragraph(scene, &area, style_bold(ROLE_PLAIN), fault_of(self));
    if (self->menu.items[self->menu.chosen].remark)
        scene_paragraph(scene, &area, style_of(ROLE_ACCENT),
                        phrase_of("On this map it ends with the right %s all the same.",
                                  shows_rivals(self) ? "owners" : "territory")
                            .text);
}

static struct phrase tell_entries(double entries) {
    return entries > MOST_COPIES_TOLD ? phrase_of("over a million") : phrase_of("%.0f", entries);
}

/* A cell that waits in the queue more than once shows how often. */
static void mark_copies(const struct mistakes_mode *self, const struct view *view,
                        const struct grid *grid, struct scene *scene) {
    const struct record *record = self->pair.right->record;
    for (struct point at = {0, 0}; grid->tiles && at.y < grid->rows; at.y++) {
        for (at.x = 0; at.x < grid->columns; at.x++) {
            const uint32_t index = record_index(record, view_cell_of(view, at));
            if (record->cells[index].tick != self->mode.position || self->copies[index] <= 1)
                continue;
            const struct phrase copies = tell_entries((double)self->copies[index]);
            struct tile *tile = grid_tile(grid, at);
            tile->label = (int)copies.length <= view->shape.tile_width
                              ? scene_keep(scene, span_of(copies.text))
                              : "*";
            tile->badge = BADGE_NONE;
            tile->outline = OUTLINE_DIFFERS;
        }
    }
}

static void mark_sealed(const struct record *record, const struct view *view,
                        const struct grid *grid) {
    for (struct point at = {0, 0}; grid->tiles && at.y < grid->rows; at.y++)
        for (at.x = 0; at.x < grid->columns; at.x++)
            if (record_cell(record, view_cell_of(view, at)).tick == TICK_NEVER)
                grid_tile(grid, at)->outline = OUTLINE_DIFFERS;
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    struct rect caption;
    const struct grid grid = pair_draw(&self->pair, mistakes[self->menu.chosen].name,
                                       mode->position, view, &caption, scene);
    if (mode->position < self->first_fault)
        return;
    if (is_chosen(self, MISTAKE_LATE_MARK)) {
        mark_copies(self, &view[1], &grid, scene);
        scene_print(scene, &caption, style_of(ROLE_WRONG), "✗ %s queued",
                    tell_entries(count_entries(self, mode->position)).text);
    } else if (is_chosen(self, MISTAKE_UNTIL_FULL)) {
        mark_sealed(self->pair.right->record, &view[1], &grid);
        scene_print(scene, &caption, style_of(ROLE_WRONG), "✗ never ends");
    }
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    (void)view;
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    struct flow flow = flow_in(area);
    if (!self->trap)
        draw_mode_notes(mode, &flow, scene);
    if (is_hidden(&self->pair) || mode->position >= self->first_fault)
        flow_paragraph(&flow, scene, style_of(ROLE_PLAIN), fault_of(self));
    if (mode->position < self->first_fault)
        return;
    flow_paragraph(&flow, scene, style_of(ROLE_PLAIN),
                   phrase_of("The cure: %s", mistakes[self->menu.chosen].cure).text);
}

static struct phrase narrate_copies(const struct mistakes_mode *self) {
    const uint32_t tick = self->mode.position;
    const uint32_t cells = record_tick_size(self->pair.right->record, tick);
    const double entries = count_entries(self, tick);
    /* Where two territories meet, cells of one tick also push each other. */
    const bool may_be_more = shows_rivals(self) && entries <= MOST_COPIES_TOLD;
    return phrase_of("Tick %u reaches %u cell%s, and the code has queued %s%s. A number counts a "
                     "cell's copies, one for each shortest way to it.",
                     tick, cells, plural(cells), may_be_more ? "at least " : "",
                     tell_entries(entries).text);
}

static struct phrase narrate_sealed(const struct mistakes_mode *self) {
    const size_t sealed = count_sealed(self->pair.right->record);
    return phrase_of("The search is over, but the code goes on: it waits for %zu cell%s of floor "
                     "that nobody can reach.",
                     sealed, plural(sealed));
}

static struct phrase narrate(struct mode *mode) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    if (mode->menu)
        return phrase_of("%s", fault_of(self));
    const char *name = mistakes[self->menu.chosen].name;
    const uint32_t first = self->first_fault;
    if (first == TICK_NEVER)
        return phrase_of("On this map %s gives the right answer.%s", name,
                         mode_hint(mode, " Press Enter for a small map that shows it."));
    if (is_hidden(&self->pair) && self->pair.comparison.first_tick != TICK_NEVER)
        return phrase_of(
            "On this map %s ends with the right %s, but its distances are wrong.%s", name,
            shows_rivals(self) ? "owners" : "territory",
            mode_hint(mode, phrase_of(" Press Enter for a small map where %s is wrong too.",
                                      shows_rivals(self) ? "an owner" : "that")
                                .text));
    /* The notes may ask a question that the fault would answer. */
    if (mode->shows_notes && !self->trap && mode->position < first)
        return phrase_of("Tick %u: so far the two searches agree.", mode->position);
    if (mode->position < first)
        return phrase_of("%s", mistakes[self->menu.chosen].fault);
    if (is_chosen(self, MISTAKE_LATE_MARK))
        return narrate_copies(self);
    if (is_chosen(self, MISTAKE_UNTIL_FULL))
        return narrate_sealed(self);
    if (is_chosen(self, MISTAKE_NO_WALL_CHECK))
        return phrase_of("Wrong from the start: the code takes the wall at %d,%d for floor.",
                         self->pair.comparison.first.x, self->pair.comparison.first.y);
    return phrase_of("First wrong at tick %u: %s", first,
                     describe_difference(&self->pair, "the code", first).text);
}

static void finish(struct mode *mode) {
    drop_pair((struct mistakes_mode *)mode);
}

const struct mode_type mistakes_mode = {
    .name = "mistakes",
    .opener = {{{'m', ACTION_ENTER}}, .help = "mistakes beside right"},
    .size = sizeof(struct mistakes_mode),
    .enter = enter,
    .act = act,
    .keyword = "mistake:",
    .accepts = accepts,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .draw_menu = draw_menu,
    .finish = finish,
};

static const struct key_row answer_keys[] = {FIRST_DIFFERENCE_KEY_ROW};

static struct reply enter_answer(struct mode *mode, const char *answer) {
    struct mistakes_mode *self = (struct mistakes_mode *)mode;
    const struct board *right = board_of(mode);
    struct error error;
    struct record *wrong = answer_to_record(answer ? answer : "", right->record, mode->position,
                                            mode->progress, &error);
    if (!wrong || !pair_init(&self->pair, right, wrong, mode->progress, &error))
        return reply_error(&error);
    self->first_fault = self->pair.comparison.first_tick;
    mode->figures.second = mode->figures.first;
    mode->last_position = mode->last_tick = mode->position;
    return reply_of(REPLY_DONE);
}

static void draw_answer(struct mode *mode, struct view *view, struct scene *scene) {
    pair_draw(&((struct mistakes_mode *)mode)->pair, "Answer", mode->position, view,
              &(struct rect){0}, scene);
}

static void draw_answer_panels(struct mode *mode, struct view *view, struct rect area,
                               struct scene *scene) {
    (void)view;
    (void)mode;
    scene_paragraph(
        scene, &area, style_of(ROLE_FAINT),
        "An answer has no ticks of its own, so each of its cells is shown from the tick at "
        "which it should be reached.");
}

static struct phrase narrate_answer(struct mode *mode) {
    const struct pair *pair = &((struct mistakes_mode *)mode)->pair;
    if (pair->comparison.first_tick > mode->last_tick)
        return phrase_of("The answer is right.");
    return phrase_of(
        "%s %s", describe_difference(pair, "The answer", mode->last_tick).text,
        explain_cell(pair->right->record, pair->comparison.first, mode->last_tick).text);
}

/* It has no key: `check --view` enters it, at the tick that the answer is for and with the answer
 * as its argument. */
const struct mode_type answer_mode = {
    .name = "answer",
    .size = sizeof(struct mistakes_mode),
    .title = "Check",
    .keys = KEY_TABLE(answer_keys),
    .enter = enter_answer,
    .act = act,
    .draw = draw_answer,
    .draw_panels = draw_answer_panels,
    .narrate = narrate_answer,
    .finish = finish,
};
