/* The player: takes keys, clicks and the passing of time, and gives scenes. It knows no terminal.
 */
#pragma once

#include "towerviz/lessons/lesson.h"

enum event_kind {
    EVENT_KEY,
    EVENT_PRESS,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL_UP,
    EVENT_WHEEL_DOWN,
};

struct event {
    enum event_kind kind;
    enum key key;
    struct point at;
};

/* All of it must outlive the player. */
struct player_setup {
    const char *const *paths; /* files and folders; with none, the picker opens */
    size_t path_count;
    struct span text; /* if it has a start, it stands for the contents of the one path */
    const char *bundled_maps;
    const struct read_options *options;
    enum theme theme;
    double (*clock)(void);            /* that tells when work is slow; null for clock_seconds */
    const char *mode, *mode_argument; /* that each map opens in; null leaves it to the map */
    const struct mode_type *own_mode; /* in place of `mode`: one that is in no lesson's list */
    bool mode_is_for_first_map;
    uint32_t first_tick; /* at which that mode is entered */
    /* Writes a scene to a file, in the format that its name says. */
    bool (*save_picture)(const struct scene *scene, enum theme theme, const char *path,
                         struct warnings *notes, struct error *error);
};

/* `keep_waiting` is called now and then during slow work. It should show player_draw's scene, and
 * return false if the user has cancelled. */
struct player_host {
    bool (*keep_waiting)(void *context);
    void *context;
    /* May be null. It is offered each of the player's own actions, and a step past either end,
     * and returns whether it has dealt with it. */
    bool (*perform)(void *context, int action);
};

struct player;

struct player *player_new(const struct player_setup *setup, struct error *error);
void player_free(struct player *player);

/* Opens the first map that loads. If none does, the error's message names the file. */
bool player_start(struct player *player, struct player_host host, struct error *error);

/* Opens a problem that is in memory, as if it were a file of that name. */
bool player_open_text(struct player *player, const char *name, struct span text,
                      struct error *error);

/* Those of the map that player_start opened, each with the file's name. */
const struct warnings *player_start_warnings(const struct player *player);

void player_handle(struct player *player, struct event event);

/* Lets playback catch up with `now`, in seconds. Returns how long until it should be called
 * again, or a negative number while nothing moves. */
double player_advance(struct player *player, double now);

/* The scene has just been reset to the screen's size. Later clicks refer to this picture. */
void player_draw(struct player *player, struct scene *scene);

/* Past the end means the end. */
void player_seek_tick(struct player *player, uint64_t tick);
uint32_t player_last_tick(const struct player *player);
struct problem *player_problem(const struct player *player);
struct phrase player_sentence(struct player *player);

enum theme player_theme(const struct player *player);
bool player_has_quit(const struct player *player);

/* For when the program is ended from outside: puts any unsaved work into a recovery file. Returns
 * what to tell the user, which is empty if there was none. */
struct phrase player_rescue(const struct player *player);

/* The keys that work unless a prompt is open or a mode has taken them. */
struct key_table player_keys(void);
