/* The exported page. Most of these run a Python function that uses it in Chromium. */
#include "scenario.h"
#include "suites.h"
#include "support/player.h"

#include <ctype.h>
#include <glob.h>
#include <sys/stat.h>

static const char *const scenarios[] = {"keys_and_links", "on_a_phone",      "edits",   "own_maps",
                                        "pasted_work",    "text_stays_text", "big_maps"};

START_TEST(the_page_works_as_a_student_uses_it) {
    run_in_browser("page.py", scenarios[_i]);
}
END_TEST

static const char *const studies[] = {"every_mode_fits",
                                      "no_map_speaks_of_keys",
                                      "the_course",
                                      "each_node_takes_a_tap",
                                      "practice",
                                      "a_link_is_the_whole_moment",
                                      "a_pasted_graph_has_controls",
                                      "a_pasted_text_is_no_dead_end",
                                      "the_editors_suit_a_finger",
                                      "figures_can_be_read",
                                      "a_slow_phone_opens_the_puzzle",
                                      "the_question_goes_with_its_search",
                                      "predictions_outlast_a_reload",
                                      "keys_go_to_the_player",
                                      "a_pinch_enlarges",
                                      "axe_finds_nothing_serious",
                                      "without_scripts"};

START_TEST(a_student_can_study_alone_on_a_phone) {
    run_in_browser("phone.py", studies[_i]);
}
END_TEST

static const char *const homeworks[] = {"three_students", "other_forms_of_answer", "coming_back",
                                        "on_a_platform"};

START_TEST(homework_goes_from_the_page_to_the_gradebook) {
    run_in_browser("homework.py", homeworks[_i]);
}
END_TEST

static const char *const risks[] = {"two_tabs_draw",
                                    "two_tabs_paste",
                                    "the_teacher_posts_again",
                                    "a_lecture_goes_on_after_an_edit",
                                    "rename_and_remove",
                                    "a_new_map_leaves_the_old_one",
                                    "a_copy_keeps_its_options",
                                    "a_copy_keeps_the_ends_that_were_shown",
                                    "a_copy_without_a_goal_keeps_its_search",
                                    "a_pasted_text_keeps_how_it_was_read",
                                    "storage_is_forbidden",
                                    "storage_is_full",
                                    "storage_is_damaged"};

START_TEST(no_work_is_lost) {
    run_in_browser("keeping.py", risks[_i]);
}
END_TEST

static const char *const upgrades[] = {
    "old_work_opens", "old_links_work", "old_work_outlives_its_page",
    "old_work_can_be_renamed_and_removed", "old_edits_open_without_their_options"};

START_TEST(what_the_released_page_left_still_opens) {
    run_in_browser("released.py", upgrades[_i]);
}
END_TEST

static void press_and_note(struct player *player, FILE *script, enum key pressed,
                           const char *name) {
    key(pressed);
    fprintf(script, "%s\t%s\v", name, player_sentence(player).text);
}

/* A sentence may have line ends, so \f parts the maps and \v the keys.
 * It goes through all ticks, and in some maps of each lesson a little way into each mode. */
static void write_script(FILE *script, const char *path) {
    struct player *player = open_path(path);
    set_screen_size(160, 48); /* some sentences depend on whether cells have room for numbers */
    fprintf(script, "\f%s\v", path);
    struct phrase before = {0};
    while (strcmp(before.text, player_sentence(player).text) != 0) {
        before = player_sentence(player);
        press_and_note(player, script, KEY_PAGE_DOWN, "PageDown");
    }
    const bool is_in_lecture = isdigit((unsigned char)strrchr(path, '/')[1]);
    const bool tries_modes = strcmp(path, JEDI) == 0 || !(is_in_lecture || strstr(path, ".txt"));
    for (const char *opener = tries_modes ? "iupmAdb" : ""; *opener; opener++) {
        press_and_note(player, script, KEY_ESCAPE, "Escape");
        press_and_note(player, script, KEY_TO_START, "Home");
        press_and_note(player, script, (enum key)opener[0], format("%c", *opener));
        press_and_note(player, script, KEY_RETURN, "Enter");
        press_and_note(player, script, KEY_PAGE_DOWN, "PageDown");
    }
}

START_TEST(every_bundled_map_has_the_native_players_sentences) {
    glob_t maps;
    ck_assert_int_eq(glob(MAPS "/{*.txt,*/*}", GLOB_BRACE, NULL, &maps), 0);
    FILE *script = fopen("script", "w");
    for (size_t i = 0; i < maps.gl_pathc; i++)
        if (!strstr(maps.gl_pathv[i], "plan.md"))
            write_script(script, maps.gl_pathv[i]);
    fclose(script);
    globfree(&maps);
    run_in_browser("page.py", "same_sentences");
}
END_TEST

START_TEST(all_five_lectures_fit_in_a_megabyte) {
    struct stat page;
    need_page();
    const struct outcome outcome =
        RUN("export", MAPS "/course", MAPS "/bfs-on-graphs", MAPS "/beyond-bfs",
            MAPS "/depth-first", MAPS "/trees-and-puzzles", "-o", "x.html");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_int_eq(stat("x.html", &page), 0);
    ck_assert_int_lt(page.st_size, 1000000);
}
END_TEST

START_TEST(a_map_that_the_page_could_not_open_is_refused_at_export) {
    need_page();
    write_file("big.txt", repeat(format("A%s\n", repeat(".", 1099)), 1000));
    assert_refused(RUN("export", "big.txt", "-o", "x.html"), "too big for a page");
    assert_refused(RUN("export", write_file("bad.graph", "a --\n"), "-o", "x.html"), "bad.graph:1");
    assert_refused(RUN("export", JEDI, "--tick", "2", "-o", "x.html"), "#map=NAME&tick=N");
    ck_assert_int_ne(RUN_SHELL("ls x.html*").status, 0);
}
END_TEST

START_TEST(a_build_without_the_page_says_how_to_get_it) {
    assert_refused(RUN("export", JEDI, "-o", "x.html"),
                   CAN_EXPORT ? "-Dpage=enabled" : "built without export");
}
END_TEST

void add_page_tests(TCase *tests) {
    if (!CAN_EXPORT_PAGE)
        tcase_add_test(tests, a_build_without_the_page_says_how_to_get_it);
    /* A sanitizer sees nothing of what happens in a browser. */
    if (IS_SANITIZED && !CAN_EXPORT_PAGE)
        return;
    tcase_set_timeout(tests, 600);
    ADD_LOOP(tests, the_page_works_as_a_student_uses_it, scenarios);
    ADD_LOOP(tests, a_student_can_study_alone_on_a_phone, studies);
    ADD_LOOP(tests, homework_goes_from_the_page_to_the_gradebook, homeworks);
    ADD_LOOP(tests, no_work_is_lost, risks);
    ADD_LOOP(tests, what_the_released_page_left_still_opens, upgrades);
    tcase_add_test(tests, every_bundled_map_has_the_native_players_sentences);
    tcase_add_test(tests, all_five_lectures_fit_in_a_megabyte);
    tcase_add_test(tests, a_map_that_the_page_could_not_open_is_refused_at_export);
}
