/* Groups the files by who sent them, and finds each sender on the roster: by ID, or else by a name
 * that fits one student and that no other sender's fits. */
#include "towerviz/grade/handins.h"

#include "delivery.h"
#include "towerviz/base/names.h"
#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>

#define NOBODY SIZE_MAX

enum {
    MOST_NOTE_BYTES = PHRASE_SIZE / 2
};

struct sender {
    struct delivery delivery; /* of the first file */
    struct handin handin;
    size_t student; /* on the roster, or NOBODY */
    bool is_by_id;
};

struct sorting {
    struct handins *handins;
    struct uploads *uploads;
    size_t skipped; /* bytes at the start of each path, which name the folder round them all */
    struct span assignment;
    struct sender *senders;
    size_t count, capacity;
    struct names sender_names, file_names;
    size_t *latest; /* by number in `file_names`: the latest upload of that file, plus one */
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

/* Finds or adds the sender of a file, and the slot for the latest upload under its name. */
static struct sender *place(struct sorting *sorting, const struct delivery *delivery,
                            size_t **latest, struct error *error) {
    uint32_t sender = 0;
    uint32_t file = 0;
    const struct phrase who =
        phrase_of("%.*s/%.*s", SPAN_ARGUMENTS(delivery->id), SPAN_ARGUMENTS(delivery->name));
    if (!names_number(&sorting->sender_names, span_of(who.text), &sender, error) ||
        !names_number(&sorting->file_names,
                      span_of(phrase_of("%u/%s", sender, delivery->own_path.text).text), &file,
                      error))
        return NULL;
    *latest = &sorting->latest[file];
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
        size_t *latest = NULL;
        if (!place(sorting, &delivery, &latest, error))
            return false;
        if (*latest == 0 ||
            delivery.upload_number >= delivery_at(sorting, *latest - 1).upload_number)
            *latest = i + 1;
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
        size_t *latest = NULL;
        struct sender *sender = place(sorting, &delivery, &latest, error);
        if (!sender)
            return false;
        struct handin *handin = &sender->handin;
        struct error fault;
        if (*latest != i + 1) {
            add_note(handin, delivery.top, "a later upload has its name");
            continue;
        }
        handin->is_late |= delivery.is_late;
        if (!uploads_add(&handin->files, delivery.own_path.text, file, &fault))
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

/* A file that is named by hand may be named after an ID. Returns whether any ID was found. */
static bool match_by_id(struct sorting *sorting) {
    const struct roster *roster = &sorting->handins->roster;
    bool found = false;
    for (struct sender *sender = sorting->senders; sender < sorting->senders + sorting->count;
         sender++) {
        const struct delivery *delivery = &sender->delivery;
        const struct span id = delivery->id.length > 0 ? delivery->id : delivery->name;
        for (size_t i = 0; i < roster->count && !sender->is_by_id; i++) {
            sender->is_by_id = span_equals_ignoring_case(id, span_of(roster->people[i].id));
            sender->student = sender->is_by_id ? i : NOBODY;
        }
        found |= sender->is_by_id && delivery->id.length > 0;
    }
    return found;
}

/* Where several names fit, the one with the same accents wins, except that Canvas may drop them. */
static void match_by_name(struct sorting *sorting, struct sender *sender,
                          const struct name_key *keys, bool ids_count) {
    const struct roster *roster = &sorting->handins->roster;
    const struct phrase name = phrase_of("%.*s", SPAN_ARGUMENTS(sender->delivery.name));
    const struct name_key key = name_key_of(name.text, DROP_ACCENTS);
    const struct name_key accented = name_key_of(name.text, KEEP_ACCENTS);
    size_t fits[2] = {0};
    size_t last[2] = {NOBODY, NOBODY};
    for (size_t i = 0; i < roster->count; i++) {
        if (!name_keys_match(&key, &keys[i]))
            continue;
        struct handin *place = &sorting->handins->items[i];
        place->standing = STANDING_UNSURE;
        if (ids_count && sender->delivery.id.length > 0 && roster->people[i].id[0]) {
            sender->handin.stray =
                phrase_of("has the name of %s, but another ID", roster->people[i].name);
            continue;
        }
        const bool is_exact =
            sender->delivery.deliverer != BY_CANVAS &&
            strcmp(accented.letters, name_key_of(roster->people[i].name, KEEP_ACCENTS).letters) ==
                0;
        fits[is_exact]++;
        last[is_exact] = i;
    }
    const bool is_exact = fits[true] > 0;
    if (fits[is_exact] == 1)
        sender->student = last[is_exact];
    else if (fits[is_exact] > 1)
        sender->handin.stray = phrase_of("fits %zu students, such as %s", fits[is_exact],
                                         roster->people[last[is_exact]].name);
}

/* Of several who seem to be one student, only one that alone has the ID is believed. */
static bool is_contested(const struct sorting *sorting, const struct sender *sender) {
    for (size_t i = 0; i < sorting->count; i++) {
        const struct sender *other = &sorting->senders[i];
        if (other != sender && other->student == sender->student &&
            other->is_by_id >= sender->is_by_id)
            return true;
    }
    return false;
}

static bool settle(struct sorting *sorting, struct sender *sender, size_t on_roster,
                   struct error *error) {
    struct handins *handins = sorting->handins;
    struct handin *handin = &sender->handin;
    size_t place = sender->student;
    if (place != NOBODY && is_contested(sorting, sender)) {
        handin->stray = phrase_of("is one of several for %s", handins->roster.people[place].name);
        if (handins->items[place].standing == STANDING_MISSING)
            handins->items[place].standing = STANDING_UNSURE;
        place = NOBODY;
    }
    if (place == NOBODY) {
        place = handins->roster.count;
        if (!roster_add(&handins->roster, sender->delivery.name, sender->delivery.id, error))
            return false;
    }
    struct person *person = &handins->roster.people[place];
    if (sender->delivery.id.length > 0 && place < on_roster && !sender->is_by_id)
        snprintf(person->id, sizeof person->id, "%.*s",
                 SPAN_ARGUMENTS(sender->delivery.id)); /* digits or a login */
    if (place >= on_roster && on_roster > 0) {
        handin->standing = STANDING_UNMATCHED;
        handin->stray = phrase_of("%.*s %s", SPAN_ARGUMENTS(sender->delivery.top),
                                  handin->stray.length > 0 ? handin->stray.text : "matches nobody");
    }
    handins->items[place] = *handin;
    handin->files = (struct uploads){0};
    return true;
}

static bool match_all(struct sorting *sorting, struct error *error) {
    struct handins *handins = sorting->handins;
    const size_t on_roster = handins->roster.count;
    handins->items = memory_array(on_roster + sorting->count, sizeof *handins->items, error);
    struct name_key *keys = memory_array(on_roster, sizeof *keys, error);
    bool matched = handins->items && keys;
    for (size_t i = 0; matched && i < on_roster; i++)
        keys[i] = name_key_of(handins->roster.people[i].name, DROP_ACCENTS);
    /* If none is found, the roster has numbers of another kind, such as the school's own. */
    const bool ids_count = match_by_id(sorting);
    for (size_t i = 0; matched && i < sorting->count; i++)
        if (!sorting->senders[i].is_by_id)
            match_by_name(sorting, &sorting->senders[i], keys, ids_count);
    for (size_t i = 0; matched && i < sorting->count; i++)
        matched = settle(sorting, &sorting->senders[i], on_roster, error);
    free(keys);
    return matched && roster_name_files(&handins->roster, error);
}

bool handins_sort_out(struct handins *handins, struct uploads *uploads, bool may_be_wrapped,
                      struct error *error) {
    struct sorting sorting = {.handins = handins, .uploads = uploads};
    sorting.skipped = wrapper_length(&sorting, may_be_wrapped);
    sorting.assignment = delivery_assignment(uploads, sorting.skipped);
    sorting.latest = memory_array(uploads->count, sizeof *sorting.latest, error);
    const bool sorted = sorting.latest && find_senders(&sorting, error) &&
                        (sorting.count > 0 || error_set(error, "there is no submission in it")) &&
                        hand_out_files(&sorting, error) && unpack_all(&sorting, error) &&
                        match_all(&sorting, error);
    for (size_t i = 0; i < sorting.count; i++)
        uploads_finish(&sorting.senders[i].handin.files);
    free(sorting.senders);
    free(sorting.latest);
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
