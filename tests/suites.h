/* Each test_NAME.c that meson.build lists is a suite, and defines `add_NAME_tests`. */
#pragma once

#include "suite_list.h"

#include <check.h>

#define DECLARE_SUITE(name) void add_##name##_tests(TCase *tests);
FOR_EACH_SUITE(DECLARE_SUITE)
