/* Pictures, handouts and data. Without the libraries for them, each function fails with a message
 * that says what to install. */
#pragma once

#include "towerviz/grade/roster.h"
#include "towerviz/homework/homework.h"
#include "towerviz/player/pictures.h"

enum export_form {
    FORM_USUAL, /* one tick, the animation, the handout or the data, as the file's ending says */
    FORM_SHEET,
    FORM_WORKSHEET,
    FORM_FIGURE,
    FORM_SLIDES,
};

enum paper {
    PAPER_A4,
    PAPER_LETTER,
    PAPER_COUNT,
};

struct export_job {
    const char *path;
    const char *key_path, *question; /* of a worksheet; either may be null */
    const char *title;               /* of a worksheet, in place of the map's own; may be null */
    const char *mode;                /* as player_start_for_pictures takes it */
    const char *page; /* the web page without its maps; null in a build that has none */
    enum export_form form;
    bool has_theme, has_paper;
    bool has_all_ticks;
    bool has_python;   /* such a page needs no map */
    const char *cases; /* the folder of the teacher's own exercise for it; may be null */
    uint64_t ticks[STORYBOARD_MOST_STILLS]; /* that were picked; past the end means the last */
    int tick_count;
    enum theme theme;
    enum paper paper;
    struct player_setup maps; /* files and folders */
    /* Where the one path is a homework. The roster may be null. */
    const struct homework *homework;
    const struct roster *roster;
    const struct read_options *data; /* for what is not drawn by the player */
};

/* Messages name their file. `notes` says what had to be scaled or sampled. */
bool export_run(const struct export_job *job, struct warnings *notes, struct error *error);

/* As .svg or .png. `notes` names the characters that no font has. */
bool export_scene(const struct scene *scene, enum theme theme, const char *path,
                  struct warnings *notes, struct error *error);

struct exercise; /* in exercises/exercise.h */
struct mark;     /* in grade/grade.h */

/* As Gradescope's results.json, with a test for each skill. */
bool export_gradescope(FILE *out, const struct exercise *exercise, const struct mark *mark,
                       struct error *error);
