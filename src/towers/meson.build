core_sources += files(
  'colouring.c',
  'dequeue.c',
  'record.c',
  'search.c',
  'solve.c',
  'tally.c',
  'why.c',
)
