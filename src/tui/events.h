/* Turns what curses reads into the player's events. */
#pragma once

#include "towerviz/player/player.h"

enum {
    EVENTS_CAPACITY = 256
};

/* Events that have been read and not yet handled. */
struct events {
    struct event items[EVENTS_CAPACITY];
    size_t count;
    bool button_is_down; /* the older reports do not say which button was let go */
};

/* Call once, when the terminal is open. */
void events_define_keys(void);

/* Takes in what has arrived, without waiting. */
void events_read(struct events *events);

bool events_take(struct events *events, struct event *event);
