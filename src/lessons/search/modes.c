/* The modes that follow one run: tick by tick, pop by pop, why a node is so, and the menu that
 * chooses the search. */
#include "shared.h"

static struct moment moment_of(const struct mode *mode) {
    const struct search_problem *problem = problem_of(mode);
    const struct trace *trace = &problem->run.trace;
    const struct step step = mode->type->counts_steps ? step_of_pop(trace, mode->position)
                                                      : step_of_tick(trace, mode->position);
    struct moment moment = moment_at(problem, &problem->run, step);
    moment.cursor = mode->type->pointing ? node_of_id(problem, mode->cursor) : NO_NODE;
    return moment;
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    moment_draw(moment_of(mode), view, scene);
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    moment_draw_panels(moment_of(mode), view, area, scene);
}

static struct phrase narrate(struct mode *mode) {
    return phrase_of("%s %u: %s", mode->type->counts_steps ? "Step" : "Tick", mode->position,
                     narrate_step(moment_of(mode)).text);
}

const struct mode_type ticks_mode = {
    .name = "plain", .panel_rows = 6, .draw = draw, .draw_panels = draw_panels, .narrate = narrate};

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    return trace_tick_of_pops(&problem_of(mode)->run.trace, position);
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    return problem_of(mode)->run.trace.tick_ends[tick];
}

static struct reply enter_dequeue(struct mode *mode, const char *argument) {
    (void)argument;
    mode->last_position = problem_of(mode)->run.trace.expanded;
    return reply_seek(position_of(mode, mode->position));
}

static const struct key_row dequeue_keys[] = {
    {{{KEY_ARROW_LEFT, ACTION_REWIND}, {KEY_ARROW_RIGHT, ACTION_STEP}},
     .help = "one dequeue back, on",
     .hint = "dequeue"},
};

/* A position is the number of nodes taken out. */
const struct mode_type dequeue_mode = {
    .name = "dequeue",
    .title = "Queue",
    .opener = {{{'u', ACTION_ENTER}}, .help = "the queue, step by step", .hint = "dequeue"},
    .keys = KEY_TABLE(dequeue_keys),
    .panel_rows = 6,
    .counts_steps = true,
    .enter = enter_dequeue,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
};

static struct phrase explain(struct mode *mode) {
    const struct moment moment = moment_of(mode);
    return moment.cursor == NO_NODE ? narrate(mode) : explain_node(moment, moment.cursor);
}

static const struct key_row cursor_keys[] = {CURSOR_KEY_ROW};

const struct mode_type node_mode = {
    .name = "why",
    .title = "Why?",
    .opener = {{{'i', ACTION_ENTER}}, .help = "why is this node so?", .hint = "why?"},
    .keys = KEY_TABLE(cursor_keys),
    .pointing = POINTS_BY_CURSOR,
    .panel_rows = 6,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = explain,
};

struct searches_mode {
    struct mode mode;
    struct menu menu;
};

static struct reply enter_menu(struct mode *mode, const char *argument) {
    struct menu *menu = &((struct searches_mode *)mode)->menu;
    const struct search_problem *problem = problem_of(mode);
    (void)argument;
    if (problem->run.trace.search->picks_its_starts && problem->space.start_count == 0)
        return reply_text(REPLY_FAIL, phrase_of("There is no start to search from."));
    *menu = (struct menu){.heading = "Which search?"};
    for (; searches[menu->count]; menu->count++) {
        const struct search *search = searches[menu->count];
        const bool can_run = search_can_run(search, &problem->space, &(struct error){0});
        menu->items[menu->count] =
            (struct menu_item){search->name, search->summary, can_run ? NULL : "not here"};
        menu->chosen = search == problem->run.trace.search ? menu->count : menu->chosen;
    }
    mode->keys = menu_keys;
    mode->has_menu_open = true;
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
    if (!run_init(&run, problem_of(mode), searches[menu->chosen], FOR_DRAWING, mode->progress,
                  &error)) {
        run_finish(&run);
        return reply_error(&error);
    }
    problem_take_run(problem_of(mode), run);
    mode->position = 0;
    return reply_of(REPLY_LEAVE);
}

static void draw_menu(struct mode *mode, struct rect area, struct scene *scene) {
    const struct menu *menu = &((struct searches_mode *)mode)->menu;
    struct error error;
    area = menu_draw(menu, area, scene);
    if (!search_can_run(searches[menu->chosen], &problem_of(mode)->space, &error))
        scene_paragraph(scene, &area, style_of(ROLE_ACCENT), error.message.text);
}

const struct mode_type searches_mode = {
    .name = "searches",
    .title = "Searches",
    .opener = {{{'a', ACTION_ENTER}}, .help = "choose the search", .hint = "search"},
    .size = sizeof(struct searches_mode),
    .enter = enter_menu,
    .act = choose,
    .draw = draw,
    .draw_menu = draw_menu,
    .narrate = narrate,
};
