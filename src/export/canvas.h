/* A painter that draws into a file. Only canvas.c knows cairo and pango. */
#pragma once

#include "towerviz/base/error.h"
#include "towerviz/scene/painter.h"

#include <stdio.h>

enum format {
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_GIF,
    FORMAT_PDF,
    FORMAT_JSONL,
    FORMAT_HTML,
    FORMAT_ZIP,
    FORMAT_COUNT,
};

/* A PDF is measured in millimetres, and the others in pixels, which a PNG doubles. Characters that
 * no font has are added to `missing`. A failed write is left in `out` for the caller to find. */
struct painter *canvas_open(FILE *out, enum format format, struct box size, enum theme theme,
                            struct phrase *missing);
bool canvas_close(struct painter *painter, struct error *error);

/* Each page of a PDF has its own size, and starts out in the theme's colour. A page that is given
 * a bookmark appears under that name in a viewer's list. */
void canvas_begin_page(struct painter *painter, struct box size, const char *bookmark);
void canvas_end_page(struct painter *painter);

/* A GIF's canvas writes nothing, and gives its pixels instead. Null if memory ran out. */
const rgb *painter_pixels(struct painter *painter);
