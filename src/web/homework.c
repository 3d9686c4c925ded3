/* The homework that a page holds, and the sheet of the student who is doing it. */
#include "web.h"

#include "towerviz/base/text.h"
#include "towerviz/homework/homework.h"

static struct homework homework;
static struct sheet sheet;

char *web_read_homework(const char *text) {
    struct error error;
    return fault_of(homework_read(&homework, span_of(text), NULL, &error), &error);
}

void web_fill_question(size_t index, const char *text, const char *ending) {
    homework.asks[index].file = span_copy(span_of(text));
    homework.asks[index].ending = span_copy(span_of(ending));
}

char *web_make_sheet(const char *student) {
    struct error error;
    sheet_finish(&sheet);
    const bool is_made = sheet_make(&sheet, &homework, student, &error);
    facts_text("letters", text_letters_of_name(span_of(student)).text);
    facts_open("questions", true);
    for (size_t i = 0; i < sheet.count; i++) {
        facts_open("", false);
        facts_text("name", phrase_of("%zu%s", i + 1, sheet.questions[i].ending).text);
        facts_text("text", sheet.questions[i].text);
        facts_close();
    }
    facts_close();
    return fault_of(is_made, &error);
}

char *web_mark_sheet(const char *answer) {
    struct sheet_mark mark = {0};
    struct written feedback;
    struct error error;
    if (written_open(&feedback, &error) &&
        sheet_mark(&sheet, span_of(answer), &mark, feedback.file, &error))
        facts_number("points", mark.points);
    else if (feedback.file)
        fputs(error.message.text, feedback.file);
    return written_close(&feedback, &error);
}
