/* What each character of a map file means. */
#pragma once

#include "towerviz/base/text.h"
#include "towerviz/grid/read.h"

#define SEPARATORS " \t,;"
#define DIGITS "0123456789"

/* The first of each that a maze has is the one that counts. */
#define START_LETTERS "SPA"
#define GOAL_LETTERS "EGB"

/* Each is a bit, so that one number tells what a run of cells holds. */
enum meaning {
    MEANS_WALL = 1 << 0, /* this is also a cell's bit among a map's walls */
    MEANS_FLOOR = 1 << 1,
    MEANS_COST = 1 << 2, /* floor that costs more than 1 */
    MEANS_BLANK = 1 << 3,
    MEANS_TAB = 1 << 4,
    MEANS_TOWER = 1 << 5, /* in a maze: a start, a goal, or a character that is not known */
    MEANS_TIE = 1 << 6,
    MEANS_NOTHING = 1 << 7, /* it cannot be seen */
};

struct legend {
    enum meaning bytes[UCHAR_MAX + 1]; /* for characters of one byte */
    uint8_t costs[UCHAR_MAX + 1];
    char *wall, *floor; /* the user's, composed */
    bool is_maze;
    struct phrase starts, goals; /* the characters that mark them in a maze */
};

/* Whatever this returns, legend_finish must follow. */
bool legend_init(struct legend *legend, struct legend_choice choice, struct error *error);
void legend_finish(struct legend *legend);

/* Gives these characters a meaning, whatever they had. It passes over those outside ASCII. */
void legend_assign(struct legend *legend, const char *characters, enum meaning meaning);

/* Adds the walls and costs of mazes, except where the user gave a character another meaning. */
void legend_add_maze(struct legend *legend);

/* Adds the letters of Moving AI maps, except those that the user gave another meaning. */
void legend_add_moving_ai(struct legend *legend);

/* Whether the user gave a meaning to any of these ASCII characters. */
bool legend_names_any(const struct legend *legend, const char *characters);

/* Whether it is one of these composed characters, however it spells an accent. */
bool is_among(struct span character, const char *characters);

/* Whether people often draw floor with it. */
bool looks_like_floor(struct span character);

/* The option with these characters, as it is typed in a shell: `--wall 'o-|'`. */
struct phrase legend_option(const char *option, const char *characters);

enum meaning legend_meaning(const struct legend *legend, struct span character);

/* Warns of towers that were probably meant as walls or floor, and names the options for them.
 * With `is_doubtful` unset, only a map with no floor at all gets a warning. */
void advise_on_legend(const struct map *map, bool is_doubtful, struct warnings *warnings);
