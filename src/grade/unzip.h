/* Walks a zip or a tar. A build without libarchive has without_archive.c in its place. */
#pragma once

#include "towerviz/grade/uploads.h"

struct archive_source {
    const char *path; /* null for one that is in memory */
    struct span bytes;
};

/* Gets each entry but the folders, with its name as the archive has it. Returns false to stop. */
typedef bool archive_visitor(void *context, const char *name, struct upload *file,
                             struct error *error);

bool archive_walk(struct archive_source source, archive_visitor *visit, void *context,
                  struct error *error);
