/* The list of lessons. */
#include "towerviz/lessons/lesson.h"

#include "list.h"
#include "towerviz/base/files.h"
#include "towerviz/lessons/mode.h"
#include "towerviz/lessons/towers.h"

#include <string.h>
#include <strings.h>

const struct lesson *const lessons[] = {&towers_lesson, &graph_lesson, &blackhole_lesson,
                                        &units_lesson,  &pegs_lesson,  &galactic_lesson,
                                        &blobs_lesson};
const size_t lesson_count = COUNT_OF(lessons);

const struct lesson *lesson_named(const char *name, struct error *error) {
    struct phrase names = {0};
    for (size_t i = 0; i < lesson_count; i++) {
        if (strcmp(name, lessons[i]->name) == 0)
            return lessons[i];
        phrase_add(&names, "%s%s", list_separator(i, lesson_count), lessons[i]->name);
    }
    error_set(error, "there is no lesson called '%s'; there are %s", name, names.text);
    return NULL;
}

static const struct lesson *lesson_by_ending(const char *path) {
    for (size_t i = 0; i < COUNT_OF(lessons); i++)
        for (const char *const *ending = lessons[i]->endings; *ending; ending++)
            if (strcasecmp(path_ending(path), *ending) == 0)
                return lessons[i];
    return NULL;
}

bool lessons_know_ending(const char *path) {
    return lesson_by_ending(path) != NULL;
}

const struct mode_type *lesson_find_mode(const struct lesson *lesson, struct span name) {
    for (size_t i = 0; i < lesson->mode_count; i++)
        if (span_is(name, lesson->modes[i]->name))
            return lesson->modes[i];
    return NULL;
}

void scroll_turn_page(struct scroll *scroll, int pages) {
    const size_t page = max_size(scroll->page, 1);
    scroll->first =
        pages > 0 ? scroll->first + page : scroll->first - min_size(page, scroll->first);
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

struct problem *problem_load(const char *path, enum purpose purpose, struct loading *loading) {
    const struct read_options *options = loading->options;
    if ((options->wall || options->floor || options->tower_count > 0 ||
         options->random_towers > 0 || options->mistake) &&
        !towers_require(path, options, "--wall, --floor, --tower, --towers and --mistake",
                        &loading->error))
        return NULL;
    const struct lesson *lesson = lesson_for(path, options);
    struct input input;
    struct problem *problem =
        input_open(&input, path, &loading->error) ? lesson->solve(&input, loading) : NULL;
    input_close(&input);
    if (problem && purpose == FOR_DRAWING && lesson->prepare &&
        !lesson->prepare(problem, loading)) {
        problem_free(problem);
        return NULL;
    }
    return problem;
}

void problem_free(struct problem *problem) {
    if (problem)
        problem->lesson->free(problem);
}
