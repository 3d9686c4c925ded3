/* Rosters and gradebooks. Whatever it accepts gives every student a safe file name of their own. */
#include "fuzz.h"

#include "towerviz/grade/gradebook.h"

static void write_gradebook(const struct roster *roster, const char *column) {
    static struct entry entries[ROSTER_MOST_STUDENTS] = {{.is_certain = true, .points = 33}};
    struct gradebook gradebook;
    FILE *out = fopen("/dev/null", "w");
    if (gradebook_plan(&gradebook, roster, column, 0, &(struct error){0}) &&
        gradebook.platform != PLATFORM_NONE)
        gradebook_write(out, &gradebook, entries);
    fclose(out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct input input;
    struct error error;
    struct roster roster = {0};
    struct capture capture;
    capture_start(&capture);
    const bool read = input_open_text(&input, (struct span){(const char *)data, size}, &error) &&
                      roster_read(&roster, &input, &error);
    for (size_t i = 0; read && i < roster.count; i++) {
        const struct person *person = &roster.people[i];
        fprintf(capture.file, "%s %s %s\n", person->name, person->id, person->file_name);
        assert(!strchr(".-", person->file_name[0]) && !strchr(person->file_name, '/'));
        for (size_t k = 0; k < i; k++)
            assert(strcmp(person->file_name, roster.people[k].file_name) != 0);
    }
    capture_finish(&capture);
    if (read)
        write_gradebook(&roster, size % 2 ? "Grade" : NULL);
    roster_finish(&roster);
    input_close(&input);
    return 0;
}
