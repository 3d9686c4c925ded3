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
    struct comparison comparison;
    const struct board *right;
    struct board wrong;
    struct differences differences;
};

/* Takes over `wrong`. Whatever this returns, pair_finish must follow. */
static bool pair_init(struct pair *pair, const struct board *right, struct record *wrong,
                      struct progress *progress, struct error *error) {
    pair->right = right;
    pair->wrong.record = wrong;
    pair->comparison.figures = (struct figures){board_figure(right), .second = board_figure(right)};
    pair->comparison.panel_rows = 0;
    return wrong && board_prepare_like(&pair->wrong, right, progress, error) &&
           differences_init(&pair->differences, right->record, wrong, progress, error);
}

static void pair_finish(struct comparison *pair) {
    board_finish(&((struct pair *)pair)->wrong);
    differences_finish(&((struct pair *)pair)->differences);
}

/* Returns the grid of the wrong side, and leaves in `caption` the room after its name. */
static struct grid pair_draw(const struct pair *pair, const char *wrong_name, uint32_t tick,
                             const struct view views[2], struct rect *caption,
                             struct scene *scene) {
    const struct view *view = &views[0];
    const struct view *other = &views[1];
    const uint32_t differing = pair->differences.counts[tick];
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
    if (compare_cell_differs(pair->right->record, pair->wrong.record, pair->differences.first,
                             tick))
        view_outline(other, &grid, pair->differences.first, OUTLINE_DIFFERS);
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
    const struct point at = pair->differences.first;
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

struct faulty_towers {
    struct pair pair;
    enum mistake mistake;
    float *copies;        /* for late-mark */
    uint32_t first_fault; /* the tick from which the mistake can be seen, or TICK_NEVER */

    /* The mistake's own small map, while it is shown in place of the problem's. */
    struct map *trap;
    struct board trap_board;
};

static bool shows_rivals(const struct faulty_towers *self) {
    return has_rivals(self->pair.right->record->map);
}

static const char *fault_of(enum mistake mistake, bool with_rivals) {
    static const char *const without_rivals[MISTAKE_COUNT] = {
        [MISTAKE_THROUGH_WALLS] = "The code takes the Manhattan distance, straight through walls.",
        [MISTAKE_STACK] = "The code uses a stack, so the newest cell goes first."};
    return without_rivals[mistake] && !with_rivals ? without_rivals[mistake]
                                                   : mistakes[mistake].fault;
}

/* One with a remark does no harm here. The list's own words leave no room for that. */
static bool list(const struct mode *mode, struct menu *menu, struct error *error) {
    const struct record *record = board_of(mode)->record;
    menu->heading = "Which mistake?";
    for (enum mistake mistake = has_rivals(record->map) ? 0 : MISTAKE_DIAGONAL;
         mistake_is_search(mistake); mistake++) {
        const char *summary = mistakes[mistake].summary;
        bool shows = true;
        if (map_cell_count(record->map) <= MOST_CELLS_SURVEYED)
            mistake_shows(record, mistake, &shows, error);
        if (mistake == MISTAKE_FIRST_WINS)
            summary = "no ties: whoever is dequeued first takes it";
        if (mistake == MISTAKE_THROUGH_WALLS && !has_rivals(record->map))
            summary = "Manhattan distance for a search";
        menu->items[menu->count++] =
            (struct menu_item){mistakes[mistake].name, summary, shows ? NULL : "not here"};
    }
    return true;
}

static bool describe(const struct problem *problem, struct menu *menu) {
    const bool with_rivals = has_rivals(board_in(problem)->record->map);
    enum mistake mistake = 0;
    mistake_search_from_name(span_of(menu->items[menu->chosen].name), &mistake, &(struct error){0});
    menu->detail = phrase_of("%s", fault_of(mistake, with_rivals));
    menu->advice = phrase_of(menu->items[menu->chosen].remark
                                 ? "On this map it ends with the right %s all the same."
                                 : "%.0s",
                             with_rivals ? "owners" : "territory");
    return true;
}

static bool knows(struct span name, struct error *error) {
    return mistake_search_from_name(name, &(enum mistake){0}, error);
}

static bool load_trap(struct faulty_towers *self, struct error *error) {
    self->trap = read_map_text(mistakes[self->mistake].trap, error);
    self->trap_board.record = self->trap ? search_map(self->trap, NULL, error) : NULL;
    return self->trap_board.record && board_prepare(&self->trap_board, NULL, error);
}

static bool is_hidden(const struct pair *pair) {
    return pair->differences.counts[pair->differences.last_tick] == 0;
}

/* The entries that late-mark has in its queue for the cells of one tick. */
static double count_entries(const struct faulty_towers *self, uint32_t tick) {
    const struct record *record = self->pair.right->record;
    double entries = 0;
    for (uint32_t i = record->tick_start[tick]; i < record->tick_start[tick + 1]; i++)
        entries += (double)self->copies[record->queue[i]];
    return entries;
}

/* Two mistakes leave every cell right. One fills the queue, and one goes on past the last tick. */
static bool find_first_fault(struct faulty_towers *self, struct error *error) {
    const struct record *right = self->pair.right->record;
    self->first_fault = self->pair.differences.first_tick;
    if (self->mistake == MISTAKE_UNTIL_FULL && count_sealed(right) > 0)
        self->first_fault = right->last_tick;
    if (self->mistake != MISTAKE_LATE_MARK)
        return true;
    self->copies = count_copies(right, error);
    for (uint32_t tick = right->last_tick; self->copies && tick > 0; tick--)
        if (count_entries(self, tick) > record_tick_size(right, tick))
            self->first_fault = tick;
    return self->copies != NULL;
}

static bool open_mistake(struct comparison *comparison, const struct mode *mode, const char *name,
                         bool on_trap, struct error *error) {
    struct faulty_towers *self = (struct faulty_towers *)comparison;
    const struct board *right = on_trap ? &self->trap_board : board_of(mode);
    if (!mistake_search_from_name(span_of(name), &self->mistake, error) ||
        (on_trap && !load_trap(self, error)))
        return false;
    const struct variant variant = variant_usual(self->mistake);
    if (!pair_init(&self->pair, right,
                   faulty_search(right->record->map, &variant, mode->progress, error),
                   mode->progress, error) ||
        !find_first_fault(self, error))
        return false;
    comparison->last_tick = self->pair.differences.last_tick;
    comparison->first_tick = (uint32_t)min_size(self->first_fault, comparison->last_tick);
    return true;
}

static struct phrase tell_entries(double entries) {
    return entries > MOST_COPIES_TOLD ? phrase_of("over a million") : phrase_of("%.0f", entries);
}

/* A cell that waits in the queue more than once shows how often. */
static void mark_copies(const struct faulty_towers *self, uint32_t tick, const struct view *view,
                        const struct grid *grid, struct scene *scene) {
    const struct record *record = self->pair.right->record;
    for (struct point at = {0, 0}; grid->tiles && at.y < grid->rows; at.y++) {
        for (at.x = 0; at.x < grid->columns; at.x++) {
            const uint32_t index = record_index(record, view_cell_of(view, at));
            if (record->cells[index].tick != tick || self->copies[index] <= 1)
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

static void draw(struct comparison *comparison, const struct mode *mode, struct view *view,
                 struct scene *scene) {
    const struct faulty_towers *self = (struct faulty_towers *)comparison;
    struct rect caption;
    const struct grid grid =
        pair_draw(&self->pair, mistakes[self->mistake].name, mode->position, view, &caption, scene);
    if (mode->position < self->first_fault)
        return;
    if (self->mistake == MISTAKE_LATE_MARK) {
        mark_copies(self, mode->position, &view[1], &grid, scene);
        scene_print(scene, &caption, style_of(ROLE_WRONG), "✗ %s queued",
                    tell_entries(count_entries(self, mode->position)).text);
    } else if (self->mistake == MISTAKE_UNTIL_FULL) {
        mark_sealed(self->pair.right->record, &view[1], &grid);
        scene_print(scene, &caption, style_of(ROLE_WRONG), "✗ never ends");
    }
}

static void add_panels(const struct comparison *comparison, const struct mode *mode,
                       struct panels *panels) {
    const struct faulty_towers *self = (const struct faulty_towers *)comparison;
    const bool has_shown = mode->position >= self->first_fault;
    panels_add_prose(panels, 2, ROLE_ACCENT, self->trap ? NULL : mode_notes(mode));
    if (is_hidden(&self->pair) || has_shown)
        panels_add_prose(panels, 0, ROLE_PLAIN, fault_of(self->mistake, shows_rivals(self)));
    if (has_shown)
        panels_add_prose(panels, 1, ROLE_PLAIN,
                         phrase_of("The cure: %s", mistakes[self->mistake].cure).text);
}

static struct phrase narrate_copies(const struct faulty_towers *self, uint32_t tick) {
    const uint32_t cells = record_tick_size(self->pair.right->record, tick);
    const double entries = count_entries(self, tick);
    /* Where two territories meet, cells of one tick also push each other. */
    const bool may_be_more = shows_rivals(self) && entries <= MOST_COPIES_TOLD;
    return phrase_of("Tick %u reaches %u cell%s, and the code has queued %s%s. A number counts a "
                     "cell's copies, one for each shortest way to it.",
                     tick, cells, plural(cells), may_be_more ? "at least " : "",
                     tell_entries(entries).text);
}

static struct phrase narrate_sealed(const struct faulty_towers *self) {
    const size_t sealed = count_sealed(self->pair.right->record);
    return phrase_of("The search is over, but the code goes on: it waits for %zu cell%s of floor "
                     "that nobody can reach.",
                     sealed, plural(sealed));
}

static struct phrase narrate(const struct comparison *comparison, const struct mode *mode) {
    const struct faulty_towers *self = (const struct faulty_towers *)comparison;
    const char *name = mistakes[self->mistake].name;
    const uint32_t first = self->first_fault;
    if (first == TICK_NEVER)
        return phrase_of("On this map %s gives the right answer.%s", name,
                         mode_hint(mode, " Press Enter for a small map that shows it."));
    if (is_hidden(&self->pair) && self->pair.differences.first_tick != TICK_NEVER)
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
        return phrase_of("%s", mistakes[self->mistake].fault);
    if (self->mistake == MISTAKE_LATE_MARK)
        return narrate_copies(self, mode->position);
    if (self->mistake == MISTAKE_UNTIL_FULL)
        return narrate_sealed(self);
    if (self->mistake == MISTAKE_NO_WALL_CHECK)
        return phrase_of("Wrong from the start: the code takes the wall at %d,%d for floor.",
                         self->pair.differences.first.x, self->pair.differences.first.y);
    return phrase_of("First wrong at tick %u: %s", first,
                     describe_difference(&self->pair, "the code", first).text);
}

static void finish(struct comparison *comparison) {
    struct faulty_towers *self = (struct faulty_towers *)comparison;
    pair_finish(comparison);
    board_finish(&self->trap_board);
    free(self->copies);
    map_free(self->trap);
}

const struct comparison_type faulty_towers = {sizeof(struct faulty_towers),
                                              open_mistake,
                                              draw,
                                              narrate,
                                              add_panels,
                                              finish,
                                              list,
                                              describe,
                                              knows};

/* It is entered at the tick that the answer is for. */
static bool open_answer(struct comparison *comparison, const struct mode *mode, const char *answer,
                        bool on_trap, struct error *error) {
    struct pair *pair = (struct pair *)comparison;
    const struct board *right = board_of(mode);
    (void)on_trap;
    const bool opened = pair_init(
        pair, right, answer_to_record(answer, right->record, mode->position, mode->progress, error),
        mode->progress, error);
    comparison->last_tick = mode->position;
    comparison->first_tick = (uint32_t)min_size(pair->differences.first_tick, mode->position);
    return opened;
}

static void draw_answer(struct comparison *comparison, const struct mode *mode, struct view *view,
                        struct scene *scene) {
    pair_draw((struct pair *)comparison, "Answer", mode->position, view, &(struct rect){0}, scene);
}

static void add_answer_panels(const struct comparison *comparison, const struct mode *mode,
                              struct panels *panels) {
    (void)comparison, (void)mode;
    panels_add_prose(
        panels, 0, ROLE_FAINT,
        "An answer has no ticks of its own, so each of its cells is shown from the tick at "
        "which it should be reached.");
}

static struct phrase narrate_answer(const struct comparison *comparison, const struct mode *mode) {
    const struct pair *pair = (const struct pair *)comparison;
    if (pair->differences.first_tick > mode->last_tick)
        return phrase_of("The answer is right.");
    return phrase_of(
        "%s %s", describe_difference(pair, "The answer", mode->last_tick).text,
        explain_cell(pair->right->record, pair->differences.first, mode->last_tick).text);
}

const struct comparison_type towers_answer = {sizeof(struct pair), open_answer,
                                              draw_answer,         narrate_answer,
                                              add_answer_panels,   .finish = pair_finish};
