/* Hostile text, little memory, and files that vanish. */
#include "suites.h"
#include "support/screen.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* If it got through, it would leave the player's screen, in its short and in its long form. */
#define HOSTILE "\033[?1049l\302\233?1049l\a"

static void assert_harmless(struct outcome outcome) {
    const char *all = format("%s%s", outcome.out, outcome.err);
    ck_assert_int_le(outcome.status, 2);
    ck_assert_msg(!strpbrk(all, "\033\a") && !strstr(all, "\302\233"), "%s", all);
}

START_TEST(no_command_prints_an_escape_from_a_file_or_its_name) {
    static const char *const files[][2] = {
        {HOSTILE ".txt", "A..\n---\n" HOSTILE "\nmode: " HOSTILE "\n"},
        {HOSTILE "id.txt", "2\n1\n\033.\n"},
        {HOSTILE "c1.txt", "2\n1\n\302\233.\n"},
        {HOSTILE ".graph", "# " HOSTILE "\nstart a\na -- " HOSTILE "\n"},
        {HOSTILE ".blackhole", "0\n" HOSTILE "\n"},
        {HOSTILE ".units", "0\n1 a " HOSTILE "\n"},
        {HOSTILE ".blobs", HOSTILE "\n"},
    };
    const char *path = write_file(files[_i][0], files[_i][1]);
    assert_harmless(RUN("frames", path));
    assert_harmless(RUN("why", path, "1,0"));
    assert_harmless(RUN("check", path, path));
    assert_harmless(RUN("export", path, "-o", format("%s/x.svg", path)));
    assert_harmless(RUN("solve", "--tower", format("1,0,%s", path), path));
    assert_harmless(RUN("gen", "open", "--title", path));
}
END_TEST

START_TEST(the_player_shows_escapes_as_text) {
    write_file("b" HOSTILE ".graph", "# G" HOSTILE "\n# N" HOSTILE "\nstart a\na -- b\n");
    START(TOWERVIZ, write_file("a" HOSTILE ".txt", "2\n1\nA.\n---\nT" HOSTILE "\nN" HOSTILE "\n"));
    see("a?[?1049l");
    see("T?[?1049l");
    see("N?[?1049l");
    type("ob");
    see("G?[?1049l");
    type("\r");
    see("Queue: 1");
    ck_assert(!screen_is_restored());
    quit();
}
END_TEST

START_TEST(a_file_deleted_while_open_can_be_saved_again) {
    START(TOWERVIZ, write_file("m.txt", "3\n1\nA..\n"));
    see("tick 0/2");
    type("e\r");
    see("m.txt*");
    unlink("m.txt");
    type("ry");
    see("m.txt: cannot open it");
    type("s");
    see("Saved m.txt");
    ck_assert_str_eq(read_file("m.txt"), "3\n1\nA#.\n");
    quit();
}
END_TEST

static const struct {
    int signal;
    const char *key; /* null if it is sent with kill */
} interruptions[] = {{SIGINT, "\003"}, {SIGQUIT, "\034"}, {SIGTERM, NULL}, {SIGQUIT, NULL}};

START_TEST(a_signal_during_an_export_leaves_no_file) {
    const char *script = "ulimit -c 0; mkdir out; exec \"$0\" export - -o out/x.jsonl";
    START("sh", "-c", script, TOWERVIZ);
    /* A terminal takes no more than this until the program has read some of it. */
    type(repeat("A\n", 20000));
    if (interruptions[_i].key)
        type(interruptions[_i].key);
    else
        kill(screen_process(), interruptions[_i].signal);
    ck_assert_int_eq(screen_end(), 128 + interruptions[_i].signal);
    ck_assert_str_eq(RUN_SHELL("ls -A out").out, "");
}
END_TEST

START_TEST(too_little_memory_gives_the_answer_or_a_message) {
    RUN_SHELL("$0 gen random --size 1500x1500 --towers 9 > big.txt; $0 solve big.txt > right");
    static const char *const commands[] = {"check big.txt right", "export big.txt -o x.png"};
    int refusals = 0;
    for (int megabytes = 40; megabytes <= 120; megabytes += 16) {
        const struct outcome outcome =
            RUN_SHELL(format("ulimit -v %d000; $0 %s", megabytes, commands[_i]));
        if (outcome.status == 127) /* not even room for the libraries */
            continue;
        refusals += outcome.status != 0;
        if (outcome.status != 0)
            assert_refused(outcome, "memory");
        ASSERT_LACKS(RUN_SHELL("ls -A").out, ".towerviz");
    }
    ck_assert_int_gt(refusals, 0);
}
END_TEST

START_TEST(edits_outlive_a_lack_of_memory) {
    START(TOWERVIZ, write_file("m.txt", "3\n1\nA..\n"));
    see("tick 0/2");
    type("e\r");
    see("m.txt*");
    const char *size = RUN_SHELL(format("cat /proc/%d/statm", screen_process())).out;
    const rlim_t cap = strtoul(size, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE) + (10 << 20);
    ck_assert(prlimit(screen_process(), RLIMIT_AS, &(struct rlimit){cap, cap}, NULL) == 0);
    type("w8000x8000\r");
    see("not enough memory");
    type("x\r");
    see("lack of memory");
    type("s");
    see("Saved m.txt");
    ck_assert_str_eq(read_file("m.txt"), "3\n1\nA#.\n");
    quit();
}
END_TEST

void add_adversity_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_command_prints_an_escape_from_a_file_or_its_name, 0, 7);
    tcase_add_test(tests, the_player_shows_escapes_as_text);
    tcase_add_test(tests, a_file_deleted_while_open_can_be_saved_again);
    if (CAN_EXPORT)
        ADD_LOOP(tests, a_signal_during_an_export_leaves_no_file, interruptions);
    /* ASan reserves terabytes of addresses, so it cannot run under a cap. */
    if (CAN_EXPORT && !IS_SANITIZED) {
        tcase_add_loop_test(tests, too_little_memory_gives_the_answer_or_a_message, 0, 2);
        tcase_add_test(tests, edits_outlive_a_lack_of_memory);
    }
}
