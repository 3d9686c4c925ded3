/* The towers lesson, and its plain view. */
#include "towers.h"

#include "towerviz/exercises/mistakes.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/read.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/towers/record.h"
#include "towerviz/towers/search.h"
#include "towerviz/towers/solve.h"

#include <stdlib.h>

static bool add_towers(struct map *map, const struct read_options *options, struct error *error) {
    struct error cause;
    for (size_t i = 0; i < options->tower_count; i++)
        if (!map_place_tower(map, options->towers[i], &cause))
            return error_set(error, "--tower %s: %s", options->towers[i], cause.message.text);
    if (options->random_towers == 0)
        return true;
    struct random random = random_from_seed(options->seed ? options->seed : DEFAULT_SEED);
    return map_place_random_towers(map, options->random_towers, &random, &cause) ||
           error_set(error, "--towers: %s", cause.message.text);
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

const struct record *towers_record(const struct problem *problem) {
    return ((const struct towers_problem *)problem)->board.record;
}

static bool load(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct towers_problem *towers = (struct towers_problem *)problem;
    const struct read_options *options = loading->options;
    struct error *error = &loading->error;
    const struct legend_choice legend = {options->wall, options->floor};
    towers->map = read_map(reader->input, legend, &loading->warnings, loading->progress, error);
    input_close(reader->input); /* so that the text and the record are never in memory together */
    if (!towers->map || !add_towers(towers->map, options, error))
        return false;
    if (loading->purpose == FOR_ANSWER && !options->mistake && solve_can_take(towers->map))
        return true;
    towers->board.record = search(towers->map, loading);
    if (!towers->board.record)
        return false;
    const bool draws = loading->purpose == FOR_DRAWING;
    problem->is_other_form = towers->map->is_other_form;
    towers_describe(towers, draws ? &loading->warnings : NULL);
    return !draws || board_prepare(&towers->board, loading->progress, error);
}

static void finish(struct problem *problem) {
    struct towers_problem *towers = (struct towers_problem *)problem;
    board_finish(&towers->board);
    history_free(towers->history);
    map_free(towers->map);
}

static void write_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    write_rows(out, towers_record(problem), tick);
}

static bool write_answer(const struct problem *problem, FILE *out, struct error *error) {
    if (!towers_record(problem))
        return solve_and_write(out, ((const struct towers_problem *)problem)->map, error);
    write_tick(problem, problem->last_tick, out);
    return true;
}

static void write_problem(const struct problem *problem, FILE *out) {
    write_map(out, towers_record(problem)->map);
}

static void draw(struct mode *mode, struct view *view, struct scene *scene) {
    board_draw(board_of(mode), mode->position, view, scene);
}

static void draw_panels(struct mode *mode, struct view *view, struct rect area,
                        struct scene *scene) {
    tables_draw(mode, view, OWNER_NOBODY, area, scene);
}

static struct phrase narrate(struct mode *mode) {
    return narrate_tick(board_of(mode), mode->position);
}

static const struct mode_type plain_mode = {
    .name = "plain", .draw = draw, .draw_panels = draw_panels, .narrate = narrate};

const struct lesson towers_lesson = {
    .name = "towers",
    .endings = (const char *const[]){".txt", ".map", ".csv", ".tsv", ".lay", ".in", NULL},
    .legend =
        "A ring is a tower, arrowheads mark the cells that the tick reached, and a cross is a tie.",
    .task =
        "Each tick, troops move one cell up, down, left and right, never through a wall. Write in "
        "each cell the ID of the tower that reaches it first, or + if several are first together, "
        "even with the same ID. Leave the other cells empty.",
    .size = sizeof(struct towers_problem),
    .load = load,
    .finish = finish,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .write_problem = write_problem,
    .modes = (const struct mode_type *const[]){&plain_mode, &why_mode, &overlay_mode, &queue_mode,
                                               &predict_mode, &mistakes_mode, &edit_mode,
                                               &answer_mode, NULL},
};
