#include "study.h"

#include "board.h"
#include "history.h"
#include "modes.h"
#include "narrate.h"
#include "opening.h"
#include "tables.h"
#include "towerviz/base/memory.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/read.h"
#include "towerviz/towers/record.h"
#include "towerviz/towers/search.h"
#include "towerviz/towers/solve.h"

#include <stdlib.h>

static bool add_towers(struct map *map, const struct read_options *options, struct error *error) {
    struct error cause;
    for (size_t i = 0; i < options->tower_count; i++)
        if (!place_tower(map, options->towers[i], &cause))
            return error_set(error, "--tower %s: %s", options->towers[i], cause.message.text);
    if (options->random_towers == 0)
        return true;
    struct random random = random_from_seed(options->seed ? options->seed : DEFAULT_SEED);
    return place_random_towers(map, options->random_towers, &random, &cause) ||
           error_set(error, "--towers: %s", cause.message.text);
}

static void free_problem(struct problem *problem) {
    struct towers_problem *towers = (struct towers_problem *)problem;
    board_finish(&towers->board);
    history_free(towers->history);
    map_free(towers->map);
    free(towers->notes);
    free(towers);
}

static struct record *search(const struct map *map, struct loading *loading) {
    if (!loading->options->mistake)
        return search_map(map, loading->progress, &loading->error);
    enum mistake mistake = 0;
    if (!mistake_from_name(span_of(loading->options->mistake), &mistake, &loading->error))
        return NULL;
    const struct variant variant = variant_usual(mistake);
    return faulty_search(map, &variant, loading->progress, &loading->error);
}

void towers_problem_describe(struct towers_problem *towers) {
    towers->problem.title = towers->map->title;
    towers->problem.last_tick = towers->board.record->last_tick;
    towers->problem.figure = board_figure(&towers->board);
    opening_read(towers, NULL);
}

const struct record *towers_record(const struct problem *problem) {
    return board_of(problem)->record;
}

static struct problem *solve(struct input *input, struct loading *loading) {
    struct error *error = &loading->error;
    struct towers_problem *towers = memory_array(1, sizeof *towers, error);
    if (!towers)
        return NULL;
    const struct legend_choice legend = {loading->options->wall, loading->options->floor};
    struct map *map = read_map(input, legend, &loading->warnings, loading->progress, error);
    input_close(input); /* so that the text and the record are never in memory together */
    towers->map = map;
    const bool is_read = map && add_towers(map, loading->options, error);
    if (is_read && loading->answer && !loading->options->mistake && solve_can_take(map)) {
        towers->problem.lesson = &towers_lesson;
        if (solve_and_write(loading->answer, map, error))
            return &towers->problem;
    } else if (is_read) {
        towers->board.record = search(map, loading);
    }
    if (!map || !towers->board.record) {
        free_problem(&towers->problem);
        return NULL;
    }
    towers->problem =
        (struct problem){.lesson = &towers_lesson, .is_other_form = map->is_other_form};
    towers_problem_describe(towers);
    return &towers->problem;
}

static void write_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    write_rows(out, board_of(problem)->record, tick);
}

static void write_answer(const struct problem *problem, FILE *out) {
    if (board_of(problem)->record)
        write_tick(problem, problem->last_tick, out);
}

static bool prepare(struct problem *problem, struct loading *loading) {
    struct towers_problem *towers = (struct towers_problem *)problem;
    opening_read(towers, &loading->warnings);
    return board_prepare(&towers->board, loading->progress, &loading->error);
}

static void draw_figure(const struct problem *problem, uint32_t tick, const struct view *view,
                        struct scene *scene) {
    board_draw(board_of(problem), tick, view, scene);
}

static void draw_panels(const struct problem *problem, uint32_t tick, const struct view *view,
                        struct rect area, struct scroll *scroll, struct scene *scene) {
    tables_draw(board_of(problem), problem->notes, tick, view, area, scroll, scene);
}

static struct phrase narrate(const struct problem *problem, uint32_t tick) {
    return narrate_tick(board_of(problem), tick);
}

static void write_problem(const struct problem *problem, FILE *out) {
    write_map(out, board_of(problem)->record->map);
}

static const struct mode_type *const modes[] = {
    &why_mode, &overlay_mode, &queue_mode, &predict_mode, &mistakes_mode, &edit_mode, &answer_mode};

const struct lesson towers_lesson = {
    .name = "towers",
    .endings = (const char *const[]){".txt", ".map", ".csv", ".tsv", ".lay", ".in", NULL},
    .legend =
        "A ring is a tower, arrowheads mark the cells that the tick reached, and a cross is a tie.",
    .task =
        "Each tick, troops move one cell up, down, left and right, never through a wall. Write in "
        "each cell the ID of the tower that reaches it first, or + if several are first together, "
        "even with the same ID. Leave the other cells empty.",
    .solve = solve,
    .free = free_problem,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .prepare = prepare,
    .draw_figure = draw_figure,
    .draw_panels = draw_panels,
    .narrate = narrate,
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .write_problem = write_problem,
};
