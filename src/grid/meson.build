core_sources += files(
  'cells.c',
  'edit.c',
  'form.c',
  'generate.c',
  'header.c',
  'legend.c',
  'map.c',
  'maze.c',
  'notes.c',
  'read.c',
  'rows.c',
  'terrain.c',
)
