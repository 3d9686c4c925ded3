core_sources += files(
  'error.c',
  'files.c',
  'input.c',
  'memory.c',
  'names.c',
  'phrase.c',
  'progress.c',
  'random.c',
  'reader.c',
  'span.c',
  'text.c',
)
