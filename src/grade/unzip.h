/* Opens what a platform packs: zips, tars and text entries. A build without the libraries for that
 * has without_archive.c in their place. */
#pragma once

#include "towerviz/grade/uploads.h"

/* Gets each entry but the folders, with its name as the archive has it. Returns false to stop. */
typedef bool archive_visitor(void *context, const char *name, struct upload *file,
                             struct error *error);

bool archive_walk(struct span bytes, archive_visitor *visit, void *context, struct error *error);

/* Turns the HTML of a platform's text box into the text that the student typed. */
bool text_entry_to_text(struct buffer *bytes, struct error *error);
