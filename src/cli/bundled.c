#include "bundled.h"

#include "config.h"
#include "towerviz/base/files.h"
#include "towerviz/base/span.h"
#include "towerviz/process/process.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SHORT_NAME "maps"

const char *bundled_folder(void) {
    static const char *const candidates[] = {MAPS_FROM_BUILD_FOLDER, MAPS_FROM_BINDIR,
                                             MAPS_AS_INSTALLED};
    static char maps[PATH_MAX];
    char *folder = realpath(process_executable(), maps) ? path_folder(maps) : NULL;
    bool found = false;
    for (size_t i = 0; !found && i < COUNT_OF(candidates); i++) {
        char *candidate = path_join(folder ? folder : "/", candidates[i]);
        found = candidate && realpath(candidate, maps);
        free(candidate);
    }
    free(folder);
    return found ? maps : NULL;
}

char *bundled_path_for(const char *path) {
    const struct span first = {path, strcspn(path, "/")};
    if (!span_is(first, SHORT_NAME) || access(SHORT_NAME, F_OK) == 0)
        return NULL;
    const char *folder = bundled_folder();
    const char *rest = path + first.length;
    char *bundled = folder ? path_join(folder, rest + strspn(rest, "/")) : NULL;
    if (bundled && access(bundled, F_OK) == 0)
        return bundled;
    free(bundled);
    return NULL;
}
