#include "intake.h"

#include "header.h"

#include <string.h>

enum {
    MEBIBYTE = 1 << 20,
    BLOCK_SIZE = 64,
    HEAD_BYTES = 1 << 16,       /* looked at for sizes before more is read */
    SPARE_BYTES = 4 * MEBIBYTE, /* for a title, notes and empty lines */
    MOST_BYTES = 384 * MEBIBYTE,
};

bool digits_may_be_cells(struct span text, const struct legend *legend) {
    return text_is_all_numbers(text) || legend_names_any(legend, DIGITS);
}

/* Outside a list each of these bytes is a cell of its own, or else part of the notes. The last few
 * are not counted. */
static size_t count_sure_cells(struct span text) {
    size_t count = 0;
    /* The compiler counts a block of fixed length in a few vector instructions. */
    for (; text.length >= BLOCK_SIZE; text = span_after(text, BLOCK_SIZE)) {
        unsigned char in_block = 0;
        for (size_t i = 0; i < BLOCK_SIZE; i++) {
            const char byte = text.start[i];
            in_block += (unsigned char)(((signed char)byte > '"') & (byte != ',') & (byte != ';'));
        }
        count += in_block;
    }
    return count;
}

/* The header in the whole lines read so far, if they settle it. */
static struct header header_so_far(const struct input *input, const struct legend *legend) {
    struct span head = input_text(input);
    const char *last_end = memrchr(head.start, '\n', head.length);
    const bool unsettled = !last_end || digits_may_be_cells(head, legend);
    head.length = unsettled ? 0 : (size_t)(last_end - head.start);
    return header_find(head);
}

static bool refuse_excess(const struct header *header, struct error *error) {
    if (header->kind > HEADER_BROKEN)
        return error_at(error, header->line, 0,
                        "the file is far longer than the %jux%ju cells that its sizes promise",
                        (uintmax_t)header->width, (uintmax_t)header->height);
    return error_set(error, "the input is too large: the limit is %dx%d cells, in %d MiB of text",
                     MAP_MAX_SIDE, MAP_MAX_SIDE, MOST_BYTES / MEBIBYTE);
}

bool intake_map(struct input *input, const struct legend *legend, struct progress *progress,
                struct error *error) {
    if (!input_read(input, HEAD_BYTES, progress, error))
        return false;
    if (input->ended)
        return true;
    const struct header header = header_so_far(input, legend);
    if (header.kind == HEADER_BROKEN && header.height > 0) {
        *error = header.fault;
        return false;
    }
    const size_t cells =
        header.kind > HEADER_BROKEN ? (size_t)(header.width * header.height) : MAP_MAX_CELLS;
    const size_t most_bytes =
        min_size(min_size(cells, MOST_BYTES / MAP_MAX_ID_BYTES) * MAP_MAX_ID_BYTES + SPARE_BYTES,
                 MOST_BYTES);
    size_t counted = 0;
    size_t sure_cells = 0;
    while (!input->ended) {
        if (max_size(input->bytes_read, input->source.size) > most_bytes ||
            sure_cells > cells + SPARE_BYTES)
            return refuse_excess(&header, error);
        if (!input_fetch(input, input->bytes_read + MEBIBYTE, progress, error))
            return false;
        const struct span all = {input->bytes, input->length + input->pending};
        if (all.length > cells + SPARE_BYTES) {
            sure_cells += count_sure_cells(span_after(all, counted));
            counted = all.length;
        }
    }
    return input_read(input, input->bytes_read, progress, error);
}
