/* Takes the place of dot.c and neato.c in a build without Graphviz. */
#include "forms.h"
#include "neato.h"

bool read_dot(struct graph_reading *reading) {
    return error_set(reading->reader->error,
                     "this towerviz was built without DOT; install Graphviz's libraries (on "
                     "Debian: libgraphviz-dev) and build it again");
}

bool neato_place(struct sketch *drawing, int seed) {
    (void)drawing;
    (void)seed;
    return false;
}
