/* The blobs lesson: the solid and its slices, beside a table in which the area adds up. */
#include "slices.h"
#include "solid.h"

#include "towerviz/modes/mode.h"
#include "towerviz/scene/diagram.h"

struct blobs_problem {
    struct problem problem;
    struct cubes cubes;
    struct flood flood;
    struct rulers rulers[AXIS_COUNT];
    struct solid solid; /* of the case that was drawn last */
};

static const struct blobs_problem *blobs_of(const struct problem *problem) {
    return (const struct blobs_problem *)problem;
}

enum {
    LEAST_SLICES_WIDTH = 40,
    SWATCH_WIDTH = 3,
    SOLID_PERCENT = 46, /* of the room that it shares with the slices */
    SOLID_GAP = 2,
};

/* The last tick before the blob of this tick began. */
static uint32_t tick_before_blob(const struct flood *flood, uint32_t tick) {
    const struct wave *last = &flood->waves[tick];
    uint32_t before = 0;
    while (before + 1 < tick) {
        const uint32_t middle = before + (tick - before) / 2;
        if (flood->waves[middle].case_index == last->case_index &&
            flood->waves[middle].blobs == last->blobs)
            tick = middle;
        else
            before = middle;
    }
    return before;
}

static void draw_sum(struct rect line, struct style style, uint32_t cubes, uint64_t area,
                     struct scene *scene) {
    scene_print(scene, &line, style, "%7u ", cubes);
    scene_print_right(scene, &line, style, "%s", area_text(area).text);
}

/* The latest blobs of the case, and under them the total. */
static void draw_table(const struct flood *flood, uint32_t tick, struct rect side,
                       struct scene *scene) {
    const struct wave *now = &flood->waves[tick];
    const struct cube_case *within = &flood->cubes->cases[now->case_index];
    struct rect line = rect_cut_top(&side, flood->cubes->case_count > 1 ? 1 : 0);
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "Case %u of %u", now->case_index + 1,
                flood->cubes->case_count);
    line = rect_cut_top(&side, 1);
    scene_print(scene, &line, style_of(ROLE_FAINT), "Blob  cubes");
    scene_print_right(scene, &line, style_of(ROLE_FAINT), "area");
    struct rect rows = rect_cut_top(&side, min_int((int)now->blobs, side.height - 2));
    for (uint32_t end = tick; rows.height > 0;) {
        const struct wave *wave = &flood->waves[end];
        const bool is_growing = end == tick;
        end = tick_before_blob(flood, end);
        line = rect_cut_bottom(&rows, 1);
        const char letter = blob_letter(wave->blobs);
        scene_swatch(scene, &line, SWATCH_WIDTH,
                     (struct tile){.style = diagram_style(ROLE_TERRITORY, wave->blobs - 1),
                                   .label = scene_keep(scene, (struct span){&letter, 1})});
        draw_sum(line, is_growing ? style_bold(ROLE_PLAIN) : style_of(ROLE_PLAIN),
                 wave->queued - flood->waves[end].queued,
                 wave->area - (wave->blobs > 1 ? flood->waves[end].area : 0), scene);
    }
    line = rect_cut_top(&side, 1);
    scene_fill(scene, line, style_of(ROLE_SELECTED));
    scene_print(scene, &line, style_bold(ROLE_SELECTED), "All ");
    draw_sum(line, style_bold(ROLE_SELECTED), now->queued - within->first, now->area, scene);
    scene_print(scene, &side, style_of(ROLE_FAINT), "%u blob%s, %u to flood", now->blobs,
                plural(now->blobs), within->end - now->queued);
}

/* Left of the slices, or above them if they then get larger. */
static struct rect cut_solid(const struct blobs_problem *own, uint32_t tick, struct rect *area) {
    struct rect below = *area;
    const struct rect top = rect_cut_top(&below, area->height * SOLID_PERCENT / 100 + 1);
    const struct rect left = rect_cut_left(area, area->width * SOLID_PERCENT / 100);
    rect_cut_left(area, SOLID_GAP);
    if (slices_tile_width(&own->flood, own->rulers, tick, below) <=
        slices_tile_width(&own->flood, own->rulers, tick, *area))
        return left;
    *area = below;
    return top;
}

static void draw_solid(struct blobs_problem *own, uint32_t tick, struct rect area,
                       struct scene *scene) {
    const uint32_t index = own->flood.waves[tick].case_index;
    if (own->solid.case_index != index)
        solid_build(&own->solid, &own->flood, own->rulers, index);
    solid_draw(&own->solid, &own->flood, tick, area, scene);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    const struct problem *problem = mode->problem;
    const uint32_t tick = mode->position;
    struct blobs_problem *own = (struct blobs_problem *)mode->problem;
    const struct cube_case within = own->cubes.cases[own->flood.waves[tick].case_index];
    struct rect area = view->pane;
    struct rect foot = rect_cut_bottom(&area, scene->is_bare ? 0 : 1);
    struct rect side = diagram_cut_side(&area, LEAST_SLICES_WIDTH, scene);
    diagram_draw_notes(problem->notes, &side, scene);
    draw_table(&own->flood, tick, side, scene);
    if (within.first == within.end)
        return;
    if (!scene->is_unshaded && area.width >= LEAST_SLICES_WIDTH)
        draw_solid(own, tick, cut_solid(own, tick, &area), scene);
    scene_print(scene, &foot, style_of(ROLE_PLAIN), "%s",
                slices_draw(&own->flood, own->rulers, tick, view, area, scene).text);
    diagram_key(scene, &foot, diagram_style(ROLE_FRONTIER, 0), within.is_whole ? "+4" : "* ",
                within.is_whole ? "flooded now, with 4 open faces" : "flooded now");
    diagram_key(scene, &foot, style_of(ROLE_WALL), "  ", "not flooded");
}

static bool load(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct blobs_problem *own = (struct blobs_problem *)problem;
    const bool solved = cubes_read(reader, &own->cubes) &&
                        flood_run(&own->flood, &own->cubes, loading->progress, &loading->error);
    problem->last_tick = own->flood.last_tick;
    for (enum axis axis = 0; solved && loading->purpose == FOR_DRAWING && axis < AXIS_COUNT; axis++)
        if (!progress_report(loading->progress, "Slicing", axis, AXIS_COUNT, &loading->error) ||
            !rulers_init(&own->rulers[axis], &own->cubes, axis, &loading->error))
            return false;
    if (solved && loading->purpose == FOR_DRAWING)
        solid_build(&own->solid, &own->flood, own->rulers, 0);
    return solved;
}

static void finish(struct problem *problem) {
    struct blobs_problem *own = (struct blobs_problem *)problem;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        rulers_finish(&own->rulers[axis]);
    flood_finish(&own->flood);
    cubes_finish(&own->cubes);
}

static void write_total(FILE *out, const struct wave *wave) {
    fprintf(out, "%u blob(s) with area %s\n", wave->blobs, area_text(wave->area).text);
}

static bool write_answer(const struct problem *problem, FILE *out, struct error *error) {
    (void)error;
    const struct flood *flood = &blobs_of(problem)->flood;
    for (uint32_t tick = 1; tick <= flood->last_tick; tick++)
        if (flood_ends_case(flood, tick))
            write_total(out, &flood->waves[tick]);
    return true;
}

static void write_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    const struct flood *flood = &blobs_of(problem)->flood;
    for (uint32_t i = tick > 0 ? flood->waves[tick - 1].queued : 0; i < flood->waves[tick].queued;
         i++) {
        for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
            fprintf(out, "%s ",
                    length_text(cube_corner(&flood->cubes->all[flood->queue[i]], axis)).text);
        fprintf(out, "adds %s\n", area_text(flood->areas[flood->queue[i]]).text);
    }
    write_total(out, &flood->waves[tick]);
}

static struct phrase narrate(struct mode *mode) {
    const struct problem *problem = mode->problem;
    const uint32_t tick = mode->position;
    const struct flood *flood = &blobs_of(problem)->flood;
    const struct wave *wave = &flood->waves[tick];
    if (tick == 0)
        return phrase_of(
            "Tick 0: no cube is flooded yet. Each slice shows the cubes at one height.");
    if (wave->blobs == 0)
        return phrase_of("Tick %u: this case has no cube.", tick);
    const uint32_t count = wave->queued - wave[-1].queued;
    const uint64_t before = wave->case_index == wave[-1].case_index ? wave[-1].area : 0;
    struct phrase text = phrase_of("Tick %u: ", tick);
    if (flood_starts_blob(flood, tick))
        phrase_add(&text, "a cube that is not flooded yet starts blob %c, and adds ",
                   blob_letter(wave->blobs));
    else
        phrase_add(&text, "blob %c floods %u more cube%s, which add%s ", blob_letter(wave->blobs),
                   count, plural(count), count == 1 ? "s" : "");
    phrase_add(&text, "%s to the area.", area_text(wave->area - before).text);
    if (flood_ends_case(flood, tick))
        phrase_add(&text, " That makes %u blob%s with area %s.", wave->blobs, plural(wave->blobs),
                   area_text(wave->area).text);
    return text;
}

static const struct mode_type plain_mode = {.name = "plain", .draw = draw, .narrate = narrate};

const struct lesson blobs_lesson = {
    .name = "blobs",
    .endings = (const char *const[]){".blobs", NULL},
    .legend = "The slices go from the bottom of the solid up. A letter names a blob, and a bright "
              "cube has just "
              "been flooded.",
    .size = sizeof(struct blobs_problem),
    .load = load,
    .finish = finish,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .modes = (const struct mode_type *const[]){&plain_mode, NULL},
};
