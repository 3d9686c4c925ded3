/* What each character of a map file means. */
#pragma once

#include "towerviz/base/text.h"
#include "towerviz/grid/read.h"

#define SEPARATORS " \t,;"
#define DIGITS "0123456789"

enum meaning {
    MEANS_FLOOR = 0, /* these two are also a cell's bit among a map's walls */
    MEANS_WALL = 1,
    MEANS_TOWER,
    MEANS_TIE,
    MEANS_BLANK,
    MEANS_NOTHING, /* it cannot be seen */
};

struct legend {
    enum meaning bytes[UCHAR_MAX + 1]; /* for characters of one byte */
    char *wall, *floor;                /* the user's, composed */
};

/* Whatever this returns, legend_finish must follow. */
bool legend_init(struct legend *legend, struct legend_choice choice, struct error *error);
void legend_finish(struct legend *legend);

/* Adds the letters of Moving AI maps, except those that the user gave another meaning. */
void legend_add_moving_ai(struct legend *legend);

/* Whether the user gave a meaning to any of these ASCII characters. */
bool legend_names_any(const struct legend *legend, const char *characters);

/* Whether people often draw floor with it. */
bool looks_like_floor(struct span character);

/* The option with these characters, as it is typed in a shell: `--wall 'o-|'`. */
struct phrase legend_option(const char *option, const char *characters);

enum meaning legend_meaning(const struct legend *legend, struct span character);

/* Warns of towers that were probably meant as walls or floor, and names the options for them.
 * With `is_doubtful` unset, only a map with no floor at all gets a warning. */
void advise_on_legend(const struct map *map, bool is_doubtful, struct warnings *warnings);
