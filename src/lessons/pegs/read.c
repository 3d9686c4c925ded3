#include "pegs.h"
#include "towerviz/base/text.h"

static bool read_row(struct reader *reader, int row, uint16_t *board) {
    const struct span line = reader->rest;
    int marks = 0;
    for (struct span rest = line; rest.length > 0 && marks <= PEG_ROWS;
         rest = span_trim_start(rest, BLANKS)) {
        const struct span mark = text_take_character(&rest);
        const bool is_peg = span_is(mark, "X") || span_is(mark, "x");
        if (!is_peg && !span_is(mark, "-"))
            return reader_fail(reader, mark, "'%s' is neither X for a peg nor - for a hole",
                               reader_quote(mark).text);
        if (is_peg && marks <= row)
            *board |= peg_bit(row, marks);
        marks++;
    }
    return marks == row + 1 ||
           reader_fail(reader, line, "row %d of the triangle needs %d mark%s, and has %s", row + 1,
                       row + 1, plural((size_t)row + 1), marks > row ? "more" : "fewer");
}

bool pegs_read(struct reader *reader, uint16_t *board) {
    *board = 0;
    for (int row = 0; row < PEG_ROWS; row++)
        if (!reader_need_item(reader, (uint64_t)row, PEG_ROWS, "row") ||
            !read_row(reader, row, board))
            return false;
    return reader_need_end(reader, "five rows");
}
