#include "legend.h"

#include "header.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool holds(const char *characters, struct span wanted) {
    for (struct span rest = span_of(characters); rest.length > 0;)
        if (span_equals(text_take_character(&rest), wanted))
            return true;
    return false;
}

static void assign(struct legend *legend, const char *characters, enum meaning meaning) {
    for (struct span rest = span_of(characters); rest.length > 0;) {
        const struct span character = text_take_character(&rest);
        if (character.length == 1)
            legend->bytes[(unsigned char)character.start[0]] = meaning;
    }
}

static void assign_chosen(struct legend *legend) {
    assign(legend, legend->wall, MEANS_WALL);
    assign(legend, legend->floor, MEANS_FLOOR);
}

bool legend_init(struct legend *legend, struct legend_choice choice, struct error *error) {
    errno = 0;
    legend->wall = text_compose(span_of(choice.wall ? choice.wall : ""));
    legend->floor = text_compose(span_of(choice.floor ? choice.floor : ""));
    if (!legend->wall || !legend->floor)
        return errno == ENOMEM ? error_no_memory(error)
                               : error_set(error, "--wall and --floor take UTF-8 text");
    for (struct span rest = span_of(legend->wall); rest.length > 0;) {
        const struct span character = text_take_character(&rest);
        if (holds(legend->floor, character))
            return error_set(error, "'%s' is in both --wall and --floor",
                             text_spell_out(character).text);
    }
    for (size_t byte = 0; byte < COUNT_OF(legend->bytes); byte++)
        legend->bytes[byte] = byte > ' ' && byte <= '~' ? MEANS_TOWER : MEANS_NOTHING;
    assign(legend, BLANKS, MEANS_BLANK);
    assign(legend, WALL_MARK, MEANS_WALL);
    assign(legend, FLOOR_MARK, MEANS_FLOOR);
    assign(legend, TIE_MARK, MEANS_TIE);
    assign_chosen(legend);
    return true;
}

void legend_finish(struct legend *legend) {
    free(legend->wall);
    free(legend->floor);
}

void legend_add_moving_ai(struct legend *legend) {
    assign(legend, "GS", MEANS_FLOOR);
    assign(legend, "@OTW", MEANS_WALL);
    assign_chosen(legend);
}

bool legend_names_any(const struct legend *legend, const char *characters) {
    return strpbrk(legend->wall, characters) || strpbrk(legend->floor, characters);
}

bool looks_like_floor(struct span character) {
    return holds("-_0oO~·□⬜", character);
}

struct phrase legend_option(const char *option, const char *characters) {
    const bool is_bare = characters[strspn(characters, "-_" DIGITS)] == '\0';
    struct phrase text = phrase_of("%s %s", option, is_bare ? "" : "'");
    for (const char *at = characters; *at; at++)
        phrase_add(&text, "%s%c", *at == '\'' ? "'\\'" : "", *at);
    phrase_add(&text, "%s", is_bare ? "" : "'");
    return text;
}

static enum meaning look_up_composed(const struct legend *legend, struct span character) {
    if (character.length == 1)
        return legend->bytes[(unsigned char)character.start[0]];
    if (holds(legend->wall, character))
        return MEANS_WALL;
    if (holds(legend->floor, character))
        return MEANS_FLOOR;
    const bool usable = text_stands_alone(character) && character.length <= MAP_MAX_ID_BYTES;
    return usable ? MEANS_TOWER : MEANS_NOTHING;
}

enum meaning legend_meaning(const struct legend *legend, struct span character) {
    const enum meaning meaning = look_up_composed(legend, character);
    if (character.length == 1 || meaning != MEANS_TOWER || !(*legend->wall || *legend->floor))
        return meaning;
    /* The file may spell an accent another way than the command line did. */
    char *composed = text_compose(character);
    const enum meaning second = composed ? look_up_composed(legend, span_of(composed)) : meaning;
    free(composed);
    return second;
}
