/* Replays the transcripts of the released program. README.md describes their form. */
#include "suites.h"
#include "support/screen.h"

#define RELEASED SOURCE "/tests/released"
#define RECOVERED "unsaved-lost-0omf2q.txt"

static const char *const transcripts[] = {"solve", "frames", "why",   "forms",  "lessons", "gen",
                                          "check", "grade",  "usage", "export", "saved"};

struct recording {
    const char *place, *command;
    const char *lines;
    bool allows_other_lines;
    int status;
};

static bool has_lines_in_order(const char *text, const char *lines) {
    const char *rest = format("\n%s", text);
    for (int length = 0; rest && *lines; lines += length + 1) {
        length = (int)strcspn(lines, "\n");
        rest = strstr(rest, format("\n%.*s\n", length, lines));
        if (rest)
            rest += length + 1;
    }
    return rest != NULL;
}

static void replay(const struct recording *recording) {
    const struct outcome now = run_program(
        "", (const char *const[]){"bash", "-o", "pipefail", "-c", recording->command, NULL});
    const bool prints_the_same = recording->allows_other_lines
                                     ? has_lines_in_order(now.out, recording->lines)
                                     : strcmp(now.out, recording->lines) == 0;
    ck_assert_msg(prints_the_same && now.status == recording->status,
                  "\n%s: $ %s\nreleased:\n%.9000sexit %d\nnow:\n%.9000sexit %d\n%.2000s",
                  recording->place, recording->command, recording->lines, recording->status,
                  now.out, now.status, now.err);
    if (now.status == 2 && !strstr(recording->command, "2>&1"))
        ck_assert_msg(strncmp(now.err, "towerviz: ", 10) == 0, "%s: no message, but \"%.2000s\"",
                      recording->place, now.err);
}

static void set_up_folder(void) {
    ck_assert_int_eq(RUN_SHELL("cp -R '" RELEASED "/inputs/.' . && chmod -R u+w . && "
                               "mkdir bin && ln -s \"$0\" bin/towerviz")
                         .status,
                     0);
    setenv("PATH", format("%s/bin:%s", (char *)keep(realpath(".", NULL)), getenv("PATH")), 1);
    setenv("LC_ALL", "C.UTF-8", 1);
}

START_TEST(commands_give_what_the_release_gave) {
    const char *name = transcripts[_i];
    if (!CAN_EXPORT && strcmp(name, "export") == 0)
        skip("built without export");
    set_up_folder();
    char *rest = (char *)read_file(format(RELEASED "/%s.txt", name));
    struct recording recording = {0};
    int replayed = 0;
    for (int number = 1; rest; number++) {
        const char *line = strsep(&rest, "\n");
        const char *place = format("tests/released/%s.txt:%d", name, number);
        if (line[0] == '$' && !recording.command) {
            recording = (struct recording){.place = place, .command = line + 2, .lines = ""};
        } else if ((line[0] == '|' || line[0] == '~') && recording.command) {
            recording.lines = format("%s%s\n", recording.lines, line[1] ? line + 2 : "");
            recording.allows_other_lines = line[0] == '~';
        } else if (strncmp(line, "exit ", 5) == 0 && recording.command) {
            recording.status = (int)strtol(line + 5, NULL, 10);
            replay(&recording);
            recording.command = NULL;
            replayed++;
        } else {
            ck_assert_msg(line[0] == '#' || line[0] == '\0', "%s: a stray line", place);
        }
    }
    ck_assert_msg(replayed > 0 && !recording.command, "%s.txt is cut short", name);
}
END_TEST

START_TEST(a_recovery_file_of_the_release_is_found_and_opens) {
    set_up_folder();
    const struct outcome copied =
        RUN_SHELL("mkdir -p .state/towerviz && cp saved/unsaved-* .state/towerviz");
    ck_assert_int_eq(copied.status, 0);
    screen_start(250, 24, (const char *const[]){TOWERVIZ, "bundled/jedi.txt", NULL});
    see(RECOVERED);
    quit();
    START(TOWERVIZ, ".state/towerviz/" RECOVERED);
    see("Your turn");
    quit();
}
END_TEST

void add_released_tests(TCase *tests) {
    ADD_LOOP(tests, commands_give_what_the_release_gave, transcripts);
    tcase_add_test(tests, a_recovery_file_of_the_release_is_found_and_opens);
}
