#include "suites.h"
void add_homework_tests(TCase *tests) {
    (void)tests;
}
