/* The lesson of maps/course/plan.md, key by key. */
#include "suites.h"
#include "support/screen.h"

static const char *const course = MAPS "/course";

static void page_down(int times, const char *expected) {
    while (times-- > 0)
        press(VTERM_KEY_PAGEDOWN);
    see(expected);
}

START_TEST(the_lesson_plan) {
    START(TOWERVIZ, course);
    see("What shape");
    page_down(2, "Tick 2: 8 cells");
    page_down(4, "02-distance.txt");
    see("Distances");
    see("Each number is the tick");
    ASSERT_LACKS(screen_text(), "mode:");
    page_down(7, "‹7›");
    type("d");
    see("Parents");
    page_down(5, "03-the-queue.txt");
    page_down(2, "1,0 │ 0,2");
    page_down(7, "04-two-towers.txt");
    type("[[[ul");
    press(VTERM_KEY_END);
    see("after 123 steps, on a map of only 35 cells");
    type("]]]");
    see("04-two-towers.txt");
    page_down(3, "tick 3/3");
    page_down(1, "05-predict.txt");
    see("Before each tick");
    page_down(8, "tick 4/4");
    page_down(1, "06-same-id.txt");
    page_down(3, "Two towers named A");
    page_down(1, "07-ties-spread.txt");
    page_down(9, "tick 9/9");
    type("i");
    see("3,2: + at tick 5");
    see("inherits the tie from its neighbour 3,1");
    press(VTERM_KEY_ESCAPE);
    see("q quit");
    page_down(1, "08-sealed-room.txt");
    page_down(5, "sealed off");
    page_down(1, "09-first-wins.txt");
    see("so far the two");
    page_down(4, "tick 4/4");
    page_down(1, "10-tie-forgets.txt");
    page_down(3, "First wrong at tick 3");
    page_down(4, "11-stack.txt");
    page_down(8, "8 differ");
    page_down(1, "Ends with 4 ties, 0 sealed");
    press(VTERM_KEY_END);
    page_down(1, "This is the last map");
    quit();
}
END_TEST

START_TEST(page_up_goes_back_to_the_end_of_the_map_before) {
    START(TOWERVIZ, course);
    see("tick 0/5");
    press(VTERM_KEY_PAGEUP);
    see("This is the first map");
    type("]");
    see("02-distance.txt");
    press(VTERM_KEY_PAGEUP);
    see("tick 5/5");
    press(VTERM_KEY_RIGHT);
    see("02-distance.txt");
    press(VTERM_KEY_LEFT);
    press(VTERM_KEY_LEFT);
    see("tick 4/5");
    quit();
}
END_TEST

START_TEST(notes_that_name_no_mode_get_a_warning) {
    START(TOWERVIZ, write_file("m.txt", "2\n1\nA.\n---\nTitle\nmode: quue\n"));
    see("there is no mode called 'quue'");
    quit();
}
END_TEST

START_TEST(with_no_file_the_lectures_come_first_and_open_whole) {
    START(TOWERVIZ);
    see("› Lecture 1: towers");
    press(VTERM_KEY_DOWN);
    press(VTERM_KEY_ENTER);
    see("01-a-maze.path");
    page_down(7, "02-the-same-maze.graph");
    quit();
}
END_TEST

void add_course_tests(TCase *tests) {
    tcase_add_test(tests, with_no_file_the_lectures_come_first_and_open_whole);
    tcase_add_test(tests, the_lesson_plan);
    tcase_add_test(tests, page_up_goes_back_to_the_end_of_the_map_before);
    tcase_add_test(tests, notes_that_name_no_mode_get_a_warning);
}
