/* A form feed parts a homework from what a student hands in for it. */
#include "fuzz.h"

#include "towerviz/homework/homework.h"

/* Larger ones are only slow. */
static bool is_small(const struct homework *homework) {
    for (const struct ask *ask = homework->asks; ask < homework->asks + homework->count; ask++)
        if (ask->kind == ON_FILE || ask->recipe.width * ask->recipe.height > 100)
            return false;
    return homework->count <= 3;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    char *answer = text;
    struct homework homework = {0};
    struct sheet sheet = {0};
    struct error error;
    if (homework_read(&homework, span_of(strsep(&answer, "\f")), NULL, &error) && answer &&
        is_small(&homework) &&
        sheet_make(&sheet, &homework, student_of_answer(span_of(answer)).text, &error)) {
        struct sheet_mark mark = {0};
        struct capture feedback;
        sheet_mark(&sheet, span_of(answer), &mark, capture_start(&feedback), &error);
        assert(mark.points <= 100);
        capture_finish(&feedback);
    }
    sheet_finish(&sheet);
    homework_finish(&homework);
    free(text);
    return 0;
}
