#include "support.h"

#include "towerviz/grid/read.h"
#include "towerviz/towers/record.h"
#include "towerviz/towers/search.h"

#include <ftw.h>
#include <sys/wait.h>
#include <unistd.h>

struct kept {
    struct kept *next;
    void *memory;
};

static struct kept *all_kept;
static const char *scratch;

void *keep(void *memory) {
    struct kept *kept = malloc(sizeof *kept);
    if (!kept || !memory)
        abort();
    *kept = (struct kept){all_kept, memory};
    all_kept = kept;
    return memory;
}

const char *format(const char *pattern, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, pattern);
    const int length = vasprintf(&text, pattern, arguments);
    va_end(arguments);
    return keep(length < 0 ? NULL : text);
}

const char *repeat(const char *text, size_t count) {
    char *all = keep(calloc(strlen(text) * count + 1, 1));
    for (char *end = all; count > 0; count--)
        end = stpcpy(end, text);
    return all;
}

void scratch_enter(void) {
    const char *temporary = getenv("TMPDIR");
    scratch = mkdtemp((char *)format("%s/towerviz-XXXXXX", temporary ? temporary : "/tmp"));
    ck_assert(scratch && chdir(scratch) == 0);
    setenv("XDG_STATE_HOME", format("%s/.state", scratch), 1);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void scratch_leave(void) {
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    while (all_kept) {
        struct kept *next = all_kept->next;
        free(all_kept->memory);
        free(all_kept);
        all_kept = next;
    }
}

const char *write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    ck_assert_msg(file, "cannot write %s", path);
    fputs(text, file);
    ck_assert(fclose(file) == 0);
    return path;
}

const char *read_file(const char *path) {
    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "cannot read %s", path);
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = keep(calloc(size + 1, 1));
    ck_assert(fread(text, 1, size, file) == size);
    fclose(file);
    return text;
}

void skip(const char *reason) {
    const struct phrase message = phrase_of(SKIPPED "%s", reason);
    scratch_leave();
    ck_abort_msg("%s", message.text);
}

const char *python(void) {
    return access("/usr/bin/python3", X_OK) == 0 ? "/usr/bin/python3" : "python3";
}

const char *shared_data(void) {
    const char *folder = getenv("TOWERVIZ_TEST_DATA");
    if (!folder || !*folder)
        skip("no folder of published maps was passed to tools/test");
    return folder;
}

struct map *must_read(const char *text) {
    struct error error = {0};
    struct map *map = read_map_text(text, &error);
    ck_assert_msg(map, "%s:\n%.500s", error.message.text, text);
    return map;
}

struct record *must_search(const struct map *map) {
    struct error error;
    struct record *record = search_map(map, NULL, &error);
    ck_assert_ptr_nonnull(record);
    return record;
}

const char *rows_at(const struct record *record, uint32_t tick) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    write_rows(out, record, tick);
    fclose(out);
    return keep(text);
}

const char *random_map(struct random *random, int longest_side, int most_towers) {
    const int width = random_between(random, 1, longest_side);
    const int height = random_between(random, 1, longest_side);
    const int wall_percent = random_between(random, 0, 45);
    char *rows = keep(calloc((size_t)height, (size_t)width + 2));
    for (int i = 0; i < height * (width + 1); i++) {
        const char cell = random_between(random, 0, 99) < wall_percent ? '#' : '.';
        rows[i] = (char)(i % (width + 1) == width ? '\n' : cell);
    }
    for (int towers = random_between(random, 0, most_towers); towers > 0; towers--) {
        const int y = random_between(random, 0, height - 1);
        const int x = random_between(random, 0, width - 1);
        rows[y * (width + 1) + x] = (char)random_between(random, 'A', 'E');
    }
    return format("%d\n%d\n%s", width, height, rows);
}

int exit_status(int wait_status) {
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

struct outcome run_program(const char *input, const char *const *words) {
    write_file(".in", input);
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        if (freopen(".in", "r", stdin) && freopen(".out", "w", stdout) &&
            freopen(".err", "w", stderr))
            execvp(words[0], (char *const *)words);
        _exit(127);
    }
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child);
    return (struct outcome){exit_status(status), read_file(".out"), read_file(".err")};
}

void assert_refused(struct outcome outcome, const char *cause) {
    ASSERT_CONTAINS(outcome.err, cause);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_msg(strncmp(outcome.err, "towerviz: ", 10) == 0 &&
                      strchr(outcome.err, '\n') == outcome.err + strlen(outcome.err) - 1,
                  "not one message:\n%s", outcome.err);
}
