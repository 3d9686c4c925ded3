#include "preview.h"

#include "towerviz/base/files.h"

#include <stdlib.h>

static const double patience_seconds = 0.15;

void preview_choose(struct preview *preview, char *path) {
    free(preview->path);
    problem_free(preview->problem);
    *preview = (struct preview){.options = preview->options};
    preview->path = path;
}

static bool is_in_time(void *deadline, const char *stage, size_t done, size_t total) {
    (void)stage;
    (void)done;
    (void)total;
    return clock_seconds() < *(const double *)deadline;
}

static void load(struct preview *preview) {
    double deadline = clock_seconds() + patience_seconds;
    struct progress progress = {.report = is_in_time, .context = &deadline};
    struct loading loading = {.options = preview->options, .progress = &progress};
    preview->tried = true;
    preview->problem = problem_load(preview->path, FOR_DRAWING, &loading);
    preview->trouble = loading.error.cancelled
                           ? phrase_of("Too large for a preview. Enter opens it.")
                           : error_describe(&loading.error, path_name(preview->path));
}

void preview_draw(struct preview *preview, struct rect area, struct scene *scene) {
    if (!preview->path || rect_is_empty(area))
        return;
    if (!preview->tried)
        load(preview);
    const struct problem *problem = preview->problem;
    if (!problem) {
        scene_paragraph(scene, &area, style_of(ROLE_FAINT), preview->trouble.text);
        return;
    }
    struct rect line = rect_cut_top(&area, 1);
    const struct phrase kind =
        problem->figure.is_diagram
            ? phrase_of("%s", problem->lesson->name)
            : phrase_of("%dx%d", problem->figure.width, problem->figure.height);
    scene_print_right(scene, &line, style_of(ROLE_FAINT), " %s, %u tick%s", kind.text,
                      problem->last_tick, plural(problem->last_tick));
    scene_text(scene, &line, style_bold(ROLE_PLAIN), span_of(problem->title ? problem->title : ""));
    struct view view = view_of(problem->figure, area, (struct viewport){0});
    view.shift = &(struct shift){0};
    problem->lesson->draw_figure(problem, 0, &view, scene);
}
