/* Gives each lecture from the plan in its folder, with a clicker at 80x24. */
#include "suites.h"
#include "support/player.h"

static const struct {
    const char *folder;
    int maps; /* that have a row in the page's tables; one more is for the students */
} lectures[] = {
    {"course", 11},      {"bfs-on-graphs", 13},     {"beyond-bfs", 12},
    {"depth-first", 12}, {"trees-and-puzzles", 11},
};

static void page_down(int times) {
    while (times-- > 0)
        key(KEY_PAGE_DOWN);
}

static void assert_map_is_open(int number) {
    const char *start = format("%02d-", number);
    ck_assert_msg(strncmp(drawn_text() + strspn(drawn_text(), " "), start, strlen(start)) == 0,
                  "not map %d:\n%s", number, drawn_text());
}

/* A row is: | map | question | steps | what they see, with `quotations` | then | */
START_TEST(the_counts_and_the_quotations_of_the_plan_hold) {
    struct player *player = open_path(format(MAPS "/%s", lectures[_i].folder));
    char *page = (char *)read_file(format(MAPS "/%s/plan.md", lectures[_i].folder));
    int map = 1;
    for (char *row; (row = strsep(&page, "\n"));) {
        char *fields[6] = {0};
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            fields[i] = strsep(&row, "|");
        if (!fields[5] || strtol(fields[1], NULL, 10) == 0)
            continue;
        ck_assert_int_eq(strtol(fields[1], NULL, 10), map);
        ASSERT_SHOWS(format("%.10s", player_problem(player)->notes));
        page_down((int)strtol(fields[3], NULL, 10));
        for (char *quotation; strsep(&fields[4], "`") && (quotation = strsep(&fields[4], "`"));)
            ASSERT_CONTAINS(format("%s\n%s", player_sentence(player).text, drawn_text()),
                            quotation);
        page_down((int)strtol(fields[5], NULL, 10) - 1);
        assert_map_is_open(map);
        page_down(1);
        assert_map_is_open(++map);
    }
    ck_assert_int_eq(map, lectures[_i].maps + 1);
    ASSERT_SHOWS("Editor");
}
END_TEST

void add_lectures_tests(TCase *tests) {
    ADD_LOOP(tests, the_counts_and_the_quotations_of_the_plan_hold, lectures);
}
