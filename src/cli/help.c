/* --help, and the completions for bash and zsh. */
#include "cli.h"

#include <string.h>

enum {
    OPTION_WIDTH = 24,
    COMMAND_COLUMN = 24,
};

static void print_options(const struct command *command) {
    printf("\nOptions:\n");
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        if (!command_takes(command, id))
            continue;
        struct phrase name = spec->letter ? phrase_of("-%c, ", spec->letter) : phrase_of("    ");
        phrase_add(&name, "--%s %s", spec->name, spec->value ? spec->value : "");
        printf("  %-*s %s\n", OPTION_WIDTH, name.text, spec->help);
        if (spec->choices == CHOOSE_LESSON || spec->choices == CHOOSE_SEARCH)
            printf("  %*s %s\n", OPTION_WIDTH, "", choices_words(spec->choices).text);
    }
}

void help_print(const struct arguments *arguments) {
    const struct command *commands = arguments->commands;
    const struct command *command = arguments->command;
    const bool is_player = command == &commands[0];
    printf("Usage: towerviz %s%s[OPTION...] %s\n", command->name, is_player ? "" : " ",
           command->operands);
    if (is_player)
        printf("       towerviz COMMAND [OPTION...] ...\n");
    printf("\n%s\n", command->summary);
    if (is_player) {
        printf("With no file, choose from the bundled maps. In the player, ? lists the keys.\n");
        printf("\nCommands (each has its own --help):\n");
        for (size_t i = 1; commands[i].name; i++)
            printf("  %-*s %s\n", COMMAND_COLUMN,
                   phrase_of("%s %s", commands[i].name, commands[i].operands).text,
                   commands[i].summary);
    }
    print_options(command);
    printf("\nThe manual is towerviz(1); map files are described in towerviz(5).\n");
}

static struct phrase bash_offer(enum choices choices) {
    if (choices == CHOOSE_FILE)
        return phrase_of("files=1");
    if (choices == CHOOSE_PROGRAM)
        return phrase_of("files=1; [[ $previous != -- ]] || programs=1");
    return choices == CHOOSE_NOTHING ? phrase_of(":")
                                     : phrase_of("words='%s'", choices_words(choices).text);
}

static void bash_command(const struct command *command) {
    printf("    '%s') %s; options='", command->name, bash_offer(command->choices).text);
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (command_takes(command, id))
            printf(" --%s", option_specs[id].name);
    printf("' ;;\n");
}

static void write_bash(const struct command *commands) {
    struct phrase names = {0};
    for (size_t i = 1; commands[i].name; i++)
        phrase_add(&names, " %s", commands[i].name);
    printf("_towerviz() {\n"
           "  local typed=$2 previous=$3 names='%s ' name= word words= options= files= programs=\n"
           "  [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
           "  for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
           "    [[ $name || $names != *\" $word \"* ]] || name=$word\n"
           "  done\n"
           "  [[ $name ]] || words=$names\n"
           "  case $name in\n",
           names.text);
    for (size_t i = 0; commands[i].name; i++)
        bash_command(&commands[i]);
    printf("  esac\n"
           "  [[ $typed != -* ]] || words=$options files=\n"
           "  case $previous in\n");
    for (const struct option_spec *spec = option_specs; spec < option_specs + OPTION_COUNT; spec++)
        if (spec->value)
            printf("    --%s%s) words= files=; %s ;;\n", spec->name,
                   spec->letter ? phrase_of(" | -%c", spec->letter).text : "",
                   bash_offer(spec->choices).text);
    printf("  esac\n"
           "  [[ ! $files ]] || compopt -o filenames\n"
           "  mapfile -t COMPREPLY < <(compgen ${files:+-f} ${programs:+-c} -W \"$words\" -- "
           "\"$typed\")\n"
           "}\n"
           "complete -F _towerviz towerviz\n");
}

static struct phrase zsh_offer(enum choices choices) {
    if (choices == CHOOSE_FILE)
        return phrase_of("_files");
    if (choices == CHOOSE_PROGRAM)
        return phrase_of("_towerviz_program");
    return choices == CHOOSE_NOTHING ? phrase_of(" ")
                                     : phrase_of("(%s)", choices_words(choices).text);
}

/* Our descriptions go between double quotes, and have nothing that is special there. */
static void zsh_command(const struct command *command) {
    const bool is_player = !*command->name;
    printf("    '%s') _arguments -S", command->name);
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        if (!command_takes(command, id))
            continue;
        const struct phrase value =
            spec->value ? phrase_of(":%s:%s", spec->value, zsh_offer(spec->choices).text)
                        : (struct phrase){0};
        printf(" \\\n      \"*--%s%s[%s]%s\"", spec->name, spec->value ? "=" : "", spec->help,
               value.text);
        if (spec->letter)
            printf(" \\\n      \"-%c[%s]%s\"", spec->letter, spec->help, value.text);
    }
    printf(" \\\n      '1: :%s' '*: :%s' ;;\n",
           is_player ? "{_describe command names; _files}" : command->name,
           zsh_offer(command->choices).text);
}

static void write_zsh(const struct command *commands) {
    printf("#compdef towerviz\n"
           "_towerviz_program() {\n"
           "  if [[ $words[CURRENT-1] == -- ]]; then _command_names -e; else _files; fi\n"
           "}\n"
           "local name word\n"
           "local -a names=(\n");
    for (size_t i = 1; commands[i].name; i++)
        printf("  \"%s:%s\"\n", commands[i].name, commands[i].summary);
    printf(")\n"
           "for word in ${words[2,CURRENT-1]}; do\n"
           "  [[ -n $name || -z ${names[(r)${(b)word}:*]} ]] || name=$word\n"
           "done\n"
           "case $name in\n");
    for (size_t i = 0; commands[i].name; i++)
        zsh_command(&commands[i]);
    printf("esac\n");
}

enum exit_code run_completions(const struct arguments *arguments) {
    const char *shell = arguments->operands[0];
    if (strcmp(shell, "bash") == 0) {
        write_bash(arguments->commands);
    } else if (strcmp(shell, "zsh") == 0) {
        write_zsh(arguments->commands);
    } else {
        complain("there are completions for bash and zsh, not for '%s'", shell);
        return EXIT_TROUBLE;
    }
    return EXIT_DONE;
}
