core_sources += files(
  'astar.c',
  'bfs.c',
  'bidirectional.c',
  'components.c',
  'dfs.c',
  'dijkstra.c',
  'greedy.c',
  'heap.c',
  'replay.c',
  'searches.c',
  'space.c',
  'trace.c',
)
