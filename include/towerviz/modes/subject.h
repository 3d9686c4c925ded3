/* Each mode is written once, for every lesson that has it. What a mode cannot know it asks of the
 * lesson's subject: the towers, or an algorithm on a space. */
#pragma once

#include "towerviz/modes/mode.h"
#include "towerviz/towers/record.h"
#include "towerviz/trace/replay.h"

/* Put on a cell or a node by a mode, over what the search shows there. */
struct overlay {
    uint32_t id;
    struct tile tile; /* of which only what is not zero counts */
};

void overlay_tile(const struct overlay *overlay, struct tile *tile);

/* One step of one run, as it is to be drawn and told. */
struct frame {
    struct problem *problem;
    struct step step; /* with no trace, `to` is a tick of the towers' record */
    uint32_t cursor;  /* an ID, or NO_ID */
    uint32_t tried;   /* a neighbour that the code is looking at, or NO_ID */
    bool is_asked;    /* the user wants to know why the thing at the cursor is so */
    const struct overlay *overlays;
    size_t overlay_count;
};

static inline struct frame frame_of(struct problem *problem, struct step step) {
    return (struct frame){problem, step, .cursor = NO_ID, .tried = NO_ID};
}

/* At the mode's tick. */
struct frame frame_of_tick(const struct mode *mode);

/* Something beside the problem's own search. Each kind has a struct that starts with this one. */
struct comparison {
    const struct comparison_type *type;
    struct figures figures;
    int panel_rows;
    uint32_t last_tick;
    uint32_t first_tick; /* at which it opens: that of the first difference, if there is one */
};

struct comparison_type {
    size_t size;
    /* `text` is a name from the menu, or what a student gave. Whatever this returns, `finish`
     * follows. */
    bool (*open)(struct comparison *comparison, const struct mode *mode, const char *text,
                 bool on_example, struct error *error);
    void (*draw)(struct comparison *comparison, const struct mode *mode, struct view *views,
                 struct scene *scene);
    struct phrase (*narrate)(const struct comparison *comparison, const struct mode *mode);
    void (*add_panels)(const struct comparison *comparison, const struct mode *mode,
                       struct panels *panels);
    void (*finish)(struct comparison *comparison);

    /* For one that is chosen from a menu. The second says whether the chosen item can run on the
     * problem itself. */
    bool (*list)(const struct mode *mode, struct menu *menu, struct error *error);
    bool (*describe)(const struct problem *problem, struct menu *menu);
    bool (*knows)(struct span name, struct error *error); /* for mistakes */
};

/* Why a mode wants to run an algorithm itself. */
enum run_use {
    TO_SHOW_CODE,
    TO_SHOW_LATE_CODE,
    TO_WATCH,
};

struct subject {
    bool (*find)(const struct problem *problem, struct span name, uint32_t *id,
                 struct error *error);
    void (*draw)(struct frame frame, struct view *view, struct scene *scene);
    void (*add_panels)(struct frame frame, const struct view *view, struct panels *panels);
    struct phrase (*narrate)(struct frame frame, uint32_t tick);
    const struct mode_type *homework; /* in which its question is answered, without verdicts */
    const struct comparison_type *mistakes, *answers;

    /* These are null for an algorithm on a space. The first gets ready to say why. The second gives
     * the problem a space, and returns what stands for its search there, or null. */
    bool (*ask)(struct problem *problem, uint32_t id, struct progress *progress,
                struct error *error);
    const struct algorithm *(*stand_in)(struct problem *problem, enum run_use use,
                                        struct error *error);
    struct tile (*look_of_waiting)(struct frame frame, uint32_t time); /* by the time of its put */
};

static inline const struct subject *subject_of(const struct problem *problem) {
    return problem->lesson->subject;
}

extern const struct mode_type plain_mode, why_mode, code_mode, predict_mode, searches_mode;
extern const struct mode_type versus_mode, mistakes_mode, conventions_mode;

/* These have no key, and are entered with an answer, with all that a program printed, or with the
 * record of one that was followed. */
extern const struct mode_type answer_mode, watch_mode, follow_mode;
/* It has no key either, and is entered with the work so far. */
extern const struct mode_type homework_mode;

/* The towers mark cells where a search writes steps, but to the user it is one mode. */
#define PREDICT_MODE                                                                               \
    .name = "predict", .title = "Predict",                                                         \
    .opener = {{{'p', ACTION_ENTER}}, .help = "predict, then reveal"}
