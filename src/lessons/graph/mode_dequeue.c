/* The search on a graph, one dequeue at a time. A position is the number of nodes taken out. */
#include "narrate.h"
#include "panels.h"

static const struct key_row keys[] = {
    {{{KEY_ARROW_LEFT, ACTION_REWIND}, {KEY_ARROW_RIGHT, ACTION_STEP}},
     .help = "one dequeue back, on",
     .hint = "dequeue"},
};

static uint32_t tick_of(const struct mode *mode, uint32_t position) {
    return position > 0 ? bfs_layer_of(&graph_of(mode->problem)->bfs, position - 1) + 1 : 0;
}

static uint32_t position_of(const struct mode *mode, uint32_t tick) {
    return bfs_taken_by(&graph_of(mode->problem)->bfs, tick);
}

static struct step step_at(const struct mode *mode, uint32_t position) {
    return (struct step){tick_of(mode, position), position > 0 ? position - 1 : 0, position};
}

static struct reply act(struct mode *mode, struct order order) {
    if (order.action != ACTION_ENTER)
        return reply_of(REPLY_PASS);
    mode->keys = (struct key_table)KEY_TABLE(keys);
    mode->title = phrase_of("Queue");
    mode->counts_steps = true;
    mode->last_position = graph_of(mode->problem)->bfs.taken;
    return reply_seek(position_of(mode, order.moment.position));
}

static void draw_figure(struct mode *mode, struct moment moment, const struct view *view,
                        struct scene *scene) {
    graph_draw_step(graph_of(mode->problem), step_at(mode, moment.position), view, scene);
}

static struct phrase narrate(struct mode *mode, struct moment moment) {
    return narrate_dequeue(graph_of(mode->problem), step_at(mode, moment.position));
}

static const struct mode_type dequeue_mode = {
    .name = "dequeue",
    .opener = {{{'u', ACTION_ENTER}}, .help = "the queue, step by step", .hint = "dequeue"},
    .size = sizeof(struct mode),
    .act = act,
    .draw_figure = draw_figure,
    .narrate = narrate,
    .tick_of = tick_of,
    .position_of = position_of,
};

const struct mode_type *const graph_modes[1] = {&dequeue_mode};
