/* Skips a test on a machine that lacks a program, or the right to make a sandbox. */
#pragma once

#include "support/support.h"

static inline void need_program(const char *name) {
    if (RUN_SHELL(format("command -v %s", name)).status != 0)
        skip(format("%s is not installed", name));
}

static inline void need_sandbox(void) {
    if (RUN_SHELL("bwrap --unshare-all --ro-bind / / --proc /proc --size 1 --tmpfs /tmp true")
            .status != 0)
        skip("bubblewrap is not installed, or cannot start here");
}
