/* Takes the command line apart. */
#include "cli.h"
#include "config.h"

#include "towerviz/base/files.h"
#include "towerviz/base/span.h"
#include "towerviz/exercises/mistakes.h"
#include "towerviz/process/process.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SHORT_NAME "maps"

const char *bundled_folder(void) {
    static const char *const candidates[] = {MAPS_FROM_BUILD_FOLDER, MAPS_FROM_BINDIR,
                                             MAPS_AS_INSTALLED};
    static char maps[PATH_MAX];
    char *folder = realpath(process_executable(), maps) ? path_folder(maps) : NULL;
    bool found = false;
    for (size_t i = 0; !found && i < COUNT_OF(candidates); i++) {
        char *candidate = path_join(folder ? folder : "/", candidates[i]);
        found = candidate && realpath(candidate, maps);
        free(candidate);
    }
    free(folder);
    return found ? maps : NULL;
}

char *bundled_path_for(const char *path) {
    const struct span first = {path, strcspn(path, "/")};
    if (!span_is(first, SHORT_NAME) || access(SHORT_NAME, F_OK) == 0)
        return NULL;
    const char *folder = bundled_folder();
    const char *rest = path + first.length;
    char *bundled = folder ? path_join(folder, rest + strspn(rest, "/")) : NULL;
    if (bundled && access(bundled, F_OK) == 0)
        return bundled;
    free(bundled);
    return NULL;
}

enum {
    OPERAND = 1,        /* what getopt_long returns for one when its string starts with `-` */
    FIRST_LONG = 0x100, /* above every letter */
};

static void add_operand(struct arguments *arguments, const char *word) {
    const bool first = arguments->operand_count == 0 && arguments->command == arguments->commands;
    if (first && strcmp(word, "help") == 0 && access(word, F_OK) != 0) {
        arguments->values[OPTION_HELP] = "";
        return;
    }
    for (const struct command *command = arguments->commands + 1; first && command->name;
         command++) {
        if (strcmp(word, command->name) == 0) {
            arguments->command = command;
            return;
        }
    }
    arguments->operands[arguments->operand_count++] = word;
}

/* An abbreviation is refused, because the next option to be added could change its meaning. */
static enum option_id identify(int code, const char *word) {
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        if (code == FIRST_LONG + (int)id)
            return strcspn(word + 2, "=") == strlen(spec->name) ? id : OPTION_COUNT;
        if (code == spec->letter)
            return id;
    }
    return OPTION_COUNT;
}

static bool take_words(struct arguments *arguments, int count, char **words) {
    struct option long_options[OPTION_COUNT + 1] = {0};
    struct phrase letters = phrase_of("-:");
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        long_options[id] = (struct option){
            spec->name, spec->value ? required_argument : no_argument, NULL, FIRST_LONG + (int)id};
        if (spec->letter)
            phrase_add(&letters, "%c%s", spec->letter, spec->value ? ":" : "");
    }
    for (;;) {
        const char *word = words[optind];
        const int code = getopt_long(count, words, letters.text, long_options, NULL);
        if (code == -1)
            break;
        if (code == OPERAND) {
            add_operand(arguments, optarg);
            continue;
        }
        if (code == ':')
            return complain_of_usage(arguments->command, "%s needs a value", word);
        const enum option_id id = identify(code, word);
        if (id == OPTION_COUNT)
            return complain_of_usage(arguments->command, "there is no option %s", word);
        arguments->values[id] = option_specs[id].value ? optarg : "";
        if (id == OPTION_TOWER)
            arguments->read.towers[arguments->read.tower_count++] = optarg;
        if (id == OPTION_EACH)
            arguments->operands[arguments->operand_count++] = optarg; /* the first of several */
    }
    arguments->operands_before_dashes = arguments->operand_count;
    while (optind < count)
        arguments->operands[arguments->operand_count++] = words[optind++];
    return true;
}

static bool check_against_command(const struct arguments *arguments) {
    const struct command *command = arguments->command;
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (arguments->values[id] && !command_takes(command, id))
            return complain_of_usage(command, "%s does not take --%s",
                                     *command->name ? command->name : "the player",
                                     option_specs[id].name);
    if (arguments->operand_count < command->least_operands ||
        arguments->operand_count > command->most_operands)
        return complain_of_usage(command, "%s takes %s", command->name,
                                 *command->operands ? command->operands : "no file");
    return true;
}

static void find_bundled_maps(struct arguments *arguments) {
    for (size_t i = 0; arguments->command->choices == CHOOSE_FILE && i < arguments->operand_count;
         i++) {
        arguments->bundled[i] = bundled_path_for(arguments->operands[i]);
        if (arguments->bundled[i])
            arguments->operands[i] = arguments->bundled[i];
    }
}

bool arguments_parse(struct arguments *arguments, const struct command *commands, int count,
                     char **words) {
    *arguments = (struct arguments){
        .commands = commands,
        .command = commands,
        .operands = calloc((size_t)count + 1, sizeof *arguments->operands),
        .bundled = calloc((size_t)count + 1, sizeof *arguments->bundled),
        .read.towers = calloc((size_t)count + 1, sizeof *arguments->read.towers),
    };
    if (!arguments->operands || !arguments->bundled || !arguments->read.towers)
        return complain("there is not enough memory");
    if (!take_words(arguments, count, words))
        return false;
    if (arguments->values[OPTION_HELP] || arguments->values[OPTION_VERSION])
        return true;
    uint64_t towers = 0;
    if (!check_against_command(arguments) || !arguments_number(arguments, OPTION_TOWERS, &towers))
        return false;
    find_bundled_maps(arguments);
    enum mistake mistake = 0;
    struct error error;
    arguments->read.mistake = arguments->values[OPTION_MISTAKE];
    if (arguments->read.mistake &&
        !mistake_from_name(span_of(arguments->read.mistake), &mistake, &error))
        return complain_of_error(NULL, &error);
    const char *lesson = arguments->values[OPTION_LESSON];
    arguments->read.lesson = lesson ? lesson_named(lesson, &error) : NULL;
    if (lesson && !arguments->read.lesson)
        return complain_of_error(NULL, &error);
    arguments->read.wall = arguments->values[OPTION_WALL];
    arguments->read.floor = arguments->values[OPTION_FLOOR];
    arguments->read.seed = arguments->values[OPTION_SEED];
    arguments->read.random_towers = (size_t)towers;
    return true;
}

void arguments_finish(struct arguments *arguments) {
    for (size_t i = 0; i < arguments->operand_count; i++)
        free(arguments->bundled[i]);
    free(arguments->bundled);
    free(arguments->operands);
    free(arguments->read.towers);
}
