/* The towers lesson, and its plain view. */
#include "towers.h"

#include "towerviz/exercises/mistakes.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/maze.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/towers/record.h"
#include "towerviz/towers/search.h"
#include "towerviz/towers/solve.h"
#include "towerviz/towers/why.h"

#include <stdlib.h>

static bool add_towers(struct map *map, const struct read_options *options, struct error *error) {
    struct error cause;
    for (size_t i = 0; i < options->towers.count; i++)
        if (!map_place_tower(map, options->towers.items[i], &cause))
            return error_set(error, "--tower %s: %s", options->towers.items[i], cause.message.text);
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
    if (!mistake_search_from_name(span_of(loading->options->mistake), &mistake, &loading->error))
        return NULL;
    const struct variant variant = variant_usual(mistake);
    struct record *record = faulty_search(map, &variant, loading->progress, &loading->error);
    if (!record || mistake != MISTAKE_UNTIL_FULL || count_sealed(record) == 0)
        return record;
    record_free(record);
    error_set(&loading->error, "until-full never ends here, since nobody reaches some floor");
    return NULL;
}

const struct record *towers_record(const struct problem *problem) {
    return ((const struct towers_problem *)problem)->board.record;
}

static uint32_t count_towers(const struct map *map, const char *id) {
    const uint32_t most_looked_at = 1 << 10;
    uint32_t count = 0;
    for (uint32_t tower = 0; tower < min_size(map->tower_count, most_looked_at); tower++)
        count += span_is(span_of(map_id(map, tower)), id);
    return count;
}

/* Whatever can be read as towers stays towers, unless its notes or the options say otherwise. */
static bool is_maze(struct span text, const struct map *as_towers,
                    const struct read_options *options) {
    const bool has_options =
        options->wall || options->floor || options->towers.count + options->random_towers > 0;
    const bool may_be_maze =
        !as_towers || (options->prefers_maze && count_towers(as_towers, "S") == 1 &&
                       count_towers(as_towers, "E") == 1);
    return text_asks_for_maze(text) || (may_be_maze && !has_options && text_looks_like_maze(text));
}

static bool load(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct towers_problem *towers = (struct towers_problem *)problem;
    const struct read_options *options = loading->options;
    struct error *error = &loading->error;
    const struct legend_choice legend = {options->wall, options->floor};
    towers->map = read_map(reader->input, legend, &loading->warnings, loading->progress, error);
    loading->is_maze = !options->lesson && reader->input->ended &&
                       is_maze(input_text(reader->input), towers->map, options);
    if (loading->is_maze)
        return false;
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
    why_finish(&towers->why);
    board_finish(&towers->board);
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

static bool write_why(const struct problem *problem, const char *cell, FILE *out,
                      struct error *error) {
    const struct record *record = towers_record(problem);
    struct why why = {0};
    struct point at;
    const bool known = map_parse_point(record->map, span_of(cell), &at, error) &&
                       why_init(&why, record, NULL, error) && why_ask(&why, at, NULL, error);
    if (known)
        why_write(out, &why);
    why_finish(&why);
    return known;
}

static void write_problem(const struct problem *problem, FILE *out) {
    write_map(out, towers_record(problem)->map);
}

static bool find(const struct problem *problem, struct span cell, uint32_t *id,
                 struct error *error) {
    const struct map *map = towers_record(problem)->map;
    struct point at = {0};
    const bool found = map_parse_point(map, cell, &at, error);
    *id = (uint32_t)map_index(map, at);
    return found;
}

static void draw(struct frame frame, struct view *view, struct scene *scene) {
    const struct board *board = board_in(frame.problem);
    const struct map *map = board->record->map;
    const struct grid grid = frame.step.trace ? draw_stand_in(frame, view, scene)
                                              : board_draw(board, frame.step.to, view, scene);
    if (frame.is_asked)
        draw_ways(frame.problem, view, &grid);
    if (frame.tried != NO_ID) /* its question mark */
        view_outline(view, &grid, map_point(map, frame.tried), OUTLINE_MISSED);
    for (size_t i = 0; i < frame.overlay_count; i++) {
        struct tile *tile = view_tile(view, &grid, map_point(map, frame.overlays[i].id));
        if (tile)
            overlay_tile(&frame.overlays[i], tile);
    }
    if (frame.cursor != NO_ID && !frame.step.trace)
        view_outline(view, &grid, map_point(map, frame.cursor), OUTLINE_CURSOR);
}

static void add_panels(struct frame frame, const struct view *view, struct panels *panels) {
    if (frame.is_asked)
        add_reasons(frame.problem, panels);
    else
        add_tables(frame.problem, frame.step.to, OWNER_NOBODY, view, panels);
}

static struct phrase narrate(struct frame frame, uint32_t tick) {
    return frame.is_asked ? explain_asked(frame.problem)
                          : narrate_tick(board_in(frame.problem), tick);
}

static const struct subject subject = {
    find,           draw,           add_panels, narrate,         &owners_homework_mode,
    &faulty_towers, &towers_answer, towers_ask, towers_stand_in, look_of_waiting};

static bool has_start_and_goal(const struct problem *problem) {
    const struct map *map = towers_record(problem)->map;
    return count_towers(map, START_MARK) > 0 && count_towers(map, GOAL_MARK) > 0;
}

static const char *mark_by_id(const struct map *map, uint32_t tower) {
    const struct span id = span_of(map_id(map, tower));
    return span_is(id, START_MARK) || span_is(id, GOAL_MARK) ? id.start : NULL;
}

static const char *mark_by_order(const struct map *map, uint32_t tower) {
    (void)map;
    return tower == 0 ? START_MARK : GOAL_MARK;
}

/* From each S to each E, or else from the first of two towers to the second. */
static struct reply turn_into_maze(struct problem *towers, struct progress *progress) {
    const struct map *map = towers_record(towers)->map;
    const bool has_marks = has_start_and_goal(towers);
    struct error error;
    if (!has_marks && map->tower_count != 2)
        return reply_text(REPLY_FAIL, phrase_of("A path needs an S and an E, or just two towers."));
    struct map *maze = maze_of_towers(map, has_marks ? mark_by_id : mark_by_order, &error);
    struct problem *problem = maze ? problem_of_maze(maze, progress, &error) : NULL;
    return problem ? (struct reply){REPLY_REPLACE, .problem = problem} : reply_error(&error);
}

static struct key_row own_key(const struct problem *problem) {
    return (struct key_row){{{'a', ACTION_OF_LESSON}},
                            .buttons = has_start_and_goal(problem) ? "From S to E" : NULL,
                            .help = "search from S to E",
                            .hint = has_start_and_goal(problem) ? "S to E" : NULL};
}

const struct lesson towers_lesson = {
    .name = "towers",
    .endings = (const char *const[]){".txt", ".map", ".csv", ".tsv", ".lay", ".in", NULL},
    .legend =
        "A ring is a tower, dashes mark the cells that the tick reached, and a cross is a tie.",
    .task =
        "Each tick, troops move one cell up, down, left and right, never through a wall. Write in "
        "each cell the ID of the tower that reaches it first, or + if several are first together, "
        "even with the same ID. Leave the other cells empty.",
    .takes = TAKES_LEGEND | TAKES_TOWERS | TAKES_MISTAKE,
    .size = sizeof(struct towers_problem),
    .load = load,
    .finish = finish,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .write_why = write_why,
    .own_key = own_key,
    .act = turn_into_maze,
    .write_problem = write_problem,
    .subject = &subject,
    .modes = (const struct mode_type *const[]){&plain_mode, &why_mode, &overlay_mode, &code_mode,
                                               &predict_owners_mode, &mistakes_mode, &edit_mode,
                                               &answer_mode, NULL},
};
