# The names that --lesson takes, each of which gets a fuzzer.
lesson_names = ['towers', 'graph', 'blackhole', 'units', 'pegs', 'galactic', 'blobs']

core_sources += files(
  'lessons.c',
  'mode.c',
  'blobs/cubes.c',
  'blobs/flood.c',
  'blobs/lesson.c',
  'blobs/slices.c',
  'galactic/draw.c',
  'galactic/galaxy.c',
  'galactic/lesson.c',
  'graph/lesson.c',
  'graph/modes.c',
  'graph/tree.c',
  'pegs/lesson.c',
  'pegs/search.c',
  'towers/board.c',
  'towers/commentary.c',
  'towers/edit.c',
  'towers/lesson.c',
  'towers/mistakes.c',
  'towers/overlays.c',
  'towers/predict.c',
  'towers/queue.c',
  'towers/why.c',
)
