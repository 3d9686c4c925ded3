#include "galaxy.h"
#include "towerviz/base/memory.h"

#include <inttypes.h>

/* On one line or on several. */
static bool read_wealths(struct reader *reader, struct galaxy *galaxy) {
    for (uint32_t i = 0; i < galaxy->colony_count; i++) {
        uint64_t *wealth = &galaxy->first_wealths[i];
        if ((reader->rest.length == 0 &&
             !reader_need_item(reader, i, galaxy->colony_count, "wealth")) ||
            !reader_number(reader, reader_word(reader), "a wealth", 0, INT64_MAX, wealth))
            return false;
        galaxy->colonies[i] = (struct colony){i, NEVER_JOINED, {i, 1, *wealth}};
    }
    return reader->rest.length == 0 ||
           reader_fail(reader, reader_word(reader),
                       "the line goes on after wealth %u; is there one for each colony?",
                       galaxy->colony_count);
}

static bool read_proposal(struct reader *reader, struct galaxy *galaxy) {
    struct proposal *proposal = &galaxy->proposals[galaxy->proposal_count];
    struct span words[3];
    if (!reader_words(reader, words, 3, "a proposal, as 'a b cost'"))
        return false;
    for (int i = 0; i < 2; i++) {
        uint64_t colony = 0;
        if (!reader_number(reader, words[i], "a colony", 1, galaxy->colony_count, &colony))
            return false;
        proposal->colonies[i] = (uint32_t)colony - 1;
    }
    return reader_number(reader, words[2], "a cost", 0, INT64_MAX, &proposal->cost) &&
           (galaxy_decide(galaxy, proposal) ||
            reader_fail(reader, words[0],
                        "overflow: the new cluster's wealth is above %" PRId64
                        ", the limit of 64 bits",
                        INT64_MAX));
}

bool galaxy_read(struct reader *reader, struct galaxy *galaxy) {
    const char *counts = "the counts of colonies and proposals, as 'n m'";
    struct span words[2];
    uint64_t colonies = 0;
    uint64_t proposals = 0;
    if (!reader_need_line(reader, counts) || !reader_words(reader, words, 2, counts) ||
        !reader_number(reader, words[0], "the count of colonies", 1, GALAXY_MAX_COUNT, &colonies) ||
        !reader_number(reader, words[1], "the count of proposals", 0, GALAXY_MAX_COUNT, &proposals))
        return false;
    galaxy->colony_count = (uint32_t)colonies;
    galaxy->colonies = memory_array((size_t)colonies, sizeof *galaxy->colonies, reader->error);
    galaxy->first_wealths =
        memory_array((size_t)colonies, sizeof *galaxy->first_wealths, reader->error);
    galaxy->proposals = memory_array((size_t)proposals, sizeof *galaxy->proposals, reader->error);
    if (!galaxy->colonies || !galaxy->first_wealths || !galaxy->proposals ||
        !read_wealths(reader, galaxy))
        return false;
    for (uint64_t i = 0; i < proposals; i++)
        if (!reader_need_item(reader, i, proposals, "proposal") || !read_proposal(reader, galaxy))
            return false;
    return reader_need_end(reader, "as many proposals as its count says");
}
