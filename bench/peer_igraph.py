"""Dijkstra's distances from node 0 by igraph, for a list of weighted edges on standard input."""
import sys

import igraph

# Read_Ncol is igraph's own reader for this form, in C.
graph = igraph.Graph.Read_Ncol(sys.stdin, names=True, weights=True, directed=False)
names: list[str] = graph.vs["name"]
distances: list[float] = graph.distances(names.index("0"), weights="weight")[0]
sys.stdout.write("".join(f"{name} {distance:.10g}\n" for name, distance in zip(names, distances))
                 .replace(" inf\n", " unreachable\n"))
