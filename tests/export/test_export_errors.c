/* What export refuses, warns of and survives. */
#include "exporting.h"

#include <unistd.h>

static const char *const jedi = JEDI;
static const char *const course = MAPS "/course";
static const char *const friends = MAPS "/graph/friends.graph";

static const char *const endings[] = {"svg", "png", "gif", "pdf", "jsonl"};

START_TEST(a_failed_write_leaves_the_old_file_and_nothing_else) {
    need_export();
    const char *path = format("out/old.%s", endings[_i]);
    ck_assert_int_eq(RUN_SHELL("mkdir out").status, 0);
    write_file(path, "old");
    assert_refused(RUN_SHELL(format("ulimit -f 1; \"$0\" export %s -o %s", jedi, path)),
                   "cannot write it: File too large");
    assert_refused(RUN("export", "missing", "-o", path), "missing: cannot open");
    ck_assert_str_eq(read_file(path), "old");
    ck_assert_str_eq(RUN_SHELL("ls -A out | wc -l").out, "1\n");
}
END_TEST

START_TEST(options_that_do_not_go_together_are_refused) {
    need_export();
    assert_refused(RUN("export", jedi), "-o OUT");
    assert_refused(RUN("export", jedi, "-o", "a.bmp"), "must end in");
    assert_refused(RUN("export", jedi, "-o", "a.gif", "--sheet"), "--sheet is for");
    assert_refused(RUN("export", jedi, "-o", "a.png", "--worksheet"), "--worksheet is for");
    assert_refused(RUN("export", jedi, jedi, "-o", "a.png"), "several maps");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--worksheet", "--key", "no/k.pdf"),
                   "no/k.pdf");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--worksheet", "--key", "./a.pdf"),
                   "names another");
    assert_refused(RUN("export", course, "-o", "a.png"), "several maps");
    assert_refused(RUN("export", jedi, "-o", "a.png", "--slides"), "--slides is for");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--slides", "--figure"), "at most one of");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--slides", "--paper", "a4"),
                   "--paper is for");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--paper", "a5"), "a4 or letter");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--ask", "queue"), "goes with --worksheet");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--worksheet", "--ask", "path"),
                   "can ask for owners, distances, parents and queue");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--worksheet", "--mode", "why"),
                   "--mode is for");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--mode", "answer"),
                   "it has plain, why, overlays, queue, code, predict, mistakes and edit");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--mode", "overlays:x"),
                   "distances, parents and territory");
    assert_refused(RUN("export", jedi, "-o", "a.pdf", "--mode", "predict:x"), "takes nothing");
    assert_refused(RUN("export", friends, "-o", "a.pdf", "--mode", "plain:x"),
                   "drawing, columns and tree");
    ck_assert(access("a.pdf", F_OK) != 0);
}
END_TEST

START_TEST(messages_that_are_left_out_are_counted) {
    need_export();
    const char *map = write_file("m", "A.#\n");
    ASSERT_CONTAINS(RUN("export", map, map, map, map, map, map, "-o", "m.pdf").err,
                    "and 2 more messages");
}
END_TEST

static const char *const drawings[] = {
    "m.svg",         "m.png", "m.gif", "m.pdf", "m.svg --sheet", "m.pdf --worksheet --key k.pdf",
    "m.pdf --slides"};

/* U+10FFFD is for private use, and U+FFFF, U+FDD0 and U+1FFFE are noncharacters. */
START_TEST(characters_that_no_font_has_are_drawn_somehow_and_named) {
    need_export();
    write_file(
        "odd",
        "2\n1\nA.\n---\nZoë \U0010FFFD\U0010FFFD \xEF\xBF\xBF \xEF\xB7\x90 \xF0\x9F\xBF\xBE\n");
    const struct outcome outcome = RUN_SHELL(format("\"$0\" export odd -o %s", drawings[_i]));
    ck_assert_int_eq(outcome.status, 0);
    const char *const parts[] = {"odd: no installed font", "U+10FFFD", "U+FFFF", "U+FDD0",
                                 "U+1FFFE"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        ASSERT_CONTAINS(outcome.err, parts[i]);
        ASSERT_LACKS(strstr(outcome.err, parts[i]) + 1, parts[i]);
    }
    ASSERT_LACKS(outcome.err, "ë");
}
END_TEST

START_TEST(of_several_files_the_one_with_the_missing_character_is_named) {
    need_export();
    write_file("odd.graph", "start a\na -- b\U0010FFFD\n");
    const struct outcome outcome = RUN("export", jedi, "odd.graph", jedi, "-o", "m.pdf");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_CONTAINS(outcome.err, "odd.graph: no installed font");
    ASSERT_LACKS(outcome.err, "jedi");
}
END_TEST

START_TEST(a_drawing_that_breaks_off_names_its_file) {
    need_export();
    write_file("m", RUN("gen", "random", "--size", "256x256", "--seed", "1").out);
    if (access("/proc/thread-self/children", R_OK) != 0)
        skip("this system does not list a process's children");
    const char *script = "\"$0\" export m -o m.gif & "
                         "while child=$(cat /proc/$!/task/$!/children) && [ -z \"$child\" ]; "
                         "do :; done; kill -KILL $child; wait $!";
    assert_refused(RUN_SHELL(script), "m.gif: the drawing broke off");
}
END_TEST

START_TEST(without_its_libraries_export_says_what_to_install) {
    assert_refused(RUN("export", jedi, "-o", "a.png"), "libpango1.0-dev");
}
END_TEST

void add_export_errors_tests(TCase *tests) {
    if (!CAN_EXPORT)
        tcase_add_test(tests, without_its_libraries_export_says_what_to_install);
    tcase_add_test(tests, messages_that_are_left_out_are_counted);
    ADD_LOOP(tests, a_failed_write_leaves_the_old_file_and_nothing_else, endings);
    tcase_add_test(tests, options_that_do_not_go_together_are_refused);
    ADD_LOOP(tests, characters_that_no_font_has_are_drawn_somehow_and_named, drawings);
    tcase_add_test(tests, of_several_files_the_one_with_the_missing_character_is_named);
    tcase_add_test(tests, a_drawing_that_breaks_off_names_its_file);
}
