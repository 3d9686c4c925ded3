/* The steps that a student taps in Predict: changing earlier ones, and undoing. */
#include "suites.h"
#include "support/player.h"
#include "towerviz/modes/traced.h"
#include "towerviz/player/window.h"

#include <ctype.h>

static struct player *player;

static void begin(const char *search, const struct mode_type *type, const char *written) {
    player = open_text("q.graph", format("# Square\n# search: %s\nstart A\nA -- B 1\nB -- C 2\n"
                                         "C -- D 3\nA -- D 9\n",
                                         search));
    ck_assert(player_enter(player, type, written));
}

static const char *work(void) {
    const struct mode *mode = player_status(player).mode;
    struct written text;
    ck_assert(written_open(&text, &(struct error){0}));
    mode->type->write_work(mode, text.file);
    return keep(written_close(&text, &(struct error){0}));
}

/* A capital is a tap on that node, a digit is its value, < and > step, and z undoes. */
static void tap(const char *script) {
    for (; *script; script++) {
        if (isupper((unsigned char)*script))
            click_at(where_is_node(format("%c", *script)));
        else if (strchr("<>", *script))
            key(*script == '<' ? KEY_PAGE_UP : KEY_PAGE_DOWN);
        else
            keys(format(*script == 'z' ? "%c" : "%c\r", *script));
    }
}

#define COSTS "A: B 1, D 8\nB: C 3\nC: D 6\n"
#define TIMES "A: 1/8\nB: 2/3\nD: 4/7\nC: 5/6\n"

static const struct {
    const char *search, *before, *script, *after;
} changes[] = {
    {"dijkstra", COSTS, "<<<<<D9", "A: B 1, D 9\nB: C 3\nC: D 6\n"},
    {"dijkstra", COSTS, "<<<<<<AD9", "A: B 1, D 9\nB: C 3\nC: D 6\n"},
    {"dijkstra", COSTS, "<<<<<D9zB2", "A: B 2, D 8\nB: C 3\nC: D 6\n"},
    {"dijkstra", COSTS, "<<<<DC7", "A: B 1, D 8\nD: C 7\nB: C 3\nC: D 6\n"},
    {"dijkstra", COSTS, "<<<B", "A: B 1, D 8\nC: D 6\n"},
    {"dijkstra", COSTS, "<<<BD", "A: B 1, D 8\nD:\nC: D 6\n"},
    {"dijkstra", COSTS, "z", "A: B 1, D 8\nB: C 3\nC:\n"},
    {"dijkstra", COSTS, "zD5", "A: B 1, D 8\nB: C 3\nC: D 5\n"},
    {"dijkstra", COSTS, "zzz", "A: B 1, D 8\nB:\n"},
    {"dijkstra", "A: B 1\n", "zzzz", ""},
    {"bellman-ford", "pass 1: B 1\npass 2: C 3\n", "<<<<D9", "pass 1: B 1, D 9\npass 2: C 3\n"},
    {"kruskal", "A - B:\nC - D:\n", "<<BC", "A - B:\nB - C:\nC - D:\n"},
    {"kruskal", "A - D:\nC - D:\n", "<<<<DA", "C - D:\n"},
    {"ids", "A:\nB:\nD:\n", "<<<<A", "A:\nA:\nB:\nD:\n"},
    {"dfs", "", "ABBDCCDA", TIMES},
    {"dfs", TIMES, "<<<<BC", "A: 1/7\nB: 2\nC: 3/5\nD: 4/6\n"},
    {"dfs", TIMES, "<<<<BCDCACBA", "A: 1/8\nB: 2/7\nC: 3/6\nD: 4/5\n"},
    {"dfs", TIMES, "zzzz", "A: 1\nB: 2/3\nD: 4\n"},
    {"kosaraju", TIMES, "AD", TIMES "A:\nD:\n"},
};

START_TEST(a_change_to_one_step_keeps_the_others) {
    begin(changes[_i].search, &homework_mode, changes[_i].before);
    tap(changes[_i].script);
    ck_assert_str_eq(work(), changes[_i].after);
}
END_TEST

START_TEST(later_steps_stay_in_sight) {
    begin("dijkstra", &homework_mode, COSTS);
    tap("<<<<<");
    ASSERT_SHOWS("C: D 6");
}
END_TEST

START_TEST(compare_tells_of_the_step_that_it_shows) {
    begin("dijkstra", &predict_mode, "");
    tap("AB1D8>BC3>");
    ASSERT_SHOWS("Step 2 is right");
    keys("R");
    ASSERT_SHOWS("Step 1 is wrong");
}
END_TEST

void add_predict_tests(TCase *tests) {
    ADD_LOOP(tests, a_change_to_one_step_keeps_the_others, changes);
    tcase_add_test(tests, later_steps_stay_in_sight);
    tcase_add_test(tests, compare_tells_of_the_step_that_it_shows);
}
