/* mark, through the real program. */
#include "needs.h"
#include "suites.h"
#include "towerviz/base/files.h"

#include <signal.h>

#define STUDENTS SOURCE "/tests/grade/students/"
#define HEADER "\xEF\xBB\xBFstudent,id,points,result,mistake,late\n"
#define MARK(...) RUN("mark", "subs", "-o", "out", "--timeout", "60", __VA_ARGS__)

static const char in_cpp[] =
    "#include <iostream>\n"
    "#include <vector>\n"
    "int main() {\n"
    "  int w, h; std::cin >> w >> h; std::string g, row;\n"
    "  while (std::cin >> row) g += row;\n"
    "  std::vector<int> q, d(w * h), o(w * h);\n"
    "  for (int i = 0; i < w * h; i++) if (g[i] != '.' && g[i] != '#') q.push_back(o[i] = i);\n"
    "  for (size_t k = 0; k < q.size(); k++)\n"
    "    for (int c = q[k]; int n : {c - w, c + w, c % w ? c - 1 : -1, (c + 1) % w ? c + 1 : -1})\n"
    "      if (n < 0 || n >= w * h) continue;\n"
    "      else if (g[n] == '.') g[n] = g[c], o[n] = o[c], d[n] = d[c] + 1, q.push_back(n);\n"
    "      else if (d[n] == d[c] + 1 && o[n] != o[c]) g[n] = '+', o[n] = -1;\n"
    "  for (int y = 0; y < h; y++) std::cout << g.substr(y * w, w) << '\\n';\n"
    "}\n";

static const char in_java[] =
    "\xEF\xBB\xBFpackage hw; // Zo\xEB\n"
    "public class Towers { public static void main(String[] a) throws Exception {\n"
    "  String[] t = new String(System.in.readAllBytes()).split(\"\\n\", 3);\n"
    "  int w = Integer.parseInt(t[0]), end = 0; char[] g = t[2].replace(\"\\n\", "
    "\"\").toCharArray();\n"
    "  int[] q = new int[g.length], d = q.clone(), o = q.clone();\n"
    "  for (int i = 0; i < g.length; i++) if (g[i] != '.' && g[i] != '#') q[end++] = o[i] = i;\n"
    "  for (int k = 0; k < end; k++) { int c = q[k];\n"
    "    for (int n : new int[] {c - w, c + w, c % w > 0 ? c - 1 : -1, (c + 1) % w > 0 ? c + 1 : "
    "-1})\n"
    "      if (n < 0 || n >= g.length) continue;\n"
    "      else if (g[n] == '.') { g[n] = g[c]; o[n] = o[c]; d[n] = d[c] + 1; q[end++] = n; }\n"
    "      else if (d[n] == d[c] + 1 && o[n] != o[c]) { g[n] = '+'; o[n] = -1; } }\n"
    "  for (int i = 0; i < g.length; i += w) System.out.println(new String(g, i, w));\n"
    "} }\n";

static const char in_javascript[] =
    "const t = require('fs').readFileSync('/dev/stdin', 'utf8').split('\\n');\n"
    "const w = +t[0], g = [...t.slice(2).join('')], d = g.map(() => 0), o = [...g.keys()];\n"
    "const q = o.filter(i => !'.#'.includes(g[i]));\n"
    "for (const c of q) for (const n of [c - w, c + w, c % w ? c - 1 : -1, (c + 1) % w ? c + 1 : "
    "-1])\n"
    "  if (g[n] == '.') g[n] = g[c], o[n] = o[c], d[n] = d[c] + 1, q.push(n);\n"
    "  else if (d[n] == d[c] + 1 && o[n] != o[c]) g[n] = '+', o[n] = -1;\n"
    "for (let i = 0; i < g.length; i += w) console.log(g.slice(i, i + w).join(''));\n";

static const char in_rust[] =
    "fn main() {\n"
    "  let t: Vec<String> = std::io::stdin().lines().map(|l| l.unwrap()).collect();\n"
    "  let (w, mut g): (usize, _) = (t[0].parse().unwrap(), t[2..].concat().into_bytes());\n"
    "  let (z, mut k) = (g.len(), 0); let (mut d, mut o) = (vec![0; z], Vec::from_iter(0..z));\n"
    "  let mut q: Vec<usize> = (0..z).filter(|&i| g[i] != b'.' && g[i] != b'#').collect();\n"
    "  while k < q.len() { let c = q[k]; k += 1;\n"
    "    for n in [c.wrapping_sub(w), c + w, if c % w > 0 { c - 1 } else { z },\n"
    "              if (c + 1) % w > 0 { c + 1 } else { z }] {\n"
    "      if n < z && g[n] == b'.' { g[n] = g[c]; o[n] = o[c]; d[n] = d[c] + 1; q.push(n) }\n"
    "      else if n < z && d[n] == d[c] + 1 && o[n] != o[c] { g[n] = b'+'; o[n] = z } } }\n"
    "  for row in g.chunks(w) { println!(\"{}\", String::from_utf8_lossy(row)) }\n"
    "}\n";

static const struct {
    const char *tool, *file, *text, *path;
} programs[] = {
    {"python3", "my towers.py", NULL, STUDENTS "by_layers.py"},
    {"cc", "-o $(x).c", NULL, STUDENTS "right.c"},
    {"c++", "towers.cpp", in_cpp, NULL},
    {"javac", "Towers-1.java", in_java, NULL},
    {"node", "towers.js", in_javascript, NULL},
    {"rustc", "towers v1.2.rs", in_rust, NULL},
};

START_TEST(a_right_program_gets_full_points_in_each_language) {
    need_sandbox();
    need_program(programs[_i].tool);
    RUN_SHELL("mkdir subs");
    write_file(format("subs/lizoe_LATE_7_70_%s", programs[_i].file),
               programs[_i].text ? programs[_i].text : read_file(programs[_i].path));
    const struct outcome outcome = MARK("--seed", "1");
    ck_assert_msg(outcome.status == 0, "%s%s", outcome.err, read_file("out/feedback/lizoe.txt"));
    ck_assert_str_eq(read_file("out/marks.csv"), HEADER "\"lizoe\",\"7\",100,right,,yes\n");
}
END_TEST

START_TEST(a_class_gets_marks_feedback_and_a_summary) {
    need_sandbox();
    RUN_SHELL("mkdir subs");
    write_file("subs/roster", "Zoë Li\n=1+1\nBo\nCy\nDi\n");
    write_file("subs/Zoe Li.py", read_file(STUDENTS "manhattan.py"));
    write_file("subs/Bo.c", "int main(void) { return \x1B[2J }\n");
    write_file("subs/Cy.c", "int main(void) { return *(volatile int *)0; }\n");
    write_file("subs/@who\x1B.pdf", "");
    const struct outcome outcome = MARK("--roster", "subs/roster");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.err, "graded 4 of 4\n");
    const char *marks = read_file("out/marks.csv");
    ASSERT_CONTAINS(marks, HEADER "\"Zoë Li\",,");
    ASSERT_CONTAINS(
        marks,
        ",wrong answer,\"through-walls\",\n\"'=1+1\",,,unmatched,,\n\"Bo\",,0,does not compile,,\n"
        "\"Cy\",,0,crash,,\n\"Di\",,,unmatched,,\n\"'@who?\",,,not graded,,\n");
    ASSERT_CONTAINS(read_file("out/feedback/Bo.txt"), "Bo.c:1:");
    ASSERT_LACKS(read_file("out/feedback/Bo.txt"), "\x1B");
    ASSERT_CONTAINS(read_file("out/feedback/Cy.txt"), "signal 11");
    ASSERT_CONTAINS(read_file("out/feedback/Di.txt"), "no submission is known");
    ASSERT_CONTAINS(outcome.out, "@who?.pdf matches nobody");
    ASSERT_CONTAINS(outcome.out, "towerviz --mistake through-walls out/maps/through-walls.txt\n");
    ck_assert_str_ne(RUN("--mistake", "through-walls", "out/maps/through-walls.txt").out,
                     RUN("out/maps/through-walls.txt").out);
    ck_assert_str_eq(read_file("out/summary.txt"), outcome.out);
}
END_TEST

START_TEST(the_teachers_commands_take_any_file_name_as_text) {
    need_sandbox();
    RUN_SHELL("mkdir subs");
    write_file("subs/a; exit 1 $(exit 1) '.source", read_file(STUDENTS "right.c"));
    const struct outcome outcome = MARK("--build", "cc -x c -o made {}", "--run", "./made");
    ck_assert_msg(outcome.status == 0, "%s", outcome.out);
}
END_TEST

START_TEST(a_missing_compiler_costs_no_points) {
    RUN_SHELL("mkdir subs; touch subs/ada.rs");
    const struct outcome outcome = RUN_SHELL("PATH=/nowhere \"$0\" mark subs -o out --no-sandbox");
    ASSERT_CONTAINS(outcome.out, "ada: Rust needs rustc, which is not installed");
    ck_assert_str_eq(read_file("out/marks.csv"), HEADER "\"ada\",,,not graded,,\n");
}
END_TEST

START_TEST(an_interrupted_run_keeps_what_is_done_and_leaves_no_files) {
    need_sandbox();
    RUN_SHELL("mkdir subs tmp");
    write_file("subs/ada.c", read_file(STUDENTS "right.c"));
    write_file("subs/bo.c", "#include <unistd.h>\nint main(void) { sleep(200); }\n");
    const char *script = "TMPDIR=$PWD/tmp \"$0\" mark subs -o out --timeout 60 &\n"
                         "until grep -qs right out/marks.csv || ! kill -0 $!; do sleep 0.05; done\n"
                         "kill $!; wait $!";
    const struct outcome outcome = RUN_SHELL(script);
    ck_assert_int_eq(outcome.status, 128 + SIGTERM);
    ck_assert_str_eq(read_file("out/marks.csv"),
                     HEADER "\"ada\",,100,right,,\n\"bo\",,,not graded,,\n");
    ASSERT_CONTAINS(read_file("out/feedback/ada.txt"), "points: 100/100");
    ck_assert_str_eq(RUN_SHELL("ls tmp").out, "");
}
END_TEST

static const struct {
    const char *files, *mark;
} layouts[] = {
    {"cp $R towers.py; echo 'import towers' > plot.py", "100,right"},
    {"echo 'print()' > main.py; cp $R bfs.py", "100,right"},
    {"mkdir hw; touch hw/__init__.py; cp $R hw/bfs.py; echo 'from . import bfs' > hw/__main__.py",
     "100,right"},
    {"cp ${R%/*}/right.c main.c; echo 'to do: ties' > notes.c", "100,right"},
    {"cp $R a.py; sed -i '1i open(__file__ + \".log\", \"w\")' a.py", ",not graded"},
    {"(cat $R; echo 'print([\"A+B\"], \"?\" * 40)') > a.py", "95,right"},
    {"echo 'import no_such_library' > towers.py", ",not graded"},
};

START_TEST(the_program_is_found_among_other_files) {
    need_sandbox();
    RUN_SHELL(format("mkdir -p subs/ada; cd subs/ada; R='" STUDENTS "by_layers.py'; %s",
                     layouts[_i].files));
    MARK("--seed", "1");
    ASSERT_CONTAINS(read_file("out/marks.csv"), format("\n\"ada\",,%s,", layouts[_i].mark));
}
END_TEST

START_TEST(towerviz_does_not_answer_for_a_student) {
    RUN_SHELL("mkdir subs");
    write_file("subs/ada.sh", "exec " TOWERVIZ " solve\n");
    MARK("--run", "sh {}", "--no-sandbox");
    ASSERT_CONTAINS(read_file("out/marks.csv"), "\n\"ada\",,0,crash,");
    ASSERT_CONTAINS(read_file("out/feedback/ada.txt"), "must find its answers itself");
}
END_TEST

START_TEST(an_earlier_marking_is_kept_beside_the_new_one) {
    RUN_SHELL("mkdir subs sheets");
    write_file("sheets/Ada.txt", "3\n1\nA..\n");
    write_file("subs/Ada.txt", "AAA\n");
    RUN("mark", "subs", "--sheets", "sheets", "-o", "out");
    write_file("out/marks.csv", "corrected");
    write_file("out/feedback/Gone.txt", "stale");
    ASSERT_CONTAINS(RUN("mark", "subs", "--sheets", "sheets", "-o", "out").out, "out/earlier-1");
    RUN("mark", "subs", "--sheets", "sheets", "-o", "out");
    ck_assert_str_eq(read_file("out/earlier-1/marks.csv"), "corrected");
    ck_assert_str_eq(read_file("out/earlier-1/feedback/Gone.txt"), "stale");
    ck_assert_str_eq(RUN_SHELL("ls out/feedback").out, "Ada.txt\n");
    ck_assert_str_eq(read_file("out/marks.csv"), HEADER "\"Ada\",,100,right,,\n");
}
END_TEST

START_TEST(bad_usage_is_refused) {
    RUN_SHELL("mkdir subs");
    assert_refused(RUN("mark", "subs"), "-o FOLDER");
    assert_refused(RUN("mark", "subs", "-o", "subs/"), "a folder of its own");
    assert_refused(RUN("mark", "subs", "-o", "out"), "subs: there is no submission in it");
    assert_refused(RUN("mark", "none", "-o", "out"), "none: cannot open it");
    assert_refused(RUN("mark", "subs", "-o", "out", "--sheets", "subs"), "there is no sheet");
    assert_refused(RUN("gen", "rooms", "-o", "out"), "go together");
    ck_assert(!file_stamp("out").exists);
}
END_TEST

void add_mark_tests(TCase *tests) {
    ADD_LOOP(tests, a_right_program_gets_full_points_in_each_language, programs);
    tcase_add_test(tests, a_class_gets_marks_feedback_and_a_summary);
    tcase_add_test(tests, the_teachers_commands_take_any_file_name_as_text);
    tcase_add_test(tests, a_missing_compiler_costs_no_points);
    tcase_add_test(tests, an_interrupted_run_keeps_what_is_done_and_leaves_no_files);
    ADD_LOOP(tests, the_program_is_found_among_other_files, layouts);
    tcase_add_test(tests, towerviz_does_not_answer_for_a_student);
    tcase_add_test(tests, an_earlier_marking_is_kept_beside_the_new_one);
    tcase_add_test(tests, bad_usage_is_refused);
}
