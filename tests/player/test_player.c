/* The player without a terminal, so with a clock and a screen of the test's choosing. */
#include "suites.h"
#include "support/support.h"
#include "towerviz/player/player.h"

static struct scene scene;

static struct player *start_with(const char *const *path, struct player_host host,
                                 double (*clock)(void)) {
    static const struct read_options no_options;
    const struct player_setup setup = {
        .paths = path, .path_count = 1, .options = &no_options, .clock = clock};
    struct error error;
    struct player *player = player_new(&setup, &error);
    ck_assert(player_start(player, host, &error));
    return player;
}

static struct player *start(const char *const *path) {
    return start_with(path, (struct player_host){0}, NULL);
}

static bool shows(struct player *player, const char *text) {
    scene_reset(&scene, 80, 24);
    player_draw(player, &scene);
    for (size_t i = 0; i < scene.count; i++)
        if (scene.items[i].kind == ITEM_TEXT && strstr(scene.items[i].text.start, text))
            return true;
    return false;
}

static void key(struct player *player, int pressed) {
    player_handle(player, (struct event){.kind = EVENT_KEY, .key = (enum key)pressed});
}

static void keys(struct player *player, const char *typed) {
    for (; *typed; typed++)
        key(player, *typed);
}

/* The tiles of the map, which is the first grid on the screen. */
static const struct grid *map_grid(struct player *player) {
    shows(player, "");
    for (size_t i = 0;; i++)
        if (scene.items[i].kind == ITEM_GRID)
            return &scene.items[i].grid;
}

START_TEST(the_sentence_and_the_overlay_name_one_parent) {
    static const char *const arrows[] = {"↑", "↓", "←", "→"};
    static const struct point steps[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    struct random random = random_from_seed("parents");
    int compared = 0;
    for (int round = 0; round < 40; round++) {
        const char *path = write_file("m.txt", round ? random_map(&random, 7, 2) : "A.\n..\n");
        struct player *overlay = start(&path);
        struct player *why = start(&path);
        keys(overlay, "dd");
        key(overlay, KEY_TO_END);
        shows(why, "");
        keys(why, "i");
        const struct grid *grid = map_grid(overlay);
        for (int i = 0; i < grid->columns * grid->rows; i++) {
            const struct point at = {i % grid->columns, i / grid->columns};
            for (int press = 0; press < 14; press++)
                key(why, press % 2 ? KEY_ARROW_UP : KEY_ARROW_LEFT);
            for (int press = 0; press < at.x + at.y; press++)
                key(why, press < at.x ? KEY_ARROW_RIGHT : KEY_ARROW_DOWN);
            const struct phrase sentence = player_sentence(why);
            for (size_t way = 0; strstr(sentence.text, " reaches ") && way < 4; way++) {
                if (strcmp(grid_tile(grid, at)->label, arrows[way]) != 0)
                    continue;
                ASSERT_CONTAINS(sentence.text,
                                format("from %d,%d.", at.x + steps[way].x, at.y + steps[way].y));
                compared++;
            }
        }
        player_free(overlay);
        player_free(why);
    }
    ck_assert_int_gt(compared, 100);
}
END_TEST

START_TEST(right_owners_at_wrong_distances_are_not_called_right) {
    const char *path = write_file("m.txt", "4\n3\nA...\n....\n....\n---\nT\nmistake: stack\n");
    struct player *player = start(&path);
    ASSERT_CONTAINS(player_sentence(player).text, "right territory, but its distances are wrong");
    write_file(path, "3\n1\nA..\n---\nT\nmistake: stack\n");
    keys(player, "r");
    ASSERT_CONTAINS(player_sentence(player).text, "gives the right answer");
    player_free(player);
}
END_TEST

START_TEST(distances_too_small_for_numbers_are_shaded) {
    const char *row = format("%s\n", repeat(".", 41));
    const char *path = write_file("m.txt", format("41\n21\nA%s%s", row + 1, repeat(row, 20)));
    struct player *player = start(&path);
    keys(player, "d");
    key(player, KEY_TO_END);
    const struct grid *grid = map_grid(player);
    for (int i = 1; i < 41 * 21; i++) {
        const struct style style = grid->tiles[i].style;
        ck_assert_int_eq(style.role, ROLE_SHADE);
        ck_assert_int_eq(style.tint.rich, (i % 41 + i / 41 - 1) / 8);
    }
    ck_assert(shows(player, "57-60") && shows(player, "The lighter a cell"));
    player_free(player);
}
END_TEST

START_TEST(a_key_that_the_lesson_lacks_says_so) {
    const char *path = MAPS "/pegs/top-hole.pegs";
    struct player *player = start(&path);
    keys(player, "e");
    ck_assert(shows(player, "The key e does nothing in the lesson pegs"));
    keys(player, "bk");
    ck_assert(shows(player, "The key k does nothing in Best game"));
    key(player, KEY_ERASE);
    ck_assert(!shows(player, "does nothing"));
    player_free(player);
}
END_TEST

START_TEST(left_and_right_alone_walk_a_whole_folder) {
    const char *path = MAPS "/course";
    struct player *player = start(&path);
    for (int back = 0; back < 2; back++) {
        int presses = 0;
        while (!shows(player, back ? "This is the first map" : "This is the last map")) {
            key(player, back ? KEY_ARROW_LEFT : KEY_ARROW_RIGHT);
            ck_assert_int_lt(presses++, 200);
        }
    }
    while (!shows(player, "12-your-map"))
        key(player, KEY_ARROW_RIGHT);
    key(player, KEY_ARROW_UP);
    for (int i = 0; i < 20; i++)
        key(player, KEY_ARROW_LEFT);
    ck_assert(shows(player, "At 0,") && shows(player, "12-your-map"));
    player_free(player);
}
END_TEST

START_TEST(plain_keys_pan) {
    const char *path =
        write_file("m.txt", format("300\n300\n%s", repeat(format("%s\n", repeat(".", 300)), 300)));
    struct player *player = start(&path);
    shows(player, "");
    keys(player, "++HHHHHHHHHKKKKKKKKK");
    ck_assert(shows(player, "0,0 to "));
    keys(player, "L");
    ck_assert(shows(player, "40,0 to "));
    keys(player, "J");
    ck_assert(shows(player, "40,32 to "));
    player_free(player);
}
END_TEST

START_TEST(a_name_that_would_not_open_again_is_refused) {
    const char *name = (const char *[]){"x.graph", "x.PEGS", "-"}[_i];
    const char *path = write_file("m.txt", "3\n1\nA..\n");
    struct player *player = start(&path);
    keys(player, "e");
    key(player, KEY_RETURN);
    keys(player, format("S%s", name));
    key(player, KEY_RETURN);
    ck_assert(shows(player, "so the file would") && shows(player, "m.txt*"));
    ck_assert_ptr_null(fopen(name, "r"));
    player_free(player);
}
END_TEST

/* Each look at this clock finds a second gone, so that all work is slow. */
static double racing_clock(void) {
    static double seconds;
    return seconds++;
}

static struct player *waiting_player;
static int reports_left = -1;

static bool cancel_in_time(void *context) {
    (void)context;
    ck_assert(!waiting_player || shows(waiting_player, "Escape cancels"));
    return reports_left-- != 0;
}

/* The last key of each is the slow one. It is cancelled at each of its reports in turn. */
START_TEST(slow_work_shows_progress_and_can_be_cancelled_at_any_point) {
    static const char *const cases[][2] = {{"e\r", "m.txt*"},
                                           {"m\r", "differ"},
                                           {"i", "Runner-up"},
                                           {"u", "Queue: "},
                                           {"dd", "Parents"}};
    const char *path = write_file("m.txt", format("400\n400\nA.B%s\n%s", repeat(".", 397),
                                                  repeat(format("%s\n", repeat(".", 400)), 399)));
    struct player *player =
        start_with(&path, (struct player_host){cancel_in_time, NULL, NULL}, racing_clock);
    const char *typed = cases[_i][0];
    waiting_player = player;
    if (typed[1])
        key(player, *typed++);
    int cancelled = 0;
    for (;; cancelled++) {
        ck_assert(!shows(player, cases[_i][1]));
        reports_left = cancelled;
        key(player, *typed == '\r' ? KEY_RETURN : *typed);
        if (reports_left >= 0)
            break;
        ck_assert(shows(player, "cancelled"));
    }
    ck_assert(cancelled > 0 && shows(player, cases[_i][1]));
    player_free(player);
}
END_TEST

START_TEST(playback_follows_the_clock_and_the_speed) {
    const char *path = JEDI;
    struct player *player = start(&path);
    ck_assert_double_lt(player_advance(player, 10), 0);
    key(player, ' ');
    ck_assert_double_eq_tol(player_advance(player, 20), 0.5, 1e-9);
    player_advance(player, 21.1);
    ck_assert(shows(player, "tick 2/9"));
    key(player, '>');
    player_advance(player, 22);
    player_advance(player, 23);
    ck_assert(shows(player, "tick 6/9"));
    ck_assert_double_lt(player_advance(player, 24), 0);
    ck_assert(shows(player, "tick 9/9") && shows(player, "paused"));
    player_free(player);
}
END_TEST

START_TEST(a_hundred_thousand_ticks_play_in_under_a_minute) {
    const char *path = write_file("long.txt", format("100001\n1\nA%s\n", repeat(".", 100000)));
    struct player *player = start(&path);
    key(player, ' ');
    double now = 0;
    for (double wait; (wait = player_advance(player, now)) >= 0;)
        now += wait;
    ck_assert(shows(player, "tick 100000/100000"));
    ck_assert(now > 10 && now < 60);
    player_free(player);
}
END_TEST

static struct event random_event(struct random *random, struct rect screen) {
    static const char typed[] = "  <>g[]rn+++-ft?o23xiuupmmeeddzyyclvwjNb";
    struct event event = {.kind = EVENT_KEY};
    const int dice = random_between(random, 0, 9);
    if (dice < 4) {
        event.key = (enum key)typed[random_below(random, sizeof typed - 1)];
    } else if (dice < 8) {
        event.key = (enum key)random_between(random, KEY_FIRST_NAMED, KEY_ERASE_LINE);
        if (event.key == KEY_ERASE_LINE)
            event.key = KEY_RETURN;
    } else {
        event.kind = (enum event_kind)random_between(random, EVENT_PRESS, EVENT_WHEEL_DOWN);
        event.at.x = random_between(random, 0, screen.width);
        event.at.y = random_between(random, 0, screen.height);
    }
    return event;
}

static bool stays_on_screen(void) {
    for (size_t i = 0; i < scene.count; i++) {
        const struct rect area = placed_rect(scene.items[i].placement, scene.items[i].area);
        if (!rect_contains(scene.area, (struct point){area.x, area.y}) ||
            !rect_contains(scene.area,
                           (struct point){area.x + area.width - 1, area.y + area.height - 1}))
            return false;
    }
    return true;
}

START_TEST(random_keys_clicks_and_sizes_draw_nothing_off_screen) {
    struct random random = random_from_seed(format("monkey %d", _i));
    for (int i = 0; i < 5; i++)
        write_file(format("%d.txt", i), random_map(&random, i % 2 ? 8 : 90, 12));
    write_file("5.txt", "塔..é\n---\nTitle\nNotes\n");
    write_file("6.txt", "3\n3\nbad\n");
    if (_i % 2)
        RUN_SHELL(format("rm *.txt; cp '%s'/[bgpu]*/* .", MAPS));
    const char *path = ".";
    struct player *player = start(&path);
    struct rect screen = {0, 0, 80, 24};
    for (int step = 0; step < 3000; step++) {
        if (step % 40 == 39) {
            screen.width = random_between(&random, 1, step % 80 == 79 ? 20 : 150);
            screen.height = random_between(&random, 1, 45);
        }
        scene_reset(&scene, screen.width, screen.height);
        player_draw(player, &scene);
        ck_assert_msg(stays_on_screen(), "step %d at %dx%d", step, screen.width, screen.height);
        const struct event event = random_event(&random, screen);
        /* Left and Home in the picker would wander off into other people's folders. */
        if (!shows(player, "Open a map") || (event.kind == EVENT_KEY && event.key == KEY_ESCAPE))
            player_handle(player, event);
        player_advance(player, step / 10.0);
    }
    player_free(player);
}
END_TEST

void add_player_tests(TCase *tests) {
    tcase_add_test(tests, the_sentence_and_the_overlay_name_one_parent);
    tcase_add_test(tests, right_owners_at_wrong_distances_are_not_called_right);
    tcase_add_test(tests, distances_too_small_for_numbers_are_shaded);
    tcase_add_test(tests, a_key_that_the_lesson_lacks_says_so);
    tcase_add_test(tests, left_and_right_alone_walk_a_whole_folder);
    tcase_add_test(tests, plain_keys_pan);
    tcase_add_loop_test(tests, a_name_that_would_not_open_again_is_refused, 0, 3);
    tcase_add_loop_test(tests, slow_work_shows_progress_and_can_be_cancelled_at_any_point, 0, 5);
    tcase_add_test(tests, playback_follows_the_clock_and_the_speed);
    tcase_add_test(tests, a_hundred_thousand_ticks_play_in_under_a_minute);
    tcase_add_loop_test(tests, random_keys_clicks_and_sizes_draw_nothing_off_screen, 0, 6);
}
