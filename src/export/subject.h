/* One map that is being exported, in a player that has no screen. */
#pragma once

#include "canvas.h"
#include "towerviz/export/export.h"

struct subject {
    struct player *player;
    const char *name; /* of its file */
    uint32_t last_tick;
    struct scene scene;
    struct warnings *notes;
    bool has_noted_scale;
    struct phrase missing; /* the characters that no font has */
};

/* Whatever this returns, subject_close must follow, which warns of missing characters. */
bool subject_open(struct subject *subject, const struct export_job *job, size_t index,
                  struct warnings *notes, struct error *error);
void subject_close(struct subject *subject);

/* Its title, or else its file's name. */
const char *subject_title(const struct subject *subject);

/* Both are valid until the next is drawn: the whole screen, and the figure alone. */
const struct scene *subject_picture(struct subject *subject, uint64_t tick);
const struct scene *subject_figure(struct subject *subject, uint32_t tick);

/* How many ticks to show where there is room for `most`; notes it if that is not all. */
uint32_t subject_sample_size(const struct subject *subject, uint32_t most);

/* The ticks of such a sample are evenly spread, from the first to the last. */
uint32_t subject_sample(const struct subject *subject, uint32_t index, uint32_t size);

/* Paints the figure at a tick under a caption. */
void subject_paint_frame(struct subject *subject, const struct canvas *canvas, uint32_t tick,
                         const char *caption, struct box box, double caption_height);

/* The height of the figure for a width of 1. */
double subject_aspect(struct subject *subject);

/* Wrapped to the box, in rows of this height. */
void paint_words(const struct canvas *canvas, struct box box, double row_height, struct style style,
                 const char *text);
