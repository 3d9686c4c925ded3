/* Takes the place of unzip.c and text_entry.c in a build without their libraries. */
#include "unzip.h"

#define CURE                                                                                       \
    "install libarchive and libxml2 (on Debian: libarchive-dev libxml2-dev) and build it again"

bool archive_walk(struct span bytes, archive_visitor *visit, void *context, struct error *error) {
    (void)bytes;
    (void)visit;
    (void)context;
    return error_set(error, "this towerviz was built without archives; unpack it first, or " CURE);
}

bool text_entry_to_text(struct buffer *bytes, struct error *error) {
    (void)bytes;
    return error_set(error, "this towerviz cannot read a text entry; " CURE);
}

bool write_zip(FILE *out, const char *const *files, struct error *error) {
    (void)out;
    (void)files;
    return error_set(error, "this towerviz cannot write a zip; " CURE);
}
