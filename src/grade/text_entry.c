/* What a student typed into a platform's text box comes as a page of HTML. */
#include "towerviz/base/text.h"
#include "unzip.h"

#include <libxml/HTMLparser.h>
#include <stdlib.h>

/* Canvas puts the assignment and the student's name into a title and a heading. */
#define LEFT_OUT " head h1 script style "
#define LINES " br p div tr li pre h2 h3 h4 "
#define CELLS " td th "

static bool is_among(const xmlNode *node, const char *tags) {
    return node->type == XML_ELEMENT_NODE &&
           span_contains(span_of(tags), span_of(phrase_of(" %s ", (const char *)node->name).text));
}

/* The editors keep a line's indentation as no-break spaces. */
static bool add_content(struct buffer *text, struct span content, struct error *error) {
    bool added = true;
    while (added && content.length > 0) {
        const struct span character = text_take_character(&content);
        added = buffer_add(text, span_is(character, "\u00A0") ? span_of(" ") : character, error);
    }
    return added;
}

/* In a cell of a table, a paragraph starts no line. The parser limits the depth. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool add_text(xmlNode *node, bool is_in_cell, struct buffer *text, struct error *error) {
    bool added = true;
    for (; added && node; node = node->next) {
        const bool is_cell = is_among(node, CELLS);
        const struct span edge = span_of(!is_in_cell && is_among(node, LINES) ? "\n" : "");
        if (node->type == XML_TEXT_NODE) {
            const struct span content = span_of((const char *)node->content);
            const bool is_layout = is_in_cell || is_among(node->parent, " tr ");
            added =
                add_content(text, is_layout ? span_trim(content, BLANKS "\r\n") : content, error);
        } else if (node->type == XML_ELEMENT_NODE && !is_among(node, LEFT_OUT)) {
            const bool follows_cell = is_cell && xmlPreviousElementSibling(node);
            added = buffer_add(text, follows_cell ? span_of("\t") : edge, error) &&
                    add_text(node->children, is_in_cell || is_cell, text, error) &&
                    buffer_add(text, edge, error);
        }
    }
    return added;
}

bool text_entry_to_text(struct buffer *bytes, struct error *error) {
    xmlDoc *page = htmlReadMemory(bytes->text, (int)bytes->length, NULL, "UTF-8",
                                  HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET);
    struct buffer text = {0};
    const bool made = !page || add_text(page->children, false, &text, error);
    xmlFreeDoc(page);
    free(bytes->text);
    *bytes = text;
    return made;
}
