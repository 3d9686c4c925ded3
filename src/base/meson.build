core_sources += files(
  'error.c',
  'input.c',
  'memory.c',
  'names.c',
  'output.c',
  'path.c',
  'phrase.c',
  'progress.c',
  'random.c',
  'reader.c',
  'span.c',
  'text.c',
)
