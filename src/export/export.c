/* Picks the format, and sees that a file is written whole or not at all. */
#include "formats.h"
#include "towerviz/base/files.h"
#include "towerviz/player/playlist.h"
#include "towerviz/process/process.h"

#include <strings.h>

static enum format format_of(const char *path) {
    static const char *const endings[] = {
        [FORMAT_SVG] = ".svg", [FORMAT_PNG] = ".png",     [FORMAT_GIF] = ".gif",
        [FORMAT_PDF] = ".pdf", [FORMAT_JSONL] = ".jsonl", [FORMAT_HTML] = ".html",
        [FORMAT_ZIP] = ".zip"};
    enum format format = 0;
    while (format < FORMAT_COUNT && strcasecmp(path_ending(path), endings[format]) != 0)
        format++;
    return format;
}

static bool picks_ticks(const struct export_job *job) {
    return job->tick_count > 0 || job->has_all_ticks;
}

static const char *why_no_page(const struct export_job *job) {
    if (job->has_python)
        return "this towerviz was built without Python for the page; 'tools/run export --python "
               "-o x.html' fetches and adds it, as does meson's -Dpage=enabled -Dpython=true";
    return "this towerviz was built without the page; 'tools/run export ... -o x.html' adds it, "
           "as does meson's -Dpage=enabled with clang, lld and wasi-libc";
}

static const char *find_wrong_format(const struct export_job *job, enum format format) {
    if (format == FORMAT_COUNT)
        return "the name after -o must end in .svg, .png, .gif, .pdf, .html, .zip or .jsonl";
    const bool is_page = format == FORMAT_HTML || format == FORMAT_ZIP;
    if (job->homework && (is_page ? job->roster != NULL
                                  : !job->roster || job->form != FORM_WORKSHEET || job->question))
        return "a homework becomes one .html or .zip for the whole class, with no roster; or, with "
               "--roster and --worksheet, a .pdf";
    if (!job->homework && (job->roster || format == FORMAT_ZIP))
        return "--roster and a .zip are for one .homework file";
    if (is_page && (job->form != FORM_USUAL || picks_ticks(job) || job->has_paper || job->mode ||
                    job->question || job->key_path))
        return "a page has every mode and tick; to link to one, add #map=NAME&tick=N to its "
               "address";
    if (is_page)
        return job->page ? NULL : why_no_page(job);
    if (job->form == FORM_SHEET && format > FORMAT_PNG)
        return "--sheet is for .svg and .png";
    if (job->form == FORM_WORKSHEET && format != FORMAT_PDF)
        return "--worksheet is for .pdf";
    if (job->form == FORM_SLIDES && format != FORMAT_PDF)
        return "--slides is for .pdf";
    if (job->form == FORM_FIGURE && format == FORMAT_JSONL)
        return "--figure is for .svg, .png, .gif and .pdf";
    return job->maps.path_count > 1 && format != FORMAT_PDF
               ? "only a .pdf or a .html can hold several maps"
               : NULL;
}

static const char *find_conflict(const struct export_job *job, enum format format) {
    if (find_wrong_format(job, format))
        return find_wrong_format(job, format);
    if (job->has_paper &&
        (format != FORMAT_PDF || job->form == FORM_SLIDES || job->form == FORM_FIGURE))
        return "--paper is for handouts and worksheets";
    if (job->question && job->form != FORM_WORKSHEET)
        return "--ask goes with --worksheet";
    if (job->mode && (job->form == FORM_WORKSHEET || format == FORMAT_JSONL))
        return "--mode is for pictures, slides and handouts";
    if (job->mode && job->maps.mode)
        return "--mistake and --versus are modes already; to add a view, pass --mode "
               "mistakes:NAME:VIEW or --mode versus:NAME:VIEW alone";
    if ((job->form == FORM_WORKSHEET || format == FORMAT_JSONL) && job->data->versus)
        return "--versus is for pictures and handouts";
    if (job->form == FORM_WORKSHEET && job->maps.mode)
        return "a worksheet cannot show a mistake";
    if (picks_ticks(job) && (format == FORMAT_JSONL || job->form == FORM_WORKSHEET))
        return "--tick and --ticks are for pictures, slides and handouts";
    if ((job->tick_count > 1 || job->has_all_ticks) && format <= FORMAT_PNG &&
        job->form != FORM_SHEET)
        return "one .svg or .png has several ticks only with --sheet";
    if (job->key_path && (job->form != FORM_WORKSHEET || format_of(job->key_path) != FORMAT_PDF ||
                          path_is_same(job->key_path, job->path)))
        return "--key goes with --worksheet, and names another .pdf";
    return NULL;
}

/* The pages of one PDF, and of its key if it has one. */
struct printer {
    struct printing pages[2];
    size_t count;
    struct frames frames;
    struct warnings *notes;
};

/* The key is drawn from the same reading of the map. */
static bool add_map(const struct export_job *job, size_t map, struct printer *printer,
                    struct error *error) {
    struct frames *frames = &printer->frames;
    bool written = frames_open(frames, job, map, printer->notes, error);
    for (size_t i = 0; written && job->form == FORM_WORKSHEET && i < printer->count; i++)
        written = pages_add_worksheet(&printer->pages[i], frames, i == 1, error) ||
                  error_name_file(error, input_name(job->maps.paths[map]));
    if (written && job->form == FORM_USUAL)
        pages_add_handout(printer->pages, frames);
    else if (written && job->form != FORM_WORKSHEET)
        pages_add_steps(printer->pages->painter, frames);
    frames_close(frames);
    return written;
}

static bool add_sheet(const struct export_job *job, const char *student, struct printer *printer,
                      struct error *error) {
    struct sheet sheet = {0};
    bool written = sheet_make(&sheet, job->homework, student, error);
    for (size_t i = 0; written && i < sheet.count; i++) {
        const struct phrase name = phrase_of("question %zu%s", i + 1, sheet.questions[i].ending);
        const struct phrase title = sheet_title(job->homework, i + 1, student);
        struct export_job own = *job;
        own.maps.paths = (const char *const[]){name.text};
        own.maps.text = span_of(sheet.questions[i].text);
        own.title = title.text;
        written = add_map(&own, 0, printer, error);
    }
    sheet_finish(&sheet);
    return written;
}

static bool write_pages(const struct export_job *job, FILE *out, FILE *key, struct warnings *notes,
                        struct error *error) {
    const enum theme usual = job->form == FORM_WORKSHEET ? THEME_MONO : THEME_LIGHT;
    const size_t count = key ? 2 : 1;
    struct printer printer = {.count = count, .notes = notes};
    for (size_t i = 0; i < count; i++)
        printer.pages[i].painter =
            canvas_open(i == 0 ? out : key, FORMAT_PDF, (struct box){0, 0, 1, 1},
                        job->has_theme ? job->theme : usual, &printer.frames.missing);
    bool written = true;
    for (size_t i = 0; written && job->roster && i < job->roster->count; i++)
        written = add_sheet(job, job->roster->people[i].name, &printer, error);
    for (size_t map = 0; written && !job->roster && map < job->maps.path_count; map++)
        written = add_map(job, map, &printer, error);
    for (size_t i = 0; i < count; i++) {
        struct error failure;
        if (!canvas_close(printer.pages[i].painter, &failure) && written) {
            *error = failure;
            written = error_name_file(error, i == 0 ? job->path : job->key_path);
        }
    }
    return written;
}

static bool write_data(const struct export_job *job, FILE *out, struct warnings *notes,
                       struct error *error) {
    const char *path = job->maps.paths[0];
    struct loading loading = {job->data, .purpose = FOR_WRITING};
    struct problem *problem = problem_load(path, &loading);
    *error = loading.error;
    for (size_t i = 0; i < loading.warnings.count; i++)
        warnings_add(notes, "%s: %s", input_name(path), loading.warnings.items[i].text);
    const bool written = problem && write_jsonl(out, problem, notes, error);
    problem_free(problem);
    return written || error_name_file(error, input_name(path));
}

static bool write_one_step(FILE *out, enum format format, struct frames *frames, enum theme theme,
                           struct error *error) {
    frames_choose(frames, 1);
    const struct framing framing = frames_framing(frames, theme);
    return write_image(out, format, frames_draw(frames, 0), framing, theme, &frames->missing,
                       error);
}

static bool write_picture(const struct export_job *job, enum format format, FILE *out,
                          struct warnings *notes, struct error *error) {
    const enum theme theme = job->has_theme ? job->theme : THEME_DARK;
    struct frames frames;
    const bool opened = frames_open(&frames, job, 0, notes, error);
    bool written = opened;
    if (written && format == FORMAT_GIF)
        written = write_gif(out, &frames, theme, error);
    else if (written && job->form == FORM_SHEET)
        written = write_contact_sheet(out, format, &frames, theme, error);
    else if (written)
        written = write_one_step(out, format, &frames, theme, error);
    frames_close(&frames);
    return written || (opened && error_name_file(error, job->path));
}

/* The files of one export, and what goes into them: the scene if there is one, or else the maps. */
struct export_files {
    const struct export_job *job;
    const struct scene *scene;
    struct output output, key;
};

static bool write_contents(const struct export_files *files, struct warnings *notes,
                           struct error *error) {
    const struct export_job *job = files->job;
    const enum format format = format_of(job->path);
    FILE *out = files->output.file;
    if (files->scene) {
        struct phrase missing = {0};
        const bool written = write_image(out, format, files->scene, framing_of(files->scene),
                                         job->theme, &missing, error);
        warn_of_missing(&missing, job->path, notes);
        return written || error_name_file(error, job->path);
    }
    if (format == FORMAT_HTML)
        return write_page(out, job, false, notes, error);
    if (format == FORMAT_ZIP)
        return write_scorm(out, job, notes, error);
    if (format == FORMAT_PDF)
        return write_pages(job, out, files->key.file, notes, error);
    return format == FORMAT_JSONL ? write_data(job, out, notes, error)
                                  : write_picture(job, format, out, notes, error);
}

static bool flush(const struct output *output, const char *path, struct error *error) {
    return !output->file || output_flush(output, error) || error_name_file(error, path);
}

struct outcome {
    bool succeeded;
    struct warnings notes;
    struct error error;
};

/* A new worksheet beside an old key would be worse than neither, so both are flushed first. */
static void fill(const void *argument, void *result) {
    const struct export_files *files = argument;
    struct outcome *outcome = result;
    struct error *error = &outcome->error;
    outcome->succeeded = write_contents(files, &outcome->notes, error) &&
                         flush(&files->output, files->job->path, error) &&
                         flush(&files->key, files->job->key_path, error);
}

static bool begin(struct output *output, const char *path, struct error *error) {
    return !path || output_open(output, path, error) || error_name_file(error, path);
}

static bool commit(struct output *output, const char *path, struct error *error) {
    return !path || output_commit(output, error) || error_name_file(error, path);
}

/* The drawing runs in a child, because Pango and its libraries end the process when memory or
 * threads run out. That must not cost the user their edits or their terminal. */
static bool deliver(const struct export_job *job, const struct scene *scene, struct warnings *notes,
                    struct error *error) {
    struct export_files files = {.job = job, .scene = scene};
    signals_hold(); /* for as long as there are unfinished files */
    bool written =
        begin(&files.output, job->path, error) && begin(&files.key, job->key_path, error);
    if (written) {
        struct outcome outcome = {0};
        struct child child = {.function = fill,
                              .argument = &files,
                              .result = &outcome,
                              .result_size = sizeof outcome};
        if (child_start(&child))
            child_wait(&child, 1);
        *notes = outcome.notes;
        *error = outcome.error;
        if (child.failure.length > 0)
            error_set(error, "%s: the drawing broke off: %s", job->path, child.failure.text);
        written = outcome.succeeded && commit(&files.output, job->path, error) &&
                  commit(&files.key, job->key_path, error);
    }
    output_abandon(&files.output);
    output_abandon(&files.key);
    signals_release();
    return written;
}

bool export_run(const struct export_job *job, struct warnings *notes, struct error *error) {
    struct playlist maps = {0};
    bool written = true;
    for (size_t i = 0; written && i < job->maps.path_count; i++)
        written = playlist_add_named(&maps, job->maps.paths[i], error);
    struct export_job of_files = *job;
    of_files.maps.paths = (const char *const *)maps.paths;
    of_files.maps.path_count = maps.count;
    const enum format format = format_of(job->path);
    const char *conflict = find_conflict(&of_files, format);
    if (job->has_python ? format != FORMAT_HTML || job->homework : job->cases != NULL)
        conflict = "--python is for a .html of maps or of none, and --cases goes with it";
    if (written)
        written =
            conflict ? error_set(error, "%s", conflict) : deliver(&of_files, NULL, notes, error);
    playlist_finish(&maps);
    return written;
}

bool export_scene(const struct scene *scene, enum theme theme, const char *path,
                  struct warnings *notes, struct error *error) {
    if (format_of(path) > FORMAT_PNG)
        return error_set(error, "a picture's name must end in .png or .svg");
    return deliver(&(struct export_job){.path = path, .theme = theme}, scene, notes, error);
}
