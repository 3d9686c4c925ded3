#include "diagram.h"

#include "towerviz/base/memory.h"
#include "towerviz/base/text.h"

#include <string.h>

enum {
    SIDE_WIDTH = 27,
    SIDE_MOST_WIDTH = 40,
    SIDE_GAP = 2,
};

static struct phrase shortened(const struct phrase *notes) {
    static const char ending[] = " … (the file has more)";
    const char *last_blank = memrchr(notes->text, ' ', PHRASE_SIZE - sizeof ending);
    return phrase_of("%.*s%s", last_blank ? (int)(last_blank - notes->text) : 0, notes->text,
                     ending);
}

struct problem *diagram_solve(const struct lesson *lesson, size_t size, struct input *input,
                              struct loading *loading,
                              bool (*fill)(struct problem *problem, struct reader *reader,
                                           struct loading *loading)) {
    struct diagram_problem *diagram = memory_array(1, size, &loading->error);
    if (!diagram)
        return NULL;
    struct problem *problem = &diagram->problem;
    struct heading *heading = &diagram->heading;
    struct reader reader = {.input = input,
                            .progress = loading->progress,
                            .error = &loading->error,
                            .heading = heading};
    problem->lesson = lesson;
    problem->figure = (struct figure){.width = 1, .height = 1, .is_diagram = true};
    if (!fill(problem, &reader, loading)) {
        lesson->free(problem);
        return NULL;
    }
    if (heading->notes.length + 1 == PHRASE_SIZE)
        heading->notes = shortened(&heading->notes);
    problem->title = heading->title.length > 0 ? heading->title.text : NULL;
    problem->notes = heading->notes.length > 0 ? heading->notes.text : NULL;
    return problem;
}

int diagram_window(int followed, int *shift, int step, int last) {
    step = max_int(step, 1);
    last = max_int(last, 0);
    followed = clamp_int(followed, 0, last);
    *shift = clamp_int(*shift, -divide_up(followed, step), divide_up(last - followed, step));
    return clamp_int(followed + *shift * step, 0, last);
}

int *diagram_shift_down(const struct view *view) {
    view->shift->down += view->shift->pages;
    view->shift->pages = 0;
    return &view->shift->down;
}

struct rect diagram_cut_side(struct rect *pane, int least) {
    const int spare = pane->width - least - SIDE_GAP;
    if (spare < SIDE_WIDTH)
        return (struct rect){0};
    const struct rect side = rect_cut_right(
        pane, clamp_int(min_int(spare, pane->width / 3), SIDE_WIDTH, SIDE_MOST_WIDTH));
    rect_cut_right(pane, SIDE_GAP);
    return side;
}

void diagram_draw_notes(const struct problem *problem, struct rect *side, struct scene *scene) {
    if (!problem->notes || rect_is_empty(*side))
        return;
    struct rect area = rect_cut_bottom(
        side, min_int(text_count_lines(span_of(problem->notes), side->width), side->height / 3));
    rect_cut_bottom(side, 1);
    scene_paragraph(scene, &area, style_of(ROLE_ACCENT), problem->notes);
}

void diagram_put(struct scene *scene, struct rect pane, struct point at, struct style style,
                 const char *text) {
    struct rect line = {at.x, at.y, pane.x + pane.width - at.x, 1};
    if (rect_contains(pane, at))
        scene_text(scene, &line, style, span_of(text));
}

int diagram_node(struct scene *scene, struct rect pane, struct point at, struct node node) {
    const struct span label = span_of(node.tile.label);
    const int width = min_int(text_width(label) + 2, pane.x + pane.width - at.x);
    node.tile.label = scene_keep(scene, label);
    if (rect_contains(pane, at))
        scene_node(scene, (struct rect){at.x, at.y, width, 1}, node);
    return width;
}

void diagram_key(struct scene *scene, struct rect *line, struct style style, const char *sample,
                 const char *meaning) {
    if (text_width(span_of(sample)) + 1 + text_width(span_of(meaning)) > line->width)
        return;
    scene_text(scene, line, style, span_of(sample));
    scene_print(scene, line, style_of(ROLE_FAINT), " %s", meaning);
    rect_cut_left(line, 2);
}

struct style diagram_style(enum role role, size_t number) {
    return (struct style){role,
                          {(uint8_t)(number % HUES_RICH), (uint8_t)(number % HUES_BASIC)},
                          role == ROLE_FRONTIER};
}
