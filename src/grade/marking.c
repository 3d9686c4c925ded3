/* Finds the toolchains that a class needs, and builds and runs each program in the sandbox. */
#include "towerviz/grade/marking.h"

#include "languages.h"
#include "scratch.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BUILD_SECONDS = 60,
    BUILD_MOST_OUTPUT = 16 << 20,
    COMPILER_LINES_SHOWN = 60,
    COMPILER_LINE_BYTES = 300,
};

/* It has no pointers, since it comes from another process. */
struct toolchains {
    struct phrase sandbox_fault;
    struct {
        struct phrase tool; /* the real executable; empty if it has a fault or is not needed */
        struct phrase fault;
    } of[LANGUAGE_COUNT];
};

struct session {
    struct markbook *book;
    const struct marking *marking;
    struct sources *sources; /* by submission */
    struct toolchains toolchains;
    struct words hidden;
    struct scratch scratch;
    struct words command; /* in a worker, these two are those of its one submission */
    struct phrase folder;
};

/* The teacher's own commands may use any toolchain. */
static bool is_overridden(const struct session *session) {
    return session->marking->build || session->marking->run;
}

static void begin_command(const struct session *session, const struct language *language,
                          enum sandbox_purpose purpose, struct words *command) {
    struct words tools = {0};
    for (enum language_id id = 0; id < LANGUAGE_COUNT; id++)
        if (session->toolchains.of[id].tool.length > 0 &&
            (is_overridden(session) || language == &languages[id]))
            words_add(&tools, "%s", session->toolchains.of[id].tool.text);
    const char *folder = session->folder.length > 0 ? session->folder.text : NULL;
    if (session->marking->is_sandboxed)
        sandbox_add_words(&(struct sandbox){purpose, folder, &tools, &session->hidden}, command);
    command->failed |= tools.failed;
    words_finish(&tools);
}

/* A student's file names reach the shell only as arguments, so none can be taken for a command. */
static void add_script(struct words *command, const char *opening, const char *script,
                       const struct words *files) {
    struct buffer text = {0};
    struct error error;
    bool made = buffer_add(&text, span_of(opening), &error);
    for (const char *found; (found = strstr(script, GRADE_PLACEHOLDER));
         script = found + strlen(GRADE_PLACEHOLDER))
        made = made && buffer_add(&text, (struct span){script, (size_t)(found - script)}, &error) &&
               buffer_add(&text, span_of("\"$1\""), &error);
    command->failed |= !made;
    words_split(command, "/bin/sh -c");
    words_add(command, "%s%s", made ? text.text : "", script);
    words_add(command, "sh");
    for (size_t i = 0; i < files->count; i++)
        words_add(command, "%s", files->items[i]);
    free(text.text);
}

/* Finishes the command. program_run_finish must follow. */
static void run_tool(struct words *command, const char *folder, bool is_sandboxed,
                     struct run *run) {
    const struct program program = {.command = command->items,
                                    .timeout = BUILD_SECONDS,
                                    .folder = folder,
                                    .most_output = BUILD_MOST_OUTPUT,
                                    .is_sandboxed = is_sandboxed};
    if (command->failed)
        *run = (struct run){RUN_NOT_STARTED, .failure = phrase_of("there is not enough memory")};
    else
        program_run(&program, "", run);
    words_finish(command);
}

/* Empty if the script works where a program would run. */
static struct phrase try_script(const struct session *session, const struct language *language,
                                const char *script) {
    struct words command = {0};
    struct run run;
    begin_command(session, language, SANDBOX_RUN, &command);
    add_script(&command, "", script, &(struct words){0});
    run_tool(&command, NULL, session->marking->is_sandboxed, &run);
    program_run_finish(&run);
    struct span errors = {run.errors, run.errors_length};
    const struct span first_line = span_take_word(&errors, "\n");
    return run.status != RUN_SUCCEEDED && first_line.length > 0 ? text_spell_out(first_line)
                                                                : run.failure;
}

static struct phrase locate(const struct language *language) {
    struct words command = {0};
    struct run run;
    add_script(&command, "", language->locate, &(struct words){0});
    run_tool(&command, NULL, false, &run);
    struct phrase path = {0};
    if (run.status == RUN_SUCCEEDED && run.output_length > 1 && run.output[0] == '/')
        path = phrase_of("%.*s", (int)run.output_length - 1, run.output);
    program_run_finish(&run);
    return path;
}

static bool is_used(const struct session *session, const struct language *language) {
    for (size_t i = 0; i < session->book->count; i++)
        if (session->sources[i].language == language)
            return true;
    return false;
}

/* A toolchain that is missing or broken must not look like a fault of the students. */
static void find_toolchains(const void *argument, void *result) {
    struct session session = *(const struct session *)argument;
    struct toolchains *found = &session.toolchains;
    if (session.marking->is_sandboxed)
        found->sandbox_fault = try_script(&session, NULL, "true");
    for (enum language_id id = 0; found->sandbox_fault.length == 0 && id < LANGUAGE_COUNT; id++) {
        const struct language *language = &languages[id];
        if (!is_overridden(&session) && !is_used(&session, language))
            continue;
        found->of[id].tool = locate(language);
        if (found->of[id].tool.length == 0) {
            found->of[id].fault =
                phrase_of("%s needs %s, which is not installed", language->name, language->tool);
        } else if (is_used(&session, language)) {
            const struct phrase fault = try_script(&session, language, language->probe);
            if (fault.length > 0)
                found->of[id].fault =
                    phrase_of("%s does not start%s: %s", found->of[id].tool.text,
                              session.marking->is_sandboxed ? " in the sandbox" : "", fault.text);
        }
    }
    *(struct toolchains *)result = *found;
}

static void add_compiler_message(struct mark *mark, struct span message) {
    FILE *out = fmemopen(mark->report, sizeof mark->report - 1, "a");
    if (!out)
        return;
    struct lines lines = {message, 0};
    fputc('\n', out);
    for (struct span line; lines_next(&lines, &line) && lines.number <= COMPILER_LINES_SHOWN;) {
        line.length = min_size(line.length, COMPILER_LINE_BYTES);
        fprintf(out, "    %s\n", text_spell_out(line).text);
    }
    if (lines.number > COMPILER_LINES_SHOWN)
        fputs("    ...\n", out);
    fclose(out);
}

static bool build(const struct session *session, const struct sources *sources, const char *script,
                  struct mark *mark) {
    struct words command = {0};
    struct run run;
    begin_command(session, sources->language, SANDBOX_BUILD, &command);
    add_script(&command, "exec 2>&1; ", script, &sources->paths);
    run_tool(&command, session->folder.text, session->marking->is_sandboxed, &run);
    /* The script has no standard error of its own, so any such text is the sandbox's. */
    const bool started = run.status != RUN_NOT_STARTED && run.errors_length == 0;
    if (signals_pending()) {
        mark_give_up(mark, session->book->suite, RESULT_NOT_GRADED, "the grading was interrupted");
    } else if (run.status != RUN_SUCCEEDED) {
        mark_give_up(mark, session->book->suite,
                     started ? RESULT_DOES_NOT_COMPILE : RESULT_NOT_GRADED,
                     phrase_of("the build failed; %s", run.failure.text).text);
        add_compiler_message(mark, started ? (struct span){run.output, run.output_length}
                                           : (struct span){run.errors, run.errors_length});
    }
    program_run_finish(&run);
    return run.status == RUN_SUCCEEDED && !signals_pending();
}

static void add_run(struct session *session, const struct sources *sources) {
    const struct language *language = sources->language;
    const bool is_sandboxed = session->marking->is_sandboxed;
    const char *folder = is_sandboxed ? SANDBOX_FOLDER : ".";
    struct words *command = &session->command;
    begin_command(session, language, SANDBOX_RUN, command);
    const char *script = session->marking->run;
    if (script) {
        add_script(command, is_sandboxed ? "cp -R " SANDBOX_FOLDER "/. . && " : "", script,
                   &sources->paths);
        return;
    }
    if (!language || language->start == START_EXECUTABLE) {
        words_add(command, "%s/a.out", folder);
        return;
    }
    /* Beside the real tool, which spares each run the start of a version manager. */
    const char *tool = session->toolchains.of[language - languages].tool.text;
    struct span options = span_of(language->run);
    const struct span program = span_take_word(&options, " ");
    if (span_is(program, language->tool))
        words_add(command, "%s", tool);
    else
        words_add(command, "%.*s%.*s", (int)(path_name(tool) - tool), tool,
                  SPAN_ARGUMENTS(program));
    words_split(command, options.start);
    if (language->start == START_SCRIPT) {
        words_add(command, "%s%s", folder, sources->paths.items[0] + strlen("."));
    } else {
        words_add(command, "%s", folder);
        words_add(command, "%s", sources->main_class.text);
    }
}

static bool uses_file(const char *script) {
    return script && strstr(script, GRADE_PLACEHOLDER);
}

/* Gives the mark itself if it returns false. */
static bool can_begin(const struct session *session, const struct handin *handin,
                      const struct sources *sources, struct mark *mark) {
    const struct marking *marking = session->marking;
    const struct language *language = sources->language;
    const bool needs_file = uses_file(marking->build) || uses_file(marking->run);
    const bool needs_tool = language && (!marking->run || (!marking->build && language->build));
    const char *tool_fault =
        needs_tool ? session->toolchains.of[language - languages].fault.text : "";
    const struct suite *suite = session->book->suite;
    if (handin->fault.length > 0)
        mark_give_up(mark, suite, RESULT_NOT_GRADED, handin->fault.text);
    else if ((!marking->run && !language) || (needs_file && sources->paths.count == 0))
        mark_give_up(mark, suite, sources->is_unclear ? RESULT_NOT_GRADED : RESULT_CANNOT_START,
                     sources->fault.text);
    else if (*tool_fault)
        mark_give_up(mark, suite, RESULT_NOT_GRADED, tool_fault);
    else
        return true;
    return false;
}

static struct phrase folder_of(const struct session *session, const struct submission *submission) {
    return phrase_of("%s/%td", session->scratch.root, submission - session->book->submissions);
}

static bool prepare(const struct grading *grading, const struct submission *submission,
                    struct program *program, struct mark *mark) {
    struct session *session = grading->context;
    const struct handin *handin = submission->context;
    const struct sources *sources = &session->sources[submission - session->book->submissions];
    const char *usual_build = sources->language ? sources->language->build : NULL;
    const char *script = session->marking->build ? session->marking->build : usual_build;
    struct error error;
    if (!can_begin(session, handin, sources, mark))
        return false;
    session->folder = folder_of(session, submission);
    umask(0); /* The sandbox may have another user. The folder above keeps everyone else out. */
    if (!path_make_folders(session->folder.text, &error) ||
        !uploads_write(&handin->files, session->folder.text, &error)) {
        mark_give_up(mark, grading->suite, RESULT_NOT_GRADED, error.message.text);
        return false;
    }
    if (script && !build(session, sources, script, mark))
        return false;
    add_run(session, sources);
    program->command = session->command.items;
    program->folder = session->folder.text;
    program->is_sandboxed = session->marking->is_sandboxed;
    if (session->command.failed)
        mark_give_up(mark, grading->suite, RESULT_NOT_GRADED, "there is not enough memory");
    return !session->command.failed;
}

static void finished(const struct grading *grading, struct submission *submission) {
    struct session *session = grading->context;
    scratch_remove_tree(folder_of(session, submission).text);
    markbook_enter(session->book, submission);
}

static void hide(struct words *hidden, const char *path) {
    char *absolute = path ? path_absolute(path) : NULL;
    if (absolute)
        words_add(hidden, "%s", absolute);
    free(absolute);
}

static bool begin(struct session *session, struct error *error) {
    struct markbook *book = session->book;
    session->sources = memory_array(book->count, sizeof *session->sources, error);
    if (!session->sources || !scratch_make_root(&session->scratch, error))
        return false;
    for (const char *const *path = session->marking->private_paths; *path; path++)
        hide(&session->hidden, *path);
    hide(&session->hidden, getenv("HOME"));
    hide(&session->hidden, session->scratch.root);
    bool has_memory = !session->hidden.failed;
    for (size_t i = 0; i < book->count; i++) {
        struct sources *sources = &session->sources[i];
        sources_find(sources, &((struct handin *)book->submissions[i].context)->files);
        has_memory &= !sources->paths.failed;
        if (sources->paths.count > 0)
            book->submissions[i].file = sources->paths.items[0] + strlen("./");
    }
    return has_memory || error_no_memory(error);
}

static bool check_toolchains(struct session *session, struct error *error) {
    struct child child = {.function = find_toolchains,
                          .argument = session,
                          .result = &session->toolchains,
                          .result_size = sizeof session->toolchains,
                          .runs_programs = true};
    if (child_start(&child))
        child_wait(&child, 1);
    if (signals_pending())
        return error_set(error, "the marking was interrupted");
    if (child.failure.length > 0)
        return error_set(error, "the search for compilers broke off: %s", child.failure.text);
    return session->toolchains.sandbox_fault.length == 0 ||
           error_set(
               error,
               "the sandbox cannot start (%s). It needs bubblewrap 0.8 or later, and the right "
               "to make namespaces, which a container often lacks. With --no-sandbox the "
               "students' programs run with your rights",
               session->toolchains.sandbox_fault.text);
}

bool mark_programs(struct markbook *book, const struct marking *marking, struct progress *progress,
                   struct error *error) {
    struct session session = {.book = book, .marking = marking};
    const struct grading grading = {.suite = book->suite,
                                    .timeout = marking->timeout,
                                    .shares_files = !marking->is_sandboxed,
                                    .prepare = prepare,
                                    .finished = finished,
                                    .context = &session};
    const bool ready = begin(&session, error) && check_toolchains(&session, error);
    if (ready)
        grade_all(book->submissions, book->count, &grading, progress);
    scratch_remove(&session.scratch);
    for (size_t i = 0; session.sources && i < book->count; i++) {
        book->submissions[i].file = NULL;
        words_finish(&session.sources[i].paths);
    }
    free(session.sources);
    words_finish(&session.hidden);
    return ready;
}
