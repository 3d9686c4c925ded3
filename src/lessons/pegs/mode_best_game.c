/* Replays a best game. A position is a number of jumps, and so a tick. */
#include "draw.h"

static const struct key_row keys[] = {
    {{{KEY_ARROW_LEFT, ACTION_REWIND}, {KEY_ARROW_RIGHT, ACTION_STEP}},
     .help = "one jump back, on",
     .hint = "jump"},
};

static struct reply act(struct mode *mode, struct order order) {
    if (order.action != ACTION_ENTER)
        return reply_of(REPLY_PASS);
    mode->keys = (struct key_table)KEY_TABLE(keys);
    mode->title = phrase_of("Best game");
    return reply_seek(0);
}

static void draw_figure(struct mode *mode, struct moment moment, const struct view *view,
                        struct scene *scene) {
    pegs_draw_game(mode->problem, moment.position, view, scene);
}

static int hole_number(uint16_t bit) {
    return __builtin_ctz(bit) + 1;
}

static struct phrase narrate(struct mode *mode, struct moment moment) {
    const struct attempt *attempt = pegs_best_game(search_of(mode->problem), moment.position);
    const int pegs = peg_count(attempt->board);
    if (moment.position == 0)
        return phrase_of("Each board remembers the one it came from. Followed back from the last "
                         "layer, they give this game.");
    return phrase_of("Jump %u: from hole %d over %d into %d, which leaves %d peg%s.",
                     moment.position, hole_number(attempt->jump.from),
                     hole_number(attempt->jump.over), hole_number(attempt->jump.to), pegs,
                     plural((size_t)pegs));
}

const struct mode_type best_game_mode = {
    .name = "best",
    .opener = {{{'b', ACTION_ENTER}}, .help = "replay a best game", .hint = "best game"},
    .size = sizeof(struct mode),
    .act = act,
    .draw_figure = draw_figure,
    .narrate = narrate,
};
