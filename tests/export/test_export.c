/* What each format holds, from export and the x key of the real program. */
#include "exporting.h"

static const char *const jedi = JEDI;

static const char *read_back(const char *file) {
    need_program("python3");
    const char *script = SOURCE "/tests/export/read_back.py";
    return run_program("", (const char *const[]){"python3", script, file, NULL}).out;
}

START_TEST(json_lines_replay_to_the_frames) {
    need_export();
    struct random random = random_from_seed("jsonl");
    for (int round = 0; round < 5; round++) {
        write_file("m", format("%s---\n\"A\\\" \033 title\n", random_map(&random, 20, 8)));
        assert_quiet(RUN("export", "m", "-o", "m.jsonl"));
        ck_assert_str_eq(read_back("m.jsonl"), RUN("frames", "m").out);
    }
}
END_TEST

START_TEST(a_picture_is_of_the_tick_theme_and_mistake_asked_for) {
    need_export();
    assert_quiet(RUN("export", jedi, "-o", "last.png"));
    assert_quiet(RUN("export", jedi, "-o", "9.png", "--tick", "9"));
    assert_quiet(RUN("export", jedi, "-o", "4.png", "--tick", "4"));
    assert_quiet(RUN("export", jedi, "-o", "light.png", "--theme", "light"));
    assert_quiet(RUN("export", jedi, "-o", "wrong.png", "--mistake", "diagonal"));
    assert_quiet(RUN("export", jedi, "-o", "sheet.PNG", "--sheet"));
    ck_assert_int_eq(RUN_SHELL("cmp last.png 9.png").status, 0);
    ck_assert_str_eq(
        RUN_SHELL(
            "cat *.png *.PNG | grep -ac IEND; cksum *.png *.PNG | cut -d' ' -f1 | sort -u | wc -l")
            .out,
        "6\n5\n");
    ck_assert_mem_eq(read_file("4.png") + 12, "IHDR\0\0\x07\x80\0\0\x04\x38", 12); /* 1920x1080 */
}
END_TEST

START_TEST(an_svg_is_shapes_and_a_title_is_no_markup) {
    need_export();
    assert_quiet(RUN("export", write_file("m", "3\n1\n<.&\n---\n<script>&\033\n"), "-o", "m.svg"));
    ASSERT_CONTAINS(read_file("m.svg"), "<path");
    ASSERT_LACKS(read_file("m.svg"), "<image");
    ASSERT_LACKS(read_file("m.svg"), "<script");
}
END_TEST

START_TEST(a_gif_loops_and_a_long_one_is_sampled) {
    need_export();
    assert_quiet(RUN("export", jedi, "-o", "j.gif"));
    ck_assert_str_eq(read_back("j.gif"), "10 True\n");
    const char *said =
        RUN("export", write_file("m", format("2000\n1\nA%s\n", repeat(".", 1999))), "-o", "m.gif")
            .err;
    ASSERT_CONTAINS(said, "sampled to 100 of its 2000 ticks");
    ASSERT_CONTAINS(said, "scaled to one pixel for 4x4 cells");
    ck_assert_str_eq(read_back("m.gif"), "100 True\n");
}
END_TEST

static const char *const other_lessons[] = {
    "graph/friends.graph", "blackhole/no-way-back.blackhole",  "units/furlongs.units",
    "pegs/corners.pegs",   "galactic/eight-colonies.galactic", "blobs/overlap.blobs"};

START_TEST(every_lesson_has_the_pictures) {
    need_export();
    const char *path = format(MAPS "/%s", other_lessons[_i]);
    assert_quiet(RUN("export", path, "-o", "1.svg", "--tick", "1"));
    assert_quiet(RUN("export", path, "-o", "2.svg", "--tick", "2"));
    ck_assert_str_ne(read_file("1.svg"), read_file("2.svg"));
    assert_quiet(RUN("export", path, "-o", "all.pdf"));
    ASSERT_CONTAINS(run_poppler("pdftotext all.pdf -").out, "tick 3\n");
    if (_i > 0)
        assert_refused(RUN("export", path, "-o", "w.pdf", "--worksheet"),
                       "are for towers, mazes and graphs");
}
END_TEST

START_TEST(a_handout_has_every_tick) {
    need_export();
    assert_quiet(RUN("export", jedi, "-o", "j.pdf"));
    const char *text = run_poppler("pdftotext j.pdf -").out;
    for (int tick = 0; tick <= 9; tick++)
        ASSERT_CONTAINS(text, format("tick %d\n", tick));
}
END_TEST

START_TEST(a_handout_explains_only_marks_that_it_has) {
    need_export();
    write_file("m", format("40\n40\n%s", repeat(format("A.%s\n", repeat("#", 38)), 40)));
    assert_quiet(RUN("export", jedi, "m", "-o", "m.pdf"));
    ASSERT_CONTAINS(run_poppler("pdftotext -l 1 m.pdf -").out, "A ring is a tower");
    ASSERT_LACKS(run_poppler("pdftotext -f 2 m.pdf -").out, "A ring is");
    ASSERT_CONTAINS(run_poppler("pdftotext -f 2 m.pdf -").out, "too small for marks");
}
END_TEST

START_TEST(worksheets_have_a_page_each_and_only_the_key_has_answers) {
    need_export();
    write_file("a", RUN("gen", "open", "--size", "20x20", "--towers", "0", "--title", "Zoë").out);
    write_file("b", "4\n1\n§...\n---\nBo\n");
    assert_quiet(
        RUN("export", "a", "b", "--worksheet", "--ask", "owners", "-o", "w.pdf", "--key", "k.pdf"));
    ck_assert_str_eq(
        run_poppler("for f in w k; do pdftotext $f.pdf - | tr -cd '\\f' | wc -c; done").out,
        "2\n2\n");
    ASSERT_CONTAINS(RUN_SHELL("pdftotext -l 1 w.pdf -").out, "Zoë");
    ck_assert_str_eq(RUN_SHELL("for f in w k; do pdftotext $f.pdf - | grep -o § | wc -l; done").out,
                     "4\n10\n");

    RUN_SHELL("pdftoppm -r 254 -gray -singlefile w.pdf page"); /* ten pixels a millimetre */
    char *rest = NULL;
    ck_assert_int_eq(strtol(read_back("page.pgm"), &rest, 10), 21);
    ck_assert_int_ge(strtol(rest, NULL, 10), 70);
}
END_TEST

START_TEST(a_graphs_answers_are_only_in_the_key) {
    need_export();
    static const char *const questions[] = {"distances", "parents", "queue", "path"};
    static const char *const answers[] = {"1234 0 1000", "near – home", "far (1234)",
                                          "home → near → far"};
    write_file("g.graph", "# search: dijkstra\n# view: columns\nstart home\ngoal far\nhome -- near "
                          "1000\nnear -- far 234\n");
    assert_quiet(RUN("export", "g.graph", "--worksheet", "--ask", questions[_i], "-o", "w.pdf",
                     "--key", "k.pdf"));
    const char *sheet = run_poppler("pdftotext -layout w.pdf - | tr -s ' '").out;
    ASSERT_CONTAINS(sheet, "near: home (1000), far (234)");
    ASSERT_LACKS(sheet, "1234");
    ASSERT_LACKS(sheet, answers[_i]);
    ASSERT_CONTAINS(run_poppler("pdftotext -layout k.pdf - | tr -s ' '").out, answers[_i]);
}
END_TEST

START_TEST(paper_is_a4_or_letter) {
    need_export();
    assert_quiet(RUN("export", jedi, "-o", "a4.pdf"));
    assert_quiet(RUN("export", jedi, "-o", "h.pdf", "--paper", "letter"));
    write_file("m", RUN("gen", "open", "--size", "20x20", "--towers", "2").out);
    assert_quiet(
        RUN("export", "m", "-o", "w.pdf", "--worksheet", "--key", "k.pdf", "--paper", "letter"));
    ck_assert_str_eq(
        run_poppler("for f in a4 h w k; do pdfinfo $f.pdf | grep -oE 'A4|letter'; done").out,
        "A4\nletter\nletter\nletter\n");
}
END_TEST

START_TEST(x_saves_what_export_would) {
    need_export();
    START(TOWERVIZ, jedi);
    see("tick 0/9");
    type("g4\rx");
    see("jedi-tick4.png");
    type("\r");
    see("Saved");
    type("x\r");
    see("exists already");
    type("n");
    quit();
    assert_quiet(RUN("export", jedi, "-o", "4.png", "--tick", "4"));
    ck_assert_int_eq(RUN_SHELL("cmp 4.png jedi-tick4.png").status, 0);
}
END_TEST

void add_export_tests(TCase *tests) {
    tcase_add_test(tests, json_lines_replay_to_the_frames);
    tcase_add_test(tests, a_picture_is_of_the_tick_theme_and_mistake_asked_for);
    tcase_add_test(tests, an_svg_is_shapes_and_a_title_is_no_markup);
    tcase_add_test(tests, a_gif_loops_and_a_long_one_is_sampled);
    tcase_add_test(tests, a_handout_has_every_tick);
    tcase_add_test(tests, a_handout_explains_only_marks_that_it_has);
    ADD_LOOP(tests, every_lesson_has_the_pictures, other_lessons);
    tcase_add_test(tests, worksheets_have_a_page_each_and_only_the_key_has_answers);
    tcase_add_loop_test(tests, a_graphs_answers_are_only_in_the_key, 0, 4);
    tcase_add_test(tests, paper_is_a4_or_letter);
    tcase_add_test(tests, x_saves_what_export_would);
}
