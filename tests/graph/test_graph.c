/* The three lessons on graphs, against references that have no queue. */
#include "suites.h"
#include "support/lessons.h"

#include <math.h>

enum {
    NODES = 9,
    MOST_EDGES = 16,
    FAR = 99,
    ROUNDS = 1500,
};

struct sample {
    int count, from[MOST_EDGES], to[MOST_EDGES];
    bool both_ways[MOST_EDGES];
    int walk[NODES][NODES]; /* the fewest edges from one to the other, and at least one */
};

static struct sample random_sample(struct random *random, int percent_both_ways) {
    struct sample sample = {.count = random_between(random, 0, MOST_EDGES)};
    for (int i = 0; i < NODES * NODES; i++)
        sample.walk[i / NODES][i % NODES] = FAR;
    for (int i = 0; i < sample.count; i++) {
        const int a = sample.from[i] = random_between(random, 0, NODES - 1);
        const int b = sample.to[i] = random_between(random, 0, NODES - 1);
        sample.both_ways[i] = random_between(random, 0, 99) < percent_both_ways;
        sample.walk[a][b] = 1;
        if (sample.both_ways[i])
            sample.walk[b][a] = 1;
    }
    for (int via = 0; via < NODES; via++)
        for (int a = 0; a < NODES; a++)
            for (int b = 0; b < NODES; b++)
                sample.walk[a][b] =
                    min_int(sample.walk[a][b], sample.walk[a][via] + sample.walk[via][b]);
    return sample;
}

/* Nodes come in the order of their smallest route: its length, its start, then its edges' lines. */
static void find_routes(const struct sample *sample, const char *routes[NODES]) {
    for (int i = 0; i < NODES * 2 * sample->count; i++) {
        const int edge = i / 2 % sample->count;
        const int a = i % 2 ? sample->to[edge] : sample->from[edge];
        const int b = i % 2 ? sample->from[edge] : sample->to[edge];
        if (!routes[a] || (i % 2 && !sample->both_ways[edge]))
            continue;
        const char *route = format("%c%s%c", routes[a][0] + 1, routes[a] + 1, 'a' + edge);
        if (!routes[b] || strcmp(route, routes[b]) < 0)
            routes[b] = route;
    }
}

static int take_smallest(const char *routes[NODES], bool printed[NODES]) {
    int best = -1;
    for (int node = 0; node < NODES; node++)
        if (routes[node] && !printed[node] && (best < 0 || strcmp(routes[node], routes[best]) < 0))
            best = node;
    if (best >= 0)
        printed[best] = true;
    return best;
}

START_TEST(graph_gives_each_distance_in_the_order_reached) {
    struct random random = random_from_seed("graph");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample sample = random_sample(&random, 50);
        const int second = random_between(&random, 0, 1);
        const char *text = format("start n0 n%d\n", second);
        for (int i = 0; i < sample.count; i++)
            text = format("%sn%d %s n%d\n", text, sample.from[i], sample.both_ways[i] ? "--" : "->",
                          sample.to[i]);
        const char *routes[NODES] = {"00", second ? "01" : NULL};
        find_routes(&sample, routes);
        const char *expected = "";
        bool printed[NODES] = {0};
        for (int node; (node = take_smallest(routes, printed)) >= 0;)
            expected = format("%sn%d %c\n", expected, node, routes[node][0]);
        for (int i = 0; i < 2 * sample.count; i++) {
            const int node = i % 2 ? sample.to[i / 2] : sample.from[i / 2];
            if (!printed[node])
                expected = format("%sn%d unreachable\n", expected, node);
            printed[node] = true;
        }
        const char *answer = solved("graph", text);
        ck_assert_msg(strcmp(format("%.*s", (int)strcspn(answer, "w"), answer), expected) == 0,
                      "%s\ngives\n%s\nand not\n%s", text, answer, expected);
    }
}
END_TEST

START_TEST(blackhole_gives_the_shortest_loop_through_the_start) {
    struct random random = random_from_seed("blackhole");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample sample = random_sample(&random, 0);
        const char *text = format("%d\np0\n", sample.count);
        for (int i = 0; i < sample.count; i++)
            text = format("%sp%d p%d\n", text, sample.from[i], sample.to[i]);
        const bool alone = sample.count > 0 && !strstr(strstr(text, "p0") + 1, "p0");
        const char *warning = alone ? "warning: 'p0' is in no link\n" : "";
        ASSERT_SOLVES("blackhole", text,
                      sample.walk[0][0] == FAR ? format("NO BLACK HOLE\n%s", warning)
                                               : format("%d\n", sample.walk[0][0]));
    }
}
END_TEST

/* Each unit has a hidden size, so the ratios agree and the answer needs no chain. */
START_TEST(units_gives_the_ratio_of_the_sizes) {
    struct random random = random_from_seed("units");
    for (int round = 0; round < ROUNDS; round++) {
        const struct sample sample = random_sample(&random, 100);
        uint64_t sizes[NODES];
        for (int i = 0; i < NODES; i++)
            sizes[i] = (1 + (uint64_t)random_below(&random, 1U << 31)) << random_below(&random, 32);
        const char *text = format("%d\n", sample.count);
        for (int i = 0; i < sample.count; i++)
            text = format("%su%d u%d %ju %ju\n", text, sample.from[i], sample.to[i],
                          (uintmax_t)sizes[sample.from[i]], (uintmax_t)sizes[sample.to[i]]);
        const int target = random_between(&random, 0, NODES - 1);
        const char *answer = solved("units", format("%s2.5 u0 u%d\n", text, target));
        if (target > 0 && sample.walk[0][target] == FAR) {
            ck_assert_str_eq(format("%.*s", (int)strcspn(answer, "w"), answer), "IMPOSSIBLE\n");
            continue;
        }
        ck_assert_str_eq(answer + strspn(answer, "0123456789."), "\n");
        const double expected = 2.5 * (double)sizes[0] / (double)sizes[target];
        ck_assert_double_lt(fabs(strtod(answer, NULL) / expected - 1), 1e-13);
    }
}
END_TEST

static const char *chain(int count, const char *first_half, const char *second_half) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fprintf(out, "%d\n", count);
    for (int i = 0; i < count; i++)
        fprintf(out, "u%d u%d %s\n", i, i + 1, i < count / 2 ? first_half : second_half);
    fprintf(out, "7 u0 u%d\n", count);
    fclose(out);
    return keep(text);
}

START_TEST(a_million_ratios_leave_every_range_and_come_back) {
    const char *text = chain(1000000, "9999999999999999999 7", "7 9999999999999999999");
    ck_assert_double_eq_tol(strtod(solved("units", text), NULL), 7, 7e-9);
}
END_TEST

START_TEST(an_amount_is_plain_up_to_its_limit) {
    ASSERT_SOLVES("units", "1\na b 1 3\n1 a b\n", "0.333333333333333\n");
    ASSERT_SOLVES("units", "1\na b 1 3\n-2 b a\n", "-6\n");
    ASSERT_SOLVES("units", "1\na b 1 3\n0 b a\n", "0\n");
    ASSERT_SOLVES("units", "1\na b 10000000000000000000 3\n2 a b\n", "6666666666666670000\n");
    ASSERT_SOLVES("units", "0\n1e300 a a\n", format("1%s\n", repeat("0", 300)));
    ASSERT_SOLVES("units", "0\n1e-300 a a\n", format("0.%s1\n", repeat("0", 299)));
    ASSERT_CONTAINS(solved("units", chain(30, "10000000000 1", "10000000000 1")),
                    "file:32: the answer, about 7e+300, is beyond");
    ASSERT_CONTAINS(solved("units", chain(32, "1 10000000000", "1 10000000000")), "is beyond");
}
END_TEST

START_TEST(ratios_that_contradict_get_a_warning) {
    ASSERT_SOLVES("units", "2\na b 2 1\na b 20000000001 10000000000\n1 a b\n", "2\n");
    ASSERT_CONTAINS(solved("units", "2\na b 2 1\na b 200000001 100000000\n1 a b\n"),
                    "2\nwarning: the ratio of a to b on line 3 contradicts");
    ASSERT_CONTAINS(solved("units", "3\na b 2 1\nc d 1 2\nd c 1 2\n1 a b\n"), "line 4 contradicts");
}
END_TEST

#define ONLY_BLANKS "; only blanks stand between names"
#define COMMENT "a line that starts with '#' is a comment"

static const struct {
    const char *lesson, *text, *result;
} slips[] = {
    {"blackhole", "2\nA\nA, B\nB, A\n", "file:3:2: a name cannot end in ','" ONLY_BLANKS},
    {"blackhole", "2\nA\nA B;\nB A;\n", "file:4:4: a name cannot end in ';'" ONLY_BLANKS},
    {"blackhole", "2\nA\nA Paris,_Texas\nParis,_Texas A\n", "2\n"},
    {"blackhole", "2\ntea\nTea B\nB Tea\n",
     "NO BLACK HOLE\nwarning: 'tea' is in no link, but 'Tea' is\n"},
    {"blackhole", "2\nA\nA Été\nété A\n",
     "NO BLACK HOLE\nwarning: 'Été' and 'été' are read as two different names\n"},
    {"blackhole", "2\nA\nA a\na A\n", "2\n"},
    {"blackhole", "2\nA\nA #1\n#1 A\n",
     "file:5: the file ends before link 2 of 2; " COMMENT ", so rename '#1'"},
    {"blackhole", "1\nA\nA\tB\tC\033\n",
     "file:3:5: expected a link, as 'FROM TO', not 'A B C<U+001B>'"},
    {"units", "1\nfoot inch 12 1\n2 feet inch\n", "IMPOSSIBLE\nwarning: 'feet' is in no ratio\n"},
    {"units", "1\ncentury year 100 1\n2 centuries Years\n",
     "IMPOSSIBLE\nwarning: 'centuries' is in no ratio, but 'century' is\n"
     "warning: 'Years' is in no ratio, but 'year' is\n"},
    {"units", "2\nfoot inch 12 1\ninches cm 254 100\n1 foot cm\n",
     "IMPOSSIBLE\nwarning: 'inch' and 'inches' are read as two different names\n"},
    {"units", "2\nm km 1 1000\nms s 1 1000\n1 m s\n", "IMPOSSIBLE\n"},
    {"units", "1\na b 2 1\n1 a, b\n", "file:3:4: a name cannot end in ','" ONLY_BLANKS},
    {"graph", "start a\na -- #1\n#1 -- c\n", "file:2:6: '#1' cannot be a name, since " COMMENT},
    {"graph", "start a\na -- b,c\nb -- d\n",
     "a 0\nb,c 1\nb unreachable\nd unreachable\n"
     "warning: 'b,c' is read as one name, with its comma" ONLY_BLANKS "\n"},
    {"graph", "start 0,0\n0,0 -- 0,1\n", "0,0 0\n0,1 1\n"},
    {"graph", "start a\na -- b\nB -- c\n",
     "a 0\nb 1\nB unreachable\nc unreachable\n"
     "warning: 'b' and 'B' are read as two different names\n"},
};

START_TEST(a_slip_in_a_name_is_pointed_out) {
    ASSERT_SOLVES(slips[_i].lesson, slips[_i].text, slips[_i].result);
}
END_TEST

void add_graph_tests(TCase *tests) {
    ADD_LOOP(tests, a_slip_in_a_name_is_pointed_out, slips);
    tcase_add_test(tests, graph_gives_each_distance_in_the_order_reached);
    tcase_add_test(tests, blackhole_gives_the_shortest_loop_through_the_start);
    tcase_add_test(tests, units_gives_the_ratio_of_the_sizes);
    tcase_add_test(tests, a_million_ratios_leave_every_range_and_come_back);
    tcase_add_test(tests, an_amount_is_plain_up_to_its_limit);
    tcase_add_test(tests, ratios_that_contradict_get_a_warning);
}
