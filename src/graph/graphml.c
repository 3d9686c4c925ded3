/* Reads GraphML, through libxml2. */
#include "forms.h"

#include <libxml/parser.h>
#include <string.h>

enum {
    MOST_MIB = 64, /* its tree takes about ten times the file's size in memory */
    MOST_KEYS = 256,
};

struct graphml {
    struct graph_reading *reading;
    const xmlNode *keys[MOST_KEYS];
    size_t key_count;
};

static bool is_called(const xmlNode *element, const char *name) {
    return element->type == XML_ELEMENT_NODE && strcmp((const char *)element->name, name) == 0;
}

/* The first text among these. The parser has resolved its entities. */
static struct span text_of(const xmlNode *children) {
    for (; children; children = children->next)
        if ((children->type == XML_TEXT_NODE || children->type == XML_CDATA_SECTION_NODE) &&
            children->content)
            return span_of((const char *)children->content);
    return span_of("");
}

static struct span attribute(const xmlNode *element, const char *name) {
    for (const xmlAttr *at = element->properties; at; at = at->next)
        if (strcmp((const char *)at->name, name) == 0)
            return text_of(at->children);
    return span_of("");
}

static const xmlNode *child_called(const xmlNode *element, const char *name) {
    const xmlNode *child = element->children;
    while (child && !is_called(child, name))
        child = child->next;
    return child;
}

/* yEd puts a label into the shape that `data` holds. Another's key is named by its declaration. */
static void read_data(const struct graphml *file, const xmlNode *data, struct span *key,
                      struct span *value) {
    for (const xmlNode *shape = data->children; shape; shape = shape->next) {
        const xmlNode *label =
            child_called(shape, is_called(data->parent, "node") ? "NodeLabel" : "EdgeLabel");
        if (label) {
            *key = span_of("label");
            *value = text_of(label->children);
            return;
        }
    }
    const struct span id = *key = attribute(data, "key");
    *value = text_of(data->children);
    for (size_t i = 0; i < file->key_count; i++)
        if (span_equals(attribute(file->keys[i], "id"), id) &&
            attribute(file->keys[i], "attr.name").length > 0)
            *key = attribute(file->keys[i], "attr.name");
}

/* The tree has its own copies of the text, so an error is placed at its element's line. */
static bool place_error(const struct graphml *file, const xmlNode *element, size_t first_line) {
    struct error *error = file->reading->reader->error;
    error->line = first_line + (size_t)xmlGetLineNo(element) - 1;
    error->column = 0;
    return false;
}

static bool take_id(const struct graphml *file, const xmlNode *element, const char *name,
                    uint32_t *node) {
    struct reader *reader = file->reading->reader;
    reader->line = attribute(element, name);
    return take_node(reader, file->reading->graph, bare(reader->line), node);
}

static bool read_node(const struct graphml *file, const xmlNode *element) {
    uint32_t node = 0;
    struct span label = span_of("");
    for (const xmlNode *data = element->children; data; data = data->next) {
        struct span key = span_of("");
        struct span value = key;
        if (is_called(data, "data"))
            read_data(file, data, &key, &value);
        if (place_among(key, "label") || (label.length == 0 && place_among(key, "name")))
            label = value;
    }
    if (!take_id(file, element, "id", &node))
        return false;
    if (label.length > 0)
        label_node(file->reading, node, label);
    return true;
}

static bool read_edge(const struct graphml *file, const xmlNode *element) {
    struct graph_reading *reading = file->reading;
    struct weight weight = {0};
    for (const xmlNode *data = element->children; data; data = data->next) {
        struct span key;
        struct span value;
        if (!is_called(data, "data"))
            continue;
        read_data(file, data, &key, &value);
        offer_weight(reading, &weight, key, value);
    }
    for (size_t i = 0; i < file->key_count; i++) {
        const xmlNode *usual = child_called(file->keys[i], "default");
        if (usual && !span_is(attribute(file->keys[i], "for"), "node"))
            offer_weight(reading, &weight, attribute(file->keys[i], "attr.name"),
                         text_of(usual->children));
    }
    const struct span own = attribute(element, "directed");
    struct edge edge = {.both_ways =
                            own.length > 0
                                ? place_among(own, "false 0") > 0
                                : !span_is(attribute(element->parent, "edgedefault"), "directed"),
                        .cost = 1};
    if (!take_id(file, element, "source", &edge.from) ||
        !take_id(file, element, "target", &edge.to))
        return false;
    reading->reader->line = weight.rank > 0 ? weight.value : span_of("");
    return take_weight(reading, weight, &edge.cost) &&
           add_edge(reading->reader, reading->graph, edge);
}

/* A node may hold a graph of its own. The parser limits the depth. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool read_elements(const struct graphml *file, const xmlNode *graph, size_t first_line) {
    for (const xmlNode *element = graph->children; element; element = element->next) {
        const bool is_node = is_called(element, "node");
        if ((is_node && !read_node(file, element)) ||
            (is_called(element, "edge") && !read_edge(file, element)) ||
            (is_called(element, "hyperedge") &&
             !error_set(file->reading->reader->error, "an edge must have two ends")))
            return place_error(file, element, first_line);
        const xmlNode *inner = is_node ? child_called(element, "graph") : NULL;
        if (inner && !read_elements(file, inner, first_line))
            return false;
    }
    return true;
}

static bool read_document(struct graph_reading *reading, const xmlDoc *document) {
    struct error *error = reading->reader->error;
    struct graphml file = {.reading = reading};
    const xmlNode *root = xmlDocGetRootElement(document);
    if (document->intSubset && document->intSubset->entities)
        return error_set(error, "GraphML that declares entities is not read");
    for (const xmlNode *key = root->children; key; key = key->next) {
        if (is_called(key, "key") && file.key_count == MOST_KEYS)
            return error_set(error, "the limit for GraphML is %d keys", MOST_KEYS);
        if (is_called(key, "key"))
            file.keys[file.key_count++] = key;
    }
    const xmlNode *graph = child_called(root, "graph");
    return (!graph || read_elements(&file, graph, reading->reader->number)) &&
           graph_link(reading->graph, error);
}

bool read_graphml(struct graph_reading *reading) {
    struct reader *reader = reading->reader;
    if (!reader_take_rest(reader, MOST_MIB, "GraphML"))
        return false;
    xmlParserCtxt *parser = xmlNewParserCtxt();
    if (!parser)
        return error_no_memory(reader->error);
    xmlDoc *document =
        xmlCtxtReadMemory(parser, reader->line.start, (int)reader->line.length, NULL, "UTF-8",
                          XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NONET |
                              XML_PARSE_BIG_LINES | XML_PARSE_IGNORE_ENC);
    const xmlError *fault = xmlCtxtGetLastError(parser);
    const char *cause = fault && fault->message ? fault->message : "there is not enough memory";
    const bool is_whole = document && parser->errNo != XML_ERR_NO_MEMORY;
    const bool is_read =
        is_whole
            ? read_document(reading, document)
            : error_at(reader->error,
                       reader->number + (fault && fault->line > 0 ? (size_t)fault->line - 1 : 0), 0,
                       "a syntax error in XML: %.*s", (int)strcspn(cause, "\n"), cause);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    return is_read;
}
