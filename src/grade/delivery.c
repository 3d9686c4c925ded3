#include "delivery.h"

#include "towerviz/base/files.h"

#include <string.h>

#define DIGITS "0123456789"
#define ANONYMOUS "anon_"
#define LATE "LATE_"
#define TEXT_ENTRY "text entry.txt"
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

static struct phrase without_upload_count(const char *path) {
    const char *ending = upload_ending(path);
    const struct span whole = between(path, ending);
    const struct span stem = span_trim_end(whole, DIGITS);
    if (strchr(path, '/') || stem.length == whole.length || stem.length < 2 ||
        path[stem.length - 1] != '-')
        return phrase_of("%s", path);
    return phrase_of("%.*s%s", (int)stem.length - 1, path, ending);
}

/* What follows the sender: a file's number and name, or the kind of an entry. */
static bool parse_canvas_file(const char *at, const char *end, struct delivery *delivery) {
    struct span upload = span_of("0");
    const bool is_text = strcmp(at, "text.html") == 0;
    if (!is_text && strcmp(at, "link.html") != 0 && (!take_number(&at, &upload) || at == end))
        return false;
    delivery->deliverer = BY_CANVAS;
    delivery->is_text_entry = is_text;
    delivery->own_path = phrase_of("%s", is_text ? TEXT_ENTRY : at);
    span_to_number(upload, &delivery->upload_number);
    return true;
}

static bool take_word(const char **at, const char *word) {
    const bool is_there = strncasecmp(*at, word, strlen(word)) == 0;
    *at += is_there ? strlen(word) : 0;
    return is_there;
}

static bool parse_canvas(const char *path, struct delivery *delivery) {
    const char *end = path + delivery->top.length;
    const char *at = path;
    bool is_late = take_word(&at, LATE);
    const char *name = at;
    if (take_word(&at, ANONYMOUS)) {
        const struct span code = {at, strcspn(at, "_/")};
        if (at[code.length] == '_' && parse_canvas_file(at + code.length + 1, end, delivery)) {
            delivery->name = between(name, at + code.length);
            delivery->id = code;
            delivery->is_late = is_late;
            delivery->is_anonymous = true;
            return true;
        }
    }
    for (const char *mark = strchr(path, '_'); mark && mark < end; mark = strchr(mark + 1, '_')) {
        struct span id;
        at = mark + 1;
        is_late = take_word(&at, LATE);
        if (take_number(&at, &id) && parse_canvas_file(at, end, delivery)) {
            delivery->name = mark > path ? between(path, mark) : id;
            delivery->id = id;
            delivery->is_late = is_late;
            return true;
        }
    }
    return false;
}

/* Without folders, the file's own name follows `_assignsubmission_file_`. */
static bool parse_moodle(const char *path, struct delivery *delivery) {
    const char *mark = memmem(path, delivery->top.length, MOODLE_MARK, strlen(MOODLE_MARK));
    const struct span name = span_trim_end(between(path, mark ? mark : path), DIGITS);
    if (!mark || mark == path)
        return false;
    /* Those who are in no group hand in as the default one, which has no ID. */
    const bool has_id = name.length >= 2 && path[name.length - 1] == '_';
    const char *own = mark + strlen(MOODLE_MARK);
    own += strcspn(own, "_/");
    own += *own == '_';
    own += *own == '/';
    delivery->deliverer = BY_MOODLE;
    delivery->name = has_id ? (struct span){path, name.length - 1} : between(path, mark);
    delivery->id = between(has_id ? path + name.length : mark, mark);
    delivery->is_text_entry = strcmp(own, "onlinetext.html") == 0;
    own = delivery->is_text_entry ? TEXT_ENTRY : own;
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
    delivery.plain_path = delivery.deliverer == BY_CANVAS
                              ? without_upload_count(delivery.own_path.text)
                              : delivery.own_path;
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
