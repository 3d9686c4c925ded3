/* One problem as it is looked at: the mode, the position, the part in sight, and playback. What it
 * cannot settle by itself, it returns as a reply. */
#pragma once

#include "layout.h"
#include "playback.h"
#include "towerviz/player/player.h"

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

struct viewer {
    struct mode *mode, *plain; /* the same, unless another mode has been entered */
    struct mode *kept;         /* that was left with a student's work in it; or null */
    uint64_t kept_version;     /* of the problem, as it was then */
    uint32_t wanted_position;  /* an edit can leave it past the end, and the next bring it back */
    struct viewport viewport;
    struct drag drag;

    /* These outlast a problem. */
    struct playback playback;
    bool figure_alone;
    bool is_in_window;  /* the screen is all for the figure, which is drawn as in a picture */
    struct rect screen; /* as last drawn */
    struct progress *progress; /* may be null */
};

/* Shows the problem from its start. On failure it goes on showing the one before. */
bool viewer_open(struct viewer *viewer, struct problem *problem, struct error *error);
void viewer_close(struct viewer *viewer);

static inline bool viewer_is_plain(const struct viewer *viewer) {
    return viewer->mode == viewer->plain;
}

/* Both keep the tick. `argument` may be null. */
struct reply viewer_enter(struct viewer *viewer, const struct mode_type *type,
                          const char *argument);
void viewer_leave(struct viewer *viewer);

/* Both pause. Past the end means the end, wherever edits move that. */
void viewer_seek(struct viewer *viewer, uint64_t position);
void viewer_seek_tick(struct viewer *viewer, uint64_t tick);
uint32_t viewer_tick(const struct viewer *viewer);
bool viewer_can_step(const struct viewer *viewer, int action); /* ACTION_STEP or ACTION_REWIND */
uint32_t viewer_playback_length(const struct viewer *viewer);

/* For the mode's own actions, and those that only move within the problem. */
struct reply viewer_act(struct viewer *viewer, int action, const char *answer);
struct reply viewer_handle_mouse(struct viewer *viewer, struct event event);
double viewer_advance(struct viewer *viewer, double now); /* as player_advance */

int viewer_panel_rows(const struct viewer *viewer);
struct figures viewer_figures(const struct viewer *viewer);
struct layout viewer_layout(const struct viewer *viewer);
struct view viewer_view(const struct viewer *viewer); /* of the first figure */
