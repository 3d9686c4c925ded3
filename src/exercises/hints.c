/* Says what a program's failures share. A hint holds for every map that was tried, and claims no
 * cause that it has not seen. */
#include "observations.h"
#include "towerviz/base/text.h"

#include <string.h>

enum {
    LEAST_MAPS = 3,      /* that must bear a hint out */
    SIGNAL_KILL = 9,     /* which standard C does not name */
    SHELL_SIGNALS = 128, /* a shell adds it to the signal that ended its command */
};

static bool is_taken(const struct observation *seen, struct point at) {
    return is_floor_cell(seen, at) && given_mark(seen, at) != FLOOR_MARK[0];
}

/* Something that no answer does, though right ones do. */
struct omission {
    bool is_done;
    size_t maps; /* on which it should have been */
};

static bool is_omitted(struct omission omission) {
    return !omission.is_done && omission.maps >= LEAST_MAPS;
}

struct movement {
    struct omission any, edges[DIRECTION_COUNT], steps[DIRECTION_COUNT];
};

/* DIRECTION_COUNT stands for the whole map. */
static void note_edge(struct omission *omission, const struct observation *seen,
                      enum direction edge) {
    bool should = false;
    for (size_t i = 0; i < map_cell_count(seen->map); i++) {
        const struct point at = map_point(seen->map, i);
        if (!is_floor_cell(seen, at) ||
            (edge < DIRECTION_COUNT && !is_on_edge(seen->map, at, edge)))
            continue;
        omission->is_done |= is_taken(seen, at);
        should |= expected_mark(seen, at) != FLOOR_MARK[0];
    }
    omission->maps += should;
}

static bool note_step(struct omission *omission, const struct observation *seen,
                      enum direction direction, struct error *error) {
    if (omission->is_done)
        return true;
    struct variant variant = variant_usual(MISTAKE_MISSES_DIRECTION);
    variant.missed = direction;
    struct record *without = faulty_search(seen->map, &variant, NULL, error);
    if (!without)
        return false;
    for (size_t i = 0; i < map_cell_count(seen->map); i++) {
        const struct point at = map_point(seen->map, i);
        omission->is_done |= is_taken(seen, at) && record_cell(without, at).tick == TICK_NEVER;
    }
    omission->maps += without->queued < seen->right->queued;
    record_free(without);
    return true;
}

static bool write_movement(FILE *out, const struct observations *all, struct error *error) {
    static const char *const ways[] = {
        [UP] = "up", [DOWN] = "down", [LEFT] = "left", [RIGHT] = "right"};
    struct movement movement = {0};
    for (const struct observation *seen = all->items; seen < all->items + all->count; seen++) {
        if (!seen->is_plain)
            continue;
        note_edge(&movement.any, seen, DIRECTION_COUNT);
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            note_edge(&movement.edges[direction], seen, direction);
            if (!note_step(&movement.steps[direction], seen, direction, error))
                return false;
        }
    }
    if (is_omitted(movement.any))
        fputs("hint: never takes any floor\n", out);
    for (enum direction direction = 0; movement.any.is_done && direction < DIRECTION_COUNT;
         direction++) {
        if (is_omitted(movement.edges[direction]))
            fprintf(out, "hint: never reaches %s\n", edge_name(direction));
        if (is_omitted(movement.steps[direction]))
            fprintf(out, "hint: never steps %s\n", ways[direction]);
    }
    return true;
}

enum cell_kind {
    CELL_WALL,
    CELL_TOWER,
    CELL_SEALED,
    CELL_TIE,
    CELL_OWNED,
    CELL_KIND_COUNT,
};

static enum cell_kind kind_of(struct cell cell) {
    if (cell.tick == 0)
        return cell.owner == OWNER_WALL ? CELL_WALL : CELL_TOWER;
    if (cell.tick == TICK_NEVER)
        return CELL_SEALED;
    return cell.owner == OWNER_TIE ? CELL_TIE : CELL_OWNED;
}

struct wrong_cells {
    size_t count, by_kind[CELL_KIND_COUNT], by_mark[UCHAR_MAX + 1];
    char stranger; /* a mark that is neither on the map nor that of a tie */
    struct omission ties;
};

static void note_wrong_cells(struct wrong_cells *wrong, const struct observation *seen) {
    wrong->ties.is_done |= strchr(seen->answer, TIE_MARK[0]) != NULL;
    wrong->ties.maps += seen->ways_to_ties > 0;
    bool is_known[UCHAR_MAX + 1] = {false};
    for (const char *mark = FLOOR_MARK WALL_MARK TIE_MARK; *mark; mark++)
        is_known[(unsigned char)*mark] = true;
    for (uint32_t tower = 0; tower < seen->map->tower_count; tower++)
        is_known[(unsigned char)map_id(seen->map, tower)[0]] = true;
    for (size_t i = 0; i < map_cell_count(seen->map); i++) {
        const struct point at = map_point(seen->map, i);
        const char mark = given_mark(seen, at);
        if (mark == expected_mark(seen, at))
            continue;
        wrong->count++;
        wrong->by_kind[kind_of(record_cell(seen->right, at))]++;
        wrong->by_mark[(unsigned char)mark]++;
        if (!wrong->stranger && !is_known[(unsigned char)mark])
            wrong->stranger = mark;
    }
}

static void write_wrong_cells(FILE *out, const struct observations *all) {
    static const char *const places[] = {[CELL_WALL] = "on walls",
                                         [CELL_TOWER] = "on the towers' own cells",
                                         [CELL_SEALED] = "on floor that nobody reaches",
                                         [CELL_TIE] = "in cells that should be +",
                                         [CELL_OWNED] = "in cells that one tower reaches first"};
    struct wrong_cells wrong = {0};
    for (const struct observation *seen = all->items; seen < all->items + all->count; seen++) {
        if (seen->is_plain)
            note_wrong_cells(&wrong, seen);
        else if (seen->result == RESULT_WRONG_ANSWER)
            return;
    }
    if (wrong.count == 0)
        return;
    for (enum cell_kind kind = 0; kind < CELL_KIND_COUNT; kind++)
        if (wrong.by_kind[kind] == wrong.count)
            fprintf(out, "hint: wrong only %s\n", places[kind]);
    for (const char *mark = FLOOR_MARK WALL_MARK TIE_MARK; *mark; mark++)
        if (wrong.by_mark[(unsigned char)*mark] == wrong.count)
            fprintf(out, "hint: every wrong cell is printed as '%c'\n", *mark);
    if (is_omitted(wrong.ties))
        fputs("hint: never prints +\n", out);
    if (wrong.stranger)
        fprintf(out, "hint: prints marks that are not on the map, such as '%s'\n",
                text_spell_out((struct span){&wrong.stranger, 1}).text);
}

/* How the wrong answers lie against the right ones, by the number that do so. */
struct layouts {
    size_t empty, upside_down, mirrored, few_rows, many_rows, short_rows, long_rows;
};

static void note_layout(struct layouts *layouts, const struct observation *seen) {
    const struct map *map = seen->map;
    bool is_upside_down = seen->is_plain;
    bool is_mirrored = seen->is_plain;
    for (size_t i = 0; seen->is_plain && i < map_cell_count(map); i++) {
        const struct point at = map_point(map, i);
        const char mark = given_mark(seen, at);
        is_upside_down &= mark == expected_mark(seen, (struct point){at.x, map->height - 1 - at.y});
        is_mirrored &= mark == expected_mark(seen, (struct point){map->width - 1 - at.x, at.y});
    }
    size_t longest = 0;
    struct lines lines = {span_of(seen->answer), 0};
    for (struct span line; lines_next(&lines, &line);)
        longest = max_size(longest, text_count_characters(line));
    layouts->upside_down += is_upside_down;
    layouts->mirrored += is_mirrored;
    layouts->empty += lines.number == 0;
    layouts->few_rows += lines.number < (size_t)map->height;
    layouts->many_rows += lines.number > (size_t)map->height;
    layouts->short_rows += longest < (size_t)map->width;
    layouts->long_rows += longest > (size_t)map->width;
}

static void write_layout(FILE *out, const struct observations *all) {
    const size_t wrong = all->by_result[RESULT_WRONG_ANSWER];
    struct layouts layouts = {0};
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].result == RESULT_WRONG_ANSWER)
            note_layout(&layouts, &all->items[i]);
    const struct {
        size_t answers;
        const char *words;
    } findings[] = {
        {layouts.empty, "is empty"},
        {layouts.upside_down, "is the right one upside down"},
        {layouts.mirrored, "is the right one mirrored"},
        {layouts.few_rows, "has too few rows"},
        {layouts.many_rows, "has too many rows"},
        {layouts.short_rows, "has rows that are too short"},
        {layouts.long_rows, "has rows that are too long"},
    };
    for (size_t i = 0; wrong >= LEAST_MAPS && i < COUNT_OF(findings); i++) {
        if (findings[i].answers == wrong) {
            fprintf(out, "hint: every wrong answer %s\n", findings[i].words);
            return;
        }
    }
}

/* The smallest map takes no time to solve, so what it costs is the start. */
static void write_start_up(FILE *out, const struct observations *all) {
    const struct attempt *smallest = all->items[0].attempt;
    const double limit = all->evidence->timeout;
    if (all->by_result[RESULT_TIME_OUT] == 0)
        return;
    if (smallest->seconds < limit / 2) {
        if (all->by_result[RESULT_TIME_OUT] == all->count)
            fputs("hint: even on the smallest map it waits, and hardly uses the processor\n", out);
        return;
    }
    if (smallest->result == RESULT_TIME_OUT)
        fputs("hint: even the smallest map times out: a loop never ends, or the time goes on "
              "starting up\n",
              out);
    else
        fprintf(out, "hint: most of the %g seconds go on starting up, even for the smallest map\n",
                limit);
    fputs("hint: a command like 'java Main.java' compiles on every run; build first, or raise "
          "--timeout\n",
          out);
}

/* A system that is out of memory kills a process. Under a limit, the language complains. */
static void write_memory(FILE *out, const struct observations *all) {
    static const char *const complaints[] = {
        "MemoryError",          "bad_alloc",           "out of memory",          "Out of memory",
        "memory allocation of", "Allowed memory size", "Cannot allocate memory", NULL};
    for (const struct observation *seen = all->items; seen < all->items + all->count; seen++) {
        const struct attempt *attempt = seen->attempt;
        const bool is_killed =
            attempt->signal == SIGNAL_KILL || attempt->exit_status == SHELL_SIGNALS + SIGNAL_KILL;
        if (seen->result == RESULT_CRASH && (is_killed || attempt_mentions(attempt, complaints))) {
            fprintf(out, "hint: %s on a map of %dx%d\n",
                    is_killed ? "it was killed, which looks like lack of memory,"
                              : "it ran out of memory",
                    seen->map->width, seen->map->height);
            return;
        }
    }
}

static bool write_conditions(FILE *out, const struct observations *all, bool is_named,
                             struct error *error) {
    const bool has_wrong_answers = all->by_result[RESULT_WRONG_ANSWER] > 0;
    if (!is_named && has_wrong_answers && !conditions_write(out, all, RESULT_COUNT, error))
        return false;
    for (enum result failure = RESULT_CRASH; failure <= RESULT_ENDLESS_OUTPUT; failure++)
        if (!conditions_write(out, all, failure, error))
            return false;
    return true;
}

bool hints_write(FILE *out, const struct observations *all, struct mistake_set named,
                 struct error *error) {
    const bool is_named = mistake_set_size(named) > 0;
    const bool tells_where = named.has[MISTAKE_SKIPS_EDGE] || named.has[MISTAKE_MISSES_DIRECTION];
    const bool explains_all = named.has[MISTAKE_LATE_MARK] || named.has[MISTAKE_UNTIL_FULL];
    if ((!explains_all && !write_conditions(out, all, is_named, error)) ||
        ((!is_named || tells_where) && !write_movement(out, all, error)))
        return false;
    if (!is_named) {
        write_wrong_cells(out, all);
        write_layout(out, all);
    }
    write_start_up(out, all);
    write_memory(out, all);
    return true;
}
