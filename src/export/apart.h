/* Runs the drawing in a process of its own. Pango and its libraries end the program when memory or
 * threads run out, which must not cost the user their edits or their terminal. */
#pragma once

#include "towerviz/base/error.h"

#include <signal.h>

struct outcome {
    bool came_to_its_end, succeeded;
    struct warnings notes;
    struct error error;
};

/* Holds back the signals that end a program, and returns the mask to go back to. */
sigset_t apart_hold_signals(void);

/* All that `work` changes is lost, except its outcome and what it has flushed to a file. Signals
 * must be held. One that comes stops the work, and stays pending. */
struct outcome run_apart(void (*work)(const void *context, struct outcome *outcome),
                         const void *context);
