core_sources += files(
  'bfs.c',
  'graph.c',
  'read.c',
  'units.c',
)
