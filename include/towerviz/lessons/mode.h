/* A mode is another way to look at a problem, or to work on it, until Escape. It has a timeline of
 * its own, whose positions need not be ticks. The player moves along it, moves the cursor, and
 * carries out what the mode replies. */
#pragma once

#include "towerviz/lessons/keys.h"
#include "towerviz/lessons/lesson.h"

struct moment {
    uint32_t position;
    struct point cursor;
};

/* A mode's own struct starts with this one. The mode may change any of it at any time. */
struct mode {
    const struct mode_type *type;
    struct problem *problem;
    struct progress *progress; /* for whatever an action takes long over */
    struct figure figure;
    struct key_table keys;
    uint32_t last_position, last_tick;
    bool counts_steps;  /* the title bar shows the position as well as the tick */
    bool has_menu_open; /* in place of the figure and the panels */
    bool shows_notes;   /* set by the player if the map's notes asked for the mode */
    struct phrase title;
};

struct order {
    enum action action;
    struct moment moment;
    const char *text; /* the answer to a question, or null */
};

enum reply_kind {
    REPLY_PASS, /* the action is the player's */
    REPLY_DONE,
    REPLY_SEEK, /* to `position` */
    REPLY_ASK,  /* `text` is a question; the same action comes again with the answer */
    REPLY_SAY,  /* `text` */
    REPLY_FAIL, /* `text` */
    REPLY_LEAVE,
};

struct reply {
    enum reply_kind kind;
    uint32_t position;
    struct phrase text;
};

enum pointing {
    POINTS_NOWHERE,
    POINTS_BY_CLICK, /* a click is ACTION_POINT, but no cursor is shown */
    POINTS_BY_CURSOR,
    PAINTS_BY_CURSOR, /* a press is ACTION_MARK, and a drag ACTION_MARK_MORE */
};

struct mode_type {
    const char *name; /* as a map's notes call it */
    struct key_row opener;
    enum pointing pointing;
    int panel_rows; /* that it cannot do without; 0 lets the panels give way */
    size_t size;    /* of its own struct, which it is given zeroed but for `struct mode` */

    /* ACTION_ENTER comes first, with a tick for the position and an argument or null for the text.
     * ACTION_POINT follows each move of the cursor. */
    struct reply (*act)(struct mode *mode, struct order order);

    void (*draw_figure)(struct mode *mode, struct moment moment, const struct view *view,
                        struct scene *scene);
    void (*draw_panels)(struct mode *mode, struct moment moment, const struct view *view,
                        struct rect area, struct scene *scene);
    struct phrase (*narrate)(struct mode *mode, struct moment moment);

    /* The rest may be null. The first two are for positions that are not ticks. */
    uint32_t (*tick_of)(const struct mode *mode, uint32_t position);
    uint32_t (*position_of)(const struct mode *mode, uint32_t tick);
    void (*draw_menu)(struct mode *mode, struct rect area, struct scene *scene);
    void (*finish)(struct mode *mode);
};

/* Null on failure. */
struct mode *mode_new(const struct mode_type *type, struct problem *problem, struct error *error);
void mode_free(struct mode *mode);

/* Takes the figure and the timeline from the problem. */
void mode_follow_problem(struct mode *mode);

static inline struct reply reply_of(enum reply_kind kind) {
    return (struct reply){.kind = kind};
}

static inline struct reply reply_seek(uint32_t position) {
    return (struct reply){.kind = REPLY_SEEK, .position = position};
}

static inline struct reply reply_text(enum reply_kind kind, struct phrase text) {
    return (struct reply){.kind = kind, .text = text};
}

/* The row that every mode with a cursor has among its keys. */
#define CURSOR_KEY_ROW                                                                             \
    {                                                                                              \
        {{KEY_ARROW_UP, ACTION_CURSOR_UP},                                                         \
         {KEY_ARROW_DOWN, ACTION_CURSOR_DOWN},                                                     \
         {KEY_ARROW_LEFT, ACTION_CURSOR_LEFT},                                                     \
         {KEY_ARROW_RIGHT, ACTION_CURSOR_RIGHT}},                                                  \
            .help = "move the cursor", .hint = "move", .label = "arrows"                           \
    }
