core_sources += files(
  'network.c',
  'painter.c',
  'panels.c',
  'rect.c',
  'scene.c',
  'theme.c',
  'diagram.c',
  'figure.c',
  'grid_figure.c',
)
