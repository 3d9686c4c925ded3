/* What a student gave: an answer beside the correct one, or a program's run, one printed line a
 * step, up to the first that the algorithm could not take. */
#include "pair.h"

#include "towerviz/referee/harm.h"
#include "towerviz/referee/log.h"

struct given_answer {
    struct pair pair;
    struct harm harm;
};

static bool open_answer(struct comparison *comparison, const struct mode *mode, const char *answer,
                        bool on_example, struct error *error) {
    struct given_answer *self = (struct given_answer *)comparison;
    struct problem *problem = mode->problem;
    (void)on_example;
    const bool opened =
        pair_run(&self->pair, problem, problem->trace.algorithm, NULL, NULL, error) &&
        judge_answer(&self->pair.made[SECOND], &self->harm, &problem->trace, problem->space,
                     span_of(answer), error);
    comparison->last_tick = 0;
    return opened;
}

static void draw_answer(struct comparison *comparison, const struct mode *mode, struct view *views,
                        struct scene *scene) {
    const struct given_answer *self = (struct given_answer *)comparison;
    const struct overlay wrong = {self->harm.node, {.outline = OUTLINE_WRONG}};
    struct pair_side sides[] = {
        {frame_of(mode->problem, step_at_end(self->pair.traces[FIRST])), .name = "Correct"},
        {frame_of(mode->problem, step_at_end(self->pair.traces[SECOND])), .name = "Answer"}};
    sides[SECOND].frame.overlays = &wrong;
    sides[SECOND].frame.overlay_count = wrong.id != NO_NODE;
    pair_draw(sides, views, scene);
}

static struct phrase narrate_answer(const struct comparison *comparison, const struct mode *mode) {
    const struct phrase *words = &((const struct given_answer *)comparison)->harm.words;
    (void)mode;
    return phrase_of("The answer %s.", words->length > 0 ? words->text : "is right");
}

const struct comparison_type given_answer = {sizeof(struct given_answer), open_answer, draw_answer,
                                             narrate_answer, .finish = pair_finish};

struct printed_run {
    struct comparison comparison;
    struct log_ruling log;
};

const struct algorithm *algorithm_to_watch(struct problem *problem, struct error *error) {
    const struct subject *subject = subject_of(problem);
    if (subject)
        return subject->stand_in ? subject->stand_in(problem, TO_WATCH, error)
                                 : problem->trace.algorithm;
    error_set(error,
              "a program can be watched on towers, a maze or a graph, and this is of the lesson %s",
              problem->lesson->name);
    return NULL;
}

static bool open_run(struct comparison *comparison, const struct mode *mode, const char *log,
                     bool on_example, struct error *error) {
    const struct ruling *ruling = &((struct printed_run *)comparison)->log.ruling;
    const struct algorithm *algorithm = algorithm_to_watch(mode->problem, error);
    (void)on_example;
    if (!algorithm || !judge_log(&((struct printed_run *)comparison)->log, algorithm,
                                 mode->problem->space, span_of(log), error))
        return false;
    comparison->figures.first = mode->problem->figure;
    comparison->panel_rows = why_mode.panel_rows;
    comparison->last_tick = (uint32_t)ruling->accepted + (ruling->fault.name != NULL);
    comparison->first_tick = ruling->fault.name ? comparison->last_tick : 0;
    return true;
}

/* After the last step of a right run comes what it found. */
static struct frame frame_shown(const struct ruling *ruling, const struct mode *mode) {
    const size_t done = min_size(mode->position, ruling->accepted);
    const bool is_over =
        done == ruling->accepted && !ruling->fault.name && ruling->trace.path.count > 0;
    const uint32_t to = is_over    ? ruling->trace.event_count
                        : done > 0 ? ruling->times[done - 1]
                                   : 0;
    const uint32_t from = mode->position > done ? to : done > 1 ? ruling->times[done - 2] : 0;
    return frame_of(mode->problem, (struct step){&ruling->trace, from, to});
}

static void draw_run(struct comparison *comparison, const struct mode *mode, struct view *views,
                     struct scene *scene) {
    const struct ruling *ruling = &((struct printed_run *)comparison)->log.ruling;
    const struct overlay fault = {
        ruling->fault.node,
        {.outline = ruling->fault.is_left_out ? OUTLINE_MISSED : OUTLINE_WRONG}};
    struct frame frame = frame_shown(ruling, mode);
    frame.overlays = &fault;
    frame.overlay_count = mode->position > ruling->accepted && fault.id != NO_NODE;
    frame.cursor = step_variables(frame.step).u;
    frame.cursor = frame.overlay_count > 0 && frame.cursor == fault.id ? NO_ID : frame.cursor;
    subject_of(mode->problem)->draw(frame, views, scene);
}

static void add_run_panels(const struct comparison *comparison, const struct mode *mode,
                           struct panels *panels) {
    const struct log_ruling *log = &((const struct printed_run *)comparison)->log;
    const struct frame frame = frame_shown(&log->ruling, mode);
    add_containers(frame, 1, panels);
    if (mode->position > log->ruling.accepted)
        panels_add_prose(panels, 0, ROLE_ERROR,
                         phrase_of(" mistake: %s ", log->ruling.fault.name).text);
    panels_add_prose(panels, 2, ROLE_ACCENT, log->is_turned ? TURNED_CELLS : NULL);
    add_table(frame, 3, panels);
}

static struct phrase narrate_run(const struct comparison *comparison, const struct mode *mode) {
    const struct log_ruling *log = &((const struct printed_run *)comparison)->log;
    if (mode->position > log->ruling.accepted)
        return phrase_of("Step %u: %s", mode->position, log->ruling.fault.reason.text);
    if (mode->position == 0)
        return phrase_of("The program's own run, one push or pop at a time.");
    const struct claim claim = log->transcript.claims[mode->position - 1];
    return phrase_of(
        "Step %u: the program %s %s.%s", mode->position, claim.is_push ? "pushes" : "pops",
        space_name(mode->problem->space, claim.node).text,
        mode->position == mode->last_position ? " That is all, and every step was right." : "");
}

static void finish_run(struct comparison *comparison) {
    log_ruling_finish(&((struct printed_run *)comparison)->log);
}

const struct comparison_type printed_run = {
    sizeof(struct printed_run), open_run, draw_run, narrate_run, add_run_panels,
    .finish = finish_run};
