/* The writers of each format, and the frames that they draw. */
#pragma once

#include "printing.h"
#include "towerviz/export/export.h"

#include "towerviz/player/pictures.h"
#include <jansson.h>

/* A scene's column and row in pixels, which makes a PNG of one tick 1920x1080. */
enum {
    COLUMN = 10,
    ROW = 20,
    PAPER_MIN_MARKED_CELL = 3, /* in millimetres */
};

/* Its height for a width of 1. */
static inline double aspect_of(const struct scene *scene) {
    return (double)scene->area.height * ROW / (scene->area.width * COLUMN);
}

/* The frames of one map, a step each, drawn by a player that has no screen. */
struct frames {
    const struct export_job *job;
    struct player *player;
    const char *name;
    struct storyboard storyboard;
    struct scene scene;
    int cells_per_pixel; /* along a side, in the latest frame */
    struct warnings *notes;
    struct phrase missing; /* the characters that no font has */
};

/* Whatever this returns, frames_close must follow. It warns of scaling and missing characters. */
bool frames_open(struct frames *frames, const struct export_job *job, size_t index,
                 struct warnings *notes, struct error *error);
void frames_close(struct frames *frames);

/* Picks the job's ticks, or else at most so many steps, with a warning if that is not all. One
 * alone is the last. Returns how many there are. */
int frames_choose(struct frames *frames, int most);

/* One of those, in the job's form. It is valid until the next is drawn. */
const struct scene *frames_draw(struct frames *frames, int index);
/* The same for a page that has many. */
const struct scene *frames_draw_small(struct frames *frames, int index);

/* A page for all the chosen frames, and where on it each is painted. */
struct framing {
    struct box page, scene;
};

/* In pixels. A figure alone is cropped to the ink of all frames, so that it stays in its place. */
struct framing frames_framing(struct frames *frames, enum theme theme);

void warn_of_missing(const struct phrase *missing, const char *file, struct warnings *notes);

struct framing framing_of(const struct scene *scene);
bool write_image(FILE *out, enum format format, const struct scene *scene, struct framing framing,
                 enum theme theme, struct phrase *missing, struct error *error);
bool write_gif(FILE *out, struct frames *frames, enum theme theme, struct error *error);
bool write_contact_sheet(FILE *out, enum format format, struct frames *frames, enum theme theme,
                         struct error *error);

/* Each adds a map's pages to a PDF. */
void pages_add_steps(struct painter *pages, struct frames *frames); /* slides or figures */
void pages_add_handout(struct printing *page, struct frames *frames);
bool pages_add_worksheet(struct printing *page, struct frames *frames, bool with_answers,
                         struct error *error);

/* Takes over both, and returns null if either is. */
static inline json_t *with_item(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

bool write_scorm(FILE *out, const struct export_job *job, struct warnings *notes,
                 struct error *error);
/* On a platform, a homework's page takes the name from there, and reports its mark. */
bool write_page(FILE *out, const struct export_job *job, bool is_for_platform,
                struct warnings *notes, struct error *error);

/* What a page with Python lets a student test, as src/web/program.js takes it. Null on failure. */
json_t *describe_exercises(const struct export_job *job, struct warnings *notes,
                           struct error *error);

bool write_jsonl(FILE *out, const struct problem *problem, struct warnings *notes,
                 struct error *error);
