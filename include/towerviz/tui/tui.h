/* Runs a player in the terminal. */
#pragma once

#include "towerviz/player/player.h"

struct tui_ending {
    int signal;           /* that ended the player, or 0; its handler is still in place */
    struct phrase rescue; /* what became of unsaved work; empty if there was none */
};

/* Starts the player and returns when the user quits or a signal comes, with the terminal
 * restored. */
bool tui_run(struct player *player, struct tui_ending *ending, struct error *error);
