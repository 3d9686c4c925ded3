/* What the tests of export share. */
#pragma once

#include "suites.h"
#include "support/screen.h"

static inline void need_export(void) {
    if (!CAN_EXPORT)
        skip("this build has no export");
}

static inline void need_program(const char *name) {
    if (RUN_SHELL(format("command -v %s", name)).status != 0)
        skip(format("%s is not installed", name));
}

static inline void assert_quiet(struct outcome outcome) {
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(outcome.status, 0);
}

static inline struct outcome run_poppler(const char *script) {
    need_program("pdftotext");
    return RUN_SHELL(script);
}
