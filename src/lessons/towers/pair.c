#include "pair.h"

#include "board.h"
#include "towerviz/base/text.h"

bool pair_init(struct pair *pair, const struct board *right, struct record *wrong,
               struct progress *progress, struct error *error) {
    *pair = (struct pair){.right = right, .wrong.record = wrong};
    return board_prepare_like(&pair->wrong, right, progress, error) &&
           comparison_init(&pair->comparison, right->record, wrong, progress, error);
}

void pair_finish(struct pair *pair) {
    board_finish(&pair->wrong);
    comparison_finish(&pair->comparison);
    pair->right = NULL;
}

void pair_draw(const struct pair *pair, const char *wrong_name, uint32_t tick,
               const struct view *view, struct scene *scene) {
    const struct view twin = view_twin(view);
    const uint32_t differing = pair->comparison.counts[tick];
    struct rect caption = view_caption(view);
    scene_print(scene, &caption, style_bold(ROLE_PLAIN), "Right");
    caption = view_caption(&twin);
    scene_print(scene, &caption, style_bold(ROLE_PLAIN), "%s ", wrong_name);
    struct phrase count = phrase_of("✗ %u differ%s", differing, differing == 1 ? "s" : "");
    if (text_width(span_of(count.text)) > caption.width)
        count = phrase_of("✗ %u", differing);
    if (differing > 0)
        scene_text(scene, &caption, style_of(ROLE_WRONG), span_of(count.text));

    board_draw(pair->right, tick, view, scene);
    const struct grid grid = board_draw(&pair->wrong, tick, &twin, scene);
    /* Far out, one cell speaks for each pixel, and the first difference is never left out. */
    for (struct point at = {0, 0}; grid.tiles && at.y < grid.rows; at.y++)
        for (at.x = 0; at.x < grid.columns; at.x++)
            if (compare_cell_differs(pair->right->record, pair->wrong.record,
                                     view_cell_of(view, at), tick))
                grid_tile(&grid, at)->outline = OUTLINE_WRONG;
    if (compare_cell_differs(pair->right->record, pair->wrong.record, pair->comparison.first, tick))
        view_outline(&twin, &grid, pair->comparison.first, OUTLINE_WRONG);
}
