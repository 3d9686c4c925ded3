/* A homework's page as a SCORM 1.2 package: a zip with the page, and a manifest that names it. */
#include "formats.h"

#include "towerviz/grade/uploads.h"

#include <stdlib.h>
#include <string.h>

static void write_xml_text(FILE *out, const char *text) {
    for (; *text; text++)
        fprintf(out, strchr("<>&\"", *text) ? "&#%d;" : "%c", *text);
}

static void write_manifest(FILE *out, const char *title) {
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<manifest identifier=\"towerviz-%016jx\" version=\"1\"\n"
            "    xmlns=\"http://www.imsproject.org/xsd/imscp_rootv1p1p2\"\n"
            "    xmlns:adlcp=\"http://www.adlnet.org/xsd/adlcp_rootv1p2\">\n"
            "  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>\n"
            "  <organizations default=\"course\">\n"
            "    <organization identifier=\"course\">\n"
            "      <title>",
            (uintmax_t)span_hash(span_of(title)));
    write_xml_text(out, title);
    fputs("</title>\n      <item identifier=\"homework\" identifierref=\"page\"><title>", out);
    write_xml_text(out, title);
    fputs("</title></item>\n"
          "    </organization>\n"
          "  </organizations>\n"
          "  <resources>\n"
          "    <resource identifier=\"page\" type=\"webcontent\" adlcp:scormtype=\"sco\" "
          "href=\"index.html\">\n"
          "      <file href=\"index.html\"/>\n"
          "    </resource>\n"
          "  </resources>\n"
          "</manifest>\n",
          out);
}

bool write_scorm(FILE *out, const struct export_job *job, struct warnings *notes,
                 struct error *error) {
    struct written manifest;
    struct written page;
    if (written_open(&manifest, error))
        write_manifest(manifest.file, job->homework->title.text);
    const bool has_page =
        written_open(&page, error) && write_page(page.file, job, true, notes, error);
    char *texts[] = {written_close(&manifest, error), written_close(&page, error)};
    const bool written =
        has_page && texts[0] && texts[1] &&
        write_zip(out,
                  (const char *const[]){"imsmanifest.xml", texts[0], "index.html", texts[1], NULL},
                  error);
    free(texts[0]);
    free(texts[1]);
    return written;
}
