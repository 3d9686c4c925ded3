core_sources += files(
  'answer.c',
  'guesses.c',
  'harm.c',
  'log.c',
  'referee.c',
)
