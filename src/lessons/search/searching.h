/* What the lessons on mazes and on graphs share: the choice of a search, its answer, and the search
 * that follows each edit. */
#pragma once

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/lessons/search.h"
#include "towerviz/modes/traced.h"
#include "towerviz/scene/diagram.h"
#include "towerviz/trace/sentences.h"

#define SEARCH_MODES                                                                               \
    &plain_mode, &why_mode, &code_mode, &predict_mode, &searches_mode, &versus_mode,               \
        &mistakes_mode, &conventions_mode
#define SEARCH_SETTINGS                                                                            \
    "search:", "find:", "moves:", "view:", "order:", "goal-test:", "no-goal:", "no-reopen:"

/* Null on failure. */
const struct algorithm *choose_search(struct span notes, struct loading *loading);

/* Runs what the command line asks for, or else the notes, on a problem that has its space. */
bool search_as_asked(struct problem *problem, const char *notes, struct loading *loading);

/* For a lesson's table. */
bool write_search_answer(const struct problem *problem, FILE *out, struct error *error);
bool write_search_why(const struct problem *problem, const char *thing, FILE *out,
                      struct error *error);

/* The same, with another way to write one trace's answer. */
bool write_answers(const struct problem *problem,
                   bool (*write)(const struct trace *, FILE *, struct error *), FILE *out,
                   struct error *error);

/* Takes over the space of a map or graph that has just been edited, which is null if it could not
 * be made. A failure leaves the problem the space and the trace that it had. */
bool search_again(struct problem *problem, struct space *space, struct progress *progress,
                  struct error *error);

/* An editor's first reply. At tick 0 no edit would seem to do anything, so it goes to the end. */
struct reply editor_seek_first(const struct mode *mode);

/* Why the chosen search is not running, or else what the tick did. */
struct phrase editor_narrate(const struct mode *mode);

/* How the search ends, at whatever tick it is shown. */
void editor_add_result(const struct mode *mode, struct panels *panels);

/* Of a goal that has not been reached. */
static inline struct style goal_style(void) {
    return diagram_style(ROLE_FRONTIER, RED);
}
