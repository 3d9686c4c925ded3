/* The writers of each format, and the frames that they draw. */
#pragma once

#include "canvas.h"
#include "towerviz/export/export.h"

/* A scene's column and row in pixels, which makes a PNG of one tick 1920x1080. */
enum {
    COLUMN = 10,
    ROW = 20,
};

/* The frames of one map, a tick each, drawn by a player that has no screen. */
struct frames {
    struct player *player;
    const char *name, *title; /* without a title of its own, a map has its file's name */
    uint32_t last_tick;
    struct scene scene;
    int cells_per_pixel; /* along a side, in the latest frame */
    struct warnings *notes;
    struct phrase missing; /* the characters that no font has */
};

/* Whatever this returns, frames_close must follow. It warns of scaling and missing characters. */
bool frames_open(struct frames *frames, const struct export_job *job, size_t index,
                 struct warnings *notes, struct error *error);
void frames_close(struct frames *frames);

/* The whole screen, and the figure alone. Each is valid until the next is drawn. */
const struct scene *frames_picture(struct frames *frames, uint64_t tick);
const struct scene *frames_figure(struct frames *frames, uint32_t tick);

/* How many ticks to show, with a warning if that is not all; and those ticks, evenly spread. */
int frames_count(const struct frames *frames, uint32_t max);
uint32_t frames_tick(const struct frames *frames, int index, int count);

void warn_of_missing(const struct phrase *missing, const char *file, struct warnings *notes);

bool write_image(FILE *out, enum format format, const struct scene *scene, enum theme theme,
                 struct phrase *missing, struct error *error);
bool write_gif(FILE *out, struct frames *frames, enum theme theme, struct error *error);
bool write_contact_sheet(FILE *out, enum format format, struct frames *frames, enum theme theme,
                         struct error *error);

/* A PDF, to which the two below add a map's pages. */
struct painter *pages_open(FILE *out, enum theme theme, struct phrase *missing);
void pages_add_handout(struct painter *pages, struct frames *frames);
void pages_add_worksheet(struct painter *pages, struct frames *frames, bool with_answers);

bool write_jsonl(FILE *out, const struct problem *problem, struct warnings *notes,
                 struct error *error);
