/* The list of lessons, and the loading of a problem into one of them. */
#include "towerviz/base/files.h"
#include "towerviz/base/memory.h"
#include "towerviz/lessons/mode.h"
#include "towerviz/lessons/towers.h"
#include "towerviz/scene/diagram.h"

#include <stdlib.h>
#include <string.h>

extern const struct lesson graph_lesson, blackhole_lesson, units_lesson, pegs_lesson,
    galactic_lesson, blobs_lesson;

const struct lesson *const lessons[] = {&towers_lesson, &graph_lesson, &blackhole_lesson,
                                        &units_lesson,  &pegs_lesson,  &galactic_lesson,
                                        &blobs_lesson,  NULL};

const struct lesson *lesson_named(const char *name, struct error *error) {
    struct phrase names = {0};
    for (size_t i = 0; lessons[i]; i++) {
        if (strcmp(name, lessons[i]->name) == 0)
            return lessons[i];
        phrase_add(&names, "%s%s", list_separator(i, COUNT_OF(lessons) - 1), lessons[i]->name);
    }
    error_set(error, "there is no lesson called '%s'; there are %s", name, names.text);
    return NULL;
}

static const struct lesson *lesson_by_ending(const char *path) {
    for (size_t i = 0; lessons[i]; i++)
        for (const char *const *ending = lessons[i]->endings; *ending; ending++)
            if (span_equals_ignoring_case(span_of(path_ending(path)), span_of(*ending)))
                return lessons[i];
    return NULL;
}

bool lessons_know_ending(const char *path) {
    return lesson_by_ending(path) != NULL;
}

const struct lesson *lesson_for(const char *path, const struct read_options *options) {
    const struct lesson *lesson = options->lesson ? options->lesson : lesson_by_ending(path);
    return lesson ? lesson : &towers_lesson;
}

bool towers_require(const char *path, const struct read_options *options, const char *feature,
                    struct error *error) {
    const struct lesson *lesson = lesson_for(path, options);
    return lesson == &towers_lesson ||
           error_set(error, "only maps of towers are for %s, and this file is of the lesson %s",
                     feature, lesson->name);
}

static void take_heading(struct problem *problem, struct heading *heading,
                         struct warnings *warnings) {
    static const char ending[] = " … (the file has more)";
    const struct span room = {heading->notes.text, PHRASE_SIZE - sizeof ending};
    if (heading->notes.length + 1 == PHRASE_SIZE) {
        const char *blank = span_find_last(room, ' ');
        heading->notes =
            phrase_of("%.*s%s", blank ? (int)(blank - room.start) : 0, room.start, ending);
    }
    char notes[2 * PHRASE_SIZE];
    snprintf(notes, sizeof notes, "%s\n%s", heading->notes.text, heading->settings.text);
    problem_set_prose(problem, heading->title.text, notes, warnings);
}

static struct problem *load(const char *name, struct input *input, struct loading *loading) {
    const struct read_options *options = loading->options;
    const struct lesson *lesson = lesson_for(name, options);
    if ((options->wall || options->floor || options->tower_count > 0 ||
         options->random_towers > 0 || options->mistake) &&
        !towers_require(name, options, "--wall, --floor, --tower, --towers and --mistake",
                        &loading->error))
        return NULL;
    struct problem *problem = memory_array(1, lesson->size, &loading->error);
    if (!problem)
        return NULL;
    struct heading heading = {0};
    struct reader reader = {.input = input,
                            .progress = loading->progress,
                            .error = &loading->error,
                            .heading = &heading};
    *problem = (struct problem){.lesson = lesson, .figure.type = &diagram_figure};
    if (!lesson->load(problem, &reader, loading)) {
        problem_free(problem);
        return NULL;
    }
    if (heading.title.length + heading.settings.length > 0)
        take_heading(problem, &heading,
                     loading->purpose == FOR_DRAWING ? &loading->warnings : NULL);
    return problem;
}

struct problem *problem_load(const char *path, struct loading *loading) {
    struct input input;
    struct problem *problem =
        input_open(&input, path, &loading->error) ? load(path, &input, loading) : NULL;
    input_close(&input);
    return problem;
}

struct problem *problem_load_text(const char *name, struct span text, struct loading *loading) {
    struct input input;
    struct problem *problem =
        input_open_text(&input, text, &loading->error) ? load(name, &input, loading) : NULL;
    input_close(&input);
    return problem;
}

void problem_free(struct problem *problem) {
    if (!problem)
        return;
    problem->lesson->finish(problem);
    free(problem->title);
    free(problem->notes);
    free(problem);
}
