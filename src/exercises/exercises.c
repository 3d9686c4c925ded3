/* The list of exercises. */
#include "towerviz/exercises/exercise.h"

#include <string.h>

static const struct exercise *const exercises[] = {&towers_exercise, &path_exercise,
                                                   &graph_exercise};

const struct exercise *exercise_named(const char *name, struct error *error) {
    struct phrase names = {0};
    for (size_t i = 0; i < COUNT_OF(exercises); i++) {
        if (strcmp(name, exercises[i]->name) == 0)
            return exercises[i];
        phrase_add(&names, "%s%s", list_separator(i, COUNT_OF(exercises)), exercises[i]->name);
    }
    error_set(error, "the lesson %s has no exercise; %s have one", name, names.text);
    return NULL;
}
