#include "trial.h"

#include "towerviz/base/memory.h"
#include "towerviz/exercises/answer.h"

#include <stdlib.h>
#include <string.h>

/* Output that is not text is a wrong answer like any other. */
static char *read_output(const struct trial *trial, struct error *error) {
    struct input input;
    struct error not_text;
    const bool is_text = input_open_text(
        &input, (struct span){trial->run.output, trial->run.output_length}, &not_text);
    char *answer = is_text ? answer_read(&input, trial->map, error) : strdup("(not UTF-8 text)\n");
    input_close(&input);
    return answer;
}

static bool judge(const struct program *program, struct trial *trial, enum sizes sizes,
                  struct error *error) {
    const struct map *map = trial->map;
    char *rows = answer_of(trial->right, 0, error);
    if (!rows)
        return false;
    snprintf(trial->text, sizeof trial->text, "%d\n%d\n%s",
             sizes == WIDTH_FIRST ? map->width : map->height,
             sizes == WIDTH_FIRST ? map->height : map->width, rows);
    free(rows);
    if (program->ran)
        trial->run = *program->ran;
    else
        run_program(program->command, trial->text, program->timeout, &trial->run);
    if (grade_ending_signal())
        return error_set(error, INTERRUPTED);
    if (trial->run.result > RESULT_WRONG_ANSWER)
        return true;
    char *expected = answer_of(trial->right, TICK_NEVER, error);
    trial->answer = expected ? read_output(trial, error) : NULL;
    if (trial->answer && strcmp(trial->answer, expected) != 0)
        trial->run.result = RESULT_WRONG_ANSWER;
    free(expected);
    return trial->answer || error_no_memory(error);
}

struct trial *trial_run(const struct program *program, struct map *map, enum sizes sizes,
                        struct error *error) {
    struct trial *trial = map ? memory_array(1, sizeof *trial, error) : NULL;
    if (!trial) {
        map_free(map);
        return NULL;
    }
    trial->map = map;
    trial->right = search_map(map, NULL, error);
    if (trial->right && judge(program, trial, sizes, error))
        return trial;
    trial_free(trial);
    return NULL;
}

void trial_free(struct trial *trial) {
    if (!trial)
        return;
    free(trial->answer);
    record_free(trial->right);
    map_free(trial->map);
    free(trial);
}
