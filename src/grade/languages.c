#include "languages.h"

#include "class.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ON_PATH(tool) "realpath \"$(command -v " tool ")\""

/* Java sizes its heap and threads by the machine, and on a large one would not fit the limits. */
#define JAVA "java -Xmx512m -Xss512m -XX:+UseSerialGC -XX:ActiveProcessorCount=1"
#define JAVAC "javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1"

const struct language languages[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] =
        {.name = "Python",
         .endings = ".py",
         .tool = "python3",
         .locate = "python3 -Ic 'import os, sys; print(os.path.realpath(sys.executable))'",
         .probe = "python3 -c pass",
         .start = START_SCRIPT,
         .run = "python3",
         .input_words = "input stdin"},
    [LANGUAGE_C] = {.name = "C",
                    .endings = ".c",
                    .tool = "cc",
                    .locate = ON_PATH("cc"),
                    .probe = "echo '#include <stdio.h>' | cc -E -",
                    .build = "cc -O2 \"$@\" -lm",
                    .start = START_EXECUTABLE,
                    .input_words = "scanf stdin getchar"},
    [LANGUAGE_CPP] = {.name = "C++",
                      .endings = ".cpp .cc .cxx .c++",
                      .tool = "c++",
                      .locate = ON_PATH("c++"),
                      .probe = "echo '#include <cstdio>' | c++ -E -x c++ -",
                      .build = "c++ -O2 -std=gnu++20 \"$@\"",
                      .start = START_EXECUTABLE,
                      .input_words = "cin scanf stdin"},
    [LANGUAGE_JAVA] = {.name = "Java",
                       .endings = ".java",
                       .tool = "javac",
                       .locate = ON_PATH("javac"),
                       .probe = JAVA " -version 2>&1 && " JAVAC " -version",
                       .build = JAVAC " -encoding UTF-8 -d . \"$@\"",
                       .start = START_CLASS,
                       .run = JAVA " -cp",
                       .input_words = "System.in"},
    [LANGUAGE_JAVASCRIPT] = {.name = "JavaScript",
                             .endings = ".js .mjs .cjs",
                             .tool = "node",
                             .locate = "node -p process.execPath",
                             .probe = "node -e 0",
                             .start = START_SCRIPT,
                             .run = "node --stack-size=900000", /* in KiB, within RUN_MEMORY_MIB */
                             .input_words = "stdin readFileSync"},
    [LANGUAGE_RUST] = {.name = "Rust",
                       .endings = ".rs",
                       .tool = "rustc",
                       .locate = "root=$(rustc --print sysroot) && realpath \"$root/bin/rustc\"",
                       .probe = "rustc --version && cc --version",
                       .build = "rustc -O --edition 2021 --crate-name main -o a.out \"$1\"",
                       .start = START_EXECUTABLE,
                       .input_words = "stdin"},
};

enum {
    MOST_SOURCES = 200,
    MOST_FILES_NAMED = 4,
};

/* What speaks for a file as the main one. Each outweighs all that are below it. */
enum {
    IS_NAMED_MAIN = 1,
    IS_NO_TEST = 2,
    READS_INPUT = 4,
    CAN_START = 8,
    BEST_CLAIM = 15,
};

const struct language *language_of(const struct upload *file) {
    const struct span ending = span_of(path_ending(file->path));
    for (enum language_id id = 0; file->fault == UPLOAD_SOUND && id < LANGUAGE_COUNT; id++)
        for (struct span rest = span_of(languages[id].endings); rest.length > 0;)
            if (span_equals_ignoring_case(span_take_word(&rest, " "), ending))
                return &languages[id];
    return NULL;
}

static struct span stem_of(const struct upload *file) {
    const char *name = path_name(file->path);
    return (struct span){name, (size_t)(upload_ending(name) - name)};
}

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || !is_ascii(byte);
}

static bool has_word(struct span text, struct span word) {
    const char *end = text.start + text.length;
    for (const char *at = text.start;
         word.length > 0 && (at = memmem(at, (size_t)(end - at), word.start, word.length)); at++)
        if ((at == text.start || !is_in_word(at[-1])) &&
            (at + word.length == end || !is_in_word(at[word.length])))
            return true;
    return false;
}

static const char *after(const char *at, const char *mark) {
    const char *found = strstr(at, mark);
    return found ? found + strlen(mark) : at + strlen(at);
}

/* A quote that does not close on its line, as that of a lifetime in Rust, stands alone. */
static const char *after_literal(const char *start) {
    const char *at = start + 1;
    for (; *at && *at != '\n' && *at != *start; at++)
        at += *at == '\\' && at[1];
    return *at == *start && (*start == '"' || start[1] == '\\' || at - start == 2) ? at + 1
                                                                                   : start + 1;
}

/* The next word or sign of a language like C, outside comments and literals. Empty at the end. */
static struct span take_token(const char **rest) {
    for (const char *at = *rest;;) {
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            at = after(at + 2, at[1] == '/' ? "\n" : "*/");
        } else if (*at == '"' || *at == '\'') {
            at = after_literal(at);
        } else if (isspace((unsigned char)*at)) {
            at++;
        } else {
            size_t length = *at != '\0';
            while (is_in_word(at[0]) && is_in_word(at[length]))
                length++;
            *rest = at + length;
            return (struct span){at, length};
        }
    }
}

struct outline {
    bool has_main;
    struct phrase main_class; /* with its package */
    struct span public_class;
};

static bool declares_type(struct span word) {
    return span_is(word, "class") || span_is(word, "interface") || span_is(word, "enum") ||
           span_is(word, "record");
}

static struct outline outline_of(const struct upload *file) {
    struct outline outline = {0};
    struct phrase package = {0};
    struct span type = span_of("");
    struct span before = span_of("");
    const char *rest = upload_text(file).start;
    bool is_public = false;
    int depth = 0;
    for (struct span token; (token = take_token(&rest)).length > 0; before = token) {
        depth += span_is(token, "{") - span_is(token, "}");
        is_public = depth == 0 && (is_public || span_is(token, "public"));
        if (depth == 0 && span_is(token, "package")) {
            while ((token = take_token(&rest)).length > 0 && !span_is(token, ";"))
                phrase_add(&package, "%.*s", SPAN_ARGUMENTS(token));
            phrase_add(&package, ".");
        } else if (depth == 0 && declares_type(before) && is_in_word(token.start[0])) {
            type = token;
            outline.public_class = is_public ? type : outline.public_class;
        } else if (span_is(token, "(") && span_is(before, "main") && !outline.has_main) {
            outline.has_main = true;
            outline.main_class = phrase_of("%s%.*s", package.text, SPAN_ARGUMENTS(type));
        }
    }
    return outline;
}

static bool is_test(const struct upload *file) {
    struct span rest = span_of(file->path);
    for (struct span word; (word = span_take_word(&rest, "/_-. ")).length > 0;)
        if (span_equals_ignoring_case(word, span_of("test")) ||
            span_equals_ignoring_case(word, span_of("tests")) ||
            span_contains(word, span_of("Test")))
            return true;
    return false;
}

static bool mentions(const struct upload *file, struct span name) {
    struct lines lines = {upload_text(file), 0};
    for (struct span line; lines_next(&lines, &line);)
        if (has_word(line, name) &&
            (has_word(line, span_of("import")) || has_word(line, span_of("require"))))
            return true;
    return false;
}

static bool is_imported(const struct uploads *files, const struct upload *file) {
    for (const struct upload *other = files->files; other < files->files + files->count; other++)
        if (other != file && language_of(other) == language_of(file) && !is_test(other) &&
            mentions(other, stem_of(file)))
            return true;
    return false;
}

static int claim_to_be_main(const struct uploads *files, const struct upload *file) {
    const struct language *language = language_of(file);
    int claim = is_test(file) ? 0 : IS_NO_TEST;
    if (span_equals_ignoring_case(stem_of(file), span_of("main")))
        claim |= IS_NAMED_MAIN;
    for (struct span rest = span_of(language ? language->input_words : ""); rest.length > 0;)
        claim |= has_word(upload_text(file), span_take_word(&rest, " ")) ? READS_INPUT : 0;
    if (language &&
        (language->start == START_SCRIPT ? !is_imported(files, file) : outline_of(file).has_main))
        claim |= CAN_START;
    return claim;
}

/* A script that another imports may be the program all the same, but a source without a main
 * function cannot. */
static bool may_be_main(const struct upload *file, int claim, bool any_ending) {
    const struct language *language = language_of(file);
    if (!language)
        return any_ending && file->fault == UPLOAD_SOUND;
    return language->start == START_SCRIPT ? !span_is(stem_of(file), "__init__")
                                           : (claim & CAN_START) != 0;
}

static struct phrase why_no_program(const struct uploads *files) {
    struct phrase fault = phrase_of("no file is a program in a known language");
    for (size_t i = 0; i < min_size(files->count, MOST_FILES_NAMED); i++)
        phrase_add(&fault, "%s%s", i == 0 ? ": " : ", ", files->files[i].path);
    return fault;
}

struct candidates candidates_find(struct uploads *files, bool any_ending) {
    struct candidates found = {0};
    int claims[STUDENT_MOST_FILES];
    size_t known = 0;
    size_t readers = 0;
    for (size_t i = 0; i < files->count; i++)
        known += language_of(&files->files[i]) != NULL;
    if (known > MOST_SOURCES)
        return (struct candidates){
            .fault = phrase_of("there are more than %d source files", MOST_SOURCES)};
    for (size_t i = 0; i < files->count; i++)
        claims[i] = claim_to_be_main(files, &files->files[i]);
    for (int claim = BEST_CLAIM; claim >= 0; claim--) {
        for (size_t i = 0; i < files->count && found.count < MOST_CANDIDATES; i++) {
            if (claims[i] != claim || !may_be_main(&files->files[i], claim, any_ending))
                continue;
            found.is_first_clear |= found.count == 0 && claim >= (CAN_START | READS_INPUT);
            readers += (claim & READS_INPUT) != 0;
            found.files[found.count++] = &files->files[i];
        }
    }
    /* The compiler then says that there is no main function. */
    for (size_t i = 0; found.count == 0 && i < files->count; i++)
        if (language_of(&files->files[i]))
            found.files[found.count++] = &files->files[i];
    found.is_first_clear = found.count == 1 || (found.is_first_clear && readers == 1);
    if (found.count == 0)
        found.fault = why_no_program(files);
    return found;
}

/* javac refuses a byte-order mark, and an accent from a Windows code page even in a comment. */
static void make_plain_utf8(struct upload *file) {
    const size_t mark = strlen(BYTE_ORDER_MARK);
    if (strncmp(upload_text(file).start, BYTE_ORDER_MARK, mark) == 0)
        memset(file->bytes.text, ' ', mark);
    for (struct span rest = upload_text(file); rest.length > 0;) {
        const struct span character = text_take_character(&rest);
        if (text_first_point(character) < 0)
            file->bytes.text[character.start - file->bytes.text] = '_';
    }
}

/* javac wants a public class in a file of its name. If that name is another file's, the main file
 * takes it in exchange for its own, and for any other file this returns false. */
static bool suit_javac(struct uploads *files, struct upload *file, bool is_main) {
    make_plain_utf8(file);
    const struct span name = outline_of(file).public_class;
    const struct span stem = name.length > 0 ? name : stem_of(file);
    struct phrase path = phrase_of("%.*s%.*s.java", (int)(path_name(file->path) - file->path),
                                   file->path, SPAN_ARGUMENTS(stem));
    text_make_safe(path.text);
    for (struct upload *other = files->files; other < files->files + files->count; other++) {
        char *taken = other->path;
        if (strcmp(taken, path.text) != 0)
            continue;
        if (is_main) {
            other->path = file->path;
            file->path = taken;
        }
        return is_main || other == file;
    }
    char *renamed = strdup(path.text);
    if (renamed) {
        free(file->path);
        file->path = renamed;
    }
    return true;
}

/* Another program would clash with this one, unless in Java it is a class that this one uses. So
 * would a file that the main one includes. */
static bool goes_with(struct sources *sources, struct uploads *files, const struct upload *main,
                      struct upload *file) {
    if (file == main || !sources->language || language_of(file) != sources->language ||
        (is_test(file) && !is_test(main)))
        return false;
    const struct outline outline = outline_of(file);
    if (sources->language->start == START_CLASS)
        return strcmp(outline.main_class.text, sources->main_class.text) != 0 &&
               (!outline.has_main || has_word(upload_text(main), outline.public_class) ||
                has_word(upload_text(main), stem_of(file))) &&
               suit_javac(files, file, false);
    return !outline.has_main &&
           !span_contains(upload_text(main),
                          span_of(phrase_of("%s\"", path_name(file->path)).text));
}

struct sources sources_gather(struct uploads *files, struct upload *main) {
    struct sources sources = {.language = language_of(main)};
    if (sources.language == &languages[LANGUAGE_JAVA]) {
        suit_javac(files, main, true);
        const struct outline outline = outline_of(main);
        sources.main_class = outline.has_main ? outline.main_class : phrase_of("Main");
    }
    sources.is_module =
        sources.language == &languages[LANGUAGE_PYTHON] &&
        (span_is(stem_of(main), "__main__") || span_contains(upload_text(main), span_of("from .")));
    /* With `./`, no name is taken for an option. */
    words_add(&sources.paths, "./%s", main->path);
    for (struct upload *file = files->files; file < files->files + files->count; file++)
        if (goes_with(&sources, files, main, file))
            words_add(&sources.paths, "./%s", file->path);
    return sources;
}
