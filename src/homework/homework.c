/* Reads a .homework file. */
#include "towerviz/homework/homework.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"
#include "towerviz/grid/edit.h"
#include "towerviz/lessons/search.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/referee/steps.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_POINTS = 10,
    MOST_POINTS = 1000,
    LEAST_SIDE = 4,
    MOST_SIDE = 16,
    USUAL_SIDE = 8,
    USUAL_TOWERS = 3,
};

/* What a line says, over what the lines before it have set for all. */
struct settings {
    struct phrase conventions[CONVENTION_COUNT]; /* empty where none is stated */
    unsigned points;
};

struct asking {
    struct ask ask;
    struct settings settings;
    struct phrase path;
    bool has_size, has_nodes;
};

/* In small letters, and without a colon or a comma after it. */
static struct phrase take_word(struct span *line) {
    const struct span typed = span_trim_end(span_take_word(line, BLANKS), ":,");
    struct phrase word = phrase_of("%.*s", SPAN_ARGUMENTS(typed));
    for (char *letter = word.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return word;
}

/* `is_setting` says whether the word was one. The last two conventions may stand without a value.
 */
static bool read_setting(struct settings *settings, const char *word, struct span *line,
                         bool *is_setting, struct error *error) {
    struct span rest = *line;
    const struct phrase value = take_word(&rest);
    uint64_t points = 0;
    *is_setting = true;
    if (strcmp(word, "points") == 0) {
        *line = rest;
        if (!span_to_number(span_of(value.text), &points) || points == 0 || points > MOST_POINTS)
            return error_set(error, "points are a whole number from 1 to %d, not '%s'", MOST_POINTS,
                             value.text);
        settings->points = (unsigned)points;
        return true;
    }
    for (size_t i = 0; i < CONVENTION_COUNT; i++) {
        if (strcmp(word, convention_names[i]) != 0)
            continue;
        const bool is_bare = span_starts_with(span_of(word), span_of("no-")) &&
                             strcmp(value.text, "yes") != 0 && strcmp(value.text, "no") != 0;
        settings->conventions[i] = is_bare ? phrase_of("yes") : value;
        *line = is_bare ? *line : rest;
        return conventions_set(&(struct conventions){0}, word,
                               span_of(settings->conventions[i].text), error);
    }
    *is_setting = false;
    return true;
}

static bool is_fit_side(uint64_t cells) {
    return cells >= LEAST_SIDE && cells <= MOST_SIDE;
}

static bool read_size(struct asking *asking, struct span word, struct error *error) {
    struct recipe *recipe = &asking->ask.recipe;
    uint64_t nodes = 0;
    if (span_to_number(word, &nodes)) {
        asking->has_nodes = true;
        asking->ask.practice.nodes = nodes <= PRACTICE_MOST_NODES ? (int)nodes : 0;
        return (nodes >= PRACTICE_LEAST_NODES && nodes <= PRACTICE_MOST_NODES) ||
               error_set(error,
                         "a graph has %d to %d nodes here, not %.*s; for another, name a file",
                         PRACTICE_LEAST_NODES, PRACTICE_MOST_NODES, SPAN_ARGUMENTS(word));
    }
    asking->has_size = true;
    return map_parse_size(word, &recipe->width, &recipe->height, error) &&
           ((is_fit_side(recipe->width) && is_fit_side(recipe->height)) ||
            error_set(error, "a map's sides are %d to %d cells here; for another, name a file",
                      LEAST_SIDE, MOST_SIDE));
}

/* Unlike --search, a question may name any without saying what it finds. */
static struct phrase list_searches(void) {
    struct phrase list = {0};
    for (const struct algorithm *const *each = algorithms; *each; each++)
        phrase_add(&list, "%s%s", list.length > 0 ? " " : "", (*each)->name);
    return list;
}

static bool read_word(struct asking *asking, struct span *line, struct error *error) {
    struct ask *ask = &asking->ask;
    struct span rest = *line = span_trim_start(*line, BLANKS);
    struct field quoted;
    const struct span typed =
        take_quoted(&rest, &quoted) ? quoted.text : span_take_word(&rest, BLANKS);
    if (span_find_last(typed, '.') || span_find_last(typed, '/') || *line->start == '"') {
        asking->path = phrase_of("%.*s", SPAN_ARGUMENTS(typed));
        *line = rest;
        return true;
    }
    const struct phrase word = take_word(line);
    const struct span name = strcmp(word.text, "a*") == 0 ? span_of("astar") : span_of(word.text);
    bool is_setting = false;
    if (!read_setting(&asking->settings, word.text, line, &is_setting, error) || is_setting)
        return is_setting && error->message.length == 0;
    if (isdigit((unsigned char)*word.text))
        return read_size(asking, name, error);
    const struct algorithm *search = algorithm_named(name, &(struct error){0});
    search = search ? search : algorithm_for(name, span_of(""), &(struct error){0});
    if (search && !ask->practice.algorithm)
        ask->practice.algorithm = search;
    else if (span_is(name, "towers"))
        ask->kind = ON_TOWERS;
    else if (span_is(name, "directed"))
        ask->practice.is_directed = true;
    else if (span_is(name, "goal"))
        ask->practice.has_goal = true;
    else
        return error_set(
            error,
            "'%s' means nothing here; ask takes a search (%s), what to find (%s) or towers, and "
            "then a size or a file, directed, goal, points N and conventions",
            reader_quote(typed).text, list_searches().text, list_algorithms(true, false).text);
    return true;
}

static bool load_file(struct asking *asking, const char *folder, struct error *error) {
    struct ask *ask = &asking->ask;
    struct read_options options = {.search = ask->practice.algorithm,
                                   .graph.directed = ask->practice.is_directed,
                                   .lesson = ask->kind == ON_TOWERS ? &towers_lesson : NULL};
    for (size_t i = 0; i < CONVENTION_COUNT; i++)
        options.conventions[i] =
            asking->settings.conventions[i].length > 0 &&
                    (options.search || strcmp(path_ending(asking->path.text), ".txt") != 0)
                ? asking->settings.conventions[i].text
                : NULL;
    ask->kind = ON_FILE;
    if (!folder)
        return true;
    struct loading loading = {&options, .purpose = FOR_DRAWING};
    char *path = path_as_typed(folder, asking->path.text);
    struct problem *problem = path ? problem_load(path, &loading) : NULL;
    free(path);
    if (!problem)
        return error_set(error, "%s", error_describe(&loading.error, asking->path.text).text);
    const struct lesson *lesson = problem->lesson;
    struct written text = {0};
    if (lesson != &towers_lesson && lesson != &path_lesson && lesson != &graph_lesson)
        error_set(error,
                  "homework asks about towers, a maze or a graph, and %s is of the lesson %s",
                  asking->path.text, lesson->name);
    else if (problem->stalled || (problem->space && problem->space->node_count > STEPS_MOST_NODES))
        error_set(error, "%s: %s", asking->path.text,
                  problem->stalled ? loading.warnings.items[loading.warnings.count - 1].text
                                   : "it is too large to trace by hand");
    else if (written_open(&text, error))
        write_with_search(text.file, problem);
    ask->ending = lesson->endings[0];
    problem_free(problem);
    return text.file && (ask->file = written_close(&text, error));
}

static bool prepare_towers(struct ask *ask, const char *seed, struct error *error) {
    struct recipe *recipe = &ask->recipe;
    recipe->towers = USUAL_TOWERS;
    recipe->seed = seed;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        recipe->exposes.has[mistake] =
            mistake_is_search(mistake) && !generate_obstacle(recipe, mistake);
    return difficulty_usual(recipe, &ask->usual, error);
}

static bool read_ask(struct homework *homework, struct span line, struct settings settings,
                     const char *folder, struct error *error) {
    struct asking asking = {
        {.practice.nodes = PRACTICE_USUAL_NODES,
         .recipe = {.kind = KIND_RANDOM, .width = USUAL_SIDE, .height = USUAL_SIDE}},
        .settings = settings};
    struct ask *ask = &asking.ask;
    if (homework->count == MOST_QUESTIONS)
        return error_set(error, "a homework has at most %d questions", MOST_QUESTIONS);
    while (span_trim(line, BLANKS).length > 0)
        if (!read_word(&asking, &line, error))
            return false;
    for (size_t i = 0; i < CONVENTION_COUNT; i++)
        if (asking.settings.conventions[i].length > 0)
            conventions_set(&ask->practice.conventions, convention_names[i],
                            span_of(asking.settings.conventions[i].text), error);
    const bool has_file = asking.path.length > 0;
    const struct algorithm *search = ask->practice.algorithm;
    if (!has_file && (ask->kind == ON_TOWERS) == (search != NULL))
        return error_set(error,
                         "ask takes one search, or towers, or a file, as in 'ask dijkstra 8'");
    if (has_file ? asking.has_nodes || asking.has_size || ask->practice.has_goal
                 : asking.has_nodes && (asking.has_size || !search))
        return error_set(error, has_file
                                    ? "a file has its own size and goal"
                                    : "a graph's size is one number, and that of a map is WxH");
    ask->kind = search && asking.has_size ? ON_MAZE : ask->kind;
    if (ask->kind == ON_GRAPH && !has_file && ask->practice.conventions.order == ORDER_OF_SIDES)
        return error_set(error,
                         "an order of letters is for a maze; a graph's is file, name or reverse");
    ask->ending = (ask->kind == ON_TOWERS ? &towers_lesson
                   : ask->kind == ON_MAZE ? &path_lesson
                                          : &graph_lesson)
                      ->endings[0];
    ask->points = asking.settings.points;
    const bool is_read = !has_file || load_file(&asking, folder, error);
    homework->asks[homework->count++] = *ask;
    return is_read;
}

static bool read_line(struct homework *homework, struct span line, struct settings *settings,
                      const char *folder, struct error *error) {
    line = span_trim(line, BLANKS "\r");
    if (line.length > 0 && *line.start == '#' && homework->title.length == 0 &&
        homework->count == 0)
        homework->title = text_spell_out(span_trim(line, "#" BLANKS));
    for (size_t i = 0; i < line.length; i++)
        line.length =
            line.start[i] == '#' && (i == 0 || strchr(BLANKS, line.start[i - 1])) ? i : line.length;
    const struct phrase word = take_word(&line);
    bool is_setting = false;
    if (strcmp(word.text, "ask") == 0)
        return read_ask(homework, line, *settings, folder, error);
    if (strcmp(word.text, "seed") == 0)
        homework->seed = phrase_of("%.*s", SPAN_ARGUMENTS(span_trim(line, BLANKS)));
    if (word.length == 0 || strcmp(word.text, "seed") == 0)
        return true;
    return read_setting(settings, word.text, &line, &is_setting, error) &&
           ((is_setting && span_trim(line, BLANKS).length == 0) ||
            error_set(error, "a line is 'ask ...', 'seed WORDS', 'points N' or one convention, "
                             "such as 'order name'"));
}

bool homework_read(struct homework *homework, struct span text, const char *folder,
                   struct error *error) {
    struct settings settings = {.points = USUAL_POINTS};
    struct lines lines = {text, 0};
    *error = (struct error){0};
    for (struct span line; lines_next(&lines, &line);) {
        if (!read_line(homework, line, &settings, folder, error)) {
            error->line = lines.number;
            return false;
        }
    }
    homework->title = homework->title.length > 0 ? homework->title : phrase_of("Homework");
    for (struct ask *ask = homework->asks; ask < homework->asks + homework->count; ask++)
        if (ask->kind == ON_TOWERS && !prepare_towers(ask, homework->seed.text, error))
            return false;
    return homework->count > 0 ||
           error_set(error, "it asks nothing; add a line such as 'ask bfs 8'");
}

bool homework_load(struct homework *homework, const char *path, struct error *error) {
    struct input input;
    char *folder = path_folder(path);
    const bool loaded = input_open(&input, path, error) &&
                        input_read(&input, HOMEWORK_MOST_BYTES, NULL, error) &&
                        (input.ended || error_set(error, "it is far too long for a homework")) &&
                        (folder || error_no_memory(error)) &&
                        homework_read(homework, input_text(&input), folder, error);
    input_close(&input);
    free(folder);
    return loaded;
}

void homework_finish(struct homework *homework) {
    for (size_t i = 0; i < homework->count; i++)
        free(homework->asks[i].file);
    homework->count = 0;
}
