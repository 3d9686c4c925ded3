core_sources += files(
  'answers.c',
  'choices.c',
  'containers.c',
  'heap.c',
  'replay.c',
  'sentences.c',
  'trace.c',
  'tree.c',
)
