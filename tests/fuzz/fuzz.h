/* What the libFuzzer targets share. tools/fuzz builds and runs them. */
#pragma once

#include "towerviz/player/player.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Moves into a folder `depth` levels inside a new temporary one, unless it has done so before. */
void enter_scratch(int depth);

void write_bytes(const char *path, const void *bytes, size_t size);

/* Takes a line off `rest`, as the value of an option. Null if it is empty or missing. */
const char *take_value(char **rest);

/* Cancels work of this many steps. A few bytes can describe millions of cells, which is only slow.
 */
enum {
    SMALL_WORK = UINT16_MAX
};

struct progress *only_small_work(void);

/* Collects what is written, and checks that none of it could steer a terminal. */
struct capture {
    FILE *file;
    char *text;
    size_t length;
};

FILE *capture_start(struct capture *capture);
void capture_finish(struct capture *capture);

/* Draws, and checks that all of it is on the screen. */
void draw_checked(struct player *player, struct point size);

void press_key(struct player *player, enum key key);
