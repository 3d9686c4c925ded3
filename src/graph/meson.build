core_sources += files(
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
