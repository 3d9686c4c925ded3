core_sources += files(
  'graph_space.c',
  'maze_space.c',
  'space.c',
)
