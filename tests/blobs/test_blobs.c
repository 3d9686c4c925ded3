/* Blobs, against a dense grid of small voxels in which every face is counted. */
#include "suites.h"
#include "support/lessons.h"

enum {
    SIDE = 18,
    VOXELS = SIDE * SIDE * SIDE,
};

/* Each voxel takes the smallest label around it, until none changes. */
static const char *count_voxels(int labels[VOXELS], int fineness) {
    static const int steps[] = {1, -1, SIDE, -SIDE, SIDE * SIDE, -SIDE * SIDE};
    int faces = 0;
    int blobs = 0;
    for (bool changed = true; changed;) {
        changed = false;
        faces = blobs = 0;
        for (int at = 0; at < VOXELS; at++) {
            for (size_t i = 0; labels[at] && i < COUNT_OF(steps); i++) {
                const int other = labels[at + steps[i]];
                faces += other == 0;
                changed |= other > 0 && other < labels[at];
                labels[at] = other > 0 ? min_int(other, labels[at]) : labels[at];
            }
            blobs += at > 0 && labels[at] == at;
        }
    }
    return format("%d blob(s) with area %g\n", blobs, (double)faces / (fineness * fineness));
}

START_TEST(blobs_and_area_are_those_of_the_voxels) {
    static const int finenesses[] = {1, 2, 4, 5};
    const int fineness = finenesses[_i];
    struct random random = random_from_seed(format("blobs %d", fineness));
    for (int round = 0; round < 300; round++) {
        int labels[VOXELS] = {0};
        const int reach = random_between(&random, 1, fineness == 1 ? 5 : SIDE - 1 - fineness);
        const int shift = round % 3 == 0 ? -999999 : -1;
        const char *text = "";
        for (int left = random_between(&random, 1, fineness == 1 ? 120 : 14); left > 0; left--) {
            int corner = 0;
            for (int step = 1; step < VOXELS; step *= SIDE) {
                const int at = random_between(&random, 1, reach);
                corner += step * at;
                text = format("%s%.2f ", text, shift + (double)at / fineness);
            }
            text = format("%s\n", text);
            for (int i = 0; i < fineness * fineness * fineness; i++) {
                const int at = corner + i % fineness +
                               SIDE * (i / fineness % fineness + SIDE * (i / fineness / fineness));
                labels[at] = at;
            }
        }
        const char *expected = count_voxels(labels, fineness);
        ASSERT_SOLVES("blobs", text, expected);
    }
}
END_TEST

static const struct {
    const char *cubes;
    int blobs;
    const char *area;
} known[] = {
    {"0,0,0\n1,0,0\n0,1,0", 1, "14"},
    {"0,0,0\n0.5,0.5,0.5", 1, "10.5"},
    {"0,0,0\n0.5,-0.5,0", 1, "9.5"},
    {"0,0,0\n0.25,0,0\n0.5,0,0", 1, "8"},
    {"0,0,0\n1.2,0,0", 2, "12"},
    {"0,0,0\n0.9,0.9,0.9", 1, "11.94"},
    {"0,0,0\n1,0,0\n0,1,0\n1,1,0", 1, "16"},
    {"0,0,0\n1,1,0.5", 2, "12"},
    {"0,0,0\n1,0.999999,0.999999", 1, "11.999999999998"},
    {"1000000 1000000 1000000\n-1000000 -1000000 -1000000\n1000000.0 1000000 1000000", 2, "12"},
};

START_TEST(cases_worked_out_on_paper) {
    ASSERT_SOLVES("blobs", known[_i].cubes,
                  format("%d blob(s) with area %s\n", known[_i].blobs, known[_i].area));
}
END_TEST

START_TEST(each_case_has_its_own_line) {
    ASSERT_SOLVES("blobs", "3\n1\n0 0 0\n0\n2\n1 0 0\n1.5 0 0\n",
                  "1 blob(s) with area 6\n0 blob(s) with area 0\n1 blob(s) with area 8\n");
}
END_TEST

START_TEST(published_cubes_give_the_published_answers) {
    const char *stem = format("%s/blobs/%s", shared_data(), _i ? "eolymp-3824" : "aoc2022-18");
    ck_assert_str_eq(RUN("solve", "--lesson", "blobs", format("%s.in", stem)).out,
                     read_file(format("%s.out", stem)));
}
END_TEST

void add_blobs_tests(TCase *tests) {
    tcase_add_loop_test(tests, blobs_and_area_are_those_of_the_voxels, 0, 4);
    ADD_LOOP(tests, cases_worked_out_on_paper, known);
    tcase_add_test(tests, each_case_has_its_own_line);
    tcase_add_loop_test(tests, published_cubes_give_the_published_answers, 0, 2);
}
