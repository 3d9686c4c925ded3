#include "study.h"

#include "draw.h"
#include "lessons/list.h"

#include <stdlib.h>

static bool fill(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct peg_search *search = &((struct pegs_problem *)problem)->search;
    uint16_t board = 0;
    const bool solved = pegs_read(reader, &board) && pegs_search(search, board, &loading->error);
    problem->last_tick = search->last_tick;
    return solved;
}

static struct problem *solve(struct input *input, struct loading *loading) {
    return diagram_solve(&pegs_lesson, sizeof(struct pegs_problem), input, loading, fill);
}

static void free_problem(struct problem *problem) {
    pegs_finish(&((struct pegs_problem *)problem)->search);
    free(problem);
}

static void write_answer(const struct problem *problem, FILE *out) {
    fprintf(out, "%d\n", peg_layer_at(search_of(problem), problem->last_tick).pegs);
}

static void write_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    const struct peg_search *search = search_of(problem);
    const struct peg_layer layer = peg_layer_at(search, tick);
    fprintf(out, "pegs %d, new %u, repeats %u\n", layer.pegs, layer.fresh, layer.repeats);
    for (uint32_t number = search->first_board[tick]; number < search->first_board[tick + 1];
         number++) {
        for (int row = 0; row < PEG_ROWS; row++) {
            for (int column = 0; column <= row; column++)
                fputc(search->attempts[search->queue[number]].board & peg_bit(row, column) ? 'X'
                                                                                           : '-',
                      out);
            fputc(row + 1 < PEG_ROWS ? ' ' : '\n', out);
        }
    }
}

static struct phrase narrate(const struct problem *problem, uint32_t tick) {
    const struct peg_layer layer = peg_layer_at(search_of(problem), tick);
    const char *pegs = plural((size_t)layer.pegs);
    if (tick == 0)
        return phrase_of("Tick 0: the queue starts with one board of %d peg%s%s.", layer.pegs, pegs,
                         problem->last_tick == 0 ? ", on which no jump is possible" : "");
    if (tick == problem->last_tick)
        return phrase_of("Tick %u: no jump is possible after these, so the best game leaves %d "
                         "peg%s. The key b replays it.",
                         tick, layer.pegs, pegs);
    struct phrase text = phrase_of("Tick %u: one more jump gives %u new board%s of %d peg%s.", tick,
                                   layer.fresh, plural(layer.fresh), layer.pegs, pegs);
    if (layer.repeats > 0)
        phrase_add(&text, " The visited set turns away %u repeat%s.", layer.repeats,
                   plural(layer.repeats));
    return text;
}

static const struct mode_type *const modes[] = {&best_game_mode};

const struct lesson pegs_lesson = {
    .name = "pegs",
    .endings = (const char *const[]){".pegs", NULL},
    .legend = "Each tick tries every jump on every board of the tick before. A board that was "
              "reached already is a repeat, and is turned away.",
    .solve = solve,
    .free = free_problem,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .draw_figure = pegs_draw_layer,
    .narrate = narrate,
    .modes = modes,
    .mode_count = COUNT_OF(modes),
};
