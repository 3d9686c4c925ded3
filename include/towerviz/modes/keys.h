/* Keys, what they can ask for, and the tables that tie the two together. Dispatch, help and the
 * bar at the bottom of the screen are all made from such tables. */
#pragma once

#include "towerviz/base/phrase.h"

/* A key is the Unicode code point that it types, or one of these. */
enum key {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_FIRST_NAMED = 0x110000,
    KEY_ARROW_UP = KEY_FIRST_NAMED,
    KEY_ARROW_DOWN,
    KEY_ARROW_LEFT,
    KEY_ARROW_RIGHT,
    KEY_SHIFT_UP,
    KEY_SHIFT_DOWN,
    KEY_SHIFT_LEFT,
    KEY_SHIFT_RIGHT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_TO_START,
    KEY_TO_END,
    KEY_RETURN,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_ERASE,
    KEY_ERASE_LINE,
};

/* What the player does. A mode numbers its own actions from ACTION_OF_MODE on. */
enum action {
    ACTION_NONE,
    ACTION_STEP,
    ACTION_REWIND,
    ACTION_NEXT_LINE,
    ACTION_PREVIOUS_LINE,
    ACTION_SWITCH_STEP, /* between lines and whole positions */
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_GO_TO,
    ACTION_PLAY,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_PAN,                                     /* plus a direction */
    ACTION_CURSOR = ACTION_PAN + DIRECTION_COUNT,   /* plus a direction */
    ACTION_PRESS = ACTION_CURSOR + DIRECTION_COUNT, /* on the thing under the cursor */
    ACTION_SCROLL_UP,
    ACTION_SCROLL_DOWN,
    ACTION_MAP_ALONE,
    ACTION_THEME,
    ACTION_NOTES,
    ACTION_OPEN,
    ACTION_NEXT_MAP,
    ACTION_PREVIOUS_MAP,
    ACTION_RELOAD,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_SAVE_PICTURE,
    ACTION_HELP,
    ACTION_ENTER, /* the mode whose key it is */
    ACTION_LEAVE,
    ACTION_QUIT,
    ACTION_OF_LESSON,
    ACTION_OF_MODE,
};

struct binding {
    enum key key;
    int action;
};

enum {
    ROW_MAX_BINDINGS = 9
};

/* Keys that help explains in one line. */
struct key_row {
    struct binding bindings[ROW_MAX_BINDINGS];
    const char *help;
    const char *hint;    /* for the bar; null leaves the row out of it */
    const char *label;   /* null makes it the keys' names */
    const char *buttons; /* for the page: a name for each key, with | between; null for none */
    bool drops_edits;    /* so the player asks first */
};

struct key_table {
    const struct key_row *rows;
    size_t count;
};

#define KEY_TABLE(rows)                                                                            \
    { (rows), COUNT_OF(rows) }

int key_table_find(struct key_table table, enum key key);

const struct key_row *key_table_row(struct key_table table, enum key key); /* or null */
struct phrase key_row_label(const struct key_row *row, bool ascii);
