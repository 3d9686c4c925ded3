/* The player without a terminal. There is one at a time, on a screen of 80 by 24 at first. It is
 * drawn before each event, as a front end would draw it. */
#pragma once

#include "support.h"
#include "towerviz/player/player.h"

#define ESCAPE "\033"

/* Each fails the test if the problem does not load. The name's ending chooses the lesson. */
struct player *open_text(const char *name, const char *text);
struct player *open_path(const char *path);
struct player *open_with(struct player_setup setup, const char *path);

void set_screen_size(int columns, int rows);

/* In `typed`, \r is Enter, \t Tab, \b Backspace and ESCAPE Escape. */
void keys(const char *typed);
void key(enum key pressed);
void mouse(enum event_kind kind, struct point at);
void click_at(struct point at);

/* What these return lasts until the next call of any function here. */
const struct scene *drawn_scene(void);
const struct grid *drawn_grid(void);              /* the first one, which is the map */
const struct item *drawn_node(const char *label); /* the first with this label, or null */

/* Cells count from the first one in sight. */
struct tile tile_of_cell(int x, int y);
struct point where_is_cell(int x, int y);
struct point where_is_node(const char *label);
struct point where_is_text(const char *text);

/* The screen as rows of text, without its lines. A tile reads A, [A], ‹A› or (A), by its badge. */
const char *drawn_text(void);

static inline bool shows(const char *text) {
    return strstr(drawn_text(), text) != NULL;
}

#define ASSERT_SHOWS(text) ASSERT_CONTAINS(drawn_text(), text)
#define ASSERT_HIDES(text) ASSERT_LACKS(drawn_text(), text)
