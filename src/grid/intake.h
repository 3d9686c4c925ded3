/* Takes in a map file, and stops early when it is clear that it is past a limit. */
#pragma once

#include "legend.h"

bool intake_map(struct input *input, const struct legend *legend, struct progress *progress,
                struct error *error);

/* Whether lines that look like sizes could be rows instead. */
bool digits_may_be_cells(struct span text, const struct legend *legend);
