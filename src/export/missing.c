/* Takes the place of this folder in a build without its libraries. */
#include "towerviz/export/export.h"

static bool refuse(struct error *error) {
    return error_set(
        error, "this towerviz was built without export; install pangocairo, giflib and jansson "
               "(on Debian: libpango1.0-dev libgif-dev libjansson-dev) and build it again");
}

bool export_run(const struct export_job *job, struct warnings *notes, struct error *error) {
    (void)job;
    (void)notes;
    return refuse(error);
}

bool export_scene(const struct scene *scene, enum theme theme, const char *path,
                  struct warnings *notes, struct error *error) {
    (void)scene;
    (void)theme;
    (void)path;
    (void)notes;
    return refuse(error);
}

bool export_gradescope(FILE *out, const struct exercise *exercise, const struct mark *mark,
                       struct error *error) {
    (void)out;
    (void)exercise;
    (void)mark;
    return refuse(error);
}
