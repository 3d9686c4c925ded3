/* Judges steps that are written by hand. The first three bytes pick the algorithm, the problem and
 * its conventions. A form feed starts the steps as text; without one, each byte is a node or a
 * value, so that the judge gets work and not only the reader. */
#include "fuzz.h"

#include "towerviz/algorithms/algorithms.h"
#include "towerviz/referee/steps.h"

static const char *const problems[][2] = {
    {"g.graph", "start a\ngoal e\na -> b 2\na -> c 5\nb -> c 1\nc -> e 3\nd -> b 1\nc -> a 1\nf\n"
                "estimate a 1\nestimate b 4\n"},
    {"g.graph", "start a\na -- b 2\nb -- c 1\nc -- a 4\nc -- c\nd -- e\nd -- e 3\nb -- f 2\n"},
    {"g.graph", "start a\nstart d\ngoal f\na -- b\na -- c\nb -- d\nc -- d\nd -- e\ne -- f\n"},
    {"g.graph", "a -> b 1\nb -> c -2\nc -> d 1\na -> d 3\nd -> b 2\n"},
    {"m.path", "3\n2\nS.3\n#.E\n"},
    {"p.puzzle", "jugs 1 2\ngoal 1 1\n"},
};

static void make_steps(struct steps *steps, const uint8_t *data, size_t size,
                       const struct trace *model) {
    const uint32_t nodes = model->space->node_count;
    const enum step_form form = step_form_of(model->algorithm);
    struct error error;
    struct steps made = {0};
    for (size_t i = 0; i + 1 < size; i += 2) {
        const uint32_t node = data[i] / 2U % nodes;
        const double value = data[i + 1] % 16 - 2;
        if (data[i] % 2 == 1 && made.count > 0 && form <= PASS_A_LINE) {
            steps_set_value(&made, node, value, &error);
        } else if (steps_add_line(&made, form == PASS_A_LINE ? NO_NODE : node,
                                  form == EDGE_A_LINE ? data[i + 1] % nodes : NO_NODE, &error) &&
                   has_times(model)) {
            made.lines[made.count - 1].own[0] = value;
            made.lines[made.count - 1].own[1] = data[i + 1] >> 4;
        }
    }
    struct capture text;
    steps_write(capture_start(&text), &made, model);
    fflush(text.file);
    if (!steps_read(steps, span_of(text.text), model, &error))
        steps_truncate(steps, 0);
    capture_finish(&text);
    steps_finish(&made);
}

static void judge(const struct steps *steps, bool goes_on, const struct trace *model) {
    struct error error;
    struct steps_ruling ruling;
    struct capture verdict;
    struct trace replay = {0};
    struct algorithm stand_in;
    if (judge_steps(&ruling, steps, goes_on, model, &error)) {
        assert(ruling.right <= ruling.total);
        write_steps_ruling(capture_start(&verdict), &ruling);
        capture_finish(&verdict);
    }
    steps_ruling_finish(&ruling);
    if (goes_on)
        steps_replay(&replay, &stand_in, steps, steps->count, model, &error);
    else
        run_like_steps(&replay, steps, model, &error);
    trace_finish(&replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size_t count = 0;
    while (algorithms[count])
        count++;
    if (size < 4 || size > 200)
        return 0;
    const char *const *file = problems[data[1] % COUNT_OF(problems)];
    struct read_options options = {.search = algorithms[data[0] % count]};
    for (size_t i = 0; i < CONVENTION_COUNT; i++)
        if (data[2] >> i & 1)
            options.conventions[i] = (const char *[]){"name", "push", "yes", "yes"}[i];
    struct loading loading = {&options, .purpose = FOR_WRITING};
    struct problem *problem = problem_load_text(file[0], span_of(file[1]), &loading);
    struct steps steps = {0};
    if (problem && data[3] != '\f')
        make_steps(&steps, data + 3, size - 3, &problem->trace);
    if (problem && (data[3] != '\f' || steps_read(&steps, (struct span){(char *)data + 4, size - 4},
                                                  &problem->trace, &loading.error)))
        judge(&steps, data[2] >> 7, &problem->trace);
    steps_finish(&steps);
    problem_free(problem);
    return 0;
}
