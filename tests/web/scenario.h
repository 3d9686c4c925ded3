/* Runs a Python function that uses the page in Chromium. */
#pragma once

#include "support/support.h"

static inline void need_page(void) {
    if (!CAN_EXPORT_PAGE)
        skip("this build has no page, which needs clang, lld and wasi-libc");
}

static inline void run_in_browser(const char *file, const char *scenario) {
    need_page();
    if (RUN_SHELL("command -v chromium").status != 0)
        skip("Chromium is not installed");
    const char *script = format(SOURCE "/tests/web/%s", file);
    const struct outcome outcome =
        run_program("", (const char *const[]){"python3", "-B", script, scenario, TOWERVIZ, NULL});
    if (outcome.status == 77)
        skip("Chromium cannot start here");
    if (outcome.status == 78)
        skip("tools/fetch cannot get a package from npm here");
    ck_assert_msg(outcome.status == 0, "%s: %.6000s", scenario, outcome.err);
}
