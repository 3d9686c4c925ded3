/* The conventions as words, the same on the command line, among the notes and in a link. */
#include "towerviz/base/reader.h"
#include "towerviz/spaces/space.h"

#include <ctype.h>
#include <string.h>

const char *const convention_names[CONVENTION_COUNT] = {"order", "goal-test", "no-goal",
                                                        "no-reopen"};

static const char *const orders[ORDER_OF_SIDES] = {"any", "file", "name", "reverse"};
static const char side_letters[DIRECTION_COUNT] = {'U', 'D', 'L', 'R'};

static bool set_order(struct conventions *conventions, struct span value, struct error *error) {
    for (enum order order = ANY_ORDER; order < ORDER_OF_SIDES; order++) {
        if (span_equals_ignoring_case(value, span_of(orders[order]))) {
            conventions->order = order;
            return true;
        }
    }
    struct conventions lettered = *conventions;
    unsigned seen = 0;
    for (size_t i = 0; value.length == DIRECTION_COUNT && i < value.length; i++) {
        const char *letter =
            memchr(side_letters, toupper((unsigned char)value.start[i]), sizeof side_letters);
        lettered.sides[i] = letter ? (enum direction)(letter - side_letters) : DIRECTION_COUNT;
        seen |= 1U << lettered.sides[i];
    }
    if (seen != (1U << DIRECTION_COUNT) - 1)
        return error_set(error,
                         "the order is file, name or reverse, or in a maze the letters U, D, L and "
                         "R in any order, and not '%s'",
                         reader_quote(value).text);
    *conventions = lettered;
    conventions->order = ORDER_OF_SIDES;
    return true;
}

static bool *flag_of(struct conventions *conventions, const char *name) {
    return strcmp(name, "goal-test") == 0 ? &conventions->tests_goal_at_push
           : strcmp(name, "no-goal") == 0 ? &conventions->ignores_goal
                                          : &conventions->never_reopens;
}

static const char *word_for(const char *name, bool is_set) {
    if (strcmp(name, "goal-test") == 0)
        return is_set ? "push" : "pop";
    return is_set ? "yes" : "no";
}

bool conventions_set(struct conventions *conventions, const char *name, struct span value,
                     struct error *error) {
    if (strcmp(name, "order") == 0)
        return set_order(conventions, value, error);
    const bool is_set = span_is(value, word_for(name, true));
    if (!is_set && !span_is(value, word_for(name, false)))
        return error_set(error, "%s is %s or %s, and not '%s'", name, word_for(name, false),
                         word_for(name, true), reader_quote(value).text);
    *flag_of(conventions, name) = is_set;
    return true;
}

struct phrase conventions_get(struct conventions conventions, const char *name) {
    if (strcmp(name, "order") != 0)
        return phrase_of("%s", word_for(name, *flag_of(&conventions, name)));
    if (conventions.order != ORDER_OF_SIDES)
        return phrase_of("%s", orders[conventions.order]);
    struct phrase letters = {0};
    for (size_t i = 0; i < DIRECTION_COUNT; i++)
        phrase_add(&letters, "%c", side_letters[conventions.sides[i]]);
    return letters;
}
