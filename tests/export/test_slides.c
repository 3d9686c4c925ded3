/* An export shows what the class saw: its modes, their steps, and slides. */
#include "exporting.h"
#include "support/player.h"
#include "towerviz/player/pictures.h"

static const char *const jedi = JEDI;
static const char *const friends = MAPS "/graph/friends.graph";

/* With each run of white space as one blank. */
static const char *text_of(const char *arguments) {
    ck_assert_int_eq(RUN_SHELL(format("\"$0\" export %s -o out.pdf", arguments)).status, 0);
    return run_poppler("pdftotext -raw out.pdf - | tr -s ' \\n' ' '").out;
}

static int count_of(const char *part, const char *text) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static const char *const lectures[] = {MAPS "/course", MAPS "/bfs-on-graphs", MAPS "/beyond-bfs",
                                       MAPS "/depth-first", MAPS "/trees-and-puzzles"};

START_TEST(all_ticks_are_a_slide_for_each_press_of_the_clicker) {
    need_export();
    const char *text = text_of(format("%s --slides --ticks all", lectures[_i]));
    ASSERT_CONTAINS(RUN_SHELL("pdfinfo out.pdf").out, "960 x 540 pts");
    ASSERT_CONTAINS(RUN_SHELL("pdffonts out.pdf").out, "DejaVuSans-Bold");
    const char *outline = RUN_SHELL("pdftohtml -xml -stdout -i out.pdf | grep '<item'").out;
    struct player *player = open_path(lectures[_i]);
    struct phrase title = {0};
    int pages = 0;
    for (const char *page = text; !shows("This is the last map"); key(KEY_PAGE_DOWN)) {
        pages++;
        const char *end = strchr(page, '\f');
        ck_assert_msg(end, "there is no page %d", pages);
        const char *slide = format("%.*s", (int)(end - page), page);
        ASSERT_CONTAINS(slide, player_title(player));
        ck_assert_int_eq(count_of(player_problem(player)->notes, slide), 1);
        const struct phrase sentence = player_sentence(player);
        if (!strstr(sentence.text, "PageDown") && !strchr(sentence.text, '-'))
            ASSERT_CONTAINS(slide, sentence.text);
        if (strcmp(title.text, player_title(player)) != 0)
            ASSERT_CONTAINS(outline, format("page=\"%d\">%s<", pages, player_title(player)));
        title = phrase_of("%s", player_title(player));
        page = end + 1;
    }
    ck_assert_int_eq(count_of("\f", text), pages);
}
END_TEST

/* The numbers of the ticks that the slides show. */
static const char *ticks_of(const char *arguments) {
    text_of(format("%s --slides", arguments));
    return RUN_SHELL("pdftotext out.pdf - | sed -n 's/^Tick \\([0-9]*\\):.*/\\1/p' | xargs").out;
}

START_TEST(slides_stop_at_the_question_the_steps_of_the_plan_and_the_end) {
    need_export();
    write_file("01-a.txt", read_file(jedi));
    write_file("02-b.txt", read_file(jedi));
    write_file("03-c.txt", "5\n1\nA....\n---\nTheirs\nmode: edit\n");
    write_file("plan.md", "# A lecture\n| Map | Ask | Steps | See |\n|---|---|---|---|\n"
                          "| 1 | Who? | 2, 5 | `J` |\n| 2 | When? | 99 | Last |\n");
    ck_assert_str_eq(ticks_of("01-a.txt"), "0 2 5 9\n");
    ck_assert_str_eq(ticks_of("02-b.txt"), "0 9\n");
    ck_assert_str_eq(ticks_of("03-c.txt"), "0 4\n");
    ck_assert_str_eq(ticks_of("01-a.txt --ticks 0,3,last"), "0 3 9\n");
    ck_assert_str_eq(ticks_of("01-a.txt --ticks all"), "0 1 2 3 4 5 6 7 8 9\n");
    assert_refused(RUN("export", jedi, "--ticks", "0,x", "-o", "x.pdf"), "--ticks takes");
}
END_TEST

START_TEST(a_crowded_graph_has_a_handouts_first_page_to_itself) {
    need_export();
    const char *graph = "start Town_0\n";
    for (int i = 1; i < 18; i++)
        graph = format("%sTown_%d -- Town_%d\n", graph, i / 2, i);
    const char *text = text_of(write_file("towns.graph", graph));
    ck_assert_int_eq(count_of("\f", text), 2);
    ASSERT_CONTAINS(strchr(text, '\f'), "while queue not empty");
}
END_TEST

START_TEST(a_handout_has_at_most_two_numbered_pages_a_map) {
    need_export();
    const int pages = count_of("\f", text_of(lectures[_i]));
    const char *outline = RUN_SHELL("pdftohtml -xml -stdout -i out.pdf | grep '<item'").out;
    int first = 1; /* of the map before */
    ck_assert_int_gt(count_of("page=", outline), 10);
    for (const char *at = outline; (at = strstr(at, "page=\"")); at++) {
        const int page = (int)strtol(at + strlen("page=\""), NULL, 10);
        ck_assert_int_le(page - first, 2);
        first = page;
    }
    ck_assert_int_le(pages + 1 - first, 2);
    ck_assert_str_eq(
        RUN_SHELL("pdftotext -y 803 -W 600 -H 60 out.pdf - | tr '\\f' ' ' | xargs").out,
        RUN_SHELL(format("seq %d | xargs", pages)).out);
}
END_TEST

START_TEST(a_long_worksheet_goes_on_to_another_page) {
    need_export();
    write_file("g.graph", RUN("gen", "--lesson", "graph", "--size", "30", "--seed", "1").out);
    const char *text = text_of("g.graph --worksheet --ask queue --search dijkstra --no-goal");
    ck_assert_int_ge(count_of("\f", text), 2);
    ASSERT_CONTAINS(text, "Lists of neighbours");
    ASSERT_CONTAINS(strchr(text, '\f'), " 30 ");
    ASSERT_LACKS(text, "rank");
}
END_TEST

static const char *const with_modes[] = {"jedi.txt", "path/the-marsh.path", "graph/ferries.graph",
                                         "pegs/six-pegs.pegs"};

START_TEST(every_mode_makes_slides_that_name_no_key) {
    need_export();
    static const char *const words[] = {"PageDown", "Press", "Enter", "click", "The key",
                                        "Zoom",     "Score", "Brush", "cursor"};
    const char *path = format(MAPS "/%s", with_modes[_i]);
    const struct lesson *lesson = player_problem(open_path(path))->lesson;
    for (const struct mode_type *const *type = lesson->modes; *type; type++) {
        if (!mode_is_offered(lesson, *type))
            continue;
        const char *text = text_of(format("%s --slides --mode %s", path, (*type)->name));
        ck_assert_int_gt(count_of("\f", text), 1);
        for (size_t i = 0; i < COUNT_OF(words); i++)
            ASSERT_LACKS(text, words[i]);
    }
}
END_TEST

START_TEST(the_notes_choose_the_mode_unless_the_command_does) {
    need_export();
    const char *map = MAPS "/course/09-first-wins.txt";
    ASSERT_CONTAINS(text_of(map), "first-wins ✗ 3 differ");
    ASSERT_LACKS(text_of(format("%s --mode plain", map)), "first-wins");
    ASSERT_CONTAINS(text_of(format("%s --mode mistakes:stack", map)), "stack ✗");
    assert_quiet(RUN("export", write_file("m", "3\n1\nA.B\n---\nT\n"), "-o", "bare.png"));
    assert_quiet(RUN("export", write_file("m", "3\n1\nA.B\n---\nT\nmode: queue\n"), "-o",
                     "plain.png", "--mode", "plain"));
    assert_quiet(RUN("export", "m", "-o", "queue.png"));
    ck_assert_int_eq(RUN_SHELL("cmp bare.png plain.png && ! cmp -s bare.png queue.png").status, 0);
}
END_TEST

START_TEST(an_argument_picks_the_overlay_the_node_or_the_view) {
    need_export();
    ASSERT_CONTAINS(text_of(JEDI " --slides --mode overlays:parents"), "Each arrow points");
    ASSERT_CONTAINS(text_of(JEDI " --slides --mode why:5,2"), "5,2");
    ASSERT_CONTAINS(text_of(JEDI " --slides --mode queue:late"), "Numbers count a cell's copies");
    ASSERT_CONTAINS(text_of(format("%s --mode why:Hal --tick 9", friends)), "Hal has distance 3");
    ASSERT_CONTAINS(text_of(format("%s --mode searches:dfs", friends)), "Ann is discovered");
    ASSERT_LACKS(text_of(friends), "✗ a seen");
    ASSERT_CONTAINS(text_of(format("%s --mode plain:tree", friends)), "✗ a seen");
    ASSERT_CONTAINS(text_of(format("%s --slides --mode versus:dijkstra:tree", friends)),
                    "Dijkstra");
}
END_TEST

START_TEST(a_tick_is_a_tick_in_every_mode) {
    need_export();
    const char *text = text_of(JEDI " --tick 4 --mode predict");
    ck_assert_int_eq(count_of("cells are reached", text), 1);
    ASSERT_CONTAINS(text, "tick 4 ");
    ASSERT_CONTAINS(text, "14 cells are reached");
    text = text_of(JEDI " --tick 1 --mode queue --slides");
    ck_assert_int_eq(count_of("\f", text), 1);
    ASSERT_CONTAINS(text, "step 4"); /* the four towers have left the queue */
}
END_TEST

START_TEST(too_many_lines_give_way_to_dequeues) {
    need_export();
    ASSERT_CONTAINS(
        RUN("export", jedi, "--mode", "code", "--ticks", "all", "-o", "out.pdf").err,
        "shown by dequeues, since it runs over 60 lines, and sampled to 60 of its 82 steps");
}
END_TEST

START_TEST(a_noted_mode_that_cannot_run_is_only_a_warning) {
    need_export();
    const struct outcome outcome =
        RUN("export", write_file("m", "2\n1\nA#\n---\nT\nmode: predict\n"), "-o", "m.svg");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_CONTAINS(outcome.err, "nothing to predict");
    assert_refused(RUN("export", "m", "-o", "m.svg", "--mode", "predict"), "nothing to predict");
}
END_TEST

START_TEST(a_figure_has_no_words_but_its_own) {
    need_export();
    const char *text = text_of(format("%s --figure --tick 2", friends));
    ASSERT_CONTAINS(text, "Fay");
    ck_assert(!strstr(text, "Friends") && !strstr(text, "parent") && !strstr(text, "Tick"));
    ASSERT_LACKS(text_of(MAPS "/galactic/eight-colonies.galactic --figure"), "roposal");
    assert_quiet(RUN("export", friends, "--figure", "-o", "plain.png"));
    assert_quiet(RUN("export", friends, "--figure", "--mode", "why", "-o", "why.png"));
    ck_assert_int_eq(RUN_SHELL("cmp plain.png why.png").status, 0);
}
END_TEST

START_TEST(long_words_and_notes_stay_on_the_slide) {
    need_export();
    write_file("m",
               format("2\n1\nA.\n---\n%s\n%s\n", repeat("W", 150), repeat("many words ", 300)));
    const char *text = text_of("m --slides --tick 0");
    ASSERT_CONTAINS(text, "W …");
    ASSERT_CONTAINS(text, "Tick 0:");
    ck_assert_str_eq(
        RUN_SHELL("pdftotext -x 945 -y 0 -W 500 -H 540 out.pdf - | tr -d '\\f\\n'").out, "");
}
END_TEST

void add_slides_tests(TCase *tests) {
    ADD_LOOP(tests, all_ticks_are_a_slide_for_each_press_of_the_clicker, lectures);
    tcase_add_test(tests, slides_stop_at_the_question_the_steps_of_the_plan_and_the_end);
    ADD_LOOP(tests, a_handout_has_at_most_two_numbered_pages_a_map, lectures);
    tcase_add_test(tests, a_long_worksheet_goes_on_to_another_page);
    ADD_LOOP(tests, every_mode_makes_slides_that_name_no_key, with_modes);
    tcase_add_test(tests, the_notes_choose_the_mode_unless_the_command_does);
    tcase_add_test(tests, an_argument_picks_the_overlay_the_node_or_the_view);
    tcase_add_test(tests, a_tick_is_a_tick_in_every_mode);
    tcase_add_test(tests, too_many_lines_give_way_to_dequeues);
    tcase_add_test(tests, a_noted_mode_that_cannot_run_is_only_a_warning);
    tcase_add_test(tests, a_crowded_graph_has_a_handouts_first_page_to_itself);
    tcase_add_test(tests, a_figure_has_no_words_but_its_own);
    tcase_add_test(tests, long_words_and_notes_stay_on_the_slide);
}
