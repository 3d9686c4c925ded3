core_sources += files(
  'cells.c',
  'edit.c',
  'header.c',
  'legend.c',
  'map.c',
  'read.c',
  'rows.c',
  'terrain.c',
)
