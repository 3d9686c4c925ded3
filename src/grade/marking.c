/* Finds the toolchains that a class needs, and builds and runs each program in the sandbox. */
#include "towerviz/grade/marking.h"

#include "languages.h"
#include "runner.h"
#include "scratch.h"
#include "towerviz/base/files.h"
#include "towerviz/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BUILD_SECONDS = 60,
    BUILD_MEMORY_MIB = 2048,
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
    struct candidates *candidates; /* by submission */
    struct toolchains toolchains;
    struct words hidden;
    struct scratch scratch;
    struct phrase folder; /* in a worker, that of its one submission */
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
                                    .memory_mib = BUILD_MEMORY_MIB,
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
        for (size_t k = 0; k < session->candidates[i].count; k++)
            if (language_of(session->candidates[i].files[k]) == language)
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
    /* What a compiler says of a header or a package that the student's own machine may have. */
    static const char *const missing_file[] = {"No such file",
                                               "file not found",
                                               "does not exist",
                                               "can't find crate",
                                               "not found\n",
                                               "scanf_s",
                                               NULL};
    struct words command = {0};
    struct run run;
    begin_command(session, sources->language, SANDBOX_BUILD, &command);
    add_script(&command, "exec 2>&1; ", script, &sources->paths);
    run_tool(&command, session->folder.text, session->marking->is_sandboxed, &run);
    /* The script has no standard error of its own, so any such text is the sandbox's. */
    const bool started = run.status != RUN_NOT_STARTED && run.errors_length == 0;
    const struct span said = started ? (struct span){run.output, run.output_length}
                                     : (struct span){run.errors, run.errors_length};
    const bool lacks_file = attempt_mentions(&(struct attempt){.errors = said}, missing_file);
    if (signals_pending()) {
        mark_give_up(mark, session->book->suite, RESULT_NOT_GRADED, INTERRUPTED);
    } else if (run.status != RUN_SUCCEEDED) {
        mark_give_up(mark, session->book->suite,
                     started && !lacks_file ? RESULT_DOES_NOT_COMPILE : RESULT_NOT_GRADED,
                     phrase_of("the build failed; %s",
                               lacks_file ? "it needs a file or a library that is not here"
                                          : run.failure.text)
                         .text);
        add_compiler_message(mark, said);
    }
    program_run_finish(&run);
    return run.status == RUN_SUCCEEDED && !signals_pending();
}

static void add_run(const struct session *session, const struct sources *sources,
                    struct words *command) {
    const struct language *language = sources->language;
    const bool is_sandboxed = session->marking->is_sandboxed;
    const char *folder = is_sandboxed ? SANDBOX_FOLDER : session->folder.text;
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
    const char *main = sources->paths.items[0] + strlen("./");
    const struct phrase path = phrase_of("%s/%s", folder, main);
    const struct phrase above =
        phrase_of("%.*s", (int)(path_name(path.text) - path.text) - 1, path.text);
    const bool is_module = sources->is_module && !strchr(path_name(above.text), '.');
    /* Python finds a package by the folder above it. An IDE also lets any file import from the top.
     */
    if (language == &languages[LANGUAGE_PYTHON] && (is_module || strchr(main, '/'))) {
        words_add(command, "/usr/bin/env");
        words_add(command, "PYTHONPATH=%s:%s:%s/..", above.text, folder, above.text);
    }
    if (span_is(program, language->tool))
        words_add(command, "%s", tool);
    else
        words_add(command, "%.*s%.*s", (int)(path_name(tool) - tool), tool,
                  SPAN_ARGUMENTS(program));
    words_split(command, options.start);
    if (is_module) {
        words_add(command, "-m");
        words_add(command, "%s.%.*s", path_name(above.text),
                  (int)(path_ending(main) - path_name(main)), path_name(main));
    } else if (language->start == START_SCRIPT) {
        words_add(command, "%s", path.text);
    } else {
        words_add(command, "%s", folder);
        words_add(command, "%s", sources->main_class.text);
    }
}

static bool uses_file(const char *script) {
    return script && strstr(script, GRADE_PLACEHOLDER);
}

static struct phrase folder_of(const struct session *session, const struct submission *submission) {
    return phrase_of("%s/%td", session->scratch.root, submission - session->book->submissions);
}

/* Writes the files and builds them. Gives the mark itself if it returns false. */
static bool prepare(const struct session *session, const struct uploads *files,
                    const struct sources *sources, struct mark *mark) {
    const struct marking *marking = session->marking;
    const struct language *language = sources->language;
    const char *usual_build = language ? language->build : NULL;
    const char *script = marking->build ? marking->build : usual_build;
    struct error error = {0};
    if (language && (!marking->run || (!marking->build && usual_build)))
        error.message = session->toolchains.of[language - languages].fault;
    umask(0); /* The sandbox may have another user. The folder above keeps everyone else out. */
    scratch_remove_tree(session->folder.text);
    if (error.message.length > 0 || (sources->paths.failed && !error_no_memory(&error)) ||
        !path_make_folders(session->folder.text, &error) ||
        !uploads_write(files, session->folder.text, &error)) {
        mark_give_up(mark, session->book->suite, RESULT_NOT_GRADED, error.message.text);
        return false;
    }
    struct mark failed = {0};
    if (!script || build(session, sources, script, &failed))
        return true;
    /* The other sources may be notes or an old attempt, which the main file does not need. */
    struct sources alone = *sources;
    alone.paths.count = 1;
    if (sources->paths.count > 1 && build(session, &alone, script, &(struct mark){0}))
        return true;
    *mark = failed;
    return false;
}

enum effort {
    EXAMINE,
    EXAMINE_IF_PROMISING, /* that is, if it passes a small case */
    REEXAMINE,
};

/* Returns whether the file has shown itself to be a solution, or must be taken for one. */
static bool try_file(const struct session *session, struct uploads *files, struct upload *main,
                     enum effort effort, struct mark *mark) {
    const struct suite *suite = session->book->suite;
    const struct phrase name = phrase_of("%s", main->path);
    struct sources sources = sources_gather(files, main);
    struct words command = {0};
    bool is_solution = prepare(session, files, &sources, mark);
    if (is_solution)
        add_run(session, &sources, &command);
    const struct program program = {.command = command.items,
                                    .timeout = session->marking->timeout,
                                    .folder = session->folder.text,
                                    .is_sandboxed = session->marking->is_sandboxed};
    const struct runner runner = runner_of(&program);
    if (command.failed)
        mark_give_up(mark, suite, RESULT_NOT_GRADED, "there is not enough memory");
    is_solution = is_solution && !command.failed &&
                  (effort != EXAMINE_IF_PROMISING || passes_small_case(&runner, suite));
    if (is_solution)
        (effort == REEXAMINE ? reexamine : examine)(&runner, suite, mark);
    mark->file = name;
    words_finish(&command);
    words_finish(&sources.paths);
    return is_solution;
}

/* Of the files that turn out to be solutions, the best counts. One that could not be tried may be
 * better still. */
static void try_each(const struct session *session, struct uploads *files,
                     const struct candidates *candidates, struct mark *best) {
    struct phrase names = {0};
    struct phrase untried = {0};
    bool has_solution = false;
    for (size_t i = 0; i < candidates->count && !(has_solution && mark_is_full(best)); i++) {
        struct mark mark = {0};
        const bool is_solution =
            try_file(session, files, candidates->files[i], EXAMINE_IF_PROMISING, &mark);
        phrase_add(&names, "%s%s", list_separator(i, candidates->count), mark.file.text);
        if (mark.result == RESULT_NOT_GRADED)
            untried = phrase_of("%s: %s", mark.file.text, mark.doubt.text);
        else if (is_solution && (!has_solution || mark.points > best->points))
            *best = mark;
        has_solution |= is_solution && mark.result != RESULT_NOT_GRADED;
    }
    if (!has_solution && candidates->is_first_clear)
        try_file(session, files, candidates->files[0], EXAMINE, best);
    else if (!has_solution && untried.length == 0)
        untried =
            phrase_of("it is not clear which is the program, since none of %s passes a small case",
                      names.text);
    if (untried.length > 0 && !(has_solution && mark_is_full(best)))
        mark_give_up(best, session->book->suite, RESULT_NOT_GRADED, untried.text);
}

static void grade(const struct grading *grading, const struct submission *submission,
                  bool is_second_try, struct mark *mark) {
    struct session *session = grading->context;
    const struct marking *marking = session->marking;
    struct handin *handin = submission->context;
    const struct candidates *candidates =
        &session->candidates[submission - session->book->submissions];
    const bool ignores_files =
        marking->build && marking->run && !uses_file(marking->build) && !uses_file(marking->run);
    session->folder = folder_of(session, submission);
    if (handin->fault.length > 0 || candidates->count == 0) {
        mark_give_up(mark, grading->suite, RESULT_NOT_GRADED,
                     handin->fault.length > 0 ? handin->fault.text : candidates->fault.text);
    } else if (candidates->count == 1 || ignores_files) {
        try_file(session, &handin->files, candidates->files[0], is_second_try ? REEXAMINE : EXAMINE,
                 mark);
    } else {
        try_each(session, &handin->files, candidates, mark);
    }
    if (mark->doubt.length > 0 && mark->result != RESULT_DOES_NOT_COMPILE) {
        mark->result = RESULT_NOT_GRADED;
        mark->mistakes = (struct phrase){0};
    }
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

/* Or a student's program could ask towerviz for the answers. */
static void hide_towerviz(struct words *hidden) {
    const char *const lists[] = {SANDBOX_PATH, getenv("PATH")};
    for (size_t i = 0; i < COUNT_OF(lists) && lists[i]; i++)
        for (struct span rest = span_of(lists[i]); rest.length > 0;) {
            const struct span folder = span_take_word(&rest, ":");
            hide(hidden, phrase_of("%.*s/towerviz", SPAN_ARGUMENTS(folder)).text);
        }
    hide(hidden, process_executable());
    setenv(MARKING_VARIABLE, "1", true);
}

static bool begin(struct session *session, struct error *error) {
    struct markbook *book = session->book;
    session->candidates = memory_array(book->count, sizeof *session->candidates, error);
    if (!session->candidates || !scratch_make_root(&session->scratch, error))
        return false;
    for (const char *const *path = session->marking->private_paths; *path; path++)
        hide(&session->hidden, *path);
    hide(&session->hidden, getenv("HOME"));
    hide(&session->hidden, session->scratch.root);
    hide_towerviz(&session->hidden);
    for (size_t i = 0; i < book->count; i++) {
        struct handin *handin = book->submissions[i].context;
        session->candidates[i] = candidates_find(&handin->files, is_overridden(session));
    }
    return !session->hidden.failed || error_no_memory(error);
}

/* Ubuntu 24.04 lets a program make namespaces only if it has an AppArmor profile. */
static const char *sandbox_cure(const char *fault) {
    if (strstr(fault, "RTM_NEWADDR") || strstr(fault, "uid map: Permission denied"))
        return "On Ubuntu, allow it with 'sudo apt install apparmor-profiles' and 'sudo install "
               "-m 644 /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d "
               "&& sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict'";
    return "It needs bubblewrap 0.8 or later, and the right to make namespaces, which a container "
           "often lacks";
}

static bool check_toolchains(struct session *session, struct error *error) {
    if (session->marking->is_sandboxed && !process_has_sandbox())
        return error_set(error,
                         "there is no sandbox on this system, since bubblewrap is for Linux. With "
                         "--no-sandbox the students' programs run with your rights");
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
    const char *fault = session->toolchains.sandbox_fault.text;
    return !*fault || error_set(error,
                                "the sandbox cannot start (%s). %s. With --no-sandbox the "
                                "students' programs run with your rights",
                                fault, sandbox_cure(fault));
}

bool mark_programs(struct markbook *book, const struct marking *marking, struct progress *progress,
                   struct error *error) {
    struct session session = {.book = book, .marking = marking};
    const struct grading grading = {.suite = book->suite,
                                    .timeout = marking->timeout,
                                    .shares_files = !marking->is_sandboxed,
                                    .grade = grade,
                                    .finished = finished,
                                    .context = &session};
    const bool ready =
        begin(&session, error) && check_toolchains(&session, error) && markbook_begin(book, error);
    if (ready)
        grade_all(book->submissions, book->count, &grading, progress);
    scratch_remove(&session.scratch);
    free(session.candidates);
    words_finish(&session.hidden);
    return ready;
}
