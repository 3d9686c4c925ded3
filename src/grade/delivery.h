/* What the path of a file that was handed in says about it. */
#pragma once

#include "towerviz/grade/uploads.h"

enum deliverer {
    BY_HAND,      /* NAME.py, or NAME/... */
    BY_CANVAS,    /* lastfirst_[LATE_]USERID_FILEID_Name.ext; a group has one member's ID */
    BY_MOODLE,    /* Full Name_ID_assignsubmission_file[_]/...; a group has its own name and ID */
    BY_CLASSROOM, /* assignment-login/... */
};

struct delivery {
    enum deliverer deliverer;
    struct span top; /* the file or folder that the teacher sees */
    struct span name, id;
    bool is_late;
    bool is_anonymous;      /* Canvas's [LATE_]anon_CODE_FILEID_Name.ext, with the code for an ID */
    bool is_text_entry;     /* HTML, from the platform's text box */
    uint64_t upload_number; /* a later upload has a larger one */
    struct phrase own_path; /* as the platform has it */
    /* Without the `-1` that Canvas adds to a name which the student has used before, though the
     * student may have written it. */
    struct phrase plain_path;
};

/* `assignment` is what GitHub Classroom's folders start with, or empty. */
struct delivery delivery_of(const char *path, struct span assignment);

/* What most of the folders start with, up to a hyphen; empty if there is no such thing. The first
 * `skipped` bytes of each path do not count. */
struct span delivery_assignment(const struct uploads *uploads, size_t skipped);
