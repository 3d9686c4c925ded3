/* One suite for each test file, the slowest first. A name here declares and runs its
 * `add_NAME_tests`. */
#pragma once

#include <check.h>

// clang-format off
#define FOR_EACH_SUITE(DO)                                                                         \
    DO(pictures) DO(export_errors) DO(painter)                                                     \
    DO(grade) DO(export) DO(player) DO(read) DO(big_maps) DO(files) DO(gen) DO(commands)           \
    DO(mistakes) DO(check) DO(search) DO(why) DO(dequeue) DO(colouring) DO(drawing) DO(modes)      \
    DO(editor) DO(course) DO(playing) DO(terminal) DO(graph) DO(pegs) DO(galactic) DO(blobs)       \
    DO(lessons) DO(shells) DO(adversity) DO(manual) DO(theme) DO(text) DO(released) DO(screens)
// clang-format on

#define DECLARE_SUITE(name) void add_##name##_tests(TCase *tests);
FOR_EACH_SUITE(DECLARE_SUITE)
