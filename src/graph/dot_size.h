/* Looks over DOT without parsing it. Graphviz crashes when its memory runs out, and a few kilobytes
 * such as `{a b c} -- {d e f}` can stand for millions of edges. */
#pragma once

#include "towerviz/base/reader.h"

/* Whether the text starts as DOT does. */
bool dot_recognise(struct span text);

/* Of the reader's current line. It fails past a limit, and else gives the most memory needed. */
bool dot_measure(struct reader *reader, size_t *bytes);
