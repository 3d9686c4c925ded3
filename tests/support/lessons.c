#include "lessons.h"

#include "towerviz/lessons/lesson.h"

const char *solved(const char *lesson, const char *text) {
    struct loading loading = {.options = &(struct read_options){0}};
    struct input input;
    struct problem *problem = input_open_text(&input, span_of(text), &loading.error)
                                  ? lesson_named(lesson, &loading.error)->solve(&input, &loading)
                                  : NULL;
    input_close(&input);
    if (!problem)
        return format("%s", error_describe(&loading.error, "file").text);
    char *answer = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&answer, &size);
    problem->lesson->write_answer(problem, out);
    for (size_t i = 0; i < loading.warnings.count; i++)
        fprintf(out, "warning: %s\n", loading.warnings.items[i].text);
    fclose(out);
    problem_free(problem);
    return keep(answer);
}
