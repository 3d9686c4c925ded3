/* What the file of every algorithm needs. */
#pragma once

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/trace/answers.h"
#include "towerviz/trace/sentences.h"
#include "towerviz/trace/work.h"

#define RETURNS "The search returns: {end}"
#define MISTAKE_NAMED(text) .name = (text), .title = (text)

/* For the examples of mistakes. */
#define TRIANGLE "start S\nat S 0 2\nat A 2 0\nat E 4 2\n"
#define DEAR_SHORT_CUT TRIANGLE "goal E\nS -- A 1\nS -- E 3\nA -- E 1\n"
#define PAIR "start S\nat S 0 0\nat A 4 0\n"
#define SQUARE "start S\nat S 0 2\nat A 3 0\nat B 3 4\nat E 6 2\n"
