#include "saving.h"

#include "towerviz/base/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool saving_write(const struct problem *problem, const char *path, struct error *error) {
    struct output output;
    if (!output_open(&output, path, error))
        return false;
    problem->lesson->write_problem(problem, output.file);
    return output_commit(&output, error);
}

static bool is_unchanged(const struct stat *then, const struct stat *now) {
    return then->st_ino == now->st_ino && then->st_size == now->st_size &&
           then->st_mtim.tv_sec == now->st_mtim.tv_sec &&
           then->st_mtim.tv_nsec == now->st_mtim.tv_nsec;
}

static bool has_own_file(const struct player *player) {
    return strcmp(player->path, STANDARD_INPUT) != 0 &&
           player->problem->edition.lineage == player->saved.lineage;
}

/* Why the user should think twice, or null. */
static const char *risk_of(const struct player *player, const char *path) {
    struct stat now;
    if (stat(path, &now) != 0 || S_ISDIR(now.st_mode))
        return NULL;
    if (!has_own_file(player) || strcmp(path, player->path) != 0)
        return "exists already";
    if (!is_unchanged(&player->file, &now))
        return "has changed on disk since it was read";
    return player->problem->is_other_form
               ? "is in another form than the puzzle's, which it will get"
               : NULL;
}

static void save_to(struct player *player, char *path) {
    struct error error;
    struct stat before;
    const struct lesson *own = player->problem->lesson;
    const bool is_same_file = has_own_file(player) && strcmp(path, player->path) == 0;
    const struct lesson *by_name = is_same_file ? own : lesson_for(path, &(struct read_options){0});
    if (by_name != own || strcmp(path, STANDARD_INPUT) == 0)
        error_set(&error, "that name means %s%s, so the file would not open again; end it in %s",
                  by_name != own ? "the lesson " : "standard input",
                  by_name != own ? by_name->name : "", own->endings[0]);
    else if (stat(path, &before) == 0 && !S_ISREG(before.st_mode))
        error_set(&error, "this is not a plain file");
    else if (saving_write(player->problem, path, &error)) {
        if (!playlist_has(&player->written, path))
            playlist_add(&player->written, path, &error);
        free(player->path);
        player->path = path;
        stat(path, &player->file);
        player->saved = player->problem->edition;
        player->problem->is_other_form = false;
        player_say(player, ROLE_NOTICE, phrase_of("Saved %s", path));
        return;
    }
    player_say(player, ROLE_ERROR,
               phrase_of("%s. Your changes are still here; S saves them elsewhere.",
                         error_describe(&error, path).text));
    free(path);
}

static void write_picture(struct player *player, const char *path) {
    struct scene scene = {0};
    struct error error;
    player_draw_picture(player, &scene);
    if (player->setup.save_picture(&scene, player->theme, path, &(struct warnings){0}, &error))
        player_say(player, ROLE_NOTICE, phrase_of("Saved %s", path));
    else
        player_say(player, ROLE_ERROR, error.message);
    scene_finish(&scene);
}

void saving_save_picture(struct player *player, struct request request) {
    if (!player->setup.save_picture || (player->mode && player->mode->has_menu_open))
        return;
    if (!request.text) {
        const char *name =
            strcmp(player->path, STANDARD_INPUT) == 0 ? "map" : path_name(player->path);
        const int stem = (int)(strlen(name) - strlen(path_ending(name)));
        player_ask(player, request.action, phrase_of("Save a picture (.png or .svg) as:"),
                   phrase_of("%.*s-tick%u.png", stem, name, player_tick(player)).text);
        return;
    }
    char *path = path_as_typed(".", request.text);
    if (path && !request.confirmed && access(path, F_OK) == 0)
        player_confirm(player, request,
                       phrase_of("%s exists already. Overwrite it?", path_name(path)));
    else if (path)
        write_picture(player, path);
    free(path);
}

void saving_save(struct player *player, struct request request) {
    if (!request.text && (request.action == ACTION_SAVE_AS || !has_own_file(player))) {
        player_ask(player, ACTION_SAVE_AS, phrase_of("Save as:"), "");
        return;
    }
    char *path = request.text ? path_as_typed(".", request.text) : strdup(player->path);
    const char *risk = path && !request.confirmed ? risk_of(player, path) : NULL;
    if (risk) {
        player_confirm(player, request, phrase_of("%s %s. Overwrite it?", path_name(path), risk));
        free(path);
    } else if (path) {
        save_to(player, path);
    } else {
        player_say(player, ROLE_ERROR, phrase_of("There is not enough memory to save."));
    }
}
