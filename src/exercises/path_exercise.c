/* The fewest steps from S to E in a maze, and if the student likes, a path of that length. */
#include "map_cases.h"
#include "search_cases.h"
#include "towerviz/base/reader.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/diagnose.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/maze.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define STEP_LETTERS "UDLR" /* by enum direction */

enum {
    SIDE = PUZZLE_MOST_SIDE,
    PROBE_SIDE = 8,
    MOST_LETTERS_SHOWN = 70,
};

enum path_skill {
    OPEN_FLOOR,
    WALLS,
    SEVERAL_WAYS,
    NO_WAY,
    LARGE_MAZES,
};

static const struct skill skills[] = {
    [OPEN_FLOOR] = {"open floor", 15, false},     [WALLS] = {"walls", 25, false},
    [SEVERAL_WAYS] = {"several ways", 30, false}, [NO_WAY] = {"no way", 15, false},
    [LARGE_MAZES] = {"large mazes", 15, true},
};

static const char *const edge_cases[] = {
    "2\n1\nSE\n",
    "1\n3\nE\n.\nS\n",
    "5\n1\nS...E\n",
    "3\n3\nE..\n...\n..S\n",
    "2\n3\n.S\n..\nE.\n",
    "3\n1\nS#E\n",
    "2\n2\nS#\n#E\n",
    "4\n1\nS.#E\n",
    "4\n3\nS.#.\n..#E\n..#.\n",
    "3\n2\nS#E\n...\n",
    "2\n3\n.E\n.#\n.S\n",
    "3\n4\nS#E\n.#.\n...\n...\n",
};

static const struct plan {
    enum path_skill skill;
    enum terrain_kind kind;
    int width, height, count;
} plans[] = {
    {OPEN_FLOOR, KIND_OPEN, 7, 5, 1},
    {OPEN_FLOOR, KIND_RANDOM, 8, 12, 2},
    {WALLS, KIND_MAZE, 9, 7, 3},
    {WALLS, KIND_MAZE, 13, SIDE, 2},
    {SEVERAL_WAYS, KIND_RANDOM, 7, 6, 3},
    {SEVERAL_WAYS, KIND_RANDOM, SIDE, 9, 2},
    {SEVERAL_WAYS, KIND_ROOMS, 15, 19, 3},
    {NO_WAY, KIND_RANDOM, 11, 9, 3},
    {LARGE_MAZES, KIND_MAZE, SIDE, SIDE, 2},
    {LARGE_MAZES, KIND_ROOMS, SIDE, 23, 2},
    {LARGE_MAZES, KIND_CAVES, 24, SIDE, 1},
    {LARGE_MAZES, KIND_RANDOM, SIDE, SIDE, 2},
};

static struct point start_of(const struct search_case *problem) {
    return maze_point(problem->space, problem->space->starts.nodes[0]);
}

static struct point goal_of(const struct search_case *problem) {
    return maze_point(problem->space, problem->space->goals.nodes[0]);
}

static bool count_steps(struct search_case *problem, int64_t *steps, struct error *error) {
    struct distances answer;
    const bool counted = search_case_answer(problem, &bfs_search, &answer, error);
    *steps = counted ? answer.numbers[0] : NOT_REACHED;
    free(answer.numbers);
    return counted;
}

/* A forest has fewer edges than nodes, so as many prove a loop. */
static bool has_loop(const struct map *maze) {
    size_t edges = 0;
    for (size_t i = 0; i < map_cell_count(maze); i++) {
        const struct point at = map_point(maze, i);
        const struct point others[] = {neighbour_of(at, RIGHT), neighbour_of(at, DOWN)};
        for (size_t j = 0; !map_is_wall(maze, at) && j < COUNT_OF(others); j++)
            edges += map_contains(maze, others[j]) && !map_is_wall(maze, others[j]);
    }
    return edges >= map_cell_count(maze) - map_count_walls(maze);
}

static enum path_skill skill_for(const struct search_case *problem, int64_t steps) {
    const struct point from = start_of(problem);
    const struct point to = goal_of(problem);
    if (map_cell_count(problem->maze) >= LARGE_MAP_CELLS)
        return LARGE_MAZES;
    if (steps == NOT_REACHED)
        return NO_WAY;
    if (steps == abs(from.x - to.x) + abs(from.y - to.y))
        return OPEN_FLOOR;
    return has_loop(problem->maze) ? SEVERAL_WAYS : WALLS;
}

static bool skill_of(const char *input, size_t *skill, struct error *error) {
    struct search_case problem;
    int64_t steps = 0;
    const bool found =
        maze_case_open(&problem, input, error) && count_steps(&problem, &steps, error);
    if (found)
        *skill = skill_for(&problem, steps);
    search_case_finish(&problem);
    return found;
}

/* Takes over `maze`, which may be null. */
static char *with_ends(struct map *maze, struct point start, struct point goal,
                       struct error *error) {
    if (maze && map_put_tower(maze, start, span_of(START_MARK), error) &&
        map_put_tower(maze, goal, span_of(GOAL_MARK), error))
        return map_into_case(maze, error);
    map_free(maze);
    return NULL;
}

static char *open_field(int side, struct error *error) {
    return with_ends(map_new((uint64_t)side, (uint64_t)side, error), (struct point){0, 0},
                     (struct point){side - 1, side - 1}, error);
}

static char *draw(const void *argument, struct random *random, struct error *error) {
    const struct plan *plan = argument;
    struct map *maze = map_new((uint64_t)plan->width, (uint64_t)plan->height, error);
    if (!maze || !terrain_build(maze, plan->kind, random, error)) {
        map_free(maze);
        return NULL;
    }
    const uint32_t cells = (uint32_t)map_cell_count(maze);
    const uint32_t start = random_below(random, cells);
    const uint32_t goal = (start + 1 + random_below(random, cells - 1)) % cells;
    return with_ends(maze, map_point(maze, start), map_point(maze, goal), error);
}

static bool make(struct suite *suite, const char *seed, struct error *error) {
    struct random random = random_from_seed(seed);
    bool made = suite_add_copy(suite, long_corridor, error) &&
                suite_add(suite, open_field(SIDE, error), error);
    for (size_t i = 0; made && i < COUNT_OF(edge_cases); i++)
        made = suite_add_copy(suite, edge_cases[i], error);
    for (const struct plan *plan = plans; plan < plans + COUNT_OF(plans); plan++)
        for (int i = 0; made && i < plan->count; i++)
            made = suite_draw(suite, plan->skill, draw, plan, &random, error);
    return made;
}

char *path_case_of(struct map *maze, struct error *error) {
    const bool fits = maze && !maze->costs && maze->tower_count == 2 &&
                      maze_is_start(maze, 0) != maze_is_start(maze, 1) &&
                      !point_equals(maze->towers[0].at, maze->towers[1].at);
    if (fits || !maze)
        return map_into_case(maze, error);
    map_free(maze);
    error_set(error, "the exercise's mazes have one S, one E and no costs");
    return NULL;
}

static char *read_case(struct input *file, struct error *error) {
    return path_case_of(
        read_maze(file, &(struct maze_options){0}, &(struct warnings){0}, NULL, error), error);
}

/* Empty if the letters lead from S to E in so many steps. */
static struct phrase fault_of_walk(const struct search_case *problem, struct span letters,
                                   int64_t steps) {
    struct point at = start_of(problem);
    int64_t taken = 0;
    for (size_t i = 0; i < letters.length; i++) {
        const char letter = letters.start[i];
        const char *known = letter ? strchr(STEP_LETTERS, letter) : NULL;
        if (letter == ' ')
            continue;
        if (!known)
            return phrase_of("A path has only the letters U, D, L and R, but this is '%s'.",
                             reader_quote(letters).text);
        const struct point to = neighbour_of(at, (enum direction)(known - STEP_LETTERS));
        taken++;
        if (!map_contains(problem->maze, to) || map_is_wall(problem->maze, to))
            return phrase_of("Step %" PRId64 " of the path, %c from %d,%d, goes %s.", taken, letter,
                             at.x, at.y,
                             map_contains(problem->maze, to) ? "into a wall" : "off the maze");
        at = to;
    }
    if (!point_equals(at, goal_of(problem)))
        return phrase_of("The path ends at %d,%d, and E is at %d,%d.", at.x, at.y,
                         goal_of(problem).x, goal_of(problem).y);
    if (taken != steps)
        return phrase_of("The path has %" PRId64 " steps, and the fewest are %" PRId64 ".", taken,
                         steps);
    return (struct phrase){0};
}

static bool is_right_backwards(const struct search_case *problem, struct span letters,
                               int64_t steps) {
    char *reversed = span_copy(letters);
    for (size_t i = 0; reversed && i < letters.length; i++)
        reversed[i] = letters.start[letters.length - 1 - i];
    const bool is_right =
        reversed &&
        fault_of_walk(problem, (struct span){reversed, letters.length}, steps).length == 0;
    free(reversed);
    return is_right;
}

/* Empty if the answer is right. */
static struct phrase fault_of(const struct search_case *problem, struct span answer,
                              int64_t steps) {
    const struct span whole = span_trim(answer, SPACES);
    int64_t given = 0;
    if (whole.length == 0)
        return phrase_of("The answer is empty.");
    if (!take_integer(&answer, &given))
        return phrase_of(
            "The answer should start with the number of steps, not '%s'.",
            reader_quote(span_take_word(&(struct span){whole.start, whole.length}, "\r\n")).text);
    if (given != steps && steps == NOT_REACHED)
        return phrase_of("There is no way from S to E, so the answer is -1, not %" PRId64 ".",
                         given);
    if (given != steps)
        return phrase_of("The fewest steps are %" PRId64 ", not %" PRId64 ".", steps, given);
    const struct span letters = span_trim(answer, SPACES);
    if (letters.length == 0)
        return (struct phrase){0};
    if (steps == NOT_REACHED)
        return phrase_of("There is no way from S to E, so nothing should follow the -1.");
    struct phrase fault = fault_of_walk(problem, letters, steps);
    if (fault.length > 0 && is_right_backwards(problem, letters, steps))
        phrase_add(&fault, " It is right if read backwards: reverse it before you print it.");
    return fault;
}

static bool write_shortest_path(FILE *out, struct search_case *problem, struct error *error) {
    struct trace trace = {0};
    const bool ran = trace_run(&trace, &bfs_search, problem->space, (struct run_options){0}, error);
    struct phrase letters = {0};
    for (uint32_t i = 1; ran && i < trace.path.count && i <= MOST_LETTERS_SHOWN; i++)
        for (enum direction step = 0; step < DIRECTION_COUNT; step++)
            if (point_equals(
                    neighbour_of(maze_point(problem->space, trace.path.nodes[i - 1]), step),
                    maze_point(problem->space, trace.path.nodes[i])))
                phrase_add(&letters, "%c", STEP_LETTERS[step]);
    if (letters.length > 0)
        fprintf(out, "One shortest path is %s%s.\n", letters.text,
                letters.length + 1 < trace.path.count ? " and so on" : "");
    trace_finish(&trace);
    return ran;
}

/* Other text is forgiven, but a path is not: the last word of steps must be right, if there is any.
 */
static bool has_right_answer(const struct search_case *problem, struct span output, int64_t steps) {
    struct span letters = span_of("");
    struct lines lines = {output, 0};
    for (struct span line; lines_next(&lines, &line);) {
        line = span_trim(line, SPACES);
        const size_t before = span_trim_end(line, STEP_LETTERS " ").length;
        if (before < line.length && (before == 0 || strchr(":=0123456789", line.start[before - 1])))
            letters = span_after(line, before);
    }
    return has_numbers(output, &(struct distances){.numbers = &steps, .count = 1}) &&
           (letters.length == 0 || fault_of_walk(problem, letters, steps).length == 0);
}

static bool judge(const struct attempt *attempt, enum judgement *judgement, FILE *out,
                  struct error *error) {
    const struct span answer = attempt->output;
    struct search_case problem;
    int64_t steps = 0;
    bool judged =
        maze_case_open(&problem, attempt->input, error) && count_steps(&problem, &steps, error);
    const struct phrase fault = judged ? fault_of(&problem, answer, steps) : (struct phrase){0};
    *judgement = JUDGED_RIGHT;
    if (fault.length > 0)
        *judgement = has_right_answer(&problem, answer, steps) ? JUDGED_UNTIDY : JUDGED_WRONG;
    if (*judgement == JUDGED_WRONG && out) {
        text_print_safe(out, span_of(fault.text));
        fputc('\n', out);
        judged = write_shortest_path(out, &problem, error);
    }
    search_case_finish(&problem);
    return judged;
}

static bool shrink(const char *input, const struct shrinker *shrinker, struct error *error) {
    return shrink_map(input, true, shrinker, error);
}

static char *probe(struct error *error) {
    return open_field(PROBE_SIDE, error);
}

static const struct search_kind kind = {maze_case_open, probe, false, "cells a side",
                                        "In C, a row of 30 cells needs 31 bytes."};

static bool diagnose(const struct evidence *evidence, struct phrase *names, FILE *out,
                     struct error *error) {
    bool swapped = false;
    if (!reads_height_first(evidence, &swapped, error))
        return false;
    if (!swapped)
        return search_diagnose(&kind, evidence, names, out, error);
    *names = phrase_of(SWAPPED);
    fputs("mistake: unknown\n" SWAPPED_HINT "\n", out);
    return true;
}

static bool diagnose_answer(const char *input, struct span answer, FILE *out, struct error *error) {
    return search_diagnose_answer(&kind, input, answer, out, error);
}

const struct exercise path_exercise = {
    .name = "path",
    .noun = "maze",
    .ending = "path",
    .title = "The way through a maze",
    .task = "Read a width and a height, each at most 30 and on a line of its own, and then that "
            "many rows. A dot is floor, # is wall, S is the start and E the end.\n"
            "Print the fewest steps up, down, left and right from S to E, or -1 if there is no "
            "way. A second line may give a shortest path in the letters U, D, L and R.",
    .example = "5\n3\nS..#.\n.#...\n...#E\n",
    .example_answer = "6\nRRDRRD\n",
    .skills = skills,
    .skill_count = COUNT_OF(skills),
    .make = make,
    .read = read_case,
    .skill_of = skill_of,
    .judge = judge,
    .shrink = shrink,
    .diagnose = diagnose,
    .diagnose_answer = diagnose_answer,
    .case_to_show = search_case_to_show,
};
