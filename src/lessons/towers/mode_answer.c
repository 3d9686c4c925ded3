/* A student's answer beside the right one. It has no key: `check --view` enters it, at the tick
 * that the answer is for and with the answer as its argument. */
#include "modes.h"
#include "pair.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/towers/why.h"

struct answer_mode {
    struct mode mode;
    struct pair pair;
};

static const struct key_row keys[] = {FIRST_DIFFERENCE_KEY_ROW};

static struct reply act(struct mode *mode, struct order order) {
    struct pair *pair = &((struct answer_mode *)mode)->pair;
    const struct board *right = board_of(mode->problem);
    if (order.action == ACTION_FIRST_DIFFERENCE)
        return reply_seek((uint32_t)min_size(pair->comparison.first_tick, mode->last_tick));
    if (order.action != ACTION_ENTER)
        return reply_of(REPLY_PASS);
    struct error error;
    struct record *wrong = answer_to_record(order.text ? order.text : "", right->record,
                                            order.moment.position, mode->progress, &error);
    if (!wrong || !pair_init(pair, right, wrong, mode->progress, &error))
        return reply_text(REPLY_FAIL, error.message);
    mode->keys = (struct key_table)KEY_TABLE(keys);
    mode->title = phrase_of("Check");
    mode->figure.has_twin = true;
    mode->last_position = mode->last_tick = order.moment.position;
    return reply_of(REPLY_DONE);
}

static void draw_figure(struct mode *mode, struct moment moment, const struct view *view,
                        struct scene *scene) {
    pair_draw(&((struct answer_mode *)mode)->pair, "Answer", moment.position, view, scene);
}

static void draw_panels(struct mode *mode, struct moment moment, const struct view *view,
                        struct rect area, struct scene *scene) {
    (void)view;
    (void)mode;
    (void)moment;
    scene_paragraph(
        scene, &area, style_of(ROLE_FAINT),
        "An answer has no ticks of its own, so each of its cells is shown from the tick at "
        "which it should be reached.");
}

static struct phrase narrate(struct mode *mode, struct moment moment) {
    const struct pair *pair = &((struct answer_mode *)mode)->pair;
    (void)moment;
    if (pair->comparison.first_tick > mode->last_tick)
        return phrase_of("The answer is right.");
    return phrase_of(
        "The earliest wrong cell: %s",
        explain_cell(pair->right->record, pair->comparison.first, mode->last_tick).text);
}

static void finish(struct mode *mode) {
    pair_finish(&((struct answer_mode *)mode)->pair);
}

const struct mode_type answer_mode = {
    .name = "answer",
    .size = sizeof(struct answer_mode),
    .act = act,
    .draw_figure = draw_figure,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .finish = finish,
};
