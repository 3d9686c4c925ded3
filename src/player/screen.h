/* The parts of the screen that a picture has too. */
#pragma once

#include "state.h"

void draw_title(const struct player *player, struct rect line, struct phrase status,
                struct scene *scene);

/* The panels, the sentence and the timeline. */
void draw_commentary(struct mode *mode, struct layout layout, struct view *view,
                     struct scene *scene);

/* The scene keeps the panels' texts. */
void fill_panels(struct mode *mode, const struct view *view, struct panels *panels,
                 struct scene *scene);
void draw_panels(struct mode *mode, struct view *view, struct rect area, struct scene *scene);
