export_sources = files(
  'canvas.c',
  'exercises.c',
  'export.c',
  'frames.c',
  'gradescope.c',
  'handouts.c',
  'html.c',
  'jsonl.c',
  'pages.c',
  'printing.c',
  'scorm.c',
  'worksheets.c',
)
without_export = files('missing.c')
