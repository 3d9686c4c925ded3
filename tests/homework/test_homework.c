/* Homework by hand, from the teacher's file to the marks. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/homework/homework.h"

#define WEEK "# Week 5\nseed spring\nask bfs 6\nask dijkstra 6 points 20\nask kruskal 6\n"
#define MARIA "de la Cruz, María José"
#define ISIL "Yılmaz, Işıl"
#define CLASS                                                                                      \
    "Student,ID,SIS User ID,SIS Login ID,Section,Week 5 (77)\n    Points Possible,,,,,20\n"        \
    "\"" MARIA "\",1,,,A,\n\"" ISIL "\",2,,,A,\n\"王, 芳\",3,,,A,\n\"Lee, Amy\",4,,,A,\n"

static void set_homework(void) {
    write_file("w.homework", WEEK);
    const struct outcome outcome =
        RUN("gen", "w.homework", "--roster", write_file("r.csv", CLASS), "-o", "sheets");
    ck_assert_str_eq(outcome.out, "4 sheets, with 3 questions each\n");
    ck_assert_str_eq(outcome.err, "");
    RUN_SHELL("mkdir in");
}

/* In the text, a digit after `@` stands for the right steps of that question. */
static const char *typed_for(const char *folder, const char *text) {
    const char *answer = "";
    for (const char *at; (at = strchr(text, '@')); text = at + 2)
        answer = format("%s%.*s%s", answer, (int)(at - text), text,
                        RUN("steps", format("%s/%c.graph", folder, at[1])).out);
    return format("%s%s", answer, text);
}

static const char *mark(void) {
    return RUN("mark", "in", "--sheets", "w.homework", "--roster", "r.csv", "-o", "out").out;
}

static const struct {
    const char *text, *complaint;
} faulty[] = {
    {"seed spring\n", "it asks nothing"},
    {"\nask khan 8\n", "w.homework:2: 'khan' means nothing here"},
    {"ask khan 8\n", " kahn "},
    {"ask bfs 5\n", "a graph has 6 to 16 nodes"},
    {"ask bfs 3x3\n", "a map's sides are 4 to 16"},
    {"ask bfs 8 points 0\n", "points are a whole number"},
    {"ask towers 8\n", "that of a map is WxH"},
    {"ask 8\n", "ask takes one search"},
    {"ask dijkstra absent.graph\n", "absent.graph"},
    {"question bfs\n", "a line is 'ask ...'"},
};

START_TEST(a_faulty_file_is_refused_with_its_cause) {
    assert_refused(RUN("gen", write_file("w.homework", faulty[_i].text), "--roster",
                       write_file("r.csv", CLASS), "-o", "sheets"),
                   faulty[_i].complaint);
}
END_TEST

START_TEST(settings_hold_for_the_questions_below_them) {
    struct homework homework = {0};
    struct error error;
    ck_assert(homework_read(&homework,
                            span_of("# Week 5\r\nask BFS # easy\r\npoints 5\norder name\n"
                                    "ask A* 7 directed\nask dfs 6x5 points 30\nask towers\n"),
                            NULL, &error));
    const struct ask *asks = homework.asks;
    ck_assert_str_eq(homework.title.text, "Week 5");
    ck_assert(homework.count == 4 && asks[0].points == 10 && asks[1].points == 5);
    ck_assert(asks[2].points == 30 && asks[2].kind == ON_MAZE && asks[3].kind == ON_TOWERS);
    ck_assert(asks[0].practice.conventions.order == ANY_ORDER && asks[0].practice.nodes == 8);
    ck_assert(asks[1].practice.conventions.order == NAME_ORDER && asks[1].practice.is_directed);
    homework_finish(&homework);
}
END_TEST

/* A page that is out with a class is marked by whatever release the teacher has by then. So these
 * hashes of a student's questions may never change. */
static const struct {
    const char *ask, *hash;
} pinned[] = {
    {"bfs 8", "d74a6979b05c3cf6"},
    {"dfs 8", "ba81eaa324600fa4"},
    {"dijkstra 8", "871894f1aa742fde"},
    {"dijkstra 7 goal directed", "9030423a0e866944"},
    {"astar 7 directed", "4af23f8ef2d2a9bd"},
    {"greedy 7", "a4cd2779d8b5d0ad"},
    {"bidirectional 8", "6fd0c68c30d63542"},
    {"bellman-ford 6", "64afcd44b21f25bb"},
    {"ids 6", "9a6968ab594cddac"},
    {"components 8", "1dba634e48035930"},
    {"bipartite 7", "fda49d7b85a842bb"},
    {"forest 7", "330379f6fb49a3cb"},
    {"cycle 7", "01332fb7596afddf"},
    {"topological 7", "fc7792f99eb2069c"},
    {"kahn 7", "563db221717b904b"},
    {"scc 7", "81513b8c101fe159"},
    {"prim 6", "e39116d187e0054a"},
    {"kruskal 6", "b2a007167fdc4a93"},
    {"bfs 16 order name", "8a654b74d9d59dc9"},
    {"dijkstra 6x5", "0f93bcf22bec9f11"},
    {"towers 8x8", "65a09b3c8ababffb"},
};

START_TEST(a_students_questions_never_change) {
    static const char *const spellings[] = {"Gödel, Kurt", "kurt GODEL"};
    struct homework homework = {0};
    struct error error;
    ck_assert(homework_read(&homework, span_of(format("seed spring\nask %s\n", pinned[_i].ask)),
                            NULL, &error));
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        struct sheet sheet = {0};
        ck_assert(sheet_make(&sheet, &homework, spellings[i], &error));
        const char *text = sheet.questions[0].text;
        const char *title = strstr(text, "Homework, question");
        const char *untitled = format("%.*s%s", (int)(title - text), text, strchr(title, '\n'));
        const char *hash = format("%016jx", (uintmax_t)span_hash(span_of(untitled)));
        ck_assert_msg(strcmp(hash, pinned[_i].hash) == 0, "{\"%s\", \"%s\"},\n%s", pinned[_i].ask,
                      hash, text);
        sheet_finish(&sheet);
    }
    homework_finish(&homework);
}
END_TEST

#define ALL "question 1\n@1question 2\n@2question 3\n@3"

static const struct {
    const char *answer;
    const char *points; /* empty if the mark is left to the teacher */
    const char *summary;
} handed_in[] = {
    {ALL, "100", "1  right"},
    {"student maria jose DE LA CRUZ\n" ALL, "100", "1  right"},
    {"student Maria de la Cruz\n" ALL, "100", "fits best the questions of '" MARIA "'"},
    {"Student name: María José de la Cruz (1)\n" ALL, "100",
     "the name 'María José de la Cruz (1)'"},
    {"Name: Amy Lee\n" ALL, "", "it has the name of another student"},
    {"Problem 1\n@1## Problem 2 (Dijkstra)\n@2Problem 3)\n@3", "100", "1  right"},
    {"Exercise 5\nQ1)\n@1Q2.\n@2Q3\n@3", "100", "1  right"},
    {"question 1\n@1question 2\nSkipped.\nquestion 3\n@3", "50", "1  slips-or-gaps"},
    {"question 1\n@1question 2\n@2", "75", "1  slips-or-gaps"},
    {"question 1\n@1question 2\nsee my photo\n", "", "question 2: no step is in it"},
    {"question 1\n@1qestion 2\n@2question 3\n@3", "", "this may be meant as 'question 2'"},
    {"question 1\n@1@2question 3\n@3", "", "it has no line 'question 2'"},
    {"@1question 2\n@2question 3\n@3", "", "it has no line 'question 1'"},
    {ALL "question 1\n", "", "question 1 comes twice"},
};

START_TEST(an_answer_is_marked_or_left_with_the_cause) {
    set_homework();
    write_file("in/delacruzmariajose_1_11_a.txt", typed_for("sheets/" MARIA, handed_in[_i].answer));
    ASSERT_CONTAINS(mark(), handed_in[_i].summary);
    ASSERT_CONTAINS(read_file("out/marks.csv"), format("\"1\",%s,", handed_in[_i].points));
}
END_TEST

START_TEST(the_page_may_have_had_a_shorter_name) {
    set_homework();
    RUN("gen", "w.homework", "--roster", write_file("typed.txt", "Maria de la Cruz\n"), "-o",
        "page");
    write_file("in/delacruzmariajose_1_11_a.txt",
               typed_for("page/Maria de la Cruz", "student Maria de la Cruz\n" ALL));
    ASSERT_CONTAINS(mark(), "fits best the questions of 'Maria de la Cruz'");
    ASSERT_CONTAINS(read_file("out/gradebook.csv"), ",1,,,A,20");
}
END_TEST

START_TEST(a_name_as_canvas_spells_it_is_no_group) {
    set_homework();
    write_file("in/yilmazisil_2_12_a.txt", typed_for("sheets/" ISIL, ALL));
    write_file("in/_3_13_a.txt", typed_for("sheets/王, 芳", ALL));
    ASSERT_CONTAINS(mark(), "2  right\n\nHanded in nothing:");
}
END_TEST

START_TEST(students_with_the_same_questions_are_named) {
    const struct outcome outcome =
        RUN("gen", write_file("w.homework", WEEK), "--roster",
            write_file("r.txt", "Amy Lee\nBo Ek\nMay Lee\n"), "-o", "sheets");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_CONTAINS(outcome.err, "'Amy Lee' and 'May Lee' have the same letters");
}
END_TEST

START_TEST(a_misconception_is_named_by_check_and_by_mark) {
    const char *graph = "sheets/Lee, Amy/2.graph";
    set_homework();
    const char *steps = RUN("steps", graph, "--mistake", "never-lowers").out;
    const struct outcome wrong = RUN("check", "--steps", graph, write_file("a.txt", steps));
    ck_assert_int_eq(wrong.status, 1);
    ASSERT_CONTAINS(wrong.out, "mistake: never-lowers\n");
    ck_assert_str_eq(
        RUN("check", "--steps", graph, write_file("a.txt", RUN("steps", graph).out)).out,
        "points: 100/100\n");
    assert_refused(RUN("check", "--steps", graph, write_file("a.txt", "A: (3,B)\n")), "a.txt:1: ");
    write_file("in/leeamy_4_14_a.txt", format("question 2\n%s", steps));
    ASSERT_CONTAINS(mark(), "towerviz --mistake never-lowers out/maps/never-lowers.graph");
    ASSERT_CONTAINS(read_file("out/feedback/Lee, Amy.txt"), wrong.out);
}
END_TEST

START_TEST(paper_has_each_students_questions_and_their_tasks) {
    if (!CAN_EXPORT || RUN_SHELL("command -v pdftotext").status != 0)
        skip("it needs export, and pdftotext");
    const struct outcome outcome = RUN("export", write_file("w.homework", WEEK "ask bipartite 6\n"),
                                       "--roster", write_file("r.txt", "Amy Lee\nBo Ek\n"),
                                       "--worksheet", "--key", "key.pdf", "-o", "w.pdf");
    ck_assert_int_eq(outcome.status, 0);
    const char *paper = RUN_SHELL("pdftotext w.pdf - | tr '\\n' ' '").out;
    ASSERT_CONTAINS(paper, "Week 5, question 1: Amy Lee");
    ASSERT_CONTAINS(paper, "Week 5, question 4: Bo Ek");
    ASSERT_CONTAINS(paper, "Give distances, not colours");
    RUN("gen", "w.homework", "--roster", "r.txt", "-o", "sheets");
    const char *values =
        RUN_SHELL("\"$0\" steps 'sheets/Bo Ek/2.graph' | sed -n '1s/A: //p' | tr -d '\\n'").out;
    ASSERT_CONTAINS(RUN_SHELL("pdftotext key.pdf -").out, values);
    ASSERT_LACKS(paper, values);
}
END_TEST

void add_homework_tests(TCase *tests) {
    ADD_LOOP(tests, a_faulty_file_is_refused_with_its_cause, faulty);
    tcase_add_test(tests, settings_hold_for_the_questions_below_them);
    ADD_LOOP(tests, a_students_questions_never_change, pinned);
    ADD_LOOP(tests, an_answer_is_marked_or_left_with_the_cause, handed_in);
    tcase_add_test(tests, the_page_may_have_had_a_shorter_name);
    tcase_add_test(tests, a_name_as_canvas_spells_it_is_no_group);
    tcase_add_test(tests, students_with_the_same_questions_are_named);
    tcase_add_test(tests, a_misconception_is_named_by_check_and_by_mark);
    tcase_add_test(tests, paper_has_each_students_questions_and_their_tasks);
}
