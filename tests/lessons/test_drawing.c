/* The towers lesson, through the table that every lesson has. */
#include "suites.h"
#include "support/reference.h"
#include "support/support.h"
#include "towerviz/lessons/lesson.h"

/* The plain view of a map, at some tick. */
static struct mode *load(const char *text, uint32_t tick) {
    struct loading loading = {&(struct read_options){0}, .purpose = FOR_DRAWING};
    struct problem *problem = problem_load_text("map.txt", span_of(text), &loading);
    ck_assert_ptr_nonnull(problem);
    struct mode *mode = keep(mode_new(problem->lesson->modes[0], problem, &loading.error));
    mode->position = tick;
    return mode;
}

static const struct {
    const char *map;
    uint32_t tick;
    const char *sentence;
} sentences[] = {
    {"A.B\n#.#\n", 0, "Tick 0: 2 towers are ready to send out troops."},
    {"A.B\n#.#\n", 1,
     "Tick 1: 1 cell is reached. A and B arrive together at 1,0, which becomes a tie."},
    {"A.B\n#.#\n", 2, "Tick 2: the last cell is reached. The tie at 1,0 spreads to 1,1."},
    {"A.A#.\n", 1,
     "Tick 1: the last cell is reached. Two towers named A arrive together at 1,0, which becomes a "
     "tie. 1 cell is sealed off."},
    {"A.B.C.D\n", 1,
     "Tick 1: the last 3 cells are reached. A and B arrive together at 1,0, one of 3 new ties."},
    {"AB..\n", 1, "Tick 1: 1 cell is reached. A has nowhere left to go."},
    {"A#.\n", 0, "Tick 0: 1 tower is ready, but no floor is within reach."},
};

START_TEST(a_sentence_says_what_the_tick_did) {
    struct mode *mode = load(sentences[_i].map, sentences[_i].tick);
    const struct phrase sentence = mode->type->narrate(mode);
    ck_assert_str_eq(sentence.text, sentences[_i].sentence);
    problem_free(mode->problem);
}
END_TEST

static struct grid draw(struct mode *mode, uint32_t tick, struct view view, struct scene *scene) {
    scene_reset(scene, 100, 100);
    mode->position = tick;
    mode->type->draw(mode, &view, scene);
    return scene->items[scene->count - 1].grid;
}

START_TEST(far_out_no_frontier_cell_is_lost) {
    struct random random = random_from_seed("overview");
    struct scene scene = {0};
    for (int round = 0; round < 40; round++) {
        const char *text = random_map(&random, 70, 3);
        const struct reference reference = reference_of(text);
        struct mode *mode = load(text, 0);
        const struct rect pane = {0, 0, random_between(&random, 3, 15), 4};
        const struct view view = view_of(mode->figures.first, pane, (struct viewport){0});
        const int tick = random_between(&random, 0, reference.last_tick);
        const struct grid grid = draw(mode, (uint32_t)tick, view, &scene);
        for (int cell = 0; cell < reference.width * reference.height; cell++) {
            const struct point at = {cell % reference.width, cell / reference.width};
            const struct tile *pixel = view_tile(&view, &grid, at);
            if (reference_arrival(&reference, cell) == tick &&
                reference_owner(&reference, cell) >= 0)
                ck_assert(pixel->style.role >= ROLE_FRONTIER || pixel->badge == BADGE_SOURCE);
        }
        problem_free(mode->problem);
    }
    scene_finish(&scene);
}
END_TEST

static int count_role(struct grid grid, enum role role) {
    int count = 0;
    for (int i = 0; i < grid.columns * grid.rows; i++)
        count += grid.tiles[i].style.role == role;
    return count;
}

START_TEST(far_out_a_single_tie_shows_from_its_tick_on) {
    const char *walls = repeat(format("%s\n", repeat("#", 301)), 150);
    struct mode *mode = load(format("%sA%sB\n%s", walls, repeat(".", 299), walls), 0);
    struct scene scene = {0};
    for (int side = 8; side < 100; side += 7) {
        const struct view view =
            view_of(mode->figures.first, (struct rect){0, 0, side, side}, (struct viewport){0});
        ck_assert_int_eq(count_role(draw(mode, 149, view, &scene), ROLE_TIE), 0);
        ck_assert_int_eq(count_role(draw(mode, 150, view, &scene), ROLE_TIE), 1);
    }
    scene_finish(&scene);
    problem_free(mode->problem);
}
END_TEST

void add_drawing_tests(TCase *tests) {
    ADD_LOOP(tests, a_sentence_says_what_the_tick_did, sentences);
    tcase_add_test(tests, far_out_no_frontier_cell_is_lost);
    tcase_add_test(tests, far_out_a_single_tie_shows_from_its_tick_on);
}
