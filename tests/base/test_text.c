#include "suites.h"
#include "support/support.h"
#include "towerviz/base/files.h"
#include "towerviz/base/reader.h"
#include "towerviz/base/text.h"

#include <sys/stat.h>
#include <utf8proc.h>

static const struct {
    const char *text;
    size_t characters;
    int width;
} measures[] = {
    {"abc", 3, 3},  {"e\u0301", 1, 1}, {"塔★", 2, 3},       {"👩\u200D🏫", 1, 2},
    {"🇫🇷🇩🇪", 2, 4}, {"\033[m", 3, 3},  {"a\xFF\xFF", 3, 3}, {"👍🏽", 1, 2},
};

START_TEST(characters_are_what_a_reader_sees) {
    ck_assert_uint_eq(text_count_characters(span_of(measures[_i].text)), measures[_i].characters);
    ck_assert_int_eq(text_width(span_of(measures[_i].text)), measures[_i].width);
}
END_TEST

START_TEST(controls_cannot_reach_a_terminal) {
    char text[] = "a\033]0;x\a \xC2\x9B \x9B é";
    text_make_safe(text);
    ck_assert_str_eq(text, "a?]0;x? ?? ? é");
}
END_TEST

START_TEST(a_quoted_control_is_spelled_out) {
    ck_assert_str_eq(text_spell_out(span_of("é\tb\033\u200B")).text, "é b<U+001B><U+200B>");
}
END_TEST

#define BYTES(text)                                                                                \
    { text, sizeof(text) - 1 }

static const struct {
    struct span bytes;
    const char *cause;
} not_text[] = {
    {BYTES("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), "a binary file"},
    {BYTES("\xFF\xD8\xFF\xE0\0\x10JFIF"), "a binary file"},
    {BYTES("PK\3\4\x14\0\6\0"), "a binary file"},
    {BYTES("\xFF\xFE.\0\n\0"), "is UTF-16"},
    {BYTES("\xFE\xFF\0.\0\n"), "is UTF-16"},
    {BYTES("A\0.\0B\0"), "is UTF-16"},
    {BYTES("one\0two"), "a NUL byte"},
    {BYTES("caf\xE9 au lait"), "is not UTF-8"},
};

START_TEST(what_is_not_text_is_told_apart) {
    struct input input;
    struct error error = {0};
    ck_assert(!input_open_text(&input, not_text[_i].bytes, &error));
    input_close(&input);
    ASSERT_CONTAINS(error.message.text, not_text[_i].cause);
}
END_TEST

START_TEST(every_kind_of_space_becomes_a_blank) {
    for (int32_t point = 1; point <= 0x10FFFF; point++) {
        if (utf8proc_category(point) != UTF8PROC_CATEGORY_ZS)
            continue;
        uint8_t bytes[UTF8_MAX_BYTES + 1] = {0};
        utf8proc_encode_char(point, bytes);
        struct input input;
        ck_assert(input_open_text(&input, span_of((char *)bytes), &(struct error){0}));
        ck_assert(span_is(input_text(&input), " "));
        input_close(&input);
    }
}
END_TEST

START_TEST(lines_break_between_words) {
    struct span rest = span_of("one two three\n\nabcdefghij");
    const char *const lines[] = {"one two", "three", "", "abcdefg", "hij"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ck_assert(span_is(text_take_line(&rest, 7), lines[i]));
    ck_assert_uint_eq(rest.length, 0);
}
END_TEST

START_TEST(numbers_are_digits_only_and_never_wrap) {
    uint64_t number = 0;
    ck_assert(span_to_number(span_of("18446744073709551617"), &number) && number == UINT64_MAX);
    ck_assert(span_to_number(span_of("042"), &number) && number == 42);
    ck_assert(!span_to_number(span_of(""), &number));
    ck_assert(!span_to_number(span_of("-1"), &number));
    ck_assert(!span_to_number(span_of("1x"), &number));
}
END_TEST

START_TEST(a_span_finds_what_strstr_finds) {
    struct random random = random_from_seed("spans");
    for (int round = 0; round < 2000; round++) {
        char texts[2][8] = {0};
        for (int i = 0; i < 2; i++)
            for (int length = random_between(&random, 0, i == 0 ? 7 : 3); length-- > 0;)
                texts[i][length] = "abA"[random_below(&random, 3)];
        const struct span text = span_of(texts[0]);
        const struct span part = span_of(texts[1]);
        ck_assert(span_contains(text, part) == (strstr(texts[0], texts[1]) != NULL));
        ck_assert(span_contains_ignoring_case(text, part) ==
                  (strcasestr(texts[0], texts[1]) != NULL));
        ck_assert_ptr_eq(span_find_last(text, 'a'), strrchr(texts[0], 'a'));
    }
}
END_TEST

START_TEST(a_folder_is_listed_in_the_order_of_strverscmp) {
    struct random random = random_from_seed("names");
    for (int round = 0; round < 600; round++) {
        char name[6] = {0};
        for (int length = random_between(&random, 1, 5); length-- > 0;)
            name[length] = "0019a-"[random_below(&random, 6)];
        write_file(name, "");
    }
    struct listing listing;
    ck_assert(listing_read(&listing, ".", &(struct error){0}));
    ck_assert_uint_gt(listing.count, 200);
    for (size_t i = 1; i < listing.count; i++)
        ck_assert_msg(strverscmp(listing.entries[i - 1].name, listing.entries[i].name) < 0,
                      "%s before %s", listing.entries[i - 1].name, listing.entries[i].name);
    listing_finish(&listing);
}
END_TEST

static unsigned mode_of(const char *path) {
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_mode & 0777;
}

START_TEST(only_a_new_private_file_is_private) {
    struct error error;
    struct output output;
    umask(022);
    ck_assert(output_open(&output, "shared", &error) && output_commit(&output, &error));
    ck_assert_uint_eq(mode_of("shared"), 0644);
    ck_assert(output_open_private(&output, "shared", &error) && output_commit(&output, &error));
    ck_assert_uint_eq(mode_of("shared"), 0644);
    ck_assert(output_open_private(&output, "own", &error) && output_commit(&output, &error));
    ck_assert_uint_eq(mode_of("own"), 0600);
    char names[2][16] = {"a-XXXXXX.txt", "a-XXXXXX.txt"};
    ck_assert(file_create_unique(names[0], 4, &error) && file_create_unique(names[1], 4, &error));
    ck_assert_str_ne(names[0], names[1]);
    ck_assert_str_eq(path_ending(names[0]), ".txt");
    ck_assert_uint_eq(mode_of(names[0]), 0600);
}
END_TEST

START_TEST(a_stamp_shows_that_a_file_changed) {
    const struct file_stamp before = file_stamp(write_file("map", "one"));
    ck_assert(before.is_plain && file_stamp_equals(before, file_stamp("map")));
    ck_assert(!file_stamp_equals(before, file_stamp(write_file("map", "three"))));
    file_remove("map");
    ck_assert(!file_stamp("map").exists);
}
END_TEST

START_TEST(a_heading_keeps_its_settings_apart) {
    const char *text = "# mode: queue\n# Tea\n# Note: hot\n# by: a b\n#speed:  2\n1\n# late: no\n";
    struct input input;
    struct error error;
    struct heading heading = {0};
    ck_assert(input_open_text(&input, span_of(text), &error));
    struct reader reader = {.input = &input, .error = &error, .heading = &heading};
    ck_assert(reader_next_line(&reader) && !reader_next_line(&reader));
    ck_assert_str_eq(heading.title.text, "Tea");
    ck_assert_str_eq(heading.notes.text, "Note: hot by: a b");
    ck_assert_str_eq(heading.settings.text, "mode: queue\nspeed:  2\n");
    input_close(&input);
}
END_TEST

void add_text_tests(TCase *tests) {
    ADD_LOOP(tests, characters_are_what_a_reader_sees, measures);
    tcase_add_test(tests, controls_cannot_reach_a_terminal);
    tcase_add_test(tests, a_quoted_control_is_spelled_out);
    ADD_LOOP(tests, what_is_not_text_is_told_apart, not_text);
    tcase_add_test(tests, every_kind_of_space_becomes_a_blank);
    tcase_add_test(tests, lines_break_between_words);
    tcase_add_test(tests, numbers_are_digits_only_and_never_wrap);
    tcase_add_test(tests, a_span_finds_what_strstr_finds);
    tcase_add_test(tests, a_folder_is_listed_in_the_order_of_strverscmp);
    tcase_add_test(tests, only_a_new_private_file_is_private);
    tcase_add_test(tests, a_stamp_shows_that_a_file_changed);
    tcase_add_test(tests, a_heading_keeps_its_settings_apart);
}
