/* A student's own run, one printed line a step, up to the first step that no breadth-first search
 * could take. A map of towers is shown as a maze that starts at each of them. */
#include "shared.h"

#include "towerviz/exercises/student.h"
#include "towerviz/grid/maze.h"
#include "towerviz/lessons/towers.h"

struct watch_mode {
    struct mode mode;
    const struct map *towers;       /* null unless the problem is of that lesson */
    struct search_problem *problem; /* then it is the mode's own */
    struct student_run student;
    struct run run;
};

static const char *mark_as_start(const struct map *map, uint32_t tower) {
    (void)map, (void)tower;
    return START_MARK;
}

/* Whatever this returns, finish must follow. */
static bool follow_log(struct watch_mode *self, struct span log, struct error *error) {
    struct problem *problem = self->mode.problem;
    if (problem->lesson == &towers_lesson) {
        self->towers = towers_record(problem)->map;
        struct map *maze = maze_of_towers(self->towers, mark_as_start, error);
        problem = maze ? problem_of_maze(maze, self->mode.progress, error) : NULL;
    } else if (!problem_trace(problem)) {
        return error_set(
            error,
            "a run can be watched on towers, a maze or a graph, and this is of the lesson %s",
            problem->lesson->name);
    }
    self->problem = (struct search_problem *)problem;
    return self->problem && student_run_init(&self->student, &self->problem->space, log,
                                             self->towers != NULL, error);
}

static void finish(struct mode *mode) {
    struct watch_mode *self = (struct watch_mode *)mode;
    run_finish(&self->run);
    student_run_finish(&self->student);
    if (self->towers && self->problem)
        problem_free(&self->problem->problem);
}

bool watch_write_verdict(FILE *out, struct problem *problem, struct span log, bool *is_right,
                         struct error *error) {
    struct watch_mode self = {.mode.problem = problem};
    const bool followed = follow_log(&self, log, error);
    if (followed)
        student_run_write(out, &self.student);
    *is_right = !self.student.mistake;
    finish(&self.mode);
    return followed;
}

static struct reply enter(struct mode *mode, const char *log) {
    struct watch_mode *self = (struct watch_mode *)mode;
    struct student_run *student = &self->student;
    struct error error;
    if (!follow_log(self, span_of(log), &error) ||
        !run_init(&self->run, &student->space, &student->search, FOR_DRAWING, mode->progress,
                  &error))
        return reply_error(&error);
    mode->figures.first = self->problem->problem.figure;
    mode->last_position = mode->last_tick = (uint32_t)student->count + (student->mistake != NULL);
    return reply_seek(student->mistake ? mode->last_position : 0);
}

static bool shows_fault(const struct watch_mode *self) {
    return self->mode.position > self->student.count;
}

/* Each operation is one event, and the pop of a goal is followed by its finding. */
static struct moment moment_of(const struct watch_mode *self, struct mark *mark) {
    const struct trace *trace = &self->run.trace;
    const uint32_t done = (uint32_t)min_size(self->mode.position, self->student.count);
    const struct step step = {trace, shows_fault(self) || done == 0 ? done : done - 1,
                              done == self->student.count ? trace->event_count : done};
    struct moment moment = moment_at(self->problem, &self->run, step);
    *mark = (struct mark){.node = self->student.faulty_node,
                          .outline = self->student.is_left_out ? OUTLINE_MISSED : OUTLINE_WRONG};
    moment.marks = mark;
    moment.mark_count = shows_fault(self) && mark->node != NO_NODE;
    const uint32_t current = step_current(step);
    if (current != NO_VISIT &&
        (moment.mark_count == 0 || trace->visits[current].node != mark->node))
        moment.cursor = trace->visits[current].node;
    return moment;
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct watch_mode *self = (struct watch_mode *)mode;
    struct mark mark;
    if (!self->towers) {
        moment_draw(moment_of(self, &mark), view, scene);
        return;
    }
    const struct grid grid = maze_draw(moment_of(self, &mark), view, scene);
    for (uint32_t i = 0; i < self->towers->tower_count; i++) {
        struct tile *tile = view_tile(view, &grid, self->towers->towers[i].at);
        if (tile)
            tile->label = map_id(self->towers, i);
    }
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    const struct watch_mode *self = (struct watch_mode *)mode;
    const int queue_rows = 5;
    struct mark mark;
    const struct moment moment = moment_of(self, &mark);
    struct flow flow = flow_in(area);
    (void)view;
    moment_draw_frontier(moment, flow_take(&flow, queue_rows), scene);
    if (shows_fault(self))
        flow_paragraph(&flow, scene, style_bold(ROLE_ERROR),
                       phrase_of(" mistake: %s ", self->student.mistake).text);
    if (self->student.is_row_first)
        flow_paragraph(&flow, scene, style_of(ROLE_ACCENT),
                       "The cells were read as Y,X, since they fit better so.");
    if (!self->problem->map)
        moment_draw_table(moment, flow_take(&flow, area.height), scene);
}

static struct phrase narrate(struct mode *mode) {
    const struct watch_mode *self = (struct watch_mode *)mode;
    const struct student_run *student = &self->student;
    if (shows_fault(self))
        return phrase_of("Step %u: %s", mode->position, student->fault.text);
    if (mode->position == 0)
        return phrase_of("The program's own run, one push or pop at a time.");
    const struct operation operation = student->operations[mode->position - 1];
    struct phrase text = phrase_of("Step %u: the program %s %s.", mode->position,
                                   operation.is_push ? "pushes" : "pops",
                                   space_name(&student->space, operation.node).text);
    if (mode->position == mode->last_position)
        phrase_add(&text, " That is all, and every step was right.");
    return text;
}

/* It is in no lesson's list, and is entered with all that the program printed. */
const struct mode_type watch_mode = {
    .name = "watch",
    .title = "Watch",
    .panel_rows = 6,
    .size = sizeof(struct watch_mode),
    .enter = enter,
    .draw = draw,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .finish = finish,
};
