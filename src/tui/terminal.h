/* Takes over the terminal, waits for it, and gives it back whatever happens. */
#pragma once

#include "towerviz/base/error.h"

#include <curses.h>
#include <signal.h>

struct terminal {
    SCREEN *screen;
    FILE *keyboard;
    bool has_mouse;
    sigset_t usual_mask;
};

/* From here on, a signal that would end the program is only noted, unless it was being ignored. */
bool terminal_open(struct terminal *terminal, struct error *error);
void terminal_close(struct terminal *terminal);

/* Sleeps until there is input or a signal, or until `seconds` have passed unless that is
 * negative. Ctrl-Z is served in here. */
void terminal_wait(struct terminal *terminal, double seconds);

/* The signal that asks the program to end, or 0. A terminal that has gone counts as SIGHUP. */
int terminal_ending_signal(void);
