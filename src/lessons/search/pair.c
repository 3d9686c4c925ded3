#include "pair.h"

#include <string.h>

enum {
    MOST_TICKS = 30, /* that a class will watch, one press at a time */
    DECIMAL = 10,
};

/* The first of 1, 2, 5, 10, 20, 50 ... that is enough. */
static uint32_t choose_pops_a_tick(uint32_t pops) {
    static const uint32_t leading[] = {1, 2, 5};
    for (uint32_t power = 1;; power *= DECIMAL)
        for (size_t i = 0; i < COUNT_OF(leading); i++)
            if (leading[i] * power * MOST_TICKS >= pops)
                return leading[i] * power;
}

bool pair_init(struct pair *pair, struct search_problem *problem, const struct search *first,
               const struct search *second, struct progress *progress, struct error *error) {
    const struct search *const wanted[] = {first, second};
    uint32_t pops = 0;
    *pair = (struct pair){.problem = problem};
    for (enum side side = FIRST; side < SIDE_COUNT; side++) {
        const bool is_there = wanted[side] == problem->run.trace.search;
        pair->runs[side] = is_there ? &problem->run : &pair->made[side];
        if (!is_there && !run_init(&pair->made[side], &problem->space, wanted[side], FOR_DRAWING,
                                   progress, error))
            return false;
        pops = (uint32_t)max_size(pops, pair_trace(pair, side)->expanded);
    }
    pair->pops_a_tick = choose_pops_a_tick(pops);
    pair->last_tick = pair_tick_of(pair, pops);
    return true;
}

void pair_finish(struct pair *pair) {
    run_finish(&pair->made[FIRST]);
    run_finish(&pair->made[SECOND]);
    *pair = (struct pair){0};
}

void pair_show(const struct pair *pair, struct mode *mode) {
    const struct figure figure = pair->problem->problem.figure;
    mode->menu = NULL;
    mode->figures = (struct figures){figure, figure, .has_long_captions = true};
    mode->last_position = mode->last_tick = pair->last_tick;
}

uint32_t pair_tick_of(const struct pair *pair, uint32_t pops) {
    return (pops + pair->pops_a_tick - 1) / pair->pops_a_tick;
}

struct moment pair_moment(const struct pair *pair, enum side side, uint32_t tick) {
    const struct trace *trace = pair_trace(pair, side);
    tick = (uint32_t)min_size(tick, pair_tick_of(pair, trace->expanded));
    const struct step step = {
        trace, tick > 0 ? trace_time_of_pops(trace, (tick - 1) * pair->pops_a_tick) : 0,
        trace_time_of_pops(trace, tick * pair->pops_a_tick)};
    return moment_at(pair->problem, pair->runs[side], step);
}

/* Places the scene so that the caption's two rows are at 0,0, and returns them. Over a narrow
 * figure they start further left, so that the counts have room. */
static struct rect place_caption(const struct view *view, struct scene *scene) {
    const int scale = figure_caption_scale(view->figure);
    const int wanted = scale * (int)strlen("expanded 1000  steps 100  cost 100");
    const struct rect line = view_caption(view);
    const int shift = clamp_int(wanted - line.width, 0, line.x - view->pane.x);
    struct placement *placement = &scene->placement;
    placement->origin.x += placement->size * (line.x - shift);
    placement->origin.y += placement->size * (line.y + 1 - 2 * scale);
    placement->size *= scale;
    return (struct rect){0, 0, (line.width + shift) / scale, 2 * line.height};
}

/* A count that would be cut short is left out. */
static void draw_count(struct scene *scene, struct rect *line, const char *name,
                       struct phrase value) {
    if (strlen(name) + 1 + value.length > (size_t)line->width)
        return;
    scene_print(scene, line, style_of(ROLE_FAINT), "%s ", name);
    scene_print(scene, line, style_bold(ROLE_PLAIN), "%s", value.text);
    rect_cut_left(line, 2);
}

static void draw_counts(struct step step, struct rect line, struct scene *scene) {
    const struct trace *trace = step.trace;
    const bool is_found = step_shows_path(step);
    draw_count(scene, &line, "expanded", phrase_of("%u", trace_pops_by(trace, step.to)));
    if (step_is_last(step) && trace->is_cut_off) {
        scene_print(scene, &line, style_bold(ROLE_ACCENT), "cut off");
    } else if (trace->space->goal_count == 0) {
        draw_count(scene, &line, "waiting", phrase_of("%u", step_frontier(step, NULL, 0)));
    } else if (step_is_last(step) && !is_found) {
        scene_print(scene, &line, style_bold(ROLE_ACCENT), "no path");
    } else {
        draw_count(scene, &line, "steps",
                   is_found ? phrase_of("%u", trace->path_length - 1) : phrase_of("?"));
        draw_count(scene, &line, "cost", is_found ? cost_text(trace->path_cost) : phrase_of("?"));
    }
}

static void draw_side(struct pair_side side, struct view *view, struct scene *scene) {
    const struct placement outside = scene->placement;
    struct rect caption = place_caption(view, scene);
    struct rect line = rect_cut_top(&caption, 1);
    scene_print(scene, &line, style_bold(ROLE_ACCENT), "%s", side.name);
    if (side.remark)
        scene_print(scene, &line, style_of(ROLE_FAINT), "  %s", side.remark);
    draw_counts(side.moment.step, caption, scene);
    scene->placement = outside;

    const struct rect pane = view->pane;
    if (!side.moment.problem->map)
        rect_cut_top(&view->pane, 1);
    moment_draw(side.moment, view, scene);
    view->pane = pane;
}

/* Without it, two graphs would read as one. */
static void draw_divider(const struct view views[SIDE_COUNT], struct scene *scene) {
    const struct rect left = views[FIRST].pane;
    const struct rect area = {(left.x + left.width + views[SECOND].pane.x) / 2, left.y - 2, 1,
                              left.height + 2};
    const struct vector ends[] = {middle_of((struct point){area.x, area.y}),
                                  middle_of((struct point){area.x, area.y + area.height - 1})};
    scene_begin_lines(scene);
    scene_line(scene, area,
               (struct line){.points = ends, .count = COUNT_OF(ends), .tone = TONE_FAINT});
}

void pair_draw(const struct pair_side sides[SIDE_COUNT], struct view views[SIDE_COUNT],
               struct scene *scene) {
    if (!sides[FIRST].moment.problem->map && !rect_is_empty(views[FIRST].pane) &&
        views[FIRST].pane.y == views[SECOND].pane.y)
        draw_divider(views, scene);
    for (enum side side = FIRST; side < SIDE_COUNT; side++)
        draw_side(sides[side], &views[side], scene);
}

struct phrase costs_with(double a, const char *between, double b) {
    if (strcmp(cost_text(a).text, cost_text(b).text) == 0)
        return phrase_of("%.10g%s%.10g", a, between, b);
    return phrase_of("%s%s%s", cost_text(a).text, between, cost_text(b).text);
}
