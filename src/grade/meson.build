native_sources += files(
  'ahead.c',
  'class.c',
  'examine.c',
  'run.c',
  'shrink.c',
  'suite.c',
  'trial.c',
  'workers.c',
)
