core_sources += files(
  'answer.c',
  'compare.c',
  'diagnose.c',
  'faulty.c',
  'generate.c',
  'guesses.c',
  'mistakes.c',
  'next_step.c',
  'search_mistakes.c',
  'search_verdict.c',
)
