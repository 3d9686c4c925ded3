#include "suites.h"
#include "support/support.h"
#include "towerviz/base/input.h"
#include "towerviz/base/text.h"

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

void add_text_tests(TCase *tests) {
    ADD_LOOP(tests, characters_are_what_a_reader_sees, measures);
    tcase_add_test(tests, controls_cannot_reach_a_terminal);
    tcase_add_test(tests, a_quoted_control_is_spelled_out);
    ADD_LOOP(tests, what_is_not_text_is_told_apart, not_text);
    tcase_add_test(tests, every_kind_of_space_becomes_a_blank);
    tcase_add_test(tests, lines_break_between_words);
    tcase_add_test(tests, numbers_are_digits_only_and_never_wrap);
}
