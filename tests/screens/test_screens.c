/* Compares whole screens with the .screen files here. Each has a command, the keys pressed, the
 * text, a symbol for each cell's colours, and their legend. tools/renew-screens rewrites all but
 * the first two lines. Commands run in a copy of tests/released/inputs. */
#include "frame.h"
#include "suites.h"
#include "support/support.h"

#include <glob.h>
#include <utf8proc.h>

#define SCREENS SOURCE "/tests/screens/*.screen"
#define SYMBOLS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#$%&*+=?@"

enum {
    ASCII_SYMBOLS = sizeof SYMBOLS - 1,
    FIRST_OTHER_SYMBOL = 0x410, /* Cyrillic letters, for a screen with more styles than those */
    SYMBOL_COUNT = ASCII_SYMBOLS + 64,
};

struct legend {
    const char *background; /* of the screen as a whole; its symbol is a blank */
    const char *styles[SYMBOL_COUNT];
};

static const char *colour_name(VTermColor colour) {
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return "default";
    return VTERM_COLOR_IS_INDEXED(&colour)
               ? format("%d", colour.indexed.idx)
               : format("#%02x%02x%02x", colour.rgb.red, colour.rgb.green, colour.rgb.blue);
}

/* A blank has no ink to see, and curses may write or erase it as it likes. */
static const char *style_of_cell(const VTermScreenCell *cell) {
    if (cell->chars[0] <= ' ' && !cell->attrs.reverse && !cell->attrs.underline)
        return format("blank on %s", colour_name(cell->bg));
    return format("%s on %s%s%s%s", colour_name(cell->fg), colour_name(cell->bg),
                  cell->attrs.bold ? ", bold" : "", cell->attrs.underline ? ", underlined" : "",
                  cell->attrs.reverse ? ", reversed" : "");
}

static const char *symbol_at(unsigned slot) {
    uint8_t bytes[4] = {0};
    utf8proc_encode_char(
        slot < ASCII_SYMBOLS ? SYMBOLS[slot] : (int32_t)(FIRST_OTHER_SYMBOL + slot - ASCII_SYMBOLS),
        bytes);
    return format("%s", bytes);
}

/* Symbols come from a hash, so that a new colour seldom renames the others. */
static const char *symbol_of(struct legend *legend, const char *style) {
    if (strcmp(style, legend->background) == 0)
        return " ";
    unsigned hash = 0;
    for (const char *letter = style; *letter; letter++)
        hash = hash * 31 + (unsigned char)*letter;
    for (unsigned i = 0; i < SYMBOL_COUNT; i++) {
        const unsigned slot = i < ASCII_SYMBOLS ? (hash % ASCII_SYMBOLS + i) % ASCII_SYMBOLS : i;
        if (!legend->styles[slot])
            legend->styles[slot] = style;
        if (strcmp(legend->styles[slot], style) == 0)
            return symbol_at(slot);
    }
    ck_abort_msg("there are more styles than symbols");
    return " ";
}

/* The picker shows its folder, which differs from run to run. The rest of that row is left out. */
static void hide_folder(VTermScreenCell *row, const char *folder) {
    const int length = min_int((int)strlen(folder), FRAME_COLUMNS / 4);
    for (int start = 0; start + length <= FRAME_COLUMNS; start++) {
        int same = 0;
        while (same < length && row[start + same].chars[0] == (unsigned char)folder[same])
            same++;
        for (int x = start; same == length && x < FRAME_COLUMNS; x++) {
            row[x] = row[start];
            row[x].chars[0] = '~';
        }
    }
}

static void write_text(FILE *out, const VTermScreenCell *cell) {
    const uint32_t second_half_of_wide = UINT32_MAX;
    if (cell->chars[0] == 0)
        fputc(' ', out);
    for (int i = 0; i < 2 && cell->chars[i] && cell->chars[0] != second_half_of_wide; i++) {
        uint8_t bytes[4];
        fwrite(bytes, 1, (size_t)utf8proc_encode_char((int32_t)cell->chars[i], bytes), out);
    }
}

static const char *describe(const struct frame *frame) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    for (int y = 0; y < FRAME_ROWS; y++) {
        fprintf(out, "%2d|", y);
        for (int x = 0; x < FRAME_COLUMNS; x++)
            write_text(out, &frame->cells[y][x]);
        fputs("|\n", out);
    }
    fputc('\n', out);
    struct legend legend = {.background = style_of_cell(&frame->cells[1][FRAME_COLUMNS - 1])};
    for (int y = 0; y < FRAME_ROWS; y++) {
        fprintf(out, "%2d|", y);
        for (int x = 0; x < FRAME_COLUMNS; x++)
            fputs(symbol_of(&legend, style_of_cell(&frame->cells[y][x])), out);
        fputs("|\n", out);
    }
    fprintf(out, "\n' ' %s\n", legend.background);
    for (int i = 0; i < SYMBOL_COUNT; i++)
        if (legend.styles[i])
            fprintf(out, "'%s' %s\n", symbol_at((unsigned)i), legend.styles[i]);
    fclose(out);
    return keep(text);
}

/* The lines of `text` that `other` lacks, each after `mark`. */
static const char *lines_only_in(const char *text, const char *other, char mark) {
    const char *lines = "";
    other = format("\n%s\n", other);
    for (char *rest = (char *)format("%s", text); rest;) {
        const char *line = strsep(&rest, "\n");
        if (!strstr(other, format("\n%s\n", line)))
            lines = format("%s%c %s\n", lines, mark, line);
    }
    return lines;
}

static const char *screen_path(int index) {
    glob_t found;
    ck_assert_msg(glob(SCREENS, 0, NULL, &found) == 0, "there is no " SCREENS);
    const char *path = format("%s", found.gl_pathv[index]);
    globfree(&found);
    return path;
}

START_TEST(the_whole_screen_is_as_recorded) {
    const char *path = screen_path(_i);
    const char *recorded = read_file(path);
    char *rest = (char *)format("%s", recorded);
    const char *command = strsep(&rest, "\n");
    const char *keys = strsep(&rest, "\n");
    ck_assert_msg(keys && strncmp(command, "$ ", 2) == 0 && strncmp(keys, "keys:", 5) == 0,
                  "%s must start with the lines \"$ COMMAND\" and \"keys: KEY...\"", path);
    const char *copy = "cp -R '" SOURCE "/tests/released/inputs/.' . && chmod -R u+w .";
    ck_assert_int_eq(RUN_SHELL(copy).status, 0);

    struct frame *frame = keep(calloc(1, sizeof *frame));
    frame_capture(frame, command + 2, keys + 5);
    const char *folder = keep(realpath(".", NULL));
    for (int y = 0; y < FRAME_ROWS; y++)
        hide_folder(frame->cells[y], folder);
    const char *now = format("%s\n%s\n\n%s", command, keys, describe(frame));

    if (getenv("TOWERVIZ_RENEW_SCREENS"))
        write_file(path, now);
    else
        ck_assert_msg(strcmp(now, recorded) == 0,
                      "%s differs (- recorded, + now). If that is meant, run tools/renew-screens."
                      "\n%s%s",
                      path, lines_only_in(recorded, now, '-'), lines_only_in(now, recorded, '+'));
}
END_TEST

void add_screens_tests(TCase *tests) {
    glob_t found = {0};
    const int count = glob(SCREENS, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 1;
    globfree(&found);
    tcase_add_loop_test(tests, the_whole_screen_is_as_recorded, 0, count);
}
