"""The puzzle by SciPy's csgraph, the usual tool for searching a large graph.

It finds one nearest tower for each cell and no ties, so it does less than towerviz.
"""
import sys

import numpy
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

width, height = int(sys.stdin.buffer.readline()), int(sys.stdin.buffer.readline())
text = numpy.frombuffer(sys.stdin.buffer.read(), numpy.uint8).copy()
passable = (text != ord("#")) & (text != ord("\n"))
steps = [(numpy.flatnonzero(passable[:-step] & passable[step:]), step) for step in (1, width + 1)]
starts = numpy.concatenate([cells for cells, _ in steps])
ends = numpy.concatenate([cells + step for cells, step in steps])
graph = csr_matrix((numpy.ones(len(starts)), (starts, ends)), shape=(len(text), len(text)))
towers = numpy.flatnonzero(passable & (text != ord(".")))
_, _, nearest = dijkstra(graph, directed=False, indices=towers, unweighted=True, min_only=True,
                         return_predecessors=True)
text[nearest >= 0] = text[nearest[nearest >= 0]]
sys.stdout.buffer.write(text.tobytes())
