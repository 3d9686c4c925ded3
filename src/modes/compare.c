/* Something beside the problem's own search: a mistake, a second search, an answer or a program's
 * run. These are one mode, which leaves the two runs to a `struct comparison`. */
#include "towerviz/algorithms/algorithms.h"
#include "towerviz/modes/traced.h"

#include <stdlib.h>
#include <string.h>

struct compare_mode {
    struct mode mode;
    struct menu menu;
    struct comparison *comparison; /* null while the menu is open */
    struct phrase chosen;
    bool on_example;
};

enum {
    MENU = ACTION_AFTER_MENU,
    FIRST_DIFFERENCE,
    SWAP_PROBLEM,
};

static const struct comparison_type *type_of(const struct mode_type *type,
                                             const struct problem *problem) {
    if (type == &mistakes_mode || type == &answer_mode)
        return type == &mistakes_mode ? subject_of(problem)->mistakes
                                      : subject_of(problem)->answers;
    return type == &watch_mode ? &printed_run : type == &versus_mode ? &rival_search : &own_search;
}

static void finish(struct mode *mode) {
    struct compare_mode *self = (struct compare_mode *)mode;
    if (self->comparison)
        self->comparison->type->finish(self->comparison);
    free(self->comparison);
    self->comparison = NULL;
}

/* A name is chosen if the list has it. */
static struct reply show_menu(struct compare_mode *self, const char *name) {
    struct mode *mode = &self->mode;
    const struct comparison_type *type = type_of(mode->type, mode->problem);
    struct error error;
    finish(mode);
    mode_follow_problem(mode);
    self->menu = (struct menu){0};
    if (!type->list(mode, &self->menu, &error))
        return reply_error(&error);
    for (int i = 0; name && i < self->menu.count; i++)
        self->menu.chosen = strcmp(self->menu.items[i].name, name) == 0 ? i : self->menu.chosen;
    type->describe(mode->problem, &self->menu);
    mode->keys = menu_keys;
    mode->title = mode->type->title;
    mode->menu = &self->menu;
    mode->argument = NULL;
    return reply_of(REPLY_DONE);
}

static struct reply show(struct compare_mode *self, const char *text, bool on_example) {
    struct mode *mode = &self->mode;
    const struct comparison_type *type = type_of(mode->type, mode->problem);
    struct error error;
    finish(mode);
    struct comparison *comparison = self->comparison = memory_array(1, type->size, &error);
    if (comparison)
        *comparison = (struct comparison){type, .panel_rows = PANELS_IN_A_STRIP};
    if (!comparison || !type->open(comparison, mode, text, on_example, &error)) {
        if (type->list)
            show_menu(self, text);
        return reply_error(&error);
    }
    self->on_example = on_example;
    mode->menu = NULL;
    mode->argument = type->list ? self->chosen.text : NULL;
    mode->keys = mode->type->keys;
    mode->title = on_example ? "Mistakes, on a small example" : mode->type->title;
    mode->figures = comparison->figures;
    mode->panel_rows = comparison->panel_rows;
    mode->last_position = mode->last_tick = comparison->last_tick;
    return reply_seek(mode->type == &answer_mode ? comparison->last_tick : comparison->first_tick);
}

static struct reply enter(struct mode *mode, const char *text) {
    struct compare_mode *self = (struct compare_mode *)mode;
    if (!type_of(mode->type, mode->problem)->list)
        return show(self, text ? text : "", false);
    self->chosen = phrase_of("%s", text ? text : "");
    return text && mode->type != &searches_mode ? show(self, self->chosen.text, false)
                                                : show_menu(self, text);
}

static struct reply choose_search(struct mode *mode, const char *name) {
    struct error error;
    if (!problem_run(mode->problem, algorithm_named(span_of(name), &error), FOR_DRAWING,
                     mode->progress, &error))
        return reply_error(&error);
    mode->position = 0;
    return reply_of(REPLY_LEAVE);
}

static struct reply act(struct mode *mode, int action, const char *answer) {
    struct compare_mode *self = (struct compare_mode *)mode;
    const struct comparison_type *type = type_of(mode->type, mode->problem);
    struct menu *menu = &self->menu;
    (void)answer;
    if (action == FIRST_DIFFERENCE)
        return reply_seek(self->comparison->first_tick);
    if (action == MENU)
        return show_menu(self, self->chosen.text);
    if (action == SWAP_PROBLEM)
        return show(self, self->chosen.text, !self->on_example);
    if (action != ACTION_MENU_RUN)
        menu_move(menu, action);
    const bool runs_here = type->describe(mode->problem, menu);
    self->chosen = phrase_of("%s", menu->items[menu->chosen].name);
    if (action != ACTION_MENU_RUN)
        return reply_of(REPLY_DONE);
    return mode->type == &searches_mode
               ? choose_search(mode, self->chosen.text)
               : show(self, self->chosen.text, !runs_here && mode->type == &mistakes_mode);
}

static void draw(struct mode *mode, struct view *views, struct scene *scene) {
    struct comparison *comparison = ((struct compare_mode *)mode)->comparison;
    if (comparison)
        comparison->type->draw(comparison, mode, views, scene);
}

static void add_panels(struct mode *mode, const struct view *view, struct panels *panels) {
    const struct comparison *comparison = ((struct compare_mode *)mode)->comparison;
    (void)view;
    if (comparison && comparison->type->add_panels)
        comparison->type->add_panels(comparison, mode, panels);
}

static struct phrase narrate(struct mode *mode) {
    const struct compare_mode *self = (struct compare_mode *)mode;
    if (self->comparison)
        return self->comparison->type->narrate(self->comparison, mode);
    return self->menu.detail.length > 0 ? self->menu.detail : phrase_of("%s", self->menu.heading);
}

static bool knows_mistake(const struct problem *problem, struct span name, struct error *error) {
    return subject_of(problem)->mistakes->knows(name, error);
}

static bool knows_search(const struct problem *problem, struct span name, struct error *error) {
    (void)problem;
    return algorithm_named(name, error) != NULL;
}

#define FIRST_DIFFERENCE_KEY_ROW                                                                   \
    {                                                                                              \
        {{'j', FIRST_DIFFERENCE}}, .buttons = "First difference",                                  \
                                   .help = "jump to first difference", .hint = "first difference"  \
    }

static const struct key_row mistake_keys[] = {
    {{{'m', MENU}},
     .buttons = "Another mistake",
     .help = "choose another mistake",
     .hint = "another"},
    FIRST_DIFFERENCE_KEY_ROW,
    {{{KEY_RETURN, SWAP_PROBLEM}},
     .buttons = "Small example",
     .help = "its small example, and back",
     .hint = "example"},
};
static const struct key_row versus_keys[] = {{{{'A', MENU}},
                                              .buttons = "Another rival",
                                              .help = "choose another second search",
                                              .hint = "another"}};
static const struct key_row student_keys[] = {FIRST_DIFFERENCE_KEY_ROW};

#define COMPARES                                                                                   \
    .size = sizeof(struct compare_mode), .enter = enter, .act = act, .draw = draw,                 \
    .add_panels = add_panels, .narrate = narrate, .finish = finish

const struct mode_type mistakes_mode = {
    .name = "mistakes",
    .title = "Mistakes",
    .opener = {{{'m', ACTION_ENTER}}, .help = "mistakes beside correct"},
    .keys = KEY_TABLE(mistake_keys),
    .keyword = "mistake:",
    .accepts = knows_mistake,
    COMPARES};

const struct mode_type versus_mode = {
    .name = "versus",
    .title = "Versus",
    .opener = {{{'A', ACTION_ENTER}}, .help = "race a second search", .hint = "versus"},
    .keys = KEY_TABLE(versus_keys),
    .keyword = "versus:",
    .accepts = knows_search,
    COMPARES};

/* It has the same menu, and chooses the problem's own search from it. */
const struct mode_type searches_mode = {
    .name = "searches",
    .title = "Searches",
    .opener = {{{'a', ACTION_ENTER}}, .buttons = "", .help = "choose the search", .hint = "search"},
    .accepts = knows_search,
    COMPARES};

const struct mode_type answer_mode = {
    .name = "answer", .title = "Check", .keys = KEY_TABLE(student_keys), COMPARES};
const struct mode_type watch_mode = {
    .name = "watch", .title = "Watch", .keys = KEY_TABLE(student_keys), COMPARES};
