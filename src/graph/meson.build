core_sources += files(
  'bfs.c',
  'generate.c',
  'graph.c',
  'parts.c',
  'puzzles.c',
  'read.c',
  'statements.c',
  'typos.c',
  'units.c',
  'write.c',
)
