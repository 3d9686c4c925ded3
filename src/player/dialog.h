/* What the player says and asks: banners, prompts, pages of text, and the progress of slow work. */
#pragma once

#include "towerviz/base/progress.h"
#include "towerviz/modes/keys.h"
#include "towerviz/scene/scene.h"

/* What lies over the map and takes the keys. */
enum dialog_kind {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_NOTES,
    DIALOG_QUESTION,
    DIALOG_CONFIRMATION,
    DIALOG_PICKER,
};

/* Something to do. One that lacks its text or its confirmation asks for it, and then comes again.
 */
struct request {
    int action;
    const char *text;
    bool confirmed;
};

struct dialog {
    enum dialog_kind kind;
    struct phrase question, typed;
    int action; /* that the answer is for */
    int page;   /* of help or the notes */
};

/* A message that stays until the next key. */
struct banner {
    enum role role;
    struct phrase text;
};

/* Work that may be slow, while it is under way. */
struct slow_work {
    struct phrase heading; /* empty while there is none */
    double next_showing;
    const char *stage;
    size_t done, total;
};

/* Types into a line of text, or erases. Returns false for a key that does neither. */
bool field_edit(struct phrase *field, enum key key);

/* With a caret; if it is too long, its end is shown. */
void field_draw(const struct phrase *field, struct rect *line, struct scene *scene);

void banner_draw(const struct banner *banner, struct rect area, struct scene *scene);
void wait_draw(const struct slow_work *wait, struct rect area, struct scene *scene);
void dialog_draw_question(const struct dialog *dialog, struct rect area, struct scene *scene);
void dialog_draw_help(struct dialog *dialog, struct key_table keys, struct rect area,
                      struct scene *scene);
void dialog_draw_notes(struct dialog *dialog, const char *title, const char *notes,
                       struct rect area, struct scene *scene);
