/* Poor terminals, signals and resizing. */
#include "suites.h"
#include "support/screen.h"

#include <poll.h>
#include <signal.h>

static const char *const jedi = JEDI;

START_TEST(themes_by_option_and_by_key) {
    START(TOWERVIZ, "--theme", "light", jedi);
    see("tick 0/9");
    type("g4\r");
    see_on("‹╋›", 16);
    type("t");
    ck_assert(screen_cell(see_on("‹╋›", -1)).attrs.reverse);
    type("t");
    see_on("‹╋›", 231);
    quit();
}
END_TEST

START_TEST(eight_colours) {
    START("env", "TERM=xterm", TOWERVIZ, jedi);
    see("tick 0/9");
    type("g4\r");
    see_on("‹╋›", 7);
    see_on("[J]", 3);
    see_on("[E]", 5);
    see_on("░░░░", 0);
    quit();
}
END_TEST

START_TEST(no_color_in_the_c_locale) {
    START("env", "NO_COLOR=1", "LC_ALL=C", TOWERVIZ, jedi);
    see("tick 0/9");
    type("g4\r");
    ck_assert(screen_cell(see("<+>")).attrs.reverse);
    see("####");
    see("which become ties");
    for (int i = 0; i < 80 * 24; i++) {
        const struct point at = {i % 80, i / 80};
        ck_assert(screen_cell(at).chars[0] < 128 && background_at(at) == -1);
    }
    quit();
}
END_TEST

START_TEST(a_theme_that_is_asked_for_beats_no_color) {
    START("env", "NO_COLOR=1", TOWERVIZ, "--theme", "dark", jedi);
    see_on("[J]", 214);
    quit();
}
END_TEST

START_TEST(a_terminal_that_cannot_draw_is_refused) {
    /* ncurses leaks a block of its own when it finds no description of the terminal. */
    START("env", "ASAN_OPTIONS=detect_leaks=0", _i ? "TERM=dumb" : "TERM=no-such-terminal",
          TOWERVIZ, jedi);
    ck_assert_int_eq(screen_end(), 2);
    see("cannot show the player");
}
END_TEST

START_TEST(a_bad_first_file_leaves_its_error_on_a_restored_terminal) {
    START(TOWERVIZ, write_file("m.txt", "3\n1\nA.\n"));
    ck_assert_int_eq(screen_end(), 2);
    ck_assert(screen_is_restored());
    see("towerviz: m.txt:3: this row is too short");
}
END_TEST

START_TEST(a_piped_map_takes_keys_from_the_terminal) {
    START("sh", "-c", "cat \"$1\" | \"$0\"", TOWERVIZ, jedi);
    see("tick 0/9");
    press(VTERM_KEY_RIGHT);
    see("tick 1/9");
    type("r");
    see("cannot be read a second time");
    quit();
}
END_TEST

START_TEST(resizing_to_nothing_and_back_loses_nothing) {
    START(TOWERVIZ, jedi);
    see("tick 0/9");
    type("g4\r");
    see("tick 4/9");
    resize(1, 1);
    see_no("tick 4/9");
    resize(140, 40);
    see_at((struct point){131, 0}, "tick 4/9");
    see("‹╋›");
    quit();
}
END_TEST

START_TEST(signals_restore_the_terminal) {
    START(TOWERVIZ, jedi);
    see("q quit");
    ck_assert(!screen_is_restored());
    if (_i == 0)
        type("\003");
    else
        kill(screen_process(), SIGTERM);
    ck_assert_int_eq(screen_end(), 128 + (_i == 0 ? SIGINT : SIGTERM));
    ck_assert(screen_is_restored());
}
END_TEST

START_TEST(control_z_gives_the_terminal_back_until_fg) {
    START("sh", "-mc", "\"$0\" \"$1\"; echo stopped; read line; fg", TOWERVIZ, jedi);
    see("tick 0/9");
    type("g4\r");
    see("tick 4/9");
    type("\032");
    see_no("tick 4/9");
    see("stopped");
    see_restored(true);
    type("\n");
    see("tick 4/9");
    see_restored(false);
    press(VTERM_KEY_RIGHT);
    see("tick 5/9");
    type("g");
    press(VTERM_KEY_KP_7);
    press(VTERM_KEY_KP_ENTER);
    see("tick 7/9");
    quit();
}
END_TEST

START_TEST(a_hang_up_ends_it) {
    START(TOWERVIZ, jedi);
    see("q quit");
    ck_assert_int_eq(screen_hang_up(), 128 + SIGHUP);
}
END_TEST

START_TEST(an_unknown_key_is_not_taken_for_several) {
    START(TOWERVIZ, jedi);
    see("tick 0/9");
    type("\033[99;9~g4\r");
    see("tick 4/9");
    quit();
}
END_TEST

static void start_as(const char *name, const char *path) {
    if (RUN_SHELL(format("tput -T %s cols", name)).status != 0)
        skip(format("there is no description of the terminal %s", name));
    START("env", format("TERM=%s", name), TOWERVIZ, path);
}

static const char *report(bool is_old, int button, struct point at) {
    if (is_old)
        return format("\033[M%c%c%c", ' ' + button, '!' + at.x, '!' + at.y);
    return format("\033[<%d;%d;%d%c", button == 3 ? 0 : button, at.x + 1, at.y + 1,
                  button == 3 ? 'm' : 'M');
}

static const char *drag(bool is_old, struct point from, struct point to) {
    const char *reports = report(is_old, 0, from);
    for (int x = from.x; x <= to.x; x++)
        reports = format("%s%s", reports, report(is_old, 32, (struct point){x, to.y}));
    return format("%s%s", reports, report(is_old, 3, to));
}

/* In both forms of report. In the older one, the columns from 94 on are not plain characters. */
START_TEST(a_burst_of_mouse_reports_is_taken_whole_and_in_order) {
    const char *row = repeat(".", 28);
    screen_start(200, 24,
                 (const char *const[]){
                     "env", _i ? "TERM=screen" : "TERM=xterm", TOWERVIZ,
                     write_file("m.txt", format("30\n3\nA%sB\n.%s.\nC%sD\n", row, row, row)),
                     NULL});
    see("tick 0/");
    type("e");
    see("At 15,1");
    const struct point a = see("[A]");
    const struct point d = see("[D]");
    const int y = (a.y + d.y) / 2;
    ck_assert(a.x < 94 && d.x > 95);
    const struct point b = {d.x, a.y};
    /* Moves A and B down, and draws a wall where they were. */
    const char *burst = format("%s%s%s", drag(_i, a, (struct point){a.x, y}),
                               drag(_i, b, (struct point){b.x, y}), drag(_i, a, b));
    type(format("%ss", burst));
    see("Saved m.txt");
    ck_assert_str_eq(read_file("m.txt"),
                     format("30\n3\n%s\nA%sB\nC%sD\n", repeat("#", 30), row, row));
    quit();
}
END_TEST

START_TEST(no_click_of_a_burst_is_lost) {
    START("env", _i % 2 ? "TERM=screen" : "TERM=xterm", TOWERVIZ,
          write_file("m.txt", "10\n1\nA........B\n"));
    see("tick 0/");
    type("e");
    see("At 5,0");
    const struct point a = see("[A]");
    const int step = (see("[B]").x - a.x) / 9;
    const int clicks = _i < 2 ? 2 : 8;
    const char *burst = "";
    for (int i = 1; i <= clicks; i++) {
        const struct point at = {a.x + i * step, a.y};
        burst = format("%s%s%s", burst, report(_i % 2, 0, at), report(_i % 2, 3, at));
    }
    type(format("%ss", burst));
    see("Saved m.txt");
    ck_assert_str_eq(read_file("m.txt"), format("10\n1\nA%s%sB\n", repeat("#", (size_t)clicks),
                                                repeat(".", 8 - (size_t)clicks)));
    see(format("At %d,0", clicks));
    quit();
}
END_TEST

static const char *const keypad_terminals[] = {"xterm", "rxvt", "screen"};

/* Like PuTTY, libvterm sends codes from the keypad for as long as it is asked to. */
START_TEST(the_keypad_types_its_characters) {
    start_as(keypad_terminals[_i], jedi);
    see("tick 0/9");
    resize(100, 30);
    see_at((struct point){91, 0}, "tick 0/9");
    type("g");
    press(VTERM_KEY_KP_4);
    press(VTERM_KEY_KP_ENTER);
    see("tick 4/9");
    type("q");
    ck_assert_int_eq(screen_end(), 0);
}
END_TEST

static const char *const shifted_arrows[][5] = {
    {"screen", "\033[1;2A", "\033[1;2B", "\033[1;2C", "\033[1;2D"},
    {"rxvt", "\033[a", "\033[b", "\033[c", "\033[d"},
    {"screen", "\033[a", "\033[b", "\033[c", "\033[d"},
};

START_TEST(shifted_arrows_pan_though_the_description_lacks_them) {
    const char *const *row = shifted_arrows[_i];
    start_as(row[0], write_file("m.txt", RUN("gen", "open", "--size", "300x300").out));
    see("tick 0/");
    type(format("+++%s%s", repeat(row[1], 60), repeat(row[4], 60)));
    see(" 0,0 to ");
    for (int i = 0; i < 2; i++) {
        type(row[2 + i]);
        see_no(" 0,0 to ");
        type(row[i ? 4 : 1]);
        see(" 0,0 to ");
    }
    type("q");
    ck_assert_int_eq(screen_end(), 0);
}
END_TEST

START_TEST(escdelay_lets_a_key_arrive_in_pieces) {
    START("env", "ESCDELAY=20000", TOWERVIZ, jedi);
    see("tick 0/9");
    type("\033");
    poll(NULL, 0, 200); /* the slow link */
    type("OC");
    see("tick 1/9");
    quit();
}
END_TEST

void add_terminal_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_burst_of_mouse_reports_is_taken_whole_and_in_order, 0, 2);
    tcase_add_loop_test(tests, no_click_of_a_burst_is_lost, 0, 4);
    ADD_LOOP(tests, the_keypad_types_its_characters, keypad_terminals);
    ADD_LOOP(tests, shifted_arrows_pan_though_the_description_lacks_them, shifted_arrows);
    tcase_add_test(tests, escdelay_lets_a_key_arrive_in_pieces);
    tcase_add_test(tests, themes_by_option_and_by_key);
    tcase_add_test(tests, eight_colours);
    tcase_add_test(tests, no_color_in_the_c_locale);
    tcase_add_test(tests, a_theme_that_is_asked_for_beats_no_color);
    tcase_add_loop_test(tests, a_terminal_that_cannot_draw_is_refused, 0, 2);
    tcase_add_test(tests, a_bad_first_file_leaves_its_error_on_a_restored_terminal);
    tcase_add_test(tests, a_piped_map_takes_keys_from_the_terminal);
    tcase_add_test(tests, resizing_to_nothing_and_back_loses_nothing);
    tcase_add_loop_test(tests, signals_restore_the_terminal, 0, 2);
    tcase_add_test(tests, control_z_gives_the_terminal_back_until_fg);
    tcase_add_test(tests, a_hang_up_ends_it);
    tcase_add_test(tests, an_unknown_key_is_not_taken_for_several);
}
