/* What the scripts call. Text is UTF-8 with a NUL after it. Text that is returned is to be freed,
 * and is null where there is none. */
#pragma once

#include "browser.h"
#include "towerviz/player/window.h"

/* The page's player, which gives up on work that takes too long from now. */
struct player *player_at_work(void);

static inline char *fault_of(bool has_succeeded, const struct error *error) {
    return has_succeeded ? NULL : span_copy(span_of(error->message.text));
}

void *EXPORT(web_allocate)(size_t size);
void EXPORT(web_free)(void *memory);

bool EXPORT(web_start)(bool is_course);

/* These two are for the next problem to be opened. The page keeps `value` until then. */
void EXPORT(web_set_option)(const char *name, const char *value);
void EXPORT(web_add_position)(double x, double y);

/* Returns what is wrong, and then the problem before stays open. The options that would settle a
 * doubt go into the facts, as `choices`. A map that the teacher has posted may take longer. */
char *EXPORT(web_open)(const char *name, const char *text, bool is_posted);

/* A key by the name that a browser gives it. Negative if the player has no use for it now. */
int EXPORT(web_find_key)(const char *name, bool with_shift);

/* `value` is the key, or else the mouse is at a place on the figure's canvas. */
void EXPORT(web_event)(enum event_kind kind, int value, double x, double y);
void EXPORT(web_answer)(const char *text);
/* The argument may be null. Returns whether the mode is open. */
bool EXPORT(web_enter)(const char *mode, const char *argument);
void EXPORT(web_choose)(int item);
void EXPORT(web_seek)(uint32_t position);
void EXPORT(web_seek_tick)(uint32_t tick);
void EXPORT(web_restore)(uint32_t line, bool by_lines, uint32_t cursor, int view);
void EXPORT(web_set_theme)(enum theme theme);
double EXPORT(web_advance)(double now);

/* Tells the page all that it shows as text or as controls. */
void EXPORT(web_describe)(void);
void describe_player(struct player *player);

/* Each paints the canvas that the page has chosen. */
void EXPORT(web_draw_figure)(double width, double height, double column);
void EXPORT(web_draw_picture)(double width, double height);

/* As a file would hold it. With `only_if_edited`, only after an edit since the last such call. */
char *EXPORT(web_problem_text)(bool only_if_edited, bool with_search);

/* As solve prints it. */
char *EXPORT(web_right_answer)(void);

/* What check or watch says of a program's answer or trace, which the player then shows. */
char *EXPORT(web_judge)(const char *file, const char *pasted);

/* homework.c */

/* Returns what is wrong. For a question from a teacher's file, the second gives its text. */
char *EXPORT(web_read_homework)(const char *text);
void EXPORT(web_fill_question)(size_t index, const char *text, const char *ending);
/* Makes the student's sheet, and puts it into the facts as `questions`. Returns what is wrong. */
char *EXPORT(web_make_sheet)(const char *student);
/* Of a whole answer to that sheet. The facts get its `points`. */
char *EXPORT(web_mark_sheet)(const char *answer);
/* The open problem as homework, with the answer so far; and that answer as it stands now. */
bool EXPORT(web_begin_answer)(const char *answer);
char *EXPORT(web_answer_text)(void);

/* program.c. But for web_test, these return what is wrong. */

/* Without a lesson it is the teacher's own: each skill follows, and then its cases. */
char *EXPORT(web_make_suite)(const char *lesson, const char *search);
void EXPORT(web_add_skill)(const char *name, unsigned points);
void EXPORT(web_add_case)(const char *input, const char *expected);
size_t EXPORT(web_count_cases)(void);
/* The report. The facts get the case that is `failing`. */
char *EXPORT(web_test)(void);
/* The facts get, as `input`, the open problem in the form that this exercise's programs read. */
char *EXPORT(web_make_case)(const char *lesson, const char *search);
/* Both are for the open problem. The facts get the `request` or the `verdict`. `answer` may be
 * null. */
char *EXPORT(web_follow_request)(const char *input);
char *EXPORT(web_show_run)(const char *input, const char *record, const char *answer);
