#include "delivery.h"

#include "towerviz/base/files.h"

#include <string.h>

#define DIGITS "0123456789"
#define MOODLE_MARK "_assignsubmission_"
#define LOGIN_BYTES "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" DIGITS "-_."

static struct span between(const char *start, const char *end) {
    return (struct span){start, (size_t)(end - start)};
}

static struct span top_of(const char *path) {
    return (struct span){path, strcspn(path, "/")};
}

/* Takes digits and the `_` after them. */
static bool take_number(const char **at, struct span *digits) {
    *digits = (struct span){*at, strspn(*at, DIGITS)};
    if (digits->length == 0 || (*at)[digits->length] != '_')
        return false;
    *at += digits->length + 1;
    return true;
}

/* Canvas puts `-1` before the ending of a name that the student has used before. */
static struct phrase without_upload_count(const char *path) {
    const char *ending = upload_ending(path);
    const struct span whole = between(path, ending);
    const struct span stem = span_trim_end(whole, DIGITS);
    if (strchr(path, '/') || stem.length == whole.length || stem.length < 2 ||
        path[stem.length - 1] != '-')
        return phrase_of("%s", path);
    return phrase_of("%.*s%s", (int)stem.length - 1, path, ending);
}

static bool parse_canvas(const char *path, struct delivery *delivery) {
    const char *end = path + delivery->top.length;
    for (const char *mark = strchr(path, '_'); mark && mark < end; mark = strchr(mark + 1, '_')) {
        const bool is_late = strncasecmp(mark, "_LATE_", strlen("_LATE_")) == 0;
        const char *at = mark + (is_late ? strlen("_LATE_") : 1);
        struct span id;
        struct span upload;
        if (!take_number(&at, &id) || !take_number(&at, &upload) || at == end)
            continue;
        *delivery = (struct delivery){.deliverer = BY_CANVAS,
                                      .top = delivery->top,
                                      .name = mark > path ? between(path, mark) : id,
                                      .id = id,
                                      .is_late = is_late,
                                      .own_path = without_upload_count(at)};
        return span_to_number(upload, &delivery->upload_number);
    }
    return false;
}

/* Without folders, the file's own name follows `_assignsubmission_file_`. */
static bool parse_moodle(const char *path, struct delivery *delivery) {
    const char *mark = memmem(path, delivery->top.length, MOODLE_MARK, strlen(MOODLE_MARK));
    const struct span name = span_trim_end(between(path, mark ? mark : path), DIGITS);
    if (!mark || name.length < 2 || path[name.length - 1] != '_')
        return false;
    const char *own = mark + strlen(MOODLE_MARK);
    own += strcspn(own, "_/");
    own += *own == '_';
    own += *own == '/';
    delivery->deliverer = BY_MOODLE;
    delivery->name = (struct span){path, name.length - 1};
    delivery->id = between(path + name.length, mark);
    delivery->own_path = phrase_of("%s", *own ? own : path);
    return true;
}

static bool starts_with(const char *path, struct span start) {
    return strncmp(path, start.start, start.length) == 0;
}

static bool may_be_repository(const char *path) {
    return path[strspn(path, LOGIN_BYTES)] == '/' && span_find_last(top_of(path), '-');
}

struct delivery delivery_of(const char *path, struct span assignment) {
    const struct span top = top_of(path);
    const bool is_folder = path[top.length] == '/';
    struct delivery delivery = {
        .top = top,
        .name = is_folder ? top : between(path, upload_ending(path)),
        .id = span_of(""),
        .own_path = phrase_of("%s", is_folder ? path + top.length + 1 : path),
    };
    if (!parse_moodle(path, &delivery) && !parse_canvas(path, &delivery) && assignment.length > 0 &&
        assignment.length < top.length && may_be_repository(path) &&
        starts_with(path, assignment)) {
        delivery.deliverer = BY_CLASSROOM;
        delivery.name = delivery.id = span_after(top, assignment.length);
    }
    return delivery;
}

/* The files are sorted, so the middle folder has any start that more than half of them have. */
struct span delivery_assignment(const struct uploads *uploads, size_t skipped) {
    const char *folders[1 << 13];
    size_t count = 0;
    for (size_t i = 0; i < uploads->count && count < COUNT_OF(folders); i++) {
        const char *path =
            uploads->files[i].path + min_size(skipped, strlen(uploads->files[i].path));
        if (strchr(path, '/') &&
            (count == 0 || !span_equals(top_of(path), top_of(folders[count - 1]))))
            folders[count++] = path;
    }
    if (count < 2 || !may_be_repository(folders[count / 2]))
        return span_of("");
    struct span start = top_of(folders[count / 2]);
    const struct span first_word = {start.start, strcspn(start.start, "-") + 1};
    size_t sharing = 0;
    for (size_t i = 0; i < count; i++) {
        if (!may_be_repository(folders[i]) || !starts_with(folders[i], first_word))
            continue;
        sharing++;
        while (start.start[start.length - 1] != '-' || !starts_with(folders[i], start))
            start.length--;
    }
    return 2 * sharing > count ? start : span_of("");
}
