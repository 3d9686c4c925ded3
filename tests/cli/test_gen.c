/* gen, through the real program. */
#include "suites.h"
#include "support/reference.h"
#include "support/support.h"
#include "towerviz/exercises/mistakes.h"

/* A seed gives the same map in every release. */
static const struct {
    const char *kind, *plain, *exposing;
} pinned[] = {
    {"open",
     "11\n7\n...........\n..........A\n.........B.\n...........\n"
     "...........\n...........\n........C..\n",
     "11\n7\nC..........\n...........\n...........\n...........\n"
     ".......A...\n...........\n.........A.\n"},
    {"random",
     "11\n7\n.......#A#.\nB.#........\n..#.#.C.##.\n....#.#....\n"
     ".#.#.#.....\n...........\n.#..#......\n",
     "11\n7\n.......#.#.\nC.#........\n..#.#...##.\n....#.#....\n"
     ".#.#.#.....\nC.C.#.#....\n.#..##.....\n"},
    {"maze",
     "11\n7\n...#....A..\n##.###.###.\n.#...#.#...\n.###.#.#.##\n"
     ".#...#.#...\n.#.###.###.\n.B.C...#...\n",
     "11\n7\n...#.......\n##.###.###.\n.#...#.#...\n.###.#.#.##\n"
     ".#...#.#...\n.#A###.###.\n.A.....#..A\n"},
    {"rooms",
     "11\n7\n...........\n..#.A..#...\n#.####.##.#\n...........\n"
     ".B....#....\n......#...C\n......#....\n",
     "11\n7\n...........\n..#.A..#...\n#.#######.#\n......#.#..\n"
     "......###..\n......#....\nB.B...#....\n"},
    {"caves",
     "11\n7\n.......A.B.\n...........\n.C.........\n..###......\n"
     "..####.....\n...####....\n....###....\n",
     "11\n7\n.........B.\n...........\n...........\n..###......\n"
     "..####.....\n.C.####....\nC..#.##....\n"},
};

START_TEST(a_seed_always_gives_the_same_map) {
    const char *kind = pinned[_i].kind;
    ck_assert_str_eq(RUN("gen", kind, "--size", "11x7", "--towers", "3", "--seed", "Ada").out,
                     pinned[_i].plain);
    const char *names =
        format("first-wins,same-id,tie-blocks,tie-forgets,diagonal,stack,in-place,wraps%s",
               _i == 0   ? ",self-tie"
               : _i == 2 ? ",through-walls"
                         : ",self-tie,through-walls,fills-sealed");
    ck_assert_str_eq(
        RUN("gen", kind, "--size", "11x7", "--towers", "3", "--seed", "Ada", "--exposes", names)
            .out,
        pinned[_i].exposing);
    ck_assert_str_ne(RUN("gen", kind, "--size", "11x7", "--towers", "3", "--seed", "Bo").out,
                     pinned[_i].plain);
}
END_TEST

START_TEST(all_exposes_each_mistake_or_names_it) {
    struct random random = random_from_seed(pinned[_i].kind);
    for (int round = 0; round < 4; round++) {
        const int width = random_between(&random, 9, 30);
        const int height = random_between(&random, 9, 30);
        const int towers = random_between(&random, 3, 6);
        const struct outcome made =
            RUN("gen", pinned[_i].kind, "--size", format("%dx%d", width, height), "--towers",
                format("%d", towers), "--seed", format("%d", round), "--exposes", "all");
        const struct reference reference = reference_of(made.out);
        ck_assert(made.status == 0 && reference.width == width && reference.height == height &&
                  reference.towers == towers);
        ASSERT_LACKS(made.err, "no such map was found");
        struct map *map = must_read(made.out);
        for (enum mistake mistake = 0; mistake < MISTAKE_LATE_MARK; mistake++) {
            const struct variant variant = variant_usual(mistake);
            struct record *wrong = faulty_search(map, &variant, NULL, &(struct error){0});
            const bool shows =
                strcmp(rows_at(wrong, wrong->last_tick), reference_rows(&reference, FAR - 1)) != 0;
            const bool named = strstr(made.err, format("cannot show %s:", mistakes[mistake].name));
            ck_assert_msg(shows != named, "%s on\n%s", mistakes[mistake].name, made.out);
            record_free(wrong);
        }
        map_free(map);
    }
}
END_TEST

START_TEST(the_impossible_is_refused) {
    assert_refused(RUN("gen", "open", "--exposes", "through-walls"), "cannot show through-walls");
    assert_refused(RUN("gen", "caves", "--towers", "1", "--exposes", "first-wins"),
                   "cannot show first-wins");
    assert_refused(RUN("gen", "open", "--size", "2x1", "--towers", "2", "--exposes", "diagonal"),
                   "cannot show diagonal");
    assert_refused(RUN("gen", "open", "--size", "2x2", "--towers", "5"), "towers");
    assert_refused(RUN("gen", "open", "--size", "9000x9000"), "too large");
    assert_refused(RUN("gen", "open", "--size", "ten"), "ten");
    assert_refused(RUN("gen", "swamp"), "no kind of map called 'swamp'");
    assert_refused(RUN("gen", "open", "--exposes", "sloth"), "sloth");
}
END_TEST

START_TEST(a_title_stays_one_line_of_text) {
    struct map *map = must_read(RUN("gen", "open", "--title", "Zoë\nmode: edit\033").out);
    ck_assert_str_eq(map->title, "Zoë?mode: edit?");
    map_free(map);
}
END_TEST

void add_gen_tests(TCase *tests) {
    ADD_LOOP(tests, a_seed_always_gives_the_same_map, pinned);
    ADD_LOOP(tests, all_exposes_each_mistake_or_names_it, pinned);
    tcase_add_test(tests, the_impossible_is_refused);
    tcase_add_test(tests, a_title_stays_one_line_of_text);
}
