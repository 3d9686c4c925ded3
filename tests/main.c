/* Runs every suite, or the one that CK_RUN_SUITE names. With --list, it only names them. */
#include "suites.h"
#include "support/support.h"

static void add_suite(SRunner *runner, const char *name, void (*add_tests)(TCase *)) {
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, 120);
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    add_tests(tests);
    suite_add_tcase(suite, tests);
    srunner_add_suite(runner, suite);
}

/* Prints each test that did not pass, and returns how many of them were skipped. */
static int report(SRunner *runner) {
    TestResult **results = srunner_failures(runner);
    int skipped = 0;
    for (int i = 0; i < srunner_ntests_failed(runner); i++) {
        TestResult *result = results[i];
        if (strncmp(tr_msg(result), SKIPPED, strlen(SKIPPED)) == 0) {
            skipped++;
            printf("%s: %s\n", tr_tcname(result), tr_msg(result));
        }
    }
    if (skipped < srunner_ntests_failed(runner))
        srunner_print(runner, CK_NORMAL);
    free(results);
    return skipped;
}

int main(int argc, char **argv) {
#define NAME_SUITE(name) #name "\n"
    if (argc > 1 && strcmp(argv[1], "--list") == 0)
        return fputs(FOR_EACH_SUITE(NAME_SUITE), stdout) < 0;
    check_set_max_msg_size(1 << 16);
    SRunner *runner = srunner_create(NULL);
#define ADD_SUITE(name) add_suite(runner, #name, add_##name##_tests);
    FOR_EACH_SUITE(ADD_SUITE)
    srunner_run_all(runner, CK_SILENT);
    const int run = srunner_ntests_run(runner);
    const int unpassed = srunner_ntests_failed(runner);
    const int skipped = report(runner);
    srunner_free(runner);
    printf("%d passed, %d failed", run - unpassed, unpassed - skipped);
    printf(skipped > 0 ? ", %d skipped\n" : "\n", skipped);
    return run > 0 && unpassed == skipped ? EXIT_SUCCESS : EXIT_FAILURE;
}
