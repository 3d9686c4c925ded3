/* Undo and redo for every editor. An edit is made to a copy of the map or graph, which then changes
 * places with the problem's own. The history belongs to the problem, so it outlasts the editor. */
#pragma once

#include "towerviz/modes/mode.h"

/* What a history needs to know of the maps or graphs that it keeps. */
struct content_type {
    /* Gives the problem `*content` and searches it, and leaves there what the problem had before.
     * A failure changes nothing. */
    bool (*exchange)(struct problem *problem, void **content, struct progress *progress,
                     struct error *error);
    size_t (*bytes)(const void *content);
    void (*discard)(void *content); /* accepts null */
};

enum change {
    CHANGE_EDIT,
    CHANGE_SAME_STROKE, /* undone together with the edit before it */
    CHANGE_NEW_PROBLEM,
};

/* Takes over `content`. Whatever fails here or below leaves the problem and its history as they
 * were. */
bool history_commit(struct problem *problem, const struct content_type *type, void *content,
                    enum change change, struct progress *progress, struct error *error);

/* `step` is -1 to undo, and 1 to redo. */
bool history_move(struct problem *problem, int step, struct progress *progress,
                  struct error *error);

void history_free(struct history *history);

/* An editor numbers its other actions from ACTION_AFTER_HISTORY on. */
enum {
    ACTION_UNDO = ACTION_OF_MODE,
    ACTION_REDO,
    ACTION_AFTER_HISTORY,
};

#define UNDO_KEY_ROW                                                                               \
    {                                                                                              \
        {{'z', ACTION_UNDO}, {'y', ACTION_REDO}}, .buttons = "Undo|Redo", .help = "undo, redo",    \
                                                  .hint = "undo"                                   \
    }
#define SAVE_KEY_ROW                                                                               \
    { {{'s', ACTION_SAVE}, {'S', ACTION_SAVE_AS}}, .help = "save, save as", .hint = "save" }
