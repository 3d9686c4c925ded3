/* Finds the sizes at the top of a map file, and reads no more of it than they allow. */
#pragma once

#include "legend.h"

enum header_kind {
    HEADER_NONE,
    HEADER_BROKEN,
    HEADER_TWO_LINES,
    HEADER_ONE_LINE, /* either number may be the width */
    HEADER_MOVING_AI,
};

struct header {
    enum header_kind kind;
    uint64_t width, height;
    char separator;     /* of a spreadsheet, if one follows the first size; else 0 */
    size_t line;        /* where the sizes start */
    struct span above;  /* the text before them */
    struct lines rows;  /* the text after them */
    struct error fault; /* why it is broken */
};

/* Sizes past the limit count as broken. */
struct header header_find(struct span text);

/* Finds sizes written as `3x2`. Such a line may as well be a title or a row of towers. */
struct header header_find_product(struct span text);

/* Whether lines that look like sizes could be rows instead. */
bool digits_may_be_cells(struct span text, const struct legend *legend);

/* Two numbers alone are far more likely to be sizes whose rows are missing than a map. */
bool text_is_two_numbers(struct span text);

/* Reads the whole input, but stops early when it is clear that the map is past a limit. */
bool read_within_limits(struct input *input, const struct legend *legend, struct progress *progress,
                        struct error *error);
