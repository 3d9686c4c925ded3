/* All that the player remembers, shared by the files that act on it and the files that draw it. */
#pragma once

#include "layout.h"
#include "playback.h"
#include "playlist.h"
#include "towerviz/player/player.h"

#include <sys/stat.h>

/* What lies over the map and takes the keys. */
enum overlay {
    OVERLAY_NONE,
    OVERLAY_HELP,
    OVERLAY_NOTES,
    OVERLAY_QUESTION,
    OVERLAY_CONFIRMATION,
    OVERLAY_PICKER,
};

/* Something to do. An action that lacks its text or its confirmation asks for it, and is then
 * performed again. */
struct request {
    enum action action;
    const char *text;
    bool confirmed;
};

struct prompt {
    struct phrase question, typed;
    enum action action;
};

/* A message that stays until the next key. */
struct banner {
    enum role role;
    struct phrase text;
};

/* Work that may be slow, while it is under way. */
struct wait {
    struct phrase heading; /* empty while there is none */
    struct progress progress;
    double next_showing;
    const char *stage;
    size_t done, total;
};

enum drag_kind {
    DRAG_NONE,
    DRAG_TIMELINE,
    DRAG_FIGURE,
    DRAG_PAINT,
};

struct drag {
    enum drag_kind kind;
    struct point start;
    struct view view; /* at the start */
    bool moved;
};

struct player {
    struct player_setup setup;
    struct player_host host;
    struct warnings start_warnings;
    struct playlist playlist;
    struct playlist written; /* saved in this run, so the command line's towers are in them */
    struct wait wait;
    bool has_quit;

    /* The open map; there is none only while the picker is open. */
    char *path;
    struct stat file; /* as it was when last read or saved */
    struct problem *problem;
    struct edition saved;
    struct mode *mode;

    /* An edit can leave these two out of range, and the next can bring them back. Read them
     * through player_moment. */
    uint32_t position;
    struct point cursor;
    /* Since the map was opened, no key but Left and Right has come. Some clickers have no others.
     */
    bool has_only_arrows;
    struct playback playback;

    enum theme theme;
    bool figure_alone;
    struct viewport viewport;
    struct scroll scroll;
    struct shift shift;
    uint32_t shifted_position; /* at any other, a diagram follows the action again */
    struct drag drag;
    struct banner banner;

    enum overlay overlay;
    struct picker *picker;
    struct prompt prompt;
    struct scroll sheet; /* of help or the notes */

    struct rect screen; /* as last drawn */
};

/* These answer for the mode, or for the problem if there is none. */
struct figure player_figure(const struct player *player);
struct layout player_layout(const struct player *player);
struct view player_view(const struct player *player);
struct moment player_moment(const struct player *player);
uint32_t player_last_position(const struct player *player);
uint32_t player_tick(const struct player *player);

/* Between these two, work that reports to `wait.progress` shows it once it has become slow. */
void player_begin_wait(struct player *player, struct phrase heading);
void player_end_wait(struct player *player);

struct shift *player_shift(struct player *player);

/* The table, or the diagram. `pages` is 1 or -1. */
void player_scroll(struct player *player, int pages);

bool player_has_unsaved_work(const struct player *player);

/* Pauses. Past the end means the end, wherever edits move that. */
void player_seek(struct player *player, uint64_t position);

void player_say(struct player *player, enum role role, struct phrase text);
void player_show(struct player *player, enum overlay overlay);

/* Each performs `action` once it has its answer. */
void player_ask(struct player *player, enum action action, struct phrase question,
                const char *suggestion);
void player_confirm(struct player *player, struct request request, struct phrase question);
