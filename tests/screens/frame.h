/* One finished frame of the real program. support/screen.h waits for text that a test expects;
 * this needs no expectation, so it can record a screen as well as compare one. */
#pragma once

#include <vterm.h>

enum {
    FRAME_COLUMNS = 80,
    FRAME_ROWS = 24,
};

struct frame {
    VTermScreenCell cells[FRAME_ROWS][FRAME_COLUMNS];
};

/* `command` is for sh. `keys` has blanks between its words, each a key's name or text to type. */
void frame_capture(struct frame *frame, const char *command, const char *keys);
