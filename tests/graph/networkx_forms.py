"""Has networkx write seeded random graphs in one form, and holds towerviz's distances to its own.

    networkx_forms.py TOWERVIZ FORM
"""
import json
import pprint
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import networkx as nx
import numpy as np

FILE = Path("graph.txt")


def write_text(text: str) -> None:
    FILE.write_text(text, encoding="utf-8")


def write_market(matrix: object) -> None:
    import scipy.io
    with FILE.open("wb") as file:
        scipy.io.mmwrite(file, matrix)


def pairs(graph: nx.Graph) -> dict:
    return {u: [(v, data["weight"]) for v, data in graph[u].items()] for u in graph}


# What a form holds: w weights, d directions, n names, b names with blanks, t tuples for names,
# i nodes without edges. A digit is the first node's number, in a form without names.
FORMS: dict[str, tuple[str, Callable[[nx.Graph], object]]] = {
    "edgelist": ("wnt", lambda g: nx.write_edgelist(g, FILE)),
    "weighted_edgelist": ("wn", lambda g: nx.write_weighted_edgelist(g, FILE)),
    "adjlist": ("nit", lambda g: nx.write_adjlist(g, FILE)),
    "gml": ("wdnbi", lambda g: nx.write_gml(g, FILE)),
    "graphml": ("wdnbit", lambda g: nx.write_graphml_xml(g, FILE)),
    "node_link": ("wdnbit", lambda g: write_text(json.dumps(nx.node_link_data(g), indent=1))),
    "adjacency_data": ("wdnbit", lambda g: write_text(json.dumps(nx.adjacency_data(g)))),
    "dict_of_lists": ("dnbit", lambda g: write_text(f"graph = {nx.to_dict_of_lists(g)}")),
    "dict_of_dicts": ("wdnbit", lambda g: write_text(pprint.pformat(nx.to_dict_of_dicts(g)))),
    "dict_of_pairs": ("wdnbit", lambda g: write_text(str(pairs(g)))),
    "edges": ("wnbt", lambda g: write_text(str(list(g.edges(data="weight"))))),
    "savetxt": ("wdi0", lambda g: np.savetxt(FILE, nx.to_numpy_array(g), fmt="%g")),
    "array": ("wdi0", lambda g: write_text(str(nx.to_numpy_array(g, nonedge=np.inf).tolist()))),
    "market": ("wdi1", lambda g: write_market(nx.to_scipy_sparse_array(g))),
    "dense_market": ("wdi1", lambda g: write_market(nx.to_numpy_array(g))),
}


def make(rng: random.Random, holds: str, size: int) -> nx.Graph:
    graph = nx.gnm_random_graph(size, 2 * size, rng.randrange(10**9), rng.random() < 0.5)
    for _, _, data in graph.edges(data=True):
        data["weight"] = rng.randint(3, 200) / 2 if "w" in holds else 1
    if "i" not in holds:
        graph.remove_nodes_from(list(nx.isolates(graph)))
    namings: dict[str, Callable[[int], object]] = {
        "w": int, "i": int, "n": lambda i: f"Zoë{i}", "b": lambda i: f"St. John's & {i}",
        "t": lambda i: (i // 3, i % 3)}
    return nx.relabel_nodes(graph, namings[rng.choice([k for k in holds if k in namings])])


def check(towerviz: str, form: str, graph: nx.Graph) -> None:
    holds, write = FORMS[form]
    write(graph)
    shown = {node: str(node + 1 if "1" in holds else node) for node in graph}
    start = next(iter(graph))
    directed = ["--directed"] if graph.is_directed() and "d" not in holds else []
    run = subprocess.run([towerviz, "solve", FILE, "--search", "dijkstra", "--from", shown[start],
                          *directed], capture_output=True, encoding="utf-8")
    far = nx.single_source_dijkstra_path_length(graph, start)
    expected = {shown[node]: f"{far[node]:g}" if node in far else "unreachable" for node in graph}
    found = {name.strip('"'): cost
             for name, cost in (line.rsplit(" ", 1) for line in run.stdout.splitlines())}
    if found != expected:
        sys.exit(f"{run.stderr}{FILE.read_text(encoding='utf-8')[:600]}\n{run.stdout[:300]}")


def main(towerviz: str, form: str) -> None:
    rng = random.Random(form)
    # The last ones are longer than what is looked at to tell the form.
    longest = 200 if set("01") & set(FORMS[form][0]) else 5000
    for size in [*range(6, 30), longest, longest]:
        check(towerviz, form, make(rng, FORMS[form][0], size))


main(*sys.argv[1:])
