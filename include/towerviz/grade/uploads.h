/* The files that were handed in, read into memory from a folder or an archive. Only plain files
 * with paths that stay inside are ever held, so writing them out again can reach nothing else. */
#pragma once

#include "towerviz/base/memory.h"

enum {
    STUDENT_MOST_BYTES = 32 << 20,
    STUDENT_MOST_FILES = 2000,
    CLASS_MOST_BYTES = 1 << 30,
    CLASS_MOST_FILES = 200000,
};

enum upload_fault {
    UPLOAD_SOUND,
    UPLOAD_LEADS_OUT, /* its path is absolute, or has `..` */
    UPLOAD_NOT_PLAIN, /* a link, a device or a pipe */
    UPLOAD_TOO_LARGE,
    UPLOAD_UNREADABLE,
};

struct upload {
    char *path;          /* relative, with `/` between its parts, and composed if it is UTF-8 */
    struct buffer bytes; /* empty if it has a fault */
    enum upload_fault fault;
};

/* It starts out zeroed but for its limits. */
struct uploads {
    struct upload *files;
    size_t count, capacity;
    size_t bytes_seen, files_seen; /* what was dropped counts too, since it took time */
    size_t most_bytes, most_files;
};

/* Reads a folder or an archive, in the order of the paths. It leaves out hidden files, what a Mac
 * or a package manager adds, and the paths in `skipped`, which ends in null. */
bool uploads_read(struct uploads *uploads, const char *path, const char *const *skipped,
                  struct error *error);

/* Takes over the file's bytes, and adds them under `path`. Litter is dropped. Fails past a limit.
 */
bool uploads_add(struct uploads *uploads, const char *path, struct upload *file,
                 struct error *error);

/* Puts each archive's files in its place, also those of an archive within. */
bool uploads_unpack(struct uploads *uploads, struct error *error);

/* Writes the sound files into a folder that is there. */
bool uploads_write(const struct uploads *uploads, const char *folder, struct error *error);
void uploads_finish(struct uploads *uploads);

/* Why the file was left out, to follow its name. */
const char *upload_fault_text(enum upload_fault fault);

/* Where the ending starts; that of `a.tar.gz` has both parts. */
const char *upload_ending(const char *path);

static inline struct span upload_text(const struct upload *upload) {
    return (struct span){upload->bytes.text ? upload->bytes.text : "", upload->bytes.length};
}

/* `files` has a name and then a text for each, and ends in null. */
bool write_zip(FILE *out, const char *const *files, struct error *error);
