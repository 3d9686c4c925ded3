/* The one file that knows libarchive. Nothing is unpacked to the disk here. */
#include "unzip.h"

#include <archive.h>
#include <archive_entry.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

enum {
    BLOCK_SIZE = 1 << 16,
    /* An entry's header in a zip, as APPNOTE.TXT 4.3.7 has it. Its name and extra field follow. */
    NAME_LENGTH_AT = 26,
    EXTRA_LENGTH_AT = 28,
    HEADER_SIZE = 30,
};

static bool refuse(struct archive *archive, struct error *error) {
    const char *reason = archive_error_string(archive);
    return error_set(error, "cannot read it as a zip or a tar: %s",
                     reason ? reason : "it is damaged");
}

/* The size that an entry claims may be a lie, so the bytes are counted as they come. */
static bool read_entry(struct archive *archive, struct archive_entry *entry, struct upload *file,
                       struct error *error) {
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
        file->fault = UPLOAD_NOT_PLAIN;
    else if (archive_entry_size(entry) > STUDENT_MOST_BYTES)
        file->fault = UPLOAD_TOO_LARGE;
    while (file->fault == UPLOAD_SOUND) {
        char block[BLOCK_SIZE];
        const la_ssize_t count = archive_read_data(archive, block, sizeof block);
        if (count == 0)
            break;
        if (count < 0)
            file->fault = UPLOAD_UNREADABLE;
        else if (!buffer_add(&file->bytes, (struct span){block, (size_t)count}, error))
            return false;
        if (file->bytes.length > STUDENT_MOST_BYTES)
            file->fault = UPLOAD_TOO_LARGE;
    }
    return true;
}

static size_t two_bytes(const char *at) {
    return (unsigned char)at[0] | (size_t)(unsigned char)at[1] << CHAR_BIT;
}

/* libarchive gives no name where one is flagged as UTF-8 and is not. The name still says whose file
 * it is, so it is taken from the header that libarchive has just read. */
static struct phrase raw_name(struct archive *archive, struct span zip) {
    const size_t end = min_size((size_t)archive_filter_bytes(archive, 0), zip.length);
    for (size_t size = HEADER_SIZE; size <= end && size <= BLOCK_SIZE; size++) {
        const char *header = zip.start + end - size;
        const size_t length = two_bytes(header + NAME_LENGTH_AT);
        if (memcmp(header, "PK\3\4", 4) == 0 &&
            HEADER_SIZE + length + two_bytes(header + EXTRA_LENGTH_AT) == size)
            return phrase_of("%.*s", (int)length, header + HEADER_SIZE);
    }
    return phrase_of("a file without a name");
}

static bool walk_entries(struct archive *archive, struct span bytes, archive_visitor *visit,
                         void *context, struct error *error) {
    for (size_t count = 0; count <= CLASS_MOST_FILES; count++) {
        struct archive_entry *entry = NULL;
        const int status = archive_read_next_header(archive, &entry);
        if (status == ARCHIVE_EOF)
            return true;
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY)
            return refuse(archive, error);
        if (archive_entry_filetype(entry) == AE_IFDIR)
            continue;
        const struct phrase raw =
            archive_entry_pathname(entry) ? (struct phrase){0} : raw_name(archive, bytes);
        if (raw.length > 0 && raw.text[raw.length - 1] == '/')
            continue;
        struct upload file = {0};
        const bool visited =
            read_entry(archive, entry, &file, error) &&
            visit(context, raw.length > 0 ? raw.text : archive_entry_pathname(entry), &file, error);
        free(file.bytes.text);
        if (!visited)
            return false;
        /* A tar can be passed over only by reading it, however long that takes. */
        if (file.fault == UPLOAD_TOO_LARGE && archive_format(archive) != ARCHIVE_FORMAT_ZIP)
            return error_set(error, "a file in it has more than %d MiB", STUDENT_MOST_BYTES >> 20);
    }
    return error_set(error, "it has more than %d files", CLASS_MOST_FILES);
}

bool archive_walk(struct span bytes, archive_visitor *visit, void *context, struct error *error) {
    struct archive *archive = archive_read_new();
    if (!archive)
        return error_no_memory(error);
    /* libarchive gives names in the locale's character set, and drops those that do not fit it. */
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t before = uselocale(utf8);
    /* Only by its table of contents, so that a download that broke off is not taken for whole. */
    archive_read_support_format_zip_seekable(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
    const int status = archive_read_open_memory(archive, bytes.start, bytes.length);
    const bool walked = status == ARCHIVE_OK ? walk_entries(archive, bytes, visit, context, error)
                                             : refuse(archive, error);
    archive_read_free(archive);
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    return walked;
}

bool write_zip(FILE *out, const char *const *files, struct error *error) {
    const mode_t readable_by_all = 0644;
    struct archive *archive = archive_write_new();
    struct archive_entry *entry = archive_entry_new();
    bool written = archive && entry && archive_write_set_format_zip(archive) == ARCHIVE_OK &&
                   archive_write_set_bytes_in_last_block(archive, 1) == ARCHIVE_OK &&
                   archive_write_open_FILE(archive, out) == ARCHIVE_OK;
    for (; written && files[0]; files += 2) {
        const size_t size = strlen(files[1]);
        archive_entry_set_pathname(entry, files[0]);
        archive_entry_set_mode(entry, AE_IFREG | readable_by_all);
        archive_entry_set_size(entry, (la_int64_t)size);
        written = archive_write_header(archive, entry) == ARCHIVE_OK &&
                  archive_write_data(archive, files[1], size) == (la_ssize_t)size;
    }
    written = written && archive_write_close(archive) == ARCHIVE_OK;
    archive_entry_free(entry);
    archive_write_free(archive);
    return written || error_set(error, "cannot write it as a zip");
}
