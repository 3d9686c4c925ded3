/* Saves the open map or a picture of it, asking first where that could lose something. */
#pragma once

#include "state.h"

void saving_save(struct player *player, struct request request);
void saving_save_picture(struct player *player, struct request request);

/* Writes the problem's problem to a file, whole or not at all. */
bool saving_write(const struct problem *problem, const char *path, struct error *error);
