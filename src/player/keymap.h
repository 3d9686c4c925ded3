/* The keys that work just now, gathered from the mode's table, the lesson's and the player's. */
#pragma once

#include "dialog.h"
#include "viewer.h"

enum {
    KEYLIST_CAPACITY = 48
};

struct keylist {
    struct key_row rows[KEYLIST_CAPACITY];
    size_t count;
};

struct keylist keylist_for_help(const struct mode *mode);

/* Where the bar is too short, the last two are kept. */
struct keylist keylist_for_bar(const struct viewer *viewer, enum dialog_kind dialog);
