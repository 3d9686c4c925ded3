/* What the path of a file that was handed in says about it. */
#pragma once

#include "towerviz/grade/uploads.h"

enum deliverer {
    BY_HAND,      /* NAME.py, or NAME/... */
    BY_CANVAS,    /* lastfirst_[LATE_]USERID_FILEID_Name.ext */
    BY_MOODLE,    /* Full Name_ID_assignsubmission_file[_]/... */
    BY_CLASSROOM, /* assignment-login/... */
};

struct delivery {
    enum deliverer deliverer;
    struct span top; /* the file or folder that the teacher sees */
    struct span name, id;
    bool is_late;
    uint64_t upload_number; /* a later upload has a larger one */
    struct phrase own_path; /* as the student named it */
};

/* `assignment` is what GitHub Classroom's folders start with, or empty. */
struct delivery delivery_of(const char *path, struct span assignment);

/* What most of the folders start with, up to a hyphen; empty if there is no such thing. The first
 * `skipped` bytes of each path do not count. */
struct span delivery_assignment(const struct uploads *uploads, size_t skipped);
