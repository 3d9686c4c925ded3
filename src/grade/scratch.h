/* A folder of a program's own that looks like the current one: it has a link to each thing there.
 * So relative paths lead where they did, and a new file is the program's alone. */
#pragma once

#include "towerviz/base/error.h"

struct scratch {
    char *root;
    char *folder; /* within it, to run the program in */
};

/* It also mirrors as many folders above as a word of the command climbs with `..`. Whatever this
 * returns, scratch_remove must follow. */
bool scratch_make(struct scratch *scratch, char *const *command, struct error *error);
/* Only the root, which is empty and private. */
bool scratch_make_root(struct scratch *scratch, struct error *error);
void scratch_remove(struct scratch *scratch);
void scratch_remove_tree(const char *folder);
