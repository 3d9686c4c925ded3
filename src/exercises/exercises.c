/* The list of exercises. */
#include "towerviz/exercises/exercise.h"

#include <string.h>

const struct exercise *const exercises[] = {&towers_exercise, &path_exercise, &graph_exercise,
                                            &dijkstra_exercise, NULL};

const struct exercise *exercise_named(const char *name, const char *search, struct error *error) {
    for (size_t i = 0; exercises[i]; i++)
        if (strcmp(name, exercises[i]->name) == 0 &&
            strcmp(search ? search : "bfs", exercises[i]->search ? exercises[i]->search : "bfs") ==
                0)
            return exercises[i];
    error_set(error,
              "the lesson %s has no exercise%s%s; towers, path and graph have one, and graph "
              "another for --search dijkstra",
              name, search ? " for " : "", search ? search : "");
    return NULL;
}
