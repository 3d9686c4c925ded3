/* What the modes that predict share. Position 2n shows step n and position 2n + 1 asks about the
 * next, so that a clicker alone asks and reveals. */
#pragma once

#include "towerviz/exercises/guesses.h"
#include "towerviz/lessons/mode.h"

static inline bool quiz_is_asking(const struct mode *mode) {
    return mode->position % 2 == 1;
}

static inline uint32_t quiz_step(const struct mode *mode) {
    return mode->position / 2;
}

/* Opens at `step`, or at the start if that is the last of them. */
struct reply quiz_enter(struct mode *mode, uint32_t step, uint32_t last_step);

enum outline quiz_outline(enum guess_result result);

/* The score so far, and that of the step which has just been revealed. */
void quiz_draw_total(struct score total, struct rect line, struct scene *scene);
void quiz_draw_latest(struct score latest, struct rect line, struct scene *scene);

/* The reasons for the errors, as far as there is room for them. */
struct reasons {
    struct rect area;
    size_t left;
    bool is_full;
};

void reasons_add(struct reasons *reasons, struct phrase text, struct scene *scene);
void reasons_end(struct reasons *reasons, struct scene *scene);

#define MARK_KEY_ROW                                                                               \
    { {{KEY_RETURN, ACTION_PRESS}}, .help = "mark, unmark; or click", .hint = "mark" }
#define QUIZ_OPENER                                                                                \
    { {{'p', ACTION_ENTER}}, .help = "predict, then reveal" }
