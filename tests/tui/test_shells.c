/* Completions, job control and hang-ups, in the real shells. */
#include "suites.h"
#include "support/screen.h"

#include <glob.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#define EDITED "3\n1\nA#.\n"

static void start_shell(bool is_zsh) {
    write_file("_towerviz", RUN("completions", is_zsh ? "zsh" : "bash").out);
    setenv("PS1", "$ ", 1);
    setenv("HISTFILE", "history", 1);
    if (is_zsh)
        START("zsh", "-f");
    else
        START("bash", "--norc");
    see("$");
    type(is_zsh ? "fpath+=($PWD); autoload compinit; compinit -u -D" : "source ./_towerviz");
    type("; echo $((6 * 7))\r");
    see("42");
}

START_TEST(commands_options_values_and_files_are_completed) {
    static const char *const cases[][2] = {
        {"fra\t", "towerviz frames"},
        {"--the\t", "towerviz --theme"},
        {"--theme li\t", "towerviz --theme light"},
        {"solve --mistake=dia\t", "towerviz solve --mistake=diagonal"},
        {"solve --lesson gal\t", "towerviz solve --lesson galactic"},
        {"gen ca\t", "towerviz gen caves"},
        {"export --wo\t", "towerviz export --worksheet"},
        {"export -o my\t", "towerviz export -o my\\ map.txt"},
        {"why my\t", "towerviz why my\\ map.txt"},
        {"my\t", "towerviz my\\ map.txt"},
        {"grade -- pdftote\t", "towerviz grade -- pdftotext"},
        {"solve --wo\tX", "towerviz solve --woX"},
    };
    write_file("my map.txt", "");
    start_shell(_i == 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        type(format("\025towerviz %s", cases[i][0])); /* Ctrl-U clears the line */
        see(cases[i][1]);
    }
    type("\025exit 0\r");
    ck_assert_int_eq(screen_end(), 0);
}
END_TEST

static void edit(void) {
    see("tick 0/2");
    type("e\r");
    see("m.txt*");
}

static void edit_in_shell(bool is_zsh, const char *prefix) {
    /* So that a player that outlives its shell can be waited for. */
    ck_assert(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0);
    start_shell(is_zsh);
    type(format("%s'%s' %s\r", prefix, TOWERVIZ, write_file("m.txt", "3\n1\nA..\n")));
    edit();
}

static void suspend(bool is_zsh) {
    type("\032");
    see(is_zsh ? "suspended" : "Stopped");
}

static void close_terminal(void) {
    screen_hang_up();
    alarm(20);
    while (wait(NULL) > 0)
        continue;
    alarm(0);
}

/* Each must be whole. */
static size_t count_rescued(void) {
    glob_t found = {0};
    glob(".state/towerviz/unsaved-m-*.txt", 0, NULL, &found);
    const size_t count = found.gl_pathc;
    for (size_t i = 0; i < count; i++)
        ck_assert_str_eq(read_file(found.gl_pathv[i]), EDITED);
    globfree(&found);
    return count;
}

static void assert_rescued(void) {
    ck_assert_uint_eq(count_rescued(), 1);
    START(TOWERVIZ, "m.txt");
    see("unsaved work from last time");
    quit();
    ck_assert_str_eq(RUN_SHELL("find .state -type f -perm 600 | wc -l").out, "1\n");
    ck_assert_str_eq(RUN_SHELL("ls -A .state/towerviz | wc -l").out, "1\n");
}

START_TEST(closing_the_terminal_keeps_unsaved_work) {
    edit_in_shell(_i % 2, _i / 2 == 2 ? "env --ignore-signal=HUP " : "");
    if (_i / 2 == 1)
        suspend(_i % 2);
    close_terminal();
    assert_rescued();
}
END_TEST

static const char *const kills[] = {
    "kill %1",
    "kill -HUP %1",
    "bg; until jobs -l >jobs; grep -q 'tty output' jobs; do :; done; kill %1",
};

START_TEST(killing_a_stopped_job_keeps_unsaved_work) {
    edit_in_shell(_i % 2, "");
    suspend(_i % 2);
    type(format("clear; %s\r", kills[_i / 2]));
    see("unsaved work is in");
    type("echo $((6 * 9)) left\r");
    see("54 left");
    close_terminal();
    assert_rescued();
}
END_TEST

START_TEST(nothing_is_rescued_after_fg_and_a_clean_end) {
    edit_in_shell(_i % 2, "");
    suspend(_i % 2);
    type("fg; exit\r");
    see("m.txt*");
    type(_i / 2 ? "sq" : "qy");
    ck_assert_int_eq(screen_end(), 0);
    ck_assert_str_eq(read_file("m.txt"), _i / 2 ? EDITED : "3\n1\nA..\n");
    ck_assert_str_eq(RUN_SHELL("find . -name '*unsaved*'").out, "");
}
END_TEST

static const int endings[] = {SIGHUP, SIGINT, SIGTERM, SIGQUIT};

/* The player is halted at every system call. What is on the disk then is what SIGKILL would leave.
 */
START_TEST(a_signal_at_every_stage_of_the_rescue_does_no_harm) {
    START("sh", "-c", "ulimit -c 0; exec \"$0\" \"$1\"", TOWERVIZ,
          write_file("m.txt", "3\n1\nA..\n"));
    edit();
    const pid_t player = screen_process();
    if (ptrace(PTRACE_SEIZE, player, 0L, (long)PTRACE_O_TRACESYSGOOD) != 0)
        skip("this machine forbids ptrace");
    kill(player, endings[_i]);
    int status = 0;
    int spared = 0; /* the two halts of a handler's return, or it would never get further */
    int sent = 0;
    while (waitpid(player, &status, 0) == player && WIFSTOPPED(status)) {
        const bool is_call = WSTOPSIG(status) == (SIGTRAP | 0x80);
        count_rescued();
        if (!is_call)
            spared = 2;
        else if (spared-- <= 0)
            sent += kill(player, endings[_i]) == 0;
        ptrace(PTRACE_SYSCALL, player, 0L, is_call ? 0L : (long)WSTOPSIG(status));
    }
    ck_assert_int_eq(exit_status(status), 128 + endings[_i]);
    assert_rescued();
    ck_assert_int_gt(sent, 20);
}
END_TEST

START_TEST(a_signal_that_was_ignored_stays_ignored) {
    edit_in_shell(_i, "sh -c 'echo $$ >pid; trap \"\" HUP INT TERM QUIT; exec \"$@\"' sh ");
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < COUNT_OF(endings); i++)
            ck_assert(kill((pid_t)strtol(read_file("pid"), NULL, 10), endings[i]) == 0);
        suspend(_i);
        type("clear; fg\r");
        see("m.txt*");
    }
    type("s");
    see("Saved m.txt");
    close_terminal();
    ck_assert_uint_eq(count_rescued(), 0);
}
END_TEST

void add_shells_tests(TCase *tests) {
    tcase_add_loop_test(tests, closing_the_terminal_keeps_unsaved_work, 0, 6);
    tcase_add_loop_test(tests, killing_a_stopped_job_keeps_unsaved_work, 0, 2 * COUNT_OF(kills));
    tcase_add_loop_test(tests, nothing_is_rescued_after_fg_and_a_clean_end, 0, 4);
    ADD_LOOP(tests, a_signal_at_every_stage_of_the_rescue_does_no_harm, endings);
    tcase_add_loop_test(tests, a_signal_that_was_ignored_stays_ignored, 0, 2);
    tcase_add_loop_test(tests, commands_options_values_and_files_are_completed, 0, 2);
}
