/* towerviz gen */
#include "cli.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/alike.h"
#include "towerviz/graph/generate.h"
#include "towerviz/graph/write.h"
#include "towerviz/grid/edit.h"
#include "towerviz/grid/maze.h"
#include "towerviz/homework/homework.h"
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

static struct phrase title_for(const struct arguments *arguments, const struct person *person) {
    const char *subject = arguments->values[OPTION_TITLE];
    struct phrase title =
        phrase_of("%s%s%s", subject ? subject : "", subject ? ": " : "", person->name);
    const char *addition = strrchr(person->file_name, '(');
    if (addition && !strchr(person->name, '(')) /* what tells two of one name apart */
        phrase_add(&title, " %s", addition);
    return title;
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

/* Where each student's sheet comes from: a homework, or else one recipe for towers. */
struct sheet_maker {
    const struct homework *homework;
    bool is_one_file; /* FOLDER/NAME.txt, in place of a folder for each student */
    const struct recipe *recipe;
    struct difficulty usual;
    struct spread spread;
};

/* These go by the file's name, and not by the letters of the student's. */
static bool make_towers(struct sheet *sheet, const struct arguments *arguments,
                        struct sheet_maker *maker, const struct person *person) {
    struct difficulty found = {0};
    struct mistake_set unexposed = {0};
    struct written text = {0};
    struct error error;
    struct map *map =
        generate_alike(maker->recipe, person->file_name, maker->usual, &found, &unexposed, &error);
    if (map && written_open(&text, &error))
        write_titled(text.file, map, title_for(arguments, person).text);
    map_free(map);
    widen(&maker->spread, found, unexposed);
    sheet->questions[sheet->count++] = (struct sheet_question){
        text.file ? written_close(&text, &error) : NULL, towers_lesson.endings[0], 1};
    return (sheet->questions[0].text || complain_of_error(NULL, &error)) &&
           (wants_all(arguments) || mistake_set_size(unexposed) == 0);
}

/* Adds a path and a text for each of its files. */
static void list_files(struct words *files, const struct sheet *sheet, struct phrase stem,
                       bool is_one_file) {
    struct phrase points = {0};
    bool are_alike = true;
    for (size_t i = 0; i < sheet->count; i++) {
        words_add(files, "%s%s%s", stem.text, is_one_file ? "" : phrase_of("/%zu", i + 1).text,
                  sheet->questions[i].ending);
        words_add(files, "%s", sheet->questions[i].text);
        phrase_add(&points, "%u\n", sheet->questions[i].points);
        are_alike &= sheet->questions[i].points == sheet->questions[0].points;
    }
    if (!are_alike) {
        words_add(files, "%s/" POINTS_FILE, stem.text);
        words_add(files, "%s", points.text);
    }
}

static bool save_sheet_file(const char *path, const char *text) {
    char *folder = path_folder(path);
    struct error error;
    const bool is_made =
        folder ? path_make_folders(folder, &error) || complain_of_error(folder, &error)
               : complain("there is not enough memory");
    free(folder);
    return is_made && save_text(path, text);
}

/* Returns how many students there are, or 0 on failure. Then nothing is written. */
static size_t write_sheets(const struct arguments *arguments, struct sheet_maker *maker) {
    struct roster roster = {0};
    struct words files = {0};
    struct error error;
    bool written = load_roster(arguments->values[OPTION_ROSTER], &roster);
    for (size_t i = 0; written && i < roster.count; i++) {
        const struct person *person = &roster.people[i];
        struct sheet sheet = {0};
        written = maker->homework ? sheet_make(&sheet, maker->homework, person->name, &error) ||
                                        complain_of_error(person->name, &error)
                                  : make_towers(&sheet, arguments, maker, person);
        if (written)
            list_files(&files, &sheet,
                       phrase_of("%s/%s", arguments->values[OPTION_OUTPUT], person->file_name),
                       maker->is_one_file);
        sheet_finish(&sheet);
    }
    written = written && (!files.failed || complain("there is not enough memory"));
    for (size_t i = 0; written && i < files.count; i += 2)
        written = keeps_earlier_sheet(files.items[i], files.items[i + 1]);
    for (size_t i = 0; written && i < files.count; i += 2)
        written = save_sheet_file(files.items[i], files.items[i + 1]);
    if (written && maker->homework)
        warn_of_same_questions(&roster);
    const size_t count = written ? roster.count : 0;
    words_finish(&files);
    roster_finish(&roster);
    return count;
}

static bool write_towers_sheets(const struct arguments *arguments, const struct recipe *recipe) {
    struct sheet_maker maker = {.is_one_file = true,
                                .recipe = recipe,
                                .spread.least = {{UINT32_MAX, UINT32_MAX, UINT32_MAX}}};
    struct error error;
    if (!difficulty_usual(recipe, &maker.usual, &error))
        return complain_of_error(NULL, &error);
    const size_t count = write_sheets(arguments, &maker);
    const uint32_t *least = maker.spread.least.of;
    const uint32_t *most = maker.spread.most.of;
    name_unexposed(recipe, maker.spread.unexposed);
    if (count > 0)
        printf("%zu map%s, with %u to %u ties, %u to %u cells to fill and %u to %u ticks\n", count,
               plural(count), least[MEASURE_TIES], most[MEASURE_TIES], least[MEASURE_CELLS],
               most[MEASURE_CELLS], least[MEASURE_TICKS], most[MEASURE_TICKS]);
    return count > 0;
}

/* The options stand for a homework of one question. */
static bool read_as_homework(const struct arguments *arguments, struct homework *homework,
                             struct error *error) {
    const char *size = arguments->values[OPTION_SIZE];
    const struct algorithm *search = arguments->read.search;
    const char *title = arguments->values[OPTION_TITLE];
    const bool is_maze = arguments->read.lesson == &path_lesson;
    if (!is_maze && arguments->read.lesson != &graph_lesson)
        return error_set(error, "gen makes the lessons towers, path and graph, not %s",
                         arguments->read.lesson ? arguments->read.lesson->name : "this one");
    if (size && is_maze != (strchr(size, 'x') != NULL))
        return error_set(error, "here a graph's size is its nodes, and that of a maze is WxH");
    const struct phrase text =
        phrase_of("# %s\nseed %s\nask %s %s", text_spell_out(span_of(title ? title : "")).text,
                  text_spell_out(span_of(seed_of(arguments))).text, search ? search->name : "bfs",
                  size      ? size
                  : is_maze ? "6x5"
                            : "");
    const bool is_read = homework_read(homework, span_of(text.text), NULL, error);
    error->line = 0;
    return is_read && (arguments->operand_count == 0 ||
                       parse_kind(arguments, &homework->asks[0].recipe.kind, error));
}

static bool has_homework(const struct arguments *arguments) {
    return arguments->operand_count > 0 && is_homework_file(arguments->operands[0]);
}

static bool write_homework_sheets(const struct arguments *arguments) {
    struct homework homework = {0};
    struct error error;
    const char *path = has_homework(arguments) ? arguments->operands[0] : NULL;
    const bool is_read = (path ? homework_load(&homework, path, &error)
                               : read_as_homework(arguments, &homework, &error)) ||
                         complain_of_error(path, &error);
    const size_t count =
        is_read ? write_sheets(arguments, &(struct sheet_maker){&homework, .is_one_file = !path})
                : 0;
    if (count > 0)
        printf("%zu sheet%s, with %zu question%s each\n", count, plural(count), homework.count,
               plural(homework.count));
    homework_finish(&homework);
    return count > 0;
}

static bool check_usage(const struct arguments *arguments) {
    const bool has_roster = arguments->values[OPTION_ROSTER] != NULL;
    if (arguments->values[OPTION_EXERCISE] && (has_roster || arguments->values[OPTION_TITLE]))
        return complain("a program's input has no title, so --exercise does not go with --%s",
                        has_roster ? "roster" : "title");
    if (has_roster != (arguments->values[OPTION_OUTPUT] != NULL))
        return complain_of_usage(arguments->command, "--roster FILE and -o FOLDER go together");
    for (enum option_id id = 0; has_homework(arguments) && id < OPTION_COUNT; id++)
        if ((arguments->values[id] != NULL) != (id == OPTION_ROSTER || id == OPTION_OUTPUT))
            return complain_of_usage(
                arguments->command,
                "a homework goes with --roster FILE and -o FOLDER, and no other option");
    const bool is_towers = !arguments->read.lesson || arguments->read.lesson == &towers_lesson;
    return !has_roster || is_towers ||
           !(arguments->values[OPTION_TOWERS] || arguments->values[OPTION_EXPOSES] ||
             arguments->values[OPTION_UNWEIGHTED]) ||
           complain("with --roster, a maze or a graph is made for its --search, so it takes none "
                    "of --towers, --exposes and --unweighted");
}

enum exit_code run_gen(const struct arguments *arguments) {
    struct recipe recipe = {0};
    struct mistake_set unexposed;
    struct error error;
    if (!check_usage(arguments))
        return EXIT_TROUBLE;
    const bool is_towers = !arguments->read.lesson || arguments->read.lesson == &towers_lesson;
    if (arguments->values[OPTION_ROSTER] && (has_homework(arguments) || !is_towers))
        return write_homework_sheets(arguments) ? EXIT_DONE : EXIT_TROUBLE;
    if (!is_towers)
        return print_other_lesson(arguments, &error) || complain_of_error(NULL, &error)
                   ? EXIT_DONE
                   : EXIT_TROUBLE;
    const bool parsed = parse_recipe(arguments, &recipe, &error);
    if (parsed && !wants_all(arguments) && has_obstacle(&recipe))
        return EXIT_TROUBLE;
    if (parsed && arguments->values[OPTION_ROSTER])
        return write_towers_sheets(arguments, &recipe) ? EXIT_DONE : EXIT_TROUBLE;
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
