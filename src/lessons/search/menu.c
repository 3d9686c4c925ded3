/* The menu of searches, and the mode in which it chooses the problem's own. */
#include "shared.h"

bool problem_has_start(const struct search_problem *problem, struct error *error) {
    return problem->space.start_count > 0 || error_set(error, "There is no start to search from.");
}

void search_menu_open(struct menu *menu, const char *heading, const struct search *chosen,
                      struct mode *mode) {
    *menu = (struct menu){.heading = heading};
    for (; searches[menu->count]; menu->count++) {
        const struct search *search = searches[menu->count];
        const bool can_run = search_can_run(search, &problem_of(mode)->space, &(struct error){0});
        menu->items[menu->count] =
            (struct menu_item){search->name, search->summary, can_run ? NULL : "not here"};
        menu->chosen = search == chosen ? menu->count : menu->chosen;
    }
    mode->keys = menu_keys;
    mode->menu = menu;
}

void search_menu_draw(const struct menu *menu, const struct mode *mode, struct rect area,
                      struct scene *scene) {
    struct error error;
    area = menu_draw(menu, area, scene);
    if (!search_can_run(searches[menu->chosen], &problem_of(mode)->space, &error))
        scene_paragraph(scene, &area, style_of(ROLE_ACCENT), error.message.text);
}

struct searches_mode {
    struct mode mode;
    struct menu menu;
};

static bool accepts(const struct problem *problem, struct span name, struct error *error) {
    (void)problem;
    return search_named(searches, name, error) != NULL;
}

static struct reply enter(struct mode *mode, const char *name) {
    const struct search_problem *problem = problem_of(mode);
    struct error error;
    if (!problem_has_start(problem, &error))
        return reply_error(&error);
    search_menu_open(
        &((struct searches_mode *)mode)->menu, "Which search?",
        name ? search_named(searches, span_of(name), &error) : problem->run.trace.search, mode);
    return reply_of(REPLY_DONE);
}

static struct reply choose(struct mode *mode, int action, const char *answer) {
    struct menu *menu = &((struct searches_mode *)mode)->menu;
    (void)answer;
    if (action != ACTION_MENU_RUN) {
        menu_move(menu, action == ACTION_MENU_NEXT ? 1 : -1);
        return reply_of(REPLY_DONE);
    }
    struct run run;
    struct error error;
    if (!run_init(&run, &problem_of(mode)->space, searches[menu->chosen], FOR_DRAWING,
                  mode->progress, &error)) {
        run_finish(&run);
        return reply_error(&error);
    }
    problem_take_run(problem_of(mode), run);
    mode->position = 0;
    return reply_of(REPLY_LEAVE);
}

static void draw_menu(struct mode *mode, struct rect area, struct scene *scene) {
    search_menu_draw(&((struct searches_mode *)mode)->menu, mode, area, scene);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    ticks_mode.draw(mode, view, scene);
}

static struct phrase narrate(struct mode *mode) {
    return ticks_mode.narrate(mode);
}

const struct mode_type searches_mode = {
    .name = "searches",
    .title = "Searches",
    .opener = {{{'a', ACTION_ENTER}}, .help = "choose the search", .hint = "search"},
    .size = sizeof(struct searches_mode),
    .accepts = accepts,
    .enter = enter,
    .act = choose,
    .draw = draw,
    .draw_menu = draw_menu,
    .narrate = narrate,
};
