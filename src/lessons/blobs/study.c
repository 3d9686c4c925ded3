#include "study.h"

#include "lessons/list.h"

#include <stdlib.h>

static bool fill(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct blobs_problem *own = (struct blobs_problem *)problem;
    const bool solved = cubes_read(reader, &own->cubes) &&
                        flood_run(&own->flood, &own->cubes, loading->progress, &loading->error);
    problem->last_tick = own->flood.last_tick;
    return solved;
}

static struct problem *solve(struct input *input, struct loading *loading) {
    return diagram_solve(&blobs_lesson, sizeof(struct blobs_problem), input, loading, fill);
}

static void free_problem(struct problem *problem) {
    struct blobs_problem *own = (struct blobs_problem *)problem;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        rulers_finish(&own->rulers[axis]);
    flood_finish(&own->flood);
    cubes_finish(&own->cubes);
    free(own);
}

static void write_total(FILE *out, const struct wave *wave) {
    fprintf(out, "%u blob(s) with area %s\n", wave->blobs, area_text(wave->area).text);
}

static void write_answer(const struct problem *problem, FILE *out) {
    const struct flood *flood = &blobs_of(problem)->flood;
    for (uint32_t tick = 1; tick <= flood->last_tick; tick++)
        if (flood_ends_case(flood, tick))
            write_total(out, &flood->waves[tick]);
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

static bool prepare(struct problem *problem, struct loading *loading) {
    struct blobs_problem *own = (struct blobs_problem *)problem;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        if (!progress_report(loading->progress, "Slicing", axis, AXIS_COUNT, &loading->error) ||
            !rulers_init(&own->rulers[axis], &own->cubes, axis, &loading->error))
            return false;
    return true;
}

static struct phrase narrate(const struct problem *problem, uint32_t tick) {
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

const struct lesson blobs_lesson = {
    .name = "blobs",
    .endings = (const char *const[]){".blobs", NULL},
    .legend = "The slices go from the bottom up. A letter names a blob, and a bright cube has just "
              "been flooded.",
    .solve = solve,
    .free = free_problem,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .prepare = prepare,
    .draw_figure = blobs_draw,
    .narrate = narrate,
};
