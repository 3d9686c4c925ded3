/* Builds bubblewrap's command line. Each option is as bwrap(1) of version 0.8 has it. */
#include "towerviz/process/sandbox.h"

#include "towerviz/base/files.h"
#include "towerviz/base/memory.h"

#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SYSTEM_PATHS "{/usr,/bin,/sbin,/lib*,/etc/{alternatives,ld.so.cache,java*,crypto-policies}}"
#define TOOLCHAIN_FOLDERS "bin lib lib64 libexec include conf"

enum {
    MIB = 1 << 20,
    FIRST_SPARE_USER = 1 << 30, /* far above those that a system gives to people */
};

/* A thread counts as a process. */
static const struct {
    size_t processes, disk_mib;
} limits[] = {
    [SANDBOX_BUILD] = {256, 256},
    [SANDBOX_RUN] = {64, 64},
};

void words_add(struct words *words, const char *format, ...) {
    char **items = memory_grow(words->items, &words->capacity, words->count + 2, sizeof *items,
                               &(struct error){0});
    va_list arguments;
    va_start(arguments, format);
    if (items && vasprintf(&items[words->count], format, arguments) >= 0)
        words->count++;
    else
        words->failed = true;
    va_end(arguments);
    if (items) {
        items[words->count] = NULL;
        words->items = items;
    }
}

void words_split(struct words *words, const char *text) {
    struct span rest = span_of(text);
    for (struct span word; (word = span_take_word(&rest, " ")).length > 0;)
        words_add(words, "%.*s", SPAN_ARGUMENTS(word));
}

void words_finish(struct words *words) {
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (struct words){0};
}

static void add_option(struct words *command, const char *option, const char *first,
                       const char *second) {
    words_add(command, "%s", option);
    words_add(command, "%s", first);
    words_add(command, "%s", second);
}

static void add_memory_folder(struct words *command, const char *path, size_t bytes) {
    words_split(command, phrase_of("--perms 1777 --size %zu --tmpfs", bytes).text);
    words_add(command, "%s", path);
}

static bool lies_in(const char *inner, const char *outer) {
    return strncmp(inner, outer, strlen(outer)) == 0 && inner[strlen(outer)] == '/';
}

static void show(const struct sandbox *sandbox, const char *path, struct words *command) {
    /* Left to itself, bubblewrap makes the folders above a bind for their owner alone. */
    if (path_name(path) > path + 1) {
        words_add(command, "--dir");
        words_add(command, "%.*s", (int)(path_name(path) - path) - 1, path);
    }
    add_option(command, "--ro-bind", path, path);
    for (size_t i = 0; i < sandbox->hidden->count; i++) {
        const char *hidden = sandbox->hidden->items[i];
        if (lies_in(hidden, path) && path_is_folder(hidden))
            add_memory_folder(command, hidden, 1);
        else if (lies_in(hidden, path))
            add_option(command, "--ro-bind", "/dev/null", hidden);
    }
}

static void show_system(const struct sandbox *sandbox, struct words *command) {
    glob_t found = {0};
    glob(SYSTEM_PATHS, GLOB_BRACE, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char target[PATH_MAX] = "";
        if (readlink(found.gl_pathv[i], target, sizeof target - 1) > 0)
            add_option(command, "--symlink", target, found.gl_pathv[i]);
        else
            show(sandbox, found.gl_pathv[i], command);
    }
    globfree(&found);
}

/* Only the folders that programs are installed in, since the one above them may be ~/.local. A
 * tool in ~/bin comes alone, since those beside it are the teacher's own. */
static void show_toolchain(const struct sandbox *sandbox, const char *tool, struct words *command) {
    char *programs = path_folder(tool);
    char *prefix = programs ? path_folder(programs) : NULL;
    bool is_alone = !prefix || strcmp(path_name(programs), "bin") != 0;
    for (size_t i = 0; !is_alone && i < sandbox->hidden->count; i++)
        is_alone = strcmp(prefix, sandbox->hidden->items[i]) == 0;
    if (is_alone)
        show(sandbox, tool, command);
    for (struct span rest = span_of(TOOLCHAIN_FOLDERS); !is_alone && rest.length > 0;) {
        const struct span name = span_take_word(&rest, " ");
        const struct phrase folder = phrase_of("%s/%.*s", prefix, SPAN_ARGUMENTS(name));
        if (path_is_folder(folder.text))
            show(sandbox, folder.text, command);
    }
    free(programs);
    free(prefix);
}

static void add_files(const struct sandbox *sandbox, struct words *command) {
    const bool builds = sandbox->purpose == SANDBOX_BUILD;
    words_split(command, "--proc /proc --dev /dev");
    add_memory_folder(command, "/dev/shm", MIB);
    add_memory_folder(command, "/tmp", limits[sandbox->purpose].disk_mib * MIB);
    show_system(sandbox, command);
    for (size_t i = 0; i < sandbox->tools->count; i++)
        if (!lies_in(sandbox->tools->items[i], "/usr"))
            show_toolchain(sandbox, sandbox->tools->items[i], command);
    if (sandbox->folder)
        add_option(command, builds ? "--bind" : "--ro-bind", sandbox->folder, SANDBOX_FOLDER);
    /* These two are in memory as well, and have no limit. */
    words_split(command, "--remount-ro /dev --remount-ro / --chdir");
    words_add(command, "%s", builds && sandbox->folder ? SANDBOX_FOLDER : "/tmp");
}

static void add_environment(const struct sandbox *sandbox, struct words *command) {
    struct phrase path = {0};
    for (size_t i = 0; i < sandbox->tools->count; i++) {
        const char *tool = sandbox->tools->items[i];
        if (!lies_in(tool, "/usr/bin"))
            phrase_add(&path, "%.*s:", (int)(path_name(tool) - tool) - 1, tool);
    }
    phrase_add(&path, SANDBOX_PATH);
    add_option(command, "--setenv", "PATH", path.text);
    /* The hash seed fixes the order of Python's sets, so that marking again gives the same. */
    words_split(command, "--setenv HOME /tmp --setenv LANG C.UTF-8 --setenv PYTHONHASHSEED 0");
}

/* The kernel counts processes by user and by user namespace, and lets root have any number. So the
 * limits are set inside, and root's sandbox gets a user that no other worker has. */
void sandbox_add_words(const struct sandbox *sandbox, struct words *command) {
    const bool is_root = getuid() == 0;
    const int user = FIRST_SPARE_USER + getpid();
    words_split(command, "bwrap --die-with-parent --unshare-ipc --unshare-pid --unshare-net "
                         "--unshare-uts --unshare-cgroup-try --cap-drop ALL");
    words_split(command, is_root ? "--cap-add CAP_SETUID --cap-add CAP_SETGID"
                                 : "--unshare-user --disable-userns");
    add_files(sandbox, command);
    add_environment(sandbox, command);
    words_add(command, "--");
    if (is_root)
        words_split(command, phrase_of("/usr/bin/setpriv --reuid=%d --regid=%d --clear-groups "
                                       "--inh-caps=-all --",
                                       user, user)
                                 .text);
    words_split(command, phrase_of("/usr/bin/prlimit --nproc=%zu --fsize=%zu --",
                                   limits[sandbox->purpose].processes,
                                   limits[sandbox->purpose].disk_mib * MIB)
                             .text);
}
