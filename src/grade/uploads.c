/* Reads what was handed in, unpacks the archives among it, and writes it out again. */
#include "towerviz/grade/uploads.h"

#include "towerviz/base/files.h"
#include "towerviz/base/input.h"
#include "towerviz/base/text.h"
#include "unzip.h"

#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

#define LITTER "__MACOSX Thumbs.db desktop.ini __pycache__ node_modules venv CMakeFiles"
#define ARCHIVE_ENDINGS ".zip .tar .tgz .tar.gz"

enum {
    MOST_NESTING = 3,
    BLOCK_SIZE = 1 << 16,
};

const char *upload_fault_text(enum upload_fault fault) {
    static const char *const texts[] = {
        [UPLOAD_LEADS_OUT] = "its path leads out of its folder",
        [UPLOAD_NOT_PLAIN] = "it is a link, or not a plain file",
        [UPLOAD_TOO_LARGE] = "it is too large",
        [UPLOAD_UNREADABLE] = "it is damaged, locked or unreadable",
    };
    return texts[fault];
}

static bool is_listed(struct span word, const char *list) {
    for (struct span rest = span_of(list); rest.length > 0;)
        if (span_equals_ignoring_case(span_take_word(&rest, " "), word))
            return true;
    return false;
}

const char *upload_ending(const char *path) {
    const char *name = path_name(path);
    const char *end = name + strlen(name);
    const char *both = end - min_size(strlen(".tar.gz"), strlen(name));
    if (is_listed(span_of(both), ".tar.gz"))
        return both;
    return *path_ending(name) ? path_ending(name) : end;
}

static bool is_litter(struct span part) {
    return part.start[0] == '.' || is_listed(part, LITTER);
}

/* Leaves `tidy` empty for litter. Some zips from Windows have `\` between a path's parts. */
static bool tidy_path(const char *path, struct buffer *tidy, struct upload *file,
                      struct error *error) {
    struct span rest = span_of(path);
    if (path[0] == '/' || path[0] == '\\')
        file->fault = UPLOAD_LEADS_OUT;
    for (struct span part; (part = span_take_word(&rest, "/\\")).length > 0;) {
        if (span_is(part, "..")) {
            file->fault = UPLOAD_LEADS_OUT;
        } else if (!span_is(part, ".") && is_litter(part)) {
            tidy->length = 0;
            break;
        } else if (!span_is(part, ".") &&
                   !(buffer_add(tidy, span_of(tidy->length > 0 ? "/" : ""), error) &&
                     buffer_add(tidy, part, error))) {
            return false;
        }
    }
    return true;
}

static bool append(struct uploads *uploads, char *path, struct upload *file, struct error *error) {
    struct upload *files =
        memory_grow(uploads->files, &uploads->capacity, uploads->count + 1, sizeof *files, error);
    if (files)
        uploads->files = files;
    text_make_safe(path);
    char *composed = files ? text_compose(span_of(path)) : NULL;
    if (!composed)
        return error_no_memory(error);
    files[uploads->count++] = (struct upload){.path = composed, .fault = file->fault};
    if (file->fault == UPLOAD_SOUND) {
        files[uploads->count - 1].bytes = file->bytes;
        file->bytes = (struct buffer){0};
    }
    return true;
}

bool uploads_add(struct uploads *uploads, const char *path, struct upload *file,
                 struct error *error) {
    uploads->bytes_seen += file->bytes.length;
    if (uploads->bytes_seen > uploads->most_bytes)
        return error_set(error, "the files have more than %zu MiB", uploads->most_bytes >> 20);
    struct buffer tidy = {0};
    bool added = tidy_path(path, &tidy, file, error);
    if (added && tidy.length > 0)
        added = ++uploads->files_seen <= uploads->most_files
                    ? append(uploads, tidy.text, file, error)
                    : error_set(error, "there are more than %zu files", uploads->most_files);
    free(tidy.text);
    return added;
}

static bool read_plain_file(const FTSENT *entry, struct upload *file, struct error *error) {
    struct source source = {0};
    struct error ignored;
    bool has_memory = true;
    if (entry->fts_info != FTS_F)
        file->fault = entry->fts_errno ? UPLOAD_UNREADABLE : UPLOAD_NOT_PLAIN;
    else if (entry->fts_statp->st_size > STUDENT_MOST_BYTES)
        file->fault = UPLOAD_TOO_LARGE;
    else if (!source_open(&source, entry->fts_path, &ignored))
        file->fault = UPLOAD_UNREADABLE;
    for (size_t count = 1; has_memory && count > 0 && file->fault == UPLOAD_SOUND;) {
        char block[BLOCK_SIZE];
        count = sizeof block;
        if (source_read(&source, block, &count, -1, &ignored) != READ_DONE)
            file->fault = UPLOAD_UNREADABLE;
        else
            has_memory = buffer_add(&file->bytes, (struct span){block, count}, error);
    }
    source_close(&source);
    return has_memory;
}

static bool is_skipped(const FTSENT *entry, const char *const *skipped) {
    for (; *skipped; skipped++)
        if (path_is_same(entry->fts_path, *skipped))
            return true;
    return is_litter(span_of(entry->fts_name));
}

/* No link is followed, since one in a student's repository could lead to the teacher's files. */
static bool read_folder(struct uploads *uploads, const char *path, const char *const *skipped,
                        struct error *error) {
    char *root = path_absolute(path);
    FTS *walk = root ? fts_open((char *[]){root, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL) : NULL;
    bool read = walk || error_from_errno(error, "cannot open the folder");
    for (FTSENT *entry; walk && read && (entry = fts_read(walk));) {
        struct upload file = {0};
        if (entry->fts_level == FTS_ROOTLEVEL || entry->fts_info == FTS_DP)
            continue;
        if (is_skipped(entry, skipped))
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info != FTS_D)
            read = read_plain_file(entry, &file, error) &&
                   uploads_add(uploads, entry->fts_path + strlen(root) + 1, &file, error);
        free(file.bytes.text);
    }
    if (walk)
        fts_close(walk);
    free(root);
    return read;
}

struct destination {
    struct uploads *uploads;
    const char *folder;
};

static bool add_entry(void *context, const char *name, struct upload *file, struct error *error) {
    const struct destination *destination = context;
    char *path = path_join(destination->folder, name);
    const bool added =
        path ? uploads_add(destination->uploads, path, file, error) : error_no_memory(error);
    free(path);
    return added;
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(((const struct upload *)left)->path, ((const struct upload *)right)->path);
}

static void sort(struct uploads *uploads) {
    if (uploads->count > 0)
        qsort(uploads->files, uploads->count, sizeof *uploads->files, compare_paths);
}

static bool read_archive(struct uploads *uploads, const char *path, struct error *error) {
    struct source source;
    bool read = source_open(&source, path, error);
    void *bytes =
        read ? mmap(NULL, max_size(source.size, 1), PROT_READ, MAP_PRIVATE, source.descriptor, 0)
             : MAP_FAILED;
    if (bytes != MAP_FAILED) {
        read = archive_walk((struct span){bytes, source.size}, add_entry,
                            &(struct destination){uploads, "."}, error);
        munmap(bytes, max_size(source.size, 1));
    } else if (read) {
        read = error_from_errno(error, "cannot read it");
    }
    source_close(&source);
    return read;
}

bool uploads_read(struct uploads *uploads, const char *path, const char *const *skipped,
                  struct error *error) {
    const struct file_stamp stamp = file_stamp(path);
    if (!stamp.exists)
        return error_from_errno(error, "cannot open it");
    if (!stamp.is_folder && !stamp.is_plain)
        return error_set(error, "this is neither a folder nor a zip");
    const bool read = stamp.is_folder ? read_folder(uploads, path, skipped, error)
                                      : read_archive(uploads, path, error);
    sort(uploads);
    return read;
}

static bool is_archive(const struct upload *file) {
    return file->fault == UPLOAD_SOUND &&
           is_listed(span_of(upload_ending(file->path)), ARCHIVE_ENDINGS);
}

/* The last file takes the archive's place in the list, and its own files go to the end. */
static bool unpack(struct uploads *uploads, size_t index, struct error *error) {
    const struct upload archive = uploads->files[index];
    uploads->files[index] = uploads->files[--uploads->count];
    char *folder = path_folder(archive.path);
    const bool unpacked = folder ? archive_walk(upload_text(&archive), add_entry,
                                                &(struct destination){uploads, folder}, error)
                                 : error_no_memory(error);
    if (!unpacked)
        error_name_file(error, archive.path);
    free(folder);
    free(archive.path);
    free(archive.bytes.text);
    return unpacked;
}

bool uploads_unpack(struct uploads *uploads, struct error *error) {
    for (int depth = 0; depth <= MOST_NESTING; depth++) {
        for (size_t i = uploads->count; i-- > 0;) {
            if (!is_archive(&uploads->files[i]))
                continue;
            if (depth == MOST_NESTING)
                return error_set(error, "archives may lie at most %d deep", MOST_NESTING);
            if (!unpack(uploads, i, error))
                return false;
        }
    }
    sort(uploads);
    return true;
}

static bool write_file(const struct upload *file, const char *path, struct error *error) {
    FILE *out = fopen(path, "we");
    if (!out)
        return error_from_errno(error, "cannot write it");
    const struct span text = upload_text(file);
    const bool written = fwrite(text.start, 1, text.length, out) == text.length;
    /* A zip seldom says which files are scripts, and --run may name one. */
    fchmod(fileno(out), S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH);
    return (fclose(out) == 0 && written) || error_from_errno(error, "cannot write it");
}

bool uploads_write(const struct uploads *uploads, const char *folder, struct error *error) {
    bool written = true;
    for (size_t i = 0; written && i < uploads->count; i++) {
        const struct upload *file = &uploads->files[i];
        char *path = path_join(folder, file->path);
        char *above = path ? path_folder(path) : NULL;
        if (!above)
            written = error_no_memory(error);
        else if (file->fault == UPLOAD_SOUND)
            written = (path_make_folders(above, error) && write_file(file, path, error)) ||
                      error_name_file(error, file->path);
        free(path);
        free(above);
    }
    return written;
}

void uploads_finish(struct uploads *uploads) {
    for (size_t i = 0; i < uploads->count; i++) {
        free(uploads->files[i].path);
        free(uploads->files[i].bytes.text);
    }
    free(uploads->files);
    *uploads = (struct uploads){0};
}
