/* The player without anybody at its keys: the steps that a class would see, and their pictures. */
#pragma once

#include "towerviz/player/player.h"

/* Opens the one file of the setup. `mode` is `NAME`, `NAME:ARGUMENT`, `NAME:VIEW` or
 * `NAME:ARGUMENT:VIEW`; null leaves it to the setup, and then to the notes. A menu gives way to the
 * choice that it offers, and an editor to the plain view. */
bool player_start_for_pictures(struct player *player, const char *mode, struct error *error);

/* The problem's own, or else its file's name. */
const char *player_title(const struct player *player);

/* What is shown after one press of a clicker. */
struct still {
    uint32_t position, line;
};

enum {
    STORYBOARD_MOST_STILLS = 250
};

struct storyboard {
    struct still stills[STORYBOARD_MOST_STILLS];
    int count;
    struct phrase omission; /* says what had to be left out, if anything */
};

/* All steps from the first to the last, or at most `most` of them, evenly spread. */
void player_list_stills(struct player *player, int most, struct storyboard *storyboard);
/* The steps that teach: the question, those at which the lecture's plan stops, and the end. Without
 * a plan they are a few that are evenly spread. */
void player_list_key_stills(struct player *player, struct storyboard *storyboard);
struct still player_still_of_tick(struct player *player, uint64_t tick);
void player_show_still(struct player *player, struct still still);

/* Such as "tick 3" or "step 12". */
struct phrase player_step_name(const struct player *player);

/* Whether a frame has neither a second figure nor the code. */
bool player_shows_one_figure(const struct player *player);
/* The panels of the step shown, whose texts the scene keeps. With `as_code`, those of the lesson's
 * code instead, if it has any. */
void player_fill_panels(struct player *player, bool as_code, struct panels *panels,
                        struct scene *scene);

/* Each gives the scene its size, and returns how many cells along a side make one pixel. */

/* The screen without its bar of keys. */
int player_draw_picture(struct player *player, struct scene *scene);
/* The title, the notes, the figure with the panels that it needs, and the sentence. */
int player_draw_slide(struct player *player, struct scene *scene);
/* One of many on a page: the figure, and the code if the mode runs any. */
int player_draw_frame(struct player *player, struct scene *scene);
/* Without a key, a table or a cursor. */
int player_draw_figure(struct player *player, struct scene *scene);
