/* Keeps two traces in step, and draws them under their captions. */
#include "pair.h"

#include <string.h>

enum {
    MOST_TICKS = 30, /* that a class will watch, one press at a time */
    DECIMAL = 10,
};

/* The first of 1, 2, 5, 10, 20, 50 ... that is enough. */
static uint32_t choose_steps_a_tick(uint32_t steps) {
    static const uint32_t leading[] = {1, 2, 5};
    for (uint32_t power = 1;; power *= DECIMAL)
        for (size_t i = 0; i < COUNT_OF(leading); i++)
            if (leading[i] * power * MOST_TICKS >= steps)
                return leading[i] * power;
}

static uint32_t tick_of_steps(const struct pair *pair, uint32_t steps) {
    return (steps + pair->steps_a_tick - 1) / pair->steps_a_tick;
}

bool pair_run(struct pair *pair, struct problem *problem, const struct algorithm *first,
              const struct algorithm *second, struct progress *progress, struct error *error) {
    const struct algorithm *const wanted[] = {first, second};
    uint32_t steps = 0;
    pair->problem = problem;
    for (enum side side = FIRST; side < SIDE_COUNT; side++) {
        const bool is_there = wanted[side] == problem->trace.algorithm;
        pair->traces[side] = is_there ? &problem->trace : &pair->made[side];
        if (!is_there && wanted[side] &&
            !trace_run(&pair->made[side], wanted[side], problem->space,
                       (struct run_options){EVERY_LINE, .progress = progress}, error))
            return false;
        steps = (uint32_t)max_size(steps, pair->traces[side]->expanded);
    }
    pair->steps_a_tick = choose_steps_a_tick(steps);
    pair->comparison.figures =
        (struct figures){problem->figure, problem->figure, .has_long_captions = true};
    pair->comparison.last_tick = tick_of_steps(pair, steps);
    return true;
}

void pair_finish(struct comparison *pair) {
    trace_finish(&((struct pair *)pair)->made[FIRST]);
    trace_finish(&((struct pair *)pair)->made[SECOND]);
}

uint32_t pair_tick_of(const struct pair *pair, enum side side, uint32_t time) {
    return tick_of_steps(pair, trace_steps_by(pair->traces[side], time + 1));
}

struct frame pair_frame(const struct pair *pair, enum side side, uint32_t tick) {
    const struct trace *trace = pair->traces[side];
    tick = (uint32_t)min_size(tick, tick_of_steps(pair, trace->expanded));
    return frame_of(
        pair->problem,
        (struct step){trace,
                      tick > 0 ? step_numbered(trace, (tick - 1) * pair->steps_a_tick).to : 0,
                      step_numbered(trace, tick * pair->steps_a_tick).to});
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
static void add_count(struct phrase *counts, int width, const char *name, struct phrase value) {
    if (counts->length + 2 + strlen(name) + 1 + value.length <=
        (size_t)width + (counts->length ? 0 : 2))
        phrase_add(counts, "%s%s %s", counts->length > 0 ? ", " : "", name, value.text);
}

/* Where an order is the answer, it tells more than any count. */
static void draw_output(struct step step, struct rect line, struct scene *scene) {
    struct waiting items[PANEL_MOST_ITEMS];
    const size_t count = step_waiting(step, OUTPUT, items, COUNT_OF(items));
    struct phrase text = phrase_of("%s:", step.trace->algorithm->containers[OUTPUT].name);
    for (size_t i = 0; i < min_size(count, COUNT_OF(items)); i++)
        phrase_add(&text, " %s", space_name(step.trace->space, items[i].node).text);
    scene_print(scene, &line, style_of(ROLE_PLAIN), "%s", text.text);
}

static void draw_counts(struct step step, struct rect line, struct scene *scene) {
    const struct trace *trace = step.trace;
    struct phrase counts = {0};
    if (!trace->algorithm->summary && !trace->algorithm->like) /* an answer has no work to count */
        return;
    add_count(&counts, line.width, steps_word(trace->algorithm),
              phrase_of("%u", trace_steps_by(trace, step.to)));
    if (step_is_last(step) && trace->is_cut_off) {
        add_count(&counts, line.width, "cut", phrase_of("off"));
    } else if (step_is_last(step) && seeks_goal(trace) &&
               (trace->path.count == 0 || trace->is_cycle)) {
        add_count(&counts, line.width, "no", phrase_of("path"));
    } else if (step_is_last(step) && seeks_goal(trace)) {
        add_count(&counts, line.width, "steps", phrase_of("%zu", trace->path.count - 1));
        add_count(&counts, line.width, "cost", cost_text(trace->path_cost));
    } else if (has_joiners(trace->algorithm)) {
        add_count(&counts, line.width, "waiting",
                  phrase_of("%zu", step_waiting(step, FRONTIER, NULL, 0)));
    }
    scene_print(scene, &line, style_of(ROLE_PLAIN), "%s", counts.text);
}

static void draw_side(struct pair_side side, struct view *view, struct scene *scene) {
    const struct placement outside = scene->placement;
    struct rect caption = place_caption(view, scene);
    struct rect line = rect_cut_top(&caption, 1);
    scene_print(scene, &line, style_bold(ROLE_ACCENT), "%s", side.name);
    if (side.remark)
        scene_print(scene, &line, style_of(ROLE_FAINT), "  %s", side.remark);
    const struct algorithm *algorithm = side.frame.step.trace->algorithm;
    if (algorithm->write_answer && algorithm->containers[OUTPUT].kind != NO_CONTAINER)
        draw_output(side.frame.step, caption, scene);
    else
        draw_counts(side.frame.step, caption, scene);
    scene->placement = outside;

    const struct rect pane = view->pane;
    if (view->figure.width == 0)
        rect_cut_top(&view->pane, 1);
    subject_of(side.frame.problem)->draw(side.frame, view, scene);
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
    if (views[FIRST].figure.width == 0 && !rect_is_empty(views[FIRST].pane) &&
        views[FIRST].pane.y == views[SECOND].pane.y)
        draw_divider(views, scene);
    for (enum side side = FIRST; side < SIDE_COUNT; side++)
        draw_side(sides[side], &views[side], scene);
}
