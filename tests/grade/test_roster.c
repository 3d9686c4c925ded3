/* Rosters, and the maps and marks that are made from them. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/grade/roster.h"

/* Each student as `name=id;`, or the error with its line. */
static const char *people_in(const char *text) {
    struct input input;
    struct roster roster = {0};
    struct error error;
    const char *said = "";
    if (!input_open_text(&input, span_of(text), &error) || !roster_read(&roster, &input, &error))
        said = format("%zu: %s", error.line, error.message.text);
    else
        for (size_t i = 0; i < roster.count; i++)
            said = format("%s%s=%s;", said, roster.people[i].name, roster.people[i].id);
    roster_finish(&roster);
    input_close(&input);
    return said;
}

static const char *const rosters[][2] = {
    {"\xEF\xBB\xBFJose\xCC\x81  Ruiz \r\n\r\nLovelace, Ada\r\n# gone\r\n",
     "José Ruiz=;Lovelace, Ada=;"},
    {"Name\n\"Lovelace, Ada\",,\nKing, Martin, Jr.\n,,\n", "Lovelace, Ada=;King, Martin, Jr.=;"},
    {"Student,ID,SIS User ID,SIS Login ID,Section,Towers (77)\n,,,,,Manual Posting\n"
     "    Points Possible,,,,,100.00\n\"Lovelace, Ada\",101,s9,al,A,\n\"Lovelace, "
     "Ada\",101,s9,al,B,\n"
     "\"Student, Test\",999,,abc,A,\n",
     "Lovelace, Ada=101;"},
    {"Identifier,\"Full name\",Status,\"Feedback comments\"\n"
     "\"Participant 7\",\"Zoë \"\"Z\"\" Li\",Submitted,\"two\nlines\"\n\"Participant 8\",Bo,,\n",
     "Zoë \"Z\" Li=7;Bo=8;"},
    {"Class 7b\n\nFirst name;Last name;ID number;Email address\nAda;Lovelace;s9;a@example.org\n",
     "Ada Lovelace=;"},
    {"\"identifier\",\"github_username\",\"github_id\",\"name\"\n\"Ada "
     "L\",\"ada-l\",\"5\",\"x\"\n\"Bo\",\"\",\"\",\"\"\n",
     "Ada L=ada-l;Bo=;"},
    {"```csv\nName,ID\nAda,101.0\nTotal,101\n```\n", "Ada=101;"},
    {"Name\tVorname\nLovelace\tAda\n", "Ada Lovelace=;"},
    {"A\x1B[2J\n", "A?[2J=;"},
    {"Ada\nBo,102\n", "2: this row has several columns; give the columns titles in the first row, "
                      "such as Name and ID"},
    {"Name,ID\nLovelace, Ada,101\n", "2: this row has more cells than there are titles; put a name "
                                     "that has ',' in it between quotes"},
    {"Name,ID\nAda,1\n\"Bo,2\nCy,3\n", "3: a quote opens in this row and never closes"},
    {"Name,ID\nAda,1\nBo,1\n", "3: Bo has the ID 1, which is that of Ada"},
    {"Name,ID\n", "0: there is no student in this roster"},
};

START_TEST(a_roster_gives_its_students_or_says_why_not) {
    ck_assert_str_eq(people_in(rosters[_i][0]), rosters[_i][1]);
}
END_TEST

START_TEST(a_roster_in_a_windows_code_page_is_refused_with_the_cure) {
    write_file("r.csv", "Ada\nJos\xE9\n");
    assert_refused(
        RUN("gen", "rooms", "--roster", "r.csv", "-o", "sheets"),
        "r.csv:2:4: this text is not UTF-8; save it as UTF-8 (in Excel: Save As, CSV UTF-8)");
}
END_TEST

START_TEST(every_student_gets_a_file_inside_the_folder) {
    write_file("r", "Name,ID\n../x,1\nAnn Lee,2\nann lee,3\nBo,\nBo,\n-rf,\n");
    ck_assert_int_eq(RUN("gen", "open", "--roster", "r", "-o", "sheets").status, 0);
    ck_assert_str_eq(RUN_SHELL("LC_ALL=C ls sheets").out,
                     "Ann Lee (2).txt\nBo (5).txt\nBo.txt\n_._x.txt\n_rf.txt\nann lee (3).txt\n");
    ASSERT_CONTAINS(read_file("sheets/Ann Lee (2).txt"), "\nAnn Lee (2)\n");
}
END_TEST

START_TEST(the_maps_differ_but_have_about_as_many_ties) {
    const char *names = "";
    for (int i = 0; i < 12; i++)
        names = format("%sS%d\n", names, i);
    write_file("r", names);
    ck_assert_int_eq(
        RUN("gen", "rooms", "--towers", "4", "--exposes", "same-id", "--roster", "r", "-o", "a")
            .status,
        0);
    int least = 100;
    int most = 0;
    const char *seen = "";
    for (int i = 0; i < 12; i++) {
        const char *rows = RUN("solve", format("a/S%d.txt", i)).out;
        ASSERT_LACKS(seen, rows);
        seen = format("%s%s", seen, rows);
        int ties = 0;
        for (const char *at = rows; *at; at++)
            ties += *at == '+';
        least = min_int(least, ties);
        most = max_int(most, ties);
    }
    ck_assert_int_gt(least, 0);
    ck_assert_int_le(most - least, max_int(2, most / 5));
    write_file("r", "New\nS3\n");
    RUN("gen", "rooms", "--towers", "4", "--exposes", "same-id", "--roster", "r", "-o", "b");
    ck_assert_str_eq(read_file("b/S3.txt"), read_file("a/S3.txt"));
}
END_TEST

START_TEST(sheets_that_were_handed_out_are_not_replaced) {
    write_file("r", "Bo\n");
    ck_assert_int_eq(RUN("gen", "rooms", "--roster", "r", "-o", "a").status, 0);
    const char *sheet = read_file("a/Bo.txt");
    write_file("r", "Ada\nBo\n");
    assert_refused(RUN("gen", "rooms", "--seed", "2", "--roster", "r", "-o", "a"), "a/Bo.txt");
    ck_assert_str_eq(RUN_SHELL("ls a").out, "Bo.txt\n");
    ck_assert_int_eq(RUN("gen", "rooms", "--roster", "r", "-o", "a").status, 0);
    ck_assert_str_eq(RUN_SHELL("ls a").out, "Ada.txt\nBo.txt\n");
    ck_assert_str_eq(read_file("a/Bo.txt"), sheet);
}
END_TEST

START_TEST(typed_answers_are_held_against_each_students_own_sheet) {
    RUN_SHELL("mkdir sheets typed");
    write_file("sheets/Zoë Li.txt", "5\n1\nA...B\n");
    write_file("sheets/Bo.txt", "5\n1\nB...A\n");
    write_file("sheets/Cy.txt", "3\n1\nA..\n");
    write_file("sheets/Di.txt", "3\n1\nA..\n");
    write_file("sheets/Ed.txt", "3\n1\nA..\n");
    write_file("typed/lizoe_LATE_7_70_answer.txt", "AA+BB\r\n");
    write_file("typed/Bo.txt", "BBBAA\n");
    write_file("typed/Cy.txt", "A..\n");
    write_file("typed/Di.txt", "\xFF\xFE");
    write_file("typed/Nobody.txt", "AAA\n");
    const struct outcome outcome = RUN("mark", "typed", "--sheets", "sheets", "-o", "out");
    ck_assert_int_eq(outcome.status, 1);
    const char *marks = read_file("out/marks.csv");
    ASSERT_CONTAINS(marks, "\n\"Zoë Li\",\"7\",100,right,,yes\n");
    ASSERT_CONTAINS(marks, "\n\"Bo\",,66,wrong answer,\"first-wins");
    ASSERT_CONTAINS(marks, "\n\"Cy\",,0,wrong answer,");
    ASSERT_CONTAINS(marks, "\n\"Di\",,,not graded,,\n\"Ed\",,,unmatched,,\n");
    ASSERT_CONTAINS(outcome.out, "Nobody.txt matches nobody");
    ASSERT_CONTAINS(outcome.out, "Di: Di.txt:1:1: this text is not UTF-8");
}
END_TEST

void add_roster_tests(TCase *tests) {
    ADD_LOOP(tests, a_roster_gives_its_students_or_says_why_not, rosters);
    tcase_add_test(tests, a_roster_in_a_windows_code_page_is_refused_with_the_cure);
    tcase_add_test(tests, every_student_gets_a_file_inside_the_folder);
    tcase_add_test(tests, the_maps_differ_but_have_about_as_many_ties);
    tcase_add_test(tests, sheets_that_were_handed_out_are_not_replaced);
    tcase_add_test(tests, typed_answers_are_held_against_each_students_own_sheet);
}
