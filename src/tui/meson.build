front_sources += files(
  'events.c',
  'paint.c',
  'pen.c',
  'terminal.c',
  'tiles.c',
  'tui.c',
)
