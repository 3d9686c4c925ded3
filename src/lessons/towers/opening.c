#include "opening.h"

#include "modes.h"
#include "towerviz/exercises/mistakes.h"

#include <stdlib.h>
#include <string.h>

/* Returns whether the line was an instruction that could be followed. */
static bool follow(struct problem *problem, struct span line, struct warnings *warnings) {
    const struct span keyword = span_take_word(&line, BLANKS);
    const struct span value = span_trim(line, BLANKS);
    struct error error = {0};
    enum mistake mistake = 0;
    if (span_is(keyword, "mistake:") && mistake_from_name(value, &mistake, &error)) {
        problem->opening = (struct opening){&mistakes_mode, mistakes[mistake].name};
        return true;
    }
    if (span_is(keyword, "mode:")) {
        const struct mode_type *mode = lesson_find_mode(problem->lesson, value);
        if (mode && !problem->opening.argument)
            problem->opening.mode = mode;
        if (mode)
            return true;
        error_set(&error, "there is no mode called '%.*s'", SPAN_ARGUMENTS(value));
    }
    /* With blanks in it, it is a sentence that happens to start that way. */
    if (warnings && error.message.length > 0 && !memchr(value.start, ' ', value.length))
        warnings_add(warnings, "in the notes, %s", error.message.text);
    return false;
}

void opening_read(struct towers_problem *towers, struct warnings *warnings) {
    struct problem *problem = &towers->problem;
    const char *all = towers->map->notes;
    free(towers->notes);
    towers->notes = all ? calloc(strlen(all) + 2, 1) : NULL;
    problem->opening = (struct opening){0};
    problem->notes = all;
    if (!towers->notes)
        return;
    char *end = towers->notes;
    struct lines lines = {span_of(all), 0};
    for (struct span line; lines_next(&lines, &line);) {
        if (!follow(problem, line, warnings)) {
            end = mempcpy(end, line.start, line.length);
            *end++ = '\n';
        }
    }
    const struct span kept = span_trim(span_of(towers->notes), "\n");
    towers->notes[kept.start - towers->notes + (ptrdiff_t)kept.length] = '\0';
    problem->notes = kept.length > 0 ? kept.start : NULL;
}
