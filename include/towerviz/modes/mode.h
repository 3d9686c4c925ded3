/* A mode is one way to look at a problem, or to work on it. It has a timeline of its own, whose
 * positions need not be ticks. The player moves along it, moves the cursor, and carries out what
 * the mode replies. */
#pragma once

#include "towerviz/modes/keys.h"
#include "towerviz/modes/problem.h"
#include "towerviz/scene/panels.h"

/* A mode's own struct starts with this one. */
struct mode {
    const struct mode_type *type;
    struct problem *problem;

    /* The player sets these. */
    struct progress *progress; /* for whatever takes long */
    uint32_t position;
    uint32_t line;        /* of code: how many of the position's have run; 0 shows it as a whole */
    bool by_lines;        /* steps and playback go from line to line */
    uint32_t cursor;      /* the ID of a thing in the figure */
    bool is_tapped;       /* a finger moves the cursor, so it need not be seen */
    bool shows_notes;     /* the notes asked for this mode */
    struct point pointer; /* where on the screen the mouse has pressed or dragged */
    size_t page_rows;     /* that a paged table had room for when it was last drawn */
    bool is_exported;     /* so there is no key to press, and nobody has marked anything */

    bool has_buttons; /* and no keys to speak of */

    /* These start as the type and the problem say, and the mode may change them. */
    struct figures figures;
    struct key_table keys;
    const char *title;    /* null for a lesson's plain view */
    const char *argument; /* with which `enter` would show the same again; may be null */
    uint32_t last_position, last_tick;
    int panel_rows;
    bool has_work;               /* of the student, which write_work would write */
    bool asks_for_numbers;       /* so a phone may show its keypad */
    struct problem *own_problem; /* that it shows in place of `problem`; or null */
    const struct menu *menu;     /* while one is open, in place of the figure and the panels */
};

enum reply_kind {
    REPLY_DONE,
    REPLY_SEEK, /* to `position` */
    REPLY_ASK,  /* `text` is a question; the same action comes again with the answer */
    REPLY_SAY,  /* `text` */
    REPLY_FAIL, /* `text` */
    REPLY_LEAVE,
    REPLY_REPLACE, /* `problem` is to be shown, and kept, from now on */
};

struct reply {
    enum reply_kind kind;
    uint32_t position;
    struct phrase text;
    struct problem *problem;
};

enum pointing {
    POINTS_NOWHERE,
    POINTS_BY_CLICK, /* no cursor is shown */
    POINTS_BY_CURSOR,
    /* Only in these two do the mouse's presses and drags reach the mode. */
    PAINTS_BY_CURSOR,
    PAINTS_BY_POINTER, /* between the things too; the mode moves the cursor itself */
};

/* What has happened at the cursor. */
enum gesture {
    GESTURE_MOVE,
    GESTURE_PRESS,
    GESTURE_DRAG,
};

/* As `panel_rows`. */
enum {
    PANELS_IN_A_STRIP = -2, /* a few rows under the figures, as far as those can spare them */
    PANELS_FOR_SOURCE = -3, /* a wide column, to which the figure gives way */
};

struct mode_type {
    const char *name;       /* as a line `mode: NAME` among the notes calls it */
    const char *other_name; /* may be null */
    const char *title;
    struct key_row opener;
    struct key_table keys, keys_by_lines;
    enum pointing pointing;
    int panel_rows;    /* that it needs, in all columns; 0 lets the panels give way */
    bool counts_steps; /* the title bar shows the position as well as the tick */
    bool is_editor;
    size_t size; /* of its own struct, which starts out zeroed; 0 if it has none */

    /* With one view for each figure. */
    void (*draw)(struct mode *mode, struct view *views, struct scene *scene);
    struct phrase (*narrate)(struct mode *mode);

    /* The rest may be null. Without add_panels, the figure gets their room. */
    void (*add_panels)(struct mode *mode, const struct view *view, struct panels *panels);

    /* At first the position is a tick. `argument` and `answer` may be null. */
    struct reply (*enter)(struct mode *mode, const char *argument);
    struct reply (*act)(struct mode *mode, int own_action, const char *answer);
    struct reply (*point)(struct mode *mode, enum gesture gesture);
    void (*finish)(struct mode *mode);
    /* What the student has answered, as `enter` takes it. A mode that has this is kept while she
     * looks at another. */
    void (*write_work)(const struct mode *mode, FILE *out);

    /* For positions that are not ticks. */
    uint32_t (*tick_of)(const struct mode *mode, uint32_t position);
    uint32_t (*position_of)(const struct mode *mode, uint32_t tick);

    /* The lines of code that lead to this position from the one before; at least one. A mode that
     * has them is also called CODE_MODE, and by that name it opens stepping by lines. */
    uint32_t (*count_lines)(struct mode *mode);

    /* `accepts` is null if the mode takes no argument. A line `KEYWORD: ARGUMENT` among the notes
     * asks for the mode too, if it has a keyword and accepts that. */
    const char *keyword;
    bool (*accepts)(const struct problem *problem, struct span argument, struct error *error);
};

#define PLAIN_MODE "plain"
#define CODE_MODE "code"

/* Null if the lesson has none of that name. */
const struct mode_type *mode_named(const struct lesson *lesson, struct span name);

/* Whether a user can ask for it. Another is entered only by a command that has its argument. */
static inline bool mode_is_offered(const struct lesson *lesson, const struct mode_type *type) {
    return type == lesson->modes[0] || type->opener.bindings[0].key != KEY_NONE;
}

/* Null on failure. */
struct mode *mode_new(const struct mode_type *type, struct problem *problem, struct error *error);
void mode_free(struct mode *mode);

/* Takes the figure and the timeline from the problem. */
void mode_follow_problem(struct mode *mode);

/* A panel of the mode's keys, from that row of its table on. */
void mode_add_keys(const struct mode *mode, size_t first_row, int rank, struct panels *panels);

/* The problem's notes, if the mode is to show them; otherwise null. */
static inline const char *mode_notes(const struct mode *mode) {
    return mode->shows_notes ? mode->problem->notes : NULL;
}

/* Copies the title and the notes, either of which may be null. Lines of the notes that ask for a
 * mode become `first_mode`, and are left out. `warnings` may be null. */
void problem_set_prose(struct problem *problem, const char *title, const char *notes,
                       struct warnings *warnings);

/* Finds a line `KEYWORD VALUE` whose value is one word. The keyword has its colon. */
bool notes_setting(struct span notes, const char *keyword, struct span *value);

/* Words about a key, which a sentence has only where the key can be pressed. */
static inline const char *mode_hint(const struct mode *mode, const char *words) {
    return mode->is_exported || mode->has_buttons ? "" : words;
}

/* The same, with other words where there are buttons in place of keys. */
static inline const char *mode_hint_or(const struct mode *mode, const char *words,
                                       const char *for_buttons) {
    return mode->has_buttons ? for_buttons : mode_hint(mode, words);
}

static inline struct reply reply_of(enum reply_kind kind) {
    return (struct reply){.kind = kind};
}

static inline struct reply reply_seek(uint32_t position) {
    return (struct reply){.kind = REPLY_SEEK, .position = position};
}

static inline struct reply reply_text(enum reply_kind kind, struct phrase text) {
    return (struct reply){.kind = kind, .text = text};
}

static inline struct reply reply_error(const struct error *error) {
    return reply_text(REPLY_FAIL,
                      error->cancelled ? phrase_of("That was cancelled.") : error->message);
}

/* A mode that has a menu numbers its other actions from ACTION_AFTER_MENU on. */
enum {
    ACTION_MENU_NEXT = ACTION_OF_MODE,
    ACTION_MENU_PREVIOUS,
    ACTION_MENU_RUN,
    ACTION_AFTER_MENU,
};

extern const struct key_table menu_keys;

#define MENU_KEY_ROW                                                                               \
    {                                                                                              \
        {{KEY_ARROW_UP, ACTION_MENU_PREVIOUS},                                                     \
         {KEY_ARROW_DOWN, ACTION_MENU_NEXT},                                                       \
         {KEY_PAGE_UP, ACTION_MENU_PREVIOUS},                                                      \
         {KEY_PAGE_DOWN, ACTION_MENU_NEXT}},                                                       \
            .help = "choose one", .hint = "choose", .label = "up down"                             \
    }

static inline void menu_move(struct menu *menu, int action) {
    menu->chosen =
        (menu->chosen + (action == ACTION_MENU_NEXT ? 1 : menu->count - 1)) % menu->count;
}

/* The row that every mode with a cursor has among its keys. */
#define CURSOR_KEY_ROW                                                                             \
    {                                                                                              \
        {{KEY_ARROW_UP, ACTION_CURSOR + UP},                                                       \
         {KEY_ARROW_DOWN, ACTION_CURSOR + DOWN},                                                   \
         {KEY_ARROW_LEFT, ACTION_CURSOR + LEFT},                                                   \
         {KEY_ARROW_RIGHT, ACTION_CURSOR + RIGHT}},                                                \
            .help = "move the cursor", .hint = "move", .label = "arrows"                           \
    }

/* The rows of a mode that has lines of code, for when a step is a `step`. */
#define LINE_KEY_ROWS(step, other_step)                                                            \
    {{{KEY_ARROW_DOWN, ACTION_NEXT_LINE}, {KEY_ARROW_UP, ACTION_PREVIOUS_LINE}},                   \
     .help = "one line on, back",                                                                  \
     .hint = "line"},                                                                              \
        {{{KEY_ARROW_LEFT, ACTION_REWIND}, {KEY_ARROW_RIGHT, ACTION_STEP}},                        \
         .help = "one " step " back, on",                                                          \
         .hint = (step)},                                                                          \
    {                                                                                              \
        {{KEY_TAB, ACTION_SWITCH_STEP}}, .buttons = "By " other_step "s",                          \
                                         .help = "step and play by " other_step "s",               \
                                         .hint = "by " other_step "s"                              \
    }
