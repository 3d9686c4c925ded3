/* Takes the place of graphml.c in a build without libxml2. */
#include "forms.h"

bool read_graphml(struct graph_reading *reading) {
    return error_set(reading->reader->error,
                     "this towerviz was built without GraphML, which takes libxml2; save the "
                     "graph as GML or as an edge list");
}
