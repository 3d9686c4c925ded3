/* Reads and writes mazes. The rows are read as those of any map; what is left is to say which
 * cells are the starts and the goals. */
#include "towerviz/grid/maze.h"

#include "form.h"
#include "notes.h"
#include "towerviz/grid/edit.h"

#include <stdlib.h>
#include <string.h>

/* One end of the path: the starts or the goals. */
struct end {
    const char *name, *option, *mark;
    const char *const *places; /* the values of the option */
    size_t place_count;
    char letter; /* that marks this end in the file, or 0 */
};

struct maze_file {
    struct span text, rows;
    struct legend legend;
    struct map_form form;
    struct end start, goal;
    bool is_pacman;
    struct phrase unused; /* letters that could have marked an end */
};

static bool has_byte(const struct maze_file *file, char byte) {
    return memchr(file->rows.start, byte, file->rows.length) != NULL;
}

/* Whether the rows have it, and neither the legend nor an option has given it a meaning. */
static bool has_free_letter(const struct maze_file *file, char letter) {
    const struct legend *legend = &file->legend;
    return legend->bytes[(unsigned char)letter] == MEANS_TOWER && has_byte(file, letter) &&
           !strchr(legend->starts.text, letter) && !strchr(legend->goals.text, letter);
}

static char first_free_letter(const struct maze_file *file, const char *letters) {
    while (*letters && !has_free_letter(file, *letters))
        letters++;
    return *letters;
}

static bool is_character(const char *place) {
    return text_count_characters(span_of(place)) == 1;
}

static bool refuse_place(const struct end *end, const char *place, const char *cause,
                         struct error *error) {
    return error_set(error, "%s: %s", legend_option(end->option, place).text, cause);
}

static bool rows_have(const struct maze_file *file, const char *character) {
    bool found = span_contains(file->rows, span_of(character));
    /* The file may spell an accent another way. */
    for (struct span rest = file->rows; !found && !is_ascii(*character) && rest.length > 0;)
        found = is_among(text_take_character(&rest), character);
    return found;
}

/* Adds the characters that an option names to `marks`. */
static bool add_named_marks(struct maze_file *file, const struct end *end, struct phrase *marks,
                            struct error *error) {
    for (size_t i = 0; i < end->place_count; i++) {
        const char *place = end->places[i];
        if (!is_character(place))
            continue;
        if (!text_stands_alone(span_of(place)))
            return error_set(error, "%s takes X,Y or one visible character", end->option);
        if (is_among(span_of(place), file->legend.wall) || strcmp(place, WALL_MARK) == 0)
            return refuse_place(end, place, "that is a wall; name a cell of floor", error);
        char *composed = text_compose(span_of(place));
        if (!composed)
            return error_no_memory(error);
        const bool found = rows_have(file, composed);
        if (!is_among(span_of(composed), marks->text))
            phrase_add(marks, "%s", composed);
        free(composed);
        if (!found)
            return refuse_place(end, place, "no cell has that character", error);
        /* Where some digits are walls or floor, the others are names too, not costs. */
        if (legend_names_any(&file->legend, DIGITS))
            file->legend.costs[(unsigned char)*place] = 1;
    }
    return true;
}

/* Completes the legend, now that the rows are known. */
static bool choose_marks(struct maze_file *file, struct error *error) {
    struct legend *legend = &file->legend;
    if (!add_named_marks(file, &file->start, &legend->starts, error) ||
        !add_named_marks(file, &file->goal, &legend->goals, error))
        return false;
    file->start.letter = first_free_letter(file, START_LETTERS);
    file->is_pacman = file->start.letter != 'S' && has_byte(file, 'P') && has_byte(file, '%') &&
                      has_byte(file, '.') && !has_free_letter(file, 'E');
    if (file->is_pacman)
        for (const char *extra = "Go"; *extra; extra++) /* ghosts and capsules */
            if (has_free_letter(file, *extra))
                legend->bytes[(unsigned char)*extra] = MEANS_FLOOR;
    file->goal.letter = first_free_letter(file, GOAL_LETTERS);
    if (file->is_pacman && !file->goal.letter && legend->bytes['.'] == MEANS_FLOOR &&
        !strchr(legend->starts.text, '.'))
        file->goal.letter = '.';

    for (const char *letter = START_LETTERS GOAL_LETTERS; *letter; letter++) {
        if (!has_free_letter(file, *letter))
            continue;
        legend->bytes[(unsigned char)*letter] = MEANS_FLOOR;
        if (*letter != file->start.letter && *letter != file->goal.letter)
            phrase_add(&file->unused, "%c", *letter);
    }
    if (file->start.letter && file->start.place_count == 0)
        legend->starts = phrase_of("%c", file->start.letter);
    if (file->goal.letter && file->goal.place_count == 0)
        legend->goals = phrase_of("%c", file->goal.letter);
    legend_assign(legend, legend->starts.text, MEANS_TOWER);
    legend_assign(legend, legend->goals.text, MEANS_TOWER);
    return true;
}

static bool add_cell(struct map *maze, const struct end *end, struct span cell,
                     struct error *error) {
    struct point at;
    if (!map_parse_point(maze, cell, &at, error))
        return false;
    if (map_is_wall(maze, at))
        return error_set(
            error, "%d,%d is a wall; name a cell of floor, counting X,Y from 0,0 at the top left",
            at.x, at.y);
    return map_add_tower(maze, at, span_of(end->mark), error);
}

/* Of a byte in the text. */
static size_t line_number(const struct maze_file *file, const char *byte) {
    struct lines lines = {{file->text.start, (size_t)(byte - file->text.start) + 1}, 0};
    for (struct span line; lines_next(&lines, &line);)
        continue;
    return lines.number;
}

static bool add_noted_cells(struct map *maze, const struct maze_file *file, const struct end *end,
                            struct span notes, struct error *error) {
    struct lines lines = {notes, 0};
    for (struct span line, cell; lines_next(&lines, &line);) {
        if (is_cell_line(line, end->name, &cell) && !add_cell(maze, end, cell, error)) {
            error->line = line_number(file, cell.start);
            error->column = text_column(line, cell.start);
            return false;
        }
    }
    return true;
}

/* Adds the cells that are given as X,Y: by the option, or else by the notes. */
static bool add_cells(struct map *maze, const struct maze_file *file, const struct end *end,
                      struct error *error) {
    if (end->place_count == 0)
        return add_noted_cells(maze, file, end, file->form.header.above, error) &&
               add_noted_cells(maze, file, end, file->form.found.notes, error);
    struct error cause;
    for (size_t i = 0; i < end->place_count; i++)
        if (!is_character(end->places[i]) && !add_cell(maze, end, span_of(end->places[i]), &cause))
            return error_set(error, "%s: %s", end->option, cause.message.text);
    return true;
}

static void sort_without_repeats(struct map *maze) {
    map_sort_towers(maze);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < maze->tower_count; i++) {
        const struct tower last = maze->towers[kept - 1];
        if (!point_equals(maze->towers[i].at, last.at) || maze->towers[i].id != last.id)
            maze->towers[kept++] = maze->towers[i];
    }
    maze->tower_count = kept;
}

bool maze_has_start(const struct map *maze) {
    uint32_t tower = 0;
    while (tower < maze->tower_count && !maze_is_start(maze, tower))
        tower++;
    return tower < maze->tower_count;
}

static bool complete_ends(struct map *maze, const struct maze_file *file, bool needs_no_start,
                          struct error *error) {
    const uint32_t marked = maze->tower_count;
    if (!add_cells(maze, file, &file->start, error) || !add_cells(maze, file, &file->goal, error))
        return false;
    if (maze->tower_count > marked)
        sort_without_repeats(maze);
    if (needs_no_start || maze_has_start(maze))
        return true;
    const bool takes_s = file->form.header.kind != HEADER_MOVING_AI;
    return error_at(error, line_number(file, file->rows.start), 1,
                    "the maze has no start; %sname one with --from X,Y",
                    takes_s ? "mark one with S; or " : "");
}

static bool takes_other_letter(const struct end *end) {
    return end->place_count == 0 && end->letter && end->letter != *end->mark;
}

static void warn_of_marks(const struct map *maze, const struct maze_file *file,
                          struct warnings *warnings) {
    struct phrase taken = {0};
    if (takes_other_letter(&file->start))
        phrase_add(&taken, "%c is the start", file->start.letter);
    if (takes_other_letter(&file->start) && takes_other_letter(&file->goal))
        phrase_add(&taken, " and ");
    if (takes_other_letter(&file->goal) && file->goal.letter == '.')
        phrase_add(&taken, "each dot is a goal");
    else if (takes_other_letter(&file->goal))
        phrase_add(&taken, "%c is the goal", file->goal.letter);
    if (taken.length > 0)
        warnings_add(warnings, "%s%s", file->is_pacman ? "a Pacman layout: " : "", taken.text);

    struct phrase unused = {0};
    for (size_t i = 0; i < file->unused.length; i++)
        phrase_add(&unused, "%s%c", list_separator(i, file->unused.length), file->unused.text[i]);
    if (unused.length > 0)
        warnings_add(warnings, "took %s as floor; --from and --to choose the start and the goal",
                     unused.text);
    if (strchr(file->legend.floor, '0') && !legend_names_any(&file->legend, "1") && !maze->costs &&
        has_byte(file, '1'))
        warnings_add(warnings, "0 and 1 are both floor; if 1 is a wall, add --wall 1");
}

static bool maze_file_init(struct maze_file *file, const struct maze_options *options,
                           struct error *error) {
    *file = (struct maze_file){
        .start = {START_KEY, "--from", START_MARK, options->from, options->from_count, 0},
        .goal = {GOAL_KEY, "--to", GOAL_MARK, options->to, options->to_count, 0}};
    if (!legend_init(&file->legend, options->legend, error))
        return false;
    legend_add_maze(&file->legend);
    return true;
}

/* The characters that an option names, but for those that would mean something without it. */
static void add_strange_marks(const struct legend *legend, const struct end *end,
                              struct phrase *marks) {
    for (size_t i = 0; i < end->place_count; i++)
        if (is_character(end->places[i]) && !strstr(START_LETTERS GOAL_LETTERS, end->places[i]) &&
            legend_meaning(legend, span_of(end->places[i])) & (MEANS_TOWER | MEANS_NOTHING))
            phrase_add(marks, "%s", end->places[i]);
}

static bool names_character(const struct end *end) {
    bool found = false;
    for (size_t i = 0; i < end->place_count; i++)
        found |= is_character(end->places[i]);
    return found;
}

/* Reads the rows once more, as if there were no --from and --to. `legend` is as it was before any
 * marks were chosen. Null if the file is a maze only by those options. */
static struct map *read_without_options(struct maze_file file, struct legend legend) {
    const bool has_named_marks = names_character(&file.start) || names_character(&file.goal);
    struct phrase floor = phrase_of("%s", legend.floor);
    add_strange_marks(&legend, &file.start, &floor);
    add_strange_marks(&legend, &file.goal, &floor);
    legend_assign(&legend, floor.text, MEANS_FLOOR);
    legend.floor = floor.text;
    file.legend = legend;
    file.form.source.legend = &file.legend;
    file.start.place_count = file.goal.place_count = 0;
    struct error error;
    struct map *maze =
        choose_marks(&file, &error) ? form_read(&file.form, &(struct warnings){0}, &error) : NULL;
    if (maze && complete_ends(maze, &file, !has_named_marks, &error))
        return maze;
    map_free(maze);
    return NULL;
}

static bool copy_towers(const struct map *maze, struct tower **towers, uint32_t *count,
                        struct error *error) {
    *towers = memory_array(maze->tower_count, sizeof **towers, error);
    for (*count = 0; *towers && *count < maze->tower_count; ++*count)
        (*towers)[*count] = maze->towers[*count];
    return *towers != NULL;
}

static bool find_replaced_ends(struct map *maze, const struct maze_file *file,
                               const struct legend *unmarked, struct replaced_ends *ends,
                               struct error *error) {
    if (!ends || file->start.place_count + file->goal.place_count == 0)
        return true;
    struct map *alone = read_without_options(*file, *unmarked);
    const bool copied = !alone || (copy_towers(alone, &ends->own, &ends->own_count, error) &&
                                   copy_towers(maze, &ends->given, &ends->given_count, error));
    maze->is_other_form |= !alone;
    map_free(alone);
    return copied;
}

void replaced_ends_finish(struct replaced_ends *ends) {
    free(ends->own);
    free(ends->given);
}

static struct map *parse(struct maze_file *file, struct span text,
                         const struct maze_options *options, struct warnings *warnings,
                         struct progress *progress, struct error *error) {
    if (!form_find(&file->form, text, &file->legend, warnings, progress, error))
        return NULL;
    file->text = text;
    file->rows = form_rows(&file->form);
    const struct legend unmarked = file->legend;
    struct map *maze = choose_marks(file, error) ? form_read(&file->form, warnings, error) : NULL;
    if (!maze || !complete_ends(maze, file, options->needs_no_start, error) ||
        !find_replaced_ends(maze, file, &unmarked, options->replaced, error)) {
        map_free(maze);
        return NULL;
    }
    warn_of_marks(maze, file, warnings);
    /* write_maze knows one character for each thing. */
    for (const char *other = "%@PAGB "; *other; other++)
        maze->is_other_form |= has_byte(file, *other);
    maze->is_other_form |= names_character(&file->start) || names_character(&file->goal);
    return maze;
}

struct map *read_maze(struct input *input, const struct maze_options *options,
                      struct warnings *warnings, struct progress *progress, struct error *error) {
    struct maze_file file;
    struct map *maze = NULL;
    if (maze_file_init(&file, options, error) &&
        read_within_limits(input, &file.legend, progress, error))
        maze = parse(&file, input_text(input), options, warnings, progress, error);
    legend_finish(&file.legend);
    return maze;
}

/* A and B are also the usual towers, so they are no sign of a maze. Nor is a row that a stray blank
 * has made longer than the rest. A Pacman layout is one even with a slip in it. */
bool text_looks_like_maze(struct span text) {
    struct maze_file file;
    struct warnings warnings = {0};
    struct error error;
    const struct maze_options none = {0};
    struct map *maze = maze_file_init(&file, &none, &error)
                           ? parse(&file, text, &none, &warnings, NULL, &error)
                           : NULL;
    const bool is_pacman = file.is_pacman && *span_trim_start(file.rows, BLANKS "\n").start == '%';
    const bool has_ends = file.start.letter && file.start.letter != 'A' && file.goal.letter &&
                          file.goal.letter != 'B' && file.unused.length == 0;
    const bool is_maze = is_pacman || (maze && has_ends && !form_pads_mixed_floor(&file.form));
    map_free(maze);
    legend_finish(&file.legend);
    return is_maze;
}

void write_maze(FILE *out, const struct map *maze) {
    write_map_rows(out, maze);
    fputs(NOTES_RULE "\n", out);
    const bool notes_ask = maze->notes && text_asks_for_maze(span_of(maze->notes));
    if (maze->title)
        fprintf(out, "%s\n", maze->title);
    if (!notes_ask)
        fputs(LESSON_LINE "\n", out);
    if (maze->notes)
        fprintf(out, "%s\n", maze->notes);
    for (uint32_t tower = 0; tower < maze->tower_count; tower++) {
        const struct point at = maze->towers[tower].at;
        if (map_cost(maze, at) > 1 || (tower > 0 && point_equals(maze->towers[tower - 1].at, at)))
            fprintf(out, "%s: %d,%d\n", maze_is_start(maze, tower) ? START_KEY : GOAL_KEY, at.x,
                    at.y);
    }
}

/* Copies those of the ends that have this mark and are on the maze's floor, and counts them. */
static uint32_t pick_ends(const struct map *maze, const struct tower *ends, uint32_t count,
                          char mark, struct tower *picked) {
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; i++)
        if (maze->ids.text[ends[i].id] == mark && map_contains(maze, ends[i].at) &&
            !map_is_wall(maze, ends[i].at))
            picked[found++] = ends[i];
    return found;
}

void write_maze_with_own_ends(FILE *out, const struct map *maze, const struct replaced_ends *ends) {
    struct map saved = *maze;
    saved.tower_count = 0;
    saved.towers = ends->own_count > 0
                       ? calloc((size_t)maze->tower_count + ends->given_count + ends->own_count,
                                sizeof *saved.towers)
                       : NULL;
    for (const char *mark = START_MARK GOAL_MARK; saved.towers && *mark; mark++) {
        struct tower *next = saved.towers + saved.tower_count;
        const uint32_t shown = pick_ends(maze, maze->towers, maze->tower_count, *mark, next);
        bool are_as_given =
            pick_ends(maze, ends->given, ends->given_count, *mark, next + shown) == shown;
        for (uint32_t i = 0; are_as_given && i < shown; i++)
            are_as_given = point_equals(next[i].at, next[shown + i].at);
        const uint32_t own =
            are_as_given ? pick_ends(maze, ends->own, ends->own_count, *mark, next) : 0;
        saved.tower_count += own > 0 ? own : shown;
    }
    map_sort_towers(&saved);
    /* Without memory, the maze as it is shown is better than none. */
    write_maze(out, saved.towers ? &saved : maze);
    free(saved.towers);
}

struct map *maze_of_towers(const struct map *map,
                           const char *(*mark_of)(const struct map *map, uint32_t tower),
                           struct error *error) {
    struct map *maze = map_copy(map, error);
    if (maze)
        maze->tower_count = 0;
    for (uint32_t tower = 0; maze && tower < map->tower_count; tower++) {
        const char *mark = mark_of(map, tower);
        if (mark && !map_add_tower(maze, map->towers[tower].at, span_of(mark), error)) {
            map_free(maze);
            return NULL;
        }
    }
    return maze;
}
