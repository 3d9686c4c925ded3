/* The few functions of utf8proc that the core calls. Debian has no build of it for WebAssembly, and
 * a browser knows the answers without the 300 KB of its tables. */
#include "browser.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

/* canvas.js has a pattern for each, in this order. */
enum point_kind {
    POINT_CONTROL,
    POINT_FORMAT_MARK, /* that steers a line, as opposed to one that joins letters */
    POINT_SPACE,
    POINT_IGNORABLE,
    POINT_COMBINING,
    POINT_HALF_A_FLAG,
    POINT_WIDE_LETTER,
    POINT_WIDE_SYMBOL,
    POINT_LETTER,
    POINT_DIGIT,
    POINT_OTHER,
};

const utf8proc_property_t *utf8proc_get_property(utf8proc_int32_t point) {
    static const utf8proc_property_t properties[] = {
        [POINT_CONTROL] = {.category = UTF8PROC_CATEGORY_CC},
        [POINT_FORMAT_MARK] = {.category = UTF8PROC_CATEGORY_CF,
                               .boundclass = UTF8PROC_BOUNDCLASS_CONTROL},
        [POINT_SPACE] = {.category = UTF8PROC_CATEGORY_ZS, .charwidth = 1},
        [POINT_IGNORABLE] = {.category = UTF8PROC_CATEGORY_CF, .ignorable = true},
        [POINT_COMBINING] = {.category = UTF8PROC_CATEGORY_MN},
        [POINT_HALF_A_FLAG] = {.category = UTF8PROC_CATEGORY_SO,
                               .boundclass = UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR,
                               .charwidth = 1},
        [POINT_WIDE_LETTER] = {.category = UTF8PROC_CATEGORY_LO, .charwidth = 2},
        [POINT_WIDE_SYMBOL] = {.category = UTF8PROC_CATEGORY_SO, .charwidth = 2},
        [POINT_LETTER] = {.category = UTF8PROC_CATEGORY_LO, .charwidth = 1},
        [POINT_DIGIT] = {.category = UTF8PROC_CATEGORY_ND, .charwidth = 1},
        [POINT_OTHER] = {.category = UTF8PROC_CATEGORY_SO, .charwidth = 1},
    };
    return &properties[unicode_kind(point)];
}

utf8proc_category_t utf8proc_category(utf8proc_int32_t point) {
    return (utf8proc_category_t)utf8proc_get_property(point)->category;
}

int utf8proc_charwidth(utf8proc_int32_t point) {
    return utf8proc_get_property(point)->charwidth;
}

utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t point) {
    return unicode_lower(point);
}

/* The state is the first code point of the character so far, or 0 if that is `last`. */
utf8proc_bool utf8proc_grapheme_break_stateful(utf8proc_int32_t last, utf8proc_int32_t next,
                                               utf8proc_int32_t *state) {
    const bool breaks = unicode_breaks(*state, last, next);
    *state = breaks ? 0 : *state ? *state : last;
    return breaks;
}

/* The C library's multibyte text is UTF-8, since web_start sets that locale. */
utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t *text, utf8proc_ssize_t length,
                                  utf8proc_int32_t *point) {
    wchar_t wide = 0;
    const size_t taken =
        length > 0 ? mbrtowc(&wide, (const char *)text, (size_t)length, &(mbstate_t){0}) : 0;
    *point = length > 0 && taken <= MB_LEN_MAX ? wide : -1;
    return taken > MB_LEN_MAX ? UTF8PROC_ERROR_INVALIDUTF8
                              : (utf8proc_ssize_t)max_size(taken, length > 0);
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t point, utf8proc_uint8_t *bytes) {
    const size_t length = wcrtomb((char *)bytes, point, &(mbstate_t){0});
    return length <= MB_LEN_MAX ? (utf8proc_ssize_t)length : 0;
}

/* The core asks only for the composed form, or the decomposed one. */
utf8proc_ssize_t utf8proc_map(const utf8proc_uint8_t *text, utf8proc_ssize_t length,
                              utf8proc_uint8_t **mapped, utf8proc_option_t options) {
    char *composed =
        unicode_normalise((const char *)text, (size_t)length, options & UTF8PROC_COMPOSE);
    *mapped = (utf8proc_uint8_t *)composed;
    return composed ? (utf8proc_ssize_t)strlen(composed) : UTF8PROC_ERROR_NOMEM;
}
