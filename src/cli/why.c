/* towerviz why */
#include "towerviz/towers/why.h"
#include "load.h"
#include "messages.h"
#include "towerviz/lessons/towers.h"

enum exit_code run_why(const struct arguments *arguments) {
    const char *cell = arguments->operands[arguments->operand_count - 1];
    struct arguments for_map = *arguments;
    for_map.operand_count--;
    struct problem *problem = load_towers(&for_map);
    if (!problem)
        return EXIT_TROUBLE;
    const struct record *record = towers_record(problem);
    struct why why = {0};
    struct point at;
    struct error error;
    const bool known = map_parse_point(record->map, span_of(cell), &at, &error) &&
                       why_init(&why, record, NULL, &error) && why_ask(&why, at, NULL, &error);
    if (known)
        why_write(stdout, &why);
    else
        complain_of_error(NULL, &error);
    why_finish(&why);
    problem_free(problem);
    return known ? EXIT_DONE : EXIT_TROUBLE;
}
