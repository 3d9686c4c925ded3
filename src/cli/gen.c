/* towerviz gen */
#include "cli.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/alike.h"
#include "towerviz/graph/generate.h"
#include "towerviz/graph/write.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/maze.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/process/sandbox.h"

#include <stdlib.h>
#include <string.h>

static bool parse_exposes(const char *list, struct recipe *recipe, struct error *error) {
    struct span rest = span_of(list);
    for (struct span name; (name = span_take_word(&rest, ", ")).length > 0;) {
        enum mistake mistake = 0;
        if (!mistake_from_name(name, &mistake, error))
            return false;
        recipe->exposes.has[mistake] = true;
    }
    return mistake_set_size(recipe->exposes) > 0 ||
           error_set(error, "--exposes takes names of mistakes, or all");
}

static bool wants_all(const struct arguments *arguments) {
    return arguments->values[OPTION_EXPOSES] &&
           strcmp(arguments->values[OPTION_EXPOSES], "all") == 0;
}

static bool parse_kind(const struct arguments *arguments, enum terrain_kind *kind,
                       struct error *error) {
    const char *name =
        arguments->operand_count > 0 ? arguments->operands[0] : terrain_kind_name(KIND_MAZE);
    for (*kind = 0; *kind < KIND_COUNT; ++*kind)
        if (strcmp(name, terrain_kind_name(*kind)) == 0)
            return true;
    return error_set(
        error, "there is no kind of map called '%s'; there are open, random, maze, rooms and caves",
        name);
}

static const char *seed_of(const struct arguments *arguments) {
    return arguments->values[OPTION_SEED] ? arguments->values[OPTION_SEED] : DEFAULT_SEED;
}

/* On one line, and safe for a terminal. To be freed; null if there is none. */
static char *title_of(const struct arguments *arguments) {
    const char *typed = arguments->values[OPTION_TITLE];
    char *title = typed ? span_copy(span_trim(span_of(typed), BLANKS "\r\n")) : NULL;
    if (title)
        text_make_safe(title);
    return title;
}

static bool has_costs(const struct arguments *arguments) {
    const struct algorithm *search = arguments->read.search;
    return !arguments->values[OPTION_UNWEIGHTED] &&
           (!arguments->values[OPTION_EXERCISE] || (search && search->counts_costs));
}

/* Takes over `input`, which is null if it could not be made. */
static bool print_case(char *input) {
    if (!input)
        return false;
    fputs(input, stdout);
    free(input);
    return true;
}

static bool print_maze(const struct arguments *arguments, struct error *error) {
    const char *size = arguments->values[OPTION_SIZE];
    enum terrain_kind kind = 0;
    uint64_t width = 0;
    uint64_t height = 0;
    if (!parse_kind(arguments, &kind, error) ||
        !map_parse_size(span_of(size ? size : "15x11"), &width, &height, error))
        return false;
    struct map *maze =
        maze_generate(kind, width, height, has_costs(arguments), seed_of(arguments), error);
    if (!maze)
        return false;
    if (arguments->values[OPTION_EXERCISE])
        return print_case(path_case_of(maze, error));
    maze->title = title_of(arguments);
    write_maze(stdout, maze);
    map_free(maze);
    return true;
}

static bool print_graph(const struct arguments *arguments, struct error *error) {
    const char *size = arguments->values[OPTION_SIZE];
    enum terrain_kind kind = 0;
    uint64_t nodes = 0;
    uint64_t edges = 0;
    if (!span_to_number(span_of(size ? size : "10"), &nodes) &&
        !map_parse_size(span_of(size), &nodes, &edges, error))
        return error_set(error, "a graph's size is NODES or NODESxEDGES, not '%s'", size);
    struct graph graph = {0};
    bool made = parse_kind(arguments, &kind, error) &&
                graph_generate(&graph, (uint32_t)min_size(nodes, UINT32_MAX),
                               (uint32_t)min_size(edges, UINT32_MAX), has_costs(arguments),
                               seed_of(arguments), error);
    char *title = title_of(arguments);
    if (made && arguments->values[OPTION_EXERCISE])
        made = print_case(graph_case_of(&graph, has_costs(arguments), error));
    else if (made)
        write_graph(stdout, &graph, title, NULL);
    free(title);
    graph_finish(&graph);
    return made;
}

static bool print_other_lesson(const struct arguments *arguments, struct error *error) {
    const struct lesson *lesson = arguments->read.lesson;
    if (lesson != &path_lesson && lesson != &graph_lesson)
        return error_set(error, "gen makes the lessons towers, path and graph, not %s",
                         lesson->name);
    if (arguments->values[OPTION_TOWERS] || arguments->values[OPTION_EXPOSES])
        return error_set(error, "--towers and --exposes are for the lesson towers");
    return lesson == &path_lesson ? print_maze(arguments, error) : print_graph(arguments, error);
}

static bool parse_recipe(const struct arguments *arguments, struct recipe *recipe,
                         struct error *error) {
    const char *const *values = arguments->values;
    if (arguments->operand_count == 0 || values[OPTION_UNWEIGHTED])
        return error_set(error, "%s; see 'towerviz gen --help'",
                         values[OPTION_UNWEIGHTED] ? "--unweighted goes with --lesson path or graph"
                                                   : "gen takes KIND");
    if (!parse_kind(arguments, &recipe->kind, error))
        return false;
    recipe->seed = seed_of(arguments);
    recipe->towers = values[OPTION_TOWERS] ? arguments->read.random_towers : 3;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        recipe->exposes.has[mistake] = wants_all(arguments) && mistake_is_search(mistake);
    return map_parse_size(span_of(values[OPTION_SIZE] ? values[OPTION_SIZE] : "10x10"),
                          &recipe->width, &recipe->height, error) &&
           (!values[OPTION_EXPOSES] || wants_all(arguments) ||
            parse_exposes(values[OPTION_EXPOSES], recipe, error));
}

static void name_unexposed(const struct recipe *recipe, struct mistake_set unexposed) {
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (!unexposed.has[mistake])
            continue;
        const char *obstacle = generate_obstacle(recipe, mistake);
        complain("%s %jux%ju with %ju tower%s cannot show %s: %s", terrain_kind_name(recipe->kind),
                 (uintmax_t)recipe->width, (uintmax_t)recipe->height, (uintmax_t)recipe->towers,
                 plural((size_t)recipe->towers), mistakes[mistake].name,
                 obstacle ? obstacle : "no such map was found; try a larger size or more towers");
    }
}

static bool has_obstacle(const struct recipe *recipe) {
    struct mistake_set blocked = {0};
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        blocked.has[mistake] = recipe->exposes.has[mistake] && generate_obstacle(recipe, mistake);
    name_unexposed(recipe, blocked);
    return mistake_set_size(blocked) > 0;
}

/* `title` may be null. */
static void write_titled(FILE *out, const struct map *map, const char *title) {
    write_map(out, map);
    if (title) {
        fputs(NOTES_RULE "\n", out);
        text_print_safe(out, span_trim(span_of(title), BLANKS "\r\n"));
        fputc('\n', out);
    }
}

/* To be freed; null when memory runs out. */
static char *sheet_text(const struct arguments *arguments, const struct person *person,
                        const struct map *map) {
    const char *subject = arguments->values[OPTION_TITLE];
    struct phrase title =
        phrase_of("%s%s%s", subject ? subject : "", subject ? ": " : "", person->name);
    const char *addition = strrchr(person->file_name, '(');
    if (addition && !strchr(person->name, '(')) /* what tells two of one name apart */
        phrase_add(&title, " %s", addition);
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out) {
        write_titled(out, map, title.text);
        fclose(out);
    }
    return text;
}

static struct phrase sheet_path(const struct arguments *arguments, const struct person *person) {
    return phrase_of("%s/%s" SHEET_ENDING, arguments->values[OPTION_OUTPUT], person->file_name);
}

/* A sheet that is there may have been handed out, and the answers are marked against it. */
static bool keeps_earlier_sheet(const char *path, const char *text) {
    struct input earlier;
    struct error error;
    if (!file_stamp(path).exists)
        return true;
    const bool is_same = input_open(&earlier, path, &error) &&
                         input_read(&earlier, 2 * strlen(text), NULL, &error) &&
                         span_is(input_text(&earlier), text);
    input_close(&earlier);
    return is_same ||
           complain("%s is there already and is another sheet, so none was written; give the "
                    "options and the seed that made it, or choose another folder",
                    path);
}

/* What the sheets so far have come to. */
struct spread {
    struct difficulty least, most;
    struct mistake_set unexposed;
};

static void widen(struct spread *spread, struct difficulty found, struct mistake_set unexposed) {
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        spread->least.of[measure] =
            (uint32_t)min_size(spread->least.of[measure], found.of[measure]);
        spread->most.of[measure] = (uint32_t)max_size(spread->most.of[measure], found.of[measure]);
    }
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        spread->unexposed.has[mistake] |= unexposed.has[mistake];
}

static bool write_sheets(const struct arguments *arguments, const struct recipe *recipe) {
    const char *folder = arguments->values[OPTION_OUTPUT];
    struct roster roster = {0};
    struct spread spread = {.least = {{UINT32_MAX, UINT32_MAX, UINT32_MAX}}};
    struct difficulty usual;
    struct error error;
    bool written = load_roster(arguments->values[OPTION_ROSTER], &roster) &&
                   (difficulty_usual(recipe, &usual, &error) || complain_of_error(NULL, &error)) &&
                   (path_make_folders(folder, &error) || complain_of_error(folder, &error));
    struct words sheets = {0};
    for (size_t i = 0; written && i < roster.count; i++) {
        const struct person *person = &roster.people[i];
        struct difficulty found = {0};
        struct mistake_set unexposed = {0};
        struct map *map =
            generate_alike(recipe, person->file_name, usual, &found, &unexposed, &error);
        char *text = map ? sheet_text(arguments, person, map) : NULL;
        if (text)
            words_add(&sheets, "%s", text);
        if (map && sheets.count <= i)
            error_no_memory(&error);
        widen(&spread, found, unexposed);
        if (sheets.count <= i)
            complain_of_error(NULL, &error);
        written = text && sheets.count > i &&
                  (wants_all(arguments) || mistake_set_size(unexposed) == 0) &&
                  keeps_earlier_sheet(sheet_path(arguments, person).text, text);
        free(text);
        map_free(map);
    }
    for (size_t i = 0; written && i < roster.count; i++)
        written = save_text(sheet_path(arguments, &roster.people[i]).text, sheets.items[i]);
    words_finish(&sheets);
    name_unexposed(recipe, spread.unexposed);
    if (written)
        printf("%zu map%s, with %u to %u ties, %u to %u cells to fill and %u to %u ticks\n",
               roster.count, plural(roster.count), spread.least.of[MEASURE_TIES],
               spread.most.of[MEASURE_TIES], spread.least.of[MEASURE_CELLS],
               spread.most.of[MEASURE_CELLS], spread.least.of[MEASURE_TICKS],
               spread.most.of[MEASURE_TICKS]);
    roster_finish(&roster);
    return written;
}

static bool check_usage(const struct arguments *arguments) {
    const bool has_roster = arguments->values[OPTION_ROSTER] != NULL;
    if (arguments->values[OPTION_EXERCISE] && (has_roster || arguments->values[OPTION_TITLE]))
        return complain("a program's input has no title, so --exercise does not go with --%s",
                        has_roster ? "roster" : "title");
    if (has_roster != (arguments->values[OPTION_OUTPUT] != NULL))
        return complain_of_usage(arguments->command, "--roster FILE and -o FOLDER go together");
    return !has_roster || !arguments->read.lesson || arguments->read.lesson == &towers_lesson ||
           complain_of_usage(arguments->command, "--roster is for the lesson towers");
}

enum exit_code run_gen(const struct arguments *arguments) {
    struct recipe recipe = {0};
    struct mistake_set unexposed;
    struct error error;
    if (!check_usage(arguments))
        return EXIT_TROUBLE;
    if (arguments->read.lesson && arguments->read.lesson != &towers_lesson)
        return print_other_lesson(arguments, &error) || complain_of_error(NULL, &error)
                   ? EXIT_DONE
                   : EXIT_TROUBLE;
    const bool parsed = parse_recipe(arguments, &recipe, &error);
    if (parsed && !wants_all(arguments) && has_obstacle(&recipe))
        return EXIT_TROUBLE;
    if (parsed && arguments->values[OPTION_ROSTER])
        return write_sheets(arguments, &recipe) ? EXIT_DONE : EXIT_TROUBLE;
    struct map *map = parsed ? generate(&recipe, &unexposed, &error) : NULL;
    if (!map) {
        complain_of_error(NULL, &error);
        return EXIT_TROUBLE;
    }
    name_unexposed(&recipe, unexposed);
    const bool usable = wants_all(arguments) || mistake_set_size(unexposed) == 0;
    if (usable)
        write_titled(stdout, map, arguments->values[OPTION_TITLE]);
    map_free(map);
    return usable ? EXIT_DONE : EXIT_TROUBLE;
}
