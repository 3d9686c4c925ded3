/* The lines among a map's notes that say how it opens: `mode: NAME`, `mistake: NAME`. */
#pragma once

#include "study.h"

/* Sets the problem's opening mode, and its notes to the rest. `warnings` may be null. */
void opening_read(struct towers_problem *towers, struct warnings *warnings);
