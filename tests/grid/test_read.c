#include "suites.h"
#include "support/support.h"
#include "towerviz/grid/read.h"

struct result {
    const char *rows, *warning, *error, *title, *notes;
};

static struct result read_as(const char *text, const char *wall, const char *floor) {
    struct input input;
    struct error error = {0};
    struct warnings warnings = {0};
    ck_assert(input_open(&input, write_file("map", text), &error));
    struct map *map =
        read_map(&input, (struct legend_choice){wall, floor}, &warnings, NULL, &error);
    input_close(&input);
    if (!map)
        return (struct result){"", "", format("%s", error_describe(&error, "map").text), "", ""};
    struct record *record = must_search(map);
    const struct result result = {
        rows_at(record, 0), format("%s%s", warnings.items[0].text, warnings.items[1].text), "",
        format("%s", map->title ? map->title : ""), format("%s", map->notes ? map->notes : "")};
    record_free(record);
    map_free(map);
    return result;
}

#define CLEAN "A.#\n..B\n"

static const struct {
    const char *text, *rows, *warning, *wall, *floor;
} good[] = {
    {"3\r\n2\r\nA.#\r\n..B\r\n", .rows = CLEAN},
    {"3\r2\rA.#\r..B\r", .rows = CLEAN},
    {"4\n2\nA...\n---,\n", .rows = "A...\n---,\n"},
    {"A...\n;---\n...B\n", .rows = "A...\n;---\n...B\n", .warning = "read as 4x3"},
    {"3\n1\n🇩🇪🇩🇪.\n", .rows = "🇩🇪🇩🇪.\n"},
    {"\uFEFF3\n2\nA.#\n..B", .rows = CLEAN},
    {"\n 3 \n\n\t2\n\nA.#  \n \n..B\t\n\n\n", .rows = CLEAN},
    {"Week 3\nby me\n\n3\n2\nA.#\n..B\n", .rows = CLEAN},
    {"3 2\nA.#\n..B\n", .rows = CLEAN},
    {"2 3\nA.#\n..B\n", .rows = CLEAN},
    {"3,,\n2,,\nA,,#\n,,B\n", .rows = CLEAN},
    {"2;3;\nA;.;#\n.;.;B\n;;\n", .rows = CLEAN},
    {"3\t\t\n2\t\t\nA\t\t#\n\t\tB\n", .rows = CLEAN},
    {"Title,,\n,,\n3,2,\n,,\nA,,#\n,,B\n", .rows = CLEAN},
    {"\"3\"\n\"2\"\n\"A\",\".\",\"#\"\n\"\",\".\",\"B\"\n", .rows = CLEAN},
    {"3\n2\nA, ., #,\n., ., B,\n", .rows = CLEAN},
    {"3\n2\nA . #\n .  . B \n", .rows = CLEAN},
    {"3\n2\nA #\n  B\n", .rows = CLEAN},
    {"3\n2\nA\u00A0#\n\u3000 B\n", .rows = CLEAN},
    {"type octile\nheight 2\nwidth 3\nmap\nAG@\nS.B", .rows = CLEAN},
    {"type octile\nheight 1\nwidth 4\nmap\n@OTW", .rows = "###.\n", .floor = "W"},
    {"3\n2\nA0%\n00B\n", .rows = CLEAN, .wall = "%", .floor = "0"},
    {"3\n2\nA █\n. B\n", .rows = CLEAN, .wall = "█", .floor = " ."},
    {"3\n2\nA.+\n..B\n", .rows = CLEAN, .wall = "+"},
    {"3\n1\nA.e\u0301\n", .rows = "A.#\n", .wall = "é"},
    {"A.#\n..B\n", .rows = CLEAN, .warning = "no sizes: read as 3x2 with 2 towers"},
    {"A,,#\n,,B\n", .rows = CLEAN, .warning = "3x2"},
    {"A . #\n. . B\n", .rows = CLEAN, .warning = "3x2"},
    {"A #\n  B\n", .rows = CLEAN, .warning = "3x2"},
    {"A #  \n  B  \n", .rows = CLEAN, .warning = "3x2"},
    {"A  \n # \n   \n", .rows = "A..\n.#.\n...\n", .warning = "3x3"},
    {"A.#.\n..B.\n---\nTitle\n", .rows = "A.#.\n..B.\n", .warning = "4x2"},
    {"A.#\n---\n..B\n", .rows = "A.#\n---\n..B\n", .warning = "3x3 with 5"},
    {"111\n1A0\n", .rows = "###\n#A.\n", .warning = "3x2", .wall = "1", .floor = "0"},
    {"11111\n10001\n11111\n", .rows = "11111\n10001\n11111\n", .warning = "--floor 0 --wall 1"},
    {"0 1 0\n0 0 1\n", .rows = "010\n001\n", .warning = "--floor 0 --wall 1"},
    {"# - #\n# - #\n", .rows = "#-#\n#-#\n", .warning = "as in --floor -"},
    {"# - #\n# - #\n", .rows = "#.#\n#.#\n", .warning = "3x2", .floor = "-"},
    {"# A #\n# B #\n", .rows = "#.A.#\n#.B.#\n", .warning = "5x2"},
    {"-  -\n-  #\n", .rows = "-..-\n-..#\n", .warning = "4x2"},
    {"o---o\n| A |\no---o\n", .rows = "o---o\n|.A.|\no---o\n", .warning = "--wall 'o-|'"},
    {"┌───┐\n│ A │\n└───┘\n", .rows = "┌───┐\n│.A.│\n└───┘\n", .warning = "--wall '┌─┐│└┘'"},
    {"XXXX\nXA.X\nXXX#\n", .rows = "XXXX\nXA.X\nXXX#\n", .warning = "walls or floor"},
    {"''''\n'A.'\n", .rows = "''''\n'A.'\n", .warning = "--wall ''\\'''"},
    {"4\n3\nXXXX\nXA.X\nXXX#\n", .rows = "XXXX\nXA.X\nXXX#\n"},
    {"#####\n#A G#\n#####\n", .rows = "#####\n#A..#\n#####\n", .warning = "5x3", .floor = " G"},
    {"3x2\nA.#\n..B\n", .rows = CLEAN},
    {"Week 3\n2 X 3\nA.#\n..B\n", .rows = CLEAN},
    {"3×2,,\nA,,#\n,,B\n", .rows = CLEAN},
    {"3*2\n101\n110\n", .rows = "#.#\n##.\n", .wall = "1", .floor = "0"},
    {"3x3\n3\n2\nA.#\n..B\n", .rows = CLEAN},
    {"A.#.\n---\n3x1\nabc\n", .rows = "A.#.\n", .warning = "4x1"},
    {"4x2\nA.#\n..B\n", .rows = "4x2\n" CLEAN, .warning = "line 1 looks like sizes"},
    {"[[2,1],[0,1]]", .rows = "2.\n#.\n", .warning = "2x2", .wall = "0", .floor = "1"},
    {"[\n [\n  2,\n  1\n ],\n [\n  0,\n  1\n ]\n]\n", "2.\n#.\n", "2x2", "0", "1"},
    {"array([[2 1]\n       [0 1]])\n", "2.\n#.\n", "2x2", "0", "1"},
    {"int[][] grid = new int[][] {\n {2, 1},\n {0, 1},\n};\n", "2.\n#.\n", "2x2", "0", "1"},
    {"grid = [['A', '.', '#'],\n        [' ', '', 'B']]\n", .rows = CLEAN, .warning = "3x2"},
    {"{\"grid\": [[\"A\",\".\",\"#\"],[\".\",\".\",\"B\"]]}", .rows = CLEAN, .warning = "3x2"},
    {"['A', '.', '#']\n['.', '.', 'B']\n---\nTitle\n", .rows = CLEAN, .warning = "3x2"},
    {"[\"A.#\", \"  B\"]\n", .rows = CLEAN, .warning = "3x2"},
    {"[[',', ']', '\\'', '.']]", .rows = ",]'.\n", .warning = "4x1"},
    {"A.#.\n---\ngrid = [[1,2]]\n", .rows = "A.#.\n", .warning = "4x1"},
    {"[a, b]\n3\n2\nA.#\n..B\n", .rows = CLEAN},
    {"[[.]]\n", .rows = "[[.]]\n", .warning = "5x1"},
    {"7\n1\n[[1,.]]\n", .rows = "[[1,.]]\n"},
    {"3,,\n2,,\nA,,\n,#,\n", .rows = "A..\n.#.\n"},
    {"1,,,2\n,#,,\n", .rows = "1..2\n.#..\n", .warning = "4x2"},
    {"#A #\n\n#  #\n", .rows = "#A.#\n#..#\n", .warning = "line 2 is empty"},
    {"3\n3\nA #\n \n#\n", .rows = "A.#\n...\n#..\n"},
    {"3\n2\nA##\n#\n", .rows = "A##\n#..\n", .warning = "short rows"},
    {"3\n3\nA,,\n,,\n,,B\n", .rows = "A..\n...\n..B\n"},
    {"3\n1\nA,B\n", .rows = "A,B\n", .warning = "no floor"},
    {"2\n1\n12\n", .rows = "12\n", .warning = "no floor"},
    {"3\n2\n---\n...\n---\nTitle\n", .rows = "---\n...\n"},
    {"3\n1\n\",\",,\"\"\"\"\n", .rows = ",.\"\n"},
    {"6\n1\né.e\u0301★塔👩\u200D🏫\n", .rows = "é.é★塔👩\u200D🏫\n"},
    {"3\n1\n..#\uFE0F\u20E3\n", .rows = "..#\uFE0F\u20E3\n"},
};

START_TEST(files_as_people_save_them) {
    const struct result result = read_as(good[_i].text, good[_i].wall, good[_i].floor);
    ck_assert_str_eq(result.error, "");
    ck_assert_str_eq(result.rows, good[_i].rows);
    if (good[_i].warning)
        ASSERT_CONTAINS(result.warning, good[_i].warning);
    else
        ck_assert_str_eq(result.warning, "");
}
END_TEST

static const struct {
    const char *text, *error;
} bad[] = {
    {"", "map:1: the file is empty"},
    {" \n\n", "map:1: the file is empty"},
    {"3\n1\n🇦..\n", "map:3:1: the character U+1F1E6 cannot be seen on its own"},
    {"10\n10\n", "map:3: rows are missing"},
    {"3\n3\nA..\n...\n", "map:5: rows are missing: the height is 3, but the map ends after 2"},
    {"4\n2\nA...\n---\nTitle\n", "map:4: rows are missing"},
    {"3\n2\nA..\n..\n", "map:4: this row is too short: it has 2 cells, but the width is 3"},
    {"3\n2\n##\n.A.\n", "map:3: this row is too short"},
    {"3\n2\nA...\n...\n", "map:3: this row is too long"},
    {"3\n1\nA..\n...\n", "map:4: an extra row"},
    {"3\n2\n101\n", "map:4: rows are missing"},
    {"0\n0\n", "map:1: a width or height must be at least 1"},
    {"3\n0\nA..\n", "map:1: this is the only size"},
    {"three\n1\nA..\n", "map:2: this is the only size"},
    {"-3\n-1\nA..\n", "map:3: this row has 3 cells, but the first has 2"},
    {"2\n3\nA.#\n..B\n", "map:1: width and height are swapped"},
    {"2\n3\nA,,#\n,,B\n", "map:1: width and height are swapped"},
    {"4\n2\nA. .\n....\n", "map:3:3: a blank among dots"},
    {"A. .\n....\n", "map:1:3: a blank among dots"},
    {"3\n1\né+B\n", "map:3:2: a '+' marks a tie"},
    {"+-+\n| |\n+-+\n", "--wall"},
    {"3\n1\nA.\xE9\n", "map:3:3: this text is not UTF-8"},
    {"3\n1\nA ##  #\n", "map:3: this row is too long"},
    {"12x2\nA...\n...B\n....\n.\n", "map:2: this row is too short"},
    {"9000x9000\nA.\n", "map:1: the map is too large"},
    {"[[1,2],\n [3]]\n", "map:2: row 2 of the list has 1 cell, but the first has 2"},
    {"[[1,2],\n [3,-1]]\n", "map:2:5: this cell holds more than one character"},
    {"[[1,2],[3,4]", "map:1:13: the list breaks off"},
    {"[[1,2],[3,,4]]", "map:1:11: the list breaks off"},
    {"[[1,2]]\n[[3,4]]\n", "map:2:1: the list has ended"},
    {"3\n1\nA.\u200BB\n", "map:3:3: the character U+200B cannot be seen"},
    {"3\n1\nA\033.\n", "map:3:2: the character U+001B"},
    {"3\n2\nA,,#\n,BB,\n", "map:4:2: this cell holds more than one character"},
    {"3\n2\n,,\nA,,#\n,,\n", "map:5: an extra row"},
    {"4\n2\nA,,#\n,#,\n", "map:4: this row is too short: it has 3 cells"},
    {"4\n3\nA # \n\n#  B\n", "an empty line is not a row"},
    {"8193\n8192\n.\n", "map:1: the map is too large"},
    {"2147483648\n2147483648\n", "map:1: the map is too large"},
    {"18446744073709551617 18446744073709551617\n.\n", "map:1: the map is too large"},
    {"type octile\nheight 2\nmap\n..\n", "map:3: a Moving AI map starts with"},
};

START_TEST(bad_files_name_line_and_cause) {
    const struct result result = read_as(bad[_i].text, NULL, NULL);
    ASSERT_CONTAINS(result.error, bad[_i].error);
}
END_TEST

START_TEST(a_blank_among_named_floor_is_not_blamed_on_dots) {
    const char *error = read_as("#####\n#A G#\n#####\n", NULL, "G").error;
    ASSERT_CONTAINS(error, "map:2:3: a blank where --floor names other floor");
    ASSERT_CONTAINS(error, "pass --floor ' G'");
}
END_TEST

START_TEST(title_and_notes_stand_below_or_above) {
    struct map *both = must_read("Week 3\nby Ada\n3\n1\nA.B\n---\nWho wins?");
    ck_assert_str_eq(both->title, "Week 3");
    ck_assert_str_eq(both->notes, "by Ada\nWho wins?");
    map_free(both);
    const char *const texts[] = {
        "2\n1\nA.\n---\n\nOne, two\nFirst\n\nSecond\n\n",
        "One, two\nFirst\n\nSecond\n2\n1\nA.\n",
        "2,1\nA,.\n---,\n\"One, two\",\nFirst,\n,\nSecond,\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const struct result result = read_as(texts[i], NULL, NULL);
        ck_assert_str_eq(result.title, "One, two");
        ck_assert_str_eq(result.notes, "First\n\nSecond");
    }
}
END_TEST

/* Rewrites rows with `between` after all cells but the last, and `floor` for a dot. */
static const char *rewrite(const char *rows, const char *between, const char *floor) {
    char *text = keep(calloc(strlen(rows), 4));
    for (char *end = text; *rows; rows++) {
        end = stpcpy(end, *rows == '.' ? floor : *rows == '\n' ? "\r\n" : (char[]){*rows, 0});
        if (*rows != '\n' && rows[1] != '\n')
            end = stpcpy(end, between);
    }
    return text;
}

START_TEST(random_maps_survive_every_layout) {
    static const char *const forms[][2] = {{",", "."}, {";", "."}, {"\t", "."},
                                           {"\t", ""}, {" ", "."}, {"", " "}};
    struct random random = random_from_seed("layouts");
    for (int round = 0; round < 150; round++) {
        const char *text = random_map(&random, 6, 3);
        const char *rows = strchr(strchr(text, '\n') + 1, '\n') + 1;
        for (size_t i = 0; i < COUNT_OF(forms); i++) {
            if (text[0] == '1' && !*forms[i][1])
                continue; /* a lone empty cell is an empty line */
            const char *variant = format("%.4s%s", text, rewrite(rows, forms[i][0], forms[i][1]));
            const struct result result = read_as(variant, NULL, NULL);
            ck_assert_msg(strcmp(result.rows, rows) == 0, "%s%s%s", variant, result.rows,
                          result.error);
        }
    }
}
END_TEST

START_TEST(wide_rows_are_read_as_narrow_ones_are) {
    struct random random = random_from_seed("wide");
    for (int round = 0; round < 40; round++) {
        const char *text = random_map(&random, 300, 30);
        ck_assert(
            strcmp(read_as(text, NULL, NULL).rows, strchr(strchr(text, '\n') + 1, '\n') + 1) == 0);
    }
    const char *row = format("%s\u20E3%s\n", repeat("#", 64), repeat(".", 448));
    struct map *map = must_read(format("512\n1\n%s", row));
    struct record *record = must_search(map);
    ck_assert_str_eq(rows_at(record, 0), row);
    ck_assert_uint_eq(record->last_tick, 448);
    record_free(record);
    map_free(map);
}
END_TEST

START_TEST(characters_and_line_ends_may_straddle_reads) {
    const size_t rows = 100000;
    const struct result result =
        read_as(format("2\r\n%zu\r\n%s", rows, repeat("😀.\r\n", rows)), NULL, NULL);
    ck_assert(strcmp(result.rows, repeat("😀.\n", rows)) == 0);
    const char *unbroken = repeat("塔塔\n", rows);
    ck_assert(strcmp(read_as(unbroken, NULL, NULL).rows, unbroken) == 0);
}
END_TEST

void add_read_tests(TCase *tests) {
    ADD_LOOP(tests, files_as_people_save_them, good);
    ADD_LOOP(tests, bad_files_name_line_and_cause, bad);
    tcase_add_test(tests, a_blank_among_named_floor_is_not_blamed_on_dots);
    tcase_add_test(tests, title_and_notes_stand_below_or_above);
    tcase_add_test(tests, random_maps_survive_every_layout);
    tcase_add_test(tests, wide_rows_are_read_as_narrow_ones_are);
    tcase_add_test(tests, characters_and_line_ends_may_straddle_reads);
}
