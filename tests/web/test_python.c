/* The page with Python in it. */
#include "scenario.h"
#include "suites.h"

#include <sys/stat.h>

static void need_python(void) {
    if (!CAN_EXPORT_PYTHON)
        skip("this build has no Python for the page, which needs the page's compiler and npm");
}

static const char *const scenarios[] = {"points_are_those_of_grade", "a_program_is_contained",
                                        "a_teachers_cases"};

START_TEST(a_student_tests_her_program_in_the_page) {
    need_python();
    run_in_browser("python.py", scenarios[_i]);
}
END_TEST

START_TEST(only_a_page_that_asks_for_python_has_it) {
    struct stat page;
    need_python();
    ck_assert_int_eq(RUN_SHELL("mkdir c; for i in $(seq 30); do yes '\"' | head -c 90000 >c/$i.in; "
                               "echo 1 >c/$i.out; done")
                         .status,
                     0);
    const struct outcome outcome =
        RUN("export", "--python", "--cases", "c", MAPS "/course", "-o", "x.html");
    ASSERT_CONTAINS(outcome.err, "large cases are left out");
    ck_assert_int_eq(stat("x.html", &page), 0);
    ck_assert_int_lt(page.st_size, 12000000);
    ck_assert_int_eq(RUN_SHELL("grep -q 'Mozilla Public License' x.html").status, 0);
    ck_assert_int_eq(RUN("export", JEDI, "-o", "x.html").status, 0);
    ck_assert_int_eq(RUN_SHELL("grep -qi 'pyodide\\|worker-src' x.html").status, 1);
    assert_refused(RUN("export", "--python", JEDI, "-o", "x.pdf"), "--python is for a .html");
    assert_refused(RUN("export", "--cases", "c", JEDI, "-o", "x.html"), "--cases goes with it");
}
END_TEST

void add_python_tests(TCase *tests) {
    tcase_set_timeout(tests, 600);
    ADD_LOOP(tests, a_student_tests_her_program_in_the_page, scenarios);
    tcase_add_test(tests, only_a_page_that_asks_for_python_has_it);
}
