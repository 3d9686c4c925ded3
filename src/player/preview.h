/* A look at the file that is selected in the picker. */
#pragma once

#include "towerviz/lessons/lesson.h"

struct preview {
    const struct read_options *options;
    char *path;
    bool tried;
    struct problem *problem;
    struct phrase trouble;
};

/* Takes over `path`, which may be null. The file is read when it is first drawn, so that holding
 * down a key does not read every file on the way. */
void preview_choose(struct preview *preview, char *path);

void preview_draw(struct preview *preview, struct rect area, struct scene *scene);
