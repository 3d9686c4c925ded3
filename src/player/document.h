/* The open problem and the file that it came from: saving it, and rescuing it from a sudden end. */
#pragma once

#include "towerviz/base/files.h"
#include "towerviz/lessons/lesson.h"

struct document {
    struct problem *problem; /* null until one is open */
    char *path;
    bool has_file; /* it is neither standard input nor text from memory */

    /* As of the last reading or saving. */
    struct file_stamp stamp;
    uint32_t revision, first_revision;
};

/* From the file, or from `text` unless its start is null. Whatever this returns, document_finish
 * must follow. */
bool document_load(struct document *document, const char *path, struct span text,
                   struct loading *loading);
void document_finish(struct document *document);

bool document_is_unsaved(const struct document *document);

/* Whether the editor has started a new problem in place of the file's. */
bool document_is_new(const struct document *document);

/* False if the lesson needs its own ending, and the name lacks it. */
bool document_suits_name(const struct document *document, const char *path);

/* Why the user should think twice before saving there, or null. */
const char *document_risk(const struct document *document, const char *path);
bool document_save(struct document *document, const char *path, struct error *error);

/* Writes a recovery file. Returns what to tell the user. */
struct phrase document_rescue(const struct document *document);

/* Mentions each recovery file once. The file itself stays until the user deletes it. */
void recovery_mention(struct warnings *mentions);
