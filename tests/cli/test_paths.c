/* The commands on mazes and graphs, and which lesson a file opens in. */
#include "suites.h"
#include "support/support.h"

#include <glob.h>
#include <math.h>

#define MAZE "S..\n#.E\n"
#define MAZE_PATH "steps 3\ncost 3\nexpanded 5\npath 0,0 1,0 1,1 2,1\n"
#define DETOUR "start a\ngoal d\na -- d 9\na -- b 1.5\nb -- c 2\nc -- d 0.25\n"

/* `err` is part of the messages, or null if they only give the size. */
static const struct {
    const char *file, *text, *command, *out, *err;
} cases[] = {
    {"m.path", MAZE, "solve", MAZE_PATH, NULL},
    {"m.txt", MAZE, "solve --lesson path", MAZE_PATH, NULL},
    {"m.txt", MAZE, "solve --search bfs", MAZE_PATH, NULL},
    {"m.txt", MAZE "---\nTitle\nlesson: path\n", "solve", MAZE_PATH, NULL},
    {"m.txt", "3\n2\n" MAZE, "solve", "SSE\n#EE\n", NULL},
    {"m.txt", "...\n#..\n", "solve --from 0,0 --to 2,1", MAZE_PATH, NULL},
    {"m.txt", "x..\n#.y\n", "solve --from x --to y", MAZE_PATH, NULL},
    {"m.txt", "%%%%%\n%P .%\n%%%%%\n", "solve", "steps 2\ncost 2\nexpanded 3\npath 1,1 2,1 3,1\n",
     "Pacman"},
    {"m.path", "S.\n.E\n", "solve --moves 8 --search astar",
     "steps 1\ncost 1.414213562\nexpanded 2\npath 0,0 1,1\n", NULL},
    {"m.path", "S#\n.E\n", "solve --moves 8 --search astar",
     "steps 2\ncost 2\nexpanded 3\npath 0,0 0,1 1,1\n", NULL},
    {"m.path", "S#E\n", "solve", "no path\nexpanded 1\n", NULL},
    {"m.path", "E...S.E\n", "solve", "steps 2\ncost 2\nexpanded 5\npath 4,0 5,0 6,0\n", NULL},
    {"m.path", "S9.\n.##\n#.#\n", "solve --search dijkstra", "0 9 10\n1 # #\n# . #\n", NULL},
    {"m.path", "S9E\n...\n", "solve", "steps 2\ncost 10\nexpanded 5\npath 0,0 1,0 2,0\n",
     "may not be the cheapest"},
    {"m.path", "S9E\n...\n---\nT\nsearch: dijkstra\n", "solve",
     "steps 4\ncost 4\nexpanded 5\npath 0,0 0,1 1,1 2,1 2,0\n", NULL},
    {"m.path", MAZE, "frames --tick 2", "Sxo\n#oE\n", NULL},
    {"m.path", MAZE, "frames --tick 9", "S*x\n#*E\n", NULL},
    {"g.graph", DETOUR, "solve --search dijkstra", "steps 3\ncost 3.75\nexpanded 4\npath a b c d\n",
     NULL},
    {"g.graph", DETOUR, "solve", "steps 1\ncost 9\nexpanded 2\npath a d\n",
     "may not be the cheapest"},
    {"g.graph", DETOUR "estimate b 20\n", "solve --search astar",
     "steps 1\ncost 9\nexpanded 2\npath a d\n", "'b' is too high"},
    {"g.graph", DETOUR, "solve --search dijkstra --from c --from a --to b",
     "steps 1\ncost 1.5\nexpanded 4\npath a b\n", NULL},
    {"g.graph", "start a\na -> b 0.1\nb -> c 0.2\nd\n", "solve --search dijkstra",
     "a 0\nb 0.1\nc 0.3\nd unreachable\n", NULL},
    {"g.graph", "a -> b\nc -> b\nd\n", "solve --find components", "components 2\na b c\nd\n", NULL},
    {"g.graph", "a -- b\nb -- c\n", "solve --find bipartite", "bipartite yes\na c\nb\n", NULL},
    {"g.graph", "a -- b\nb -- c\nc -- a\n", "solve --find bipartite",
     "bipartite no\nodd cycle a b c\n", NULL},
};

START_TEST(a_command_prints_its_lines) {
    write_file(cases[_i].file, cases[_i].text);
    const struct outcome outcome = RUN_SHELL(format("$0 %s %s", cases[_i].command, cases[_i].file));
    ck_assert_str_eq(outcome.out, cases[_i].out);
    ck_assert_int_eq(outcome.status, 0);
    if (cases[_i].err)
        ASSERT_CONTAINS(outcome.err, cases[_i].err);
    else
        ck_assert_str_eq(outcome.err +
                             (strstr(outcome.err, "no sizes") ? strcspn(outcome.err, "\n") + 1 : 0),
                         "");
}
END_TEST

static const struct {
    const char *command, *cause;
} refusals[] = {
    {"solve g.graph --search astar", "nothing to estimate from"},
    {"solve g.graph --from A", "'a'"},
    {"solve g.graph --search best", "there are bfs, dfs, dijkstra, astar, greedy, bidirectional, "
                                    "bellman-ford, ids, prim and kruskal"},
    {"solve g.graph --moves 8", "does not take --moves"},
    {"solve g.graph --find components --to a", "--find"},
    {"solve m.path --moves 6", "4 or 8"},
    {"solve m.path --towers 2", "does not take --tower"},
    {"solve m.path --from 0,1", "is a wall"},
    {"solve open.path --search greedy", "needs a goal"},
    {"why g.graph z --search dijkstra", "'z'"},
    {"gen --lesson pegs", "towers, path and graph"},
};

START_TEST(a_refusal_names_its_cause) {
    write_file("g.graph", DETOUR);
    write_file("m.path", MAZE);
    write_file("open.path", "S..\n");
    assert_refused(RUN_SHELL(format("$0 %s", refusals[_i].command)), refusals[_i].cause);
}
END_TEST

START_TEST(why_gives_the_distance_the_way_and_the_reason) {
    ck_assert_str_eq(RUN("why", write_file("g.graph", DETOUR), "d", "--search", "dijkstra").out,
                     "d: distance 3.75\npath a b c d\nd costs 3.75: 3.5 to reach c, and 0.25 from "
                     "there. By way of a it was 9.\n");
    ASSERT_CONTAINS(RUN("why", write_file("m.path", MAZE), "2,0").out,
                    "2,0: distance 2\npath 0,0 1,0 2,0\n");
}
END_TEST

START_TEST(json_has_one_event_a_line) {
    if (!CAN_EXPORT)
        skip("this build has no exports");
    RUN("export", write_file("m.path", "S3E\n"), "--search", "dijkstra", "-o", "m.jsonl");
    ck_assert_str_eq(RUN_SHELL("tr -d '\"' < m.jsonl").out,
                     "{lesson:path,search:dijkstra,title:null,notes:null,starts:[[0,0]],goals:[[2,"
                     "0]],last_tick:3,width:3,height:1,moves:4,rows:[.3.]}\n"
                     "{tick:0,event:push,node:[0,0],from:null,distance:0}\n"
                     "{tick:1,event:pop,node:[0,0],from:null,distance:0}\n"
                     "{tick:1,event:push,node:[1,0],from:[0,0],distance:3}\n"
                     "{tick:2,event:pop,node:[1,0],from:[0,0],distance:3}\n"
                     "{tick:2,event:skip,node:[0,0],from:[1,0],distance:0}\n"
                     "{tick:2,event:push,node:[2,0],from:[1,0],distance:4}\n"
                     "{tick:3,event:pop,node:[2,0],from:[1,0],distance:4}\n"
                     "{tick:3,event:found,cost:4,path:[[0,0],[1,0],[2,0]]}\n");
}
END_TEST

static const char *const makings[] = {"--lesson path",
                                      "caves --lesson path --size 40x9 --unweighted --title 'A b'",
                                      "--lesson graph", "--lesson graph --size 30x45 --seed x"};

START_TEST(what_gen_makes_opens_by_itself_and_has_a_path) {
    const struct outcome outcome =
        RUN_SHELL(format("$0 gen %s | $0 solve --search astar", makings[_i]));
    ASSERT_CONTAINS(outcome.out, "\npath ");
    ASSERT_CONTAINS(RUN_SHELL(format("$0 gen %s | $0 solve", makings[_i])).out, "\npath ");
}
END_TEST

static const struct {
    const char *command, *part;
} published[] = {
    {"mazes/aoc2024-day16.txt --lesson path", "steps 40\n"},
    {"mazes/pacman-bigMaze.lay", "steps 210\n"},
    {"mazes/cs440-bigMaze.txt", "steps 148\n"},
    {"mazes/cs106b-5x7.maze --floor - --from 0,0 --to 6,4", "steps 10\n"},
};

START_TEST(published_problems_get_their_answers) {
    ASSERT_CONTAINS(RUN_SHELL(format("$0 solve %s/%s", shared_data(), published[_i].command)).out,
                    published[_i].part);
}
END_TEST

/* A few routes from all parts of each list, since each reads its map anew. */
START_TEST(routes_cost_what_moving_ai_says) {
    const int routes = 6;
    glob_t found;
    ck_assert(glob(format("%s/movingai/*.scen", shared_data()), 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *list = found.gl_pathv[i];
        char *lines =
            (char *)RUN_SHELL(format("tr -d '\\r' < %s | awk -v n=$(wc -l < %s) 'NR > 1 && NR %% "
                                     "int(n / %d) == 0 { print $5 \",\" $6, $7 \",\" $8, $9 }'",
                                     list, list, routes))
                .out;
        const char *map = format("%.*s", (int)(strlen(list) - strlen(".scen")), list);
        for (int route = 0; route < routes; route++) {
            const char *from = strsep(&lines, " ");
            const char *to = strsep(&lines, " ");
            const double cost = strtod(strsep(&lines, "\n"), NULL);
            const char *out = RUN("solve", map, "--from", from, "--to", to, "--moves", "8",
                                  "--search", route % 2 ? "astar" : "dijkstra")
                                  .out;
            ASSERT_CONTAINS(out, "cost ");
            ck_assert_double_le(fabs(strtod(strstr(out, "cost ") + 5, NULL) - cost), 1e-5 * cost);
        }
    }
    globfree(&found);
}
END_TEST

void add_paths_tests(TCase *tests) {
    ADD_LOOP(tests, a_command_prints_its_lines, cases);
    ADD_LOOP(tests, a_refusal_names_its_cause, refusals);
    tcase_add_test(tests, why_gives_the_distance_the_way_and_the_reason);
    tcase_add_test(tests, json_has_one_event_a_line);
    ADD_LOOP(tests, what_gen_makes_opens_by_itself_and_has_a_path, makings);
    ADD_LOOP(tests, published_problems_get_their_answers, published);
    tcase_add_test(tests, routes_cost_what_moving_ai_says);
}
