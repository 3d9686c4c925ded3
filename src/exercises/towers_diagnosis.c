/* Names the mistake of a program that solves the towers. */
#include "towers_exercise.h"
#include "towerviz/exercises/answer.h"
#include "towerviz/exercises/diagnose.h"
#include "towerviz/grid/read.h"

#include <stdlib.h>
#include <string.h>

#define SWAPPED "width and height swapped"

/* Output that is not text is a wrong answer like any other. */
char *towers_read_output(struct span output, const struct map *map, struct error *error) {
    struct input input;
    const bool is_text = input_open_text(&input, output, &(struct error){0});
    char *answer = is_text ? answer_read(&input, map, error) : strdup("(not UTF-8 text)\n");
    input_close(&input);
    if (!answer)
        error_no_memory(error);
    return answer;
}

const char *towers_mistake_name(size_t index) {
    if (index < MISTAKE_COUNT)
        return mistakes[index].name;
    return index == MISTAKE_COUNT ? SWAPPED : NULL;
}

static bool narrow(struct diagnosis *diagnosis, const char *input, struct span output,
                   bool *is_turned, struct error *error) {
    struct map *map = read_map_text(input, error);
    char *answer = map ? towers_read_output(output, map, error) : NULL;
    const bool narrowed = answer && diagnosis_narrow(diagnosis, map, TICK_NEVER, answer, error);
    *is_turned = narrowed && answer_is_turned(answer, map);
    free(answer);
    map_free(map);
    return narrowed;
}

/* No classic mistake shows on this map. So a program that fails it has width and height swapped if
 * it prints the map transposed, or passes when it is given the height first. */
static bool find_swapped_sizes(const struct evidence *evidence, bool *swapped,
                               struct error *error) {
    const char *row = "3\n1\nA..\n";
    const struct attempt *attempt = evidence->run(evidence->context, row, error);
    if (!attempt || attempt->result == RESULT_RIGHT)
        return attempt != NULL;
    if (attempt->result == RESULT_WRONG_ANSWER &&
        !narrow(&(struct diagnosis){0}, row, attempt->output, swapped, error))
        return false;
    if (*swapped)
        return true;
    attempt = evidence->run(evidence->context, "1\n3\nA..\n", error);
    *swapped = attempt && attempt->result <= RESULT_WRONG_ANSWER &&
               span_is(span_trim(attempt->output, BLANKS "\r\n"), "AAA");
    return attempt != NULL;
}

bool towers_diagnose(const struct evidence *evidence, struct phrase *names, FILE *out,
                     struct error *error) {
    struct diagnosis diagnosis;
    diagnosis_init(&diagnosis);
    size_t answered = 0;
    size_t wrong = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const struct attempt *attempt = &evidence->attempts[i];
        if (attempt->result > RESULT_WRONG_ANSWER)
            continue;
        answered++;
        wrong += attempt->result == RESULT_WRONG_ANSWER;
        if (!narrow(&diagnosis, attempt->input, attempt->output, &(bool){false}, error))
            return false;
    }
    /* With answers to under half of the maps, too many mistakes would fit to name any. */
    const struct mistake_set made = wrong > 0 && 2 * answered >= evidence->count
                                        ? diagnosis_mistakes(&diagnosis)
                                        : (struct mistake_set){0};
    bool swapped = false;
    if (answered > 0 && !find_swapped_sizes(evidence, &swapped, error))
        return false;
    *names = mistake_set_names(made);
    diagnosis_write(out, made);
    if (swapped) {
        phrase_add(names, "%s" SWAPPED, names->length > 0 ? ", " : "");
        fprintf(out, "%s\n", SWAPPED_HINT);
    }
    return true;
}

bool towers_diagnose_answer(const char *input, struct span output, FILE *out, struct error *error) {
    struct diagnosis diagnosis;
    bool is_turned = false;
    diagnosis_init(&diagnosis);
    if (!narrow(&diagnosis, input, output, &is_turned, error))
        return false;
    diagnosis_write(out, diagnosis_mistakes(&diagnosis));
    if (is_turned)
        fprintf(out, "%s\n", SWAPPED_HINT);
    return true;
}
