/* The player for a front that has controls of its own, as a web page has. Only the figure is a
 * scene, and the front makes the rest from what it is told here. */
#pragma once

#include "towerviz/player/player.h"

/* In place of player_start. Problems are then opened with player_open_text. */
void player_start_in_window(struct player *player, struct player_host host, bool is_course);

/* It lasts until the next event. */
struct player_status {
    const struct mode *mode;
    uint32_t tick;
    bool is_playing, can_rewind, can_step;
    struct phrase banner;
    bool banner_is_error;
    const char *question, *suggestion; /* null unless the player asks; then keys answer */
    bool wants_yes_or_no;
};

struct player_status player_status(const struct player *player);

/* The keys that work just now, as help lists them. Returns how many there are. */
size_t player_list_keys(const struct player *player, struct key_row *rows, size_t room);
bool player_takes_key(const struct player *player, enum key key);

/* The argument may be null. Returns whether the mode is now open. */
bool player_enter(struct player *player, const struct mode_type *type, const char *argument);
void player_seek(struct player *player, uint32_t position);
/* As a link has them. Each is left as it is where it makes no sense. */
void player_restore(struct player *player, uint32_t line, bool by_lines, uint32_t cursor);
void player_set_theme(struct player *player, enum theme theme);

/* Whether there are edits since the last call, which the front is then trusted to keep. */
bool player_hand_over_edits(struct player *player);

/* Fills a box of this size, with ordinary text about `column` wide. Returns the width of one of
 * the scene's columns. Later clicks refer to this scene. */
double player_draw_in_box(struct player *player, struct vector size, double column,
                          struct scene *scene);

/* Without the notes, which the front shows itself. The scene keeps the texts. */
void player_list_panels(struct player *player, struct panels *panels, struct scene *scene);
