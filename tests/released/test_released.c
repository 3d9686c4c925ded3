/* Replays the transcripts of the released programs. README.md describes their form. */
#include "grade/needs.h"
#include "suites.h"
#include "support/screen.h"

#include <unistd.h>

#define RELEASED SOURCE "/tests/released"

enum need {
    NEEDS_EXPORT = 1,
    NEEDS_GRAPHVIZ = 2,
    NEEDS_ARCHIVE = 4,
    NEEDS_CC = 8,
    NEEDS_PYTHON = 16,
};

/* Each release has a folder, with its transcripts and their inputs. */
#define V1_0 "."
#define V1_1 "1.1.0"

static const struct transcript {
    const char *release, *name;
    unsigned needs;
} transcripts[] = {
    {V1_0, "solve", 0},
    {V1_0, "frames", 0},
    {V1_0, "why", 0},
    {V1_0, "forms", 0},
    {V1_0, "lessons", 0},
    {V1_0, "gen", 0},
    {V1_0, "check", 0},
    {V1_0, "grade", 0},
    {V1_0, "usage", 0},
    {V1_0, "export", NEEDS_EXPORT},
    {V1_0, "saved", 0},
    {V1_1, "solve", 0},
    {V1_1, "frames", 0},
    {V1_1, "forms", 0},
    {V1_1, "dot", NEEDS_GRAPHVIZ},
    {V1_1, "gen", 0},
    {V1_1, "watch", 0},
    {V1_1, "check", 0},
    {V1_1, "grade", NEEDS_CC},
    {V1_1, "mark", NEEDS_CC},
    {V1_1, "mark-python", NEEDS_PYTHON},
    {V1_1, "sheets", 0},
    {V1_1, "archives", NEEDS_ARCHIVE},
    {V1_1, "export", NEEDS_EXPORT | NEEDS_CC},
    {V1_1, "saved", 0},
};

static const struct recovery {
    const char *release, *name, *title;
} recoveries[] = {
    {V1_0, "unsaved-lost-0omf2q.txt", "Your turn"},
    {V1_1, "unsaved-lost-yesolg.path", "Round the pillars"},
    {V1_1, "unsaved-lost-bfokuo.graph", "An estimate that is too high"},
};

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

static void skip_unless_met(unsigned needs) {
    if (needs & NEEDS_EXPORT && !CAN_EXPORT)
        skip("built without export");
    if (needs & NEEDS_GRAPHVIZ && !HAS_GRAPHVIZ)
        skip("built without Graphviz");
    if (needs & NEEDS_ARCHIVE && !HAS_ARCHIVE)
        skip("this build has no libarchive");
    if (needs & NEEDS_CC)
        need_program("cc");
    if (needs & NEEDS_PYTHON)
        need_program(python());
}

static void set_up_folder(const char *release) {
    const struct outcome copied =
        RUN_SHELL(format("cp -R '%s/%s/inputs/.' . && chmod -R u+w . && mkdir bin && "
                         "ln -s \"$0\" bin/towerviz",
                         RELEASED, release));
    ck_assert_int_eq(copied.status, 0);
    if (python()[0] == '/')
        ck_assert_int_eq(symlink(python(), "bin/python3"), 0);
    setenv("PATH", format("%s/bin:%s", (char *)keep(realpath(".", NULL)), getenv("PATH")), 1);
    setenv("LC_ALL", "C.UTF-8", 1);
}

START_TEST(commands_give_what_the_release_gave) {
    const struct transcript *transcript = &transcripts[_i];
    const char *name = format("%s/%s", transcript->release, transcript->name);
    skip_unless_met(transcript->needs);
    set_up_folder(transcript->release);
    char *rest = (char *)read_file(format("%s/%s.txt", RELEASED, name));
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
    const struct recovery *recovery = &recoveries[_i];
    set_up_folder(recovery->release);
    const struct outcome copied = RUN_SHELL(
        format("mkdir -p .state/towerviz && cp saved/%s* .state/towerviz", recovery->name));
    ck_assert_int_eq(copied.status, 0);
    screen_start(250, 24, (const char *const[]){TOWERVIZ, JEDI, NULL});
    see(recovery->name);
    quit();
    START(TOWERVIZ, format(".state/towerviz/%s", recovery->name));
    see(recovery->title);
    quit();
}
END_TEST

void add_released_tests(TCase *tests) {
    ADD_LOOP(tests, commands_give_what_the_release_gave, transcripts);
    ADD_LOOP(tests, a_recovery_file_of_the_release_is_found_and_opens, recoveries);
}
