/* towerviz mistakes */
#include "towerviz/exercises/mistakes.h"
#include "commands.h"

enum exit_code run_mistakes(const struct arguments *arguments) {
    (void)arguments;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        printf("%-14s %s\n", mistakes[mistake].name, mistakes[mistake].summary);
    return EXIT_DONE;
}
