"""What `towerviz solve` prints, by igraph, for a list of weighted edges on standard input. The
argument is dijkstra (from node 0), topological, scc, components or mst."""
import sys

import igraph

job = sys.argv[1]
# Read_Ncol is igraph's own reader for this form, in C.
graph = igraph.Graph.Read_Ncol(sys.stdin, names=True, weights=True,
                               directed=job in ("topological", "scc"))
names: list[str] = graph.vs["name"]
if job == "dijkstra":
    costs: list[float] = graph.distances(names.index("0"), weights="weight")[0]
    sys.stdout.write("".join(f"{name} {cost:.10g}\n" for name, cost in zip(names, costs))
                     .replace(" inf\n", " unreachable\n"))
elif job == "topological":
    print("order", " ".join(names[node] for node in graph.topological_sorting()))
elif job == "mst":
    tree = graph.spanning_tree(weights="weight")
    weights: list[float] = tree.es["weight"]
    print(f"weight {sum(weights):.10g}")
    sys.stdout.write("".join(f"{names[a]} {names[b]} {weight:.10g}\n"
                             for (a, b), weight in zip(tree.get_edgelist(), weights)))
else:
    parts: list[list[int]] = list(graph.connected_components())
    print("components", len(parts))
    sys.stdout.write("".join(" ".join(names[node] for node in part) + "\n" for part in parts))
