/* The writers of each format. A failed write is left in `out` for the caller to find. */
#pragma once

#include "subject.h"

enum image_format {
    IMAGE_SVG,
    IMAGE_PNG,
};

bool write_image(FILE *out, enum image_format format, const struct scene *scene, enum theme theme,
                 struct phrase *missing, struct error *error);
bool write_contact_sheet(FILE *out, enum image_format format, struct subject *subject,
                         enum theme theme, struct error *error);

bool write_gif(FILE *out, struct subject *subject, enum theme theme, struct error *error);

/* A PDF to which the two below add a map's pages. The caller sets its `missing`. */
struct canvas pages_open(FILE *out, enum theme theme);
void pages_add_handout(struct canvas *pages, struct subject *subject);
void pages_add_worksheet(struct canvas *pages, struct subject *subject, bool with_answers);

bool write_jsonl(FILE *out, const struct problem *problem, struct warnings *notes,
                 struct error *error);
