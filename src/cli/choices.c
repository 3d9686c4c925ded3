#include "choices.h"

#include "towerviz/exercises/generate.h"
#include "towerviz/lessons/lesson.h"

/* Null after the last. */
static const char *word_at(enum choices choices, size_t index) {
    switch (choices) {
    case CHOOSE_THEME:
        return index < THEME_COUNT ? theme_name((enum theme)index) : NULL;
    case CHOOSE_MISTAKE:
    case CHOOSE_MISTAKE_OR_ALL:
        return index < MISTAKE_COUNT ? mistakes[index].name : NULL;
    case CHOOSE_LESSON:
        return index < lesson_count ? lessons[index]->name : NULL;
    case CHOOSE_KIND:
        return index < KIND_COUNT ? kind_name((enum kind)index) : NULL;
    default:
        return NULL;
    }
}

struct phrase choices_words(enum choices choices) {
    struct phrase words = phrase_of("%s", choices == CHOOSE_MISTAKE_OR_ALL ? "all" : "");
    for (size_t i = 0; word_at(choices, i); i++)
        phrase_add(&words, "%s%s", words.length > 0 ? " " : "", word_at(choices, i));
    return words;
}
