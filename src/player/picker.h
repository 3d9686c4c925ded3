/* The dialog that finds a map to open. */
#pragma once

#include "towerviz/player/player.h"

struct picker;

/* Starts in `folder`, on the file called `name` if there is one. */
struct picker *picker_new(const char *folder, const char *name, const struct player_setup *setup,
                          struct error *error);
void picker_free(struct picker *picker);

/* Returns the path of the file that the user chose, to be freed, or null. */
char *picker_handle(struct picker *picker, struct event event);

void picker_draw(struct picker *picker, struct rect area, struct scene *scene);
