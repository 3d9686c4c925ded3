core_sources += files(
  'colouring.c',
  'record.c',
  'search.c',
  'solve.c',
  'tally.c',
  'why.c',
)
