/* Groups the files by who sent them. */
#include "towerviz/grade/handins.h"

#include "senders.h"
#include "towerviz/base/names.h"
#include "towerviz/base/text.h"
#include "unzip.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NOTE_BYTES = PHRASE_SIZE / 2
};

/* Of one sender's files that have one name, as the platform has it or without Canvas's count. */
struct namesakes {
    size_t latest; /* that has the name, plus one */
    size_t claims; /* how many names have it as their plain form */
};

struct sorting {
    struct handins *handins;
    struct uploads *uploads;
    size_t skipped; /* bytes at the start of each path, which name the folder round them all */
    struct span assignment;
    struct sender *senders;
    size_t count, capacity;
    struct names sender_names, file_names;
    struct namesakes *files; /* by number in `file_names` */
};

static bool is_stray(const struct upload *file) {
    return file->fault == UPLOAD_LEADS_OUT;
}

static bool is_on_roster(const struct roster *roster, struct span name) {
    const struct name_key key =
        name_key_of(phrase_of("%.*s", SPAN_ARGUMENTS(name)).text, DROP_ACCENTS);
    for (size_t i = 0; i < roster->count; i++) {
        const struct name_key other = name_key_of(roster->people[i].name, DROP_ACCENTS);
        if (name_keys_match(&key, &other))
            return true;
    }
    return false;
}

/* Zipping a folder of submissions, or unzipping them, puts one more folder round them. */
static size_t wrapper_length(const struct sorting *sorting, bool may_be_wrapped) {
    const char *first = NULL;
    size_t length = 0;
    for (size_t i = 0; i < sorting->uploads->count; i++) {
        const struct upload *file = &sorting->uploads->files[i];
        if (is_stray(file))
            continue;
        first = first ? first : file->path;
        length = strcspn(first, "/") + 1;
        if (!strchr(first, '/') || strncmp(first, file->path, length) != 0)
            return 0;
        may_be_wrapped |= delivery_of(file->path + length, span_of("")).deliverer != BY_HAND;
    }
    if (!first || !may_be_wrapped)
        return 0;
    const struct delivery outer = delivery_of(first, span_of(""));
    return outer.deliverer != BY_HAND || is_on_roster(&sorting->handins->roster, outer.name)
               ? 0
               : length;
}

static void add_note(struct handin *handin, struct span file, const char *reason) {
    if (handin->notes.length < MOST_NOTE_BYTES)
        phrase_add(&handin->notes, "%.*s was left out: %s\n", SPAN_ARGUMENTS(text_fit(file, 70)),
                   reason);
}

static struct namesakes *namesakes_of(struct sorting *sorting, const struct sender *sender,
                                      const struct phrase *path, struct error *error) {
    const struct phrase key = phrase_of("%td/%s", sender - sorting->senders, path->text);
    uint32_t number = 0;
    return names_number(&sorting->file_names, span_of(key.text), &number, error)
               ? &sorting->files[number]
               : NULL;
}

/* Finds or adds the sender of a file. */
static struct sender *sender_of(struct sorting *sorting, const struct delivery *delivery,
                                struct error *error) {
    uint32_t sender = 0;
    const struct phrase who =
        phrase_of("%.*s/%.*s", SPAN_ARGUMENTS(delivery->id), SPAN_ARGUMENTS(delivery->name));
    if (!names_number(&sorting->sender_names, span_of(who.text), &sender, error))
        return NULL;
    if (sender < sorting->count)
        return &sorting->senders[sender];
    if (sender == ROSTER_MOST_STUDENTS) {
        error_set(error, "a class may have at most %d students", ROSTER_MOST_STUDENTS);
        return NULL;
    }
    struct sender *senders =
        memory_grow(sorting->senders, &sorting->capacity, sender + 1, sizeof *senders, error);
    if (!senders)
        return NULL;
    sorting->senders = senders;
    senders[sorting->count++] = (struct sender){
        .delivery = *delivery,
        .handin = {.standing = STANDING_HANDED_IN,
                   .files = {.most_bytes = STUDENT_MOST_BYTES, .most_files = STUDENT_MOST_FILES}},
        .student = NOBODY,
    };
    return &senders[sender];
}

static struct delivery delivery_at(const struct sorting *sorting, size_t index) {
    return delivery_of(sorting->uploads->files[index].path + sorting->skipped, sorting->assignment);
}

static bool find_senders(struct sorting *sorting, struct error *error) {
    for (size_t i = 0; i < sorting->uploads->count; i++) {
        const struct upload *file = &sorting->uploads->files[i];
        if (is_stray(file)) {
            const struct phrase line =
                phrase_of("%.600s was left out: %s\n", file->path, upload_fault_text(file->fault));
            if (!buffer_add(&sorting->handins->left_out, span_of(line.text), error))
                return false;
            continue;
        }
        const struct delivery delivery = delivery_at(sorting, i);
        const struct sender *sender = sender_of(sorting, &delivery, error);
        struct namesakes *own =
            sender ? namesakes_of(sorting, sender, &delivery.own_path, error) : NULL;
        struct namesakes *plain =
            own ? namesakes_of(sorting, sender, &delivery.plain_path, error) : NULL;
        if (!plain)
            return false;
        plain->claims += own->latest == 0;
        if (own->latest == 0 ||
            delivery.upload_number >= delivery_at(sorting, own->latest - 1).upload_number)
            own->latest = i + 1;
    }
    return true;
}

/* What is wrong with one student's files is that student's fault, and stops nobody else. */
static bool hand_out_files(struct sorting *sorting, struct error *error) {
    for (size_t i = 0; i < sorting->uploads->count; i++) {
        struct upload *file = &sorting->uploads->files[i];
        if (is_stray(file))
            continue;
        const struct delivery delivery = delivery_at(sorting, i);
        struct sender *sender = sender_of(sorting, &delivery, error);
        const struct namesakes *own =
            sender ? namesakes_of(sorting, sender, &delivery.own_path, error) : NULL;
        const struct namesakes *plain =
            own ? namesakes_of(sorting, sender, &delivery.plain_path, error) : NULL;
        if (!plain)
            return false;
        struct handin *handin = &sender->handin;
        struct error fault;
        if (own->latest != i + 1) {
            add_note(handin, delivery.top, "a later upload has its name");
            continue;
        }
        handin->is_late |= delivery.is_late;
        /* part-1.py and part-2.py are two files, but another may import towers-1.py as towers. */
        const struct phrase *path = plain->claims == 1 ? &delivery.plain_path : &delivery.own_path;
        if ((delivery.is_text_entry && !text_entry_to_text(&file->bytes, &fault)) ||
            !uploads_add(&handin->files, path->text, file, &fault))
            handin->fault = fault.message;
    }
    return true;
}

static bool unpack_all(struct sorting *sorting, struct error *error) {
    size_t bytes = 0;
    for (size_t i = 0; i < sorting->count; i++) {
        struct handin *handin = &sorting->senders[i].handin;
        struct error fault;
        if (handin->fault.length == 0 && !uploads_unpack(&handin->files, &fault))
            handin->fault = fault.message;
        text_make_safe(handin->fault.text);
        if (handin->fault.length > 0)
            uploads_finish(&handin->files);
        for (size_t k = 0; k < handin->files.count; k++) {
            const struct upload *file = &handin->files.files[k];
            if (file->fault != UPLOAD_SOUND)
                add_note(handin, span_of(file->path), upload_fault_text(file->fault));
        }
        bytes += handin->files.bytes_seen;
        if (bytes > CLASS_MOST_BYTES)
            return error_set(error, "the files have more than %d MiB", CLASS_MOST_BYTES >> 20);
    }
    return true;
}

bool handins_sort_out(struct handins *handins, struct uploads *uploads, bool may_be_wrapped,
                      struct error *error) {
    struct sorting sorting = {.handins = handins, .uploads = uploads};
    sorting.skipped = wrapper_length(&sorting, may_be_wrapped);
    sorting.assignment = delivery_assignment(uploads, sorting.skipped);
    sorting.files = memory_array(2 * uploads->count, sizeof *sorting.files, error);
    const bool sorted = sorting.files && find_senders(&sorting, error) &&
                        (sorting.count > 0 || error_set(error, "there is no submission in it")) &&
                        hand_out_files(&sorting, error) && unpack_all(&sorting, error) &&
                        senders_match(handins, sorting.senders, sorting.count, error);
    for (size_t i = 0; i < sorting.count; i++)
        uploads_finish(&sorting.senders[i].handin.files);
    free(sorting.senders);
    free(sorting.files);
    names_finish(&sorting.sender_names);
    names_finish(&sorting.file_names);
    return sorted;
}

void handins_finish(struct handins *handins) {
    for (size_t i = 0; handins->items && i < handins->roster.count; i++)
        uploads_finish(&handins->items[i].files);
    free(handins->items);
    free(handins->left_out.text);
    roster_finish(&handins->roster);
    *handins = (struct handins){0};
}
