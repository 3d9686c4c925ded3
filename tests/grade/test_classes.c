/* Whole classes as the platforms deliver them, from the download to the file for the import. */
#include "grade/class.h"
#include "needs.h"
#include "suites.h"
#include "towerviz/base/files.h"

#define CLASSES SOURCE "/tests/grade/classes"

static const struct {
    const char *arguments, *file, *columns, *rows;
} classes[] = {
    {"moodle.zip --roster moodle.csv", "gradebook.csv", "1,6",
     "Participant 7,10\nParticipant 8,0\nParticipant 9,\nParticipant 10,\n"},
    {"moodle-groups.zip --roster moodle.csv", "gradebook.csv", "5,6",
     "Red,0\nRed,0\nBlue,10\nBlue,10\n"},
    {"moodle-anonymous.zip --roster moodle-anonymous.csv", "gradebook.csv", "1,3",
     "Participant 7,10\nParticipant 8,0\n"},
    {"canvas-groups.zip --roster canvas.csv", "gradebook.csv", "3,7", "\n101,10\n102,\n103,10\n"},
    {"canvas-anonymous.zip --roster canvas.csv", "marks.csv", "2,3,6",
     " Ada\",\"101\",\n Alan\",\"102\",\n Grace\",\"103\",\n"
     "\"k2PpA\",100,yes\n\"Qw9Lk\",0,\n\"aB3xZ\",100,\n"},
    {"canvas-anonymous.zip --roster canvas.csv", "gradebook.csv", "3,7", "\n101,\n102,\n103,\n"},
    {"canvas-text-entries.zip --roster canvas.csv", "marks.csv", "3-5",
     "\"101\",100,right\n\"102\",,not graded\n\"103\",,not graded\n"},
    {"canvas-two-files.zip", "marks.csv", "2-4", "\"102\",100,right\n"},
    {"bad-name.zip", "marks.csv", "2,3", "\"101\",100\n\"102\",100\n"},
    {"helper-file", "marks.csv", "1,3", "\"ada\",100\n"},
    {"linear-python --lesson graph", "marks.csv", "3", "100\n100\n100\n"},
    {"typed-grids/answers --sheets typed-grids/sheets", "marks.csv", "3",
     "100\n100\n100\n100\n100\n"},
};

START_TEST(a_class_gets_its_marks) {
    need_sandbox();
    if (!HAS_ARCHIVE)
        skip("this build has no libarchive");
    const struct outcome outcome =
        RUN_SHELL(format("out=$PWD/out; cd '" CLASSES "'; \"$0\" mark %s -o \"$out\" >&2; "
                         "sed 1d \"$out/%s\" | cut -d, -f%s",
                         classes[_i].arguments, classes[_i].file, classes[_i].columns));
    ck_assert_msg(strcmp(outcome.out, classes[_i].rows) == 0, "%s%s", outcome.out, outcome.err);
}
END_TEST

START_TEST(a_program_typed_into_the_platform_is_run) {
    if (!HAS_ARCHIVE)
        skip("this build has no libxml2");
    RUN_SHELL("mkdir subs cases; echo 1 >cases/a.in; echo True >cases/a.out");
    write_file("subs/ada_1_text.html", "<h1>HW: Ada</h1><div><p>import sys</p><p>if input():<br>"
                                       "&nbsp;&nbsp;print(1 &lt; 2)</p></div>");
    RUN("mark", "subs", "--cases", "cases", "-o", "out", "--no-sandbox", "--run", "python3 {}");
    ASSERT_CONTAINS(read_file("out/marks.csv"), "\"ada\",\"1\",100,right");
}
END_TEST

#define CANVAS                                                                                     \
    "Student,ID,SIS Login ID,Section,Quiz (5),HW 1 (77),Final Score\n"                             \
    "    Points Possible,,,,20.00,7.50,(read only)\n"                                              \
    "Ada,1,a,A,19,,90\nBo,2,b,A,3,1,10\nCy,3,c,A,,2.5,\nDi,4,d,A,,,\n"
#define MOODLE "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n"

/* Ada gets 100 and Bo 50; anyone else hands in nothing. */
static const struct {
    const char *roster, *options, *expected;
} gradebooks[] = {
    {CANVAS, "--column 'hw 1'",
     "Student,ID,SIS Login ID,Section,HW 1 (77)\nPoints Possible,,,,7.5\n"
     "Ada,1,a,A,7.5\nBo,2,b,A,3.75\nCy,3,c,A,2.5\nDi,4,d,A,0\n"},
    {CANVAS, "--column New --out-of 4",
     "Student,ID,SIS Login ID,Section,New\nPoints Possible,,,,4\n"
     "Ada,1,a,A,4\nBo,2,b,A,2\nCy,3,c,A,0\nDi,4,d,A,0\n"},
    {MOODLE "Participant 1,Ada,,\"5,00\",-,\"- see \"\"me\"\"\"\nParticipant 2,Bo,,\"5,00\",-,\n",
     "",
     BYTE_ORDER_MARK MOODLE "Participant 1,Ada,5,\"5,00\",-,\"- see \"\"me\"\"\"\n"
                            "Participant 2,Bo,\"2,5\",\"5,00\",-,\n"},
    {"Name;Note\nAda;=1+1\nBo;\n", "--out-of 30",
     BYTE_ORDER_MARK "Name,Note,Points\nAda,'=1+1,30\nBo,,15\n"},
};

static struct outcome mark_two(const char *roster, const char *options) {
    RUN_SHELL("mkdir subs sheets; for n in Ada Bo Cy Di; do echo A.. >sheets/$n.txt; done; "
              "echo AAA >subs/Ada.txt; echo AA. >subs/Bo.txt");
    write_file("roster.csv", roster);
    return RUN_SHELL(
        format("\"$0\" mark subs --sheets sheets --roster roster.csv -o out %s", options));
}

START_TEST(the_gradebook_has_the_assignments_scale) {
    mark_two(gradebooks[_i].roster, gradebooks[_i].options);
    ck_assert_str_eq(read_file("out/gradebook.csv"), gradebooks[_i].expected);
}
END_TEST

START_TEST(an_assignment_is_never_picked_by_a_guess) {
    assert_refused(mark_two(CANVAS, "--column HW"), "'Quiz (5)', 'HW 1 (77)'");
    assert_refused(mark_two(CANVAS, "--column Quiz --out-of 10"), "maximum is 20");
    assert_refused(mark_two("Ada\nBo\n", "--out-of 10"), "a table with titles");
    ASSERT_CONTAINS(mark_two(CANVAS, "").out, "pick the assignment with --column");
    ck_assert(!file_stamp("out/gradebook.csv").exists);
}
END_TEST

void add_classes_tests(TCase *tests) {
    ADD_LOOP(tests, a_class_gets_its_marks, classes);
    tcase_add_test(tests, a_program_typed_into_the_platform_is_run);
    ADD_LOOP(tests, the_gradebook_has_the_assignments_scale, gradebooks);
    tcase_add_test(tests, an_assignment_is_never_picked_by_a_guess);
}
