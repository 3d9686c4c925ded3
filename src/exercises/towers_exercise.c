/* The towers as an exercise: its skills, and the judge of an answer. */
#include "towers_exercise.h"

#include "map_cases.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/grid/read.h"

#include <stdlib.h>
#include <string.h>

/* What only a search can do weighs most. */
static const struct skill skills[] = {
    [ONE_TOWER] = {"one tower", 10, false},
    [WALLS] = {"walls", 30, false},
    [SEALED_FLOOR] = {"sealed floor", 15, false},
    [SEVERAL_TOWERS] = {"several towers", 10, false},
    [TIES] = {"ties", 15, false},
    [TIES_SPREAD] = {"ties spread", 10, false},
    [LARGE_MAPS] = {"large maps", 10, true},
};

static bool has_unreached_floor(const struct record *right) {
    return right->queued + map_count_walls(right->map) < map_cell_count(right->map);
}

/* A map counts for the last thing that a student would have to learn to pass it. */
static bool find_skill(const struct record *right, size_t *skill, struct error *error) {
    bool spreads = false;
    bool ties = false;
    bool walls = false;
    if (map_cell_count(right->map) >= LARGE_MAP_CELLS) {
        *skill = LARGE_MAPS;
        return true;
    }
    if (!mistake_shows(right, MISTAKE_TIE_BLOCKS, &spreads, error) ||
        !mistake_shows(right, MISTAKE_FIRST_WINS, &ties, error) ||
        !mistake_shows(right, MISTAKE_THROUGH_WALLS, &walls, error))
        return false;
    if (ties)
        *skill = spreads ? TIES_SPREAD : TIES;
    else if (has_unreached_floor(right))
        *skill = SEALED_FLOOR;
    else if (walls)
        *skill = WALLS;
    else
        *skill = right->map->tower_count > 1 ? SEVERAL_TOWERS : ONE_TOWER;
    return true;
}

static bool skill_of(const char *input, size_t *skill, struct error *error) {
    struct map *map = read_map_text(input, error);
    struct record *right = map ? search_map(map, NULL, error) : NULL;
    const bool found = right && find_skill(right, skill, error);
    record_free(right);
    map_free(map);
    return found;
}

static char *read_case(struct input *file, struct error *error) {
    return map_into_case(
        read_map(file, (struct legend_choice){0}, &(struct warnings){0}, NULL, error), error);
}

/* Where nearly every character is an ID, a program's other lines can look like more rows. A grid
 * that is only too long has nothing but rows. */
static bool answer_is_among_other_text(struct span output, const char *rows,
                                       const struct map *map) {
    bool has_rows = false;
    bool has_text = false;
    struct lines lines = {output, 0};
    for (struct span line, rest = output; lines_next(&lines, &line); rest = lines.rest) {
        has_rows |= span_starts_with(rest, span_of(rows));
        has_text |= line.length > 0 && line.length != (size_t)map->width;
    }
    return has_rows && has_text;
}

static bool judge(const struct attempt *attempt, enum judgement *judgement, FILE *out,
                  struct error *error) {
    bool is_bare = false;
    struct map *map = read_map_text(attempt->input, error);
    struct record *right = map ? search_map(map, NULL, error) : NULL;
    char *expected = right ? answer_of(right, TICK_NEVER, error) : NULL;
    char *answer = expected ? towers_read_output(attempt->output, map, &is_bare, error) : NULL;
    *judgement = JUDGED_WRONG;
    if (answer && strcmp(answer, expected) == 0)
        *judgement = is_bare ? JUDGED_RIGHT : JUDGED_UNTIDY;
    else if (answer && answer_is_among_other_text(attempt->output, expected, map))
        *judgement = JUDGED_UNTIDY;
    const bool judged = answer && (*judgement != JUDGED_WRONG || !out ||
                                   answer_write_differences(out, answer, right, TICK_NEVER, error));
    free(answer);
    free(expected);
    record_free(right);
    map_free(map);
    return judged;
}

static bool shrink(const char *input, const struct shrinker *shrinker, struct error *error) {
    return shrink_map(input, false, shrinker, error);
}

static const char *trap_for(const char *name, const char *failing) {
    enum mistake mistake = 0;
    (void)failing;
    return mistake_search_from_name(span_of(name), &mistake, &(struct error){0})
               ? mistakes[mistake].trap
               : NULL;
}

const struct exercise towers_exercise = {
    .name = "towers",
    .noun = "map",
    .ending = "txt",
    .title = "Towers",
    .task = "Read a width and a height, each at most 30 and on a line of its own, and then that "
            "many rows. A dot is floor, # is wall, and any other character is a tower.\n"
            "Print the rows, with each floor cell replaced by the tower that is the fewest steps "
            "up, down, left and right away. Print + where several are as near, even if they have "
            "the same letter. A cell that no tower reaches stays a dot.",
    .example = "5\n3\nA....\n.##..\n....B\n",
    .example_answer = "AAA+B\nA##BB\nA+BBB\n",
    .skills = skills,
    .skill_count = COUNT_OF(skills),
    .make = towers_make_suite,
    .read = read_case,
    .skill_of = skill_of,
    .judge = judge,
    .shrink = shrink,
    .diagnose = towers_diagnose,
    .diagnose_answer = towers_diagnose_answer,
    .case_to_show = trap_for,
};
