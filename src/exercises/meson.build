core_sources += files(
  'answer.c',
  'answer_report.c',
  'compare.c',
  'diagnose.c',
  'faulty.c',
  'faulty_in_place.c',
  'faulty_worklist.c',
  'generate.c',
  'guesses.c',
  'mistakes.c',
  'traps.c',
)
