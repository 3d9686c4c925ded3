/* The edits that can be undone and redone. */
#include "towerviz/modes/history.h"

#include "towerviz/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_VERSIONS = 1000,
    MOST_BYTES = 256 << 20,
};

struct version {
    void *content; /* null in the current version, since the problem has it */
    uint32_t revision, first_revision;
};

struct history {
    const struct content_type *type;
    struct version versions[MOST_VERSIONS];
    size_t count, current;
};

/* The problem takes the version's content, and its own goes to the current version. */
static bool show(struct problem *problem, struct version *version, struct progress *progress,
                 struct error *error) {
    struct history *history = problem->history;
    if (!history->type->exchange(problem, &version->content, progress, error))
        return false;
    history->versions[history->current] =
        (struct version){version->content, problem->revision, problem->first_revision};
    version->content = NULL;
    problem->revision = version->revision;
    problem->first_revision = version->first_revision;
    return true;
}

static void forget_oldest(struct history *history) {
    history->type->discard(history->versions[0].content);
    memmove(history->versions, history->versions + 1, --history->count * sizeof *history->versions);
}

bool history_commit(struct problem *problem, const struct content_type *type, void *content,
                    enum change change, struct progress *progress, struct error *error) {
    if (!problem->history && (problem->history = memory_array(1, sizeof(struct history), error))) {
        problem->history->type = type;
        problem->history->count = 1;
    }
    struct history *history = problem->history;
    const size_t most =
        max_size(2, min_size(MOST_BYTES / (type->bytes(content) + 1), MOST_VERSIONS));
    const uint32_t revision = ++problem->last_revision;
    struct version version = {content, revision,
                              change == CHANGE_NEW_PROBLEM ? revision : problem->first_revision};
    if (!history || !show(problem, &version, progress, error)) {
        type->discard(content);
        return false;
    }
    const size_t kept = history->current + (change == CHANGE_SAME_STROKE ? 0 : 1);
    while (history->count > kept)
        type->discard(history->versions[--history->count].content);
    while (history->count >= most)
        forget_oldest(history);
    history->current = history->count++;
    history->versions[history->current] = version;
    return true;
}

bool history_move(struct problem *problem, int step, struct progress *progress,
                  struct error *error) {
    struct history *history = problem->history;
    const size_t wanted = history ? history->current + (size_t)step : 0;
    if (!history || wanted >= history->count)
        return error_set(error, "There is nothing to %s.", step < 0 ? "undo" : "redo");
    if (!show(problem, &history->versions[wanted], progress, error))
        return false;
    history->current = wanted;
    return true;
}

void history_free(struct history *history) {
    for (size_t i = 0; history && i < history->count; i++)
        history->type->discard(history->versions[i].content);
    free(history);
}
