core_sources += files(
  'panels.c',
  'rect.c',
  'scene.c',
  'theme.c',
  'view.c',
)
