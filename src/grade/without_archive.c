/* Takes the place of unzip.c in a build without libarchive. */
#include "unzip.h"

bool archive_walk(struct archive_source source, archive_visitor *visit, void *context,
                  struct error *error) {
    (void)source;
    (void)visit;
    (void)context;
    return error_set(error, "this towerviz was built without archives; unpack it first, or install "
                            "libarchive (on Debian: libarchive-dev) and build it again");
}
