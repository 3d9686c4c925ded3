#include "towerviz/lessons/quiz.h"

#include "towerviz/base/text.h"

struct reply quiz_enter(struct mode *mode, uint32_t step, uint32_t last_step) {
    if (last_step == 0)
        return reply_text(
            REPLY_FAIL, phrase_of("Nothing happens on this map, so there is nothing to predict."));
    mode->last_position = 2 * last_step;
    return reply_seek(step < last_step ? 2 * step : 0);
}

enum outline quiz_outline(enum guess_result result) {
    static const enum outline outlines[] = {[GUESS_RIGHT] = OUTLINE_RIGHT,
                                            [GUESS_MISSED] = OUTLINE_MISSED,
                                            [GUESS_WRONG] = OUTLINE_WRONG};
    return outlines[result];
}

void quiz_draw_total(struct score total, struct rect line, struct scene *scene) {
    scene_print(scene, &line, style_bold(ROLE_PLAIN), "Score: %zu of %zu", total.right,
                score_total(total));
}

void quiz_draw_latest(struct score latest, struct rect line, struct scene *scene) {
    scene_print(scene, &line, style_of(ROLE_RIGHT), "✓%zu right", latest.right);
    rect_cut_left(&line, 1);
    scene_print(scene, &line, style_of(ROLE_MISSED), "?%zu missed", latest.missed);
    rect_cut_left(&line, 1);
    scene_print(scene, &line, style_of(ROLE_WRONG), "✗%zu wrong", latest.wrong);
}

/* A row is kept for reasons_end, unless this is the last. */
void reasons_add(struct reasons *reasons, struct phrase text, struct scene *scene) {
    const int rows = text_count_lines(span_of(text.text), reasons->area.width);
    reasons->is_full |= rows + (reasons->left > 1 ? 1 : 0) > reasons->area.height;
    if (reasons->is_full)
        return;
    scene_paragraph(scene, &reasons->area, style_of(ROLE_PLAIN), text.text);
    reasons->left--;
}

void reasons_end(struct reasons *reasons, struct scene *scene) {
    if (reasons->left > 0)
        scene_print(scene, &reasons->area, style_of(ROLE_FAINT), "%zu more: move the cursor there",
                    reasons->left);
}
