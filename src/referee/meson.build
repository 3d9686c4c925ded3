core_sources += files(
  'answer.c',
  'followed.c',
  'harm.c',
  'log.c',
  'mark_order.c',
  'mark_values.c',
  'marker.c',
  'referee.c',
  'steps.c',
  'steps_judge.c',
  'steps_reader.c',
)
