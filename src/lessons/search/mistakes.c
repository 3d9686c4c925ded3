/* A mistake beside the correct search, on the problem or on the mistake's smallest example. */
#include "pair.h"

#include "towerviz/exercises/search_mistakes.h"

enum {
    MOST_NODES_SURVEYED = 1 << 16, /* in a larger space the menu does not try all mistakes first */
    MOST_MARKS = 1 << 10,
};

/* A mark on the faulty side, and the tick from which it stands. */
struct timed_mark {
    struct mark mark;
    uint32_t tick;
};

struct mistakes_mode {
    struct mode mode;
    struct menu menu;
    struct pair pair;        /* the correct search is the first */
    struct problem *example; /* while it is shown in place of the problem */
    struct verdict verdict;
    struct difference difference;
    struct timed_mark marks[MOST_MARKS];
    size_t mark_count;
};

enum {
    MENU = ACTION_AFTER_MENU,
    FIRST_DIFFERENCE,
    SWAP_PROBLEM,
};

static const struct key_row pair_keys[] = {
    {{{'m', MENU}}, .help = "choose another mistake", .hint = "another"},
    {{{'j', FIRST_DIFFERENCE}}, .help = "jump to first difference", .hint = "first difference"},
    {{{KEY_RETURN, SWAP_PROBLEM}}, .help = "its small example, and back", .hint = "example"},
};

static const struct search_mistake *chosen(const struct mistakes_mode *self) {
    return &search_mistakes[self->menu.chosen];
}

static bool run_mistake(struct pair *pair, struct search_problem *problem,
                        const struct search_mistake *mistake, struct progress *progress,
                        struct error *error) {
    const struct search *correct = search_can_run(&mistake->search, &problem->space, error)
                                       ? search_mistake_correct(mistake, &problem->space, error)
                                       : NULL;
    return correct && pair_init(pair, problem, correct, &mistake->search, progress, error);
}

static bool may_do_harm(struct search_problem *problem, const struct search_mistake *mistake) {
    struct pair pair = {0};
    struct error error;
    if (problem->space.node_count > MOST_NODES_SURVEYED)
        return search_can_run(&mistake->search, &problem->space, &error);
    const bool does_harm =
        run_mistake(&pair, problem, mistake, NULL, &error) &&
        verdict_of(pair_trace(&pair, FIRST), pair_trace(&pair, SECOND)).harm != HARM_NONE;
    pair_finish(&pair);
    return does_harm;
}

static void drop_pair(struct mistakes_mode *self) {
    pair_finish(&self->pair);
    problem_free(self->example);
    self->example = NULL;
}

static struct reply show_menu(struct mistakes_mode *self) {
    drop_pair(self);
    mode_follow_problem(&self->mode);
    self->mode.keys = menu_keys;
    self->mode.title = self->mode.type->title;
    self->mode.menu = &self->menu;
    self->menu.heading = "Which mistake?";
    self->menu.count = SEARCH_MISTAKE_COUNT;
    for (size_t i = 0; i < SEARCH_MISTAKE_COUNT; i++) {
        const struct search_mistake *mistake = &search_mistakes[i];
        self->menu.items[i] =
            (struct menu_item){mistake->search.name, mistake->search.summary,
                               may_do_harm(problem_of(&self->mode), mistake) ? NULL : "not here"};
    }
    return reply_of(REPLY_DONE);
}

static void add_mark(struct mistakes_mode *self, uint32_t node, enum outline outline,
                     uint32_t pops) {
    if (self->mark_count < MOST_MARKS)
        self->marks[self->mark_count++] = (struct timed_mark){{.node = node, .outline = outline},
                                                              pair_tick_of(&self->pair, pops)};
}

/* A node is wrong from when it is pushed again, or at too great a distance. A cost is not final,
 * and so not wrong, until the node is taken out. */
static void mark_wrong_nodes(struct mistakes_mode *self) {
    const struct trace *correct = pair_trace(&self->pair, FIRST);
    const struct trace *faulty = pair_trace(&self->pair, SECOND);
    for (uint32_t visit = 0; visit < faulty->visit_count; visit++) {
        const struct visit own = faulty->visits[visit];
        const struct stay stay = faulty->stays[visit];
        if (!visit_is_repeat(faulty, visit) && !visit_is_too_far(correct, own))
            continue;
        if (faulty->search->counts_costs) {
            if (visit == trace_visit_of(faulty, own.node) && stay.left != UINT32_MAX)
                add_mark(self, own.node, OUTLINE_DIFFERS, trace_pops_by(faulty, stay.left + 1));
        } else if (stay.earlier == NO_VISIT || !visit_is_repeat(faulty, stay.earlier)) {
            add_mark(self, own.node, OUTLINE_DIFFERS, trace_pops_by(faulty, stay.pushed));
        }
    }
    if (self->verdict.harm == HARM_WORSE_PATH)
        add_mark(self, faulty->path[faulty->path_length - 1], OUTLINE_DIFFERS, faulty->expanded);
}

/* Only those next to what it did reach, since all that lies behind them follows from that. */
static void mark_missed_nodes(struct mistakes_mode *self) {
    const struct trace *correct = pair_trace(&self->pair, FIRST);
    const struct trace *faulty = pair_trace(&self->pair, SECOND);
    for (uint32_t visit = 0; visit < correct->visit_count; visit++) {
        const struct visit own = correct->visits[visit];
        if (!trace_has_reached(faulty, own.node) &&
            trace_has_reached(faulty, correct->visits[own.parent].node))
            add_mark(self, own.node, OUTLINE_MISSED,
                     trace_pops_by(correct, correct->stays[visit].pushed));
    }
}

static uint32_t tick_of_difference(const struct mistakes_mode *self) {
    return pair_tick_of(&self->pair, self->difference.pops);
}

static bool load_example(struct mistakes_mode *self, struct error *error) {
    const struct lesson *lesson = self->mode.problem->lesson->example_lesson;
    struct loading loading = {&(struct read_options){0}, FOR_DRAWING, .name = lesson->endings[0]};
    struct input input;
    struct heading heading = {0};
    struct reader reader = {.input = &input, .error = &loading.error, .heading = &heading};
    if (input_open_text(&input, span_of(chosen(self)->example), &loading.error))
        self->example = problem_new(lesson, &loading.error);
    const bool loaded = self->example && lesson->load(self->example, &reader, &loading);
    input_close(&input);
    *error = loading.error;
    return loaded;
}

static struct reply show_pair(struct mistakes_mode *self, bool on_example) {
    struct mode *mode = &self->mode;
    struct error error;
    drop_pair(self);
    if ((on_example && !load_example(self, &error)) ||
        !run_mistake(&self->pair,
                     (struct search_problem *)(on_example ? self->example : mode->problem),
                     chosen(self), mode->progress, &error)) {
        show_menu(self);
        return reply_error(&error);
    }
    self->verdict = verdict_of(pair_trace(&self->pair, FIRST), pair_trace(&self->pair, SECOND));
    self->difference =
        first_difference(pair_trace(&self->pair, FIRST), pair_trace(&self->pair, SECOND));
    self->mark_count = 0;
    if (self->verdict.harm == HARM_NO_PATH || self->verdict.harm == HARM_UNREACHED)
        mark_missed_nodes(self);
    if (self->verdict.harm != HARM_NONE)
        mark_wrong_nodes(self);
    pair_show(&self->pair, mode);
    mode->keys = (struct key_table)KEY_TABLE(pair_keys);
    mode->title = on_example ? "Mistakes, on a small example" : mode->type->title;
    return reply_seek(tick_of_difference(self));
}

static bool accepts(const struct problem *problem, struct span name, struct error *error) {
    (void)problem;
    return search_mistake_named(name, error) != NULL;
}

static struct reply enter(struct mode *mode, const char *name) {
    struct mistakes_mode *self = (struct mistakes_mode *)mode;
    struct error error;
    if (!problem_has_start(problem_of(mode), &error))
        return reply_error(&error);
    if (!name)
        return show_menu(self);
    const struct search_mistake *mistake = search_mistake_named(span_of(name), &error);
    if (!mistake)
        return reply_error(&error);
    self->menu.chosen = (int)(mistake - search_mistakes);
    return show_pair(self, false);
}

static struct reply act(struct mode *mode, int action, const char *answer) {
    struct mistakes_mode *self = (struct mistakes_mode *)mode;
    const bool can_run =
        search_can_run(&chosen(self)->search, &problem_of(mode)->space, &(struct error){0});
    (void)answer;
    switch (action) {
    case MENU:
        return show_menu(self);
    case ACTION_MENU_RUN:
        return show_pair(self, !can_run);
    case SWAP_PROBLEM:
        return can_run ? show_pair(self, !self->example) : show_menu(self);
    case FIRST_DIFFERENCE:
        return reply_seek(tick_of_difference(self));
    default:
        menu_move(&self->menu, action == ACTION_MENU_NEXT ? 1 : -1);
        return reply_of(REPLY_DONE);
    }
}

static void draw_menu(struct mode *mode, struct rect area, struct scene *scene) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    const struct space *space = &problem_of(mode)->space;
    area = menu_draw(&self->menu, area, scene);
    scene_paragraph(scene, &area, style_bold(ROLE_PLAIN), chosen(self)->fault);
    if (!search_can_run(&chosen(self)->search, space, &(struct error){0}))
        scene_paragraph(scene, &area, style_of(ROLE_ACCENT),
                        phrase_of("It needs %s, so Enter runs it on a small example.",
                                  space->goal_count == 0 ? "a goal" : "an estimate")
                            .text);
    else if (self->menu.items[self->menu.chosen].remark)
        scene_paragraph(scene, &area, style_of(ROLE_ACCENT),
                        "Here it ends with a right answer all the same.");
}

/* The key that changes the view knows only the problem, so the example follows that. */
static void follow_view(const struct drawing *problem, struct drawing *example) {
    if (!problem || !problem->is_chosen || problem->view == example->view)
        return;
    example->view = problem->view;
    example->is_chosen = true;
    example->size = (struct point){0, 0};
}

static void draw(struct mode *mode, struct view *views, struct scene *scene) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    if (mode->menu)
        return;
    struct mark marks[MOST_MARKS + 1];
    struct moment faulty = pair_moment(&self->pair, SECOND, mode->position);
    faulty.marks = marks;
    if (self->verdict.harm != HARM_NONE && mode->position == tick_of_difference(self) &&
        self->difference.slip != SLIP_MISSES_NODE)
        marks[faulty.mark_count++] =
            (struct mark){.node = self->difference.node, .outline = OUTLINE_DIFFERS};
    for (size_t i = 0; i < self->mark_count; i++)
        if (self->marks[i].tick <= mode->position)
            marks[faulty.mark_count++] = self->marks[i].mark;
    const struct trace *correct = pair_trace(&self->pair, FIRST);
    const bool ignores_costs = correct->space->is_weighted && !correct->search->counts_costs;
    const struct pair_side sides[] = {
        {pair_moment(&self->pair, FIRST, mode->position), "Correct",
         ignores_costs ? "BFS, for fewest steps" : correct->search->title},
        {faulty, chosen(self)->search.name, NULL},
    };
    if (self->example)
        follow_view(problem_of(mode)->drawing, self->pair.problem->drawing);
    pair_draw(sides, views, scene);
}

/* The notes may ask a question that the fault would answer, so they stay until it has shown. */
static void draw_strip(struct mode *mode, struct view *views, struct rect area,
                       struct scene *scene) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    const bool has_shown = mode->position >= tick_of_difference(self);
    (void)views;
    if (mode->shows_notes && mode->problem->notes && !self->example && !has_shown)
        scene_paragraph(scene, &area, style_of(ROLE_ACCENT), mode->problem->notes);
    else if (self->verdict.harm == HARM_NONE && !scene->is_picture &&
             mode->position == mode->last_position)
        scene_paragraph(scene, &area, style_of(ROLE_ACCENT),
                        "Press Enter for a small example on which it goes wrong.");
    else if (has_shown)
        scene_paragraph(scene, &area, style_of(ROLE_PLAIN),
                        phrase_of("The cure: %s", chosen(self)->cure).text);
}

static struct phrase name_of_visit(const struct trace *trace, uint32_t visit) {
    return space_name(trace->space, trace->visits[visit].node);
}

static struct phrase describe_difference(const struct pair *pair, struct difference difference) {
    const struct trace *correct = pair_trace(pair, FIRST);
    const struct trace *faulty = pair_trace(pair, SECOND);
    const struct phrase name = space_name(correct->space, difference.node);
    switch (difference.slip) {
    case SLIP_TAKES_ANOTHER:
        return phrase_of("took out %s. It should have taken out %s, the %s", name.text,
                         space_name(correct->space, difference.correct.node).text,
                         correct->search->frontier == FRONTIER_QUEUE ? "oldest"
                         : correct->search->uses_estimate ? "lowest in cost plus estimate"
                                                          : "cheapest");
    case SLIP_PUSHES_AGAIN:
        return phrase_of("pushed %s again, from %s. It should have passed over it, as already seen",
                         name.text, name_of_visit(faulty, difference.faulty.parent).text);
    case SLIP_CHANGES_PARENT:
        return phrase_of("made %s the parent of %s, which was already waiting. It should have left "
                         "it as it was",
                         name_of_visit(faulty, difference.faulty.parent).text, name.text);
    case SLIP_STOPS:
        return phrase_of("stopped when it pushed %s. It should have gone on until it took the goal "
                         "out",
                         name.text);
    case SLIP_MISSES_NODE:
        return phrase_of("saw no way from %s to %s. It should have pushed %s",
                         name_of_visit(correct, difference.correct.parent).text, name.text,
                         name.text);
    default:
        return phrase_of("passed over %s, as already seen. It should have lowered its cost to %s",
                         name.text,
                         cost_text(correct->visits[difference.correct.visit].distance).text);
    }
}

static double distance_of(const struct trace *trace, uint32_t node) {
    return trace->visits[trace_visit_of(trace, node)].distance;
}

static struct phrase describe_verdict(const struct pair *pair, struct verdict verdict) {
    const struct trace *correct = pair_trace(pair, FIRST);
    const struct trace *faulty = pair_trace(pair, SECOND);
    const char *noun = pair->problem->words->node;
    const struct phrase name =
        verdict.node == NO_NODE ? (struct phrase){0} : space_name(correct->space, verdict.node);
    const uint32_t steps = correct->path_length - 1;
    switch (verdict.harm) {
    case HARM_CUT_OFF:
        return phrase_of("was cut off after taking out %u %s%s, with %u still waiting. It should "
                         "have pushed each only once, and ended after %u",
                         faulty->expanded, noun, plural(faulty->expanded),
                         step_frontier(step_of_pop(faulty, faulty->expanded), NULL, 0),
                         correct->expanded);
    case HARM_NO_PATH:
        return phrase_of("found no path. It should have found one of %u step%s", steps,
                         plural(steps));
    case HARM_WORSE_PATH:
        if (!correct->search->counts_costs)
            return phrase_of("found a path of %u steps. It should have found one of %u",
                             faulty->path_length - 1, steps);
        return phrase_of("found a path that costs %s",
                         costs_with(faulty->path_cost, ". It should have found one that costs ",
                                    correct->path_cost)
                             .text);
    case HARM_UNREACHED:
        return phrase_of("never reached %s. It should have, at distance %s", name.text,
                         cost_text(distance_of(correct, verdict.node)).text);
    case HARM_WRONG_DISTANCE:
        return phrase_of("left %s with the %s %s", name.text,
                         correct->search->counts_costs ? "cost" : "distance",
                         costs_with(distance_of(faulty, verdict.node), ". It should have given it ",
                                    distance_of(correct, verdict.node))
                             .text);
    case HARM_REPEATS:
        return phrase_of("got the right answer, but took out %s again, and %u %ss in all. It "
                         "should have taken out %u, each once",
                         name.text, faulty->expanded, noun, correct->expanded);
    default:
        return phrase_of("got a right answer here all the same");
    }
}

static struct phrase narrate(struct mode *mode) {
    const struct mistakes_mode *self = (struct mistakes_mode *)mode;
    if (mode->menu)
        return phrase_of("%s", chosen(self)->fault);
    if (mode->position == mode->last_position)
        return phrase_of("The code %s.", describe_verdict(&self->pair, self->verdict).text);
    if (mode->position < tick_of_difference(self))
        return phrase_of("Tick %u: so far the two searches agree.", mode->position);
    if (mode->position == tick_of_difference(self))
        return phrase_of("Tick %u: the code %s.", mode->position,
                         describe_difference(&self->pair, self->difference).text);
    return phrase_of("%s", chosen(self)->fault);
}

static void finish(struct mode *mode) {
    drop_pair((struct mistakes_mode *)mode);
}

const struct mode_type search_mistakes_mode = {
    .name = "mistakes",
    .title = "Mistakes",
    .opener = {{{'m', ACTION_ENTER}}, .help = "mistakes beside correct"},
    .panel_rows = PANELS_IN_A_STRIP,
    .size = sizeof(struct mistakes_mode),
    .keyword = "mistake:",
    .accepts = accepts,
    .enter = enter,
    .act = act,
    .draw = draw,
    .draw_panels = draw_strip,
    .draw_menu = draw_menu,
    .narrate = narrate,
    .finish = finish,
};
