/* Opens a problem for an export, and lists the steps that its mode would take. */
#include "state.h"
#include "towerviz/player/pictures.h"
#include "towerviz/player/plan.h"

#include <string.h>

static struct phrase list_modes(const struct lesson *lesson) {
    const char *names[MENU_MOST_ITEMS];
    size_t count = 0;
    for (const struct mode_type *const *type = lesson->modes; *type; type++) {
        if (mode_is_offered(lesson, *type))
            names[count++] = (*type)->name;
        if ((*type)->count_lines)
            names[count++] = CODE_MODE;
    }
    struct phrase list = phrase_of("%s", count == 1 ? "only " : "");
    for (size_t i = 0; i < count; i++)
        phrase_add(&list, "%s%s", list_separator(i, count), names[i]);
    return list;
}

/* What follows the name is the mode's if the mode accepts it, and otherwise ends in a view. */
static bool take_argument(struct problem *problem, struct span rest, struct mode_choice *choice,
                          struct error *error) {
    const struct mode_type *type = choice->type;
    struct error of_view;
    error_set(error, "the mode %s takes nothing after its name here", type->name);
    if (!type->accepts || !type->accepts(problem, rest, error)) {
        const char *colon = type->accepts ? span_find_last(rest, ':') : NULL;
        const struct span view = colon ? span_of(colon + 1) : rest;
        rest.length = colon ? (size_t)(colon - rest.start) : 0;
        if (!problem->lesson->choose_view || (colon && !type->accepts(problem, rest, error)) ||
            !problem->lesson->choose_view(problem, view,
                                          type->accepts && !colon ? &of_view : error))
            return false;
    }
    choice->argument = phrase_of("%.*s", SPAN_ARGUMENTS(rest));
    return true;
}

static bool parse_mode(struct problem *problem, const char *text, struct mode_choice *choice,
                       struct error *error) {
    const struct lesson *lesson = problem->lesson;
    const struct span name = {text, strcspn(text, ":")};
    const struct span rest = span_of(text + name.length + (text[name.length] == ':'));
    *choice = (struct mode_choice){mode_named(lesson, name), .by_lines = span_is(name, CODE_MODE)};
    if (!choice->type || !mode_is_offered(lesson, choice->type))
        return error_set(error, "the lesson %s has no mode called '%s'; it has %s", lesson->name,
                         reader_quote(name).text, list_modes(lesson).text);
    /* A mode without its argument is the one that the notes describe, if they do. */
    if (rest.length > 0 && !take_argument(problem, rest, choice, error))
        return false;
    if (choice->argument.length == 0 && choice->type == problem->first_mode.type)
        choice->argument = problem->first_mode.argument;
    return true;
}

static bool enter(struct player *player, const struct mode_choice *choice, struct error *error) {
    struct viewer *viewer = &player->viewer;
    const char *argument = choice->argument.length > 0 ? choice->argument.text : NULL;
    if (choice->type->is_editor)
        return true;
    struct reply reply = viewer_enter(viewer, choice->type, argument);
    if (reply.kind != REPLY_FAIL && viewer->mode->menu) {
        reply = viewer_act(viewer, ACTION_MENU_RUN, NULL);
        if (!argument && !viewer_is_plain(viewer))
            warnings_add(&player->start_warnings,
                         "%s: the mode %s shows what its menu offers first; pick another with "
                         "--mode %s:NAME",
                         input_name(player->document.path), choice->type->name, choice->type->name);
    }
    if (reply.kind == REPLY_FAIL) {
        viewer_leave(viewer);
        return error_set(error, "%s", reply.text.text);
    }
    if (choice->by_lines)
        viewer_act(viewer, ACTION_SWITCH_STEP, NULL);
    return true;
}

bool player_start_for_pictures(struct player *player, const char *mode, struct error *error) {
    const char *path = player->setup.paths[0];
    const struct phrase of_setup =
        player->setup.mode ? phrase_of("%s:%s", player->setup.mode, player->setup.mode_argument)
                           : (struct phrase){0};
    player->setup.mode = PLAIN_MODE;
    player->setup.mode_argument = NULL;
    if (!files_open(player, path, player->setup.text, error))
        return false;
    struct problem *problem = player->document.problem;
    struct mode_choice choice = problem->first_mode;
    if (mode || of_setup.length > 0) {
        if (!parse_mode(problem, mode ? mode : of_setup.text, &choice, error) ||
            !enter(player, &choice, error))
            return error_name_file(error, input_name(path));
    } else if (choice.type && !enter(player, &choice, error)) {
        warnings_add(&player->start_warnings, "%s: %s", input_name(path), error->message.text);
    }
    player->viewer.mode->is_exported = true;
    return true;
}

static struct still still_of(const struct mode *mode) {
    return (struct still){mode->position, mode->line};
}

/* Returns whether there was room for all. */
static bool list_every_step(struct viewer *viewer, int most, struct storyboard *storyboard) {
    viewer_seek(viewer, 0);
    for (storyboard->count = 0; storyboard->count < most; viewer_act(viewer, ACTION_STEP, NULL)) {
        storyboard->stills[storyboard->count++] = still_of(viewer->mode);
        if (!viewer_can_step(viewer, ACTION_STEP))
            return true;
    }
    return false;
}

void player_list_stills(struct player *player, int most, struct storyboard *storyboard) {
    const struct mode *mode = player->viewer.mode;
    const uint32_t last = mode->last_position;
    storyboard->omission = (struct phrase){0};
    if (list_every_step(&player->viewer, most, storyboard))
        return;
    /* Lines picked here and there could not be followed. */
    if (mode->by_lines)
        phrase_add(&storyboard->omission, "shown by dequeues, since it runs over %d lines%s", most,
                   last >= (uint32_t)most ? ", and " : "");
    if (last >= (uint32_t)most)
        phrase_add(&storyboard->omission, "sampled to %d of its %u %s", most, last + 1,
                   mode->type->tick_of ? "steps" : "ticks");
    storyboard->count = (int)min_size((size_t)most, (size_t)last + 1);
    for (int i = 0; i < storyboard->count; i++)
        storyboard->stills[i] = (struct still){
            .position = (uint32_t)((int64_t)i * last / max_int(storyboard->count - 1, 1))};
}

static bool is_key_step(const struct mode *mode, const struct plan *plan, uint32_t presses) {
    /* A prediction is asked one press before it is revealed. */
    const uint32_t asked = mode->type->pointing == PAINTS_BY_CURSOR;
    const uint32_t race_frames = 3;
    const uint32_t stride = mode->last_position / race_frames + 1;
    bool is_key = presses == 0 || (mode->figures.second.type && presses % stride == 0);
    for (int i = 0; i < plan->stop_count; i++)
        is_key |= presses == plan->stops[i] || presses + asked == plan->stops[i];
    return is_key;
}

void player_list_key_stills(struct player *player, struct storyboard *storyboard) {
    const int most_without_plan = 10;
    const uint32_t most_presses = 10000;
    const struct plan plan = plan_of_map(player->document.path);
    struct viewer *viewer = &player->viewer;
    if (plan.stop_count == 0 || viewer->mode->last_position > most_presses) {
        const struct mode_type *opening = player->document.problem->first_mode.type;
        const bool is_to_edit = opening && opening->is_editor; /* its steps are not the point */
        player_list_stills(player, is_to_edit ? 2 : most_without_plan, storyboard);
        if (is_to_edit)
            storyboard->omission = (struct phrase){0};
        else if (storyboard->omission.length > 0)
            phrase_add(&storyboard->omission, "; --ticks picks others, or all");
        return;
    }
    *storyboard = (struct storyboard){0};
    viewer_seek(viewer, 0);
    for (uint32_t presses = 0;; presses++, viewer_act(viewer, ACTION_STEP, NULL)) {
        const bool is_last = !viewer_can_step(viewer, ACTION_STEP);
        if (is_last || is_key_step(viewer->mode, &plan, presses))
            storyboard->stills[storyboard->count++] = still_of(viewer->mode);
        if (is_last || storyboard->count == STORYBOARD_MOST_STILLS)
            return;
    }
}

struct still player_still_of_tick(struct player *player, uint64_t tick) {
    viewer_seek_tick(&player->viewer, tick);
    return still_of(player->viewer.mode);
}

void player_show_still(struct player *player, struct still still) {
    viewer_seek(&player->viewer, still.position);
    player->viewer.mode->line = still.line;
}
