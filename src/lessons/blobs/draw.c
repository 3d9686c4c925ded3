/* The slices, beside a table in which the area adds up. */
#include "slices.h"

enum {
    LEAST_SLICES_WIDTH = 40,
    SWATCH_WIDTH = 3,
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

void blobs_draw(const struct problem *problem, uint32_t tick, const struct view *view,
                struct scene *scene) {
    const struct blobs_problem *own = blobs_of(problem);
    const bool is_whole = own->cubes.cases[own->flood.waves[tick].case_index].is_whole;
    struct rect area = view->pane;
    struct rect foot = rect_cut_bottom(&area, 1);
    struct rect side = diagram_cut_side(&area, LEAST_SLICES_WIDTH);
    diagram_draw_notes(problem, &side, scene);
    draw_table(&own->flood, tick, side, scene);
    scene_print(scene, &foot, style_of(ROLE_PLAIN), "%s",
                slices_draw(own, tick, view->shift, area, scene).text);
    diagram_key(scene, &foot, diagram_style(ROLE_FRONTIER, 0), is_whole ? "+4" : "* ",
                is_whole ? "flooded now, with 4 open faces" : "flooded now");
    diagram_key(scene, &foot, style_of(ROLE_WALL), "  ", "not flooded");
}
