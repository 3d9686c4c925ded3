/* The real program on a pseudo-terminal, seen through libvterm. Nothing here sleeps: a test waits
 * for what it expects to be on the screen, and fails if that does not come. */
#pragma once

#include "support.h"

#include <sys/types.h>
#include <vterm.h>

/* TERM is xterm-256color and the locale C.UTF-8; start with `env` to change them. */
void screen_start(int columns, int rows, const char *const *words);
#define START(...) screen_start(80, 24, (const char *const[]){__VA_ARGS__, NULL})

pid_t screen_process(void);

void type(const char *text);
void press(VTermKey key);
void press_shifted(VTermKey key);
void mouse_down(struct point at);
void mouse_move(struct point at);
void mouse_up(void);
void click(struct point at);
void wheel(struct point at, bool up);
void resize(int columns, int rows);

/* Returns where the text starts. */
struct point see(const char *text);
/* Waits for text to go that was on the screen when the last wait ended, and fails if it was not. */
void see_no(const char *text);
void see_at(struct point at, const char *text);
/* Waits until the text stands somewhere on this background. */
struct point see_on(const char *text, int background);

const char *screen_text(void);
VTermScreenCell screen_cell(struct point at);
int background_at(struct point at); /* -1 for the default */

/* Whether the terminal is as a shell expects it, and a wait for that to be so or not. */
bool screen_is_restored(void);
void see_restored(bool restored);

/* Waits for the program to end, and returns its status. */
int screen_end(void);
int screen_hang_up(void);

/* Quits with q, and checks that all went well. */
void quit(void);
