/* What a student's code can reach. Each probe is bounded, and aims only at what its test made. It
 * prints what it found and then fails, which puts that into the feedback. */
#include "needs.h"
#include "suites.h"
#include "towerviz/base/files.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#define PROBE_START                                                                                \
    "import os, socket, sys, time\n"                                                               \
    "def can(action):\n"                                                                           \
    "    try:\n"                                                                                   \
    "        action()\n"                                                                           \
    "        return 'can'\n"                                                                       \
    "    except (OSError, MemoryError):\n"                                                         \
    "        return 'cannot'\n"

/* Only the smallest maps are probed, since each run has a sandbox just like it. */
static const char *probe(const char *code, const char *options) {
    need_sandbox();
    RUN_SHELL("mkdir -p subs");
    write_file("subs/ada.py", format(PROBE_START "%s\nsys.exit(3)\n", code));
    const struct outcome outcome = RUN_SHELL(
        format("SECRET=key \"$0\" mark subs -o out --timeout 60 %s --run 'read w; read h; "
               "[ $w$h != 11 ] || exec python3 {} >&2; exit 3'",
               options));
    ck_assert_msg(outcome.status == 1, "%s", outcome.err);
    return read_file("out/feedback/ada.txt");
}

START_TEST(only_its_own_files_are_in_sight) {
    const char *here = keep(path_absolute("."));
    RUN_SHELL("mkdir subs; echo key >secret; echo 1 >subs/bo.txt; chmod -R a+rwX .");
    const char *code = format(
        "print('found:', can(lambda: open('%s/secret')), can(lambda: open('%s/subs/bo.txt')),"
        "can(lambda: open('%s/planted', 'w')), 'SECRET' in os.environ, can(lambda: open('scratch', "
        "'x')))",
        here, here, here);
    ASSERT_CONTAINS(probe(code, ""), "found: cannot cannot cannot False can\n");
    ck_assert(!file_stamp("planted").exists);
    ASSERT_CONTAINS(probe(code, "--no-sandbox"), "found: can can can True");
}
END_TEST

START_TEST(a_compiler_cannot_read_the_teachers_files) {
    need_sandbox();
    RUN_SHELL("mkdir subs; echo '#error the_model_answer' >secret; chmod -R a+rX .");
    write_file("subs/ada.c", format("#include \"%s\"\n", (char *)keep(path_absolute("secret"))));
    RUN("mark", "subs", "-o", "out");
    ASSERT_CONTAINS(read_file("out/feedback/ada.txt"), "No such file");
    RUN("mark", "subs", "-o", "out", "--no-sandbox");
    ASSERT_CONTAINS(read_file("out/feedback/ada.txt"), "the_model_answer");
}
END_TEST

START_TEST(a_listener_on_this_machine_is_out_of_reach) {
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 64) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    const char *code =
        format("print('found:', can(lambda: socket.create_connection(('127.0.0.1', %d), 5)))",
               ntohs(address.sin_port));
    ASSERT_CONTAINS(probe(code, ""), "found: cannot\n");
    ASSERT_CONTAINS(probe(code, "--no-sandbox"), "found: can\n");
    close(listener);
}
END_TEST

START_TEST(memory_is_limited) {
    const char *found = probe("a = b'x' * (500 << 20)\nprint('has half', flush=True)\n"
                              "b = b'x' * (600 << 20)\ntime.sleep(20)",
                              "");
    ASSERT_CONTAINS(found, "has half\n");
    ASSERT_CONTAINS(found, "it was stopped at 1024 MiB of memory");
}
END_TEST

START_TEST(towerviz_is_out_of_sight) {
    need_sandbox();
    RUN_SHELL("mkdir -p subs home/bin; touch subs/ada.c; cp \"$0\" home/bin");
    write_file("home/bin/cc", "#!/bin/sh\n[ \"$1\" = -E ] && exit\n"
                              "env -i \"${0%/*}/towerviz\" --version || echo hidden; exit 1\n");
    RUN_SHELL("chmod -R a+rx .; PATH=$PWD/home/bin:$PATH towerviz mark subs -o out");
    ASSERT_CONTAINS(read_file("out/feedback/ada.txt"), "    hidden\n");
}
END_TEST

START_TEST(processes_and_disk_are_limited) {
    const char *code =
        "def start(count):\n"
        "    for _ in range(count):\n"
        "        os.posix_spawn('/bin/sleep', ['sleep', '20'], {})\n"
        "def fill(folder, count):\n"
        "    for i in range(count):\n"
        "        with open(f'{folder}/{i}', 'wb') as file:\n"
        "            file.write(bytes(1 << 20))\n"
        "print('processes:', can(lambda: start(40)), can(lambda: start(40)))\n"
        "print('disk:', can(lambda: fill('.', 50)), can(lambda: fill('.', 70)))\n"
        "print('elsewhere:', *(can(lambda: fill(f, 2)) for f in ('/', '/dev', '/dev/shm', "
        "'/submission')))";
    const char *found = probe(code, "");
    ASSERT_CONTAINS(found, "processes: can cannot\n");
    ASSERT_CONTAINS(found, "disk: can cannot\n");
    ASSERT_CONTAINS(found, "elsewhere: cannot cannot cannot cannot\n");
}
END_TEST

START_TEST(a_toolchain_in_the_home_folder_is_seen_but_nothing_beside_it) {
    need_sandbox();
    RUN_SHELL("mkdir -p subs home/.local/bin home/.local/lib home/.local/share");
    RUN_SHELL("touch subs/ada.c home/.local/lib/library home/.local/share/mail home/diary");
    write_file("home/.local/bin/cc", "#!/bin/sh\n[ \"$1\" = -E ] && exit\ncd \"${0%/*}/../..\"; "
                                     "find . -type f | sort; exit 1\n");
    RUN_SHELL(
        "chmod -R a+rx .; HOME=$PWD/home PATH=$PWD/home/.local/bin:$PATH \"$0\" mark subs -o out");
    ASSERT_CONTAINS(read_file("out/feedback/ada.txt"),
                    "\n\n    ./.local/bin/cc\n    ./.local/lib/library\n");
    ASSERT_LACKS(read_file("out/feedback/ada.txt"), "mail");
    ASSERT_LACKS(read_file("out/feedback/ada.txt"), "diary");
}
END_TEST

START_TEST(where_bubblewrap_cannot_start_nothing_is_run) {
    RUN_SHELL("mkdir subs bin; touch subs/ada.py");
    write_file("bin/bwrap", "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n");
    const struct outcome outcome =
        RUN_SHELL("chmod +x bin/bwrap; PATH=$PWD/bin:$PATH \"$0\" mark subs -o out");
    assert_refused(outcome, "the sandbox cannot start (bwrap: No permissions)");
    ASSERT_CONTAINS(outcome.err, "--no-sandbox");
    ck_assert(!file_stamp("out/marks.csv").exists);
    write_file("bin/bwrap", "#!/bin/sh\necho 'bwrap: loopback: Failed RTM_NEWADDR: Operation not "
                            "permitted' >&2; exit 1\n");
    assert_refused(RUN_SHELL("PATH=$PWD/bin:$PATH \"$0\" mark subs -o out"),
                   "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict");
}
END_TEST

/* The guide's script as it stands there, in a folder of the test's. */
static const char *run_on_gradescope(void) {
    const char *script =
        "sed -n '/^`run_autograder`/,/^    test -s/s/^    //p' '" SOURCE "/docs/homework.md' | "
        "sed \"s|/autograder|$PWD&|g\" > autograder/run_autograder; "
        "PATH=/usr/bin:$PATH TOKEN=key sh autograder/run_autograder";
    ck_assert_int_eq(RUN_SHELL(script).status, 0);
    return read_file("autograder/results/results.json");
}

START_TEST(on_gradescope_a_program_sees_neither_seed_nor_solver_nor_results) {
    if (!CAN_EXPORT || geteuid() != 0)
        skip("Gradescope's script needs root, and a build with jansson");
    RUN_SHELL("chmod a+rx .; mkdir autograder; cd autograder; "
              "mkdir -p results submission source/towerviz/build; cp \"$0\" source/towerviz/build");
    ASSERT_CONTAINS(run_on_gradescope(), "the file towers.py is missing");
    write_file("autograder/submission/towers.py",
               read_file(SOURCE "/tests/grade/students/by_layers.py"));
    ASSERT_CONTAINS(run_on_gradescope(), "points: 100/100");
    write_file("autograder/submission/towers.py",
               format(PROBE_START
                      "top = '%s/autograder/'\n"
                      "words = open(f'/proc/{os.getppid()}/cmdline').read()\n"
                      "sys.exit(f\"found: {os.getuid() == 0} {'--seed' in words} "
                      "{'spring' in words} {'TOKEN' in os.environ} \" + ' '.join(can(lambda: "
                      "open(top + path)) for path in ('run_autograder', 'results/results.json', "
                      "'source/towerviz/build/towerviz')))\n",
                      (char *)keep(path_absolute("."))));
    ASSERT_CONTAINS(run_on_gradescope(), "found: False True False False cannot cannot cannot");
}
END_TEST

void add_sandbox_tests(TCase *tests) {
    tcase_add_test(tests, on_gradescope_a_program_sees_neither_seed_nor_solver_nor_results);
    tcase_add_test(tests, only_its_own_files_are_in_sight);
    tcase_add_test(tests, a_compiler_cannot_read_the_teachers_files);
    tcase_add_test(tests, a_listener_on_this_machine_is_out_of_reach);
    tcase_add_test(tests, memory_is_limited);
    tcase_add_test(tests, towerviz_is_out_of_sight);
    tcase_add_test(tests, processes_and_disk_are_limited);
    tcase_add_test(tests, a_toolchain_in_the_home_folder_is_seen_but_nothing_beside_it);
    tcase_add_test(tests, where_bubblewrap_cannot_start_nothing_is_run);
}
