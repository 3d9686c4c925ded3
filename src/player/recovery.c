#include "recovery.h"

#include "saving.h"
#include "towerviz/base/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* An empty file with this ending stands beside each one that has not been mentioned yet. */
#define UNMENTIONED ".new"

/* Where the XDG Base Directory Specification puts such things. To be freed. */
static char *recovery_folder(void) {
    const char *state = getenv("XDG_STATE_HOME");
    return state && *state ? path_join(state, "towerviz")
                           : path_as_typed(".", "~/.local/state/towerviz");
}

/* The empty file comes first and reserves the name, so that the work appears whole or not at all,
 * and never without being mentioned. */
static bool keep_in(const char *folder, const struct player *player, struct phrase *kept,
                    struct error *error) {
    const int most_name_bytes = 100;
    const char *name = path_name(player->path);
    const int stem = min_int((int)(strlen(name) - strlen(path_ending(name))), most_name_bytes);
    struct phrase note = phrase_of("%s/unsaved-%.*s-XXXXXX.txt" UNMENTIONED, folder, stem, name);
    const int descriptor = path_make_folders(folder, error)
                               ? mkstemps(note.text, (int)strlen(".txt" UNMENTIONED))
                               : -1;
    *kept = phrase_of("%.*s", (int)(path_ending(note.text) - note.text), note.text);
    if (descriptor < 0)
        return error_from_errno(error, "cannot write it");
    close(descriptor);
    const bool written = saving_write(player->problem, kept->text, error);
    if (!written)
        unlink(note.text);
    return written;
}

struct phrase player_rescue(const struct player *player) {
    if (player->has_quit || !player_has_unsaved_work(player))
        return (struct phrase){0};
    char *folder = recovery_folder();
    struct phrase kept = {0};
    struct error error;
    const mode_t usual = umask(S_IRWXG | S_IRWXO); /* the map may be from a private folder */
    const bool rescued = folder ? keep_in(folder, player, &kept, &error) : error_no_memory(&error);
    umask(usual);
    free(folder);
    return rescued ? phrase_of("unsaved work is in %s", kept.text)
                   : phrase_of("unsaved work is lost: %s", error_describe(&error, kept.text).text);
}

void recovery_mention(struct player *player) {
    char *folder = recovery_folder();
    struct listing listing = {0};
    struct error error;
    if (folder)
        listing_read(&listing, folder, &error);
    for (size_t i = 0; i < listing.count && player->start_warnings.count < WARNINGS_MAX; i++) {
        const char *name = listing.entries[i].name;
        const struct phrase kept =
            phrase_of("%s/%.*s", folder, (int)(path_ending(name) - name), name);
        if (strcmp(path_ending(name), UNMENTIONED) != 0 || access(kept.text, F_OK) != 0)
            continue;
        const struct phrase message =
            phrase_of("unsaved work from last time was recovered: %s", kept.text);
        struct phrase *shown = &player->banner.text;
        player_say(player, ROLE_NOTICE,
                   phrase_of("%s%s%s", shown->text, shown->length > 0 ? "\n" : "", message.text));
        warnings_add(&player->start_warnings, "%s", message.text);
        unlink(phrase_of("%s/%s", folder, name).text);
    }
    listing_finish(&listing);
    free(folder);
}
