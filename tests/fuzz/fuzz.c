#include "fuzz.h"

#include <sys/stat.h>
#include <unistd.h>

void enter_scratch(int depth) {
    static struct phrase folder;
    if (folder.length > 0)
        return;
    const char *temporary = getenv("TMPDIR");
    folder = phrase_of("%s/towerviz-XXXXXX", temporary ? temporary : "/tmp");
    bool entered = mkdtemp(folder.text) && chdir(folder.text) == 0;
    for (; entered && depth > 0; depth--)
        entered = mkdir("d", S_IRWXU) == 0 && chdir("d") == 0;
    assert(entered);
    setenv("XDG_STATE_HOME", folder.text, 1);
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    unlink(path); /* some file systems flush a file that is written over */
    FILE *file = fopen(path, "w");
    assert(file);
    fwrite(bytes, 1, size, file);
    fclose(file);
}

const char *take_value(char **rest) {
    const char *line = strsep(rest, "\n");
    return line && *line ? line : NULL;
}

static bool is_small(void *context, const char *stage, size_t done, size_t total) {
    (void)context;
    (void)stage;
    return max_size(done, total) < SMALL_WORK;
}

struct progress *only_small_work(void) {
    static struct progress progress;
    progress = (struct progress){.report = is_small};
    return &progress;
}

FILE *capture_start(struct capture *capture) {
    capture->file = open_memstream(&capture->text, &capture->length);
    return capture->file;
}

void capture_finish(struct capture *capture) {
    fclose(capture->file);
    assert(strlen(capture->text) == capture->length);
    assert(!strpbrk(capture->text, "\a\b\r\033") && !strstr(capture->text, "\xC2\x9B"));
    free(capture->text);
}

void draw_checked(struct player *player, struct point size) {
    struct scene scene = {0};
    scene_reset(&scene, size.x, size.y);
    player_draw(player, &scene);
    for (size_t i = 0; i < scene.count; i++) {
        const struct rect area = placed_rect(scene.items[i].placement, scene.items[i].area);
        assert(area.x >= 0 && area.y >= 0);
        assert(area.x + area.width <= size.x && area.y + area.height <= size.y);
    }
    scene_finish(&scene);
}

void press_key(struct player *player, enum key key) {
    player_handle(player, (struct event){.kind = EVENT_KEY, .key = key});
}
