#include "towerviz/base/progress.h"

bool progress_report(struct progress *progress, const char *stage, size_t done, size_t total,
                     struct error *error) {
    if (!progress)
        return true;
    progress->last_reported = done;
    if (progress->report(progress->context, stage, done, total))
        return true;
    error_set(error, "cancelled");
    error->cancelled = true;
    return false;
}
