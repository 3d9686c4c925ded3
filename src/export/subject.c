#include "subject.h"

#include "shapes.h"
#include "towerviz/base/files.h"

bool subject_open(struct subject *subject, const struct export_job *job, size_t index,
                  struct warnings *notes, struct error *error) {
    struct player_setup setup = job->maps;
    setup.paths += index;
    setup.path_count = 1;
    *subject = (struct subject){.name = path_name(input_name(setup.paths[0])), .notes = notes};
    subject->player = player_new(&setup, error);
    if (!subject->player || !player_start_for_pictures(subject->player, error))
        return false;
    const struct warnings *warnings = player_start_warnings(subject->player);
    for (size_t i = 0; i < warnings->count; i++)
        warnings_add(notes, "%s", warnings->items[i].text);
    subject->last_tick = player_last_tick(subject->player);
    return true;
}

void subject_close(struct subject *subject) {
    canvas_warn_of_missing(&subject->missing, subject->name, subject->notes);
    player_free(subject->player);
    scene_finish(&subject->scene);
}

const char *subject_title(const struct subject *subject) {
    const char *title = player_problem(subject->player)->title;
    return title ? title : subject->name;
}

static const struct scene *noting_scale(struct subject *subject, int scale) {
    if (scale > 1 && !subject->has_noted_scale)
        warnings_add(subject->notes, "%s: scaled to one pixel for %dx%d cells", subject->name,
                     scale, scale);
    subject->has_noted_scale |= scale > 1;
    return &subject->scene;
}

const struct scene *subject_picture(struct subject *subject, uint64_t tick) {
    player_seek_tick(subject->player, tick);
    return noting_scale(subject, player_draw_picture(subject->player, &subject->scene));
}

const struct scene *subject_figure(struct subject *subject, uint32_t tick) {
    player_seek_tick(subject->player, tick);
    return noting_scale(subject, player_draw_figure(subject->player, &subject->scene));
}

uint32_t subject_sample_size(const struct subject *subject, uint32_t most) {
    if (subject->last_tick < most)
        return subject->last_tick + 1;
    warnings_add(subject->notes, "%s: sampled to %u of its %u ticks", subject->name, most,
                 subject->last_tick + 1);
    return most;
}

uint32_t subject_sample(const struct subject *subject, uint32_t index, uint32_t size) {
    return size > 1 ? (uint32_t)((uint64_t)index * subject->last_tick / (size - 1)) : 0;
}

void paint_words(const struct canvas *canvas, struct box box, double row_height, struct style style,
                 const char *text) {
    const double rounding = 0.01;
    struct scene scene = {0};
    scene_reset(&scene, max_int(1, (int)(2 * box.width / row_height)),
                max_int(1, (int)(box.height / row_height + rounding)));
    struct rect area = scene.area;
    scene_paragraph(&scene, &area, style, text);
    box.height = row_height * scene.area.height;
    shapes_paint(canvas, &scene, box);
    scene_finish(&scene);
}

void subject_paint_frame(struct subject *subject, const struct canvas *canvas, uint32_t tick,
                         const char *caption, struct box box, double caption_height) {
    paint_words(canvas, (struct box){box.x, box.y, box.width, caption_height}, caption_height,
                style_bold(ROLE_PLAIN), caption);
    box.y += caption_height;
    box.height -= caption_height;
    shapes_paint(canvas, subject_figure(subject, tick), box);
}

double subject_aspect(struct subject *subject) {
    const struct rect area = subject_figure(subject, 0)->area;
    return (double)area.height * ROW / (area.width * COLUMN);
}
