/* A menu of the conventions. Each change runs the search again. */
#include "towerviz/modes/subject.h"
#include "towerviz/trace/sentences.h"

#include <string.h>

struct conventions_mode {
    struct mode mode;
    struct menu menu;
    struct phrase values[CONVENTION_COUNT];
};

/* Each goes round its values, which end with the first again. */
static const struct {
    const char *summary, *values, *in_grid;
} choices[CONVENTION_COUNT] = {
    {"of neighbours, equals and new starts", "any file name reverse any",
     "any UDLR UDRL URDL RDLU name reverse any"},
    {"when the goal is noticed, where both are right", "pop push pop", NULL},
    {"run on past the goal", "no yes no", NULL},
    {"take no node twice, whatever the estimates", "no yes no", NULL},
};

static void list(struct conventions_mode *self) {
    const struct problem *problem = self->mode.problem;
    const struct phrase in_force = describe_conventions(&problem->trace);
    self->menu.heading = "Which conventions?";
    self->menu.count = CONVENTION_COUNT;
    for (size_t i = 0; i < CONVENTION_COUNT; i++) {
        self->values[i] = conventions_get(problem->space->conventions, convention_names[i]);
        self->menu.items[i] =
            (struct menu_item){convention_names[i], choices[i].summary, self->values[i].text};
    }
    self->menu.detail = phrase_of("%s:%s", problem->trace.algorithm->title,
                                  in_force.length > 0 ? in_force.text : " all is as usual.");
}

static struct reply enter(struct mode *mode, const char *argument) {
    struct conventions_mode *self = (struct conventions_mode *)mode;
    (void)argument;
    list(self);
    mode->menu = &self->menu;
    return reply_of(REPLY_DONE);
}

static struct reply change(struct conventions_mode *self, int index) {
    struct problem *problem = self->mode.problem;
    const struct algorithm *algorithm = problem->trace.algorithm;
    const struct conventions before = problem->space->conventions;
    struct conventions wanted = before;
    struct span rest =
        span_of(problem->space->is_regular && choices[index].in_grid ? choices[index].in_grid
                                                                     : choices[index].values);
    while (rest.length > 0 && !span_is(span_take_word(&rest, " "), self->values[index].text))
        continue;
    struct error error;
    conventions_set(&wanted, convention_names[index],
                    rest.length > 0 ? span_take_word(&rest, " ") : span_of("any"), &error);
    if (!space_follow(problem->space, wanted, &error) ||
        !problem_run(problem, algorithm, FOR_DRAWING, self->mode.progress, &error)) {
        if (space_follow(problem->space, before, &(struct error){0}))
            space_prepare(problem->space, algorithm->other_way, &(struct error){0});
        return reply_error(&error);
    }
    list(self);
    mode_follow_problem(&self->mode);
    return reply_seek(0);
}

static struct reply act(struct mode *mode, int action, const char *answer) {
    struct conventions_mode *self = (struct conventions_mode *)mode;
    (void)answer;
    if (action == ACTION_MENU_RUN)
        return change(self, self->menu.chosen);
    menu_move(&self->menu, action);
    return reply_of(REPLY_DONE);
}

/* The menu stands in the figure's place, but a picture of this mode shows the figure. */
static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    subject_of(mode->problem)->draw(frame_of_tick(mode), view, scene);
}

static struct phrase narrate(struct mode *mode) {
    return ((struct conventions_mode *)mode)->menu.detail;
}

static const struct key_row keys[] = {
    MENU_KEY_ROW,
    {{{KEY_RETURN, ACTION_MENU_RUN}}, .help = "change it", .hint = "change"},
};

const struct mode_type conventions_mode = {
    .name = "conventions",
    .title = "Conventions",
    .opener = {{{'c', ACTION_ENTER}}, .buttons = "", .help = "the order, and other conventions"},
    .keys = KEY_TABLE(keys),
    .size = sizeof(struct conventions_mode),
    .enter = enter,
    .act = act,
    .draw = draw,
    .narrate = narrate,
};
