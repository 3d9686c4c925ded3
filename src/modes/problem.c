/* What every problem has: its title, its notes, and the lines among them that are settings. */
#include "towerviz/base/memory.h"
#include "towerviz/modes/history.h"
#include "towerviz/modes/mode.h"
#include "towerviz/scene/diagram.h"

#include <stdlib.h>
#include <string.h>

struct problem *problem_new(const struct lesson *lesson, struct error *error) {
    struct problem *problem = memory_array(1, lesson->size, error);
    if (problem)
        *problem = (struct problem){.lesson = lesson,
                                    .legend = lesson->legend,
                                    .task = lesson->task,
                                    .figure.type = &diagram_figure};
    return problem;
}

struct problem *problem_of_text(const struct lesson *lesson, const char *text,
                                struct error *error) {
    struct loading loading = {&(struct read_options){0}, FOR_DRAWING, .name = lesson->endings[0]};
    struct input input;
    struct heading heading = {0};
    struct reader reader = {.input = &input, .error = &loading.error, .heading = &heading};
    struct problem *problem = input_open_text(&input, span_of(text), &loading.error)
                                  ? problem_new(lesson, &loading.error)
                                  : NULL;
    const bool loaded = problem && lesson->load(problem, &reader, &loading);
    input_close(&input);
    *error = loading.error;
    problem_free(loaded ? NULL : problem);
    return loaded ? problem : NULL;
}

void problem_free(struct problem *problem) {
    if (!problem)
        return;
    trace_finish(&problem->trace);
    trace_finish(&problem->versus);
    space_free(problem->space);
    problem->lesson->finish(problem);
    history_free(problem->history);
    free(problem->title);
    free(problem->notes);
    free(problem);
}

bool problem_run(struct problem *problem, const struct algorithm *algorithm, enum purpose purpose,
                 struct progress *progress, struct error *error) {
    static const enum detail details[] = {
        [FOR_ANSWER] = ANSWER_ALONE, [FOR_WRITING] = EVERY_ARC, [FOR_DRAWING] = EVERY_LINE};
    struct trace trace;
    const bool ran = trace_run(&trace, algorithm, problem->space,
                               (struct run_options){details[purpose], .progress = progress}, error);
    trace_finish(ran ? &problem->trace : &trace);
    if (ran) {
        problem->trace = trace;
        problem->stalled = NULL;
        problem->run_count++;
        problem->last_tick = (uint32_t)trace.ticks.count;
    }
    return ran;
}

bool notes_setting(struct span notes, const char *keyword, struct span *value) {
    struct lines lines = {notes, 0};
    for (struct span line; lines_next(&lines, &line);) {
        const bool has_keyword =
            span_equals_ignoring_case(span_take_word(&line, BLANKS), span_of(keyword));
        const struct span word = span_take_word(&line, BLANKS);
        if (has_keyword && word.length > 0 && span_trim(line, BLANKS).length == 0) {
            *value = word;
            return true;
        }
    }
    return false;
}

static bool is_setting(const struct lesson *lesson, struct span line) {
    for (const char *const *keyword = lesson->settings; keyword && *keyword; keyword++)
        if (notes_setting(line, *keyword, &(struct span){0}))
            return true;
    return false;
}

/* Returns whether the line asks for a mode that there is. One with an argument goes first. */
static bool choose_mode(struct problem *problem, struct span line, struct warnings *warnings) {
    const struct span keyword = span_take_word(&line, BLANKS);
    const struct span value = span_trim(line, BLANKS);
    struct error error = {0};
    for (const struct mode_type *const *type = problem->lesson->modes; *type; type++) {
        if ((*type)->keyword && span_is(keyword, (*type)->keyword) &&
            (*type)->accepts(problem, value, &error)) {
            problem->first_mode =
                (struct mode_choice){*type, .argument = phrase_of("%.*s", SPAN_ARGUMENTS(value))};
            return true;
        }
    }
    if (span_is(keyword, "mode:")) {
        const struct mode_type *type = mode_named(problem->lesson, value);
        if (type && problem->first_mode.argument.length == 0)
            problem->first_mode = (struct mode_choice){type, .by_lines = span_is(value, CODE_MODE)};
        if (type)
            return true;
        error_set(&error, "there is no mode called '%.*s'", SPAN_ARGUMENTS(value));
    }
    /* With blanks in it, it is a sentence that happens to start that way. */
    if (warnings && error.message.length > 0 && !memchr(value.start, ' ', value.length))
        warnings_add(warnings, "in the notes, %s", error.message.text);
    return false;
}

void problem_set_prose(struct problem *problem, const char *title, const char *notes,
                       struct warnings *warnings) {
    char *kept = notes ? calloc(strlen(notes) + 2, 1) : NULL;
    size_t length = 0;
    struct lines lines = {span_of(kept ? notes : ""), 0};
    problem->first_mode = (struct mode_choice){0};
    for (struct span line; kept && lines_next(&lines, &line);) {
        if (!is_setting(problem->lesson, line) && !choose_mode(problem, line, warnings)) {
            memcpy(kept + length, line.start, line.length);
            length += line.length;
            kept[length++] = '\n';
        }
    }
    const struct span trimmed = span_trim((struct span){kept, length}, "\n");
    free(problem->title);
    free(problem->notes);
    problem->title = title && *title ? span_copy(span_of(title)) : NULL;
    problem->notes = trimmed.length > 0 ? span_copy(trimmed) : NULL;
    free(kept);
}
