front_sources += files(
  'arguments.c',
  'check.c',
  'export.c',
  'gen.c',
  'grade.c',
  'help.c',
  'main.c',
  'mark.c',
  'options.c',
  'play.c',
  'print.c',
  'watch.c',
)
