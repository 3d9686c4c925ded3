core_sources += files(
  'ink.c',
  'network.c',
  'painter.c',
  'panel_layout.c',
  'panels.c',
  'prose.c',
  'rect.c',
  'scene.c',
  'theme.c',
  'diagram.c',
  'figure.c',
  'grid_figure.c',
)
