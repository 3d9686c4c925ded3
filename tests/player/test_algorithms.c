/* Every algorithm has every mode, with nothing written for it in any of them. */
#include "suites.h"
#include "support/player.h"
#include "towerviz/algorithms/algorithms.h"

static const char *const problems[][2] = {
    {"g.graph",
     "start a\ngoal e\na -> b 2\na -> c 5\nb -> c 1\nc -> e 3\nd -> b 1\nf\nestimate a 1\n"},
    {"g.graph", "start a\na -- b 2\nb -- c 1\nc -- a 4\nc -- c\nd -- e\nd -- e 3\n"},
    {"g.graph", "start a\na -> b 1\nb -> a -2\n"},
    {"m.path", "3\n2\nS.3\n#.E\n"},
    {"p.puzzle", "jugs 1 2\ngoal 1 1\n"},
};

static void assert_sentence_is_whole(struct player *player) {
    const char *sentence = format("%s", player_sentence(player).text);
    ck_assert_msg(*sentence && !strpbrk(sentence, "{}") && !strstr(sentence, "nan") &&
                      !strstr(sentence, " ? ") && !strstr(sentence, "nothing has changed."),
                  "'%s' in:\n%s", sentence, drawn_text());
}

static void play_to_the_end(struct player *player) {
    key(KEY_TO_START);
    const char *last = "";
    for (int count = 0; count < 150 && strcmp(last, drawn_text()) != 0; count++) {
        last = drawn_text();
        assert_sentence_is_whole(player);
        key(KEY_PAGE_DOWN);
    }
}

START_TEST(every_mode_plays_to_its_end_in_whole_sentences) {
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        const struct read_options options = {.search = algorithms[_i], .was_edited = true};
        struct player *player = open_with((struct player_setup){.options = &options},
                                          write_file(problems[i][0], problems[i][1]));
        static const char *const modes[] = {"",      "u",   "u\t",           "i", "p\r", "m\r",
                                            "m\r\r", "A\r", ("c\r\r" ESCAPE)};
        key(KEY_ESCAPE);
        for (size_t mode = 0; mode < COUNT_OF(modes); mode++) {
            keys(modes[mode]);
            play_to_the_end(player);
            keys(ESCAPE ESCAPE);
        }
    }
}
END_TEST

START_TEST(a_convention_is_changed_in_the_player_and_stated) {
    struct player *player = open_text("g.graph", "start s\ns -- z\ns -- a\n");
    keys("c\r\r" ESCAPE);
    ASSERT_CONTAINS(player_sentence(player).text, "Neighbours go by name.");
    key(KEY_PAGE_DOWN);
    ASSERT_SHOWS("‹a› ‹z›");
}
END_TEST

START_TEST(a_star_shows_why_it_chooses) {
    open_text("g.graph",
              "# T\n# search: astar\nstart s\ngoal g\ns -- a 239\na -- g 200\nestimate a 176\n");
    key(KEY_PAGE_DOWN);
    ck_assert_str_eq(drawn_node("a")->node.detail, "415 = 239 + 176");
    ASSERT_SHOWS("a     239  176  415  s");
}
END_TEST

void add_algorithms_tests(TCase *tests) {
    int count = 0;
    while (algorithms[count])
        count++;
    tcase_add_loop_test(tests, every_mode_plays_to_its_end_in_whole_sentences, 0, count);
    tcase_add_test(tests, a_convention_is_changed_in_the_player_and_stated);
    tcase_add_test(tests, a_star_shows_why_it_chooses);
}
