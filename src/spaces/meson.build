core_sources += files(
  'conventions.c',
  'graph_space.c',
  'maze_space.c',
  'space.c',
)
