core_sources += files(
  'amount.c',
  'bfs.c',
  'graph.c',
  'read.c',
  'typos.c',
  'units.c',
)
