/* What the editors of mazes and of graphs share: the search that follows each edit. */
#pragma once

#include "shared.h"

extern const struct mode_type maze_editor, graph_editor;

/* Runs it for drawing. Where it cannot run, it is left as `stalled`, and a plainer one stands in.
 */
bool problem_search_or_stand_in(struct search_problem *problem, const struct search *search,
                                struct progress *progress, struct error *error);
struct phrase describe_stand_in(const struct search_problem *problem);

/* Searches the map or graph that the problem has just been given. A failure leaves it the space
 * and the run that it had. */
bool problem_search_again(struct search_problem *problem, struct progress *progress,
                          struct error *error);

/* An editor's first reply. At tick 0 no edit would seem to do anything, so it goes to the end. */
struct reply editor_seek_first(const struct mode *mode);

struct moment editor_moment(const struct mode *mode);

/* Why the chosen search is not running, or else what the tick did. */
struct phrase editor_narrate(const struct mode *mode);

/* How the search ends, at whatever tick it is shown. */
void editor_draw_result(const struct mode *mode, struct flow *flow, struct scene *scene);
