/* The versions that a map has been through. They belong to the problem, so they outlast the editor.
 * Whatever fails leaves the problem as it was. */
#pragma once

#include "study.h"

enum change {
    CHANGE_EDIT,
    CHANGE_SAME_STROKE, /* undone together with the edit before it */
    CHANGE_NEW_MAP,
};

/* Takes over `map`, makes it the problem's, and searches it. */
bool history_commit(struct towers_problem *towers, struct map *map, enum change change,
                    struct progress *progress, struct error *error);

/* `step` is -1 to undo, and 1 to redo. */
bool history_move(struct towers_problem *towers, int step, struct progress *progress,
                  struct error *error);

/* Frees every version but the problem's own map. */
void history_free(struct history *history);
