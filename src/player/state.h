/* All that the player remembers. screen.c draws it, files.c opens and saves with it, and player.c
 * hands each event to the part that it is for. */
#pragma once

#include "dialog.h"
#include "document.h"
#include "towerviz/player/playlist.h"
#include "viewer.h"

struct player {
    struct player_setup setup;
    struct player_host host;
    struct warnings start_warnings;
    enum theme theme;
    bool has_quit;

    bool is_course; /* the host has maps to turn to, as a folder's playlist has */
    struct playlist playlist;
    struct playlist written; /* saved in this run, so the command line's towers are in them */
    /* Only Left and Right have been pressed on this map, so they may come from a clicker. */
    bool has_only_arrows;

    struct document document; /* it has no problem only while the picker is open */
    struct viewer viewer;

    struct dialog dialog;
    struct picker *picker;
    struct banner banner;
    struct slow_work wait;
    struct progress progress; /* reports to `wait` */
};

/* Between these two, whatever reports its progress shows it once it has become slow. */
static inline void player_begin_wait(struct player *player) {
    const double seconds_before_progress = 0.2;
    player->wait = (struct slow_work){
        phrase_of("Working"), .next_showing = player->setup.clock() + seconds_before_progress};
}

static inline bool player_end_wait(struct player *player, bool result) {
    player->wait = (struct slow_work){0};
    return result;
}

static inline void player_say(struct player *player, enum role role, struct phrase text) {
    player->banner = (struct banner){role, text};
}

static inline void player_show(struct player *player, struct dialog dialog) {
    playback_set_playing(&player->viewer.playback, false);
    player->viewer.drag.kind = DRAG_NONE;
    player->dialog = dialog;
}

/* The request comes again with its answer or its confirmation. Its text is typed in already. */
static inline void player_ask(struct player *player, enum dialog_kind kind, struct request request,
                              struct phrase question) {
    player_show(player,
                (struct dialog){kind, question, phrase_of("%s", request.text ? request.text : ""),
                                .action = request.action});
}

/* The same file as another kind of problem. Edits that were not saved are still in it. */
static inline void player_replace(struct player *player, struct problem *problem) {
    struct problem *old = player->document.problem;
    struct error error;
    problem->revision = old->revision;
    problem->first_revision = old->first_revision;
    problem->last_revision = old->last_revision;
    problem->is_other_form = true;
    if (viewer_open(&player->viewer, problem, &error))
        player->document.problem = problem;
    else
        player_say(player, ROLE_ERROR, error.message);
    problem_free(player->document.problem == old ? problem : old);
}

/* Shows what a mode had to say or ask. */
static inline void player_relay(struct player *player, int action, struct reply reply) {
    if (reply.kind == REPLY_REPLACE)
        player_replace(player, reply.problem);
    else if (reply.kind == REPLY_ASK)
        player_ask(player, DIALOG_QUESTION, (struct request){.action = action}, reply.text);
    else if (reply.kind == REPLY_SAY || reply.kind == REPLY_FAIL)
        player_say(player, reply.kind == REPLY_SAY ? ROLE_NOTICE : ROLE_ERROR, reply.text);
}

/* A file that fails to load leaves the open map in place. `step` is 1 or -1. */
bool files_open(struct player *player, const char *path, struct span text, struct error *error);
bool files_open_text(struct player *player, const char *name, struct span text,
                     struct error *error);
bool files_open_first(struct player *player, struct error *error);
void files_open_neighbour(struct player *player, int step);
/* The same, but it stops at the ends, and going back it shows the end of the map before. */
void files_turn_page(struct player *player, int step);
void files_reload(struct player *player);

void files_show_picker(struct player *player);
void files_handle_picker(struct player *player, struct event event);

/* Each asks first where that could lose something. */
void files_save(struct player *player, struct request request);
void files_save_picture(struct player *player, struct request request);
