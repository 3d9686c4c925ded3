/* The lesson path, in which any of the algorithms runs on a maze. */
#include "maze.h"

#include "towerviz/trace/answers.h"

#include <stdlib.h>

enum {
    BATCH_SIZE = 1 << 12 /* a call to printf for each cell would cost as much as the search */
};

static const struct map *map_of(const struct problem *problem) {
    return ((const struct maze_problem *)problem)->map;
}

static void finish(struct problem *problem) {
    map_free(((struct maze_problem *)problem)->map);
    replaced_ends_finish(&((struct maze_problem *)problem)->replaced_ends);
}

static bool search_maze(struct problem *problem, const char *notes, struct loading *loading) {
    const struct map *map = map_of(problem);
    struct span moves = span_of(loading->options->moves ? loading->options->moves : "4");
    if (!loading->options->moves)
        notes_setting(span_of(notes ? notes : ""), "moves:", &moves);
    if (!span_is(moves, "4") && !span_is(moves, "8"))
        return error_set(&loading->error, "there are 4 or 8 moves, not '%s'",
                         reader_quote(moves).text);
    problem->is_other_form = map->is_other_form;
    problem->figure = figure_of_maze(map);
    problem_set_prose(problem, map->title, map->notes,
                      loading->purpose == FOR_DRAWING ? &loading->warnings : NULL);
    problem->space = space_of_maze(map, (struct maze_rules){.has_diagonals = span_is(moves, "8")},
                                   &loading->error);
    return problem->space && search_as_asked(problem, notes, loading);
}

static bool load_maze(struct problem *problem, struct reader *reader, struct loading *loading) {
    struct maze_problem *own = (struct maze_problem *)problem;
    const struct read_options *options = loading->options;
    const bool keeps_own_ends = loading->purpose == FOR_DRAWING && !options->writes_shown_ends;
    const struct maze_options maze_options = {
        {options->wall, options->floor},
        options->from.items,
        options->to.items,
        options->from.count,
        options->to.count,
        .needs_no_start = options->search && options->search->picks_its_starts,
        .replaced = keeps_own_ends ? &own->replaced_ends : NULL};
    own->map = read_maze(reader->input, &maze_options, &loading->warnings, loading->progress,
                         &loading->error);
    input_close(reader->input); /* so that the text and the trace are never in memory together */
    return own->map && search_maze(problem, own->map->notes, loading);
}

struct problem *problem_of_maze(struct map *maze, struct progress *progress, struct error *error) {
    struct loading loading = {&(struct read_options){0}, FOR_DRAWING, .progress = progress};
    struct problem *problem = problem_new(&path_lesson, error);
    if (!problem) {
        map_free(maze);
        return NULL;
    }
    ((struct maze_problem *)problem)->map = maze;
    if (search_maze(problem, NULL, &loading))
        return problem;
    *error = loading.error;
    problem_free(problem);
    return NULL;
}

static void write_maze_problem(const struct problem *problem, FILE *out) {
    const struct maze_problem *own = (const struct maze_problem *)problem;
    if (problem->first_revision == 0)
        write_maze_with_own_ends(out, own->map, &own->replaced_ends);
    else /* a new maze, which has nothing of the file's */
        write_maze(out, own->map);
}

/* With --find, a maze opens without a start. */
static bool check_maze_problem(const struct problem *problem, struct error *error) {
    return maze_has_start(((const struct maze_problem *)problem)->map) ||
           error_set(error, "a maze without a start would not open again; place an S");
}

/* Distances stand in the maze's own rows. */
static bool write_trace(const struct trace *trace, FILE *out, struct error *error) {
    const struct space *space = trace->space;
    const uint32_t width = (uint32_t)as_maze(space)->map->width;
    char batch[BATCH_SIZE + NUMBER_MOST_BYTES + 1];
    char *end = batch;
    if (!answers_with_distances(trace))
        return trace_write_answer(trace, out, error);
    for (uint32_t node = 0; node < space->node_count; node++) {
        if (is_set(trace, DISTANCE, node))
            end = put_number(end, get(trace, DISTANCE, node));
        else
            *end++ = *(space_has_node(space, node) ? FLOOR_MARK : WALL_MARK);
        *end++ = (node + 1) % width > 0 ? ' ' : '\n';
        if (end >= batch + BATCH_SIZE || node + 1 == space->node_count) {
            fwrite(batch, 1, (size_t)(end - batch), out);
            end = batch;
        }
    }
    return true;
}

static bool write_answer(const struct problem *problem, FILE *out, struct error *error) {
    return write_answers(problem, write_trace, out, error);
}

static char mark_of(struct step step, uint32_t node) {
    const int cost = maze_cost(step.trace->space, node);
    const enum standing standing = step_node(step, node).standing;
    if (standing != UNSEEN)
        return standing == WAITING ? 'o' : 'x';
    return (char)(cost == 0 ? *WALL_MARK : cost > 1 ? '0' + cost : *FLOOR_MARK);
}

/* The path, the starts and the goals are few, so they are put over the rest. */
static void write_tick(const struct problem *problem, uint32_t tick, FILE *out) {
    const struct map *map = map_of(problem);
    const struct step step = step_of_tick(&problem->trace, tick);
    char *marks = memory_array(map_cell_count(map), 1, &(struct error){0});
    for (size_t i = 0; marks && step_shows_path(step) && i < step.trace->path.count; i++)
        marks[step.trace->path.nodes[i]] = '*';
    for (uint32_t i = 0; marks && i < map->tower_count; i++)
        marks[map_index(map, map->towers[i].at)] = *map_id(map, i);
    for (uint32_t node = 0; node < map_cell_count(map) && !ferror(out); node++) {
        fputc(marks && marks[node] ? marks[node] : mark_of(step, node), out);
        if ((node + 1) % (uint32_t)map->width == 0)
            fputc('\n', out);
    }
    free(marks);
}

static bool find(const struct problem *problem, struct span name, uint32_t *id,
                 struct error *error) {
    struct point at = {0};
    const bool found = map_parse_point(map_of(problem), name, &at, error);
    *id = (uint32_t)map_index(map_of(problem), at);
    return found;
}

static void draw(struct frame frame, struct view *view, struct scene *scene) {
    maze_draw(frame, view, scene);
}

static void add_panels(struct frame frame, const struct view *view, struct panels *panels) {
    add_trace_panels(frame, view, panels);
    maze_add_key(frame.step.trace, panels);
}

const struct lesson path_lesson = {
    .name = "path",
    .endings = (const char *const[]){".path", NULL},
    .legend = "S is the start and E the goal. Dashes mark the cells that are waiting, and a line "
              "marks the path.",
    .names_itself = true,
    .takes = TAKES_LEGEND | TAKES_MISTAKE | TAKES_SEARCH | TAKES_MOVES,
    .settings = (const char *const[]){"lesson:", SEARCH_SETTINGS, NULL},
    .size = sizeof(struct maze_problem),
    .example_lesson = &graph_lesson,
    .load = load_maze,
    .finish = finish,
    .write_answer = write_answer,
    .write_tick = write_tick,
    .write_why = write_search_why,
    .write_problem = write_maze_problem,
    .check_problem = check_maze_problem,
    .subject = &(const struct subject){find, draw, add_panels, TRACED_SUBJECT},
    .modes = (const struct mode_type *const[]){SEARCH_MODES, &maze_editor, NULL},
};
