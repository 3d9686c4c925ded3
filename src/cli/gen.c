/* towerviz gen */
#include "cli.h"
#include "towerviz/base/text.h"
#include "towerviz/exercises/generate.h"
#include "towerviz/grid/edit.h"
#include "towerviz/towers/record.h"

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

static bool parse_recipe(const struct arguments *arguments, struct recipe *recipe,
                         struct error *error) {
    const char *const *values = arguments->values;
    while (recipe->kind < KIND_COUNT &&
           strcmp(arguments->operands[0], terrain_kind_name(recipe->kind)) != 0)
        recipe->kind++;
    if (recipe->kind == KIND_COUNT)
        return error_set(
            error,
            "there is no kind of map called '%s'; there are open, random, maze, rooms and caves",
            arguments->operands[0]);
    recipe->seed = values[OPTION_SEED] ? values[OPTION_SEED] : DEFAULT_SEED;
    recipe->towers = values[OPTION_TOWERS] ? arguments->read.random_towers : 3;
    for (enum mistake mistake = 0; (int)mistake < MISTAKES_IN_SEEDS; mistake++)
        recipe->exposes.has[mistake] = wants_all(arguments);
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

enum exit_code run_gen(const struct arguments *arguments) {
    struct recipe recipe = {0};
    struct mistake_set unexposed;
    struct error error;
    const bool parsed = parse_recipe(arguments, &recipe, &error);
    if (parsed && !wants_all(arguments) && has_obstacle(&recipe))
        return EXIT_TROUBLE;
    struct map *map = parsed ? generate(&recipe, &unexposed, &error) : NULL;
    if (!map) {
        complain_of_error(NULL, &error);
        return EXIT_TROUBLE;
    }
    name_unexposed(&recipe, unexposed);
    const bool usable = wants_all(arguments) || mistake_set_size(unexposed) == 0;
    const char *title = arguments->values[OPTION_TITLE];
    if (usable)
        write_map(stdout, map);
    if (usable && title) {
        printf(NOTES_RULE "\n");
        text_print_safe(stdout, span_trim(span_of(title), BLANKS "\r\n"));
        printf("\n");
    }
    map_free(map);
    return usable ? EXIT_DONE : EXIT_TROUBLE;
}
