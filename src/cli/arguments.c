/* Takes the command line apart. */
#include "cli.h"
#include "config.h"

#include "towerviz/algorithms/algorithms.h"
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

static const char *find_beside_program(const char *const *candidates, size_t count,
                                       char path[PATH_MAX]) {
    char *folder = realpath(process_executable(), path) ? path_folder(path) : NULL;
    bool found = false;
    for (size_t i = 0; !found && i < count; i++) {
        char *candidate = path_join(folder ? folder : "/", candidates[i]);
        found = candidate && realpath(candidate, path);
        free(candidate);
    }
    free(folder);
    return found ? path : NULL;
}

const char *bundled_folder(void) {
    static const char *const candidates[] = {MAPS_FROM_BUILD_FOLDER, MAPS_FROM_BINDIR,
                                             MAPS_AS_INSTALLED};
    static char maps[PATH_MAX];
    return find_beside_program(candidates, COUNT_OF(candidates), maps);
}

#define PLACES(folder, name)                                                                       \
    { "src/" folder "/" name, MAPS_FROM_BINDIR "/../" name, MAPS_AS_INSTALLED "/../" name }

const char *bundled_file(enum bundled file) {
    static const char *const candidates[BUNDLED_COUNT][3] = {
        [BUNDLED_PAGE] = PLACES("web", "page.html"),
        [BUNDLED_PYTHON] = PLACES("web", "python.html"),
        [BUNDLED_FOLLOWER] = PLACES("python", "follow.py")};
    static char paths[BUNDLED_COUNT][PATH_MAX];
    return file == BUNDLED_FOLLOWER || HAS_PAGE
               ? find_beside_program(candidates[file], COUNT_OF(candidates[file]), paths[file])
               : NULL;
}

/* Where there is no `maps` here, `maps/NAME` means a bundled one, so that the manual's commands
 * work in any folder. Returns its path, to be freed, or null if `path` means what it says. */
static char *bundled_path_for(const char *path) {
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
        if (id == OPTION_TOWER || id == OPTION_FROM || id == OPTION_TO)
            read_options_set(&arguments->read, option_specs[id].name, optarg, (size_t)count, NULL);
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

static bool take_read_options(struct arguments *arguments, struct error *error) {
    const char *const *values = arguments->values;
    struct read_options *read = &arguments->read;
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (values[id] && !read_options_set(read, option_specs[id].name, values[id], 0, error))
            return false;
    if (read->mistake && !mistake_named(span_of(read->mistake), error).mistake &&
        !mistake_search_from_name(span_of(read->mistake), &(enum mistake){0}, error))
        return false;
    if (read->mistake && (values[OPTION_SEARCH] || values[OPTION_VERSUS] || values[OPTION_FIND]))
        return error_set(error, "a mistake is a search of its own, so --mistake goes with none of "
                                "--search, --versus and --find");
    if (values[OPTION_HEADER] && values[OPTION_NO_HEADER])
        return error_set(error, "--header and --no-header contradict each other");
    if (read->search && read->search->finds && values[OPTION_TO])
        return error_set(error, "--find %s has no goal, so it does not go with --to",
                         read->search->finds);
    if (values[OPTION_FIND] && values[OPTION_FROM] && frontier_of(read->search) == QUEUE)
        return error_set(error, "--find %s searches from every node, so it does not go with --from",
                         values[OPTION_FIND]);
    if (values[OPTION_NO_GOAL] && values[OPTION_TO])
        return error_set(error, "--no-goal and --to contradict each other");
    return true;
}

bool arguments_parse(struct arguments *arguments, const struct command *commands, int count,
                     char **words) {
    const size_t room = (size_t)count + 1;
    *arguments = (struct arguments){
        .commands = commands,
        .command = commands,
        .operands = calloc(room, sizeof(char *)),
        .bundled = calloc(room, sizeof(char *)),
        .read.towers.items = calloc(room, sizeof(char *)),
        .read.from.items = calloc(room, sizeof(char *)),
        .read.to.items = calloc(room, sizeof(char *)),
    };
    const struct read_options *read = &arguments->read;
    if (!arguments->operands || !arguments->bundled || !read->towers.items || !read->from.items ||
        !read->to.items)
        return complain("there is not enough memory");
    if (!take_words(arguments, count, words))
        return false;
    if (arguments->values[OPTION_HELP] || arguments->values[OPTION_VERSION])
        return true;
    uint64_t towers = 0;
    if (!check_against_command(arguments) || !arguments_number(arguments, OPTION_TOWERS, &towers))
        return false;
    find_bundled_maps(arguments);
    struct error error;
    return take_read_options(arguments, &error) || complain_of_error(NULL, &error);
}

void arguments_finish(struct arguments *arguments) {
    for (size_t i = 0; i < arguments->operand_count; i++)
        free(arguments->bundled[i]);
    free(arguments->bundled);
    free(arguments->operands);
    free(arguments->read.towers.items);
    free(arguments->read.from.items);
    free(arguments->read.to.items);
}

bool arguments_timeout(const struct arguments *arguments, double *seconds) {
    const double default_timeout = 2;
    const double longest_timeout = 3600;
    const char *timeout = arguments->values[OPTION_TIMEOUT];
    char *end = NULL;
    *seconds = timeout ? strtod(timeout, &end) : default_timeout;
    return ((!end || *end == '\0') && *seconds > 0 && *seconds <= longest_timeout) ||
           complain("--timeout takes seconds, above 0 and up to %g, not '%s'", longest_timeout,
                    timeout);
}
