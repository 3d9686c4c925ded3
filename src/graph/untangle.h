/* Makes a drawing easy to read. */
#pragma once

#include "neato.h"

/* Places the nodes that are not pinned, with few crossings and no node on a stranger's line. It
 * tries as many drawings as `effort` pays for, counted in pairs of lines looked at. */
bool untangle(struct sketch *drawing, double effort);
