#include "lessons.h"

#include "towerviz/lessons/lesson.h"

const char *solved(const char *lesson, const char *text) {
    struct error error;
    struct loading loading = {.options =
                                  &(struct read_options){.lesson = lesson_named(lesson, &error)}};
    struct problem *problem = problem_load_text("file", span_of(text), &loading);
    if (!problem)
        return format("%s", error_describe(&loading.error, "file").text);
    char *answer = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&answer, &size);
    problem->lesson->write_answer(problem, out, &error);
    for (size_t i = 0; i < loading.warnings.count; i++)
        fprintf(out, "warning: %s\n", loading.warnings.items[i].text);
    fclose(out);
    problem_free(problem);
    return keep(answer);
}
