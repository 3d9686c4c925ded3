core_sources += files(
  'algorithms.c',
  'astar.c',
  'bfs.c',
  'bfs_mistakes.c',
  'bidirectional.c',
  'components.c',
  'dfs.c',
  'dijkstra.c',
  'greedy.c',
  'kruskal.c',
  'sight.c',
  'towers.c',
)
