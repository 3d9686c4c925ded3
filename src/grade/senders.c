#include "senders.h"

#include "towerviz/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct matching {
    struct handins *handins;
    const struct sender *senders;
    size_t count;
    bool ids_count;      /* the roster's IDs are the platform's, and not the school's own */
    struct phrase doubt; /* why those who seem to have handed in nothing may have */
};

static struct name_key sender_key(const struct sender *sender) {
    return name_key_of(phrase_of("%.*s", SPAN_ARGUMENTS(sender->delivery.name)).text, DROP_ACCENTS);
}

/* A platform may put more into a name, such as a login. Marking anonymously, Moodle puts a word.
 * Of a name in another script Canvas keeps nothing, and then the ID stands for it. */
static bool has_name_of(const struct roster *roster, const struct sender *sender,
                        const struct person *person) {
    const struct name_key key = sender_key(sender);
    const struct name_key own = name_key_of(person->name, DROP_ACCENTS);
    const char *word = roster->participant.length > 0 ? roster->participant.text : "Participant";
    return (!is_ascii(*own.letters) && span_equals(sender->delivery.name, sender->delivery.id)) ||
           name_keys_match(&key, &own) || (own.length > 0 && strstr(key.letters, own.letters)) ||
           strcmp(key.letters, name_key_of(word, DROP_ACCENTS).letters) == 0;
}

static bool is_member(const struct sender *sender, const struct person *person) {
    return person->group[0] && strcmp(sender_key(sender).letters,
                                      name_key_of(person->group, DROP_ACCENTS).letters) == 0;
}

/* A file that is named by hand may be named after an ID. Under another name than the student's, an
 * ID is a group's in Moodle, and in Canvas that of a member who stands for others. */
static void match_by_id(struct matching *matching, struct sender *sender) {
    const struct roster *roster = &matching->handins->roster;
    const struct delivery *delivery = &sender->delivery;
    const struct span id = delivery->id.length > 0 ? delivery->id : delivery->name;
    for (size_t i = 0; i < roster->count && !sender->is_by_id; i++) {
        const struct person *person = &roster->people[i];
        if (!span_equals_ignoring_case(id, span_of(person->id)))
            continue;
        const bool fits = has_name_of(roster, sender, person);
        if (delivery->deliverer == BY_MOODLE && !fits)
            return;
        sender->student = i;
        sender->is_by_id = true;
        sender->is_group = !fits && is_member(sender, person);
        matching->ids_count |= delivery->id.length > 0;
        if (delivery->deliverer == BY_CANVAS && !fits && !sender->is_group)
            matching->doubt =
                phrase_of("may be in a group, such as %.*s", SPAN_ARGUMENTS(delivery->name));
    }
}

static void match_by_group(const struct roster *roster, struct sender *sender) {
    for (size_t i = 0; sender->student == NOBODY && i < roster->count; i++) {
        sender->is_group = is_member(sender, &roster->people[i]);
        sender->student = sender->is_group ? i : NOBODY;
    }
}

static struct phrase may_have_sent(const struct sender *sender) {
    return phrase_of("may have sent %.*s", SPAN_ARGUMENTS(sender->delivery.top));
}

/* Where several names fit, the one with the same accents wins, except that Canvas may drop them. */
static void match_by_name(struct matching *matching, struct sender *sender,
                          const struct name_key *keys) {
    const struct roster *roster = &matching->handins->roster;
    const struct phrase name = phrase_of("%.*s", SPAN_ARGUMENTS(sender->delivery.name));
    const struct name_key key = name_key_of(name.text, DROP_ACCENTS);
    const struct name_key accented = name_key_of(name.text, KEEP_ACCENTS);
    size_t fits[2] = {0};
    size_t last[2] = {NOBODY, NOBODY};
    for (size_t i = 0; i < roster->count; i++) {
        if (!name_keys_match(&key, &keys[i]))
            continue;
        struct handin *place = &matching->handins->items[i];
        if (place->standing == STANDING_MISSING)
            *place = (struct handin){.standing = STANDING_UNSURE, .stray = may_have_sent(sender)};
        if (matching->ids_count && sender->delivery.id.length > 0 && roster->people[i].id[0]) {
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
static bool is_contested(const struct matching *matching, const struct sender *sender) {
    for (size_t i = 0; i < matching->count; i++) {
        const struct sender *other = &matching->senders[i];
        if (other != sender && other->student == sender->student &&
            other->is_by_id >= sender->is_by_id)
            return true;
    }
    return false;
}

static bool settle(struct matching *matching, struct sender *sender, size_t on_roster,
                   struct error *error) {
    struct handins *handins = matching->handins;
    struct handin *handin = &sender->handin;
    size_t place = sender->student;
    if (place != NOBODY && is_contested(matching, sender)) {
        handin->stray = phrase_of("is one of several for %s", handins->roster.people[place].name);
        if (handins->items[place].standing == STANDING_MISSING)
            handins->items[place] =
                (struct handin){.standing = STANDING_UNSURE, .stray = may_have_sent(sender)};
        place = NOBODY;
    }
    if (place == NOBODY) {
        place = handins->roster.count;
        if (!roster_add(&handins->roster, sender->delivery.name, sender->delivery.id, error))
            return false;
    }
    struct person *person = &handins->roster.people[place];
    if (sender->delivery.id.length > 0 && place < on_roster && !sender->is_by_id &&
        !sender->is_group)
        snprintf(person->id, sizeof person->id, "%.*s",
                 SPAN_ARGUMENTS(sender->delivery.id)); /* digits or a login */
    if (place >= on_roster && on_roster > 0) {
        handin->standing = STANDING_UNMATCHED;
        handin->stray = phrase_of("%.*s %s", SPAN_ARGUMENTS(sender->delivery.top),
                                  handin->stray.length > 0 ? handin->stray.text : "matches nobody");
        /* Only an ID of the roster's own kind proves that it is from somebody else. */
        if (sender->delivery.is_anonymous)
            matching->doubt = phrase_of("the submissions are anonymous");
        else if (!matching->ids_count || sender->delivery.id.length == 0 ||
                 sender->delivery.deliverer == BY_MOODLE)
            matching->doubt = matching->doubt.length > 0
                                  ? phrase_of("may have sent one of the unmatched files")
                                  : may_have_sent(sender);
    }
    handin->is_of_group = sender->is_group && place < on_roster;
    handin->is_late |= person->is_late;
    handins->items[place] = *handin;
    handin->files = (struct uploads){0};
    return true;
}

/* A member who has handed in work of their own keeps that. */
static void share_with_group(struct handins *handins, const struct sender *sender,
                             size_t on_roster) {
    const struct handin *first = &handins->items[sender->student];
    for (size_t i = 0; first->is_of_group && i < on_roster; i++)
        if (handins->items[i].standing < STANDING_HANDED_IN &&
            is_member(sender, &handins->roster.people[i]))
            handins->items[i] = (struct handin){
                .standing = STANDING_HANDED_IN, .is_late = first->is_late, .same_as = first};
}

/* A 0 for handing in nothing must be as certain as any other mark. */
static void doubt_absences(const struct matching *matching, size_t on_roster) {
    for (size_t i = 0; i < on_roster; i++) {
        struct handin *handin = &matching->handins->items[i];
        if (handin->standing != STANDING_MISSING)
            continue;
        handin->stray = matching->handins->roster.people[i].has_submitted
                            ? phrase_of("has submitted, by the roster, but no file is theirs")
                            : matching->doubt;
        handin->standing = handin->stray.length > 0 ? STANDING_UNSURE : STANDING_MISSING;
    }
}

bool senders_match(struct handins *handins, struct sender *senders, size_t count,
                   struct error *error) {
    struct matching *matching =
        &(struct matching){.handins = handins, .senders = senders, .count = count};
    if (handins->left_out.length > 0)
        matching->doubt = phrase_of("may have sent a file that was left out");
    const size_t on_roster = handins->roster.count;
    handins->items = memory_array(on_roster + matching->count, sizeof *handins->items, error);
    struct name_key *keys = memory_array(on_roster, sizeof *keys, error);
    bool matched = handins->items && keys;
    for (size_t i = 0; matched && i < on_roster; i++)
        keys[i] = name_key_of(handins->roster.people[i].name, DROP_ACCENTS);
    struct sender *end = senders + (matched ? count : 0);
    for (struct sender *sender = senders; sender < end; sender++)
        match_by_id(matching, sender);
    for (struct sender *sender = senders; sender < end; sender++) {
        if (!sender->is_by_id)
            match_by_name(matching, sender, keys);
        match_by_group(&handins->roster, sender);
    }
    for (struct sender *sender = senders; matched && sender < end; sender++)
        matched = settle(matching, sender, on_roster, error);
    for (struct sender *sender = senders; matched && sender < end; sender++)
        if (sender->is_group)
            share_with_group(handins, sender, on_roster);
    if (matched)
        doubt_absences(matching, on_roster);
    free(keys);
    return matched && roster_name_files(&handins->roster, error);
}
