/* What the player asks of the browser. canvas.js, player.js and worker.js provide these. */
#pragma once

#include "towerviz/exercises/exercise.h"
#include "towerviz/scene/painter.h"

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("browser"), import_name(#name))) name
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define IMPORT(name) name
#define EXPORT(name) name
#endif

/* On the canvas that is being painted, as struct painter describes them. */
void IMPORT(canvas_move)(double x, double y);
void IMPORT(canvas_line)(double x, double y);
void IMPORT(canvas_box)(double x, double y, double width, double height, double radius);
void IMPORT(canvas_fill)(rgb colour);
void IMPORT(canvas_stroke)(rgb colour, double width, double dash);
void IMPORT(canvas_text)(const char *text, size_t length, double x, double y, double size,
                         enum font font, rgb colour);
double IMPORT(canvas_text_width)(const char *text, size_t length, enum font font);
void IMPORT(canvas_pixels)(const rgb *pixels, int columns, int rows, double x, double y,
                           double width, double height);
void IMPORT(canvas_clip)(bool clips);

struct painter canvas_painter(enum theme theme);

/* A code point's kind, as enum point_kind, and its small letter. */
int IMPORT(unicode_kind)(int32_t point);
int32_t IMPORT(unicode_lower)(int32_t point);

/* Whether a character that starts with `first` and has come to `last` ends before `next`. */
bool IMPORT(unicode_breaks)(int32_t first, int32_t last, int32_t next);

/* In the form NFC or else NFD, and to be freed. */
char *IMPORT(unicode_normalise)(const char *text, size_t length, bool is_composed);

/* These build the object that describes the player, whose types player.js lists. What is set goes
 * into the object or the list that was opened last. In a list, `name` is ignored. */
void IMPORT(facts_open)(const char *name, bool is_list);
void IMPORT(facts_close)(void);
void IMPORT(facts_text)(const char *name, const char *text);
void IMPORT(facts_number)(const char *name, double number);

/* Returns whether the page does this action itself. */
bool IMPORT(page_perform)(const char *action);

/* Only in the worker. The others give a field of follow.py's Outcome; its text is to be freed. */
enum result IMPORT(python_run)(const char *input, double most_steps, size_t most_output);
double IMPORT(python_number)(const char *name);
char *IMPORT(python_text)(const char *name);
