core_sources += files(
  'files.c',
  'input.c',
  'literal.c',
  'memory.c',
  'message.c',
  'names.c',
  'pages.c',
  'random.c',
  'reader.c',
  'span.c',
  'text.c',
)
