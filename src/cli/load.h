/* Loads the file that a command names, and prints its warnings or its error. */
#pragma once

#include "commands.h"

/* From the first operand, or else from piped input. Null on failure. */
struct problem *load_problem(const struct arguments *arguments);

/* The same, for a command that knows only towers. */
struct problem *load_towers(const struct arguments *arguments);
