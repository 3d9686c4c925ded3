core_sources += files(
  'painter.c',
  'panels.c',
  'rect.c',
  'scene.c',
  'theme.c',
  'view.c',
)
